ways-title = Cómo se gana y se pierde
ways-for = Para { $side }
ways-either = Para ambos bandos
ways-turn = Turno
ways-turns = Turnos
ways-away = A salvo
ways-lost = Bajas, en %
ways-held = En su poder
ways-points = Puntos
ways-objective =
    { $name ->
        [none] el objetivo de { $at }
       *[some] «{ $name }»
    }
ways-objectives =
    Toma y conserva los objetivos.{ $count ->
        [0] {""}
       *[other] {" "}Tiene { $held }.
    }
