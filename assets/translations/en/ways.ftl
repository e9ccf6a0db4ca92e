ways-title = Ways to win and lose
ways-for = For { $side }
ways-either = For either side
ways-turn = Turn
ways-turns = Turns
ways-away = Got away
ways-lost = Lost, in %
ways-held = Held
ways-points = Points
ways-objective =
    { $name ->
        [none] the objective at { $at }
       *[some] “{ $name }”
    }
ways-objectives =
    Take and hold the objectives.{ $count ->
        [0] {""}
       *[other] {" "}It holds { $held }.
    }
