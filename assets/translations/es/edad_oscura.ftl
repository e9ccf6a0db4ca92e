### Edad Oscura. Adapted from the battle rules by Mu (CC BY-SA).

## Terms

edad_oscura-name = Edad Oscura
edad_oscura-names = { $pieces }
edad_oscura-items = { $items }.
edad_oscura-rated = { $trait }{"\u00A0"}{ $dots }
edad_oscura-plus-dots = { $trait } +{ $dots }
edad_oscura-n-of = { $n } de { $of }
edad_oscura-kind-foot = A pie
edad_oscura-kind-horse = A caballo
edad_oscura-ground-clear = Despejado
edad_oscura-ground-hill = Colina
edad_oscura-ground-wood = Bosque
edad_oscura-ground-broken = Terreno abrupto
edad_oscura-ground-village = Aldea
edad_oscura-ground-marsh = Pantano
edad_oscura-ground-ford = Vado
edad_oscura-ground-river = Río
edad_oscura-morale-terrified = aterrorizada
edad_oscura-morale-cowed = acobardada
edad_oscura-morale-steady = firme
edad_oscura-morale-emboldened = envalentonada
edad_oscura-attribute-strength = Fuerza
edad_oscura-attribute-dexterity = Destreza
edad_oscura-attribute-stamina = Resistencia
edad_oscura-attribute-charisma = Carisma
edad_oscura-attribute-perception = Percepción
edad_oscura-attribute-intelligence = Inteligencia
edad_oscura-attribute-wits = Astucia
edad_oscura-ability-alertness = Alerta
edad_oscura-ability-archery = Tiro con Arco
edad_oscura-ability-athletics = Atletismo
edad_oscura-ability-brawl = Pelea
edad_oscura-ability-dodge = Esquivar
edad_oscura-ability-intimidation = Intimidación
edad_oscura-ability-leadership = Liderazgo
edad_oscura-ability-melee = Armas C.C.
edad_oscura-ability-ride = Equitación
edad_oscura-virtue-self_control = Autocontrol
edad_oscura-virtue-instinct = Instintos
edad_oscura-damage-bashing = contundente
edad_oscura-damage-lethal = letal
edad_oscura-damage-aggravated = agravado
edad_oscura-condition-active = En activo
edad_oscura-condition-staked = Estacado
edad_oscura-condition-torpor = Letargo
edad_oscura-condition-dead = Muerte definitiva
edad_oscura-condition-fallen = Caído
edad_oscura-condition-lost = Perdido
edad_oscura-harm-unhurt = Ileso
edad_oscura-harm-wounded = Herido
edad_oscura-harm-incapacitated = Incapacitado
edad_oscura-harm-staked = Estacado
edad_oscura-harm-torpor = Letargo
edad_oscura-harm-dead = Muerte definitiva
edad_oscura-harm-fallen = Cae
edad_oscura-mount-afoot = a pie
edad_oscura-mount-riding = a caballo
edad_oscura-mount-unhorsed = fuera de la silla
edad_oscura-verb-heal = Curarse
edad_oscura-verb-boost = Potenciarse
edad_oscura-verb-claws = Sacar garras
edad_oscura-verb-remount = Montar
edad_oscura-verb-unstake = Desestacar
edad_oscura-verb-lead = Dirigir
edad_oscura-verb-attack = Atacar
edad_oscura-verb-move = Moverse
edad_oscura-verb-immediate = Poder inmediato
edad_oscura-verb-prolonged = Poder prolongado
edad_oscura-verb-feed = Alimentarse
edad_oscura-verb-defend = Defenderse
edad_oscura-verb-other = Otra
edad_oscura-arms-weapon = un arma
edad_oscura-arms-bow = un arco
edad_oscura-arms-claws = las garras
edad_oscura-arms-hands = las manos desnudas
edad_oscura-casting-immediate = inmediato
edad_oscura-casting-prolonged = prolongado
edad_oscura-casting-prepare = preparado
edad_oscura-reach-self = personal
edad_oscura-reach-close = cercano
edad_oscura-reach-far = a distancia
edad_oscura-exposure-unpaired_move = Se movió sin atacar
edad_oscura-exposure-immediate_power = Poder inmediato
edad_oscura-exposure-prolonged_power = Poder prolongado
edad_oscura-exposure-prolonged_botch = Fracaso al concentrarse
edad_oscura-exposure-fed = Se alimentó
edad_oscura-exposure-destiny_botch = Fracaso en Destino
edad_oscura-exposure-rear_archery = En retaguardia
edad_oscura-display-slayer = Matanza
edad_oscura-display-feeding = Alimentación
edad_oscura-display-frenzy = Frenesí
edad_oscura-display-overt = Poder evidente
edad_oscura-display-minor = Poder menor
edad_oscura-stance-strike = Ofensiva
edad_oscura-stance-fence = Esgrima
edad_oscura-stance-guard = Guardia
edad_oscura-phase-manoeuvre = Maniobra
edad_oscura-phase-duels = Duelos
edad_oscura-phase-heroes = Héroes
edad_oscura-phase-clash = Zascarse
edad_oscura-phase-morale = Moral
edad_oscura-phase-dispersal = Dispersión

## Entries of the tables. $name is for those that an author adds or renames.

edad_oscura-weapon =
    { $key ->
        [sword] Espada
        [axe] Hacha
        [mace] Maza
        [spear] Lanza
        [dagger] Daga
        [claws] Garras
        [hands] Sin armas
        [bow] Arco
       *[other] { $name }
    }
edad_oscura-armour =
    { $key ->
        [none] Sin armadura
        [leather] Cuero
        [mail] Cota de malla
        [harness] Arnés
       *[other] { $name }
    }
edad_oscura-discipline =
    { $key ->
        [animalism] Animalismo
        [celerity] Celeridad
        [dominate] Dominación
        [fortitude] Fortaleza
        [mortis] Mortis
        [obfuscate] Ofuscación
        [obtenebration] Obtenebración
        [potence] Potencia
        [presence] Presencia
        [protean] Protean
        [thaumaturgy] Taumaturgia
       *[other] { $name }
    }
edad_oscura-power =
    { $key ->
        [shadow_arms] Brazos de Ahrimán
        [nocturne] Nocturno
        [withering_look] Mirada Fulminante
        [living_banner] Estandarte Vivo
        [turned_blades] Aceros Traidores
        [unseen_step] Paso Invisible
        [witchfire] Fuego Brujo
        [black_hail] Granizo Negro
        [night_pack] Jauría Nocturna
        [second_muster] Segunda Leva
        [claws] Garras
       *[other] { $name }
    }

## Dice, and the reasons for their modifiers

edad_oscura-result =
    { $botch ->
        [yes] fracaso
       *[no] { $successes ->
            [0] fallo
            [one] 1 éxito
           *[other] { $successes } éxitos
        }
    }
edad_oscura-dice-at =
    { $dice ->
        [one] 1 dado
       *[other] { $dice } dados
    } a { $difficulty }
edad_oscura-pick-pool = ¿Qué dados usar en { $roll }?
edad_oscura-pool-option = { $roll }: { $passes } de éxito
edad_oscura-pool-habit = Los dados de costumbre: { $hero }
edad_oscura-too-many-dice = Eso daría una reserva de más de { $most } dados.
edad_oscura-base-difficulty = Dificultad
edad_oscura-hungry-difficulty = Dificultad con hambre
edad_oscura-short-of-blood = Poca sangre
edad_oscura-wounds = Heridas
edad_oscura-level-of = Nivel de { $host }
edad_oscura-mounted = A caballo
edad_oscura-in-frenzy = En frenesí
edad_oscura-from-the-rear = Desde retaguardia
edad_oscura-together = Junto a un aliado
edad_oscura-potence = Potencia
edad_oscura-provoked = Este héroe la provocó
edad_oscura-defence = Éxitos al Defenderse
edad_oscura-cover = Le cubre un aliado
edad_oscura-excess-successes = Éxitos sobrantes
edad_oscura-stranded = Dificultad sin hueste
edad_oscura-earlier-defences = Defensas previas
edad_oscura-extra-successes = Éxitos tras el primero
edad_oscura-led = Dirigida
edad_oscura-sheltered = Al amparo de un { $by }
edad_oscura-wading = Ataca cruzando un { $through }
edad_oscura-position = Ataque de { $arc }
edad_oscura-average-level = Nivel medio de las huestes
edad_oscura-superiority = Factor de superioridad
edad_oscura-a-die-for =
    { $scale ->
        [one] Un dado por soldado
       *[other] Un dado por cada { $scale } soldados
    }
edad_oscura-level-gap = Nivel { $ours } contra { $theirs }
edad_oscura-morale = Moral
edad_oscura-display-by = { $display } de { $hero }
edad_oscura-several-vampires = Varios vampiros
edad_oscura-own-masters = Sus propios amos
edad_oscura-slain-by-friends = Muertos por los suyos: { $slain }
edad_oscura-outnumbered = Inferioridad numérica
edad_oscura-narrator = El Narrador

## Leaders and manoeuvre

edad_oscura-name-leader = { $former } ya no puede dirigir. ¿Quién toma el mando?
edad_oscura-took-command =
    { $heir ->
        [none] Un soldado anónimo releva a { $former } al mando de { $side }.
       *[hero] { $heir } toma el mando de { $side }.
    }
edad_oscura-manoeuvre-began = Pueden mover las huestes de { $side }.
edad_oscura-move-hosts =
    { $side }: { $held ->
        [yes] estás en contacto. Pulsa Terminar para seguir luchando, o gira o repliégate.
       *[no] { $left ->
            [one] haz clic en un hexágono para mover tu hueste (arrastra para encararla), o en Terminar.
           *[other] pueden moverse { $left } huestes. Elige una y luego un hexágono, o pulsa Terminar.
        }
    }
edad_oscura-finish = Terminar
edad_oscura-march = Marchar
edad_oscura-pivot = Girar
edad_oscura-withdraw = Replegarse
edad_oscura-withdrawal-cost = pierde { $lost }
edad_oscura-withdraw-where = Una hueste se repliega a un hexágono vacío de su retaguardia, fuera de zonas de control enemigas (E4.4).
edad_oscura-no-way-back = No hay hexágono de retaguardia vacío, transitable y fuera de zonas de control enemigas (E4.4).
edad_oscura-has-moved = No quedan movimientos para { $host } este turno (E4.1).
edad_oscura-pinned = En contacto con el enemigo, una hueste solo puede quedarse, girar un paso o replegarse (E4.4).
edad_oscura-hex-taken = Ese hexágono es de { $host }, y en cada uno cabe una sola hueste (E2.2).
edad_oscura-closed-ground = No puede entrar en este terreno (E4.2).
edad_oscura-closed-hexside = No puede cruzar lo que hay en medio. Busca un puente, un vado o una puerta (E4.7).
edad_oscura-no-host-moved = Ninguna hueste de { $side } se ha movido.
edad_oscura-too-far = No llega con { $points } puntos: cada giro cuesta puntos y el frente de un enemigo la detiene (E4.2).
edad_oscura-marched = { $host }: marcha hasta { $to }.
edad_oscura-pivoted = { $host }: encaramiento a { $hour ->
        [1] la 1
       *[other] las { $hour }
    }.
edad_oscura-withdrew = La hueste { $host } se repliega a { $to } y pierde a { $lost } de los suyos.
edad_oscura-turned-to-face = La hueste { $host } se encara hacia { $enemy }.
edad_oscura-pick-target = Hay dos enemigos frente a { $host }. Elige el blanco.
edad_oscura-engaged = La hueste { $host } se traba con { $target }.

## Self-Control and Destiny

edad_oscura-hero-began = Turno de { $hero }.
edad_oscura-virtue-roll = { $hero } tira { $virtue }: { $outcome }.
edad_oscura-virtue-roll-due = la tirada de { $virtue } de { $hero }
edad_oscura-ride-the-beast = { $hero } puede cabalgar el frenesí: Atacar es más fácil, pero solo eliges { $chosen } de sus acciones.
edad_oscura-decline-frenzy = Contenerse
edad_oscura-accept-frenzy = Frenesí
edad_oscura-frenzy-habit = Frenesí voluntario: { $hero }
edad_oscura-frenzied =
    { $chosen ->
        [0] { $hero } entra en frenesí.
        [one] { $hero } cabalga el frenesí, con una acción a elegir.
       *[other] { $hero } cabalga el frenesí, con { $chosen } acciones a elegir.
    }
edad_oscura-destiny-roll = { $hero } tira Destino: { $outcome }.
edad_oscura-destiny-roll-due = la tirada de Destino de { $hero }
edad_oscura-saddle-roll =
    { $outcome ->
        [yes] { $hero } saca { $total } y sigue en la silla.
       *[no] { $hero } saca { $total } y cae del caballo.
    }
edad_oscura-saddle-roll-due = la tirada de { $hero } para seguir en la silla
edad_oscura-hindered =
    { $incapacitated ->
        [yes] { $hero } empieza en Incapacitado, con la mitad de las acciones.
       *[no] { $hero } se atasca en el tumulto y pierde la mitad de las acciones.
    }
edad_oscura-trapped = { $hero } se queda sin salida y pierde todas las acciones.

## A hero's plan

edad_oscura-declare =
    { $frenzy ->
        [yes] { $chosen ->
            [0] { $hero } está en frenesí y solo puede hacer Ataques salvajes. Pulsa Ejecutar.
           *[some] { $hero } está en frenesí: toda acción que no elijas será un Ataque salvaje.
        }
       *[no] Planea el turno de { $hero }: haz clic en una acción para añadirla o en un hueco para vaciarlo.
    }
edad_oscura-carry-out = Ejecutar
edad_oscura-usual-plan = Plan habitual
edad_oscura-clear-plan = Vaciar
edad_oscura-drop = Quitar { $action }
edad_oscura-more-celerity = Celeridad +1
edad_oscura-less-celerity = Celeridad −1
edad_oscura-take-the-rear = A retaguardia
edad_oscura-leave-the-rear = Volver al frente
edad_oscura-cover-action = Cubrir a otro
edad_oscura-cover-friend = Cubrir a { $hero }
edad_oscura-wild-attack = Ataque salvaje
edad_oscura-attack-with =
    { $arms_is ->
        [bow] Disparar
        [claws] Zarpazo
        [hands] Sin armas
       *[weapon] Atacar
    }
edad_oscura-action-on = { $action }: { $target }
edad_oscura-heal-levels =
    { $agg ->
        [0] Curar { $lethal } de letal
       *[some] { $lethal ->
            [0] Curar { $agg } de agravado
           *[some] Curar { $lethal } de letal y { $agg } de agravado
        }
    }
edad_oscura-boost-dots = { $raised }
edad_oscura-move-toward = Hacia { $piece }
edad_oscura-move-away = Alejarse de { $piece }
edad_oscura-distance-off = { $action } (distancia { $distance })
edad_oscura-hexes-off =
    { $action } ({ $hexes ->
        [one] 1 hex.
       *[other] { $hexes } hex.
    }, { $pace } por acción)
edad_oscura-costing = { $action } ({ $blood } de sangre)
edad_oscura-blood-cost = { $blood } de sangre
edad_oscura-plan-title =
    { $actions ->
        [one] 1 acción
       *[other] { $actions } acciones
    }{ $celerity ->
        [0] {""}
       *[some] , Celeridad { $celerity }
    }{ $rear ->
        [yes] , en retaguardia
       *[no] {""}
    }
edad_oscura-expected-kills = Muertos
edad_oscura-expected-tip = La media exacta de todos los resultados posibles de los dados.
edad_oscura-expected-lead = Éxitos al Dirigir
edad_oscura-expected-routs = Enemigos en fuga
edad_oscura-expected-friends = Muertos propios
edad_oscura-blood-left = Sangre restante
edad_oscura-would-join = Se une a { $host }: { $chance }.
edad_oscura-would-fall-short = Faltan movimientos para llegar hasta { $host }.
edad_oscura-would-stand = A distancia { $distance } de { $hero }: { $chance }.
edad_oscura-no-counterattack = Ningún enemigo puede contraatacar.
edad_oscura-counterattack-of =
    Contraataque: { $dice ->
        [one] 1 dado
       *[other] { $dice } dados
    }
edad_oscura-difficulty = Dificultad
edad_oscura-difficulty-range = { $low } a { $high }, media { $mean }
edad_oscura-difficulty-tip = Cuanto más alta, menos peligro. Cada éxito al Defenderse suma uno (E9.2).

## Why an action or a plan is refused

edad_oscura-over-budget = Demasiadas acciones: el plan lleva { $planned } y { $hero } tiene { $allowed } (E7.1). Vacía un hueco.
edad_oscura-over-instinct = En frenesí, { $hero } solo elige { $allowed } de sus acciones, no { $planned } (E6.3).
edad_oscura-action-refused = { $verb }: { $why }
edad_oscura-too-much-celerity = La Celeridad da como mucho { $most }, a 1 de sangre cada una (E7.1).
edad_oscura-no-celerity-bought = No has gastado sangre en Celeridad.
edad_oscura-lead-once = El líder solo puede Dirigir una vez por turno (E7.2).
edad_oscura-not-the-leader = Solo el líder del ejército puede Dirigir (E7.4).
edad_oscura-cannot-act = { $hero } ya no puede actuar este turno (E5.3).
edad_oscura-no-actions = { $hero } no tiene acciones este turno (E6.4).
edad_oscura-must-heal-first = { $hero } está en Incapacitado y no puede hacer nada sin curarse (E6.5).
edad_oscura-mortal-has-no-blood = Un mortal no puede Curarse, Potenciarse ni Alimentarse (E3.6).
edad_oscura-not-enough-blood = Eso cuesta { $cost } de sangre, y solo hay { $blood } (E7.2).
edad_oscura-nothing-to-heal = No quedan heridas que curar.
edad_oscura-no-such-wounds = { $hero } no tiene tantas heridas que curar.
edad_oscura-nothing-to-boost = No quedan atributos que subir (E7.3).
edad_oscura-past-boost-limit = La sangre no puede subir { $attribute } por encima de { $limit } (E7.3).
edad_oscura-claws-are-out = Ya tiene las garras fuera.
edad_oscura-no-claws = Antes hay que sacar las garras, y eso cuesta una acción (E7.5).
edad_oscura-no-weapon = { $hero } no lleva arma cuerpo a cuerpo (E7.5).
edad_oscura-no-bow = { $hero } no lleva arco (E7.6).
edad_oscura-hands-need-potence = Luchar sin armas exige Potencia { $dots } (E7.5).
edad_oscura-no-rear-archery = En esta batalla no se dispara desde retaguardia (E7.6).
edad_oscura-no-rear-in-frenzy = En frenesí nadie se queda en retaguardia (E6.2).
edad_oscura-not-from-the-rear = Desde retaguardia no hay cuerpo a cuerpo, alimentación ni poderes cercanos (E7.6).
edad_oscura-out-of-reach =
    { $reach_is ->
        [far] Hace falta una hueste enemiga a { $hexes } hexágonos o menos (E7.6).
       *[close] Hace falta una hueste enemiga trabada con la del héroe (E7.5).
    }
edad_oscura-no-horse-to-remount = No hay caballo que montar (E7.3).
edad_oscura-nobody-to-unstake = Hace falta un aliado estacado a distancia 0 al empezar el turno (E7.3).
edad_oscura-nobody-to-cover = Hace falta un aliado a distancia 0, en una melé (E8.3).
edad_oscura-nowhere-to-move = No hay tal héroe en esta melé, ni hueste aliada a la que se pueda llegar (E8.2).
edad_oscura-already-there = { $hero } ya está con { $host }.
edad_oscura-unknown-power = { $hero } no conoce ese poder (E7.8).
edad_oscura-takes-no-target = Eso no lleva blanco (E7.2).
edad_oscura-feeding-needs-melee = Un héroe solo se alimenta si su hueste está trabada (E7.11).
edad_oscura-needs-a-narrator = Solo un Narrador puede arbitrar una acción no prevista (E14.2).

## Actions

edad_oscura-declared =
    { $count ->
        [0] { $hero } no hace nada.
       *[some] { $rear ->
            [yes] { $hero } declara { $actions }, desde retaguardia.
           *[no] { $hero } declara { $actions }.
        }
    }
edad_oscura-advised =
    { $count ->
        [0] { $hero }, ninguna acción
       *[some] { $hero }, { $actions }
    }{ $rear ->
        [yes] , desde retaguardia
       *[no] {""}
    }
edad_oscura-action-lost = { $hero } pierde una acción: { $verb }. { $why }
edad_oscura-quickened = { $hero } gasta { $blood } de sangre en Celeridad.
edad_oscura-healed =
    { $aggravated ->
        [0] { $hero } se cura { $lethal } de daño letal por { $blood } de sangre.
       *[some] { $lethal ->
            [0] { $hero } se cura { $aggravated } de daño agravado por { $blood } de sangre.
           *[some] { $hero } se cura { $lethal } de daño letal y { $aggravated } de agravado por { $blood } de sangre.
        }
    }
edad_oscura-boosted = { $hero } gasta { $blood } de sangre para llegar a { $raised }.
edad_oscura-grew-claws = { $hero } saca las garras por { $blood } de sangre.
edad_oscura-mount-changed =
    { $mount_is ->
        [riding] { $hero } vuelve a la silla.
        [unhorsed] { $hero } va a pie hasta que vuelva a montar.
       *[afoot] { $hero } pierde el caballo para siempre.
    }
edad_oscura-unstaked = { $hero } le saca la estaca a { $friend }, que actuará el próximo turno.
edad_oscura-lead-roll = { $hero } tira para Dirigir: { $outcome }.
edad_oscura-lead-roll-due = la tirada de { $hero } para Dirigir
edad_oscura-roll-needs = a dificultad { $difficulty }
edad_oscura-led-hosts = { $hero } da a { $hosts } +{ $successes } al zascarse, y más temple.
edad_oscura-attack-roll = { $hero } ataca a { $host } con { $arms }: { $outcome }.
edad_oscura-attack-roll-due = el ataque de { $hero } a { $host }
edad_oscura-slew =
    { $kills ->
        [0] { $hero } no mata a nadie de { $host }.
       *[some] { $hero } mata a { $kills } de { $host }.
    }
edad_oscura-shot-down =
    { $kills ->
        [0] { $hero } no acierta a nadie de { $host }.
       *[some] { $hero } abate a { $kills } de { $host }.
    }
edad_oscura-smote = El poder de { $hero } mata a { $kills } de { $host }.
edad_oscura-slew-friends = En frenesí, { $hero } mata a { $kills } de los suyos en { $host }.
edad_oscura-move-roll = { $hero } intenta abrirse paso sin luchar: { $outcome }.
edad_oscura-move-roll-due = el movimiento sin ataque de { $hero }
edad_oscura-distance-set = { $hero } está ahora a distancia { $distance } de { $other }.
edad_oscura-made-way = { $hero } recorre { $covered } de los { $hexes } hexágonos hasta { $host }.
edad_oscura-joined = { $hero } se une a { $host }.
edad_oscura-concentration-roll = { $hero } se concentra en { $power }: { $outcome }.
edad_oscura-concentration-roll-due = la tirada de Astucia de { $hero } para { $power }
edad_oscura-used-power =
    { $hero } usa { $power }{ $target ->
        [none] {""}
       *[host] {" "}sobre { $target }
    }{ $blood ->
        [0] .
       *[some] {" "}por { $blood } de sangre.
    }
edad_oscura-routed = { $hero } pone en fuga a { $soldiers } de { $host }.
edad_oscura-raised = { $hero } alza a { $soldiers } de los caídos para { $host }.
edad_oscura-feed-roll = { $hero } busca sangre y saca { $total }.
edad_oscura-feed-roll-due = la tirada de { $hero } para Alimentarse
edad_oscura-fed = { $hero } bebe { $gained } de sangre y ya tiene { $blood }.
edad_oscura-defend-roll = { $hero } se defiende: { $outcome }.
edad_oscura-defend-roll-due = la tirada de { $hero } para Defenderse
edad_oscura-covered = { $hero } cubre a { $friend }: +{ $successes } frente al próximo contraataque.
edad_oscura-improvised = { $hero } intenta algo que debe arbitrar el Narrador.

## Counterattack and wounds

edad_oscura-counterattack-roll = Contraataque de { $host } a { $hero }: { $outcome }.
edad_oscura-counterattack-roll-due = el contraataque a { $hero }
edad_oscura-severity-roll = El golpe a { $hero } es de { $total } de daño { $damage }.
edad_oscura-severity-roll-due = la tirada del daño que sufre { $hero }
edad_oscura-soak-roll = { $hero } tira para absorber { $levels } de daño { $damage }: { $outcome }.
edad_oscura-soak-roll-due = la tirada de absorción de { $hero }
edad_oscura-fate-roll = { $hero } saca { $total } en su tirada de sino.
edad_oscura-fate-roll-due = la tirada de sino de { $hero }
edad_oscura-wounded =
    { $levels ->
        [one] { $hero } sufre 1 nivel de daño { $damage }.
       *[other] { $hero } sufre { $levels } niveles de daño { $damage }.
    }
edad_oscura-incapacitated = { $hero } cae a Incapacitado.
edad_oscura-felled =
    { $condition_is ->
        [staked] Una estaca atraviesa el corazón de { $hero }.
        [torpor] { $hero } cae en letargo.
        [dead] { $hero } halla la muerte definitiva.
        [fallen] { $hero } cae y queda fuera de la batalla.
       *[lost] { $hero } se pierde en la desbandada.
    }

## Duels

edad_oscura-issue-challenge = { $hero } está cara a cara con el enemigo. ¿Lo desafías a un duelo?
edad_oscura-challenge = Desafiar a { $hero }
edad_oscura-no-challenge = Sin duelo
edad_oscura-challenged = { $hero } desafía a { $foe } a un duelo.
edad_oscura-join-duel = ¿Se une { $hero } al duelo junto a { $friend }?
edad_oscura-join-habit = Unirse a duelos: { $hero }
edad_oscura-joined-duel = { $hero } se une al duelo.
edad_oscura-length-draw = La batalla separará a los duelistas tras el asalto { $total }.
edad_oscura-round-began = Asalto { $round } del duelo.
edad_oscura-initiative-roll = { $hero } saca { $total } en iniciativa.
edad_oscura-initiative-roll-due = la tirada de iniciativa de { $hero }
edad_oscura-declare-bout = Asalto { $round }: elige cómo lucha { $hero } y cuánta sangre gasta.
edad_oscura-fight = Luchar
edad_oscura-turn-on = Ir a por { $hero }
edad_oscura-use-weapon = Usar: { $weapon }
edad_oscura-aim-for-the-heart = Al corazón
edad_oscura-aim-anywhere = Sin apuntar
edad_oscura-spend-no-blood = No gastar sangre
edad_oscura-bout-declared = { $hero } se enfrenta a { $foe } y elige { $stance } ({ $weapon }).
edad_oscura-bout-summary =
    { $stance }, frente a { $foe } ({ $weapon }){ $stake ->
        [yes] , al corazón
       *[no] {""}
    }{ $extra ->
        [0] .
        [one] , con un ataque extra por 1 de sangre.
       *[other] , con { $extra } ataques extra por { $extra } de sangre.
    }
edad_oscura-round-blood = Sangre este asalto
edad_oscura-blow-at =
    { $times ->
        [one] Un golpe a { $hero }
       *[other] Cada uno de { $times } a { $hero }
    }
edad_oscura-not-a-foe = No es un enemigo en pie en este duelo (E10.3).
edad_oscura-weapon-not-at-hand = Esa arma no está a mano o no sirve en un duelo (E10.4).
edad_oscura-cannot-stake-with = { $weapon }: así no se puede estacar (E10.5).
edad_oscura-cannot-stake-a-mortal = Solo se puede estacar a un vampiro (E10.5).
edad_oscura-over-round-limit = Esta generación gasta como mucho { $limit } de sangre por asalto, sin contar la Celeridad (E10.3).
edad_oscura-swing-roll =
    { $stake ->
        [yes] { $hero } busca el corazón de { $foe } ({ $weapon }): { $outcome }.
       *[no] { $hero } ataca a { $foe } ({ $weapon }): { $outcome }.
    }
edad_oscura-swing-roll-due = el ataque de { $hero } a { $foe }
edad_oscura-parry-roll = { $hero } intenta parar: { $outcome }.
edad_oscura-parry-roll-due = la defensa de { $hero }
edad_oscura-damage-roll = { $hero } tira el daño: { $outcome }.
edad_oscura-damage-roll-due = la tirada de daño de { $hero }
edad_oscura-landed = { $hero } alcanza a { $foe }: { $levels } de daño.
edad_oscura-finish-off = { $hero } yace en Incapacitado. ¿Quieres que caiga en letargo?
edad_oscura-torpor-habit = Dejar en letargo al duelista vencido
edad_oscura-duel-ended =
    { $winner ->
        [none] El duelo acaba sin nadie en pie.
       *[side] Victoria en el duelo para { $winner }.
    }
edad_oscura-broken-off = La marea de la batalla separa a los duelistas tras { $rounds } asaltos.
edad_oscura-duel-title =
    { $round ->
        [0] Duelo
       *[begun] Duelo: asalto { $round }
    }
edad_oscura-duel-with = Duelo con { $hero }
edad_oscura-duel-won = Ganamos
edad_oscura-duel-parted = Se interrumpe
edad_oscura-duel-lost = Perdemos

## Clash, morale and victory

edad_oscura-drew-up = { $hosts }: { $soldiers } en combate, a nivel { $level }.
edad_oscura-clash-roll = { $hosts }, tirada de zascarse: { $outcome }.
edad_oscura-clash-roll-due = la tirada de zascarse de { $hosts }
edad_oscura-clashed = Bajas de { $first }: { $first_lost }; de { $second }: { $second_lost }.
edad_oscura-clash-with = Zascarse con { $hosts }
edad_oscura-if-they-stand = El enemigo mueve después, y puede replegarse o traer refuerzos. Si se queda:
edad_oscura-clash-tip = La media tal como están las cosas. La cambiarán los héroes que aún no han dirigido ni usado poderes.
edad_oscura-they-lose = Pierden
edad_oscura-we-lose = Perdemos
edad_oscura-they-lose-more = Pierden más
edad_oscura-even-losses = Bajas iguales
edad_oscura-we-lose-more = Perdemos más
edad_oscura-line-of = { $side }, a nivel { $level }
edad_oscura-morale-roll = { $host }, tirada de moral: { $outcome }.
edad_oscura-morale-roll-due = la tirada de moral de { $host }
edad_oscura-mood-set = La hueste { $host } estará { $morale } el próximo turno.
edad_oscura-fled = La hueste { $host } ve huir a { $soldiers } de los suyos.
edad_oscura-scattered =
    { $soldiers ->
        [0] No queda nadie de { $host }.
       *[some] En inferioridad aplastante, se dispersa lo que queda de { $host } ({ $soldiers }).
    }
edad_oscura-captured = El objetivo de { $at } pasa a manos de { $side }.
edad_oscura-stakes-measure = Soldados perdidos
edad_oscura-stakes-aim =
    { $least ->
        [1] Destruye o dispersa a los { $whole } soldados de { $enemy }.
       *[other] Acaba un turno con { $enemy } por debajo de { $least } de sus { $whole } soldados.
    }
edad_oscura-stakes-dawn-survivors = Amanece tras el turno { $turn }. Gana entonces el ejército que conserve mayor porcentaje de sus soldados.
edad_oscura-stakes-dawn-defender = Amanece tras el turno { $turn }. Si { $defender } no se ha quebrado para entonces, gana.
edad_oscura-stakes-dawn-objectives = Amanece tras el turno { $turn }. Gana entonces quien tenga más objetivos (el mapa tiene { $count }); si empatan, el ejército que conserve mayor porcentaje de sus soldados.
edad_oscura-stakes-both = Si ambos ejércitos se quiebran en el mismo turno, gana el mayor porcentaje de supervivientes. Solo cuentan los soldados, no los héroes.
edad_oscura-verdict-broke = { $loser } se quebró en el turno { $turn }, con menos de los { $least } soldados que necesitaba para seguir luchando.
edad_oscura-verdict-destroyed = Al acabar el turno { $turn } no quedaba ninguna hueste de { $loser }.
edad_oscura-verdict-held = Amaneció tras el turno { $turn }, y a { $winner } le bastaba con aguantar hasta entonces.
edad_oscura-verdict-objectives = Amaneció tras el turno { $turn }, y { $winner } tenía más objetivos: { $more } a { $fewer }.
edad_oscura-verdict-both = Ambos ejércitos se quebraron en el turno { $turn }.
edad_oscura-verdict-tied = Amaneció tras el turno { $turn }, con empate en objetivos.
edad_oscura-verdict-dawn = Amaneció tras el turno { $turn } sin que ningún ejército se quebrara.
edad_oscura-verdict-survivors =
    { $ending } { $winner ->
        [none] Cada uno conservaba el { $high } de sus soldados.
       *[other] Ganó { $winner } por conservar más soldados: el { $high } frente al { $low }.
    }
edad_oscura-standing =
    Soldados en pie: { $left } de { $whole } ({ $share }){ $least ->
        [1] {""}
       *[other] ; se quiebra con menos de { $least }
    }{ $held ->
        [none] .
       *[other] . Objetivos: { $held }.
    }
edad_oscura-count-soldiers =
    { $count ->
        [one] 1 baja
       *[other] { $count } bajas
    }
edad_oscura-count-wounds =
    { $count ->
        [one] 1 herida
       *[other] { $count } heridas
    }
edad_oscura-loss-clash = choque de huestes
edad_oscura-loss-heroes = golpes de héroes
edad_oscura-loss-arrows = flechas de héroes
edad_oscura-loss-powers = poderes letales
edad_oscura-loss-terror = poderes de terror
edad_oscura-loss-frenzy = amigos en frenesí
edad_oscura-loss-flight = moral quebrada
edad_oscura-loss-withdrawal = retiradas
edad_oscura-loss-scattered = verse desbordada
edad_oscura-loss-narrator = el Narrador
edad_oscura-loss-counterattack = contraataques
edad_oscura-loss-duel = duelos
edad_oscura-loss-stranded = quedar abandonado
edad_oscura-roster-host = { $kind }, nivel { $level }
edad_oscura-roster-hero =
    { $generation ->
        [none] mortal
       *[other] vampiro, generación { $generation }
    }{ $leads ->
        [yes] , líder
       *[no] {""}
    }
edad_oscura-roster-soldiers = { $count } soldados
edad_oscura-roster-engaged = trabada
edad_oscura-roster-frenzy = en frenesí
edad_oscura-roster-blood = sangre { $blood }
edad_oscura-roster-gone = destruida
edad_oscura-army-destroyed = No queda ninguna hueste de { $side }.
edad_oscura-army-broke = El ejército de { $side } se quiebra, con menos del { $percent }% de sus soldados.
edad_oscura-both-broke = Ambos ejércitos se quiebran, con el { $more } y el { $fewer } de sus soldados.
edad_oscura-held-till-dawn = Los defensores aguantan hasta el alba.
edad_oscura-held-more = Al alba, los objetivos están { $most } a { $fewer }.
edad_oscura-dawn-survivors = Al alba, los ejércitos conservan el { $more } y el { $fewer } de sus soldados.

## The Narrator

edad_oscura-narrate = Narrador: ahora viene { $coming }.
edad_oscura-turn-due = el turno { $turn }
edad_oscura-phase-due = la fase de { $phase }
edad_oscura-hero-due = el turno de { $hero }
edad_oscura-round-due = el asalto { $round } del duelo
edad_oscura-clash-due = el momento de zascarse para { $hosts }
edad_oscura-unlisted-action-due = tu decisión sobre la acción no prevista de { $hero }
edad_oscura-go-on = Seguir
edad_oscura-cancel-command = Cancelar
edad_oscura-pause-hero = Al próximo héroe
edad_oscura-pause-phase = A la próxima fase
edad_oscura-pause-turn = Al próximo turno
edad_oscura-decree-difficulty = Dificultad
edad_oscura-decree-dice = Dados
edad_oscura-decree-scale = Escala
edad_oscura-decree-fate = Sino
edad_oscura-decree-event = Suceso
edad_oscura-decree-soldiers = Soldados
edad_oscura-decree-flee = Huida
edad_oscura-decree-blood = Sangre
edad_oscura-decree-lethal = Daño letal
edad_oscura-decree-aggravated = Daño agravado
edad_oscura-decree-actions = Acciones
edad_oscura-decree-mount = Montar o derribar
edad_oscura-decree-distance = Distancia
edad_oscura-decree-help =
    { $decree_is ->
        [difficulty] Se suma a la dificultad de la próxima reserva que se tire.
        [dice] Se suma a los dados de la próxima reserva que se tire.
        [scale] Los soldados que valdrá cada dado al zascarse esta vez o, si no, la próxima.
        [fate] La próxima tirada de sino no se hace, y su resultado es: { $subject }.
        [event] Cuenta lo que ocurre. Quedará en la crónica.
        [soldiers] Se suma a los soldados de { $subject }.
        [flee] Huyen todos los soldados de { $subject }.
        [blood] Se suma a la sangre de { $subject }.
        [actions] Se suma al próximo plan de { $subject }.
        [mount] Sube a { $subject } a un caballo, o hace que baje.
        [distance] Se suma a la distancia entre { $subject }.
       *[wounds] Se inflige a { $subject } sin absorción; un número negativo cura.
    }
edad_oscura-amount = Cantidad, como +1 o -2
edad_oscura-soldiers-a-die = Soldados por dado
edad_oscura-reason = Motivo
edad_oscura-next-roll = Próxima tirada
edad_oscura-next-fate = Próximo sino
edad_oscura-no-such-command = El Narrador no puede hacer eso ahora (E14.2).
edad_oscura-needs-a-number = Escribe un número entero de { $low } a { $high }, distinto de 0.
edad_oscura-needs-a-reason = Da un motivo de hasta { $letters } letras, que verán ambos jugadores (E14.3).
edad_oscura-decreed =
    { $decree_is ->
        [difficulty] El Narrador da { $change } a la dificultad de la próxima tirada: { $reason }
        [dice] El Narrador da { $change } a los dados de la próxima tirada: { $reason }
        [scale] El Narrador fija en { $change } los soldados por dado al zascarse: { $reason }
        [fate] El Narrador elige el próximo sino ({ $subject }): { $reason }
        [soldiers] El Narrador da { $change } a los soldados de { $subject }: { $reason }
        [flee] El Narrador pone en fuga a { $subject }: { $reason }
        [blood] El Narrador da { $change } de sangre a { $subject }: { $reason }
        [lethal] El Narrador da { $change } de daño letal a { $subject }: { $reason }
        [aggravated] El Narrador da { $change } de daño agravado a { $subject }: { $reason }
        [actions] El Narrador da { $change } a las acciones de { $subject }: { $reason }
        [mount] El Narrador cambia la montura de { $subject }: { $reason }
        [distance] El Narrador da { $change } a la distancia entre { $subject }: { $reason }
       *[event] El Narrador: { $reason }
    }
edad_oscura-set-to =
    { $decree_is ->
        [blood] Sangre
        [lethal] Letales
       *[aggravated] Agravadas
    }: { $figure }
edad_oscura-set-to-tip = El Narrador elige la nueva cifra, y ambos jugadores la ven en la crónica.
edad_oscura-set-on-card = anotado en la ficha del héroe

## Cards and panels

edad_oscura-soldiers = Soldados
edad_oscura-so-many-soldiers = { $soldiers } soldados
edad_oscura-soldiers-lost = Bajas
edad_oscura-level = Nivel
edad_oscura-level-tip = Nivel { $of }, modificado por la moral (E2.3).
edad_oscura-points = Puntos de movimiento
edad_oscura-clash-levels = { $by } al zascarse
edad_oscura-mood =
    { $morale_is ->
        [steady] Firme.
        [terrified] Aterrorizada: nivel { $by } este turno.
        [cowed] Acobardada: nivel { $by } este turno.
       *[emboldened] Envalentonada: nivel { $by } este turno.
    }
edad_oscura-provoked-by = Contraataca con un dado más a { $heroes }.
edad_oscura-with-heroes = Con { $heroes }.
edad_oscura-engaged-with = Trabada con { $hosts }.
edad_oscura-wounds-costing =
    { $dice ->
        [0] Heridas
        [one] Heridas (−1 dado)
       *[other] Heridas (−{ $dice } dados)
    }
edad_oscura-wounds-tip = { $lethal } de daño letal y { $agg } de agravado, que se marca con un aspa (E3.2).
edad_oscura-blood =
    { $hungry ->
        [yes] Sangre (hambre)
       *[no] Sangre
    }
edad_oscura-blood-tip = La sangre paga curaciones, potenciaciones, Celeridad y poderes. Aliméntate para recuperarla (E3.3).
edad_oscura-in-condition = { $condition }.
edad_oscura-is-incapacitated = Incapacitado: la mitad de las acciones, y lo primero es Curarse.
edad_oscura-is-hindered = Este turno pierde la mitad de las acciones.
edad_oscura-is-frenzied =
    { $chosen ->
        [0] En frenesí: toda acción es un Ataque salvaje.
       *[some] En frenesí: elige { $chosen }, y el resto son Ataques salvajes.
    }
edad_oscura-is-unhorsed = Cayó del caballo: Montar cuesta una acción.
edad_oscura-is-covered = Le cubre un aliado: +{ $successes } frente al próximo contraataque.
edad_oscura-initiative = Iniciativa
edad_oscura-actions = Acciones base
edad_oscura-actions-tip = La mitad de la iniciativa, antes de Celeridad y Destino (E7.1).
edad_oscura-soak = Absorción
edad_oscura-soak-tip = Dados contra el daño letal y contra el agravado (E3.4).
edad_oscura-distance-to = Distancia a { $hero }, en pasos
edad_oscura-distance-tip = No son hexágonos, sino el gentío que los separa. Moverse la cambia en uno. A 0, los enemigos pueden batirse y los aliados ayudarse (E8).
edad_oscura-a-mortal =
    { $leads ->
        [yes] Mortal, y líder del ejército.
       *[no] Mortal.
    }
edad_oscura-a-vampire =
    { $leads ->
        [yes] Líder del ejército. Generación { $generation }, { $virtue } { $dots }.
       *[no] Generación { $generation }, { $virtue } { $dots }.
    }
edad_oscura-a-horse = Caballo
edad_oscura-powers = Poderes
edad_oscura-power-summary =
    { $name } ({ $blood } de sangre{ $kind_is ->
        [prolonged] , prolongado
       *[other] {""}
    }{ $reach_is ->
        [far] , a distancia
       *[other] {""}
    }): { $effects }.
edad_oscura-effect-none = pura exhibición
edad_oscura-effect-claws = daño agravado en duelos, y ataca con Pelea
edad_oscura-effect-kills = mata a { $soldiers }
edad_oscura-effect-routs = ahuyenta a { $soldiers }
edad_oscura-effect-raises = alza a { $soldiers }
edad_oscura-effect-guard = { $by } a la dificultad del contraataque
edad_oscura-effect-foe-morale = { $by } a su dificultad de moral
edad_oscura-effect-own-morale = { $by } a nuestra dificultad de moral
edad_oscura-effect-foe-clash = { $by } a su nivel al zascarse
edad_oscura-effect-own-clash = { $by } a nuestro nivel al zascarse
edad_oscura-hero-with = { $hero }, con { $host }
edad_oscura-chip-tip = { $hero }: iniciativa { $initiative } (E5.2).
edad_oscura-gauge-tip =
    { $least ->
        [1] { $side }: quedan { $left } de { $began } soldados. Sin ninguno, la batalla está perdida (E13.3).
       *[other] { $side }: quedan { $left } de { $began } soldados. Con menos de { $least }, la batalla está perdida (E13.3).
    }
edad_oscura-objectives-held = Objetivos
edad_oscura-goal =
    { $dawn ->
        [defender] Victoria para { $defender } si su ejército aguanta hasta el final del turno { $turn }.
        [objectives] Al alba, tras el turno { $turn }, gana el bando con más objetivos.
       *[survivors] Al alba, tras el turno { $turn }, gana la mayor proporción de supervivientes.
    }
edad_oscura-phase-help =
    { $phase_is ->
        [manoeuvre] Las huestes se mueven. La que acabe con un enemigo en su frente luchará.
        [duels] Los héroes a distancia 0 pueden batirse.
        [heroes] Cada héroe declara todas sus acciones, las resuelve y recibe el contraataque.
        [clash] Los soldados de cada melé se lanzan unos contra otros.
        [morale] Tiran moral las huestes que han visto horrores o están en inferioridad.
       *[dispersal] Dejan el campo las huestes vacías o en inferioridad aplastante.
    }
edad_oscura-soldiers-tip = Si no le queda ninguno, la hueste deja el campo al final del turno (E13.1).
edad_oscura-initiative-tip = No se tira. Fija el orden de los héroes y su número de acciones (E3.1).
edad_oscura-side = { $side }
edad_oscura-movement = Movimiento
edad_oscura-traits = Rasgos
edad_oscura-next-mood = El próximo turno: { $morale }.
edad_oscura-clash-costs = Bajas previstas de { $side }
edad_oscura-host-counter-tip = Soldados que quedan, de los que tenía al empezar. Es la cifra de su etiqueta, y su multitud mengua con ella.
edad_oscura-hero-counter-tip = Un vampiro lleva capa, y el líder del ejército, corona. La cifra de su estandarte es la salud que le queda; la llama es frenesí, y la chincheta, una estaca.
edad_oscura-mood-tip = La tirada de moral fija el nivel solo para el turno siguiente. Las flechas de su etiqueta lo indican (E12.3).
edad_oscura-engaged-tip = Espadas cruzadas: se zasca este turno, cuando hayan actuado los héroes (E4.6).
edad_oscura-ground-cost =
    entrar cuesta { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
edad_oscura-ground-clash = nivel { $by } al zascarse
edad_oscura-ground-tip = Se suma al nivel al zascarse. La ventaja se anula ante un enemigo en el mismo tipo de terreno (E11.3).
edad_oscura-line-tip = Ambos bandos tiran los mismos dados. El de más nivel tira a menor dificultad, y cada éxito mata a una parte del enemigo (E11).
edad_oscura-objectives-tip = Una bandera es del último bando que acabó un turno sobre ella (E13.3).
edad_oscura-condition-tip = Un héroe estacado yace inerte hasta que un aliado lo desestaca. Los demás quedan fuera de la batalla (E3.5).
edad_oscura-traits-tip = Cada punto es un dado. Casi todas las tiradas suman un atributo y una habilidad (E7).
edad_oscura-gear-tip = Las armas solo difieren en los duelos. La armadura da dados de absorción, y la pesada los quita de Destreza (E3.4).
edad_oscura-disciplines-tip = La Potencia añade muertos y daño, la Celeridad compra acciones y la Fortaleza absorbe. Las demás dan los poderes de abajo.
edad_oscura-withdraw-tip = Sal del combate hacia atrás, dejando algunos hombres (E4.4).
edad_oscura-heal-tip = Gasta sangre para cerrar heridas, que quitan dados (E7.3).
edad_oscura-boost-tip = Para este turno, a 1 de sangre el punto: Fuerza para Atacar, Destreza para Defenderse o Resistencia para absorber (E7.3).
edad_oscura-claws-tip = Las garras duran toda la noche, usan Pelea y hacen daño agravado en los duelos (E7.5).
edad_oscura-remount-tip = A caballo es más fácil Atacar y Defenderse (E7.3).
edad_oscura-unstake-tip = Libera a un aliado estacado a distancia 0, que actuará el próximo turno (E7.3).
edad_oscura-lead-tip = Cada éxito al Dirigir da a las huestes cercanas un nivel al zascarse y una tirada de moral más fácil (E7.4).
edad_oscura-attack-tip = Cada éxito mata a un soldado. Cada Ataque permite además Moverse una vez sin tirar (E7.5).
edad_oscura-move-tip = Acércate a un héroe, aléjate o ve a otra hueste. Moverse sin un Ataque que lo acompañe exige una tirada y es peligroso (E7.7).
edad_oscura-immediate-tip = Siempre funciona, pero facilita un poco el contraataque. Las huestes que lo ven tiran moral (E7.8).
edad_oscura-prolonged-tip = Exige una tirada de Astucia y facilita mucho el contraataque. Las huestes que lo ven tiran moral (E7.9).
edad_oscura-feed-tip = Gana un dado de sangre, o llénate si todas las acciones son Alimentarse. Facilita el contraataque (E7.11).
edad_oscura-defend-tip = Cada éxito sube en uno la dificultad del contraataque (E7.12).
edad_oscura-cover-tip = Cede los éxitos de Defenderse a un aliado a distancia 0 (E8.3).
edad_oscura-other-tip = Cualquier otra cosa, a juicio del Narrador (E14.2).
edad_oscura-celerity-tip = Cada punto de Celeridad es una acción más, por 1 de sangre (E7.1).
edad_oscura-rear-tip = Desde retaguardia cuesta más acertar, pero se llega más lejos y el contraataque es más difícil (E7.6).
edad_oscura-usual-plan-tip = Un plan sensato para sus heridas y su sangre, sin poderes (E7.13).
edad_oscura-round-blood-tip = Su generación limita la sangre de cada asalto, aparte de la Celeridad (E10.3).
edad_oscura-blow-tip = Lo que hace un golpe así, tal como están las cosas. Se supone que quien no ha declarado va a la ofensiva (E10.4).
edad_oscura-duel-initiative-tip = La más baja declara primero, y la más alta golpea primero (E10.2).
edad_oscura-bout-tip =
    { $kind ->
        [strike] Un ataque con todos los dados, sin defensa (E10.3).
        [fence] Un ataque y una defensa, cada uno con la mitad de los dados (E10.3).
        [guard] Defensa completa, sin más ataques que los que compre la Celeridad (E10.3).
        [foe] Dirige los ataques de este asalto a otro enemigo (E10.3).
        [weapon] Lucha este asalto con otra arma (E10.4).
        [stake] Apuntar al corazón es mucho más difícil, pero un golpe hondo estaca a un vampiro (E10.5).
        [quicken] Otro ataque completo al final del asalto, por 1 de sangre (E10.3).
        [heal] Gasta sangre para cerrar una herida antes de los golpes (E10.3).
        [boost] Por 1 de sangre, hasta el fin del duelo: Fuerza para el daño, Destreza para acertar y defenderse, Resistencia para absorber (E10.3).
        [claws] Las garras hacen daño agravado, que la Resistencia no absorbe (E10.3).
       *[thrift] Retira toda la sangre prevista para este asalto.
    }
edad_oscura-points-tip = Puntos para cada marcha. Un hexágono cuesta 1 o más, y también cada giro (E4.2).

## Options

edad_oscura-option-narrator = Narrador
edad_oscura-option-narrator-tip = Una tercera persona puede cambiar dados y dificultades, añadir sucesos y arbitrar acciones no previstas (E14).
edad_oscura-option-rear_archery = Arco desde retaguardia
edad_oscura-option-rear_archery-tip = Un héroe con arco puede quedarse atrás y disparar, con menos puntería pero menos riesgo (E7.6).

## The luck page

edad_oscura-virtue-roll-luck = Autocontrol e Instintos: éxitos
edad_oscura-destiny-roll-luck = Destino: éxitos
edad_oscura-saddle-roll-luck = Seguir en la silla: logros
edad_oscura-lead-roll-luck = Dirigir: éxitos
edad_oscura-attack-roll-luck = Ataques: éxitos
edad_oscura-move-roll-luck = Moverse sin atacar: éxitos
edad_oscura-concentration-roll-luck = Poderes prolongados: éxitos
edad_oscura-feed-roll-luck = Alimentarse: sangre
edad_oscura-defend-roll-luck = Defensa: éxitos
edad_oscura-counterattack-roll-luck = Contraataques: éxitos
edad_oscura-severity-roll-luck = Golpes recibidos: daño sufrido
edad_oscura-soak-roll-luck = Absorción: éxitos
edad_oscura-initiative-roll-luck = Iniciativa en duelos: suma de las tiradas
edad_oscura-swing-roll-luck = Ataques en duelos: éxitos
edad_oscura-parry-roll-luck = Defensa en duelos: éxitos
edad_oscura-damage-roll-luck = Daño en duelos: éxitos
edad_oscura-clash-roll-luck = Zascarse: éxitos
edad_oscura-morale-roll-luck = Moral: éxitos

## The lesson

edad_oscura-lesson-march = Haz clic en un hexágono azul, camino arriba, para que tu hueste marche hacia el enemigo.
edad_oscura-lesson-power = En el plan de Nuño, haz clic en Estandarte Vivo, un poder que anima a los suyos (si no quedan huecos, vacía uno con un clic), y luego en Ejecutar.
edad_oscura-lesson-engage = Marcha hasta tener al enemigo en uno de tus dos hexágonos frontales; señala antes para ver cómo iría el choque.
edad_oscura-lesson-close = En el plan de Nuño, vacía un hueco con un clic, añade Moverse hacia Gil y pulsa Ejecutar: a distancia 0 cabe un duelo.
edad_oscura-lesson-feed = Los poderes y la Celeridad gastan sangre: en el plan de Nuño, vacía un hueco, añade Alimentarse y pulsa Ejecutar.
edad_oscura-lesson-rewind = Pulsa la tecla de la coma, o arrastra la línea de tiempo, para repasar la batalla.
edad_oscura-lesson-meanwhile = Sigue jugando hasta que el siguiente objetivo sea posible; Intro da la respuesta habitual.

## Hints

edad_oscura-advised-bout = { $stance }, frente a { $foe } ({ $weapon })
edad_oscura-why-bout = De las maneras de emplear este asalto y su sangre, es la que da más opciones de ganar el duelo.
edad_oscura-why-torpor = Un enemigo en letargo no puede curarse y volver al combate.
edad_oscura-why-challenge = Tu héroe tiene más opciones de vencer, y más que ganar que perder.
edad_oscura-why-no-challenge = Ningún duelo posible compensa el riesgo para tu héroe.
edad_oscura-why-join = Dos contra uno es mejor combate.
edad_oscura-why-target = A una hueste le conviene luchar contra un enemigo que la encare, y de ellos el más pequeño.
edad_oscura-why-calm = Un héroe en calma elige todas sus acciones.
edad_oscura-why-idle = Ninguna acción posible ahora ganaría tanto como cuesta o arriesga.
