## Terms

spqr-chance = { $chance }
spqr-kind-ph = falange
spqr-kind-hi = infantería pesada
spqr-kind-lg = legión
spqr-kind-mi = infantería media
spqr-kind-bi = infantería bárbara
spqr-kind-li = infantería ligera
spqr-kind-sk = hostigadores
spqr-kind-hc = caballería pesada
spqr-kind-rc = caballería romana
spqr-kind-ln = lanceros
spqr-kind-lc = caballería ligera
spqr-kind-el = elefantes
spqr-missile-bow = Arcos
spqr-missile-sling = Hondas
spqr-missile-javelin = Jabalinas
spqr-missile-mounted_javelin = Jabalinas montadas
spqr-missile-mounted_bow = Arcos montados
spqr-ammo-full = de sobra
spqr-ammo-low = un disparo
spqr-ammo-none = sin munición
spqr-fire-ordered = disparo
spqr-fire-harassing = hostigamiento
spqr-fire-entry = disparo de entrada
spqr-fire-retire = disparo de salida
spqr-fire-return = disparo de respuesta
spqr-cause-terrain = el terreno
spqr-cause-turning = girar en terreno difícil
spqr-cause-fatigue = mover otra vez este turno
spqr-cause-pivot = pivotar
spqr-cause-haste = forzar la marcha
spqr-cause-crowding = cruzarse con tropas amigas
spqr-cause-withdrawal = replegarse
spqr-cause-fugitives = la huida de tropas amigas
spqr-cause-elephants = pasar junto a elefantes
spqr-cause-trampled = un elefante en estampida
spqr-segment-activation = Activación
spqr-segment-orders = Órdenes
spqr-segment-shock = Choque
spqr-segment-end = Fin del turno
spqr-occasion-first = toma el mando
spqr-occasion-momentum = sigue con otra fase
spqr-occasion-elite = abre el turno con una fase de élite
spqr-occasion-windfall = aprovecha una fase extra
spqr-reaction-withdraw = replegarse
spqr-reaction-extend = extender la línea
spqr-reaction-turn = girar
spqr-reaction-fire = disparar

## The log: activation and orders

spqr-phase-began = { $leader } { $occasion }.
spqr-passed = { $leader } pasa y queda finalizado este turno.
spqr-pinned = { $leader } está demasiado cerca del enemigo para dar órdenes.
spqr-bypassed = La anticipación deja sin ímpetu este turno a { $leaders }.
spqr-tie-roll = { $side }: { $total } en la tirada para decidir quién empieza.
spqr-tie-roll-due = la tirada de { $side } para empezar
spqr-roll-needs = necesitando { $difficulty } o menos
spqr-elite-roll = { $leader } saca { $total } para la fase de élite.
spqr-elite-roll-due = la tirada de { $leader } por la fase de élite
spqr-momentum-roll = { $leader } saca { $total } en ímpetu (necesita { $difficulty } o menos) y { $outcome }.
spqr-momentum-roll-due = la tirada de ímpetu de { $leader }
spqr-surge-gained = lo consigue
spqr-surge-lost = queda finalizado
spqr-surge-blunder = comete una pifia
spqr-blunder-roll = { $leader } saca { $total } por su pifia: { $outcome }.
spqr-blunder-roll-due = la pifia de { $leader }
spqr-aftermath-seized = el enemigo aprovecha la ocasión
spqr-aftermath-nothing = no pasa nada
spqr-aftermath-lull = una pausa en la lucha cierra el turno
spqr-trump-roll =
    { $leader } saca { $total } para anticiparse (necesita { $difficulty } o menos) y { $outcome ->
        [yes] lo consigue.
       *[no] queda finalizado.
    }
spqr-trump-roll-due = el intento de { $leader } de anticiparse
spqr-ask-leave =
    { $leader } saca { $total } para una orden de línea (necesita { $difficulty } o menos) y { $outcome ->
        [yes] puede darla.
       *[no] debe dar órdenes individuales.
    }
spqr-ask-leave-due = la orden de línea de { $leader }
spqr-line-commanded = { $leader } da una orden a una línea de { $members }.

## The log: movement and reactions

spqr-marched =
    { $entered ->
        [yes] { $party }: movimiento de { $origin } a { $to }.
       *[no] { $party }: giro o alto en { $to }.
    }
spqr-under-way = { spqr-marched }
spqr-halted =
    { $whole_line ->
        [yes] { $party }: alto en { $at }; el resto de la línea se queda donde estaba.
       *[no] { $party }: alto en { $at } tras la reacción enemiga.
    }
spqr-went-on = { $party }: sigue el avance pese a la reacción enemiga.
spqr-rode = { $leader } cabalga hasta { $to }.
spqr-charged = { $party }: a la carga.
spqr-stacked = La unidad { $bottom } se apila bajo { $top }.
spqr-extended = { $unit }: extensión de la línea a { $to }.
spqr-withdrew = { $unit }: repliegue a { $to }.
spqr-turned-to-meet = { $unit }: giro ante la llegada de { $enemy }.
spqr-disordered =
    { $unit }: { $hits ->
        [one] un impacto
       *[other] { $hits } impactos
    } por { $cause }.
spqr-excess =
    saca { $total } contra calidad { $difficulty } y { $outcome ->
        [0] no sufre impactos
        [one] sufre un impacto
       *[other] sufre { $outcome } impactos
    }
spqr-hit-unless-passed =
    saca { $total } contra calidad { $difficulty } y { $outcome ->
        [yes] mantiene el orden
       *[no] sufre un impacto
    }
spqr-wheel-check = Al pivotar ante el enemigo, la unidad { $unit } { spqr-excess }.
spqr-wheel-check-due = el chequeo de { $unit } por pivotar ante el enemigo
spqr-haste-check = Al forzar la marcha, la unidad { $unit } { spqr-hit-unless-passed }.
spqr-haste-check-due = el chequeo de { $unit } por forzar la marcha
spqr-withdrawal-check = Al replegarse, la unidad { $unit } { spqr-hit-unless-passed }.
spqr-withdrawal-check-due = el chequeo de { $unit } por replegarse
spqr-turning-check = Al girar a toda prisa, la unidad { $unit } { spqr-excess }.
spqr-turning-check-due = el chequeo de { $unit } por girar a toda prisa
spqr-fright-check = Espantada por los elefantes, la unidad { $unit } { spqr-excess }.
spqr-fright-check-due = el chequeo de { $unit } por miedo a los elefantes

## The log: missiles

spqr-shoot =
    La unidad { $firer } { $fire_is ->
        [harassing] hostiga a
        [entry] recibe a
        [retire] hace un disparo de salida contra
        [return] devuelve el disparo a
       *[ordered] dispara a
    } { $target }{ $fire_is ->
        [entry] {" "}con una descarga
       *[other] {""}
    }: saca { $total } (necesita { $difficulty } o menos) { $outcome }.
spqr-shoot-due = el disparo de { $firer } contra { $target }
spqr-landing =
    { $hits ->
        [0] y falla
        [one] y causa un impacto
       *[other] y causa { $hits } impactos
    }
spqr-ammo-changed =
    { $ammo_is ->
        [low] { $unit }: quedan pocos proyectiles.
       *[none] { $unit }: se acaban los proyectiles.
    }
spqr-reloaded = Llegan más proyectiles para { $units }.

## The log: shock

spqr-charge-check = Antes del choque, la unidad { $unit } { spqr-excess }.
spqr-charge-check-due = el chequeo de { $unit } antes del choque
spqr-phalanx-stands =
    A punto de romperse, la unidad { $unit } saca { $total } contra calidad { $difficulty } y { $outcome ->
        [yes] se mantiene firme.
       *[no] cede.
    }
spqr-phalanx-stands-due = el chequeo de { $unit } por mantenerse firme
spqr-held-on = La unidad { $unit } aguanta, a un impacto de huir.
spqr-no-clash = El ataque de { $attackers } contra { $defenders } acaba antes del choque.
spqr-clash-roll = Ataque de { $attackers } contra { $defenders } en la columna { $column } de la tabla de choque: sale un { $total }.
spqr-clash-roll-due = el choque de { $attackers } contra { $defenders }, en la columna { $column }
spqr-clashed =
    { $taken ->
        [one] 1 impacto
       *[other] { $taken } impactos
    } para { $attackers } y { $given } para { $defenders }.
spqr-brink-check =
    Al borde del colapso, la unidad { $unit } saca { $total } contra calidad { $difficulty } y { $outcome ->
        [yes] se rehace: un impacto menos.
       *[no] se rompe.
    }
spqr-brink-check-due = el chequeo de { $unit } al borde del colapso
spqr-stack-check =
    Al romperse la de debajo, la unidad { $unit } saca { $total } contra calidad { $difficulty } y { $outcome ->
        [yes] aguanta.
       *[no] se rompe también.
    }
spqr-stack-check-due = el chequeo de { $unit } al romperse la de debajo
spqr-advanced = { $party }: avance a { $to }.
spqr-pursuit-check =
    La unidad { $unit } saca { $total } contra calidad { $difficulty } y { $outcome ->
        [yes] se refrena, agotada.
       *[no] se lanza a la persecución.
    }
spqr-pursuit-check-due = el chequeo de { $unit } por refrenarse
spqr-pursued = { $unit }: persecución hasta { $to }.

## The log: rout, rally and leaders

spqr-routed = La unidad { $unit } se da a la fuga.
spqr-fled = { $unit }: huida de { $origin } a { $to }.
spqr-jostle-check = Atravesada por los fugitivos, la unidad { $unit } { spqr-excess }.
spqr-jostle-check-due = el chequeo de { $unit } al paso de los fugitivos
spqr-eliminated =
    La unidad { $unit } { $end }: { $points ->
        [one] 1 punto de derrota
       *[other] { $points } puntos de derrota
    }.
spqr-end-scattered = se dispersa sin remedio
spqr-end-caught = perece en la huida
spqr-end-trapped = no tiene salida y perece
spqr-end-fled = huye del campo
spqr-end-deserted = deserta
spqr-end-dissolved = arroja las picas
spqr-end-rampaged = deja la batalla tras la estampida
spqr-rampage = En estampida, la unidad { $unit } saca { $total } y { $outcome }.
spqr-rampage-due = la estampida de { $unit }
spqr-bolt = { $whim }
spqr-whim-friend = embiste a la tropa amiga más cercana
spqr-whim-wild = corre a ciegas
spqr-whim-away = escapa del peligro
spqr-whim-dies = ha de ser sacrificada
spqr-stampeded = { $unit }: estampida hasta { $to }.
spqr-rally-roll = Arengada por { $leader }, la unidad { $unit } saca { $total } (necesita { $difficulty } o menos) y { $outcome }.
spqr-rally-roll-due = la arenga de { $leader } a { $unit }
spqr-response-rallies = se reagrupa
spqr-response-flees = sigue huyendo
spqr-response-deserts = deserta
spqr-rally-hits =
    La unidad { $unit } saca { $total } y vuelve a formar, mermada, con { $outcome ->
        [one] 1 impacto
       *[other] { $outcome } impactos
    }.
spqr-rally-hits-due = los impactos que conserva { $unit } al reagruparse
spqr-recovered =
    La unidad { $unit } se recupera de { $hits ->
        [one] un impacto
       *[other] { $hits } impactos
    }.
spqr-evaded = { $leader } se escabulle a { $to }.
spqr-sheltered = { $leader } se refugia en { $to }.
spqr-peril =
    { $leader } saca { $total } en plena refriega y { $outcome ->
        [yes] es alcanzado.
       *[no] sale ileso.
    }
spqr-peril-due = el riesgo que corre { $leader }
spqr-casualty = { $leader } saca { $total } por el golpe.
spqr-casualty-due = el golpe que alcanza a { $leader }
spqr-shaken = { $leader } queda aturdido, y finalizado este turno.
spqr-wounded = { $leader } resulta herido: sus valores bajan en { $wounds }.
spqr-killed =
    { $leader } muere: { $points ->
        [one] 1 punto de derrota
       *[other] { $points } puntos de derrota
    }.
spqr-replaced = El sucesor de { $leader } ocupa su puesto en { $at }.
spqr-stakes-measure = Puntos de derrota
spqr-stakes-aim =
    Acaba un turno con { $enemy } en { $level } puntos de derrota o más. { $short ->
        [yes] Las unidades que se le conocen solo valen { $whole }.
       *[no] Sus unidades valen { $whole } en total.
    }
spqr-stakes-points = Un ejército suma puntos de derrota por cada unidad eliminada y cada líder muerto. Una unidad en huida solo cuenta cuando desaparece. Si ambos alcanzan su nivel en el mismo turno, pierde el que más lo rebase.
spqr-stakes-objective =
    Quien tenga { $name ->
        [none] el objetivo de { $at }
       *[some] «{ $name }»
    } suma { $points } a los puntos de derrota del enemigo.
spqr-objective-taken =
    { $side } toma { $name ->
        [none] el objetivo
       *[some] «{ $name }»
    } en { $at }, lo que cuesta al enemigo { $points } puntos de derrota.
spqr-stakes-night = La noche cae tras el turno { $turn }. Gana entonces el ejército con menor porcentaje de su nivel.
spqr-verdict-one = { $loser } alcanzó su nivel de retirada en el turno { $turn } y abandonó el campo.
spqr-verdict-both = Ambos ejércitos se quebraron en el turno { $turn }. Perdió { $loser } por rebasar más su nivel de retirada: en { $more }, frente a { $less }.
spqr-verdict-level = Ambos ejércitos se quebraron en el turno { $turn }, y rebasaron por igual su nivel de retirada.
spqr-verdict-night =
    Cayó la noche tras el turno { $turn } sin que ningún ejército se quebrara. { $winner ->
        [none] Ambos estaban al mismo porcentaje de su nivel de retirada.
       *[other] Ganó { $winner } por estar a un porcentaje menor de su nivel de retirada.
    }
spqr-standing = Puntos de derrota: { $points } de { $level } ({ $share })
spqr-standing-over = Puntos de derrota: { $points } de { $level } ({ $over } de más)
spqr-harm-measure = Impactos
spqr-harm-hits =
    { $count ->
        [one] 1 impacto
       *[other] { $count } impactos
    }
spqr-harm-wounds =
    { $count ->
        [one] 1 herida
       *[other] { $count } heridas
    }
spqr-loss-shock = choque
spqr-loss-charge = vacilar ante la carga
spqr-loss-missiles = proyectiles
spqr-loss-hasty-turns = giros precipitados
spqr-loss-run-through = amigos en huida
spqr-loss-ground = terreno difícil
spqr-loss-marching = marchas forzadas
spqr-loss-wheeling = conversiones y pivotes
spqr-loss-crowding = cruzarse con amigos
spqr-loss-backing = repliegues
spqr-loss-elephants = miedo a los elefantes
spqr-loss-trampled = elefantes en estampida
spqr-loss-stack = huir con su pila
spqr-loss-leaders = líderes alcanzados
spqr-loss-other = otras causas
spqr-roster-velites = vélites
spqr-roster-leader =
    { $overall ->
        [yes] general
       *[no] líder
    }, iniciativa { $initiative }
spqr-roster-quality =
    { $alike ->
        [yes] Calidad { $low }
       *[no] Calidad { $low }–{ $high }
    }
spqr-roster-engaged = trabada
spqr-roster-depleted = mermada
spqr-roster-spent = agotada
spqr-roster-unarmed = sin proyectiles
spqr-roster-wounded = herido
spqr-roster-finished = finalizado
spqr-roster-killed = muerto
spqr-roster-eliminated = eliminada
spqr-roster-routed = en huida
spqr-withdraws = { $side }: el ejército se retira, con { $points } puntos de derrota para un nivel de { $level }.
spqr-both-withdraw = Ambos ejércitos se retiran, igual de maltrechos.
spqr-nightfall = Cae la noche con { $first } al { $ours } de su nivel de retirada y { $second } al { $theirs }.

## Prompts

spqr-choose-elite = { $leader } es de élite: ¿quién abre el turno con una fase gratuita?
spqr-choose-due = A estos líderes les toca a la vez. ¿Quién va primero?
spqr-choose-windfall = El enemigo ha cometido una pifia. ¿Qué líder aprovecha la ocasión?
spqr-ask-trump = Sigue: { $due }. ¿Intentas anticipar a un líder mejor?
spqr-ask-trump-help = Si lo consigue, actúa ahora, y los líderes más lentos de ambos bandos se quedan sin ímpetu este turno. Si falla, pierde su turno.
spqr-ask-counter-trump = { $leader } va a actuar. ¿Intentas anticiparte?
spqr-ask-counter-trump-help = Si lo consigue, tu líder actúa ahora y el rival queda finalizado. Si falla, el tuyo pierde su turno.
spqr-ask-momentum = ¿Tiras por ímpetu? { $leader } gana otra fase el { $chance } de las veces.
spqr-ask-momentum-help = Las unidades que vuelvan a mover sufren un impacto. Un 9 es una pifia, que puede dar una fase al enemigo o cerrar el turno.
spqr-give-order =
    { $orders ->
        [0] { $leader } puede dar otra orden de línea.
        [one] { $leader } tiene 1 orden{ spqr-or-lines }. Elige una unidad y luego un hexágono o un blanco.
       *[other] { $leader } tiene { $orders } órdenes{ spqr-or-lines }. Elige una unidad y luego un hexágono o un blanco.
    }
spqr-or-lines =
    { $lines ->
        [0] {""}
        [one] , o una de línea
       *[other] , o { $lines } de línea
    }
spqr-plan-line =
    { $can_move ->
        [yes] Lleva una unidad a un hexágono y la línea la sigue. Arrastra para que pivote. Luego confirma.
       *[no] Ninguna unidad de esta línea puede mover. Confirma para ver si alguna puede disparar.
    }
spqr-aim-volley = La línea puede disparar. Para cambiar un disparo, elige la unidad y luego su blanco.
spqr-set-pairings = Elige los ataques. Para cambiar uno, elige el atacante y luego un defensor.
spqr-move-on = La unidad { $unit } puede mover ahora con la misma orden.
spqr-go-along = ¿Acompaña { $leader } a { $unit }?
spqr-fire-on-the-move = La unidad { $unit } puede disparar desde aquí.
spqr-charge-home = Las tropas ligeras no están obligadas a cargar. ¿Cargas con { $units }?
spqr-charge-home-help = Una carga obliga a ambos bandos a chequear su calidad antes del choque. Quien no cargue aún puede atacar, sin esos chequeos.
spqr-fire-back =
    { $fire_is ->
        [entry] Tienes a tiro a { $target }. ¿Disparas con { $firer }?
        [retire] La unidad { $target } se aleja. ¿Le disparas con { $firer }?
       *[return] ¿Devuelves el disparo a { $target } con { $firer }?
    }
spqr-choose-entrant = Varios enemigos se ponen a tiro de { $firer }. ¿A cuál disparas?
spqr-evade = La unidad { $enemy } se acerca a { $leader }. Elige a qué hexágono escapa.
spqr-withdraw = Tienes a { $enemy } a dos hexágonos o menos. ¿Repliegas a { $unit }?
spqr-withdraw-help = Conserva su encaramiento y sigue replegándose ante este movimiento mientras no le cueste nada. Elige un hexágono para ceder terreno solo una vez. Las legiones chequean para evitar un impacto.
spqr-extend = Tienes a { $enemy } a dos hexágonos o menos. ¿Despliegas a { $unit } junto a su pila?
spqr-extend-help = Extender cierra sin coste los huecos de la línea, pero las dos unidades dejan de sumar sus tamaños.
spqr-turn-to-meet = La unidad { $enemy } llega junto a { $unit }. ¿Giras un vértice para recibirla?
spqr-halt-or-go-on = El enemigo ha reaccionado: la unidad { $unit } ya no llegaría a { $enemies } como estaba previsto. ¿Haces alto aquí?
spqr-halt-or-go-on-help = Al hacer alto, su movimiento termina en este hexágono. La orden se gasta en ambos casos.
spqr-choose-defence = ¿Qué unidad encabeza la defensa de { $defenders }?
spqr-choose-approach = ¿Qué unidad encabeza el ataque contra { $defender }, y desde qué ángulo?
spqr-choose-victim = Sobra un impacto. ¿Quién lo recibe?
spqr-choose-advance = El enemigo ha cedido terreno. ¿Quién avanza?
spqr-turn-after-advance = La unidad { $unit } ha avanzado y puede girar un vértice sin coste.
spqr-choose-pursuer = ¿Qué unidad de caballería chequea por persecución?
spqr-choose-flight = La unidad { $unit } debe huir. ¿Adónde?
spqr-choose-facing = La unidad { $unit } se ha reagrupado. Elige su encaramiento.

## Buttons

spqr-finish = Terminar
spqr-finish-and-fight = Terminar y combatir
spqr-decline = Nadie
spqr-no-trump = No anticiparse
spqr-trump-own = Anticiparse…
spqr-trump-enemy = Anticiparse a { $leader }…
spqr-another-leader = Otro líder…
spqr-trump-with = { $leader } ({ $chance })
spqr-move = Mover
spqr-move-stack = Mover ambas
spqr-move-alone = Mover sola
spqr-fire = Disparar
spqr-fire-move = Disparar y mover
spqr-harass = Hostigar
spqr-instead =
    { $fire_is ->
        [harassing] Hostigar
       *[ordered] Disparar sin moverse
    }
spqr-fire-at = Disparar a { $target }
spqr-hold-fire = No disparar
spqr-all-hold-fire = Nadie dispara
spqr-loose = Disparar
spqr-recover = Recuperar
spqr-rally = Reagrupar
spqr-swap = Invertir la pila
spqr-replace = Sustituir a { $leader }
spqr-stack-costs = Una pila gasta { $orders } órdenes de las { $left } que quedan.
spqr-costs-orders = { $orders } órdenes
spqr-command-line = Orden de línea
spqr-command-line-of =
    { $members ->
        [one] Línea: { $unit }
       *[other] Línea de { $members }{ $mixed ->
            [yes] , con
           *[no] {""}
        } { $name }
    }
spqr-lead-line = Mover la línea
spqr-give-command = Confirmar
spqr-keep-station = Seguir en línea
spqr-leave-behind = Dejar atrás
spqr-top-only = Solo la de arriba
spqr-extend-line = Extender línea
spqr-extend-left = Extender izq.
spqr-extend-right = Extender der.
spqr-stay-stacked = Seguir apiladas
spqr-wheel = Pivotar la línea
spqr-turn-in-place = Girar en el sitio
spqr-start-again = Reiniciar
spqr-stay = Quedarse
spqr-stand = Aguantar
spqr-halt = Hacer alto
spqr-go-on = Seguir
spqr-halt-line = Alto a la línea
spqr-all-go-on = Siguen todas
spqr-withdraw-fully = Replegarse
spqr-keep-facing = No girar
spqr-turn-left = Girar izq.
spqr-turn-right = Girar der.
spqr-face-the-enemy = Encarar al enemigo
spqr-face-hour =
    { $hour ->
        [one] A la { $hour }
       *[other] A las { $hour }
    }
spqr-press-on = Tirar
spqr-stop-here = Dejarlo aquí
spqr-go-with-it = Acompañar
spqr-ride-to = Cabalgar a { $to }
spqr-flee-to = A { $to }
spqr-charge = Cargar
spqr-hold-back = No cargar
spqr-one-by-one = Una a una
spqr-fight = Combatir
spqr-attack = Atacar
spqr-also-attack = Atacar también
spqr-stand-down = No atacar
spqr-all-attack = Atacan todas
spqr-all-stand-down = Solo las cargas
spqr-lead-with = { $unit }
spqr-approach =
    { $unit }, { $arc }{ $angler ->
        [none] {""}
       *[named] {" "}con { $angler }
    }: columna { $column }
spqr-victim = { $unit } (cohesión { $left })
spqr-advance-to = { $unit } a { $to }

## Standing answers

spqr-habit-momentum = Tirar por ímpetu
spqr-habit-trump =
    { $counter ->
        [yes] Anticiparse a los líderes enemigos
       *[no] Anticiparse a los líderes propios
    }
spqr-habit-go-along = Los líderes mueven con su unidad
spqr-habit-flee-along = Los líderes huyen con su unidad
spqr-habit-evade =
    { $alone ->
        [yes] Los líderes solos van a la unidad más cercana
       *[no] Los líderes dejan su unidad al llegar el enemigo
    }
spqr-habit-withdraw = Replegarse con { $kind }
spqr-habit-extend = Extender la línea al acercarse el enemigo
spqr-habit-halt =
    { $in_line ->
        [yes] Detener a las unidades de una línea si el enemigo reacciona
       *[no] Detener un movimiento si el enemigo reacciona
    }
spqr-habit-turn =
    { $facing ->
        [yes] Girar hacia un enemigo que ya está de frente
       *[no] Girar hacia un enemigo por flanco o retaguardia
    }
spqr-habit-fire = Usar { $fire } con { $kind }
spqr-habit-fire-moving = Disparar en marcha con { $kind }
spqr-habit-charge = Cargar con tropas ligeras
spqr-habit-lead = Encabezar con la mejor unidad
spqr-habit-leftovers = Dar los impactos sobrantes a la más firme
spqr-habit-advance = Avanzar con la primera unidad que pueda
spqr-habit-advance-turn = Girar hacia el enemigo más cercano tras avanzar
spqr-habit-pursuer = Chequear persecución con la de cabeza
spqr-habit-flight = Dejar que los fugitivos elijan su camino
spqr-habit-rally-facing = Las reagrupadas encaran al enemigo

## Refusals

spqr-out-of-command = Fuera de mando: { $distance } hexágonos, radio { $range } (S5.2).
spqr-orders-cut-off = El enemigo o el terreno la aíslan de { $leader } (S5.2).
spqr-not-his-to-command = { $leader } no tiene mando sobre { $kind } (S1.4).
spqr-only-commander-moves = Solo el comandante en jefe puede mover a otro líder (S5.3).
spqr-needs-orders =
    { $orders ->
        [one] No quedan órdenes (S5.1).
       *[other] Esto cuesta { $orders } órdenes (S5.3, S6.7).
    }
spqr-orders-or-lines = En una fase se dan órdenes individuales o de línea, nunca ambas (S5.1).
spqr-no-lines-left = No quedan órdenes de línea (S5.1).
spqr-leader-in-zone = { $leader } está en ZOC enemiga (S5.4).
spqr-leave-refused = Ha fallado su tirada para dar una orden de línea (S5.5).
spqr-no-first-line = No dio una orden de línea en su primera fase (S5.5).
spqr-line-out-of-reach = El líder debe ver esta línea y estar a 2 hexágonos o menos (S5.4).
spqr-not-in-line = Solo pueden mover las unidades de la línea y su líder (S5.4).
spqr-no-room-to-extend = { $unit }: para extenderse hace falta un hexágono de flanco despejado, vacío y sin ZOC enemiga (S6.8).
spqr-is-routed = Una unidad en huida solo puede reagruparse (S12.4).
spqr-just-rallied = Acaba de reagruparse y no recibe órdenes este turno (S12.4).
spqr-is-spent = Está agotada por la persecución hasta el próximo turno (S11.5).
spqr-has-moved = Ya ha movido en esta fase (S5.1).
spqr-stood-to-shoot = Se quedó quieta para disparar. Para hacer ambas cosas, ordena Disparar y mover (S8.1).
spqr-move-is-over = Ya acabó de mover: una unidad dispara antes de mover o por el camino (S8.1).
spqr-has-fired = Ya ha disparado en esta fase (S5.1).
spqr-is-resting = Se está recuperando en esta fase (S12.5).
spqr-no-rest = Ya ha movido, ha disparado o se ha recuperado en esta fase (S12.5).
spqr-needs-clear-ground = Debe estar en terreno despejado (S12.4, S12.5).
spqr-enemy-adjacent = Tiene un enemigo adyacente (S12.4, S12.5).
spqr-under-fire = Está al alcance de los proyectiles enemigos (S12.4).
spqr-rally-tried = { $leader } ya ha intentado reagruparla este turno (S12.4).
spqr-only-top-leaves = Solo la unidad de arriba puede salir sola de una pila (S6.7).
spqr-only-top-fires = En una pila solo dispara la unidad de arriba (S6.7).
spqr-closed-ground = Terreno prohibido para { $kind } (S6.1).
spqr-enemy-hex = El enemigo ocupa este hexágono. Para atacar, acaba el movimiento encarándolo (S9.1).
spqr-cannot-attack = Ningún movimiento a su alcance le permite atacar a { $enemy } (S9.1).
spqr-already-faces = Ya encara a { $enemy }. Para atacar, pulsa Terminar y luego Combatir (S9.1).
spqr-horses-shy = Los caballos se niegan a ponerse delante de un elefante (S13.1).
spqr-pinned-by = Está trabada por { $enemy } y no es lo bastante rápida para zafarse (S2.5).
spqr-hex-taken = Ahí hay una unidad amiga. Solo se apilan dos unidades pesadas romanas (S6.6).
spqr-too-far = No hay forma de llegar con { $points } puntos de movimiento (S6.1).
spqr-cannot-ride-there = Demasiado lejos, o demasiado cerca del enemigo para un líder solo (S5.6).
spqr-no-missile = No lleva proyectiles.
spqr-no-ammo = No le quedan proyectiles (S8.4).
spqr-out-of-range = Fuera de alcance: { $distance } hexágonos, alcance { $range } (S8.1).
spqr-out-of-sight = Algo bloquea la línea de visión (S8.2).
spqr-target-behind = Una unidad no puede disparar hacia su retaguardia (S8.1).
spqr-no-target-fire = No hay enemigos al alcance y a la vista (S8.1).
spqr-no-target-harass = No tiene delante, cerca y con vía libre, un enemigo lo bastante lento (S8.6).
spqr-no-such-shot = Cada unidad dispara una vez, a un blanco al alcance y a la vista (S8.1).
spqr-no-such-attack = El atacante debe estar bajo mando y encarar al defensor (S9.1, S9.2).
spqr-must-attack = La unidad { $unit } ha cargado y debe atacar (S9.1).
spqr-must-be-attacked = Un atacante encara a la unidad { $unit }, así que alguien debe atacarla (S9.2).

## Modifiers

spqr-mixed-stack = Pila mixta
spqr-line-engaged = Parte de la línea está trabada
spqr-enemy-speed = Velocidad enemiga menos la propia
spqr-depleted = Mermada
spqr-hits-on = Tirada máxima para acertar a distancia { $distance }
spqr-target-in-woods = Blanco entre árboles
spqr-target-skirmishers = Blanco en orden abierto
spqr-target-armoured = Blanco con armamento pesado
spqr-target-shielded = Contra un muro de escudos
spqr-firer-moving = Disparo en marcha
spqr-firer-depleted = Tiradores mermados
spqr-spear-wall = Carga contra un muro de lanzas
spqr-hits-over = Impactos que exceden su calidad
spqr-attacking = Ataca
spqr-base-column = Base: { $attacker } contra { $defender }, { $arc }
spqr-size =
    Tamaño { $ours } contra { $theirs }, { $moved ->
        [yes] tras mover
       *[no] sin mover
    }
spqr-size-ignored = El tamaño no cuenta con hostigadores o elefantes
spqr-table-ends = Límite de la tabla
spqr-shift-in-cover = Defensores entre árboles o en pantano
spqr-shift-all-higher = Defensores a más altura
spqr-shift-some-higher = Algún defensor a más altura
spqr-shift-all-lower = Defensores a menos altura
spqr-shift-attacker-depleted = Atacante mermado
spqr-shift-defender-depleted = Defensor mermado
spqr-shift-phalanx-support = Falange con flancos cubiertos
spqr-charisma = Carisma de { $leader }
spqr-leader-fell = { $leader } acaba de caer
spqr-position-superior = Ataque por { $arc }: impactos al defensor
spqr-attack-superior = Mejor armamento: impactos al defensor
spqr-defence-superior = Defensa superior: impactos al atacante
spqr-outflanked-itself = Sin superioridad posicional: el atacante tiene a { $enemy } en su flanco
spqr-skirmishers-have-no-flank = Flanquear a hostigadores no da ventaja
spqr-elephants-unflanked = Sin superioridad posicional para tropas montadas contra elefantes
spqr-only-skirmishers = Contra hostigadores: mitad de impactos al atacante, 1 como mucho
spqr-light-horse-on-foot = Caballería ligera contra infantería formada: mitad de impactos al defensor
spqr-cell = La columna { $column } da { $attacker } al atacante y { $defender } al defensor

## Panels and cards

spqr-phase =
    { $leader ->
        [none] { $segment }
       *[named] { $segment }: { $leader }
    }
spqr-rout-points = Ptos. de derrota
spqr-gauge-tip = { $side }: { $points } puntos de derrota. El ejército se retira si acaba un turno con { $level }. Las unidades en huida valen { $fleeing } más.
spqr-chip-tip = { $leader }, iniciativa { $initiative }. { $state }
spqr-orders-left = Órdenes
spqr-lines-left = Órdenes de línea
spqr-phases = Fase
spqr-phases-tip = El ímpetu puede dar a un líder hasta tres fases por turno (S4.2).
spqr-unit-summary =
    { $code }, { $kind }. Vale { $points ->
        [one] 1 punto de derrota
       *[other] { $points } puntos de derrota
    }.
spqr-numbers = Tamaño
spqr-numbers-tip = El bando mayor desplaza la columna del choque (S10.4).
spqr-quality = Calidad
spqr-quality-tip = Huye cuando sus impactos igualan su calidad (TQ), y chequea contra ella (S1.5).
spqr-movement = Mov.
spqr-movement-tip = Puntos de movimiento por cada orden (S6.1).
spqr-cohesion = Cohesión
spqr-missile-tip = Tirada máxima para acertar, de distancia 1 en adelante: { $values } (S8.1).
spqr-legion = Legión
spqr-legion-tip = La infantería de una misma legión se atraviesa sin desordenarse (S6.6).
spqr-in-stack =
    { $beneath ->
        [yes] Apilada bajo { $partner }.
       *[no] Apilada sobre { $partner }.
    }
spqr-condition-routed = En huida: cualquier impacto la destruye.
spqr-condition-charging = A la carga: debe atacar.
spqr-condition-engaged = En ZOC enemiga.
spqr-condition-rallied = Recién reagrupada: sin órdenes este turno.
spqr-condition-spent = Agotada por la persecución hasta el próximo turno.
spqr-condition-moved = Ha movido este turno.
spqr-condition-depleted = Mermada: combate y dispara peor.
spqr-condition-unarmed = Sin proyectiles.
spqr-leader-summary =
    { $overall ->
        [yes] Comandante en jefe.
       *[no] Subordinado.
    } Vale { $points ->
        [one] 1 punto de derrota
       *[other] { $points } puntos de derrota
    }.
spqr-initiative = Iniciativa
spqr-ground-cost =
    entrar cuesta { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }{ $hits ->
        [0] {""}
        [one] {" "}y un impacto
       *[other] {" "}y { $hits } impactos
    }
spqr-ground-shock = atacarlo, { $by } col.
spqr-ground-shots = dispararle, { $by } a la tirada
spqr-ground-height = subir, +{ $points } por nivel, y atacar desde abajo, { $by } col.
spqr-headline-lull = Una calma pone fin al turno
spqr-headline-seized = El enemigo aprovecha el momento
spqr-headline-trump = Un líder se adelanta
spqr-initiative-tip = Sus órdenes por fase, y lo máximo que puede sacar para ganar ímpetu o anticiparse (S4).
spqr-range = Radio
spqr-range-tip = A cuántos hexágonos llegan sus órdenes (S5.2).
spqr-lines = Líneas
spqr-lines-tip = Órdenes de línea que puede dar en vez de las individuales (S5.4).
spqr-dash = Carisma
spqr-dash-tip = Se suma a la tirada del choque en el que participe (S10.5).
spqr-strategy = Estrategia
spqr-strategy-tip = Lo máximo que puede sacar un subordinado lejano para dar una orden de línea (S5.5).
spqr-commands = Manda { $kinds }.
spqr-elite = Élite: su bando puede abrir cada turno.
spqr-independent = No necesita permiso para su primera orden de línea.
spqr-wounds = Herido: sus valores bajan en { $wounds }.
spqr-leader-dead = Muerto.
spqr-leader-finished = Finalizado este turno.
spqr-leader-bypassed = Rebasado: sin ímpetu este turno.
spqr-leader-exposed = Ha estado en ZOC enemiga: sin ímpetu este turno.
spqr-leader-ready = Aún sin finalizar.

## Forecasts

spqr-move-to = Mover a { $to }
spqr-points = Puntos
spqr-hits = Impactos
spqr-facing = Encaramiento
spqr-hour = { $hour }:00
spqr-moving = Mueven
spqr-hits-from = Por { $cause }
spqr-would-rout = Estos impactos la harían huir.
spqr-would-hurry = El punto extra puede costar un impacto.
spqr-would-wheel = Pivotar en ZOC enemiga cuesta al menos un impacto más.
spqr-would-jostle = Al pasar causa un impacto a { $units }.
spqr-would-charge =
    { $asked ->
        [yes] Puede cargar.
       *[no] Carga.
    }
spqr-would-shed =
    Se quita { $hits ->
        [one] un impacto
       *[other] { $hits } impactos
    } y no puede mover ni disparar en esta fase.
spqr-provokes = { $units }: opción de { $what }.
spqr-may-evade =
    { $units }: opción de replegarse antes, fuera de tu alcance.{ $may_halt ->
        [yes] {" "}Podrías entonces hacer alto.
       *[no] {" "}El movimiento se haría igualmente.
    }
spqr-if-they-stand = Si aguantan
spqr-if-it-goes-on = Si sigue
spqr-if-it-halts = Si hace alto
spqr-ends-facing = Termina frente a { $units }.
spqr-ends-facing-nobody = Termina sin nadie a quien atacar.
spqr-ends-exposed = Ofrece el flanco o la retaguardia a { $units }.
spqr-rides-into-zone = En ZOC enemiga pierde el ímpetu, y un subordinado no da órdenes.
spqr-line-help = Mueve o dispara con hasta { $members } unidades a la vez, en lugar de dar órdenes individuales.
spqr-line-idle = Confirma sin mover para disparar desde aquí. Si nadie mueve ni dispara, la orden no se gasta.
spqr-cannot-follow = Sin poder seguir a la línea: { $units }.
spqr-flight-meets = Este camino atraviesa unidades amigas, que pueden perder cohesión.
spqr-shot-at =
    { $fire_is ->
        [harassing] Hostigar a { $target }
       *[other] Disparar a { $target }
    }
spqr-chances-to-hit = Opciones de acertar
spqr-firer =
    { $fire_is ->
        [harassing] { $unit }, hostigando
       *[ordered] { $unit }
    }
spqr-may-fire-back = La unidad { $unit } puede responder.
spqr-odds-hit =
    { $routs ->
        [yes] Impacto y huida
       *[no]
            { $hits ->
                [one] Un impacto
               *[other] { $hits } impactos
            }
    }
spqr-odds-ammo =
    { $last ->
        [yes] Último disparo
       *[no] Poca munición
    }
spqr-odds-rally =
    { $response_is ->
        [rallies] Se reagrupa
        [flees] Sigue huyendo
       *[deserts] Deserta
    }
spqr-brief-shot = acierta { $chance }
spqr-brief-arc = enemigo: { $arc }
spqr-brief-turn = enemigo: { $arc }, sufre { $hits } impactos
spqr-brief-charged =
    { $free ->
        [yes] { $arc }: { $blow } impactos si cargan
       *[no] { $arc }: { $hits } impactos, +{ $blow } si cargan
    }
spqr-brief-clash = causa { $given }, sufre { $taken }
spqr-brief-faces =
    { $count ->
        [0] no encara a nadie
       *[other] encara a { $count }
    }
spqr-brief-hits =
    { $count ->
        [0] sin impactos
        [one] sufre 1 impacto
       *[other] sufre { $count } impactos
    }
spqr-brief-lost = se pierde
spqr-brief-through =
    { $count ->
        [one] cruza una unidad amiga
       *[other] cruza { $count } unidades amigas
    }
spqr-no-order-given = { $leader } no ha dado ninguna orden.
spqr-odds-leave = Puede darla
spqr-odds-they-rout = Huyen
spqr-odds-both-hold = Nadie huye
spqr-odds-both-rout = Ambos huyen
spqr-odds-we-rout = Huimos
spqr-attack-on =
    { $arc_is ->
        [flank] Ataque de flanco a { $defenders }
        [rear] Ataque por retaguardia a { $defenders }
       *[front] Ataque a { $defenders }
    }
spqr-pairing = { $attackers } contra { $defenders }: columna { $column }
spqr-column = Columna
spqr-column-tip = De 1 a 13; cuanto más alta, mejor para el atacante (S10.2).
spqr-mean-hits = Impactos medios
spqr-turning-hits = Impactos medios por girar
spqr-backing-hits = Impactos por replegarse
spqr-turning-gain =
    { $arc_is ->
        [front] Ya los encara, así que rara vez compensa girar. «Nunca» quita esta pregunta solo ante enemigos de frente.
       *[other]
            { $curable ->
                [yes] Un ataque desde ahí puede hacer el doble de daño. Con un giro quedan de frente.
               *[no] Un ataque desde ahí puede hacer el doble de daño, y un giro no basta para encararlos.
            }
    }
spqr-if-charging = Si carga
spqr-if-not-charging = Si ataca sin cargar
spqr-given-taken = causa { $given }, sufre { $taken }
spqr-checks-first = Chequeo previo de calidad: { $units }.
spqr-nobody-attacks = Nadie ataca.
spqr-nobody-shoots = Nadie dispara.

## The rule set and its options

spqr-name = SPQR
spqr-option-clamp_once = El número compensa el terreno
spqr-option-clamp_once-tip = Normalmente se pierde la ventaja numérica que rebasa la mejor o la peor columna de la tabla de combate. Con esta opción, aún compensa colinas, bosques y otros ajustes (S16.2).
spqr-option-collapse_saves = Solo huye el peor parado
spqr-option-collapse_saves-tip = Normalmente huye toda unidad que se rompe en un choque. Con esta opción, si se rompen ambos bandos solo huye el peor parado, y una falange puede tirar para aguantar (S16.3).
spqr-option-advance_after_brink = Avanzar tras toda huida
spqr-option-advance_after_brink-tip = La unidad que un choque deja a un impacto de huir debe tirar para quedarse. Con esta opción, si falla, su atacante avanza (S16.6).
spqr-option-single_lead = Una unidad encabeza el ataque
spqr-option-single_lead-tip = Normalmente un ataque conjunto puede usar las armas de una unidad y la posición de otra en el flanco. Con esta opción, ambas son de la misma unidad (S16.7).
spqr-option-may_halt = Alto si el enemigo reacciona
spqr-option-may_halt-tip = Sin esta opción, una unidad completa su movimiento aunque su objetivo se repliegue. Con ella, eliges entre hacer alto y seguir (S7.5).

## Luck

spqr-tie-roll-luck = Empates de iniciativa: suma de los dados
spqr-elite-roll-luck = Fase de élite: suma de las tiradas
spqr-momentum-roll-luck = Ímpetu: éxitos
spqr-trump-roll-luck = Anticipaciones: éxitos
spqr-ask-leave-luck = Órdenes de línea: éxitos
spqr-wheel-check-luck = Pivotes: impactos sufridos
spqr-haste-check-luck = Marchas forzadas: chequeos superados
spqr-withdrawal-check-luck = Repliegues: chequeos superados
spqr-turning-check-luck = Giros apresurados: impactos sufridos
spqr-fright-check-luck = Miedo a los elefantes: impactos sufridos
spqr-shoot-luck = Proyectiles: impactos
spqr-screen-shoots-luck = Escoltas de elefantes: impactos
spqr-close-ranks-luck = Al cerrar filas: impactos sufridos
spqr-charge-check-luck = Chequeos prechoque: impactos sufridos
spqr-phalanx-stands-luck = Falanges: veces que aguantan
spqr-clash-roll-luck = Choques: impactos causados menos sufridos
spqr-brink-check-luck = Colapso: chequeos superados
spqr-stack-check-luck = Pilas: chequeos superados
spqr-pursuit-check-luck = Persecución: chequeos superados
spqr-jostle-check-luck = Paso de fugitivos: impactos sufridos
spqr-rally-roll-luck = Reagrupamientos: éxitos
spqr-rally-hits-luck = Al volver a formar: impactos sufridos
spqr-peril-luck = Líderes en peligro: veces alcanzados

## The lesson

spqr-lesson-move = Llevas a Roma, de rojo, y mover una unidad cuesta una orden del legado: elige una de tus dos unidades de vanguardia, los vélites, y luego un hexágono azul.
spqr-lesson-face = Una unidad lucha por su borde dorado, así que mueve otra y cambia su encaramiento: elígela, señala un hexágono azul y pulsa Q o E antes de hacer clic, o arrastra desde el hexágono.
spqr-lesson-win = Una unidad huye cuando los impactos agotan su cohesión, y ganas si las perdidas le cuestan a Cartago 17 puntos (barra superior): adelanta tu caballería, a la derecha, y deja junta la línea de tres.
spqr-lesson-activate = Pulsa Terminar para cerrar las órdenes del legado: los líderes actúan empezando por el más lento, y con una buena tirada de ímpetu repite enseguida.
spqr-lesson-line = Una orden de línea mueve toda una línea, en lugar de las órdenes sueltas: pulsa «Línea de…» en la barra inferior, haz clic en un hexágono azul y pulsa { spqr-give-command }.
spqr-lesson-zone = Los dos hexágonos ante un enemigo son su zona de control, que detiene a quien entra: elige una unidad para verlos rayados en rojo y haz clic en uno que también sea azul.
spqr-lesson-shock = El choque llega tras las órdenes: si ninguna unidad encara ya a un enemigo, elige una y luego al enemigo, y acaba con el botón Terminar, que abre el combate.
spqr-lesson-flank = Un golpe por el flanco o la retaguardia multiplica los impactos, y hay uno a mano: elige una unidad, señala enemigos hasta que lo diga el pronóstico, haz clic y pulsa Terminar.
spqr-lesson-rally = Una unidad tuya con impactos o en huida está libre del enemigo: elígela y pulsa Recuperar o Reagrupar.
spqr-lesson-rewind = Pulsa la coma para retroceder por la batalla, y el punto para volver.
spqr-lesson-meanwhile = Sigue luchando hasta que el siguiente objetivo sea posible: mantén tus unidades dentro de la línea oscura del alcance del legado, busca un flanco y retira las gastadas.

## Unidades trabadas y líneas firmes

spqr-option-engaged = El combate traba a las unidades
spqr-option-engaged-tip = Las unidades que chocan y no ceden no pueden mover, girar ni disparar, y deben seguir luchando. Solo la caballería y las tropas ligeras más rápidas pueden destrabarse (S17.1).
spqr-option-steady_lines = Líneas firmes
spqr-option-steady_lines-tip = Una unidad ataca una vez por turno salvo que cargue, y la infantería en línea no tiene que avanzar tras vencer. Las líneas se desgastan en vez de deshacerse (S27.1).
spqr-engaged = Nadie cede: { $units } quedan trabadas.
spqr-disengaged = Fin del combate trabado para { $units }.
spqr-broke-off = La unidad { $unit } se destraba hacia { $to }.
spqr-kept-the-line = { $party }: mantiene la línea en vez de avanzar.
spqr-break-off = La unidad { $unit } puede salir del combate. ¿Destrabarse?
spqr-break-off-help = Retrocede un hexágono sin cambiar de encaramiento. Si se queda, debe atacar si puede.
spqr-break-off-to = Atrás, a { $to }
spqr-fight-on = Seguir luchando
spqr-if-it-fights-on = Si sigue luchando
spqr-advance-or-hold = El enemigo cede terreno. ¿Sacar de la línea a { $unit } para avanzar?
spqr-advance-or-hold-help = Al avanzar puede ganar un flanco enemigo, pero descubre el suyo y los de sus vecinas.
spqr-advance-exposes = Al avanzar puede ofrecer el flanco o la retaguardia a { $units }.
spqr-advance = Avanzar
spqr-keep-the-line = Mantener la línea
spqr-only-obliged = Solo las obligadas
spqr-habit-break-off = Destrabarse con { $kind }
spqr-habit-leave-line =
    { $flanking ->
        [yes] Salir de la línea tras un ataque de flanco
       *[no] Salir de la línea tras un ataque frontal
    }
spqr-is-engaged = Está trabada y no puede mover, girar ni disparar (S17.1).
spqr-leader-engaged = Está trabado en el combate de su unidad (S17.1).
spqr-no-shot-in-melee = Las unidades trabadas ni disparan ni reciben disparos (S17.1).
spqr-must-fight-on = La unidad { $unit } está trabada y debe atacar (S17.1).
spqr-condition-locked = Trabada: no puede mover, girar ni disparar, y debe seguir luchando (S17.1).
spqr-condition-attacked = Ya ha atacado este turno, y solo repite si carga (S27.1).
spqr-would-engage = Si ambos aguantan, quedan trabados.

## Lados de hexágono

spqr-cause-crossing = el cruce
spqr-closed-side = Hay un obstáculo ({ $side }) cerrado para { $kind } (S26.1).
spqr-shift-hexside = Ataque a través de un obstáculo: { $side }
spqr-target-behind-rampart = Blanco tras un terraplén
spqr-side-closed = { $side }: no se puede cruzar
spqr-side-cost = { $side }: { $points ->
        [0] sin coste extra
       *[other] +{ $points }
    }{ $hits ->
        [0] {""}
        [one] {" "}y un impacto
       *[other] {" "}y { $hits } impactos
    } al cruzar
spqr-side-shock = ataques a través ({ $side }) { $by } col.

## Los triarios

spqr-option-triarii_doctrine = Los triarios, último recurso
spqr-option-triarii_doctrine-tip = La tercera línea romana no se mueve hasta que el enemigo se acerca o las legiones la dejan atrás, y no carga hasta que el ejército está a medio camino de la derrota (S21.1).
spqr-triarii-rise = Los triarios de { $side } se ponen en pie y ya pueden mover.
spqr-triarii-loosed = Ha llegado la hora de los triarios: los de { $side } ya pueden cargar.
spqr-condition-standing-fast = Los triarios solo giran hasta que ven a un enemigo a 3 hexágonos o las otras líneas quedan a 6 (S21.1).
spqr-condition-held-back = Los triarios no mueven y atacan en la misma fase hasta que su ejército está a medio camino de la derrota (S21.1).

## Escoltas de los elefantes y pasillos

spqr-option-elephant_screens = Elefantes con escolta
spqr-option-elephant_screens-tip = Cada elefante va con tropas ligeras, que añaden su propio disparo siempre que él pueda disparar como reacción (S22.1).
spqr-option-pass_through = La infantería abre pasillos
spqr-option-pass_through-tip = La infantería con sitio detrás puede dejar pasar entre sus filas a un elefante o carro aislado, y sufre la mitad de los impactos (S22.2).
spqr-screen = Escolta
spqr-screen-tip = Tiene sus propios proyectiles y su propia tirada, solo para disparos de reacción (S22.1).
spqr-screen-shoots = La escolta de { $firer } dispara a { $target }: saca { $total } (necesita { $difficulty } o menos) { $outcome }.
spqr-screen-shoots-due = el disparo de la escolta de { $firer } contra { $target }
spqr-screen-ammo-changed =
    { $ammo_is ->
        [low] A la escolta de { $unit } le quedan pocos proyectiles.
       *[none] A la escolta de { $unit } se le acaban los proyectiles.
    }
spqr-odds-screen = Su escolta acierta
spqr-open-lanes = La unidad { $enemy } se echa encima de { $defenders }. ¿Abres pasillos?
spqr-open-lanes-help = La infantería chequea con +1 y sufre la mitad de los impactos del choque. Si nadie huye, el enemigo sale por detrás y ella vuelve a chequear.
spqr-open-the-ranks = Abrir pasillos
spqr-if-ranks-open = Si abre pasillos
spqr-if-ranks-closed = Si aguanta
spqr-habit-lanes = Abrir pasillos a elefantes y carros
spqr-habit-lane-end = Salir de los pasillos por el primer hexágono libre
spqr-opening-lanes = Abre pasillos
spqr-down-the-lanes = Pasillos: la mitad de impactos a la infantería y uno menos al atacante
spqr-would-open-lanes = La infantería puede abrir pasillos, y así se calcula. Si ambos aguantan, el atacante sale por detrás.
spqr-choose-lane = ¿Por dónde sale { $unit }?
spqr-come-out-at = Salir en { $to }
spqr-passed-through = La unidad { $unit } cruza los pasillos de { $defenders } hasta { $to }.
spqr-close-ranks = Al cerrar filas, { $unit } { spqr-excess }.
spqr-close-ranks-due = el chequeo de { $unit } al cerrar filas

## Persecución fuera del mapa

spqr-option-off_map_pursuit = Los perseguidores dejan el campo
spqr-option-off_map_pursuit-tip = La caballería que no se deja frenar sigue hasta el borde enemigo y sale del mapa. Traerla de vuelta cuesta al comandante una fase entera (S23.1).
spqr-rode-off =
    { $leaders ->
        [0] La unidad { $unit } sale del campo al galope tras el enemigo.
       *[other] La unidad { $unit } sale del campo al galope tras el enemigo, con { $escort }.
    }
spqr-rode-back = La unidad { $unit } vuelve de la persecución en { $to }.
spqr-ride-in = La unidad { $unit } ha vuelto al campo y puede mover.
spqr-recall = Llamar a los perseguidores
spqr-recall-tip = Le ocupa toda la fase. Vuelven por donde salieron, y pueden mover y cargar de inmediato (S23.1).
spqr-only-commander-recalls = Solo el comandante en jefe puede llamar a los perseguidores (S23.1).
spqr-takes-whole-phase = Ocupa una fase entera, y esta ya ha empezado (S23.1).
spqr-none-to-recall = Nadie puede volver aún: salieron este turno o tienen la entrada cortada (S23.1).
spqr-condition-away = Fuera del mapa, de persecución, hasta que lo ordene el comandante (S23.1).
spqr-off-in-pursuit = De persecución: { $units }.
spqr-might-ride-off = Si vence, puede salir del mapa en la persecución.

## Columna

spqr-option-column = Marcha en columna
spqr-option-column-tip = La infantería instruida puede formar en columna: es más rápida, gira gratis y acusa menos el terreno, pero no combate y sufre mucho si la atacan (S18.1).
spqr-reformed =
    { $column ->
        [yes] La unidad { $unit } forma en columna.
       *[no] La unidad { $unit } pasa de columna a línea.
    }
spqr-reform =
    { $column ->
        [yes] Desplegar aquí
       *[no] Formar columna aquí
    }
spqr-move-and-reform =
    { $column ->
        [yes] Mover y desplegar
       *[no] Mover y formar columna
    }
spqr-line-reform =
    { $column ->
        [yes] Acabar en columna
       *[no] Acabar desplegada
    }
spqr-would-reform =
    { $column ->
        [yes] Gasta un punto en formar columna: más rápida, pero con 2 menos de calidad y sin poder combatir.
       *[no] Gasta un punto en desplegarse, y vuelve a poder combatir.
    }
spqr-line-would-reform =
    { $column ->
        [yes] Forman columna, a un punto cada una: { $count }.
       *[no] Se despliegan, a un punto cada una: { $count }.
    }
spqr-condition-column = En columna una unidad es más rápida y gira gratis, pero tiene 2 menos de calidad, no ataca ni dispara y sufre el doble de impactos (S18.1).
spqr-no-column-of-stacks = Una pila no puede formar en columna (S18.1).
spqr-too-worn-for-column = En columna tendría 2 menos de calidad, y huiría (S18.1).
spqr-no-reforming-in-zone = No puede cambiar de formación en zona enemiga (S18.1).
spqr-no-passage = Una columna no atraviesa a nadie, y nadie atraviesa una columna ni una falange doble (S18.1, S19.1).
spqr-against-column = Sorprendida en columna: impactos al defensor
spqr-cause-caught_in_column = desplegarse bajo ataque
spqr-loss-column = ataques en plena marcha

## Doble fondo

spqr-option-double_depth = Falanges de doble fondo
spqr-option-double_depth-tip = El comandante puede meter una falange dentro de otra. La pareja es más firme y pesada de frente, pero torpe, y sufre el triple de impactos por el flanco (S19.1).
spqr-double-up = Doblar el fondo
spqr-doubled = La unidad { $bottom } cierra tras { $top } y dobla su fondo.
spqr-condition-deep = Una falange doble suma sus tamaños y es más firme de frente. No hace conversiones ni media vuelta, sufre el triple por flanco o retaguardia y huye entera (S19.2).
spqr-depth-needs-commander = Una falange doble solo obedece al comandante en jefe o a un líder designado para ello (S19.1).
spqr-none-to-double = No llega por detrás, con un punto de sobra, a ninguna falange sencilla fuera de zona enemiga (S19.1).
spqr-phalangarch = Puede dar órdenes a falanges dobles (S19.1).
spqr-in-depth = Doble fondo
spqr-against-depth = Le carga una falange doble
spqr-depth-outflanked = Ataque por { $arc } a una falange doble: impactos al defensor

## Repliegue planeado

spqr-option-planned_withdrawal = Ceder terreno según el plan
spqr-option-planned_withdrawal-tip = Al empezar el turno, un gran comandante puede ordenar que una línea retroceda unida cuando se acerque infantería enemiga. A él le cuesta una fase, y a la línea sus movimientos (S20.1).
spqr-plan-withdrawal = ¿Ordena { $chief } a alguna línea que ceda terreno este turno?
spqr-plan-withdrawal-help = Toda la línea podrá retroceder cada vez que la infantería enemiga llegue a dos hexágonos, por un impacto cada una, más o menos. Su líder no ordena movimientos este turno, y el comandante tiene dos fases como mucho.
spqr-plan-for = { $leader }: { $members } unidades, con { $unit }
spqr-no-other-plan = Ninguna línea más
spqr-condition-may-give-ground = Su línea está lista para ceder terreno a la orden de { $leader } (S20.1).
spqr-no-plan = Ningún plan
spqr-withdrawal-planned = Por orden de { $chief }, { $leader } se dispone a replegar su línea.
spqr-give-ground = Tienes a { $enemy } a dos hexágonos. ¿Repliegas la línea de { $leader }?
spqr-give-ground-help = Cada unidad libre retrocede un hexágono. Las legiones chequean para evitar un impacto, y el resto de la infantería formada sufre uno. El líder termina su turno.
spqr-give-ground-left = Atrás y a la izquierda
spqr-give-ground-right = Atrás y a la derecha
spqr-gave-ground = { $leader } repliega su línea, según el plan.
spqr-held-ready = El líder espera para replegar su línea. Solo da órdenes individuales a sus unidades, y ninguna de mover (S20.1).
spqr-habit-plan = Planear un repliegue
spqr-habit-give-ground = Ceder terreno según el plan

## Carros y catafractos

spqr-option-chariots = Carros falcados
spqr-option-chariots-tip = Los carros dispersan a caballería y hostigadores, pero son un blanco fácil y se desbocan al huir. Sin esto combaten como lanceros (S24.1).
spqr-option-cataphracts = Catafractos acorazados
spqr-option-cataphracts-tip = A los catafractos cuesta más acertarles, y no temen los pila de una legión. Sin esto son caballería pesada normal (S24.3).
spqr-kind-ch = carros
spqr-roster-cataphracts = catafractos
spqr-condition-chariots = Los carros doblan sus impactos contra caballería y hostigadores. Cada proyectil les causa dos, y se desbocan al huir (S24.1).
spqr-condition-cataphract = Acorazada: cuesta más acertarle, y los pila no dan superioridad a una legión contra ella (S24.3).
spqr-size-ignored-chariots = El tamaño no cuenta con los carros
spqr-target-cataphracts = Blanco acorazado
spqr-mail-turns-pila = Armadura: los pila no dan superioridad
spqr-cause-run_over = un carro desbocado
spqr-loss-run-over = carros desbocados

## Escorpiones

spqr-option-artillery = Escorpiones
spqr-option-artillery-tip = Los escorpiones disparan hasta siete hexágonos sin órdenes, en las fases de ambos bandos, pero deben desmontarse para mover. Sin esto son arqueros (S25.1).
spqr-missile-bolt = Virotes
spqr-fire-artillery = virotes
spqr-roster-scorpions = escorpiones
spqr-condition-artillery = Cuando está montada, dispara en cualquier dirección sin órdenes. Nunca ataca, no tiene zona de control y se pierde si huye (S25.1).
spqr-condition-packed = Desmontada: puede mover, pero no disparar (S25.1).
spqr-pack =
    { $packed ->
        [yes] Montar
       *[no] Desmontar
    }
spqr-pack-tip = Es el movimiento de la unidad en esta fase. Desmontada puede mover, y montada, disparar (S25.1).
spqr-packed =
    { $packed ->
        [yes] La unidad { $unit } desmonta sus piezas.
       *[no] La unidad { $unit } monta sus piezas.
    }
spqr-pack-first = Debe desmontarse antes de mover (S25.1).
spqr-packing-takes-phase = Ya ha movido o descansado en esta fase (S25.1).
spqr-shoots-unordered = Los escorpiones disparan sin órdenes, al empezar una fase o cuando mueve un enemigo (S25.1).
spqr-aim-scorpion = La unidad { $unit } puede disparar sin orden. ¿A quién?
spqr-scorpion-at-mover = Tienes a tiro a { $enemy }, que se mueve. ¿Disparas con { $unit }? Disparos que quedan en esta fase: { $left }.
spqr-habit-bombard = Disparar los escorpiones al mejor blanco
spqr-habit-bolts =
    { $close ->
        [yes] Disparar los escorpiones a quien mueve a tres hexágonos o menos
       *[no] Disparar los escorpiones a quien mueve a lo lejos
    }

## Hints

spqr-advised-attacks =
    { $count ->
        [0] No atacar
        [1] Atacar con { $units }
        [2] Atacar con { $units }
       *[many] Atacar con { $count } unidades
    }
spqr-advised-volley =
    { $count ->
        [0] No disparar
       *[some] Disparar a { $targets }
    }
spqr-advised-line =
    { $moves ->
        [no] Dejar la línea de { $leader } donde está
       *[yes] Mover la línea de { $leader } como indican las flechas
    }
spqr-why-attacks = De los emparejamientos permitidos, estos deberían causar más daño por el que reciben.
spqr-why-no-attack = Ningún ataque posible debería causar más daño del que recibe.
spqr-why-charge = Aquí una carga debería causar más daño del que recibe.
spqr-why-no-charge = Las tropas ligeras no ganarían nada cargando aquí.
spqr-why-trump = Actuar ahora debería darle más de lo que perdería si falla.
spqr-why-no-trump = El líder que falla pierde su turno, y adelantarse no compensa ese riesgo.
spqr-why-momentum = Otra fase bien vale una posibilidad entre diez de pifia.
spqr-why-equals = Tienen la misma iniciativa, así que cualquiera puede ir primero.
spqr-why-busiest = Sus tropas son las que tienen mejores movimientos a su alcance.
spqr-why-flight = Todos los caminos llevan hacia su propio borde, y este es el habitual.
spqr-why-evade = Un líder vale demasiado para dejarlo donde el enemigo pueda atraparlo.
spqr-why-stay-behind = Podría verse arrastrado a un combate, y vale demasiado para arriesgarlo.
spqr-why-extend = Dos unidades en línea cubren más frente, y combaten las dos.
spqr-why-fire-back = El disparo no gasta ninguna orden y puede causar un impacto al enemigo.
spqr-why-give-ground = Un paso atrás debería dejar corta a la línea enemiga.
spqr-why-halt = Ya no merece la pena seguir hacia lo que buscaba.
spqr-why-go-on = El final de su movimiento sigue siendo mejor que donde está.
spqr-why-lanes = Dejarlos pasar debería costar a la infantería menos que recibir la carga.
spqr-why-no-lanes = A la infantería debería irle mejor si aguanta y combate.
spqr-why-meet = Recibe el ataque de frente y puede soportar lo que le cueste el giro.
spqr-why-back-away = Replegarse debería costarle menos que dejarse alcanzar.
