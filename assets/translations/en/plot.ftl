## Names

plot-event =
    { $name ->
        [none] the event at { $at }
       *[some] “{ $name }”
    }
plot-exit =
    { $name ->
        [none] the exit at { $at }
       *[some] “{ $name }”
    }
plot-so-many =
    { $count ->
        [one] { $name }
       *[other] { $count } × { $name }
    }
plot-in-turn = in turn { $turn }
plot-upon = upon { $event }
plot-cue-turn = turn { $turn }

## On the map

plot-tag-exit =
    { $name ->
        [none] Exit { $figure }
       *[some] { $name } { $figure }
    }
plot-tag-arrives =
    { $cue_is ->
        [turn] Due in { $cue }
       *[event] Due after { $cue }
    }
plot-tag-waits = Waiting for { $cue }
plot-here-zone = { $side } deploys here
plot-here-exit = { $side } may leave by { $way }
plot-here-goal = { $side } gains by reaching it
plot-here-arrives = coming { $when }: { $pieces }
plot-here-objective =
    { $name ->
        [none] an objective
       *[some] the objective “{ $name }”
    }

## Events

plot-told = { $words }
plot-ground-changed = The ground about { $at } is now { $terrain }.
plot-scrambled-clear = { $piece } scrambled clear, to { $to }.
plot-penalised = { $side } is { $percent }% nearer to defeat.
plot-chance-roll =
    Rolled { $total } for { $event }, needing { $difficulty } or less: { $outcome ->
        [yes] it happens.
       *[no] not this turn.
    }
plot-chance-roll-due = the chance of { $event }
plot-call-event = Is it time for { $event }?
plot-not-yet = Not yet
plot-now = Now
plot-call-help = This calls on { $pieces }. If you wait, you are asked again next turn.

## Arriving and waiting

plot-arrived = { $piece } came onto the field at { $at }.
plot-reinforcements = Still to come
plot-wave = { $side }: { $pieces }, { $when }.
plot-comes-when = When { $conditions }.
plot-or-else = { $one } Or else: { $other }
plot-card-expected = Comes onto the field { $when }.
plot-card-waits = Takes no orders until attacked, or released { $when }.
plot-takes-no-orders = It takes no orders until its cue, or until it is attacked.
plot-awaits-orders = waits for its cue

## Exits

plot-ask-to-leave = Does { $piece } leave the field by { $way }?
plot-leave = Leave
plot-stay = Stay
plot-habit-leave = Leave by an exit
plot-leave-help = A piece that leaves is not lost, but it does not come back.
plot-departed = { $party } left the field by { $way }.
plot-card-exited = Safely off the field.
plot-got-away = got away

## Deployment

plot-deployment = Deployment
plot-deployment-help = Drag a piece to any hex of the pale ground, or onto a friend to change places. Click one to turn it, or to move its whole line or the whole army. Accept when all stand as you want.
plot-arrange-army = { $side }: draw up your army.
plot-accept-deployment = Accept deployment
plot-place = Place
plot-swap = Change places with…
plot-move-alone = Move it alone
plot-move-line = Move its line of { $count }
plot-move-army = Move the whole army
plot-is-fixed = { $piece } must stay where it is.
plot-not-to-be-deployed = That piece cannot be deployed so.
plot-no-room = There is no room there.
plot-no-room-for = There is no room there for { $piece }.
plot-outside-the-zone = { $piece } would be outside the marked ground.
plot-posted =
    { $others ->
        [0] { $piece } took post at { $to }.
       *[other] { $piece } and { $others } more took post at { $to }.
    }
plot-drawn-up = { $side } is drawn up.
plot-drawn-up-in-secret = { $side } is drawn up, out of the enemy's sight.

## Ways to win

plot-way-hold-out = { $side } wins by holding out to the end of turn { $turn }.
plot-way-escape = { $side } wins when { $piece } has left by { $way }.
plot-way-exit =
    { $who ->
        [none] { $side } wins when { $count } of its units { $count ->
            [one] has
           *[other] have
        } left by { $way }.
       *[some] { $side } wins when { $count } of these { $count ->
            [one] has
           *[other] have
        } left by { $way }: { $who }.
    }
plot-way-exit-penalty =
    Each unit of { $side } that leaves by { $way } takes { $enemy } { $percent }% of the way to defeat{ $who ->
        [none] .
       *[some] , if it is one of these: { $who }.
    }
plot-way-event = { $side } wins when { $conditions }.
plot-way-penalty = { $side } goes { $percent }% of the way to defeat when { $conditions }.
plot-if-turn = turn { $turn } has begun
plot-if-reaches = { $piece } reaches { $place }
plot-if-entered =
    { $who ->
        [none] a unit of { $side } reaches { $place }
       *[some] { $place } is reached by { $side }, with any of { $who }
    }
plot-if-lost = { $piece } is lost
plot-if-losses = { $side } has lost { $percent }% of its strength
plot-if-after =
    { $turns ->
        [0] { $event } has happened
        [one] a turn has passed since { $event }
       *[other] { $turns } turns have passed since { $event }
    }
plot-if-unless = { $event } has not happened
plot-if-called = { $side } says so
plot-if-chance = a chance of { $percent }% a turn comes up
plot-standing = { $standing } ({ $percent }% from events)

## Endings

plot-verdict = { $winner } wins. { $reason }
plot-won-by-event = It was decided in turn { $turn }, by { $event }.
plot-won-by-escape = { $piece } got away by { $way } in turn { $turn }.
plot-won-by-exit = By turn { $turn }, { $side } had got { $count } away by { $way }.
plot-quit-the-field = { $side } had no unit left on the field in turn { $turn }, and too few had got away.
plot-held-out = { $side } held out to the end of turn { $turn }.
plot-beaten = { $side } gave way in turn { $turn }: its losses took it { $share } of the way to defeat, and events { $percent }%.

## For the author

plot-turn = Turn { $turn }
plot-when-then =
    { $effects ->
        [none] When { $conditions }.
       *[some] When { $conditions }, it { $effects }.
    }
plot-then-say = shows a card
plot-then-arrive = brings on { $pieces }
plot-then-release = releases { $pieces }
plot-then-terrain = turns its area to { $terrain }
plot-then-penalty = takes { $side } { $percent }% of the way to defeat
plot-then-wins = gives { $side } the battle
