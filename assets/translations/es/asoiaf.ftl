asoiaf-name = Hielo y Fuego
asoiaf-option-parley = Parlamentos
asoiaf-option-parley-tip = Los personajes pueden hablar con el enemigo para lograr una tregua, secretos o una compañía mercenaria.
asoiaf-option-opening_parley = Parlamento previo
asoiaf-option-opening_parley-tip = Cada bando puede parlamentar una vez, a cualquier distancia, antes del primer turno.
asoiaf-option-advanced_orders = Órdenes avanzadas
asoiaf-option-advanced_orders-tip = Las unidades firmes aceptan diez órdenes más, como Pisotear, Pinza y Zapar.
asoiaf-option-siege_engines = Máquinas de asedio
asoiaf-option-siege_engines-tip = Los ingenieros disparan sus escorpiones y lanzapiedras, que pueden derribar murallas.
asoiaf-option-strict_secrecy = Secreto estricto
asoiaf-option-strict_secrecy-tip = Las unidades atraviesan a sus aliadas ocultas, para que ningún rodeo las delate.

## The lesson

asoiaf-lesson-attach = Haz clic en el estandarte de tu héroe y luego en una unidad tuya, que obedecerá mejor y pegará más fuerte.
asoiaf-lesson-order = Elige una unidad y luego un enemigo: los dados deciden si obedece y va a por él.
asoiaf-lesson-seize = Envía otra unidad a por la campana con Tomar, cuyo porcentaje es la probabilidad de que obedezca.
asoiaf-lesson-standing = Da otra orden: seguirá sola cada turno, mientras que una unidad dormida ni siquiera devuelve los golpes.
asoiaf-lesson-charge = Una unidad tuya tiene un enemigo a una carrera en línea recta: pulsa Cargar, señálalo para ver el pronóstico y haz clic.
asoiaf-lesson-reorganise = Una unidad tuya está desorganizada: elígela y pulsa Reorganizar antes de que otro golpe la desbande.
asoiaf-lesson-duel = Hay un personaje enemigo a tu alcance: lleva a tu héroe junto a él y pulsa Desafiar.
asoiaf-lesson-rewind = Arrastra la línea de tiempo, al pie de la ventana, para repasar la batalla.
asoiaf-lesson-meanwhile = Sigue jugando hasta que el siguiente objetivo sea posible: cada turno mueven primero los personajes, y «{ asoiaf-finish-characters }» da paso a las órdenes.

## The sequence of play

asoiaf-phase-deployment = Despliegue
asoiaf-phase-parley = Parlamento previo
asoiaf-phase-initiative = Iniciativa
asoiaf-phase-engines = Máquinas
asoiaf-phase-characters = Personajes
asoiaf-phase-orders = Órdenes
asoiaf-phase-standing_orders = Órdenes vigentes
asoiaf-phase-end = Fin del turno

asoiaf-initiative-roll = { $side }: { $total } en iniciativa.
asoiaf-initiative-roll-due = la iniciativa de { $side }
asoiaf-roll-needs = necesitando { $difficulty } o más
asoiaf-initiative-won = Iniciativa para { $side }.
asoiaf-which-deed = { $side }: mueve a tus personajes o actúa con ellos, o pasa a las órdenes.
asoiaf-finish-characters = Pasar a órdenes
asoiaf-which-order =
    { $side }: { $left ->
        [one] queda una orden.
       *[other] quedan { $left } órdenes.
    } Elige una unidad y luego un hexágono, un enemigo o una orden.
asoiaf-finish-orders = Fin de órdenes
asoiaf-passed = { $side }: sin más órdenes.
asoiaf-orders-lost = El desánimo deja a { $side } con { $orders ->
        [one] una orden.
       *[other] { $orders } órdenes.
    }
asoiaf-objective-taken = { $side } toma «{ $name }», en { $at }.
asoiaf-stakes-aim = Acaba un turno con { $limit } de las { $whole } unidades de { $enemy } desbandadas o perdidas.
asoiaf-stakes-score = Si ambos ejércitos se quiebran, o ninguno al acabar el turno { $turn }, gana quien tenga más puntos: { $unit } por unidad enemiga perdida ({ $retreated } si se retiró), { $commander } por su comandante muerto o preso y { $other } por cualquier otro personaje.
asoiaf-stakes-objective = { $name } ({ $points })
asoiaf-stakes-objectives = Los objetivos suman puntos: { $objectives }.
asoiaf-stakes-burning = { $side } suma { $score } por cada hexágono de aldea enemiga que queme, hasta { $most }.
asoiaf-stakes-surrender = También puede acabar parlamentando. Cada parlamento que ganes pidiendo la rendición da un punto, cada uno que pierdas quita otro, y con { $points } el enemigo se rinde.
asoiaf-stakes-talk = Convence a { $enemy } de que se rinda.
asoiaf-verdict-one = { $loser } se quebró en el turno { $turn }, con más de la mitad de sus unidades desbandadas o perdidas.
asoiaf-verdict-surrender = { $loser } aceptó rendirse en el turno { $turn }, cuando los puntos de parlamento del enemigo llegaron a { $points }.
asoiaf-verdict-score =
    { $both ->
        [yes] Ambos ejércitos se quebraron en el turno { $turn },
       *[no] Ningún ejército se había quebrado al acabar el turno { $turn },
    } y decidieron los puntos: { $high } a { $low }{ $winner ->
        [none] .
       *[other] , para { $winner }.
    }
asoiaf-verdict-holding = { $verdict } El vencedor tenía { $objectives }.
asoiaf-standing =
    Unidades perdidas: { $lost } de { $whole }; se quiebra con { $limit }. Puntos: { $score }{ $held ->
        [0] .
       *[other] , con { $held } por objetivos.
    }
asoiaf-harm-measure = Daño
asoiaf-harm-damage = { $count } de daño
asoiaf-loss-melee = cuerpo a cuerpo
asoiaf-loss-charge = cargas
asoiaf-loss-missiles = proyectiles
asoiaf-loss-ambush = emboscadas
asoiaf-loss-parting = golpes al retirarse
asoiaf-loss-heroes = cargas de héroes
asoiaf-loss-duel = duelos
asoiaf-loss-overrun = ser arrollado
asoiaf-loss-retreat = órdenes de retirada
asoiaf-loss-surrender = órdenes de rendirse
asoiaf-loss-flight = huida
asoiaf-loss-dismay = la caída de un personaje
asoiaf-loss-breach = derrumbes
asoiaf-loss-reform = órdenes de refundir
asoiaf-loss-parley = parlamentos
asoiaf-roster-unit = { $kind }, { $training }
asoiaf-roster-hidden = sin descubrir
asoiaf-roster-disorganised = desorganizada
asoiaf-roster-health =
    { $alike ->
        [yes] Salud { $low }
       *[no] Salud { $low }–{ $high }
    }
asoiaf-roster-engaged = trabada
asoiaf-roster-wounded = con heridas
asoiaf-roster-injured = con lesiones
asoiaf-won-by-breaking = El ejército de { $side } ha perdido { $lost } de sus { $of } unidades.
asoiaf-won-by-surrender = Han convencido al ejército de { $side } de que se rinda.
asoiaf-won-on-score =
    { $both ->
        [yes] Ambos ejércitos están derrotados
       *[no] Ha terminado el último turno
    } y la puntuación es de { $high } a { $low }.

## Deployment and hiding

asoiaf-where-to-deploy = Coloca en secreto tus unidades marcadas: elige una y luego un hexágono. Arrastra para encararla.
asoiaf-deployment-help = Para ocultarse, cada unidad tira Discreción contra la unidad enemiga más cercana. Si falla, empieza a la vista.
asoiaf-deploy = Desplegar
asoiaf-place = Colocar
asoiaf-try-to-hide = Ocultarse
asoiaf-stay-in-sight = No ocultarse
asoiaf-hides = se oculta: { $chance }
asoiaf-in-sight = a la vista
asoiaf-deployed-in-secret = { $side }: despliegue en secreto.
asoiaf-stealth-test = La unidad { $unit } intenta ocultarse: { $total } contra { $difficulty }, { $outcome }.
asoiaf-stealth-test-due = el intento de { $unit } de ocultarse
asoiaf-revealed = A la vista: { $piece }.
asoiaf-secret-order = { $side }: una orden gastada en secreto.
asoiaf-issuer-hidden = La orden viene de un mando oculto, así que su probabilidad solo aparece en Mi vista.

## Orders

asoiaf-orders = Órdenes
asoiaf-place-name = «{ $name }»
asoiaf-order-march = Marcha larga
asoiaf-order-march-tip = Camina hasta un hexágono por lejos que esté, y sigue cada turno sin otra orden.
asoiaf-order-melee = Cuerpo a cuerpo
asoiaf-order-melee-tip = Se acerca y golpea, aunque pudiera disparar.
asoiaf-order =
    { $verb_is ->
        [move] Mover a { $place }
        [sprint] Correr a { $place }
        [attack] Atacar a { $target }
        [charge] Cargar contra { $target }
        [force_back] Empujar a { $target }
        [suppress] Hostigar a { $target }
        [withdraw] Replegarse a { $at }
        [formation] Formar en { $formation }
        [scale] Escalar la muralla en { $at }
        [batter] Derribar la puerta en { $at }
        [seize] Tomar { $place }
        [blitz] Irrumpir hasta { $at }
        [trample] Pisotear hasta { $at }
        [envelop] Envolver a { $target }
        [hammer_and_anvil] Empujar a { $target } contra { $partner }
        [pincer] Pinza sobre { $target } con { $partner }
        [probe] { $target ->
            [none] Tantear el terreno
           *[other] Tantear a { $target }
        }
        [reform] Refundirse con { $target }
        [sap] Zapar la muralla en { $at }
        [split_attack] Dividir el ataque, empezando por { $target }
       *[other] { $verb }
    }
asoiaf-order-help =
    { $verb_is ->
       *[move] Camina hacia allí, turno tras turno, hasta llegar.
        [sprint] Corre hasta cuatro veces su Movimiento por terreno abierto, y cuesta más acertarle.
        [attack] Dispara o golpea cada turno; si no puede, se acerca.
        [charge] Corre y golpea con un dado menos y +2 al daño; luego sigue atacando.
        [ready] No se mueve, y cada turno ataca al enemigo más cercano que pueda.
        [ambush] Espera oculta y ataca con +2 al daño al primer enemigo a su alcance.
        [defend] No ataca, pero dobla su cobertura: +3 a la Defensa como mínimo.
        [set_for_charge] Si le cargan de frente, golpea primero y con el doble de daño.
        [force_back] Hace retroceder un hexágono al enemigo, lo sigue y continúa atacando.
        [suppress] Dispara con menos daño, pero si acierta cuesta más dar órdenes al blanco.
        [withdraw] Golpea con un dado menos, retrocede un hexágono y queda en guardia.
        [retreat] Sale del mapa y cuenta como perdida. Si la orden falla por 5, se desbanda.
        [face] Gira en el sitio, aunque esté trabada, y queda en guardia.
        [formation] Cambia sus filas, para cargar, resistir o marchar, y queda en guardia.
        [regroup] Recupera 1 de Salud por cada grado de la tirada de la orden.
        [reorganise] Vuelve a estar firme, con al menos la mitad de su Salud.
        [rally] Deja de huir y queda desorganizada.
        [scale] Va a la muralla, trepa hasta sumar 3 de progreso y lucha por el adarve.
        [batter] Va a la puerta y la golpea. La puerta cede con 5 de progreso.
        [seize] Va hasta el trofeo y tira por él al final de cada turno.
        [surrender] Depone las armas. La unidad se pierde para siempre.
        [blitz] Corre a través del enemigo hasta un hexágono libre y golpea a cada unidad del camino. La que sigue firme responde, y un fallo detiene la carrera.
        [trample] Cabalga en línea recta sobre la infantería hasta un hexágono libre, con +5 al daño. La unidad que sigue firme responde, y un fallo detiene la carrera.
        [envelop] Golpea cada turno como si el enemigo estuviera rodeado, y otra vez si se aleja. Los disparos que le den a él le dan también a ella.
        [hammer_and_anvil] Tira Brío contra el del enemigo para empujarlo hacia un aliado en guardia, que golpea con un dado más.
        [pincer] Una orden para dos unidades, que se reparten los dados del mando. Si obedecen las dos, ambas golpean con un dado más.
        [probe] Golpea con un dado menos, tiene +2 a la Defensa este turno y el siguiente, y descubre a los enemigos ocultos a 2 hexágonos.
        [reform] Absorbe a una unidad aliada más débil de su mismo tipo y recupera toda su Salud. La otra cuenta como perdida.
        [sap] Va a la muralla y excava, con -5 a la Defensa. Cada grado quita 1 de cobertura a la muralla, que cae al llegar a 0.
        [slash_and_burn] Quema la aldea enemiga en la que está, y suma 1 punto.
        [split_attack] Reparte sus dados entre dos o más enemigos.
    }
asoiaf-name-formation-help =
    { $key ->
        [battle] La formación habitual, sin ventajas ni inconvenientes.
        [column] Mueve 20 m más, pero no puede correr y lucha con un dado menos.
        [checkered] +3 a la Defensa contra disparos, pero mueve 10 m menos y obedece peor.
        [wedge] Un dado más al cargar, pero -3 a la Defensa contra disparos.
        [phalanx] +3 a la Defensa de frente y -3 contra disparos. Es lenta y no puede correr.
        [shield_wall] +3 a la Defensa de frente, donde además frena las cargas. No puede moverse.
        [square] No tiene flancos ni retaguardia. No puede moverse.
        [tortoise] +5 a la Defensa de frente y contra disparos. Es lenta y no corre ni ataca.
       *[other] Una formación de las reglas caseras de esta batalla: { $written }.
    }
asoiaf-chance = { $chance }
asoiaf-change-issuer = Ordena { $who }
asoiaf-issuer-tip = Cualquier mando puede dar la orden. La da el que tiene más probabilidades, salvo que elijas otro.
asoiaf-issuer =
    { $chance ->
        [none] { $who }
       *[known] { $who } ({ $chance })
    }
asoiaf-formation-option =
    { $chance ->
        [none] Formar en { $name }
       *[known] Formar en { $name } ({ $chance })
    }
asoiaf-rally-option = Reagrupar · { $facing }
asoiaf-face-option = Encarar a { $hour ->
        [1] la 1
       *[other] las { $hour }
    }
asoiaf-which-way = { $unit } va a mantener la posición. ¿Hacia dónde se encara?
asoiaf-habit-facing = Encararse al enemigo más cercano al mantener la posición
asoiaf-whom-to-strike = { $unit } tiene un último golpe. Elige a qué enemigo se lo da.
asoiaf-strike = Golpear a { $foe }
asoiaf-only-walks = Este turno no golpea: solo se acerca.
asoiaf-way-shut = Ahora no hay camino hasta allí. Se acerca cuanto puede y espera a que se abra uno.
asoiaf-order-test =
    { $outcome_is ->
        [critical] La unidad { $unit } se niega en redondo a obedecer
        [failed] La unidad { $unit } no hace caso
       *[passed] La unidad { $unit } obedece
    } a { $issuer }: { $order } ({ $total } contra { $difficulty }).
asoiaf-order-test-due = la orden de { $issuer } a { $unit }
asoiaf-moved =
    { $ran ->
        [yes] { $piece }: carrera hasta { $to }.
       *[no] { $piece }: movimiento a { $to }.
    }
asoiaf-formed = { $unit }: formación en { $formation }.
asoiaf-recovered =
    { $morale_is ->
        [disorganised] La unidad { $unit } deja de huir, aún desorganizada.
       *[steady] La unidad { $unit } cierra filas, firme y con Salud { $health }.
    }
asoiaf-shove = La unidad { $unit } empuja a { $target }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-shove-due = el empuje de { $unit } contra { $target }
asoiaf-pushed = La unidad { $unit } cede terreno hasta { $to }.
asoiaf-suppressed = Las flechas hostigan a { $unit }: +3 a la Disciplina este turno y el siguiente.

## Attacks and morale

asoiaf-blow =
    { $attacker }, { $ambush ->
        [yes] emboscada a
       *[no] { $shot ->
            [yes] disparo a
           *[no] { $charge ->
                [yes] carga sobre
               *[no] { $braced ->
                    [yes] golpe ante la carga de
                   *[no] ataque a
                }
            }
        }
    } { $target }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-blow-due = el ataque de { $attacker } a { $target }
asoiaf-damaged =
    { $marked ->
        [yes] La unidad { $unit } sufre { $damage } de daño, cae a Salud 0 y recibe una marca.
       *[no] La unidad { $unit } sufre { $damage } de daño y queda con Salud { $health }.
    }
asoiaf-disorganised = La unidad { $unit } se desorganiza.
asoiaf-routed = La unidad { $unit } se desbanda.
asoiaf-fled = { $unit }: huida hasta { $to }.
asoiaf-cornered = La unidad { $unit } no tiene adónde huir.
asoiaf-unit-lost =
    { $fate_is ->
        [fled] La unidad { $unit } huye del campo.
        [retreated] La unidad { $unit } deja el campo en buen orden.
        [surrendered] La unidad { $unit } se rinde.
       *[destroyed] Es el fin de { $unit }.
    }
asoiaf-will-test = { $unit }, tirada de Voluntad: { $total } contra { $difficulty }, { $outcome }.
asoiaf-will-test-due = la tirada de Voluntad de { $unit }

## Walls, gates and prizes

asoiaf-scale-test = La unidad { $unit } trepa por la muralla: { $total } contra { $difficulty }, { $outcome }.
asoiaf-scale-test-due = la escalada de { $unit }
asoiaf-climbed = La escalada de { $unit } queda en { $progress } de { $needed }.
asoiaf-batter-test = La unidad { $unit } golpea la puerta: { $total } contra { $difficulty }, { $outcome }.
asoiaf-batter-test-due = la embestida de { $unit } contra la puerta
asoiaf-battered = El daño a la puerta de { $gate } queda en { $progress } de { $needed }.
asoiaf-seize-test = La unidad { $unit } va a por el trofeo ({ $prize }): { $total } contra { $difficulty }, { $outcome }.
asoiaf-seize-test-due = el intento de { $unit } de tomar el trofeo ({ $prize })
asoiaf-prize-unclaimed = Nadie se lleva el trofeo este turno ({ $prize }).
asoiaf-prize-tag = { $name } · { $points }

## Advanced orders

asoiaf-special-blow =
    { $attacker }, { $at_engine ->
        [yes] ataque a la máquina de
       *[no] { $manner_is ->
            [blitz] irrupción contra
            [trample] galope sobre
            [counter] respuesta a
            [envelop] ataque envolvente a
            [pursuit] golpe por la espalda a
            [anvil] golpe de yunque a
            [pincer] ataque en pinza a
            [probe] tanteo a
            [engine] disparo de máquina a
           *[split] parte de su ataque a
        }
    } { $target }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-special-blow-due = el ataque de { $attacker } a { $target }
asoiaf-run-began =
    { $verb_is ->
        [trample] La unidad { $unit } pica espuelas contra el enemigo, hacia { $to }.
       *[blitz] La unidad { $unit } corre contra el enemigo para abrirse paso hasta { $to }.
    }
asoiaf-run-halted = La unidad { $by } frena la carrera de { $unit }.
asoiaf-enveloped = La unidad { $unit } envuelve a { $target }.
asoiaf-caught-in-the-shot = El disparo alcanza también a { $unit }.
asoiaf-footing-roll = La unidad { $unit } se afianza, con { $total }.
asoiaf-footing-roll-due = la resistencia de { $unit } al martillo
asoiaf-hammer-roll = La unidad { $unit } empuja a { $target } hacia el yunque: { $total } contra { $difficulty }, { $outcome }.
asoiaf-hammer-roll-due = el empuje de { $unit } contra { $target }
asoiaf-how-to-share = Una pinza exige dos tiradas de orden. Reparte los dados del mando entre { $unit } y su compañera.
asoiaf-shares = { $first }D para { $one }, { $second }D para { $other }
asoiaf-probed = La unidad { $unit } avanza con tiento: +{ $defence } a la Defensa este turno y el siguiente.
asoiaf-reformed = La unidad { $unit } completa sus filas con { $weaker } y recupera toda su Salud.
asoiaf-disbanded = La unidad { $unit } se disuelve.
asoiaf-reform-result = { $weaker } sale del juego, y esta unidad queda con Salud { $health }.
asoiaf-sap-test = { $who }, zapa bajo la muralla de { $wall }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-sap-test-due = la zapa de { $who } en { $wall }
asoiaf-crumbled = La cobertura de la muralla de { $wall } queda en { $cover }.
asoiaf-breached = La muralla de { $wall } se viene abajo.
asoiaf-burnt = La unidad { $unit } quema la aldea de { $at } y suma { $score }.
asoiaf-how-to-split = { $unit } tiene { $dice } dados que repartir. Haz clic en un enemigo para darle uno más, y luego ataca.
asoiaf-split-add = Un dado más
asoiaf-split-confirm = Atacar
asoiaf-split-later = Este pronóstico reparte los dados con el siguiente enemigo más cercano. Cuando obedezca, podrás repartirlos a tu gusto.
asoiaf-attack-split = La unidad { $unit } divide su ataque entre { $targets }.

## Siege engines

asoiaf-which-volley = { $side }: tus máquinas están cargadas. Elige una dotación y luego un enemigo, una muralla o una puerta.
asoiaf-hold-engines = No disparar
asoiaf-shoot-engine = Disparar
asoiaf-shoot-engine-tip = No gasta orden, pero la dotación no hace nada más este turno, y carga durante el siguiente.
asoiaf-volley =
    { $at_engine ->
        [yes] Disparar a la máquina de { $target }
       *[no] Disparar a { $target }
    }
asoiaf-volley-at-works =
    { $terrain_is ->
        [gate] Disparar a la puerta de { $at }
       *[wall] Disparar a la muralla de { $at }
    }
asoiaf-order-engine = Atacar máquina
asoiaf-order-engine-tip = Ataca a la máquina de un enemigo en vez de a su dotación, contra Defensa 3, hasta destrozarla.
asoiaf-order-on-engine = Atacar la máquina de { $target }
asoiaf-loosed = { $engine }: la unidad { $crew } dispara hacia { $at }.
asoiaf-stone-test = La piedra de { $crew } vuela hacia { $at }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-stone-test-due = el disparo de { $crew } hacia { $at }
asoiaf-stone-struck = Hace { $damage } de daño en { $at }.
asoiaf-engine-damaged = La máquina de { $crew } sufre { $damage } de daño y queda con Salud { $health }.
asoiaf-engine-lost =
    { $wrecked ->
        [yes] { $engine }: la máquina de { $crew } queda destrozada.
       *[no] { $engine }: la unidad { $crew } abandona la máquina.
    }

## Characters

asoiaf-deeds = Mover o actuar
asoiaf-costs-an-order = 1 orden
asoiaf-act-help =
    { $act_is ->
        [rally] Reagrupa o reorganiza una unidad a un hexágono o menos. No gasta orden, pero cuenta como la de esa unidad.
        [charge] Un golpe contra +10 a la Defensa. Si la unidad sigue firme, responde con dos dados más.
        [challenge] Un duelo. Los aliados que vean caer al perdedor deben tirar Voluntad.
        [parley] Una intriga con un objetivo: desánimo, tregua, secretos, cambio de bando o rendición.
        [assume_command] Se pone al frente del ejército, que recupera todas sus órdenes el próximo turno.
       *[rest] Recupera tanta Salud como su Constitución y elimina la fatiga.
    }
asoiaf-ends-move =
    { $host ->
        [none] Acaba a solas, donde una unidad enemiga puede arrollar a un personaje.
       *[unit] { $hero ->
            [yes] Se une a { $host }, que obedecerá mejor y atacará con un dado más.
           *[no] Se une a { $host } y viaja con la unidad.
        }
    }
asoiaf-attached = { $who } se une a { $host }.
asoiaf-overrun = La unidad { $unit } arrolla a { $who }.
asoiaf-hero-blow = { $who } carga en solitario sobre { $unit }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-hero-blow-due = la carga en solitario de { $who } sobre { $unit }
asoiaf-riposte = La unidad { $unit } devuelve el golpe a { $who }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-riposte-due = la respuesta de { $unit } a { $who }
asoiaf-claim-test = { $who } reclama el mando: { $total } contra { $difficulty }, { $outcome }.
asoiaf-claim-test-due = el intento de { $who } de tomar el mando
asoiaf-took-command = { $who } asume el mando del ejército.
asoiaf-command-vacant = Sin { $commander }, el ejército tiene una orden por turno.
asoiaf-rested = { $who } descansa y tiene Salud { $health }.
asoiaf-character-lost =
    { $fate_is ->
        [killed] { $who } muere.
        [captured] { $who } cae en manos del enemigo.
       *[other] { $who } abandona el campo.
    }
asoiaf-hurt =
    { $soaked ->
        [yes] { $who } encaja { $damage } de daño con { $soak } y queda con Salud { $health }.
       *[no] { $who } sufre { $damage } de daño y queda con Salud { $health }.
    }
asoiaf-how-to-soak = { $who } tiene Salud { $health } y recibe { $damage } de daño. ¿Quieres reducirlo?
asoiaf-soak-help = Un personaje puede aceptar secuelas para salvar Salud. Cada herida leve o punto de fatiga resta 1 a todas sus tiradas, y una herida grave cuesta un dado. Mientras le sobre Salud, encájalo entero.
asoiaf-habit-scratches = Reducir el daño leve
asoiaf-soak-option = Sufrir { $soak }: Salud { $health }
asoiaf-soak-other = De otro modo…
asoiaf-soak = { $parts }
asoiaf-soak-nothing = todo
asoiaf-soak-wound = herida grave
asoiaf-soak-injuries =
    { $count ->
        [one] herida leve
       *[other] { $count } heridas leves
    }
asoiaf-soak-fatigue = { $count } de fatiga

## Duels

asoiaf-challenged = { $challenger } desafía a { $target }.
asoiaf-how-to-answer = { $challenger } desafía a { $target } a un duelo.
asoiaf-accept = Aceptar
asoiaf-send = Enviar a { $who }
asoiaf-refuse = Rehusar (+3 Disciplina)
asoiaf-may-refuse = { $who } puede negarse, lo que avergüenza a su unidad y zanja el asunto (A11.1).
asoiaf-may-send = { $who } puede enviar a { $champion } en su lugar (A11.1).
asoiaf-if-accepted = Si { $who } acepta
asoiaf-refused = { $target } rehúsa el desafío.
asoiaf-shamed = La deshonra cae sobre { $unit }: +3 a la Disciplina este turno y el siguiente.
asoiaf-stalk-test = { $who } acecha a { $target }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-stalk-test-due = el acecho de { $who } a { $target }
asoiaf-quickness-roll = { $who } saca { $total } para golpear primero.
asoiaf-quickness-roll-due = la tirada de { $who } por el primer golpe
asoiaf-duel-began = Empieza el duelo, y { $first } se adelanta a { $second }.
asoiaf-which-move =
    { $time ->
        [one] A { $who } le queda una acción menor.
       *[other] { $who } tiene una acción mayor o dos menores.
    }
asoiaf-let-duel-run = Lucha por mí
asoiaf-move-help =
    { $move_is ->
        [attack] Acción menor, una vez por asalto.
        [aim] Acción menor. Un dado de bonificación en el próximo ataque.
        [advance] Acción menor. Se acerca tanto como su Paso.
        [give_ground] Acción menor. Se aleja tanto como su Paso. A 24 m es una huida.
        [cross] Acción menor. El rival pierde el +5 a la Defensa del obstáculo.
        [reload] Acción menor, o mayor con una ballesta pesada.
        [swap] Acción menor. Alterna entre el arma principal y la de reserva.
        [two_weapons] Acción mayor. La mano torpe suma su daño, pero no da Defensa hasta que vuelva a actuar.
        [charge] Acción mayor. Se acerca y ataca con un dado menos y +2 al daño.
        [set] Acción mayor. Golpea primero, con +2 al daño, si le cargan antes de que vuelva a actuar.
        [crouch] Acción mayor. El obstáculo da +10 a la Defensa hasta que vuelva a actuar.
        [catch_breath] Acción mayor. Recupera 1 de Salud por grado en una tirada de Constitución.
        [sprint_in] Acción mayor. Se acerca cuatro veces su Paso, y cuesta más acertarle.
        [sprint_away] Acción mayor. Se aleja cuatro veces su Paso, y cuesta más acertarle. A 24 m es una huida.
        [yield] Se rinde y cae en manos del enemigo.
       *[pass] No hace nada más este asalto.
    }
asoiaf-manoeuvred =
    { $move_is ->
        [aim] { $who } apunta.
        [advance] { $who } se acerca a { $gap } m.
        [give_ground] { $who } se aleja a { $gap } m.
        [cross] { $who } sortea el obstáculo.
        [reload] { $who } recarga.
        [swap] { $who } cambia de arma: { $weapon }.
        [set] { $who } se prepara para una carga ({ $weapon }).
        [crouch] { $who } se agacha tras el obstáculo.
       *[sprint] { $who } corre y queda a { $gap } m.
    }
asoiaf-duel-blow =
    { $move_is ->
        [charge] { $who } carga sobre { $foe } ({ $weapon })
        [set] { $who } recibe la carga de { $foe } ({ $weapon })
        [two_weapons] { $who } ataca a { $foe } con las dos armas
       *[attack] { $who } ataca a { $foe } ({ $weapon })
    }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-duel-blow-due = el ataque de { $who } a { $foe }
asoiaf-glanced = La armadura de { $who } desvía el golpe.
asoiaf-breath-test = { $who } toma aliento, a 1 de Salud por grado: { $outcome }.
asoiaf-breath-test-due = el intento de { $who } de tomar aliento
asoiaf-what-fate = { $victor } ha vencido a { $loser } y decide su suerte.
asoiaf-take-prisoner = Capturar
asoiaf-kill = Matar
asoiaf-duel-won =
    { $by_is ->
        [yield] { $loser } se rinde ante { $victor }.
        [sprint_away] { $loser } huye de { $victor }.
       *[attack] { $victor } abate a { $loser }.
    }
asoiaf-duel-drawn = El duelo de { $one } contra { $other } acaba sin vencedor.
asoiaf-duel-adjourned = { $one } sigue luchando con { $other } al acabarse el minuto.

## Parleys

asoiaf-which-envoy = { $side } puede parlamentar antes de la batalla: elige un personaje y luego uno enemigo.
asoiaf-no-opening-parley = No parlamentar
asoiaf-parley-opened = { $envoy } llama a { $target } a parlamentar.
asoiaf-what-to-seek = ¿Qué quiere { $who } de { $other }?
asoiaf-want =
    { $aim_is ->
        [terms] Una tregua
        [secrets] Sus escondites
        [turn] La compañía, de nuestro lado
        [surrender] Su rendición
       *[dismay] Desanimarlos
    }
asoiaf-seeking-help = Cada uno declara un objetivo, y lo consigue quien agote la Compostura del otro. Señala uno para ver qué hace y tus opciones.
asoiaf-deceive = Engañar…
asoiaf-aim-help =
    { $aim_is ->
        [terms] Si ganas, nadie puede atacar, desafiar, escalar ni derribar este turno ni el siguiente.
        [secrets] Si ganas, se descubren todas las unidades enemigas ocultas.
        [turn] Si ganas, este capitán mercenario se pasa a tu bando con toda su compañía.
        [surrender] Ganar da un punto y perder quita uno. Con suficientes puntos vences en la batalla.
       *[dismay] Si ganas, el enemigo tendrá una orden menos la próxima vez que las dé.
    }
asoiaf-aim-cost = Si cambias de objetivo, el rival recupera tanta Compostura como su Voluntad.
asoiaf-deceit-help = Quien miente tira Engaño y no paga tratos ni cumple treguas, pero pueden descubrirlo cada turno.
asoiaf-declared =
    { $deceitful ->
        [yes] { $who } fija su objetivo, con intención de engañar: { $aim }.
       *[no] { $who } fija su objetivo: { $aim }.
    }
asoiaf-aim-changed = { $who } cambia de objetivo: { $aim }.
asoiaf-precedence-roll = { $who } saca { $total } para hablar primero.
asoiaf-precedence-roll-due = la tirada de { $who } por hablar primero
asoiaf-speak-first = { $who } puede hablar antes que { $other }.
asoiaf-speak = Hablar antes
asoiaf-listen = Escuchar antes
asoiaf-seek = Nuevo objetivo: { $aim }
asoiaf-habit-speak-first = Hablar primero al parlamentar
asoiaf-what-to-say = ¿Qué dice { $who }? Reduce a 0 la Compostura del rival.
asoiaf-other-technique = Otra técnica…
asoiaf-other-ploy = Otra acción…
asoiaf-change-aim = Otro objetivo…
asoiaf-use-leverage = Usar una baza…
asoiaf-lever = Mencionar { $item } (+1 dado extra)
asoiaf-let-parley-run = Habla por mí
asoiaf-technique-help =
    { $technique_is ->
        [bargain] Si ganas así el parlamento, el bando perdedor cobra 1 punto.
        [charm] Si ganas así el parlamento, la actitud del perdedor mejora un nivel.
        [incite] Si ganas así el parlamento, el bando perdedor además se desanima.
        [intimidate] Si ganas así el parlamento, la unidad del perdedor debe tirar Voluntad.
        [seduce] Si ganas así el parlamento, la actitud del perdedor mejora dos niveles.
        [taunt] Si ganas así el parlamento, el perdedor ya no podrá rehusar un desafío.
       *[convince] Si ganas así el parlamento, no cuesta nada ni añade nada.
    }
asoiaf-ploy-help =
    { $ploy_is ->
        [consider] Dos dados de bonificación en la tirada del próximo intercambio.
        [fast_talk] Con dos grados, el rival pierde su Ingenio en la Defensa este intercambio y el siguiente.
        [manipulate] Con un éxito, eliges la próxima técnica del rival.
        [mollify] Recupera tanta Compostura como su Persuasión, y 1 más por grado adicional.
        [read] Un dado más en Persuasión y Engaño durante el resto del parlamento.
        [reputation] Una vez por parlamento: mejora un nivel la actitud del rival.
        [withdraw] Una tirada de Voluntad sustituye a la Defensa en intrigas este intercambio y el siguiente.
        [fight] Acaba el parlamento en empate, con un desafío si el rival está a un hexágono o menos.
       *[quit] Acaba el parlamento en empate.
    }
asoiaf-which-technique = { $who } elige la próxima técnica de { $other }.
asoiaf-influence-test =
    { $technique_is ->
        [bargain] { $who } negocia con { $other }
        [charm] { $who } intenta cautivar a { $other }
        [incite] { $who } intenta incitar a { $other }
        [intimidate] { $who } amenaza a { $other }
        [seduce] { $who } intenta seducir a { $other }
        [taunt] { $who } provoca a { $other }
       *[convince] { $who } razona con { $other }
    }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-influence-test-due = el intento de { $who } de influir en { $other } ({ $technique })
asoiaf-ploy-test =
    { $ploy_is ->
        [withdraw] { $who } guarda silencio, con Defensa en intrigas { $total }.
        [fast_talk] { $who } intenta embaucar a { $other }: { $total } contra { $difficulty }, { $outcome }.
        [manipulate] { $who } intenta manipular a { $other }: { $total } contra { $difficulty }, { $outcome }.
        [mollify] { $who } intenta calmar los ánimos: { $total } contra { $difficulty }, { $outcome }.
        [read] { $who } intenta calar a { $other }: { $total } contra { $difficulty }, { $outcome }.
       *[reputation] { $who } hace valer su buen nombre: { $total } contra { $difficulty }, { $outcome }.
    }
asoiaf-ploy-test-due = el ardid de { $who } ({ $ploy })
asoiaf-assist-test = { $ally } habla en favor de { $who }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-assist-test-due = la ayuda de { $ally } a { $who }
asoiaf-considered = { $who } se para a reflexionar.
asoiaf-leverage-used = { $who } saca a relucir { $item }.
asoiaf-composure-changed =
    { $change ->
        [0] La Compostura de { $who } se mantiene en { $left }.
       *[other] La Compostura de { $who } pasa a { $left }.
    }
asoiaf-parley-drawn = { $envoy } se despide de { $target } sin ningún acuerdo.
asoiaf-parley-won = { $winner } gana el parlamento con { $loser }.
asoiaf-warmed = La actitud de { $who } hacia { $toward } es ahora { $feeling }.
asoiaf-paid = El trato suma { $score } a la puntuación de { $side }.
asoiaf-taunted = { $who } ya no puede rehusar un desafío.
asoiaf-dismayed = El desánimo costará una orden a { $side }.
asoiaf-bound-by-terms = La tregua obliga a { $side } hasta el final del turno { $until }.
asoiaf-secrets-told = Una indiscreción delata a las unidades ocultas de { $side }.
asoiaf-turned = { $captain } se pasa a { $side } con toda su compañía.
asoiaf-how-to-demand = { $who } va a exigir a { $unit } que se rinda, y antes puede jugar una baza.
asoiaf-demand = Exigir la rendición
asoiaf-surrender-demand = { $who } exige la rendición a { $unit }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-surrender-demand-due = la exigencia de rendición de { $who } a { $unit }
asoiaf-surrender-points = Puntos de { $side } para forzar la rendición: { $points } de { $needed }.
asoiaf-suspicion-test = { $dupe } sopesa las palabras de { $deceiver }: { $total } contra { $difficulty }, { $outcome }.
asoiaf-suspicion-test-due = el intento de { $dupe } de desenmascarar a { $deceiver }
asoiaf-terms-broken = Descubierta la mentira, la tregua ya no obliga a { $side }.

## Refusals

asoiaf-no-second-order = Ya ha aceptado una orden este turno (A4.5).
asoiaf-no-engaged = Trabada: solo puede salir con Replegarse o Retirarse (A3.4).
asoiaf-no-formation-moves = No puede moverse en esta formación (A5.14).
asoiaf-no-kind-runs = Las unidades de esta clase nunca corren (A3.3).
asoiaf-no-formation-runs = No puede correr en esta formación (A3.3).
asoiaf-no-formation-attacks = No puede atacar en esta formación (A6.5).
asoiaf-no-truce = No mientras dure la tregua (A12.5).
asoiaf-no-missiles = No tiene proyectiles (A6.2).
asoiaf-no-range = Fuera de alcance: { $distance } hexágonos, alcance { $range } (A6.2).
asoiaf-no-shot-engaged = Una unidad trabada solo dispara armas de corto alcance, y al frente (A6.2).
asoiaf-no-shot = No hay enemigos a tiro y a la vista (A6.2).
asoiaf-no-sight = Sin línea de visión (A3.5).
asoiaf-no-contact = No está adyacente (A6.2).
asoiaf-no-melee-wall = Hay una muralla en medio: escálala (A10.1).
asoiaf-no-rear = Una unidad trabada no puede golpear hacia su retaguardia: ordénale Encarar (A6.2).
asoiaf-no-front = No tiene delante ningún enemigo al que golpear (A5.9).
asoiaf-no-target = No hay ningún enemigo al que pueda atacar (A5.3).
asoiaf-no-charge = No hay enemigos a una carrera recta del doble de su Movimiento (A5.4).
asoiaf-no-run = No llega corriendo recto por terreno abierto con el doble de su Movimiento (A5.4).
asoiaf-no-run-up = Demasiado cerca para cargar (A5.4).
asoiaf-no-way-back = Todo hexágono adyacente está cerrado o en zona de control enemiga (A5.11).
asoiaf-no-withdrawal = Se repliega un hexágono, fuera de las zonas de control enemigas (A5.11).
asoiaf-no-room = En un hexágono cabe una sola unidad (A3.1).
asoiaf-no-ground = No puede entrar en este terreno: { $terrain } (A3.2).
asoiaf-no-way = No hay camino hasta allí (A3.2).
asoiaf-no-step-wall = A una muralla solo se sube, y de ella solo se baja, por dentro (A10.1).
asoiaf-no-reach = No puede llegar, ni con sus { $metres } m por turno ni con una marcha larga (A3.2).
asoiaf-no-clear-way = Otras unidades, o una zona de control enemiga, le impiden llegar este turno (A3.4).
asoiaf-no-sprint-zone = No se puede entrar corriendo en una zona de control enemiga (A5.2).
asoiaf-no-push-flank = Una unidad trabada solo puede empujar a un enemigo que tenga delante (A5.9).
asoiaf-no-advanced =
    { $verb_is ->
        [blitz] Elige un hexágono libre tras el enemigo, a una carrera de cuatro veces su Movimiento (A14.1).
        [trample] Elige un hexágono libre en línea recta tras la infantería enemiga (A14.2).
        [envelop] Solo se puede envolver a un enemigo que esté delante (A14.3).
        [hammer_and_anvil] Hace falta un enemigo delante, y un aliado en guardia frente a un hexágono libre tras él (A14.4).
        [pincer] Hace falta un enemigo al que pueda golpear también un aliado firme y aún sin orden (A14.5).
        [reform] Hace falta al lado una unidad aliada de su tipo y más débil, y que ninguna esté trabada (A14.7).
        [sap] Solo se puede zapar una muralla (A14.8).
       *[other] No puede atacar eso desde aquí (A6.2).
    }
asoiaf-no-split = Los dados van a dos o más enemigos a los que pueda atacar, al menos uno a cada uno (A14.10).
asoiaf-no-emplaced = Su máquina no se puede mover (A15.2).
asoiaf-no-engine = Esa unidad no tiene máquina (A15.2).
asoiaf-no-engine-loaded = Está cargando hasta el turno { $turn } (A15.1).
asoiaf-no-engine-crew = Solo dispara una dotación firme y no trabada (A15.2).
asoiaf-no-engine-near = Demasiado cerca: una piedra cae al menos a { $least } hexágonos (A15.2).
asoiaf-no-engine-target = Una máquina dispara a una unidad enemiga, y un lanzapiedras también a una muralla o una puerta (A15.2).
asoiaf-no-ride = Fuera de alcance en un solo movimiento (A9.3).
asoiaf-no-leaving = Un capitán mercenario no puede dejar su compañía (A12.5).
asoiaf-no-second-move = Ya se ha movido este turno (A9.3).
asoiaf-no-second-deed = Ya ha actuado este turno (A9.3).
asoiaf-no-deed-duelling = Está en pleno duelo (A11.1).
asoiaf-no-one-to-rally = No hay unidades desorganizadas ni desbandadas a un hexágono o menos (A9.4).
asoiaf-no-charge-attached = Solo puede cargar un héroe que vaya sin unidad (A9.4).
asoiaf-no-unit-beside = No hay unidades enemigas adyacentes (A9.4).
asoiaf-no-rival = No hay personajes enemigos a un hexágono o menos (A11.1).
asoiaf-no-listener = Al alcance de la voz no queda nadie a quien no se haya llamado ya (A12.1).
asoiaf-no-earshot = Demasiado lejos para oír: { $distance } hexágonos, y la voz llega a { $range } (A12.1).
asoiaf-no-parley-unit = Una unidad solo escucha si está desbandada y no la acompaña ningún personaje (A12.9).
asoiaf-no-second-approach = Ya se ha parlamentado con { $who } en esta batalla (A12.1).
asoiaf-no-such-target =
    { $act_is ->
        [charge] Solo se puede cargar contra una unidad adyacente (A9.4).
       *[challenge] Solo se puede desafiar a un personaje (A11.1).
    }
asoiaf-no-second-parley = Cada bando parlamenta una vez por turno (A12.1).
asoiaf-no-status = Hace falta Estatus { $status } para reclamar el mando (A4.8).
asoiaf-no-plan = El plan debe colocar cada una de tus unidades secretas una vez, en orden (A8.4).
asoiaf-no-deployment = Solo vale un hexágono libre de su zona de despliegue (A8.4).
asoiaf-no-hiding = La unidad { $unit } no puede ocultarse en esta batalla (A8.1).

## Forecasts

asoiaf-dice = Dados
asoiaf-its-test = Su tirada
asoiaf-order-test-label = Para que obedezca
asoiaf-pool =
    { $dropped ->
        [0] { $thrown } { $thrown ->
            [one] dado
           *[other] dados
        }, suma { $difficulty }+
       *[other] { $kept } de { $thrown } dados, suma { $difficulty }+
    }
asoiaf-pool-tip = Se tiran dados de seis caras y se suman los mejores. Igualar la dificultad es un grado de éxito, y cada 5 de más, otro. Un dado extra se tira pero no aumenta los que se suman; un dado perdido se tira pero no se suma (A1.1).
asoiaf-mean-damage-label = Daño medio
asoiaf-mean-damage = { $tenths } de { $health }
asoiaf-mean-damage-tip = La Salud que perdería de media el objetivo, de la que tiene ahora.
asoiaf-mean-total = Tirada media
asoiaf-threats-ahead = encara a { $ahead } de { $of }
asoiaf-will-reveal = Con esto el enemigo descubrirá a { $pieces }.
asoiaf-no-order-given = { $side } no ha dado ninguna orden este turno.
asoiaf-odds-obeyed = Obedece
asoiaf-odds-ignored = No obedece
asoiaf-odds-succeeds = Éxito
asoiaf-odds-surrenders = Se rinden
asoiaf-odds-pushed = Ceden terreno
asoiaf-odds-unmoved = Aguantan
asoiaf-odds-through = Llega hasta el final
asoiaf-odds-anvil = Empujados al yunque
asoiaf-odds-both = Obedecen las dos
asoiaf-odds-neither = Ninguna obedece
asoiaf-odds-one = Obedece una
asoiaf-odds-hit = Acierta
asoiaf-odds-engine-whole = La máquina sale intacta
asoiaf-odds-engine-damaged = La máquina sufre daño
asoiaf-odds-engine-wrecked = La máquina queda destrozada
asoiaf-odds-works =
    { $steps ->
        [0] Sin efecto
       *[other] { $wall ->
            [yes] { $left ->
                [0] La muralla cae
               *[other] Su cobertura baja a { $left }
            }
           *[no] { $left ->
                [0] La puerta cede
               *[other] { $steps } de progreso, a falta de { $left }
            }
        }
    }
asoiaf-odds-slain = El héroe muere
asoiaf-odds-unhurt = Salen ilesos
asoiaf-odds-hurt =
    { $ours ->
        [yes] Perdemos Salud
       *[no] Pierden Salud
    }
asoiaf-odds-disorganised =
    { $ours ->
        [yes] Nos desorganizamos
       *[no] Se desorganizan
    }
asoiaf-odds-routed =
    { $ours ->
        [yes] Nos desbandamos
       *[no] Se desbandan
    }
asoiaf-odds-destroyed =
    { $ours ->
        [yes] Nos destruyen
       *[no] Los destruimos
    }
asoiaf-odds-wins =
    { $who ->
        [none] Sin vencedor
       *[named] Gana { $who }
    }
asoiaf-odds-damage =
    { $points ->
        [0] Sin daño
       *[other] { $points } de daño
    }
asoiaf-odds-influence =
    { $points ->
        [0] Sin efecto
       *[other] Compostura −{ $points }
    }

## The reasons for modifiers

asoiaf-for-order = Orden: { $verb }
asoiaf-for-arc =
    { $surrounded ->
        [yes] Rodeada, ataque de { $arc }
       *[no] Ataque de { $arc }
    }
asoiaf-for-aim = Ha apuntado
asoiaf-for-alone = Uno contra cien
asoiaf-for-ambush = Emboscada
asoiaf-for-anvil = El yunque
asoiaf-for-armour = Armadura
asoiaf-for-assistance = Ayuda de un aliado
asoiaf-for-base-damage = Daño básico
asoiaf-for-braced = Preparada para la carga
asoiaf-for-charge = Carga
asoiaf-for-combat-defence = Defensa en combate
asoiaf-for-considering = Ha reflexionado
asoiaf-for-cover = Cobertura
asoiaf-for-defence = Defensa
asoiaf-for-defending = A la defensiva
asoiaf-for-degrees = Grados de éxito
asoiaf-for-difficulty = Dificultad
asoiaf-for-discipline = Disciplina
asoiaf-for-discipline-floor = La Disciplina no baja de 0
asoiaf-for-disorder = Marcas y desorden
asoiaf-for-disposition = Actitud
asoiaf-for-distance = Lejos del mando
asoiaf-for-engine = Defensa de una máquina
asoiaf-for-fatigue = Fatiga
asoiaf-for-flustered = Se dejó embaucar
asoiaf-for-footing = Su Agilidad pasiva
asoiaf-for-formation = Formación
asoiaf-for-friends-close = Aliados junto al blanco
asoiaf-for-gift = Beneficio o desventaja
asoiaf-for-height = Terreno elevado
asoiaf-for-hero = La acompaña un héroe
asoiaf-for-injuries = Heridas leves
asoiaf-for-intrigue-defence = Defensa en intrigas
asoiaf-for-kit = Equipo de asedio
asoiaf-for-later-blow = No es el primer golpe de la carrera
asoiaf-for-leverage = Baza
asoiaf-for-light = Poca luz
asoiaf-for-location = Ubicación
asoiaf-for-mask = Engaño pasivo
asoiaf-for-numbers = Cien contra uno
asoiaf-for-obstacle = Tras un obstáculo
asoiaf-for-parting = Repliegue
asoiaf-for-pincer = Pinza
asoiaf-for-probing = Tanteo
asoiaf-for-reading = Ha calado al rival
asoiaf-for-repeating = Intentos previos este turno
asoiaf-for-routed = Desbandada
asoiaf-for-running = El blanco corrió
asoiaf-for-sapping = Está zapando
asoiaf-for-shamed = Deshonra por rehusar un duelo
asoiaf-for-share = Su parte de { $of } dados
asoiaf-for-sideways = Golpea hacia su flanco
asoiaf-for-stones = Piedras contra tropas
asoiaf-for-suppressed = Hostigada
asoiaf-for-surprise = Sorpresa
asoiaf-for-their-formation = Formación enemiga
asoiaf-for-their-roll = Uno más que su tirada
asoiaf-for-training = Entrenamiento
asoiaf-for-trampling = Pisoteo
asoiaf-for-two-weapons = Atacó con dos armas
asoiaf-for-wary = Alerta tras el tanteo
asoiaf-for-watch = Percepción pasiva
asoiaf-for-will = Voluntad pasiva
asoiaf-for-withdrawn = Guarda silencio
asoiaf-for-wounds = Heridas graves

## Cards and panels

asoiaf-units-lost = Unidades perdidas
asoiaf-units-lost-tip = { $side }: { $lost } de baja, contando las desbandadas. Será su derrota si un turno acaba con { $limit }.
asoiaf-orders-left = Órdenes
asoiaf-orders-left-tip = La Guerra del comandante, más una por lugarteniente. Una orden se gasta aunque no se obedezca.
asoiaf-score = Puntos
asoiaf-score-tip = Por unidades y personajes enemigos perdidos y por objetivos. Deciden la batalla si ningún ejército se quiebra.
asoiaf-objectives = Objetivos
asoiaf-objective-worth =
    { $points } · { $owner ->
        [none] de nadie
       *[side] { $owner }
    }
asoiaf-objective-tip =
    { $prize ->
        [yes] Un trofeo, marcado con un cofre: { $points } puntos, que se ganan para siempre con la orden Tomar.
       *[no] Marcado con una estrella: { $points } puntos para el bando de la última unidad firme que lo pisó.
    }
asoiaf-toward-surrender = Rendición enemiga
asoiaf-toward-surrender-tip = Parlamentos ganados buscando la rendición, menos los perdidos. Al llenarse, se gana la batalla.
asoiaf-army-headless = Sin comandante: una orden por turno hasta que un personaje asuma el mando.
asoiaf-army-unseen =
    { $count ->
        [one] Tiene una unidad oculta.
       *[other] Tiene { $count } unidades ocultas.
    } Las órdenes a unidades ocultas se dan desde Mi vista.
asoiaf-army-dismayed = Desánimo: menos órdenes la próxima vez.
asoiaf-army-truce = En tregua hasta el final del turno { $round }.
asoiaf-army-leverage = Bazas: { $items }.
asoiaf-card-unit =
    { $leader ->
        [none] Unidad { $training } de { $kind }, sin mando
       *[named] Unidad { $training } de { $kind }, a las órdenes de { $leader }
    }
asoiaf-card-character =
    { $role }, { $rides ->
        [yes] a caballo
       *[no] a pie
    }, { $host ->
        [none] a solas
       *[unit] con { $host }
    }
asoiaf-card-attack =
    { $range ->
        [0] { $dice } dados, daño { $damage }
       *[other] { $dice } dados, daño { $damage }, alcance { $range }
    }
asoiaf-ground-cost =
    entrar cuesta { $metres } m{ $run ->
        [yes] {""}
       *[no] , sin correr
    }
asoiaf-ground-cover =
    Defensa { $by } contra { $barrier ->
        [yes] disparos y golpes
       *[no] disparos
    }
asoiaf-ground-height = +{ $metres } m cuesta arriba, y +{ $dice }B al atacar a los de abajo
asoiaf-ground-conceals = sirve de escondite
asoiaf-ground-burns = { $side } puede quemarla y sumar { $score }
asoiaf-headline-breach = Una brecha
asoiaf-headline-turned = Una compañía cambia de bando
asoiaf-card-health = Salud
asoiaf-card-health-tip = A 0, tras reducir el daño, el personaje pierde el duelo o, fuera de uno, muere.
asoiaf-card-squads = { $squads } de 10 escuadras. El golpe que deja su Salud en 0 la desorganiza, el siguiente la desbanda y el tercero la destruye.
asoiaf-card-defence = Defensa
asoiaf-card-defence-tip = Lo que debe sacar un ataque para acertarle.
asoiaf-card-armour = Armadura
asoiaf-card-armour-tip = Se resta del daño de cada golpe, aunque un golpe siempre hace 1.
asoiaf-card-discipline = Disciplina
asoiaf-card-discipline-tip = Lo que debe sacar un mando para darle una orden: cuanto menos, mejor.
asoiaf-card-move = Mov., m
asoiaf-card-move-tip = Metros por turno, al paso. Un hexágono despejado cuesta 20.
asoiaf-card-combat-defence = Def. en combate
asoiaf-card-combat-defence-tip = Lo que debe sacar un golpe para acertar en un duelo.
asoiaf-card-intrigue-defence = Def. en intrigas
asoiaf-card-intrigue-defence-tip = Lo que debe sacar un argumento para hacer mella en un parlamento.
asoiaf-card-attack-tip = Los dados que suma para acertar, y el daño por grado de éxito antes de la armadura. El alcance va en hexágonos.
asoiaf-card-warfare = Guerra
asoiaf-card-warfare-tip = Dados para dar órdenes y reagrupar. Un comandante da otras tantas órdenes por turno.
asoiaf-card-fighting = Combate
asoiaf-card-fighting-tip = Dados para golpear en un duelo o una carga.
asoiaf-card-persuasion = Persuasión
asoiaf-card-persuasion-tip = Dados para argumentar sin engaños en un parlamento.
asoiaf-card-status = Estatus
asoiaf-card-status-tip = Dados para hablar primero y para reclamar un mando vacante.
asoiaf-card-marks = Marcas
asoiaf-card-marks-tip = Cada una quita un dado y suma 3 a la Disciplina. Si se llenan, la unidad es destruida.
asoiaf-card-injuries = Heridas leves
asoiaf-card-injuries-tip = Cada una resta 1 a todas las tiradas.
asoiaf-card-fatigue = Fatiga
asoiaf-card-fatigue-tip = Cada punto resta 1 a todas las tiradas, hasta que descanse.
asoiaf-card-wounds = Heridas graves
asoiaf-card-wounds-tip = Cada una quita un dado. Si se llenan, muere.
asoiaf-card-order = Orden vigente: { $order }
asoiaf-card-idle = Inactiva: ni siquiera devuelve los golpes.
asoiaf-card-engaged = Trabada: no puede irse andando ni girar libremente.
asoiaf-card-ordered = Ya ha recibido su orden este turno.
asoiaf-card-disorganised = Desorganizada: solo acepta órdenes sencillas.
asoiaf-card-routed = Desbandada: huye cada turno hasta que la reagrupen.
asoiaf-card-suppressed = Hostigada: +3 a la Disciplina.
asoiaf-card-shamed = Deshonrada: +3 a la Disciplina.
asoiaf-card-enveloped = Envuelta: la golpean como si estuviera rodeada, y otra vez si se aleja.
asoiaf-card-sapping = Zapando: -5 a la Defensa.
asoiaf-card-wary = Alerta tras el tanteo: +2 a la Defensa.
asoiaf-card-engine-tip = La Salud de la máquina. Tiene armadura { $armour }, y se pierde al llegar a 0 o si la dotación se desbanda o se retira.
asoiaf-card-shot = Su disparo
asoiaf-card-shot-tip =
    La dotación tira Guerra, un turno de cada dos.{ $stones ->
        [yes] {" "}Las piedras rompen murallas y puertas, pero tienen dos dados menos contra tropas.
       *[no] {""}
    }{ $pierces ->
        [yes] {" "}Ignora la armadura.
       *[no] {""}
    }
asoiaf-card-loading = Cargando: podrá disparar en el turno { $turn }.
asoiaf-card-hidden = Fuera de la vista del enemigo.
asoiaf-card-inspired = Con un héroe, sus órdenes son 3 puntos más fáciles y ataca con un dado más.
asoiaf-card-formation = Formación: { $name }.
asoiaf-card-kit = Lleva { $kit }.
asoiaf-card-arms = Lleva { $arms }.
asoiaf-card-skill = { $skill } { $dice }
asoiaf-card-skills = Dados de bonificación: { $skills }.
asoiaf-card-sellsword = Capitanea mercenarios: un parlamento puede hacer que cambie de bando.
asoiaf-card-approached = No atenderá otro parlamento.
asoiaf-card-taunted = Cayó en la provocación: no puede rehusar un desafío.
asoiaf-card-duelling = En pleno duelo.
asoiaf-card-acted = Ya ha actuado este turno.
asoiaf-card-earshot-ring = Puede parlamentar con quien esté dentro del contorno.
asoiaf-card-command-ring = Fuera del contorno, las órdenes son más difíciles.
asoiaf-stage-duel = Duelo: asalto { $round } de { $rounds }, a { $gap } m
asoiaf-stage-damage = Daño
asoiaf-stage-damage-tip = El daño por cada grado de éxito, antes de la armadura.
asoiaf-stage-armour-tip = Se resta del daño de cada golpe.
asoiaf-stage-defence-tip = Lo que debe sacar un golpe para acertar, con escudo y cobertura.
asoiaf-stage-pace = Paso, m
asoiaf-stage-pace-tip = Los metros de un paso. Una carga cubre el doble, y una carrera, el cuádruple.
asoiaf-stage-weapon = Arma
asoiaf-stage-weapon-tip = El arma que empuña. Las armas blancas necesitan distancia 0, y los proyectiles, más.
asoiaf-stage-aimed = Ha apuntado
asoiaf-stage-unloaded = Debe recargar
asoiaf-stage-covered = Tras un obstáculo
asoiaf-stage-parley = Parlamento: intercambio { $exchange } de { $exchanges }
asoiaf-stage-composure = Compostura
asoiaf-stage-composure-tip = La salud en un duelo de palabras. La Influencia la desgasta, y a 0 se pierde el parlamento.
asoiaf-stage-disposition = Actitud
asoiaf-stage-disposition-tip = Su factor se resta de toda la Influencia sufrida.
asoiaf-stage-feeling = { $feeling } ({ $rating })
asoiaf-stage-seeks = Objetivo
asoiaf-stage-deceitful = Está engañando
asoiaf-stage-considered = Ha reflexionado
asoiaf-stage-has-read = Ha calado al rival
asoiaf-stage-assisted = +{ $points } de un aliado
asoiaf-stage-steered = Ahora debe { $technique }

## The rows of the luck page

asoiaf-initiative-roll-luck = Iniciativa: suma de las tiradas
asoiaf-order-test-luck = Órdenes: grados de éxito
asoiaf-stealth-test-luck = Ocultarse: grados de éxito
asoiaf-blow-luck = Ataques de unidades: grados de éxito
asoiaf-shove-luck = Empujar: grados de éxito
asoiaf-special-blow-luck = Órdenes avanzadas y máquinas: grados de éxito
asoiaf-hammer-roll-luck = Yunque y martillo: grados de éxito
asoiaf-footing-roll-luck = Resistir al martillo: suma de las tiradas
asoiaf-sap-test-luck = Zapar: grados de éxito
asoiaf-stone-test-luck = Piedras contra murallas y puertas: grados de éxito
asoiaf-will-test-luck = Voluntad: grados de éxito
asoiaf-scale-test-luck = Escalar: grados de éxito
asoiaf-batter-test-luck = Derribar: grados de éxito
asoiaf-seize-test-luck = Tomar trofeos: grados de éxito
asoiaf-hero-blow-luck = Cargas de héroes: grados de éxito
asoiaf-riposte-luck = Golpes a héroes: grados de éxito
asoiaf-claim-test-luck = Reclamar el mando: grados de éxito
asoiaf-stalk-test-luck = Acechar: grados de éxito
asoiaf-quickness-roll-luck = Iniciativa en duelos: suma de las tiradas
asoiaf-duel-blow-luck = Ataques en duelos: grados de éxito
asoiaf-breath-test-luck = Tomar aliento: grados de éxito
asoiaf-precedence-roll-luck = Hablar primero: suma de las tiradas
asoiaf-influence-test-luck = Influencia: grados de éxito
asoiaf-ploy-test-luck = Otras acciones de intriga
asoiaf-assist-test-luck = Ayudar: grados de éxito
asoiaf-surrender-demand-luck = Exigir rendición: grados de éxito
asoiaf-suspicion-test-luck = Descubrir mentiras: grados de éxito

## Terms

asoiaf-grade-critical = fallo crítico
asoiaf-grade-failed = fallo
asoiaf-grade-one = éxito de un grado
asoiaf-grade-two = éxito de dos grados
asoiaf-grade-three = éxito de tres grados
asoiaf-grade-four = éxito de cuatro grados

asoiaf-ability-agility = Agilidad
asoiaf-ability-animal_handling = Trato animal
asoiaf-ability-athletics = Brío
asoiaf-ability-awareness = Percepción
asoiaf-ability-cunning = Ingenio
asoiaf-ability-deception = Engaño
asoiaf-ability-endurance = Constitución
asoiaf-ability-fighting = Combate
asoiaf-ability-marksmanship = Puntería
asoiaf-ability-persuasion = Persuasión
asoiaf-ability-status = Estatus
asoiaf-ability-stealth = Discreción
asoiaf-ability-survival = Supervivencia
asoiaf-ability-warfare = Guerra
asoiaf-ability-will = Voluntad

asoiaf-specialty-act = Actuar
asoiaf-specialty-axes = Hachas
asoiaf-specialty-bargain = Negociar
asoiaf-specialty-bludgeons = Armas contundentes
asoiaf-specialty-bluff = Farolear
asoiaf-specialty-bows = Arcos
asoiaf-specialty-brawling = Pelea
asoiaf-specialty-charm = Cautivar
asoiaf-specialty-command = Mando
asoiaf-specialty-convince = Convencer
asoiaf-specialty-crossbows = Ballestas
asoiaf-specialty-incite = Incitar
asoiaf-specialty-intimidate = Intimidar
asoiaf-specialty-long_blades = Hojas largas
asoiaf-specialty-polearms = Armas de asta
asoiaf-specialty-quickness = Rapidez
asoiaf-specialty-reputation = Reputación
asoiaf-specialty-seduce = Seducir
asoiaf-specialty-shields = Escudos
asoiaf-specialty-short_blades = Hojas cortas
asoiaf-specialty-spears = Lanzas
asoiaf-specialty-strategy = Estrategia
asoiaf-specialty-taunt = Provocar
asoiaf-specialty-thrown = Arrojadizas

asoiaf-morale-steady = firme
asoiaf-morale-disorganised = desorganizada
asoiaf-morale-routed = desbandada
asoiaf-morale-destroyed = destruida

asoiaf-verb-move = Mover
asoiaf-verb-sprint = Correr
asoiaf-verb-attack = Atacar
asoiaf-verb-charge = Cargar
asoiaf-verb-ready = En guardia
asoiaf-verb-ambush = Emboscar
asoiaf-verb-defend = Defender
asoiaf-verb-set_for_charge = Recibir carga
asoiaf-verb-force_back = Empujar
asoiaf-verb-suppress = Hostigar
asoiaf-verb-withdraw = Replegarse
asoiaf-verb-retreat = Retirarse
asoiaf-verb-face = Encarar
asoiaf-verb-formation = Formación
asoiaf-verb-regroup = Rehacerse
asoiaf-verb-reorganise = Reorganizar
asoiaf-verb-rally = Reagrupar
asoiaf-verb-scale = Escalar
asoiaf-verb-batter = Derribar
asoiaf-verb-seize = Tomar
asoiaf-verb-surrender = Rendirse
asoiaf-verb-blitz = Irrumpir
asoiaf-verb-trample = Pisotear
asoiaf-verb-envelop = Envolver
asoiaf-verb-hammer_and_anvil = Yunque y martillo
asoiaf-verb-pincer = Pinza
asoiaf-verb-probe = Tantear
asoiaf-verb-reform = Refundir
asoiaf-verb-sap = Zapar
asoiaf-verb-slash_and_burn = Tierra quemada
asoiaf-verb-split_attack = Dividir ataque

asoiaf-manner-plain = ataque normal
asoiaf-manner-blitz = irrupción
asoiaf-manner-trample = pisoteo
asoiaf-manner-counter = respuesta
asoiaf-manner-envelop = envolvimiento
asoiaf-manner-pursuit = golpe al que se aleja
asoiaf-manner-anvil = yunque
asoiaf-manner-pincer = pinza
asoiaf-manner-probe = tanteo
asoiaf-manner-split = ataque dividido
asoiaf-manner-engine = máquina

asoiaf-role-commander = Comandante
asoiaf-role-sub_commander = Lugarteniente
asoiaf-role-hero = Héroe

asoiaf-fate-destroyed = destrucción
asoiaf-fate-fled = huida
asoiaf-fate-retreated = retirada
asoiaf-fate-surrendered = rendición
asoiaf-fate-killed = muerte
asoiaf-fate-captured = captura

asoiaf-kit-ladders = escalas
asoiaf-kit-ram = un ariete

asoiaf-act-move = Mover
asoiaf-act-rally = Reagrupar
asoiaf-act-charge = Cargar
asoiaf-act-challenge = Desafiar
asoiaf-act-parley = Parlamentar
asoiaf-act-assume_command = Asumir el mando
asoiaf-act-rest = Descansar

asoiaf-move-attack = Atacar
asoiaf-move-aim = Apuntar
asoiaf-move-advance = Avanzar
asoiaf-move-give_ground = Retroceder
asoiaf-move-cross = Sortear obstáculo
asoiaf-move-reload = Recargar
asoiaf-move-swap = Cambiar arma
asoiaf-move-two_weapons = Dos armas
asoiaf-move-charge = Cargar
asoiaf-move-set = Prepararse
asoiaf-move-crouch = Agacharse
asoiaf-move-catch_breath = Tomar aliento
asoiaf-move-sprint_in = Correr al rival
asoiaf-move-sprint_away = Correr lejos
asoiaf-move-yield = Rendirse
asoiaf-move-pass = Pasar

asoiaf-stance-guard = En guardia
asoiaf-stance-set = Espera una carga
asoiaf-stance-crouched = A cubierto
asoiaf-stance-open = Mano torpe sin guardia
asoiaf-stance-running = Corriendo

asoiaf-disposition-affectionate = afectuosa
asoiaf-disposition-friendly = amistosa
asoiaf-disposition-amiable = cordial
asoiaf-disposition-indifferent = indiferente
asoiaf-disposition-dislike = desdeñosa
asoiaf-disposition-unfriendly = hostil
asoiaf-disposition-malicious = malévola

asoiaf-technique-bargain = Negociar
asoiaf-technique-charm = Cautivar
asoiaf-technique-convince = Convencer
asoiaf-technique-incite = Incitar
asoiaf-technique-intimidate = Intimidar
asoiaf-technique-seduce = Seducir
asoiaf-technique-taunt = Provocar

asoiaf-aim-dismay = Desánimo
asoiaf-aim-terms = Tregua
asoiaf-aim-secrets = Secretos
asoiaf-aim-turn = Cambio de bando
asoiaf-aim-surrender = Rendición

asoiaf-ploy-influence = Influir
asoiaf-ploy-consider = Reflexionar
asoiaf-ploy-fast_talk = Embaucar
asoiaf-ploy-manipulate = Manipular
asoiaf-ploy-mollify = Aplacar
asoiaf-ploy-read = Calar
asoiaf-ploy-reputation = Reputación
asoiaf-ploy-withdraw = Callar
asoiaf-ploy-quit = Abandonar
asoiaf-ploy-fight = Luchar

## The keys of the tables. One that house rules have added is shown as it was written.

asoiaf-name-training =
    { $key ->
        [green] novata
        [trained] entrenada
        [veteran] veterana
        [elite] de élite
       *[other] { $written }
    }

asoiaf-name-kind =
    { $key ->
        [archers] arqueros
        [cavalry] caballería
        [engineers] ingenieros
        [garrison] guarnición
        [garrison_abroad] guarnición fuera de sus tierras
        [guards] guardias
        [guerrillas] guerrilleros
        [infantry] infantería
        [levies] levas
        [baggage] bagaje
        [mercenaries] mercenarios
        [raiders] saqueadores
        [scouts] exploradores
       *[other] { $written }
    }

asoiaf-name-formation =
    { $key ->
        [battle] línea de batalla
        [column] columna
        [checkered] damero
        [wedge] cuña
        [phalanx] falange
        [shield_wall] muro de escudos
        [square] cuadro
        [tortoise] tortuga
       *[other] { $written }
    }

asoiaf-name-engine =
    { $key ->
        [scorpion] Escorpión
        [mangonel] Mangana
        [catapult] Catapulta
        [trebuchet] Trabuquete
       *[other] { $written }
    }

asoiaf-name-weapon =
    { $key ->
        [none] puños
        [longsword] espada larga
        [greatsword] mandoble
        [battleaxe] hacha de batalla
        [hand_axe] hacha de mano
        [mace] maza
        [halberd] alabarda
        [pike] pica
        [dirk] puñal
        [dagger] daga
        [shield] escudo
        [javelin] jabalina
        [longbow] arco largo
        [crossbow] ballesta
        [heavy_crossbow] ballesta pesada
       *[other] { $written }
    }

asoiaf-name-armour =
    { $key ->
        [clothes] ropa corriente
        [padded] armadura acolchada
        [hard_leather] cuero endurecido
        [ring] cota de anillas
        [mail] cota de malla
        [brigandine] brigantina
        [full_plate] armadura de placas
       *[other] { $written }
    }

## Lados de hexágono

asoiaf-crossed = { $unit }: cruce del { $side }.
asoiaf-for-hexside = Tras un { $side }
asoiaf-no-melee-river = Nadie puede luchar a través de un río (A3.6).
asoiaf-no-step-side = No puede cruzar el { $side } (A3.6).
asoiaf-side-closed = no hay paso por el { $side }
asoiaf-side-cost = +{ $metres } m por el { $side }, al paso
asoiaf-side-cover =
    Defensa { $by } contra { $shots ->
        [yes] disparos y golpes
       *[no] golpes
    } a través del { $side }

## Hints

asoiaf-advised-split = { $unit }, repartir el ataque entre { $targets }
asoiaf-why-deploy = Sitúa las unidades ocultas junto al camino más probable del enemigo, con los arqueros donde puedan batirlo.
asoiaf-why-ambush = Oculta, golpea con más daño al primer enemigo a su alcance.
asoiaf-why-batter = La puerta es el camino para entrar.
asoiaf-why-defend = Aquí gana más con su cobertura que golpeando.
asoiaf-why-ready = Conserva su posición y ataca cada turno sin necesitar otra orden.
asoiaf-why-sap = Una muralla socavada cae y abre una entrada.
asoiaf-why-scale = Trepar es su mejor manera de entrar en las murallas.
asoiaf-why-seize = El trofeo cuenta para la victoria, y esta unidad puede llegar a él.
asoiaf-why-rally = Detiene la huida, de modo que la unidad pueda reorganizarse y volver a combatir.
asoiaf-why-reorganise = La unidad vuelve a estar firme, con al menos la mitad de su Salud.
asoiaf-why-set-for-charge = Puede llegarle una carga de frente, y golpearía primero con el doble de daño.
asoiaf-why-slash-and-burn = Quemar la aldea suma un punto.
asoiaf-why-suppress = Si acierta, cuesta más dar órdenes al blanco, y aquí eso vale más que el daño.
asoiaf-why-works = Una piedra aquí ayuda a abrir las defensas.
asoiaf-why-assume-command = El ejército necesita un comandante para recuperar todas sus órdenes.
asoiaf-why-challenge = Tu personaje lucha mucho mejor, y una negativa avergüenza al enemigo.
asoiaf-why-parley = Quien habla por ti tiene buenas opciones de ganar con palabras.
asoiaf-why-bear = Las lesiones y las heridas duran, así que se guardan para un golpe del que salven al personaje.
asoiaf-why-soak = Es lo mínimo que mantiene en pie al personaje.
asoiaf-why-refuse = Nadie a mano tiene bastantes opciones de ganar el duelo.
asoiaf-why-champion = De los presentes, es quien mejor puede medirse con el retador.
asoiaf-why-fight-on = El ordenador libra cada asalto del duelo de la manera habitual.
asoiaf-why-speak-first = Quien habla primero desgasta antes la Compostura del otro.
asoiaf-why-aim = Es lo más útil que se puede obtener de este interlocutor.
asoiaf-why-deceive = Con este interlocutor, a quien habla por ti se le da mejor mentir que persuadir.
asoiaf-why-leverage = Está en juego la lealtad de una compañía, y para eso se guardan las bazas.
asoiaf-why-ploy = Quien habla por ti perdería una carrera de Influencia, así que conviene buscar el empate.
asoiaf-why-technique = Esta técnica es la que más Compostura debería quitar al otro para lo que cuesta.
