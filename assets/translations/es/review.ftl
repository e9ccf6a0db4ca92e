## The levels

review-level-recruit = Recluta
review-level-captain = Capitán
review-level-general = General
review-level-recruit-tip = Comete errores de principiante: se precipita y olvida órdenes.
review-level-captain-tip = Combate como un ejército y sopesa las órdenes de una en una.
review-level-general-tip = Ensaya varios planes contra tu respuesta probable antes de seguir uno. Tarda unos segundos en pensar.
review-level-for = { $side }: { $level }
review-thinking = El general está pensando ({ $side })…

## The review

review-tab = Análisis
review-working = Analizando la batalla
review-failed = El análisis se detuvo antes de acabar.
review-do-without = Escribirlo sin el análisis
review-chart = Probabilidad de ganar
review-chart-note = La probabilidad de ganar de cada bando tal como estaban las cosas, si el ordenador siguiera jugando por ambos. Un empate cuenta la mitad.
review-percent = { $chance }
review-moments = Dónde se decidió
review-no-moments = No destaca ninguna orden ni ninguna tirada.
review-heading = Turno { $turn }: { $side }
review-row =
    Turno { $turn }: { $piece ->
        [none] { $side }
       *[named] { $piece }
    }
review-earlier = El momento anterior
review-later = El momento siguiente
review-try-again = Reintentar
review-try-again-tip = Lleva a { $side } desde justo antes, contra el ordenador y con dados nuevos.
review-dice = Dados
review-decision = Decisiones
review-peril =
    { $arc ->
        [front] { $piece } quedó al alcance de { $enemy }.
       *[flank] El flanco de { $piece } quedó abierto ante { $enemy }.
    }
review-time-passes = Se acabó el turno.
review-quietly = La balanza se mueve.
review-swing =
    { $what } { $side } pasó del { $before } al { $after }{ $dice ->
        [0] , por las órdenes dadas y no por los dados.
       *[some] { $orders ->
            [0] , todo por los dados.
           *[some] : { $dice } de esos puntos por los dados y { $orders } por las órdenes dadas.
        }
    }
review-order = { $fault }: del { $before } al { $after }.
review-better = Era mejor: { $order }
review-moment =
    { $text }{ $better ->
        [none] {""}
       *[named] {" "}Era mejor: { $better }
    }
review-in-turn = Turno { $turn }, { $side }. { $words }
review-under = { $menu } { $option }
review-answer = responder «{ $answer }». { $question }
review-advice =
    { $piece ->
        [none] { $order }
       *[named] { $piece }, { $order }
    }{ $target ->
        [none] {""}
       *[named] {" "}→ { $target }
    }

## What was wrong with an order

review-fault-exposed =
    { $arc ->
        [flank] Esto dejó el flanco de { $piece } abierto ante { $enemy }
        [rear] Esto dejó la retaguardia de { $piece } abierta ante { $enemy }
       *[front] Esto dejó a { $piece } en un mal combate contra { $enemy }
    }
review-fault-missed =
    { $arc ->
        [flank] Se perdió la ocasión de atacar a { $piece } de flanco con { $enemy }
        [rear] Se perdió la ocasión de atacar a { $piece } por la espalda con { $enemy }
       *[front] Se perdió un buen combate de { $enemy } contra { $piece }
    }
review-fault-victory = Esto dejó pasar una forma de ganar la batalla allí mismo
review-fault-spared = Esto dio un respiro a { $piece }
review-fault-weakened = Esto dejó a { $piece } con menos fuerzas de las debidas
review-fault-endangered = Esto puso en peligro a { $piece }
review-fault-idle = Quedó sin dar una orden útil
review-fault-time = Esto ganó menos terreno y tiempo de los que se podía

## Why a hint is good

review-hint = Pista: { $order }
review-why-best = Es la mejor de las opciones, según el ordenador.
review-why-waits = El enemigo aún no está cerca, y así tu ejército se mantiene en orden.
review-why-enough = Nada de lo que queda ganaría más de lo que arriesga.
review-why-not-worth-it = Cualquier otra respuesta arriesgaría más de lo que puede ganar.
review-why-hurts = Debería hacer daño a { $piece }.
review-why-attacks = Atacar a { $piece } es lo que más promete.
review-why-spares = Debería ahorrar daño a { $piece }.
review-why-threatens =
    { $arc ->
        [flank] Lleva a { $enemy } contra el flanco de { $piece }.
        [rear] Lleva a { $enemy } contra la retaguardia de { $piece }.
       *[front] Enfrenta a { $enemy } con { $piece } en buenas condiciones.
    }
review-why-restores = Deja a { $piece } en mejor estado para combatir.
review-why-escapes =
    { $arc ->
        [front] Reduce el peligro que corre { $piece } ante { $enemy }.
       *[flank] Cubre el flanco de { $piece } ante { $enemy }.
    }
review-why-runs = Acerca a { $piece } a su meta.
review-why-leaves = Los saca del campo sanos y salvos.
review-why-posts = Sitúa a { $piece } donde puede ser más útil.
review-why-seizes = Envía a { $piece } a por un objetivo.
review-why-closes = Hace avanzar a { $piece } hacia { $enemy }.
review-why-withdraws = Aleja a { $piece } de { $enemy }.
review-why-faces = Coloca mejor a { $piece } frente a { $enemy }.
review-why-readies = Prepara a { $piece } frente a { $enemy }.
