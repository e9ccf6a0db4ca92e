engine-yes = Sí
engine-no = No
engine-as-shown = Como muestra el mapa
engine-confirm = Confirmar
engine-list = { $most } y { $last }
engine-chance = { $chance }
engine-roughly = aprox. { $chance }
engine-chance-of = { $what } { $chance }
engine-unseen = alguien oculto

engine-turn-began = Turno { $turn }
engine-terrain-changed = El terreno de { $at } pasa a ser { $terrain }.
engine-battle-ended =
    { $winner ->
        [none] La batalla acaba en empate.
       *[side] Victoria: { $winner }.
    } { $reason }
engine-released =
    { $count ->
        [one] { $pieces } ya acepta órdenes.
       *[other] { $pieces } ya aceptan órdenes.
    }
engine-taken-back = Ambos jugadores acuerdan anular la última jugada.
engine-branched = La partida se bifurca aquí, con dados nuevos.
engine-branch-agreed = Ambos jugadores acuerdan probar una variante, que puede haber desvelado secretos.
engine-seats-changed =
    Ambos jugadores acordaron cambiar de asiento, lo que puede haber mostrado secretos. { $count ->
        [0] Los dos bandos los llevan personas.
       *[other] El ordenador lleva a { $sides }.
    }
engine-settled = Rápido: { $who } · { $answer }
engine-settled-pick = Rápido: { $asked } · { $answer }
engine-rules-changed = Las reglas han cambiado desde que se guardó la batalla, así que este paso empieza de nuevo.

## Refusals

engine-piece = { $piece }
engine-not-an-option = «{ $answer }» no es una respuesta válida.
engine-battle-is-over = La batalla ha terminado.
engine-cannot-undo = Solo se deshace hasta la última tirada o revelación.
engine-cannot-redo = No hay nada que rehacer.
engine-too-late = La partida ya ha dejado atrás esa pregunta.
engine-no-habit = Esta pregunta no admite respuesta fija.

## Table dice

engine-throw-dice =
    Tira { $count }d{ $sides } para { $roll }{ $terms ->
        [none] {""}
       *[some] , { $terms }
    } ({ $number }). En blanco, tira el juego.
engine-throw-keeps = quedándote con { $keep }
engine-throw-adds = con { $added } al total
engine-throw = Tirar
engine-faces = Dados
engine-tally = O solo los éxitos y los unos, por ejemplo 3 1
engine-faces-or-successes = Escribe los dados o bien, en una reserva de éxitos, los éxitos y los unos.
engine-no-such-tally = { $count } dados no pueden dar eso: cuenta los que alcanzan la dificultad y los que muestran un 1.
engine-counted = Recuento en la mesa. Éxitos: { $successes }; unos: { $ones }
engine-no-such-face = Este dado no tiene la cara «{ $face }»: va de { $low } a { $high }.
engine-wrong-number-of-faces =
    Escribe { $wanted ->
        [one] un resultado
       *[other] { $wanted } resultados, separados por espacios
    }; has escrito { $typed }.

## Terms

engine-ground-closed = no se puede entrar
engine-ground-blocks-sight = tapa la vista
engine-arc-front = frente
engine-arc-flank = flanco
engine-arc-rear = retaguardia
engine-edge-north = norte
engine-edge-east = este
engine-edge-south = sur
engine-edge-west = oeste
engine-hexside-stream = arroyo
engine-hexside-river = río
engine-hexside-ford = vado
engine-hexside-slope = talud
engine-hexside-rampart = terraplén
engine-terrain-clear = despejado
engine-terrain-road = camino
engine-terrain-broken = terreno abrupto
engine-terrain-woods = arboleda
engine-terrain-forest = bosque
engine-terrain-marsh = pantano
engine-terrain-ford = vado
engine-terrain-water = agua
engine-terrain-village = aldea
engine-terrain-ruin = ruinas
engine-terrain-wall = muralla
engine-terrain-gate = puerta
