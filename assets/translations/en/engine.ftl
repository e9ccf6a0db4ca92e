engine-yes = Yes
engine-no = No
engine-as-shown = As the map shows
engine-confirm = Confirm
engine-list = { $most } and { $last }
engine-chance = { $chance }
engine-roughly = about { $chance }
engine-chance-of = { $what } { $chance }
engine-unseen = someone unseen

engine-turn-began = Turn { $turn }
engine-terrain-changed = The ground at { $at } is now { $terrain }.
engine-battle-ended =
    { $winner ->
        [none] The battle is a draw.
       *[side] { $winner } wins.
    } { $reason }
engine-released =
    { $count ->
        [one] { $pieces } now takes orders.
       *[other] { $pieces } now take orders.
    }
engine-taken-back = Both players agreed to take the last move back.
engine-branched = Play branches from here, with new dice.
engine-branch-agreed = Both players agreed to try another line of play, which may have shown secrets.
engine-seats-changed =
    Both players agreed to change seats, which may have shown secrets. { $count ->
        [0] People play both sides.
       *[other] The computer plays { $sides }.
    }
engine-settled = Quick: { $who } · { $answer }
engine-settled-pick = Quick: { $asked } · { $answer }
engine-rules-changed = The rules have changed since this battle was saved, so this step starts again.

## Refusals

engine-piece = { $piece }
engine-not-an-option = "{ $answer }" is not one of the legal answers.
engine-battle-is-over = The battle is over.
engine-cannot-undo = Undo stops at the last roll or reveal.
engine-cannot-redo = There is nothing to redo.
engine-too-late = Play has moved on since that question.
engine-no-habit = This question has no standing answer.

## Table dice

engine-throw-dice =
    Throw { $count }d{ $sides } for { $roll }{ $terms ->
        [none] {""}
       *[some] , { $terms }
    } ({ $number }). Type nothing to let the game roll.
engine-throw-keeps = keeping the best { $keep }
engine-throw-adds = with { $added } to the total
engine-throw = Roll
engine-faces = Faces
engine-tally = Or just the successes and the ones, such as 3 1
engine-faces-or-successes = Type either the faces or, for a pool of successes, the successes and ones.
engine-no-such-tally = { $count } dice cannot show that: count the dice that reach the difficulty, and those that show 1.
engine-counted = Counted at the table. Successes: { $successes }; ones: { $ones }
engine-no-such-face = This die has no face "{ $face }": it reads { $low } to { $high }.
engine-wrong-number-of-faces =
    Type { $wanted ->
        [one] one face
       *[other] { $wanted } faces, with spaces between them
    }; you typed { $typed }.

## Terms

engine-ground-closed = cannot be entered
engine-ground-blocks-sight = blocks sight
engine-arc-front = front
engine-arc-flank = flank
engine-arc-rear = rear
engine-edge-north = north
engine-edge-east = east
engine-edge-south = south
engine-edge-west = west
engine-hexside-stream = stream
engine-hexside-river = river
engine-hexside-ford = ford
engine-hexside-slope = steep slope
engine-hexside-rampart = rampart
engine-terrain-clear = clear
engine-terrain-road = road
engine-terrain-broken = broken ground
engine-terrain-woods = woods
engine-terrain-forest = forest
engine-terrain-marsh = marsh
engine-terrain-ford = ford
engine-terrain-water = water
engine-terrain-village = village
engine-terrain-ruin = ruin
engine-terrain-wall = wall
engine-terrain-gate = gate
