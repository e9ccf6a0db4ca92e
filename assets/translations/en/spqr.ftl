## Terms

spqr-chance = { $chance }
spqr-kind-ph = phalanx
spqr-kind-hi = heavy foot
spqr-kind-lg = legion
spqr-kind-mi = medium foot
spqr-kind-bi = barbarian foot
spqr-kind-li = light foot
spqr-kind-sk = skirmishers
spqr-kind-hc = heavy horse
spqr-kind-rc = Roman horse
spqr-kind-ln = lancers
spqr-kind-lc = light horse
spqr-kind-el = elephants
spqr-missile-bow = Bows
spqr-missile-sling = Slings
spqr-missile-javelin = Javelins
spqr-missile-mounted_javelin = Mounted javelins
spqr-missile-mounted_bow = Mounted bows
spqr-ammo-full = plenty
spqr-ammo-low = one shot left
spqr-ammo-none = none left
spqr-fire-ordered = fire
spqr-fire-harassing = harassing fire
spqr-fire-entry = entry fire
spqr-fire-retire = parting fire
spqr-fire-return = return fire
spqr-cause-terrain = the ground
spqr-cause-turning = turning on rough ground
spqr-cause-fatigue = moving again this turn
spqr-cause-pivot = pivoting
spqr-cause-haste = a forced march
spqr-cause-crowding = friends passing through each other
spqr-cause-withdrawal = backing away
spqr-cause-fugitives = fleeing friends
spqr-cause-elephants = passing close to elephants
spqr-cause-trampled = a rampaging elephant
spqr-segment-activation = Activation
spqr-segment-orders = Orders
spqr-segment-shock = Shock
spqr-segment-end = End of the turn
spqr-occasion-first = took command
spqr-occasion-momentum = pressed on with another phase
spqr-occasion-elite = opened the turn with an elite phase
spqr-occasion-windfall = seized an extra phase
spqr-reaction-withdraw = back away
spqr-reaction-extend = extend the line
spqr-reaction-turn = turn
spqr-reaction-fire = shoot

## The log: activation and orders

spqr-phase-began = { $leader } { $occasion }.
spqr-passed = { $leader } passed, and is finished for this turn.
spqr-pinned = { $leader } was too close to the enemy to give orders.
spqr-bypassed = The trump passed over { $leaders }: no momentum for them this turn.
spqr-tie-roll = { $side } rolled { $total } to settle who goes first.
spqr-tie-roll-due = the roll of { $side } to go first
spqr-roll-needs = needing { $difficulty } or less
spqr-elite-roll = { $leader } rolled { $total } for the elite phase.
spqr-elite-roll-due = the roll of { $leader } for the elite phase
spqr-momentum-roll = { $leader } rolled { $total } for momentum, needing { $difficulty } or less, and { $outcome }.
spqr-momentum-roll-due = the momentum roll of { $leader }
spqr-surge-gained = gained it
spqr-surge-lost = is finished
spqr-surge-blunder = blundered
spqr-blunder-roll = { $leader } rolled { $total } for his blunder: { $outcome }.
spqr-blunder-roll-due = the blunder of { $leader }
spqr-aftermath-seized = the enemy seized the moment
spqr-aftermath-nothing = nothing came of it
spqr-aftermath-lull = a lull ended the turn
spqr-trump-roll =
    { $leader } rolled { $total } to trump, needing { $difficulty } or less, and { $outcome ->
        [yes] succeeded.
       *[no] is finished.
    }
spqr-trump-roll-due = the trump of { $leader }
spqr-ask-leave =
    { $leader } rolled { $total } for a line command, needing { $difficulty } or less, and { $outcome ->
        [yes] may give it.
       *[no] must give individual orders.
    }
spqr-ask-leave-due = the line command of { $leader }
spqr-line-commanded = { $leader } gave a command to a line of { $members }.

## The log: movement and reactions

spqr-marched =
    { $entered ->
        [yes] { $party } moved from { $origin } to { $to }.
       *[no] { $party } turned or halted at { $to }.
    }
spqr-under-way = { spqr-marched }
spqr-halted =
    { $whole_line ->
        [yes] { $party } halted at { $at }, and the rest of the line stayed where it was.
       *[no] { $party } halted at { $at }, since the enemy had shifted.
    }
spqr-went-on = { $party } went on, although the enemy had shifted.
spqr-rode = { $leader } rode to { $to }.
spqr-charged = { $party } charged.
spqr-stacked = { $bottom } formed up beneath { $top }.
spqr-extended = { $unit } stepped out to { $to }, extending the line.
spqr-withdrew = { $unit } backed away to { $to }.
spqr-turned-to-meet = { $unit } turned as { $enemy } came up.
spqr-disordered =
    { $unit } took { $hits ->
        [one] a hit
       *[other] { $hits } hits
    } from { $cause }.
spqr-excess =
    rolled { $total } against quality { $difficulty } and took { $outcome ->
        [0] no hits
        [one] a hit
       *[other] { $outcome } hits
    }
spqr-hit-unless-passed =
    rolled { $total } against quality { $difficulty } and { $outcome ->
        [yes] kept order
       *[no] took a hit
    }
spqr-wheel-check = Wheeling in the face of the enemy, { $unit } { spqr-excess }.
spqr-wheel-check-due = the check of { $unit } for wheeling near the enemy
spqr-haste-check = Forcing the pace, { $unit } { spqr-hit-unless-passed }.
spqr-haste-check-due = the check of { $unit } for forcing the pace
spqr-withdrawal-check = Backing away, { $unit } { spqr-hit-unless-passed }.
spqr-withdrawal-check-due = the check of { $unit } for backing away
spqr-turning-check = Turning in haste, { $unit } { spqr-excess }.
spqr-turning-check-due = the check of { $unit } for turning in haste
spqr-fright-check = Frightened by elephants, { $unit } { spqr-excess }.
spqr-fright-check-due = the check of { $unit } for fear of elephants

## The log: missiles

spqr-shoot =
    { $firer } { $fire_is ->
        [harassing] harassed
        [entry] met the approach of
        [retire] sent a parting shot after
        [return] shot back at
       *[ordered] shot at
    } { $target }{ $fire_is ->
        [entry] {" "}with a volley
       *[other] {""}
    }: rolled { $total }, needing { $difficulty } or less, { $outcome }.
spqr-shoot-due = the shot of { $firer } at { $target }
spqr-landing =
    { $hits ->
        [0] and missed
        [one] for a hit
       *[other] for { $hits } hits
    }
spqr-ammo-changed =
    { $ammo_is ->
        [low] { $unit } ran low on missiles.
       *[none] { $unit } ran out of missiles.
    }
spqr-reloaded = Fresh missiles reached { $units }.

## The log: shock

spqr-charge-check = Before the clash, { $unit } { spqr-excess }.
spqr-charge-check-due = the check of { $unit } before the clash
spqr-phalanx-stands =
    About to break, { $unit } rolled { $total } against quality { $difficulty } and { $outcome ->
        [yes] stood firm.
       *[no] gave way.
    }
spqr-phalanx-stands-due = the check of { $unit } to stand firm
spqr-held-on = { $unit } held on, one hit short of routing.
spqr-no-clash = The attack of { $attackers } on { $defenders } was over before the clash.
spqr-clash-roll = { $attackers } attacked { $defenders } and rolled { $total }, on column { $column } of the shock table.
spqr-clash-roll-due = the shock of { $attackers } against { $defenders }, on column { $column }
spqr-clashed =
    { $attackers } took { $taken ->
        [one] 1 hit
       *[other] { $taken } hits
    } and dealt { $given } to { $defenders }.
spqr-brink-check =
    On the brink, { $unit } rolled { $total } against quality { $difficulty } and { $outcome ->
        [yes] steadied, shedding a hit.
       *[no] broke.
    }
spqr-brink-check-due = the check of { $unit } on the brink of rout
spqr-stack-check =
    As the unit beneath broke, { $unit } rolled { $total } against quality { $difficulty } and { $outcome ->
        [yes] stood.
       *[no] broke too.
    }
spqr-stack-check-due = the check of { $unit } as the unit beneath breaks
spqr-advanced = { $party } advanced to { $to }.
spqr-pursuit-check =
    { $unit } rolled { $total } against quality { $difficulty } and { $outcome ->
        [yes] reined in, spent.
       *[no] galloped off in pursuit.
    }
spqr-pursuit-check-due = the check of { $unit } to rein in
spqr-pursued = { $unit } pursued as far as { $to }.

## The log: rout, rally and leaders

spqr-routed = { $unit } routed.
spqr-fled = { $unit } fled from { $origin } to { $to }.
spqr-jostle-check = As fugitives poured through, { $unit } { spqr-excess }.
spqr-jostle-check-due = the check of { $unit } as fugitives pour through
spqr-eliminated =
    { $unit } { $end }: { $points ->
        [one] 1 rout point
       *[other] { $points } rout points
    }.
spqr-end-scattered = scattered for good
spqr-end-caught = perished in flight
spqr-end-trapped = had nowhere to go and perished
spqr-end-fled = fled the field
spqr-end-deserted = melted away
spqr-end-dissolved = threw down their pikes
spqr-end-rampaged = left the battle after the rampage
spqr-rampage = Rampaging, { $unit } rolled { $total } and { $outcome }.
spqr-rampage-due = the rampage of { $unit }
spqr-bolt = { $whim }
spqr-whim-friend = made for the nearest friend
spqr-whim-wild = bolted blindly
spqr-whim-away = bolted away from the danger
spqr-whim-dies = had to be put down
spqr-stampeded = { $unit } thundered to { $to }.
spqr-rally-roll = Called on by { $leader }, { $unit } rolled { $total }, needing { $difficulty } or less, and { $outcome }.
spqr-rally-roll-due = the rally of { $unit } by { $leader }
spqr-response-rallies = rallied
spqr-response-flees = ran on
spqr-response-deserts = deserted
spqr-rally-hits =
    { $unit } rolled { $total } and re-formed, depleted, with { $outcome ->
        [one] 1 hit
       *[other] { $outcome } hits
    }.
spqr-rally-hits-due = the hits that { $unit } keeps on rallying
spqr-recovered =
    { $unit } shed { $hits ->
        [one] a hit
       *[other] { $hits } hits
    }.
spqr-evaded = { $leader } slipped away to { $to }.
spqr-sheltered = { $leader } took refuge at { $to }.
spqr-peril =
    { $leader } rolled { $total } in the thick of it and { $outcome ->
        [yes] was struck.
       *[no] was unhurt.
    }
spqr-peril-due = the danger to { $leader }
spqr-casualty = { $leader } rolled { $total } for the blow.
spqr-casualty-due = the blow that struck { $leader }
spqr-shaken = { $leader } was shaken, and is finished for this turn.
spqr-wounded = { $leader } was wounded: his ratings fall by { $wounds }.
spqr-killed =
    { $leader } was killed: { $points ->
        [one] 1 rout point
       *[other] { $points } rout points
    }.
spqr-replaced = A successor to { $leader } took post at { $at }.
spqr-stakes-measure = Rout points
spqr-stakes-aim =
    End a turn with { $enemy } at { $level } rout points or more. { $short ->
        [yes] The units that it is known to have are worth only { $whole }.
       *[no] Its units are worth { $whole } in all.
    }
spqr-stakes-points = An army takes rout points for each unit eliminated and each leader killed. A routed unit counts only once it is gone. If both armies reach their levels in one turn, the one further past its level loses.
spqr-stakes-objective =
    Whoever holds { $name ->
        [none] the objective at { $at }
       *[some] “{ $name }”
    } adds { $points } to the enemy's rout points.
spqr-objective-taken =
    { $side } took { $name ->
        [none] the objective
       *[some] “{ $name }”
    } at { $at }, which costs the enemy { $points } rout points.
spqr-stakes-night = Night falls after turn { $turn }. The army at the smaller share of its level then wins.
spqr-verdict-one = { $loser } reached its withdrawal level in turn { $turn }, and left the field.
spqr-verdict-both = Both armies broke in turn { $turn }. { $loser } lost by being further past its withdrawal level: { $more } over, against { $less }.
spqr-verdict-level = Both armies broke in turn { $turn }, equally far past their withdrawal levels.
spqr-verdict-night =
    Night fell after turn { $turn } with neither army broken. { $winner ->
        [none] Both stood at the same share of their withdrawal levels.
       *[other] { $winner } won by standing at the smaller share of its withdrawal level.
    }
spqr-standing = Rout points: { $points } of { $level } ({ $share })
spqr-standing-over = Rout points: { $points } of { $level } ({ $over } over)
spqr-harm-measure = Hits
spqr-harm-hits =
    { $count ->
        [one] 1 hit
       *[other] { $count } hits
    }
spqr-harm-wounds =
    { $count ->
        [one] 1 wound
       *[other] { $count } wounds
    }
spqr-loss-shock = shock
spqr-loss-charge = wavering at the charge
spqr-loss-missiles = missiles
spqr-loss-hasty-turns = hasty turns
spqr-loss-run-through = being run through
spqr-loss-ground = rough ground
spqr-loss-marching = hard marching
spqr-loss-wheeling = wheels and pivots
spqr-loss-crowding = crowding friends
spqr-loss-backing = backing away
spqr-loss-elephants = fear of elephants
spqr-loss-trampled = rampaging elephants
spqr-loss-stack = routing with a stack
spqr-loss-leaders = leaders struck down
spqr-loss-other = other causes
spqr-roster-velites = velites
spqr-roster-leader =
    { $overall ->
        [yes] commander
       *[no] leader
    }, initiative { $initiative }
spqr-roster-quality =
    { $alike ->
        [yes] Quality { $low }
       *[no] Quality { $low }–{ $high }
    }
spqr-roster-engaged = engaged
spqr-roster-depleted = depleted
spqr-roster-spent = spent
spqr-roster-unarmed = no missiles
spqr-roster-wounded = wounded
spqr-roster-finished = finished
spqr-roster-killed = killed
spqr-roster-eliminated = eliminated
spqr-roster-routed = routed
spqr-withdraws = { $side } withdrew, with { $points } rout points against a level of { $level }.
spqr-both-withdraw = Both armies withdrew, equally broken.
spqr-nightfall = Night fell with { $first } at { $ours } of its withdrawal level and { $second } at { $theirs }.

## Prompts

spqr-choose-elite = { $leader } is elite: who opens the turn with a free phase?
spqr-choose-due = These leaders are due together. Who goes first?
spqr-choose-windfall = The enemy has blundered. Which leader seizes the moment?
spqr-ask-trump = Next: { $due }. Trump, so that a better leader goes first?
spqr-ask-trump-help = If the trump succeeds he acts now, and slower leaders of both sides lose their momentum this turn. If it fails he loses his turn.
spqr-ask-counter-trump = { $leader } is about to act. Try to trump him?
spqr-ask-counter-trump-help = If the trump succeeds your leader acts now and theirs is finished. If it fails yours loses his turn.
spqr-ask-momentum = Roll for momentum? { $leader } gains another phase { $chance } of the time.
spqr-ask-momentum-help = Units that move again take a hit. On a 9 he blunders, which may hand the enemy a phase or end the turn.
spqr-give-order =
    { $orders ->
        [0] { $leader } may give another line command.
        [one] { $leader } has 1 order left{ spqr-or-lines }. Pick a unit, then a hex or a target.
       *[other] { $leader } has { $orders } orders left{ spqr-or-lines }. Pick a unit, then a hex or a target.
    }
spqr-or-lines =
    { $lines ->
        [0] {""}
        [one] , or a line command
       *[other] , or { $lines } line commands
    }
spqr-plan-line =
    { $can_move ->
        [yes] Send any member to a hex and the line follows. Drag to wheel it. Then confirm.
       *[no] No member of this line can move. Confirm to see whether any can shoot.
    }
spqr-aim-volley = The line may shoot. To change a shot, pick the unit and then its target.
spqr-set-pairings = Choose the attacks. To change one, pick the attacker and then a defender.
spqr-move-on = { $unit } may now move as part of the same order.
spqr-go-along = Does { $leader } go with { $unit }?
spqr-fire-on-the-move = { $unit } can shoot from here.
spqr-charge-home = Light troops need not charge. Charge with { $units }?
spqr-charge-home-help = A charge makes both sides check their quality before the clash. Units that hold back may still attack without those checks.
spqr-fire-back =
    { $fire_is ->
        [entry] { $target } came into range. Shoot with { $firer }?
        [retire] { $target } turned to leave. Take a parting shot with { $firer }?
       *[return] Shoot back at { $target } with { $firer }?
    }
spqr-choose-entrant = Several enemies came into range of { $firer }. Shoot at which?
spqr-evade = { $enemy } came close to { $leader }. Pick a hex for him to ride to.
spqr-withdraw = { $enemy } came within two hexes. Back { $unit } away?
spqr-withdraw-help = It keeps its facing, and goes on backing away from this move while that costs nothing. Pick a hex to give ground only once. Legions check for a hit.
spqr-extend = { $enemy } came within two hexes. Step { $unit } out beside its stack?
spqr-extend-help = Extending closes the gaps in the line at no cost, but the two units no longer add their sizes.
spqr-turn-to-meet = { $enemy } came up to { $unit }. Turn one corner to meet them?
spqr-halt-or-go-on = The enemy has shifted, so { $unit } would not meet { $enemies } as planned. Halt here?
spqr-halt-or-go-on-help = Halting ends its move in this hex. The order is spent either way.
spqr-choose-defence = Which unit leads the defence of { $defenders }?
spqr-choose-approach = Which unit leads the attack on { $defender }, and from what angle?
spqr-choose-victim = One hit is left over. Who takes it?
spqr-choose-advance = The enemy has given ground. Who advances?
spqr-turn-after-advance = { $unit } advanced, and may turn one corner for free.
spqr-choose-pursuer = Which cavalry unit checks for pursuit?
spqr-choose-flight = { $unit } must flee. Where to?
spqr-choose-facing = { $unit } rallied. Choose a facing.

## Buttons

spqr-finish = Finish
spqr-finish-and-fight = Finish and fight
spqr-decline = Nobody
spqr-no-trump = No trump
spqr-trump-own = Trump…
spqr-trump-enemy = Trump { $leader }…
spqr-another-leader = Another leader…
spqr-trump-with = { $leader } ({ $chance })
spqr-move = Move
spqr-move-stack = Move both
spqr-move-alone = Move alone
spqr-fire = Shoot
spqr-fire-move = Shoot, then move
spqr-harass = Harass
spqr-instead =
    { $fire_is ->
        [harassing] Harass instead
       *[ordered] Stand and shoot
    }
spqr-fire-at = Shoot at { $target }
spqr-hold-fire = Hold fire
spqr-all-hold-fire = All hold fire
spqr-loose = Shoot
spqr-recover = Recover
spqr-rally = Rally
spqr-swap = Swap the stack
spqr-replace = Replace { $leader }
spqr-stack-costs = A stack takes { $orders } orders, of the { $left } left.
spqr-costs-orders = { $orders } orders
spqr-command-line = Line command
spqr-command-line-of =
    { $members ->
        [one] Line: { $unit }
       *[other] Line of { $members }{ $mixed ->
            [yes] , with
           *[no] {""}
        } { $name }
    }
spqr-lead-line = Move the line
spqr-give-command = Confirm
spqr-keep-station = Keep station
spqr-leave-behind = Leave behind
spqr-top-only = Top unit only
spqr-extend-line = Extend the line
spqr-extend-left = Extend left
spqr-extend-right = Extend right
spqr-stay-stacked = Stay stacked
spqr-wheel = Wheel the line
spqr-turn-in-place = Turn each in place
spqr-start-again = Start again
spqr-stay = Stay
spqr-stand = Stand
spqr-halt = Halt
spqr-go-on = Go on
spqr-halt-line = Halt the line
spqr-all-go-on = All go on
spqr-withdraw-fully = Back away
spqr-keep-facing = Keep facing
spqr-turn-left = Turn left
spqr-turn-right = Turn right
spqr-face-the-enemy = Face the enemy
spqr-face-hour = { $hour } o'clock
spqr-press-on = Roll
spqr-stop-here = Stop here
spqr-go-with-it = Go along
spqr-ride-to = Ride to { $to }
spqr-flee-to = To { $to }
spqr-charge = Charge
spqr-hold-back = Hold back
spqr-one-by-one = One by one
spqr-fight = Fight
spqr-attack = Attack
spqr-also-attack = Also attack
spqr-stand-down = Stand down
spqr-all-attack = All attack
spqr-all-stand-down = Only chargers
spqr-lead-with = { $unit }
spqr-approach =
    { $unit }, { $arc }{ $angler ->
        [none] {""}
       *[named] {" "}by { $angler }
    }: column { $column }
spqr-victim = { $unit } ({ $left } left)
spqr-advance-to = { $unit } to { $to }

## Standing answers

spqr-habit-momentum = Roll for momentum
spqr-habit-trump =
    { $counter ->
        [yes] Trump the enemy's leaders
       *[no] Trump our own leaders
    }
spqr-habit-go-along = Leaders move with their unit
spqr-habit-flee-along = Leaders flee with their unit
spqr-habit-evade =
    { $alone ->
        [yes] Lone leaders ride for the nearest friend
       *[no] Leaders leave a unit as the enemy comes up
    }
spqr-habit-withdraw = Back away with { $kind }
spqr-habit-extend = Extend the line as the enemy nears
spqr-habit-halt =
    { $in_line ->
        [yes] Halt a line's members when the enemy shifts
       *[no] Halt a move when the enemy shifts
    }
spqr-habit-turn =
    { $facing ->
        [yes] Turn toward an enemy who is already in front
       *[no] Turn toward an enemy on the flank or rear
    }
spqr-habit-fire = Use { $fire } with { $kind }
spqr-habit-fire-moving = Shoot on the move with { $kind }
spqr-habit-charge = Charge with light troops
spqr-habit-lead = Lead with the best unit
spqr-habit-leftovers = Give odd hits to the steadiest unit
spqr-habit-advance = Advance with the first unit that can
spqr-habit-advance-turn = Turn toward the nearest enemy after advancing
spqr-habit-pursuer = Check the lead for pursuit
spqr-habit-flight = Let fugitives pick their own way
spqr-habit-rally-facing = Rallied units face the enemy

## Refusals

spqr-out-of-command = Out of command: { $distance } hexes, range { $range } (S5.2).
spqr-orders-cut-off = The enemy or the ground cuts it off from { $leader } (S5.2).
spqr-not-his-to-command = { $leader } does not command { $kind } (S1.4).
spqr-only-commander-moves = Only the overall commander may move another leader (S5.3).
spqr-needs-orders =
    { $orders ->
        [one] No orders are left (S5.1).
       *[other] This takes { $orders } orders (S5.3, S6.7).
    }
spqr-orders-or-lines = A phase has individual orders or line commands, never both (S5.1).
spqr-no-lines-left = No line commands are left (S5.1).
spqr-leader-in-zone = { $leader } is in an enemy zone of control (S5.4).
spqr-leave-refused = He failed his roll for a line command (S5.5).
spqr-no-first-line = He gave no line command in his first phase (S5.5).
spqr-line-out-of-reach = The leader must be within 2 hexes and sight of this line (S5.4).
spqr-not-in-line = Only the line's members and its leader can be moved (S5.4).
spqr-no-room-to-extend = { $unit } cannot extend there: it needs a clear, vacant flank hex outside enemy zones (S6.8).
spqr-is-routed = A routed unit can only be rallied (S12.4).
spqr-just-rallied = It has just rallied, and takes no orders this turn (S12.4).
spqr-is-spent = It is spent from pursuit until next turn (S11.5).
spqr-has-moved = It has already moved in this phase (S5.1).
spqr-stood-to-shoot = It stood still to shoot. To do both, order Shoot, then move (S8.1).
spqr-move-is-over = Its move is over: a unit shoots before moving or on the way (S8.1).
spqr-has-fired = It has already shot in this phase (S5.1).
spqr-is-resting = It is recovering in this phase (S12.5).
spqr-no-rest = It has already moved, shot or recovered in this phase (S12.5).
spqr-needs-clear-ground = It must be on clear ground (S12.4, S12.5).
spqr-enemy-adjacent = An enemy is next to it (S12.4, S12.5).
spqr-under-fire = It is within range of enemy missiles (S12.4).
spqr-rally-tried = { $leader } has already tried to rally it this turn (S12.4).
spqr-only-top-leaves = Only the top unit may leave a stack alone (S6.7).
spqr-only-top-fires = Only the top unit of a stack shoots (S6.7).
spqr-closed-ground = This ground is closed to { $kind } (S6.1).
spqr-enemy-hex = The enemy holds this hex. To attack, end a move facing it (S9.1).
spqr-cannot-attack = No move in reach ends with it able to attack { $enemy } (S9.1).
spqr-already-faces = It already faces { $enemy }. To attack, press Finish and then Fight (S9.1).
spqr-horses-shy = Horses will not go in front of an elephant (S13.1).
spqr-pinned-by = It is pinned by { $enemy }, and is not fast enough to get away (S2.5).
spqr-hex-taken = A friend is there. Only two Roman heavy units may stack (S6.6).
spqr-too-far = No way leads there with { $points } movement points (S6.1).
spqr-cannot-ride-there = Too far, or too near the enemy for a leader alone (S5.6).
spqr-no-missile = It has no missiles.
spqr-no-ammo = It has no missiles left (S8.4).
spqr-out-of-range = Out of range: { $distance } hexes, range { $range } (S8.1).
spqr-out-of-sight = Something blocks the line of sight (S8.2).
spqr-target-behind = A unit cannot shoot to its rear (S8.1).
spqr-no-target-fire = No enemy is in range and sight (S8.1).
spqr-no-target-harass = No slow enough enemy is within a clear dash ahead (S8.6).
spqr-no-such-shot = Each unit may take one shot, at a target in range and sight (S8.1).
spqr-no-such-attack = An attacker must be in command and face its defender (S9.1, S9.2).
spqr-must-attack = { $unit } charged, and must attack (S9.1).
spqr-must-be-attacked = An attacker faces { $unit }, so someone must attack it (S9.2).

## Modifiers

spqr-mixed-stack = Mixed stack
spqr-line-engaged = Part of the line is engaged
spqr-enemy-speed = The enemy's speed less its own
spqr-depleted = Depleted
spqr-hits-on = Highest roll that hits at range { $distance }
spqr-target-in-woods = Target in woods
spqr-target-skirmishers = Target in open order
spqr-target-armoured = Target heavily armed
spqr-target-shielded = Into a wall of shields
spqr-firer-moving = Shooting on the move
spqr-firer-depleted = Shooters depleted
spqr-spear-wall = Charging a wall of spears
spqr-hits-over = Hits beyond its quality
spqr-attacking = Attacking
spqr-base-column = Base: { $attacker } on { $defender }, { $arc }
spqr-size =
    Size { $ours } against { $theirs }, { $moved ->
        [yes] moving
       *[no] standing
    }
spqr-size-ignored = Size does not count with skirmishers or elephants
spqr-table-ends = The table ends
spqr-shift-in-cover = Defenders in woods or marsh
spqr-shift-all-higher = Defenders uphill
spqr-shift-some-higher = Some defenders uphill
spqr-shift-all-lower = Defenders downhill
spqr-shift-attacker-depleted = Attacker depleted
spqr-shift-defender-depleted = Defender depleted
spqr-shift-phalanx-support = Phalanx with covered flanks
spqr-charisma = Charisma of { $leader }
spqr-leader-fell = { $leader } has just fallen
spqr-position-superior = Attack on the { $arc }: defender's hits
spqr-attack-superior = Better weapons: defender's hits
spqr-defence-superior = Defence superior: attacker's hits
spqr-outflanked-itself = No gain from position: { $enemy } threatens the attacker's own flank
spqr-skirmishers-have-no-flank = No gain from a skirmisher's flank
spqr-elephants-unflanked = No gain from position for mounted troops against elephants
spqr-only-skirmishers = Against skirmishers: attacker's hits halved, 1 at most
spqr-light-horse-on-foot = Light horse on formed foot: defender's hits halved
spqr-cell = Column { $column } reads { $attacker } on the attacker, { $defender } on the defender

## Panels and cards

spqr-phase =
    { $leader ->
        [none] { $segment }
       *[named] { $segment }: { $leader }
    }
spqr-rout-points = Rout points
spqr-gauge-tip = { $side } has { $points } rout points, and withdraws if it ends a turn with { $level }. Units now fleeing are worth { $fleeing } more.
spqr-chip-tip = { $leader }, initiative { $initiative }. { $state }
spqr-orders-left = Orders left
spqr-lines-left = Line commands
spqr-phases = Phase
spqr-phases-tip = Momentum can give a leader up to three phases a turn (S4.2).
spqr-unit-summary =
    { $code }, { $kind }. Worth { $points ->
        [one] 1 rout point
       *[other] { $points } rout points
    }.
spqr-numbers = Size
spqr-numbers-tip = The larger side shifts the column of a clash (S10.4).
spqr-quality = Quality
spqr-quality-tip = It routs when its hits reach its quality, and checks against it (S1.5).
spqr-movement = Move
spqr-movement-tip = Movement points for each order (S6.1).
spqr-cohesion = Cohesion
spqr-missile-tip = The highest roll that hits, from range 1 outward: { $values } (S8.1).
spqr-legion = Legion
spqr-legion-tip = Foot of one legion passes through its own units without disorder (S6.6).
spqr-in-stack =
    { $beneath ->
        [yes] Stacked beneath { $partner }.
       *[no] Stacked on top of { $partner }.
    }
spqr-condition-routed = Routed: any hit destroys it.
spqr-condition-charging = Charging: it must attack.
spqr-condition-engaged = In an enemy zone of control.
spqr-condition-rallied = Just rallied: no orders this turn.
spqr-condition-spent = Spent by pursuit until next turn.
spqr-condition-moved = Has moved this turn.
spqr-condition-depleted = Depleted: it fights and shoots worse.
spqr-condition-unarmed = Out of missiles.
spqr-leader-summary =
    { $overall ->
        [yes] Overall commander.
       *[no] Subordinate.
    } Worth { $points ->
        [one] 1 rout point
       *[other] { $points } rout points
    }.
spqr-initiative = Initiative
spqr-ground-cost =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }{ $hits ->
        [0] {""}
        [one] {" "}and a hit
       *[other] {" "}and { $hits } hits
    } to enter
spqr-ground-shock = attacks on it { $by } col.
spqr-ground-shots = shots at it { $by } to the roll
spqr-ground-height = +{ $points } a level to climb, and attacks from below { $by } col.
spqr-headline-lull = A lull ends the turn
spqr-headline-seized = The enemy seizes the moment
spqr-headline-trump = A trump
spqr-initiative-tip = His orders in a phase, and the most he may roll for momentum or a trump (S4).
spqr-range = Range
spqr-range-tip = How many hexes his orders carry (S5.2).
spqr-lines = Lines
spqr-lines-tip = Line commands that he may give instead of orders (S5.4).
spqr-dash = Charisma
spqr-dash-tip = Added to the roll of a clash that he joins (S10.5).
spqr-strategy = Strategy
spqr-strategy-tip = The most that a distant subordinate may roll to give a line command (S5.5).
spqr-commands = Commands { $kinds }.
spqr-elite = Elite: his side may open each turn.
spqr-independent = Needs no leave for his first line command.
spqr-wounds = Wounded: his ratings are down by { $wounds }.
spqr-leader-dead = Killed.
spqr-leader-finished = Finished for this turn.
spqr-leader-bypassed = Bypassed: no momentum this turn.
spqr-leader-exposed = Has been in an enemy zone: no momentum this turn.
spqr-leader-ready = Not yet finished.

## Forecasts

spqr-move-to = Move to { $to }
spqr-points = Points
spqr-hits = Hits
spqr-facing = Facing
spqr-hour = { $hour }:00
spqr-moving = Moving
spqr-hits-from = From { $cause }
spqr-would-rout = These hits would rout it.
spqr-would-hurry = The extra point risks a hit.
spqr-would-wheel = Wheeling in an enemy zone costs at least one more hit.
spqr-would-jostle = Passing through gives a hit to { $units }.
spqr-would-charge =
    { $asked ->
        [yes] It may charge.
       *[no] It charges.
    }
spqr-would-shed =
    It sheds { $hits ->
        [one] a hit
       *[other] { $hits } hits
    }, and cannot move or shoot in this phase.
spqr-provokes = { $units } may { $what }.
spqr-may-evade =
    { $units } may back away first, out of reach.{ $may_halt ->
        [yes] {" "}You could then halt.
       *[no] {" "}The move would still be made.
    }
spqr-if-they-stand = If they stand
spqr-if-it-goes-on = If it goes on
spqr-if-it-halts = If it halts
spqr-ends-facing = It ends facing { $units }.
spqr-ends-facing-nobody = It ends with nobody to attack.
spqr-ends-exposed = It shows its flank or rear to { $units }.
spqr-rides-into-zone = In an enemy zone he loses his momentum, and a subordinate gives no orders.
spqr-line-help = Moves or shoots with up to { $members } units at once, instead of individual orders.
spqr-line-idle = Confirm without moving to shoot from here. If nobody moves or shoots, the command is not used.
spqr-cannot-follow = Cannot keep station: { $units }.
spqr-flight-meets = This way runs through friends, who may be shaken.
spqr-shot-at =
    { $fire_is ->
        [harassing] Harass { $target }
       *[other] Shoot at { $target }
    }
spqr-chances-to-hit = Chances to hit
spqr-firer =
    { $fire_is ->
        [harassing] { $unit }, harassing
       *[ordered] { $unit }
    }
spqr-may-fire-back = { $unit } may shoot back.
spqr-odds-hit =
    { $routs ->
        [yes] Hit and rout
       *[no]
            { $hits ->
                [one] One hit
               *[other] { $hits } hits
            }
    }
spqr-odds-ammo =
    { $last ->
        [yes] Last missiles
       *[no] Runs low
    }
spqr-odds-rally =
    { $response_is ->
        [rallies] Rallies
        [flees] Runs on
       *[deserts] Deserts
    }
spqr-brief-shot = hits { $chance }
spqr-brief-arc = enemy at { $arc }
spqr-brief-turn = enemy at { $arc }, takes { $hits } hits
spqr-brief-charged =
    { $free ->
        [yes] { $arc }: { $blow } hits if charged
       *[no] { $arc }: { $hits } hits, +{ $blow } if charged
    }
spqr-brief-clash = gives { $given }, takes { $taken }
spqr-brief-faces =
    { $count ->
        [0] faces nobody
       *[other] faces { $count }
    }
spqr-brief-hits =
    { $count ->
        [0] no hits
        [one] takes 1 hit
       *[other] takes { $count } hits
    }
spqr-brief-lost = lost
spqr-brief-through =
    { $count ->
        [one] through a friend
       *[other] through { $count } friends
    }
spqr-no-order-given = { $leader } has given no order.
spqr-odds-leave = May command it
spqr-odds-they-rout = They rout
spqr-odds-both-hold = Both hold
spqr-odds-both-rout = Both rout
spqr-odds-we-rout = We rout
spqr-attack-on =
    { $arc_is ->
        [flank] Flank attack on { $defenders }
        [rear] Rear attack on { $defenders }
       *[front] Attack on { $defenders }
    }
spqr-pairing = { $attackers } on { $defenders }: column { $column }
spqr-column = Column
spqr-column-tip = From 1 to 13; the higher, the better for the attacker (S10.2).
spqr-mean-hits = Average hits
spqr-turning-hits = Average hits for turning
spqr-backing-hits = Hits for backing away
spqr-turning-gain =
    { $arc_is ->
        [front] It already faces them, so turning is seldom worth it. Never stops this question only for enemies in front.
       *[other]
            { $curable ->
                [yes] An attack from there may do double damage. A turn brings them to its front.
               *[no] An attack from there may do double damage, and one turn is not enough to face them.
            }
    }
spqr-if-charging = If it charges
spqr-if-not-charging = If it attacks without a charge
spqr-given-taken = { $given } dealt, { $taken } taken
spqr-checks-first = Checking quality first: { $units }.
spqr-nobody-attacks = Nobody attacks.
spqr-nobody-shoots = Nobody shoots.

## The rule set and its options

spqr-name = SPQR
spqr-option-clamp_once = Huge odds offset bad ground
spqr-option-clamp_once-tip = Usually, numbers beyond the best or worst column of the combat table are wasted. With this on, they still offset hills, woods and other shifts (S16.2).
spqr-option-collapse_saves = Only the worse side routs
spqr-option-collapse_saves-tip = Usually, every unit that a clash breaks routs. With this on, if both sides break only the worse off routs, and a phalanx may roll to stand (S16.3).
spqr-option-advance_after_brink = Advance after every rout
spqr-option-advance_after_brink-tip = A unit that a clash leaves one hit from routing must roll to stay. With this on, its attacker advances if it fails (S16.6).
spqr-option-single_lead = One unit leads each attack
spqr-option-single_lead-tip = Usually, a joint attack may use one unit's weapons and another's place on the flank. With this on, both come from the same unit (S16.7).
spqr-option-may_halt = Halt when the enemy shifts
spqr-option-may_halt-tip = Without this, a unit finishes its move even if its target backs away. With it on, you choose whether to halt or go on (S7.5).

## Luck

spqr-tie-roll-luck = Ties for initiative: sum of the dice
spqr-elite-roll-luck = Elite phase: sum of the rolls
spqr-momentum-roll-luck = Momentum: successes
spqr-trump-roll-luck = Trumps: successes
spqr-ask-leave-luck = Line commands: successes
spqr-wheel-check-luck = Wheeling: hits taken
spqr-haste-check-luck = Forced marches: checks passed
spqr-withdrawal-check-luck = Backing away: checks passed
spqr-turning-check-luck = Hasty turns: hits taken
spqr-fright-check-luck = Fear of elephants: hits taken
spqr-shoot-luck = Missiles: hits
spqr-screen-shoots-luck = Elephants' escorts: hits
spqr-close-ranks-luck = Closing ranks: hits taken
spqr-charge-check-luck = Checks before a clash: hits taken
spqr-phalanx-stands-luck = Phalanxes: times they stood firm
spqr-clash-roll-luck = Clashes: hits dealt less hits taken
spqr-brink-check-luck = Units about to rout: checks passed
spqr-stack-check-luck = Stacks: checks passed
spqr-pursuit-check-luck = Pursuit: checks passed
spqr-jostle-check-luck = Fugitives passing: hits taken
spqr-rally-roll-luck = Rallies: successes
spqr-rally-hits-luck = Re-forming: hits taken
spqr-peril-luck = Leaders in danger: times struck

## The lesson

spqr-lesson-move = You are Rome, in red, and each unit moved costs one of the Legate's orders: click one of your two foremost units, the Velites, and then a blue hex.
spqr-lesson-face = A unit fights to its gold edge, so end another's move facing a new way: select it, point at a blue hex and press Q or E before you click, or drag from the hex.
spqr-lesson-win = A unit routs when hits use up its cohesion, and you win once those lost cost Carthage 17 rout points (top bar): bring up your horse, on the right, and keep the line of three together.
spqr-lesson-activate = Press Finish to end the Legate's orders: leaders act from the slowest up, and with a good momentum roll he acts again at once.
spqr-lesson-line = One line command moves a whole line, in place of all the single orders: press “Line of…” in the bottom bar, click a blue hex ahead, and press { spqr-give-command }.
spqr-lesson-zone = The two hexes before an enemy are its zone of control, which stops whoever enters: select a unit to see them hatched in red, and click one that is also blue.
spqr-lesson-shock = Shock comes after the orders: unless a unit faces an enemy already, click one and then the enemy, and end with the Finish button, which starts the fight.
spqr-lesson-flank = A blow on the flank or rear multiplies the hits, and one is open: click a unit, point at enemies until the forecast says flank or rear, click, and Finish.
spqr-lesson-rally = A unit of yours that has taken hits or routed is clear of the enemy: click it, and press Recover or Rally.
spqr-lesson-rewind = Press the comma key to step back through the battle, and the full stop to return.
spqr-lesson-meanwhile = Fight on until the next goal is possible: keep your units inside the dark line of the Legate's range, work round a flank, and pull worn units back.

## Engaged units and steady lines

spqr-option-engaged = Fights lock units together
spqr-option-engaged-tip = Units that clash and hold their ground cannot move, turn or shoot, and must fight on. Only quicker horse and light troops can break off (S17.1).
spqr-option-steady_lines = Steady lines
spqr-option-steady_lines-tip = A unit attacks once a turn unless it charges, and foot in line need not advance after a win. Lines grind instead of dissolving (S27.1).
spqr-engaged = Neither side gave way: { $units } are engaged.
spqr-disengaged = No longer engaged: { $units }.
spqr-broke-off = { $unit } broke off to { $to }.
spqr-kept-the-line = { $party } kept the line instead of advancing.
spqr-break-off = { $unit } can slip out of the fight. Break off?
spqr-break-off-help = It backs one hex and keeps its facing. If it stays, it must attack if it can.
spqr-break-off-to = Back to { $to }
spqr-fight-on = Fight on
spqr-if-it-fights-on = If it fights on
spqr-advance-or-hold = The enemy has given ground. Advance { $unit } out of its line?
spqr-advance-or-hold-help = Advancing may reach an enemy's flank, but bares its own and those of its neighbours.
spqr-advance-exposes = Advancing may show its flank or rear to { $units }.
spqr-advance = Advance
spqr-keep-the-line = Keep the line
spqr-only-obliged = Only those who must
spqr-habit-break-off = Break off with { $kind }
spqr-habit-leave-line =
    { $flanking ->
        [yes] Advance out of the line after a flank attack
       *[no] Advance out of the line after a frontal attack
    }
spqr-is-engaged = It is engaged, and cannot move, turn or shoot (S17.1).
spqr-leader-engaged = He is caught up in his unit's fight (S17.1).
spqr-no-shot-in-melee = Engaged units neither shoot nor are shot at (S17.1).
spqr-must-fight-on = { $unit } is engaged, and must attack (S17.1).
spqr-condition-locked = Engaged: it cannot move, turn or shoot, and must fight on (S17.1).
spqr-condition-attacked = Has attacked this turn, and attacks again only by charging (S27.1).
spqr-would-engage = If both hold, they are engaged.

## Hexsides

spqr-cause-crossing = the crossing
spqr-closed-side = A { $side } is in the way, and is closed to { $kind } (S26.1).
spqr-shift-hexside = Attacking across a { $side }
spqr-target-behind-rampart = Target behind a rampart
spqr-side-closed = { $side }: no way across
spqr-side-cost = { $side }: { $points ->
        [0] no extra points
       *[other] +{ $points }
    }{ $hits ->
        [0] {""}
        [one] {" "}and a hit
       *[other] {" "}and { $hits } hits
    } to cross
spqr-side-shock = attacks over the { $side } { $by } col.

## The triarii

spqr-option-triarii_doctrine = Triarii are the last resort
spqr-option-triarii_doctrine-tip = Rome's third line stands fast until the enemy is near or the legions have left it behind, and may not charge until the army is halfway to defeat (S21.1).
spqr-triarii-rise = The triarii of { $side } rose to their feet, and may now move.
spqr-triarii-loosed = It has come to the triarii: those of { $side } may now charge.
spqr-condition-standing-fast = Triarii only turn until an enemy is in sight within 3 hexes, or the other lines are 6 hexes off (S21.1).
spqr-condition-held-back = Triarii may not move and attack in one phase until their army is halfway to defeat (S21.1).

## Elephant screens and lanes

spqr-option-elephant_screens = Elephants have escorts
spqr-option-elephant_screens-tip = Light troops walk with each elephant, and add a shot of their own whenever it could shoot back (S22.1).
spqr-option-pass_through = Foot opens lanes
spqr-option-pass_through-tip = Foot with room behind it may let a lone elephant or chariot run through its ranks, and takes half the hits (S22.2).
spqr-screen = Escort
spqr-screen-tip = It has its own missiles and its own roll, for reaction fire only (S22.1).
spqr-screen-shoots = The escort of { $firer } shot at { $target }: rolled { $total }, needing { $difficulty } or less, { $outcome }.
spqr-screen-shoots-due = the shot of the escort of { $firer } at { $target }
spqr-screen-ammo-changed =
    { $ammo_is ->
        [low] The escort of { $unit } ran low on missiles.
       *[none] The escort of { $unit } ran out of missiles.
    }
spqr-odds-screen = Its escort hits
spqr-open-lanes = { $enemy } is bearing down on { $defenders }. Open lanes?
spqr-open-lanes-help = The foot checks at +1 and takes half the hits of the clash. If neither routs, the enemy comes out behind it, and it checks again.
spqr-open-the-ranks = Open lanes
spqr-if-ranks-open = If it opens lanes
spqr-if-ranks-closed = If it stands
spqr-habit-lanes = Open lanes to elephants and chariots
spqr-habit-lane-end = Come out of opened lanes by the first free hex
spqr-opening-lanes = Opening lanes
spqr-down-the-lanes = Lanes: half the hits on the foot, and one fewer on the attacker
spqr-would-open-lanes = The foot may open lanes, as these odds assume. If both hold, the attacker comes out behind it.
spqr-choose-lane = Where does { $unit } come out?
spqr-come-out-at = Come out at { $to }
spqr-passed-through = { $unit } ran down the lanes of { $defenders } to { $to }.
spqr-close-ranks = Closing ranks, { $unit } { spqr-excess }.
spqr-close-ranks-due = the check of { $unit } for closing ranks

## Pursuit off the map

spqr-option-off_map_pursuit = Pursuers leave the field
spqr-option-off_map_pursuit-tip = Horse that cannot be reined in rides on to the enemy's edge and off the map. Fetching it back costs the commander a whole phase (S23.1).
spqr-rode-off =
    { $leaders ->
        [0] { $unit } galloped off the field in pursuit.
       *[other] { $unit } galloped off the field in pursuit, with { $escort }.
    }
spqr-rode-back = { $unit } came back from the pursuit at { $to }.
spqr-ride-in = { $unit } is back on the field, and may move.
spqr-recall = Recall the pursuers
spqr-recall-tip = It takes his whole phase. They come back where they left, and may move and charge at once (S23.1).
spqr-only-commander-recalls = Only the overall commander can recall pursuers (S23.1).
spqr-takes-whole-phase = It takes a whole phase, and he has begun this one (S23.1).
spqr-none-to-recall = None can come back yet: they left in this turn, or the way in is barred (S23.1).
spqr-condition-away = Off the map in pursuit, until the commander's recall (S23.1).
spqr-off-in-pursuit = Off in pursuit: { $units }.
spqr-might-ride-off = If it wins, it may pursue off the map.

## Column

spqr-option-column = Marching in column
spqr-option-column-tip = Drilled foot may form column, which is faster, turns freely and minds bad ground less, but cannot fight and suffers badly if attacked (S18.1).
spqr-reformed =
    { $column ->
        [yes] { $unit } formed column.
       *[no] { $unit } deployed from column.
    }
spqr-reform =
    { $column ->
        [yes] Deploy here
       *[no] Form column here
    }
spqr-move-and-reform =
    { $column ->
        [yes] Move, then deploy
       *[no] Move, then form column
    }
spqr-line-reform =
    { $column ->
        [yes] End in column
       *[no] End deployed
    }
spqr-would-reform =
    { $column ->
        [yes] It spends a point to form column: faster, but 2 less in quality and unable to fight.
       *[no] It spends a point to deploy, and can fight again.
    }
spqr-line-would-reform =
    { $column ->
        [yes] Forming column, for a point each: { $count }.
       *[no] Deploying, for a point each: { $count }.
    }
spqr-condition-column = In column a unit is faster and turns freely, but has 2 less quality, cannot attack or shoot, and takes double hits (S18.1).
spqr-no-column-of-stacks = A stack cannot form column (S18.1).
spqr-too-worn-for-column = In column it would have 2 less quality, and would rout (S18.1).
spqr-no-reforming-in-zone = It cannot change formation in an enemy zone (S18.1).
spqr-no-passage = Columns pass through no friend, and nobody passes through a column or a double phalanx (S18.1, S19.1).
spqr-against-column = Caught in column: defender's hits
spqr-cause-caught_in_column = deploying under attack
spqr-loss-column = being caught in column

## Double depth

spqr-option-double_depth = Phalanxes in double depth
spqr-option-double_depth-tip = The commander may put one phalanx within another. The pair is steadier and heavier in front, but clumsy, and takes triple hits on a flank (S19.1).
spqr-double-up = Double up
spqr-doubled = { $bottom } closed up behind { $top }, doubling its depth.
spqr-condition-deep = A double phalanx adds its sizes and is steadier in front. It cannot wheel or face about, takes triple hits on a flank or rear, and routs as one (S19.2).
spqr-depth-needs-commander = A double phalanx takes orders only from the overall commander, or a leader named for it (S19.1).
spqr-none-to-double = It can come up behind no single phalanx outside enemy zones with a point to spare (S19.1).
spqr-phalangarch = May order double phalanxes (S19.1).
spqr-in-depth = Double depth
spqr-against-depth = Charged by a double phalanx
spqr-depth-outflanked = Attack on the { $arc } of a double phalanx: defender's hits

## Planned withdrawal

spqr-option-planned_withdrawal = Giving ground by plan
spqr-option-planned_withdrawal-tip = As a turn opens, a great commander may tell a line to step back together when enemy foot comes near. It costs him a phase, and the line its moves (S20.1).
spqr-plan-withdrawal = Should { $chief } tell a line to give ground this turn?
spqr-plan-withdrawal-help = The whole line may then step back whenever enemy foot comes within two hexes, for about a hit each. Its leader orders no moves this turn, and the commander has at most two phases.
spqr-plan-for = { $leader }: { $members } units, with { $unit }
spqr-no-other-plan = No other line
spqr-condition-may-give-ground = Its line stands ready to give ground at the word of { $leader } (S20.1).
spqr-no-plan = No plan
spqr-withdrawal-planned = On the word of { $chief }, { $leader } stood ready to draw back his line.
spqr-give-ground = { $enemy } came within two hexes. Draw back the line of { $leader }?
spqr-give-ground-help = Each member that is free steps back one hex. Legions check for a hit, and other formed foot takes one. The leader is finished for the turn.
spqr-give-ground-left = Back and to the left
spqr-give-ground-right = Back and to the right
spqr-gave-ground = { $leader } drew back his line, as planned.
spqr-held-ready = The leader stands ready to draw back his line. He gives only single orders to its members, and none to move (S20.1).
spqr-habit-plan = Plan a withdrawal
spqr-habit-give-ground = Give ground as planned

## Chariots and cataphracts

spqr-option-chariots = Scythed chariots
spqr-option-chariots-tip = Chariots scatter horse and skirmishers, but are easy to shoot and bolt when they rout. Without this they fight as lancers (S24.1).
spqr-option-cataphracts = Armoured cataphracts
spqr-option-cataphracts-tip = Cataphracts are harder to shoot, and ride through a legion's pila. Without this they are ordinary heavy horse (S24.3).
spqr-kind-ch = chariots
spqr-roster-cataphracts = cataphracts
spqr-condition-chariots = Chariots double their hits on horse and skirmishers. Each missile gives them two hits, and they bolt when they rout (S24.1).
spqr-condition-cataphract = Armoured: harder to shoot, and pila give a legion no superiority over it (S24.3).
spqr-size-ignored-chariots = Size does not count against chariots
spqr-target-cataphracts = Target in full armour
spqr-mail-turns-pila = Armour: pila give no superiority
spqr-cause-run_over = a runaway chariot
spqr-loss-run-over = runaway chariots

## Scorpions

spqr-option-artillery = Scorpions
spqr-option-artillery-tip = Bolt throwers shoot up to seven hexes without orders, in both sides' phases, but must pack up to move. Without this they are archers (S25.1).
spqr-missile-bolt = Bolts
spqr-fire-artillery = bolts
spqr-roster-scorpions = scorpions
spqr-condition-artillery = Set up, it shoots all round without orders. It never attacks, has no zone of control, and is lost if it routs (S25.1).
spqr-condition-packed = Packed: it can move, but not shoot (S25.1).
spqr-pack =
    { $packed ->
        [yes] Set up
       *[no] Pack up
    }
spqr-pack-tip = It is the unit's move for this phase. Packed it can move, and set up it can shoot (S25.1).
spqr-packed =
    { $packed ->
        [yes] { $unit } packed up.
       *[no] { $unit } set up to shoot.
    }
spqr-pack-first = It must pack up before it can move (S25.1).
spqr-packing-takes-phase = It has already moved or rested in this phase (S25.1).
spqr-shoots-unordered = Scorpions shoot without orders, as a phase opens or an enemy moves (S25.1).
spqr-aim-scorpion = { $unit } can shoot without an order. At whom?
spqr-scorpion-at-mover = { $enemy } is moving in range. Shoot with { $unit }? Shots left in this phase: { $left }.
spqr-habit-bombard = Shoot scorpions at their best target
spqr-habit-bolts =
    { $close ->
        [yes] Shoot scorpions at movers within three hexes
       *[no] Shoot scorpions at distant movers
    }

## Hints

spqr-advised-attacks =
    { $count ->
        [0] Make no attack
        [1] Attack with { $units }
        [2] Attack with { $units }
       *[many] Attack with { $count } units
    }
spqr-advised-volley =
    { $count ->
        [0] Hold fire
       *[some] Shoot at { $targets }
    }
spqr-advised-line =
    { $moves ->
        [no] Keep the line of { $leader } where it is
       *[yes] Move the line of { $leader } as the arrows show
    }
spqr-why-attacks = Of the pairings that are allowed, these should deal most for what they take.
spqr-why-no-attack = No attack that is open should deal more than it takes.
spqr-why-charge = Here a charge should deal more than it takes.
spqr-why-no-charge = Light troops would gain nothing by charging here.
spqr-why-trump = Acting now should gain him more than he stands to lose by failing.
spqr-why-no-trump = A leader who fails loses his turn, and going first is not worth that risk.
spqr-why-momentum = Another phase is worth the one chance in ten of a blunder.
spqr-why-equals = They are equal in initiative, so any of them may go first.
spqr-why-busiest = His troops have the best moves open to them.
spqr-why-flight = Every way leads toward its own edge, and this is the usual one.
spqr-why-evade = A leader is worth too much to be left where the enemy can catch him.
spqr-why-stay-behind = He could be carried into a fight, and he is worth too much to risk.
spqr-why-extend = Two units abreast cover more of the front, and both fight.
spqr-why-fire-back = The shot takes no order, and may give the enemy a hit.
spqr-why-give-ground = One step back should make the enemy's line fall short.
spqr-why-halt = What it set out for is no longer worth going on to.
spqr-why-go-on = The end of its move is still better than where it stands.
spqr-why-lanes = Letting them through should cost the foot less than meeting the charge.
spqr-why-no-lanes = The foot should do better to stand and fight it out.
spqr-why-meet = It takes the attack on its front, and can bear what the turn may cost.
spqr-why-back-away = Backing away should cost it less than standing to be caught.
