story-tab-units = The units
story-tab-ways = Ways to win
story-tab-strength = Strength and losses
story-way-to-defeat = The way to defeat
story-breaks-here = The army breaks
story-of-limit = { $side } · { $measure }: { $lost } of { $limit }
story-chart-note = { $measure }, as a share of what breaks each army, turn by turn.
story-standing = { $side } · { $figures }
story-why-lost = Why { $side } lost
story-what-it-cost = What it cost { $side }
story-chief-cause = { $share } of its losses came from { $cause }.
story-worst-turn = Its worst turn was turn { $turn }, which took it { $share } of the way to breaking.
story-worst-foe = { $foe } did it the most harm: { $harm }.
story-no-losses = Its units came to no harm.
story-cause = Cause
story-in-all = In all
story-made-good = Made good by new soldiers
story-other-causes = other causes
story-events = events
story-objectives = objectives in the enemy's hands
story-came-about = { $way } That is what happened.
story-toll-note = A piece that is lost counts under the cause that broke it.
story-several = { $count } × { $name }

story-turning-point =
    Turn { $turn }: { $what } { $others ->
        [0] {""}
        [1] One more fell.{" "}
       *[other] { $others } more fell.{" "}
    }{ $cost }
story-swing-lost = { $side } lost { $share } of its strength.
story-swing-traded = { $side } lost { $share } of its strength, and { $enemy } { $other }.
story-swing-reversed = { $side } lost { $share } of its strength, while { $enemy } gained { $other }.
story-swing-gained = { $side } gained { $share } in strength.
story-breaking-point = Turn { $turn }: { $what } That brought { $side } to its breaking point.
story-in-turn = Turn { $turn }: { $what }
story-arrived = { $side } was joined by { $pieces }.

story-units-note = { $measure } dealt and taken. Choose a unit for its story, and a line of the story to see that moment. Harm that several dealt together is shared by their strength. Wounds to leaders and heroes are left out of the totals dealt.
story-each-unit = Each unit's story
story-unit = Unit
story-dealt = Dealt
story-took = Took
story-fought = Fought
story-foe = Against
story-stood = In the field to the end
story-stands = In the field
story-got-away = Got away in turn { $turn }
story-never-came = Never came onto the field
story-went-over = changed sides
story-fell =
    { $fate }. Fell in turn { $turn }{ $count ->
        [0] {""}
       *[other] {" "}to { $by }
    } ({ $cause })
story-never-fought = It neither dealt nor took a blow.
story-turn = Turn { $turn }
story-turnabout =
    { $fate ->
        [none] Came back into the fight.
       *[other] Out of the fight: { $fate }.
    }
story-blow-dealt = Dealt { $harm } to { $victim } ({ $cause }).
story-blow-taken =
    Took { $harm }{ $count ->
        [0] {""}
       *[other] {" "}from { $by }
    } ({ $cause }).
