## Nombres

plot-event =
    { $name ->
        [none] el suceso de { $at }
       *[some] «{ $name }»
    }
plot-exit =
    { $name ->
        [none] la salida de { $at }
       *[some] «{ $name }»
    }
plot-so-many =
    { $count ->
        [one] { $name }
       *[other] { $count } × { $name }
    }
plot-in-turn = en el turno { $turn }
plot-upon = con { $event }
plot-cue-turn = el turno { $turn }

## En el mapa

plot-tag-exit =
    { $name ->
        [none] Salida { $figure }
       *[some] { $name } { $figure }
    }
plot-tag-arrives =
    { $cue_is ->
        [turn] Para { $cue }
       *[event] Tras { $cue }
    }
plot-tag-waits = Esperando { $cue }
plot-here-zone = aquí despliega { $side }
plot-here-exit = { $side } puede irse por { $way }
plot-here-goal = a { $side } le conviene alcanzarlo
plot-here-arrives = por llegar { $when }: { $pieces }
plot-here-objective =
    { $name ->
        [none] un objetivo
       *[some] el objetivo «{ $name }»
    }

## Sucesos

plot-told = { $words }
plot-ground-changed = El terreno junto a { $at } es ahora { $terrain }.
plot-scrambled-clear = { $piece } se pone a salvo en { $to }.
plot-penalised = { $side } queda un { $percent }% más cerca de la derrota.
plot-chance-roll =
    Sale { $total } para { $event }, que pide { $difficulty } o menos: { $outcome ->
        [yes] sucede.
       *[no] este turno no.
    }
plot-chance-roll-due = la probabilidad de { $event }
plot-call-event = ¿Ha llegado la hora? Se trata de { $event }.
plot-not-yet = Todavía no
plot-now = Ahora
plot-call-help = Esto llama a { $pieces }. Si esperas, se te preguntará de nuevo el turno que viene.

## Llegar y esperar

plot-arrived = { $piece } entra en el campo por { $at }.
plot-reinforcements = Por llegar
plot-wave = { $side }: { $pieces }, { $when }.
plot-comes-when = Si { $conditions }.
plot-or-else = { $one } O bien: { $other }
plot-card-expected = Entra en el campo { $when }.
plot-card-waits = No acepta órdenes hasta sufrir un ataque, o hasta quedar libre { $when }.
plot-takes-no-orders = No acepta órdenes hasta su señal, o hasta sufrir un ataque.
plot-awaits-orders = espera su señal

## Salidas

plot-ask-to-leave = ¿Deja { $piece } el campo por { $way }?
plot-leave = Salir
plot-stay = Quedarse
plot-habit-leave = Irse por una salida
plot-leave-help = Una pieza que sale no se pierde, pero no vuelve.
plot-departed = Por { $way } deja el campo: { $party }.
plot-card-exited = A salvo, fuera del campo.
plot-got-away = escapó

## Despliegue

plot-deployment = Despliegue
plot-deployment-help = Arrastra una pieza a cualquier hexágono del terreno claro, o sobre otra tuya para intercambiarlas. Haz clic en una para girarla, o para mover toda su línea o todo el ejército. Acepta cuando todo esté a tu gusto.
plot-arrange-army = { $side }: despliega tu ejército.
plot-accept-deployment = Aceptar el despliegue
plot-place = Colocar
plot-swap = Intercambiar con…
plot-move-alone = Mover solo esta
plot-move-line = Mover su línea de { $count }
plot-move-army = Mover todo el ejército
plot-is-fixed = { $piece } debe quedarse donde está.
plot-not-to-be-deployed = Esa pieza no puede desplegarse así.
plot-no-room = Ahí no hay sitio.
plot-no-room-for = Ahí no hay sitio para { $piece }.
plot-outside-the-zone = { $piece } quedaría fuera del terreno marcado.
plot-posted =
    { $others ->
        [0] { $piece } se sitúa en { $to }.
       *[other] { $piece } y { $others } más se sitúan en { $to }.
    }
plot-drawn-up = { $side } ha desplegado.
plot-drawn-up-in-secret = { $side } ha desplegado, sin que lo vea el enemigo.

## Formas de ganar

plot-way-hold-out = { $side } gana si resiste hasta el final del turno { $turn }.
plot-way-escape = { $side } gana cuando { $piece } haya salido por { $way }.
plot-way-exit =
    { $who ->
        [none] { $side } gana cuando { $count ->
            [one] haya
           *[other] hayan
        } salido { $count } de sus unidades por { $way }.
       *[some] { $side } gana cuando { $count ->
            [one] haya
           *[other] hayan
        } salido por { $way } { $count } de estas piezas: { $who }.
    }
plot-way-exit-penalty =
    Cada unidad de { $side } que sale por { $way } acerca a { $enemy } un { $percent }% a la derrota{ $who ->
        [none] .
       *[some] , si es de estas: { $who }.
    }
plot-way-event = { $side } gana si { $conditions }.
plot-way-penalty = { $side } se acerca un { $percent }% a la derrota si { $conditions }.
plot-if-turn = ha empezado el turno { $turn }
plot-if-reaches = { $piece } alcanza { $place }
plot-if-entered =
    { $who ->
        [none] una unidad de { $side } alcanza { $place }
       *[some] { $side } alcanza { $place } con cualquiera de { $who }
    }
plot-if-lost = se pierde { $piece }
plot-if-losses = { $side } ha perdido el { $percent }% de su fuerza
plot-if-after =
    { $turns ->
        [0] ha ocurrido { $event }
        [one] ha pasado un turno desde { $event }
       *[other] han pasado { $turns } turnos desde { $event }
    }
plot-if-unless = no ha ocurrido { $event }
plot-if-called = { $side } lo decide
plot-if-chance = sale una probabilidad del { $percent }% por turno
plot-standing = { $standing } (un { $percent }% por sucesos)

## Finales

plot-verdict = Gana { $winner }. { $reason }
plot-won-by-event = Lo decidió { $event }, en el turno { $turn }.
plot-won-by-escape = { $piece } escapó por { $way } en el turno { $turn }.
plot-won-by-exit = En el turno { $turn }, { $side } había sacado { $count } por { $way }.
plot-quit-the-field = En el turno { $turn }, { $side } no tenía ya unidades en el campo, y habían escapado muy pocas.
plot-held-out = { $side } resistió hasta el final del turno { $turn }.
plot-beaten = { $side } cedió en el turno { $turn }: sus bajas supusieron el { $share } del camino a la derrota, y los sucesos el { $percent }%.

## Para el autor

plot-turn = Turno { $turn }
plot-when-then =
    { $effects ->
        [none] Cuando { $conditions }.
       *[some] Cuando { $conditions }, { $effects }.
    }
plot-then-say = muestra una tarjeta
plot-then-arrive = hace entrar a { $pieces }
plot-then-release = libera a { $pieces }
plot-then-terrain = convierte su área en { $terrain }
plot-then-penalty = acerca a { $side } un { $percent }% a la derrota
plot-then-wins = da la batalla a { $side }
