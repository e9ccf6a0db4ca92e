## The levels

review-level-recruit = Recruit
review-level-captain = Captain
review-level-general = General
review-level-recruit-tip = Makes a beginner's mistakes: it rushes in, and forgets orders.
review-level-captain-tip = Fights as an army, and weighs one order at a time.
review-level-general-tip = Tries several plans against your likely reply before it follows one. It takes a few seconds to think.
review-level-for = { $side }: { $level }
review-thinking = The general is thinking for { $side }…

## The review

review-tab = Review
review-working = Reviewing the battle
review-failed = The review stopped before it was done.
review-do-without = Write it without the review
review-chart = Chance to win
review-chart-note = Each side's chance to win as things then stood, were the computer to play on for both. A draw counts as half.
review-percent = { $chance }
review-moments = Where it turned
review-no-moments = No single order or throw of the dice stands out.
review-heading = Turn { $turn }: { $side }
review-row =
    Turn { $turn }: { $piece ->
        [none] { $side }
       *[named] { $piece }
    }
review-earlier = The moment before
review-later = The next moment
review-try-again = Try again
review-try-again-tip = Take { $side } from just before this, against the computer and with new dice.
review-dice = Dice
review-decision = Decisions
review-peril =
    { $arc ->
        [front] { $piece } came within reach of { $enemy }.
       *[flank] The flank of { $piece } lay open to { $enemy }.
    }
review-time-passes = The turn ran out.
review-quietly = The balance shifts.
review-swing =
    { $what } { $side } went from { $before } to { $after }{ $dice ->
        [0] , by the orders given and not by the dice.
       *[some] { $orders ->
            [0] , all of it by the dice.
           *[some] : { $dice } of those points by the dice, { $orders } by the orders given.
        }
    }
review-order = { $fault }: { $before } to { $after }.
review-better = Better: { $order }
review-moment =
    { $text }{ $better ->
        [none] {""}
       *[named] {" "}Better: { $better }
    }
review-in-turn = Turn { $turn }, { $side }. { $words }
review-under = { $menu } { $option }
review-answer = to answer “{ $answer }”. { $question }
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
        [flank] This left the flank of { $piece } open to { $enemy }
        [rear] This left the rear of { $piece } open to { $enemy }
       *[front] This left { $piece } to a bad fight with { $enemy }
    }
review-fault-missed =
    { $arc ->
        [flank] This missed the chance to take { $piece } in the flank with { $enemy }
        [rear] This missed the chance to take { $piece } from behind with { $enemy }
       *[front] This missed a good fight for { $enemy } against { $piece }
    }
review-fault-victory = This missed a way to win the battle there and then
review-fault-spared = This let { $piece } off lightly
review-fault-weakened = This left { $piece } weaker than need be
review-fault-endangered = This put { $piece } in harm's way
review-fault-idle = This let a useful order go unused
review-fault-time = This gained less ground and time than was to be had

## Why a hint is good

review-hint = Hint: { $order }
review-why-best = It is the best of these, by the computer's reckoning.
review-why-waits = The enemy is not yet near, and it keeps your army in order.
review-why-enough = Nothing that is left would gain more than it risks.
review-why-not-worth-it = Any other answer would risk more than it could gain.
review-why-hurts = It should do harm to { $piece }.
review-why-attacks = An attack on { $piece } promises most.
review-why-spares = It should spare { $piece } some harm.
review-why-threatens =
    { $arc ->
        [flank] It brings { $enemy } against the flank of { $piece }.
        [rear] It brings { $enemy } against the rear of { $piece }.
       *[front] It sets { $enemy } against { $piece } on good terms.
    }
review-why-restores = It puts { $piece } in a better state to fight.
review-why-escapes =
    { $arc ->
        [front] It lessens the danger to { $piece } from { $enemy }.
       *[flank] It covers the flank of { $piece } against { $enemy }.
    }
review-why-runs = It takes { $piece } nearer to the goal.
review-why-leaves = It gets them safely off the field.
review-why-posts = It puts { $piece } in a place to be of more use.
review-why-seizes = It sends { $piece } for an objective.
review-why-closes = It brings { $piece } up toward { $enemy }.
review-why-withdraws = It opens the distance between { $piece } and { $enemy }.
review-why-faces = It places { $piece } better to meet { $enemy }.
review-why-readies = It prepares { $piece } for { $enemy }.
