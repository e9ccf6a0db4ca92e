asoiaf-name = Ice and Fire
asoiaf-option-parley = Parleys
asoiaf-option-parley-tip = Characters may talk to the enemy, to win a truce, secrets or a sellsword company.
asoiaf-option-opening_parley = Parley before battle
asoiaf-option-opening_parley-tip = Each side may hold one parley at any range before the first turn.
asoiaf-option-advanced_orders = Advanced orders
asoiaf-option-advanced_orders-tip = Steady units take ten more orders, such as Trample, Pincer and Sap.
asoiaf-option-siege_engines = Siege engines
asoiaf-option-siege_engines-tip = Engineers shoot their scorpions and stone-throwers, which can bring down walls.
asoiaf-option-strict_secrecy = Strict secrecy
asoiaf-option-strict_secrecy-tip = Units pass through hidden friends, so that no detour gives one away.

## The lesson

asoiaf-lesson-attach = Click your hero's standard and then one of your units, which will obey more readily and hit harder.
asoiaf-lesson-order = Click a unit and then an enemy: the dice decide whether it obeys and goes to attack.
asoiaf-lesson-seize = Send another unit for the bell with Seize, whose percentage is the chance that it obeys.
asoiaf-lesson-standing = Give one more order: it goes on by itself every turn, while a sleeping unit will not even strike back.
asoiaf-lesson-charge = A unit of yours has a straight run at an enemy: press Charge on its card, point at him to see the odds, and click.
asoiaf-lesson-reorganise = A unit of yours is in disorder: click it and press Reorganise before the next hit routs it.
asoiaf-lesson-duel = An enemy character is within reach: move your hero next to him and press Challenge.
asoiaf-lesson-rewind = Drag the timeline at the bottom of the window to look back over the battle.
asoiaf-lesson-meanwhile = Play on until the next goal is possible: each turn your characters move first, and “{ asoiaf-finish-characters }” goes on to the orders.

## The sequence of play

asoiaf-phase-deployment = Deployment
asoiaf-phase-parley = Parley before battle
asoiaf-phase-initiative = Initiative
asoiaf-phase-engines = Engines
asoiaf-phase-characters = Characters
asoiaf-phase-orders = Orders
asoiaf-phase-standing_orders = Standing orders
asoiaf-phase-end = End of the turn

asoiaf-initiative-roll = { $side } rolled { $total } for initiative.
asoiaf-initiative-roll-due = the initiative of { $side }
asoiaf-roll-needs = needing { $difficulty } or more
asoiaf-initiative-won = { $side } won the initiative.
asoiaf-which-deed = { $side }: move or act with your characters, or go on to the orders.
asoiaf-finish-characters = Characters done
asoiaf-which-order =
    { $side }: { $left ->
        [one] one order left.
       *[other] { $left } orders left.
    } Pick a unit, then a hex, an enemy or an order on its card.
asoiaf-finish-orders = Finish orders
asoiaf-passed = { $side } gave no more orders.
asoiaf-orders-lost = Dismay left { $side } with { $orders ->
        [one] one order.
       *[other] { $orders } orders.
    }
asoiaf-objective-taken = { $side } took “{ $name }”, at { $at }.
asoiaf-stakes-aim = End a turn with { $limit } of the { $whole } units of { $enemy } routed or lost.
asoiaf-stakes-score = If both armies break, or neither has by the end of turn { $turn }, the higher score wins: { $unit } for each enemy unit lost ({ $retreated } if it retreated), { $commander } for their commander killed or taken, and { $other } for any other character.
asoiaf-stakes-objective = { $name } ({ $points })
asoiaf-stakes-objectives = Objectives add to the score: { $objectives }.
asoiaf-stakes-burning = { $side } scores { $score } for each hex of an enemy village that it burns, up to { $most }.
asoiaf-stakes-surrender = Parleys can end it too. Each that you win while seeking surrender is a point, each that you lose takes one away, and at { $points } the enemy yields.
asoiaf-stakes-talk = Talk { $enemy } into surrender.
asoiaf-verdict-one = { $loser } broke in turn { $turn }, with more than half its units routed or lost.
asoiaf-verdict-surrender = { $loser } was talked into surrender in turn { $turn }, when the enemy's points from parleys reached { $points }.
asoiaf-verdict-score =
    { $both ->
        [yes] Both armies broke in turn { $turn },
       *[no] Neither army had broken by the end of turn { $turn },
    } so the score decided: { $high } to { $low }{ $winner ->
        [none] .
       *[other] , for { $winner }.
    }
asoiaf-verdict-holding = { $verdict } The winner held { $objectives }.
asoiaf-standing =
    Units lost: { $lost } of { $whole }, breaking at { $limit }. Score: { $score }{ $held ->
        [0] .
       *[other] , with { $held } for objectives.
    }
asoiaf-harm-measure = Damage
asoiaf-harm-damage = { $count } damage
asoiaf-loss-melee = melee
asoiaf-loss-charge = charges
asoiaf-loss-missiles = missiles
asoiaf-loss-ambush = ambushes
asoiaf-loss-parting = parting blows
asoiaf-loss-heroes = heroes' charges
asoiaf-loss-duel = duels
asoiaf-loss-overrun = being overrun
asoiaf-loss-retreat = orders to retreat
asoiaf-loss-surrender = orders to surrender
asoiaf-loss-flight = flight
asoiaf-loss-dismay = a character's fall
asoiaf-loss-breach = falling walls
asoiaf-loss-reform = orders to reform
asoiaf-loss-parley = parleys
asoiaf-roster-unit = { $kind }, { $training }
asoiaf-roster-hidden = hidden
asoiaf-roster-disorganised = disorganised
asoiaf-roster-health =
    { $alike ->
        [yes] Health { $low }
       *[no] Health { $low }–{ $high }
    }
asoiaf-roster-engaged = engaged
asoiaf-roster-wounded = wounded
asoiaf-roster-injured = injured
asoiaf-won-by-breaking = { $side } has lost { $lost } of { $of } units.
asoiaf-won-by-surrender = { $side } has been talked into surrender.
asoiaf-won-on-score =
    { $both ->
        [yes] Both armies are beaten,
       *[no] The last turn is over,
    } and the score is { $high } to { $low }.

## Deployment and hiding

asoiaf-where-to-deploy = Place your marked units in secret: pick one, then a hex. Drag to set its facing.
asoiaf-deployment-help = Each unit that tries to hide tests Stealth against the nearest enemy unit. One that fails starts in plain sight.
asoiaf-deploy = Deploy
asoiaf-place = Place
asoiaf-try-to-hide = Try to hide
asoiaf-stay-in-sight = Do not hide
asoiaf-hides = hides { $chance }
asoiaf-in-sight = in plain sight
asoiaf-deployed-in-secret = { $side } deployed in secret.
asoiaf-stealth-test = { $unit } tried to hide: { $total } against { $difficulty }, { $outcome }.
asoiaf-stealth-test-due = the attempt of { $unit } to hide
asoiaf-revealed = { $piece } came into view.
asoiaf-secret-order = { $side } spent an order in secret.
asoiaf-issuer-hidden = The order comes from a hidden leader, so its odds show only in your own view.

## Orders

asoiaf-orders = Orders
asoiaf-place-name = “{ $name }”
asoiaf-order-march = March far
asoiaf-order-march-tip = Walks to a hex however far away, going on each turn without a new order.
asoiaf-order-melee = Attack in melee
asoiaf-order-melee-tip = Closes and strikes, even when it could shoot.
asoiaf-order =
    { $verb_is ->
        [move] Move to { $place }
        [sprint] Sprint to { $place }
        [attack] Attack { $target }
        [charge] Charge { $target }
        [force_back] Force back { $target }
        [suppress] Suppress { $target }
        [withdraw] Withdraw to { $at }
        [formation] Form { $formation }
        [scale] Scale the wall at { $at }
        [batter] Batter the gate at { $at }
        [seize] Seize { $place }
        [blitz] Blitz through to { $at }
        [trample] Trample through to { $at }
        [envelop] Envelop { $target }
        [hammer_and_anvil] Drive { $target } onto { $partner }
        [pincer] Pincer { $target } with { $partner }
        [probe] { $target ->
            [none] Probe the ground
           *[other] Probe { $target }
        }
        [reform] Reform with { $target }
        [sap] Sap the wall at { $at }
        [split_attack] Split the attack, first on { $target }
       *[other] { $verb }
    }
asoiaf-order-help =
    { $verb_is ->
       *[move] Walks there, going on each turn until it arrives.
        [sprint] Runs up to four times its Move over open ground, and is harder to hit.
        [attack] Shoots or strikes each turn, walking closer if it can do neither.
        [charge] Runs in and strikes with one die fewer and +2 damage, then keeps attacking.
        [ready] Stays put, and each turn attacks the nearest enemy that it can.
        [ambush] Waits unseen, then attacks the first enemy in reach with +2 damage.
        [defend] Makes no attacks, but doubles its cover, to at least +3 Defence.
        [set_for_charge] Strikes first, at double damage, when charged from the front.
        [force_back] Pushes the enemy back a hex and follows, then keeps attacking.
        [suppress] Shoots for less damage, but a hit makes the target harder to order.
        [withdraw] Strikes with one die fewer, steps back a hex and stands ready.
        [retreat] Walks off the map and counts as lost. If the order fails by 5, it routs.
        [face] Turns on the spot, even when engaged, and stands ready.
        [formation] Changes its ranks, to suit charging, standing or marching, and stands ready.
        [regroup] Regains 1 Health for each degree of the order test.
        [reorganise] Becomes steady again, with at least half its Health.
        [rally] Stops fleeing, and is then disorganised.
        [scale] Walks to the wall and climbs until it has 3 progress, then fights for the top.
        [batter] Walks to the gate and batters it. The gate breaks at 5 progress.
        [seize] Walks to the prize, and tests for it at the end of each turn.
        [surrender] Lays down its arms. The unit is lost for good.
        [blitz] Runs through the enemy to a free hex, striking each unit on the way. One left steady strikes back, and a miss ends the run.
        [trample] Rides straight through foot to a free hex, striking each unit with +5 damage. One left steady strikes back, and a miss ends the run.
        [envelop] Strikes each turn as if the enemy were surrounded, and once more if he moves away. Shots that hit him hit it too.
        [hammer_and_anvil] Tests Athletics against the enemy's, to push him onto a friend who stands Ready and strikes with one more die.
        [pincer] One order for two units, with the leader's dice shared between them. If both obey, both strike with one more die.
        [probe] Strikes with one die fewer, has +2 Defence through next turn, and finds hidden enemies within 2 hexes.
        [reform] Takes in a weaker friend of its own type, and regains all its Health. The friend counts as lost.
        [sap] Walks to the wall and digs, at -5 Defence. Each degree takes 1 from the wall's cover, and at 0 it falls.
        [slash_and_burn] Burns the enemy village that it stands in, for 1 score.
        [split_attack] Divides its dice among two or more enemies.
    }
asoiaf-name-formation-help =
    { $key ->
        [battle] The usual formation, with no gains or losses.
        [column] Moves 20 m further, but cannot run, and fights with one die fewer.
        [checkered] +3 Defence against shots, but 10 m slower and harder to order.
        [wedge] One more die when it charges, but -3 Defence against shots.
        [phalanx] +3 Defence in front and -3 against shots. Slow, and cannot run.
        [shield_wall] +3 Defence in front, where it also blunts charges. Cannot move.
        [square] Has no flanks or rear. Cannot move.
        [tortoise] +5 Defence in front and against shots. Slow, and cannot run or attack.
       *[other] A formation from this battle's house rules: { $written }.
    }
asoiaf-chance = { $chance }
asoiaf-change-issuer = Ordered by { $who }
asoiaf-issuer-tip = Any leader may give the order. The one with the best chance does, unless you pick another.
asoiaf-issuer =
    { $chance ->
        [none] { $who }
       *[known] { $who } ({ $chance })
    }
asoiaf-formation-option =
    { $chance ->
        [none] Form { $name }
       *[known] Form { $name } ({ $chance })
    }
asoiaf-rally-option = Rally · { $facing }
asoiaf-face-option = Face { $hour } o'clock
asoiaf-which-way = { $unit } will stand its ground. Which way should it face?
asoiaf-habit-facing = Facing the nearest enemy when told to stand
asoiaf-whom-to-strike = { $unit } has one parting blow. Pick the enemy to strike.
asoiaf-strike = Strike { $foe }
asoiaf-only-walks = No blow this turn: it only walks closer.
asoiaf-way-shut = No way leads there now. It goes as near as it can, and waits for one to open.
asoiaf-order-test =
    { $outcome_is ->
        [critical] { $unit } flatly refused
        [failed] { $unit } ignored
       *[passed] { $unit } obeyed
    } { $issuer }: { $order } ({ $total } against { $difficulty }).
asoiaf-order-test-due = the order of { $issuer } to { $unit }
asoiaf-moved =
    { $ran ->
        [yes] { $piece } ran to { $to }.
       *[no] { $piece } moved to { $to }.
    }
asoiaf-formed = { $unit } formed { $formation }.
asoiaf-recovered =
    { $morale_is ->
        [disorganised] { $unit } stopped fleeing, still disorganised.
       *[steady] { $unit } closed ranks, steady at Health { $health }.
    }
asoiaf-shove = { $unit } pressed against { $target }: { $total } against { $difficulty }, { $outcome }.
asoiaf-shove-due = the push of { $unit } against { $target }
asoiaf-pushed = { $unit } gave ground to { $to }.
asoiaf-suppressed = Arrows pinned down { $unit }: +3 Discipline through next turn.

## Attacks and morale

asoiaf-blow =
    { $attacker } { $ambush ->
        [yes] ambushed
       *[no] { $shot ->
            [yes] shot at
           *[no] { $charge ->
                [yes] charged
               *[no] { $braced ->
                    [yes] met the charge of
                   *[no] struck at
                }
            }
        }
    } { $target }: { $total } against { $difficulty }, { $outcome }.
asoiaf-blow-due = the attack of { $attacker } on { $target }
asoiaf-damaged =
    { $marked ->
        [yes] { $unit } took { $damage } damage, fell to Health 0 and gained a mark.
       *[no] { $unit } took { $damage } damage, leaving Health { $health }.
    }
asoiaf-disorganised = { $unit } fell into disorder.
asoiaf-routed = { $unit } routed.
asoiaf-fled = { $unit } fled to { $to }.
asoiaf-cornered = { $unit } had nowhere to run.
asoiaf-unit-lost =
    { $fate_is ->
        [fled] { $unit } fled the field.
        [retreated] { $unit } left the field in good order.
        [surrendered] { $unit } surrendered.
       *[destroyed] That was the end of { $unit }.
    }
asoiaf-will-test = { $unit } tested Will: { $total } against { $difficulty }, { $outcome }.
asoiaf-will-test-due = the Will test of { $unit }

## Walls, gates and prizes

asoiaf-scale-test = { $unit } climbed at the wall: { $total } against { $difficulty }, { $outcome }.
asoiaf-scale-test-due = the climb of { $unit }
asoiaf-climbed = The climb of { $unit } stood at { $progress } of { $needed }.
asoiaf-batter-test = { $unit } battered the gate: { $total } against { $difficulty }, { $outcome }.
asoiaf-batter-test-due = the battering of the gate by { $unit }
asoiaf-battered = The damage to the gate at { $gate } stood at { $progress } of { $needed }.
asoiaf-seize-test = { $unit } went for the prize ({ $prize }): { $total } against { $difficulty }, { $outcome }.
asoiaf-seize-test-due = the attempt of { $unit } on the prize ({ $prize })
asoiaf-prize-unclaimed = Nobody won the prize this turn ({ $prize }).
asoiaf-prize-tag = { $name } · { $points }

## Advanced orders

asoiaf-special-blow =
    { $at_engine ->
        [yes] { $attacker } attacked the engine of
       *[no] { $manner_is ->
            [blitz] { $attacker } burst into
            [trample] { $attacker } rode down
            [counter] { $attacker } struck back at
            [envelop] { $attacker } struck from all sides at
            [pursuit] { $attacker } cut at the backs of
            [anvil] { $attacker }, the anvil, struck at
            [pincer] { $attacker } closed the pincer on
            [probe] { $attacker } probed at
            [engine] The engine of { $attacker } shot at
           *[split] { $attacker } spent part of its attack on
        }
    } { $target }: { $total } against { $difficulty }, { $outcome }.
asoiaf-special-blow-due = the attack of { $attacker } on { $target }
asoiaf-run-began =
    { $verb_is ->
        [trample] { $unit } spurred straight at the enemy, for { $to }.
       *[blitz] { $unit } ran at the enemy, to break through to { $to }.
    }
asoiaf-run-halted = { $by } halted the run of { $unit }.
asoiaf-enveloped = { $unit } closed round { $target }.
asoiaf-caught-in-the-shot = The shot fell on { $unit } too.
asoiaf-footing-roll = { $unit } dug in its heels, with { $total }.
asoiaf-footing-roll-due = the stand of { $unit } against the hammer
asoiaf-hammer-roll = { $unit } drove { $target } toward the anvil: { $total } against { $difficulty }, { $outcome }.
asoiaf-hammer-roll-due = the drive of { $unit } against { $target }
asoiaf-how-to-share = A pincer takes two order tests. Share the leader's dice between { $unit } and its partner.
asoiaf-shares = { $first }D to { $one }, { $second }D to { $other }
asoiaf-probed = { $unit } felt its way forward: +{ $defence } Defence through next turn.
asoiaf-reformed = { $unit } filled its ranks from { $weaker }, and is at full Health.
asoiaf-disbanded = { $unit } was disbanded.
asoiaf-reform-result = { $weaker } leaves play, and this unit has Health { $health }.
asoiaf-sap-test = { $who } dug under the wall at { $wall }: { $total } against { $difficulty }, { $outcome }.
asoiaf-sap-test-due = the digging of { $who } at { $wall }
asoiaf-crumbled = The cover of the wall at { $wall } stood at { $cover }.
asoiaf-breached = The wall at { $wall } came down.
asoiaf-burnt = { $unit } burnt the village at { $at }, for { $score } score.
asoiaf-how-to-split = { $unit } has { $dice } dice to divide. Click an enemy to give it one more, and then attack.
asoiaf-split-add = One more die
asoiaf-split-confirm = Attack
asoiaf-split-later = These odds share the dice with the next nearest enemy. Once it obeys, you can divide them as you like.
asoiaf-attack-split = { $unit } divided its attack among { $targets }.

## Siege engines

asoiaf-which-volley = { $side }: your engines are loaded. Pick a crew, then an enemy, a wall or a gate.
asoiaf-hold-engines = Hold the engines
asoiaf-shoot-engine = Shoot
asoiaf-shoot-engine-tip = It takes no order, but the crew does nothing else this turn, and loads through the next.
asoiaf-volley =
    { $at_engine ->
        [yes] Shoot at the engine of { $target }
       *[no] Shoot at { $target }
    }
asoiaf-volley-at-works =
    { $terrain_is ->
        [gate] Shoot at the gate at { $at }
       *[wall] Shoot at the wall at { $at }
    }
asoiaf-order-engine = Attack engine
asoiaf-order-engine-tip = Attacks an enemy's engine instead of its crew, at Defence 3, until it is wrecked.
asoiaf-order-on-engine = Attack the engine of { $target }
asoiaf-loosed = { $engine }: { $crew } loosed at { $at }.
asoiaf-stone-test = The stone of { $crew } flew at { $at }: { $total } against { $difficulty }, { $outcome }.
asoiaf-stone-test-due = the shot of { $crew } at { $at }
asoiaf-stone-struck = It did { $damage } damage at { $at }.
asoiaf-engine-damaged = The engine of { $crew } took { $damage } damage, leaving Health { $health }.
asoiaf-engine-lost =
    { $wrecked ->
        [yes] { $engine }: the engine of { $crew } was wrecked.
       *[no] { $engine }: { $crew } abandoned the engine.
    }

## Characters

asoiaf-deeds = Move or act
asoiaf-costs-an-order = 1 order
asoiaf-act-help =
    { $act_is ->
        [rally] Rallies or reorganises a unit within a hex. It spends no order, but counts as that unit's.
        [charge] One blow at +10 Defence. If the unit stays steady, it strikes back with two more dice.
        [challenge] A duel. Friends who see the loser fall must test Will.
        [parley] A contest of words for an objective: dismay, a truce, secrets, a turned coat or surrender.
        [assume_command] Takes over the army, which has its full orders again from next turn.
       *[rest] Regains Health equal to Endurance, and clears fatigue.
    }
asoiaf-ends-move =
    { $host ->
        [none] Ends alone, where an enemy unit can ride a character down.
       *[unit] { $hero ->
            [yes] Joins { $host }, which will obey more readily and attack with one more die.
           *[no] Joins { $host } and travels with it.
        }
    }
asoiaf-attached = { $who } joined { $host }.
asoiaf-overrun = { $unit } overran { $who }.
asoiaf-hero-blow = { $who } charged alone into { $unit }: { $total } against { $difficulty }, { $outcome }.
asoiaf-hero-blow-due = the lone charge of { $who } into { $unit }
asoiaf-riposte = { $unit } struck back at { $who }: { $total } against { $difficulty }, { $outcome }.
asoiaf-riposte-due = the riposte of { $unit } to { $who }
asoiaf-claim-test = { $who } claimed the command: { $total } against { $difficulty }, { $outcome }.
asoiaf-claim-test-due = the claim of { $who } to the command
asoiaf-took-command = { $who } took command of the army.
asoiaf-command-vacant = Without { $commander }, the army has one order a turn.
asoiaf-rested = { $who } rested, and has Health { $health }.
asoiaf-character-lost =
    { $fate_is ->
        [killed] { $who } was killed.
        [captured] { $who } was taken prisoner.
       *[other] { $who } left the field.
    }
asoiaf-hurt =
    { $soaked ->
        [yes] { $who } met { $damage } damage with { $soak }, leaving Health { $health }.
       *[no] { $who } took { $damage } damage, leaving Health { $health }.
    }
asoiaf-how-to-soak = { $who } has Health { $health } and is hit for { $damage }. Soak some of it?
asoiaf-soak-help = A character can take lasting harm to save Health. Each injury or point of fatigue takes 1 off every roll, and a wound costs a die. While there is Health to spare, take it all.
asoiaf-soak-option = Take { $soak }: Health { $health }
asoiaf-habit-scratches = Soaking light damage
asoiaf-soak-other = Another way…
asoiaf-soak = { $parts }
asoiaf-soak-nothing = it all
asoiaf-soak-wound = a wound
asoiaf-soak-injuries =
    { $count ->
        [one] an injury
       *[other] { $count } injuries
    }
asoiaf-soak-fatigue = { $count } fatigue

## Duels

asoiaf-challenged = { $challenger } challenged { $target }.
asoiaf-how-to-answer = { $challenger } challenges { $target } to a duel.
asoiaf-accept = Accept
asoiaf-send = Send { $who }
asoiaf-refuse = Refuse (+3 Discipline)
asoiaf-may-refuse = { $who } may refuse, which shames the unit and ends the matter (A11.1).
asoiaf-may-send = { $who } may send { $champion } instead (A11.1).
asoiaf-if-accepted = If { $who } accepts
asoiaf-refused = { $target } refused the challenge.
asoiaf-shamed = Shame fell on { $unit }: +3 Discipline through next turn.
asoiaf-stalk-test = { $who } stole up on { $target }: { $total } against { $difficulty }, { $outcome }.
asoiaf-stalk-test-due = the attempt of { $who } to steal up on { $target }
asoiaf-quickness-roll = { $who } rolled { $total } for the first blow.
asoiaf-quickness-roll-due = the roll of { $who } for the first blow
asoiaf-duel-began = The duel began, with { $first } quicker than { $second }.
asoiaf-which-move =
    { $time ->
        [one] { $who } has one lesser action left.
       *[other] { $who } has one greater action or two lesser ones.
    }
asoiaf-let-duel-run = Fight it out for me
asoiaf-move-help =
    { $move_is ->
        [attack] Lesser action, once a round.
        [aim] Lesser action. One bonus die on the next attack.
        [advance] Lesser action. Closes the gap by the duellist's Pace.
        [give_ground] Lesser action. Widens the gap by the duellist's Pace. At 24 m it is flight.
        [cross] Lesser action. The foe loses the obstacle's +5 Defence.
        [reload] A lesser action, or a greater one for a heavy crossbow.
        [swap] Lesser action. Changes between the main weapon and the spare.
        [two_weapons] Greater action. The off hand adds its damage, but gives no Defence until acting again.
        [charge] Greater action. Closes and attacks with one die fewer and +2 damage.
        [set] Greater action. Strikes first, at +2 damage, if charged before acting again.
        [crouch] Greater action. The obstacle gives +10 Defence until acting again.
        [catch_breath] Greater action. Regains 1 Health for each degree of an Endurance test.
        [sprint_in] Greater action. Closes by four times Pace, and is harder to hit.
        [sprint_away] Greater action. Runs four times Pace, and is harder to hit. At 24 m it is flight.
        [yield] Gives up, and is taken prisoner.
       *[pass] Does nothing more this round.
    }
asoiaf-manoeuvred =
    { $move_is ->
        [aim] { $who } took aim.
        [advance] { $who } closed to { $gap } m.
        [give_ground] { $who } backed off to { $gap } m.
        [cross] { $who } got past the obstacle.
        [reload] { $who } reloaded.
        [swap] { $who } changed to the { $weapon }.
        [set] { $who } set the { $weapon } against a charge.
        [crouch] { $who } crouched behind the obstacle.
       *[sprint] { $who } sprinted, leaving a gap of { $gap } m.
    }
asoiaf-duel-blow =
    { $move_is ->
        [charge] { $who } charged { $foe } with the { $weapon }
        [set] { $who } met the charge of { $foe } with the { $weapon }
        [two_weapons] { $who } attacked { $foe } with both weapons
       *[attack] { $who } attacked { $foe } with the { $weapon }
    }: { $total } against { $difficulty }, { $outcome }.
asoiaf-duel-blow-due = the attack of { $who } on { $foe }
asoiaf-glanced = The armour of { $who } turned the blow.
asoiaf-breath-test = { $who } stopped for breath, and regained 1 Health a degree: { $outcome }.
asoiaf-breath-test-due = the attempt of { $who } to catch his breath
asoiaf-what-fate = { $victor } has beaten { $loser }, and decides what becomes of the loser.
asoiaf-take-prisoner = Take prisoner
asoiaf-kill = Kill
asoiaf-duel-won =
    { $by_is ->
        [yield] { $loser } yielded to { $victor }.
        [sprint_away] { $loser } ran from { $victor }.
       *[attack] { $victor } struck down { $loser }.
    }
asoiaf-duel-drawn = The duel between { $one } and { $other } ended with no winner.
asoiaf-duel-adjourned = { $one } and { $other } were still fighting when the minute ran out.

## Parleys

asoiaf-which-envoy = { $side } may parley before the battle: pick a character, then any enemy character.
asoiaf-no-opening-parley = No parley
asoiaf-parley-opened = { $envoy } called { $target } to a parley.
asoiaf-what-to-seek = What does { $who } want from { $other }?
asoiaf-want =
    { $aim_is ->
        [terms] A truce
        [secrets] Their hiding places
        [turn] The company, on our side
        [surrender] Their surrender
       *[dismay] To dismay them
    }
asoiaf-seeking-help = Each names an objective, and whoever wears down the other's Composure gets it. Point at one to see what it does, and your chance.
asoiaf-deceive = Deceive…
asoiaf-aim-help =
    { $aim_is ->
        [terms] If you win, neither side may attack, challenge, scale or batter through next turn.
        [secrets] If you win, every hidden enemy unit is revealed.
        [turn] If you win, this sellsword captain comes over to you with the whole company.
        [surrender] A win gives a point and a defeat costs one. Enough points win the battle.
       *[dismay] If you win, the enemy has one order fewer when orders are next given.
    }
asoiaf-aim-cost = Changing objective gives the other speaker back Composure equal to Will.
asoiaf-deceit-help = A deceiver tests Deception, pays no bargain and keeps no terms, but may be found out each turn.
asoiaf-declared =
    { $deceitful ->
        [yes] { $who } named an objective, meaning to deceive: { $aim }.
       *[no] { $who } named an objective: { $aim }.
    }
asoiaf-aim-changed = { $who } changed objective: { $aim }.
asoiaf-precedence-roll = { $who } rolled { $total } for the right to speak first.
asoiaf-precedence-roll-due = the roll of { $who } to speak first
asoiaf-speak-first = { $who } may speak before { $other }.
asoiaf-speak = Speak first
asoiaf-listen = Listen first
asoiaf-seek = New objective: { $aim }
asoiaf-habit-speak-first = Speaking first in a parley
asoiaf-what-to-say = What does { $who } say? Wear the other's Composure down to 0.
asoiaf-other-technique = Other technique…
asoiaf-other-ploy = Other action…
asoiaf-change-aim = Change objective…
asoiaf-use-leverage = Use leverage…
asoiaf-lever = Bring up { $item } (+1 bonus die)
asoiaf-let-parley-run = Talk it out for me
asoiaf-technique-help =
    { $technique_is ->
        [bargain] If this wins the parley, the loser's side is paid 1 score.
        [charm] If this wins the parley, the loser's disposition improves a step.
        [incite] If this wins the parley, the loser's side is also dismayed.
        [intimidate] If this wins the parley, the loser's unit must test Will.
        [seduce] If this wins the parley, the loser's disposition improves two steps.
        [taunt] If this wins the parley, the loser can no longer refuse a challenge.
       *[convince] If this wins the parley, it costs nothing and adds nothing.
    }
asoiaf-ploy-help =
    { $ploy_is ->
        [consider] Two bonus dice on the next exchange's test.
        [fast_talk] Two degrees take Cunning off the other's Defence through the next exchange.
        [manipulate] On a success, you pick the other's next technique.
        [mollify] Regains Composure equal to Persuasion, and 1 for each further degree.
        [read] One more die on Persuasion and Deception for the rest of the parley.
        [reputation] Once a parley: improves the other's disposition a step.
        [withdraw] A Will roll replaces Intrigue Defence through the next exchange.
        [fight] Ends the parley in a draw, with a challenge if the other is within a hex.
       *[quit] Ends the parley in a draw.
    }
asoiaf-which-technique = { $who } picks the technique that { $other } must use next.
asoiaf-influence-test =
    { $technique_is ->
        [bargain] { $who } bargained with { $other }
        [charm] { $who } tried to charm { $other }
        [incite] { $who } tried to incite { $other }
        [intimidate] { $who } threatened { $other }
        [seduce] { $who } tried to seduce { $other }
        [taunt] { $who } taunted { $other }
       *[convince] { $who } reasoned with { $other }
    }: { $total } against { $difficulty }, { $outcome }.
asoiaf-influence-test-due = the attempt of { $who } to sway { $other } ({ $technique })
asoiaf-ploy-test =
    { $ploy_is ->
        [withdraw] { $who } fell silent, for an Intrigue Defence of { $total }.
        [fast_talk] { $who } talked fast at { $other }: { $total } against { $difficulty }, { $outcome }.
        [manipulate] { $who } tried to manipulate { $other }: { $total } against { $difficulty }, { $outcome }.
        [mollify] { $who } tried to calm the talk: { $total } against { $difficulty }, { $outcome }.
        [read] { $who } tried to read { $other }: { $total } against { $difficulty }, { $outcome }.
       *[reputation] { $who } traded on a good name: { $total } against { $difficulty }, { $outcome }.
    }
asoiaf-ploy-test-due = the ploy of { $who } ({ $ploy })
asoiaf-assist-test = { $ally } spoke up for { $who }: { $total } against { $difficulty }, { $outcome }.
asoiaf-assist-test-due = the help of { $ally } to { $who }
asoiaf-considered = { $who } paused to consider.
asoiaf-leverage-used = { $who } brought up { $item }.
asoiaf-composure-changed =
    { $change ->
        [0] The Composure of { $who } held at { $left }.
       *[other] The Composure of { $who } went to { $left }.
    }
asoiaf-parley-drawn = { $envoy } and { $target } parted with nothing agreed.
asoiaf-parley-won = { $winner } won the parley with { $loser }.
asoiaf-warmed = The disposition of { $who } toward { $toward } is now { $feeling }.
asoiaf-paid = The bargain paid { $side } { $score } score.
asoiaf-taunted = { $who } can no longer refuse a challenge.
asoiaf-dismayed = Dismay will cost { $side } an order.
asoiaf-bound-by-terms = The terms bind { $side } through turn { $until }.
asoiaf-secrets-told = { $side } let slip where its hidden units are.
asoiaf-turned = { $captain } went over to { $side } with the whole company.
asoiaf-how-to-demand = { $who } calls on { $unit } to surrender, and may bring up leverage first.
asoiaf-demand = Demand surrender
asoiaf-surrender-demand = { $who } called on { $unit } to surrender: { $total } against { $difficulty }, { $outcome }.
asoiaf-surrender-demand-due = the call of { $who } on { $unit } to surrender
asoiaf-surrender-points = Toward forcing a surrender, { $side } stood at { $points } of { $needed }.
asoiaf-suspicion-test = { $dupe } weighed the words of { $deceiver }: { $total } against { $difficulty }, { $outcome }.
asoiaf-suspicion-test-due = the attempt of { $dupe } to see through { $deceiver }
asoiaf-terms-broken = { $side } saw through the lie, and is no longer bound by the terms.

## Refusals

asoiaf-no-second-order = It has already accepted an order this turn (A4.5).
asoiaf-no-engaged = Engaged: it can leave only by Withdraw or Retreat (A3.4).
asoiaf-no-formation-moves = It cannot move in this formation (A5.14).
asoiaf-no-kind-runs = Units of this kind never run (A3.3).
asoiaf-no-formation-runs = It cannot run in this formation (A3.3).
asoiaf-no-formation-attacks = It cannot attack in this formation (A6.5).
asoiaf-no-truce = Not while the terms of the parley hold (A12.5).
asoiaf-no-missiles = It has no missiles (A6.2).
asoiaf-no-range = Out of range: { $distance } hexes, range { $range } (A6.2).
asoiaf-no-shot-engaged = Engaged units shoot only close-range weapons, to the front (A6.2).
asoiaf-no-shot = No enemy is in range and in sight (A6.2).
asoiaf-no-sight = Out of sight (A3.5).
asoiaf-no-contact = Not adjacent (A6.2).
asoiaf-no-melee-wall = A wall is in the way: scale it (A10.1).
asoiaf-no-rear = An engaged unit cannot strike to its rear: order it to Face (A6.2).
asoiaf-no-front = No enemy that it can strike is in front (A5.9).
asoiaf-no-target = There is no enemy that it can attack (A5.3).
asoiaf-no-charge = No enemy is within a straight run of twice its Move (A5.4).
asoiaf-no-run = No straight run over open ground gets there in twice its Move (A5.4).
asoiaf-no-run-up = Too close to charge (A5.4).
asoiaf-no-way-back = Every hex beside it is closed or in an enemy zone of control (A5.11).
asoiaf-no-withdrawal = It withdraws one hex, to outside enemy zones of control (A5.11).
asoiaf-no-room = A hex holds one unit (A3.1).
asoiaf-no-ground = This ground is closed to it: { $terrain } (A3.2).
asoiaf-no-way = No way leads there (A3.2).
asoiaf-no-step-wall = A wall can be walked onto or off only from the inside (A10.1).
asoiaf-no-reach = It cannot get there, by a turn's { $metres } m or by a longer march (A3.2).
asoiaf-no-clear-way = Other units, or an enemy zone of control, keep it from getting there this turn (A3.4).
asoiaf-no-sprint-zone = A sprint cannot enter an enemy zone of control (A5.2).
asoiaf-no-push-flank = An engaged unit can force back only an enemy in front (A5.9).
asoiaf-no-advanced =
    { $verb_is ->
        [blitz] Pick a free hex beyond the enemy, within a run of four times its Move (A14.1).
        [trample] Pick a free hex in a straight line beyond enemy foot (A14.2).
        [envelop] Only an enemy in front can be enveloped (A14.3).
        [hammer_and_anvil] It takes an enemy in front, and a Ready friend facing a free hex behind him (A14.4).
        [pincer] It takes an enemy whom a steady friend with no order yet can also strike (A14.5).
        [reform] It takes a weaker friend of its type beside it, with neither engaged (A14.7).
        [sap] Only a wall can be sapped (A14.8).
       *[other] It cannot attack that from here (A6.2).
    }
asoiaf-no-split = The dice go to two or more enemies that it can attack, at least one each (A14.10).
asoiaf-no-emplaced = Its engine cannot be moved (A15.2).
asoiaf-no-engine = That unit has no engine (A15.2).
asoiaf-no-engine-loaded = It is loading until turn { $turn } (A15.1).
asoiaf-no-engine-crew = Only a steady crew that is not engaged can shoot (A15.2).
asoiaf-no-engine-near = Too close: a stone falls at least { $least } hexes away (A15.2).
asoiaf-no-engine-target = An engine shoots at an enemy unit, and a stone-thrower at a wall or a gate too (A15.2).
asoiaf-no-ride = Out of reach in one move (A9.3).
asoiaf-no-leaving = A sellsword captain may not leave the company (A12.5).
asoiaf-no-second-move = Already moved this turn (A9.3).
asoiaf-no-second-deed = Already acted this turn (A9.3).
asoiaf-no-deed-duelling = Busy with a duel (A11.1).
asoiaf-no-one-to-rally = No disorganised or routed unit is within a hex (A9.4).
asoiaf-no-charge-attached = Only a lone hero can charge (A9.4).
asoiaf-no-unit-beside = No enemy unit is adjacent (A9.4).
asoiaf-no-rival = No enemy character is within a hex (A11.1).
asoiaf-no-listener = Nobody who has yet to be approached is within earshot (A12.1).
asoiaf-no-earshot = Out of earshot: { $distance } hexes, and a voice carries { $range } (A12.1).
asoiaf-no-parley-unit = A unit listens only if it is routed and has no character with it (A12.9).
asoiaf-no-second-approach = { $who } has been approached already in this battle (A12.1).
asoiaf-no-such-target =
    { $act_is ->
        [charge] Only an adjacent unit can be charged (A9.4).
       *[challenge] Only a character can be challenged (A11.1).
    }
asoiaf-no-second-parley = A side parleys once a turn (A12.1).
asoiaf-no-status = It takes Status { $status } to claim the command (A4.8).
asoiaf-no-plan = The plan must place each of your secret units once, in order (A8.4).
asoiaf-no-deployment = Only a free hex of its deployment zone will do (A8.4).
asoiaf-no-hiding = { $unit } may not hide in this battle (A8.1).

## Forecasts

asoiaf-dice = Dice
asoiaf-its-test = Its roll
asoiaf-order-test-label = To be obeyed
asoiaf-pool =
    { $dropped ->
        [0] { $thrown } { $thrown ->
            [one] die
           *[other] dice
        } must total { $difficulty }
       *[other] best { $kept } of { $thrown } must total { $difficulty }
    }
asoiaf-pool-tip = Six-sided dice are thrown and the best are added up. Reaching the difficulty is one degree of success, and every 5 more is another. A bonus die is thrown but adds none to those kept; a lost die is thrown but not kept (A1.1).
asoiaf-mean-damage-label = Average damage
asoiaf-mean-damage = { $tenths } of { $health }
asoiaf-mean-damage-tip = The Health that the target would lose on average, of what it has now.
asoiaf-mean-total = Average roll
asoiaf-threats-ahead = faces { $ahead } of { $of }
asoiaf-will-reveal = This will reveal { $pieces } to the enemy.
asoiaf-no-order-given = { $side } has given no order this turn.
asoiaf-odds-obeyed = Order obeyed
asoiaf-odds-ignored = Order ignored
asoiaf-odds-succeeds = Succeeds
asoiaf-odds-surrenders = They surrender
asoiaf-odds-pushed = They give ground
asoiaf-odds-unmoved = They hold
asoiaf-odds-through = Gets all the way through
asoiaf-odds-anvil = Driven onto the anvil
asoiaf-odds-both = Both obey
asoiaf-odds-neither = Neither obeys
asoiaf-odds-one = One obeys
asoiaf-odds-hit = Hits
asoiaf-odds-engine-whole = The engine is unharmed
asoiaf-odds-engine-damaged = The engine is damaged
asoiaf-odds-engine-wrecked = The engine is wrecked
asoiaf-odds-works =
    { $steps ->
        [0] No effect
       *[other] { $wall ->
            [yes] { $left ->
                [0] The wall falls
               *[other] Its cover falls to { $left }
            }
           *[no] { $left ->
                [0] The gate breaks
               *[other] { $steps } progress, { $left } to go
            }
        }
    }
asoiaf-odds-slain = The hero is killed
asoiaf-odds-unhurt = They are unhurt
asoiaf-odds-hurt =
    { $ours ->
        [yes] We lose Health
       *[no] They lose Health
    }
asoiaf-odds-disorganised =
    { $ours ->
        [yes] We are disorganised
       *[no] They are disorganised
    }
asoiaf-odds-routed =
    { $ours ->
        [yes] We rout
       *[no] They rout
    }
asoiaf-odds-destroyed =
    { $ours ->
        [yes] We are destroyed
       *[no] They are destroyed
    }
asoiaf-odds-wins =
    { $who ->
        [none] No winner
       *[named] { $who } wins
    }
asoiaf-odds-damage =
    { $points ->
        [0] No damage
       *[other] { $points } damage
    }
asoiaf-odds-influence =
    { $points ->
        [0] No effect
       *[other] Composure −{ $points }
    }

## The reasons for modifiers

asoiaf-for-order = Order: { $verb }
asoiaf-for-arc =
    { $surrounded ->
        [yes] Surrounded, struck in the { $arc }
       *[no] Struck in the { $arc }
    }
asoiaf-for-aim = Aimed
asoiaf-for-alone = One against a hundred
asoiaf-for-ambush = Ambush
asoiaf-for-anvil = The anvil
asoiaf-for-armour = Armour
asoiaf-for-assistance = An ally's help
asoiaf-for-base-damage = Base damage
asoiaf-for-braced = Set for the charge
asoiaf-for-charge = Charge
asoiaf-for-combat-defence = Combat Defence
asoiaf-for-considering = Considered
asoiaf-for-cover = Cover
asoiaf-for-defence = Defence
asoiaf-for-defending = Defending
asoiaf-for-degrees = Degrees of success
asoiaf-for-difficulty = Difficulty
asoiaf-for-discipline = Discipline
asoiaf-for-discipline-floor = Discipline is never below 0
asoiaf-for-disorder = Marks and disorder
asoiaf-for-disposition = Disposition
asoiaf-for-distance = Far from the leader
asoiaf-for-engine = An engine's Defence
asoiaf-for-fatigue = Fatigue
asoiaf-for-flustered = Flustered by fast talk
asoiaf-for-footing = Their passive Agility
asoiaf-for-formation = Formation
asoiaf-for-friends-close = Friends beside the target
asoiaf-for-gift = Benefit or drawback
asoiaf-for-height = Higher ground
asoiaf-for-hero = A hero is with it
asoiaf-for-injuries = Injuries
asoiaf-for-intrigue-defence = Intrigue Defence
asoiaf-for-kit = Siege gear
asoiaf-for-later-blow = Not the first blow of the run
asoiaf-for-leverage = Leverage
asoiaf-for-light = Poor light
asoiaf-for-location = Location
asoiaf-for-mask = Passive Deception
asoiaf-for-numbers = A hundred against one
asoiaf-for-obstacle = Behind an obstacle
asoiaf-for-parting = Withdrawing
asoiaf-for-pincer = Pincer
asoiaf-for-probing = Probing
asoiaf-for-reading = Has read the other
asoiaf-for-repeating = Earlier attempts this turn
asoiaf-for-routed = Routed
asoiaf-for-running = The target ran
asoiaf-for-sapping = Digging
asoiaf-for-shamed = Shamed by a refused duel
asoiaf-for-share = Its share of { $of } dice
asoiaf-for-sideways = Striking to the flank
asoiaf-for-stones = Stones against troops
asoiaf-for-suppressed = Suppressed
asoiaf-for-surprise = Surprise
asoiaf-for-their-formation = Their formation
asoiaf-for-their-roll = One more than their roll
asoiaf-for-training = Training
asoiaf-for-trampling = Trampling
asoiaf-for-two-weapons = Attacked with both weapons
asoiaf-for-wary = Wary after probing
asoiaf-for-watch = Passive Awareness
asoiaf-for-will = Passive Will
asoiaf-for-withdrawn = Withdrawn into silence
asoiaf-for-wounds = Wounds

## Cards and panels

asoiaf-units-lost = Units lost
asoiaf-units-lost-tip = { $side } has lost { $lost }, counting routed units, and is beaten if a turn ends with { $limit } lost.
asoiaf-orders-left = Orders left
asoiaf-orders-left-tip = The commander's Warfare, and one for each sub-commander. An order is spent whether or not it is obeyed.
asoiaf-score = Score
asoiaf-score-tip = Enemy units and characters lost, and objectives held. It decides a battle in which neither army breaks.
asoiaf-objectives = Objectives
asoiaf-objective-worth =
    { $points } · { $owner ->
        [none] nobody's
       *[side] { $owner }
    }
asoiaf-objective-tip =
    { $prize ->
        [yes] A prize, marked by a chest: { $points } score, won for good by a Seize order.
       *[no] Marked by a star: { $points } score to the side whose steady unit last stood on it.
    }
asoiaf-toward-surrender = Enemy's surrender
asoiaf-toward-surrender-tip = Parleys won while seeking surrender, less those lost. A full track wins the battle.
asoiaf-army-headless = No commander: one order a turn until a character assumes command.
asoiaf-army-unseen =
    { $count ->
        [one] One unit is in hiding.
       *[other] { $count } units are in hiding.
    } Orders to hidden units are given from My view.
asoiaf-army-dismayed = Dismayed: fewer orders when they are next given.
asoiaf-army-truce = Bound by terms through turn { $round }.
asoiaf-army-leverage = Leverage: { $items }.
asoiaf-card-unit =
    { $leader ->
        [none] { $training } { $kind }, with no leader
       *[named] { $training } { $kind } under { $leader }
    }
asoiaf-card-character =
    { $role }, { $rides ->
        [yes] mounted
       *[no] on foot
    }, { $host ->
        [none] alone
       *[unit] with { $host }
    }
asoiaf-card-attack =
    { $range ->
        [0] { $dice } dice, damage { $damage }
       *[other] { $dice } dice, damage { $damage }, range { $range }
    }
asoiaf-ground-cost =
    { $metres } m to enter{ $run ->
        [yes] {""}
       *[no] , and no running
    }
asoiaf-ground-cover =
    Defence { $by } against { $barrier ->
        [yes] shots and blows
       *[no] shots
    }
asoiaf-ground-height = +{ $metres } m uphill, and +{ $dice }B attacking those below
asoiaf-ground-conceals = a place to hide
asoiaf-ground-burns = { $side } may burn it for { $score } score
asoiaf-headline-breach = A breach
asoiaf-headline-turned = A company changes sides
asoiaf-card-health = Health
asoiaf-card-health-tip = At 0, after any soaking, a character is beaten in a duel and dead outside one.
asoiaf-card-squads = { $squads } of 10 squads. A hit that leaves Health at 0 disorganises a unit, the next routs it and the next destroys it.
asoiaf-card-defence = Defence
asoiaf-card-defence-tip = What an attack must roll to hit it.
asoiaf-card-armour = Armour
asoiaf-card-armour-tip = Taken off the damage of every hit, though a hit always does 1.
asoiaf-card-discipline = Discipline
asoiaf-card-discipline-tip = What a leader must roll to give it an order: lower is better.
asoiaf-card-move = Move, m
asoiaf-card-move-tip = Metres a turn at a walk. A clear hex costs 20.
asoiaf-card-combat-defence = Combat Defence
asoiaf-card-combat-defence-tip = What a blow must roll to hit in a duel.
asoiaf-card-intrigue-defence = Intrigue Defence
asoiaf-card-intrigue-defence-tip = What an argument must roll to tell in a parley.
asoiaf-card-attack-tip = The dice that it adds up to hit, and the damage for each degree of success before armour. Range is in hexes.
asoiaf-card-warfare = Warfare
asoiaf-card-warfare-tip = Dice for orders and rallies. A commander gives this many orders a turn.
asoiaf-card-fighting = Fighting
asoiaf-card-fighting-tip = Dice for blows in a duel or a charge.
asoiaf-card-persuasion = Persuasion
asoiaf-card-persuasion-tip = Dice for honest argument in a parley.
asoiaf-card-status = Status
asoiaf-card-status-tip = Dice for speaking first and for claiming a vacant command.
asoiaf-card-marks = Marks
asoiaf-card-marks-tip = Each costs a die and adds 3 to Discipline. A full track destroys the unit.
asoiaf-card-injuries = Injuries
asoiaf-card-injuries-tip = Each takes 1 off every test.
asoiaf-card-fatigue = Fatigue
asoiaf-card-fatigue-tip = Each takes 1 off every test, until a rest.
asoiaf-card-wounds = Wounds
asoiaf-card-wounds-tip = Each costs a die. A full track is death.
asoiaf-card-order = Standing order: { $order }
asoiaf-card-idle = Idle: it will not even strike back.
asoiaf-card-engaged = Engaged: it cannot walk away or turn freely.
asoiaf-card-ordered = It has had its order this turn.
asoiaf-card-disorganised = Disorganised: it takes only simple orders.
asoiaf-card-routed = Routed: it flees each turn until rallied.
asoiaf-card-suppressed = Suppressed: +3 Discipline.
asoiaf-card-shamed = Shamed: +3 Discipline.
asoiaf-card-enveloped = Enveloped: it is struck as if surrounded, and once more if it moves away.
asoiaf-card-sapping = Digging: -5 Defence.
asoiaf-card-wary = Wary after probing: +2 Defence.
asoiaf-card-engine-tip = The engine's own Health. It has armour { $armour }, and is lost at 0 or if the crew routs or retreats.
asoiaf-card-shot = Its shot
asoiaf-card-shot-tip =
    The crew tests Warfare, every other turn.{ $stones ->
        [yes] {" "}Stones break walls and gates, but have two dice fewer against troops.
       *[no] {""}
    }{ $pierces ->
        [yes] {" "}It ignores armour.
       *[no] {""}
    }
asoiaf-card-loading = Loading: it can shoot again in turn { $turn }.
asoiaf-card-hidden = Hidden from the enemy.
asoiaf-card-inspired = With a hero, its orders are 3 easier and it attacks with one more die.
asoiaf-card-formation = Formation: { $name }.
asoiaf-card-kit = Carries { $kit }.
asoiaf-card-arms = Has { $arms }.
asoiaf-card-skill = { $skill } { $dice }
asoiaf-card-skills = Bonus dice: { $skills }.
asoiaf-card-sellsword = A sellsword captain, whom a parley can turn.
asoiaf-card-approached = Will not listen to another parley.
asoiaf-card-taunted = Taunted: cannot refuse a challenge.
asoiaf-card-duelling = Fighting a duel.
asoiaf-card-acted = Has acted this turn.
asoiaf-card-earshot-ring = Can parley with anyone inside the outline.
asoiaf-card-command-ring = Orders are harder to give beyond the outline.
asoiaf-stage-duel = Duel: round { $round } of { $rounds }, { $gap } m apart
asoiaf-stage-damage = Damage
asoiaf-stage-damage-tip = The damage for each degree of success, before armour.
asoiaf-stage-armour-tip = Taken off the damage of every blow.
asoiaf-stage-defence-tip = What a blow must roll to hit, with shield and cover.
asoiaf-stage-pace = Pace, m
asoiaf-stage-pace-tip = The metres of one step. A charge covers twice that, and a sprint four times.
asoiaf-stage-weapon = Weapon
asoiaf-stage-weapon-tip = The weapon in hand. Blades need a gap of 0, and missiles more.
asoiaf-stage-aimed = Has taken aim
asoiaf-stage-unloaded = Must reload
asoiaf-stage-covered = Behind an obstacle
asoiaf-stage-parley = Parley: exchange { $exchange } of { $exchanges }
asoiaf-stage-composure = Composure
asoiaf-stage-composure-tip = Health in a contest of words. Influence wears it down, and at 0 the parley is lost.
asoiaf-stage-disposition = Disposition
asoiaf-stage-disposition-tip = Its rating comes off all Influence suffered.
asoiaf-stage-feeling = { $feeling } ({ $rating })
asoiaf-stage-seeks = Objective
asoiaf-stage-deceitful = Deceiving
asoiaf-stage-considered = Has considered
asoiaf-stage-has-read = Has read the other
asoiaf-stage-assisted = +{ $points } from an ally
asoiaf-stage-steered = Must next use { $technique }

## The rows of the luck page

asoiaf-initiative-roll-luck = Initiative: sum of the rolls
asoiaf-order-test-luck = Orders: degrees of success
asoiaf-stealth-test-luck = Hiding: degrees of success
asoiaf-blow-luck = Unit attacks: degrees of success
asoiaf-shove-luck = Forcing back: degrees of success
asoiaf-special-blow-luck = Advanced orders and engines: degrees of success
asoiaf-hammer-roll-luck = Hammer and anvil: degrees of success
asoiaf-footing-roll-luck = Resisting a hammer: sum of the rolls
asoiaf-sap-test-luck = Sapping: degrees of success
asoiaf-stone-test-luck = Stones at walls and gates: degrees of success
asoiaf-will-test-luck = Will tests: degrees of success
asoiaf-scale-test-luck = Scaling: degrees of success
asoiaf-batter-test-luck = Battering: degrees of success
asoiaf-seize-test-luck = Seizing: degrees of success
asoiaf-hero-blow-luck = Heroes' charges: degrees of success
asoiaf-riposte-luck = Blows at heroes: degrees of success
asoiaf-claim-test-luck = Claims to command: degrees of success
asoiaf-stalk-test-luck = Stalking: degrees of success
asoiaf-quickness-roll-luck = Duel initiative: sum of the rolls
asoiaf-duel-blow-luck = Duel attacks: degrees of success
asoiaf-breath-test-luck = Catching breath: degrees of success
asoiaf-precedence-roll-luck = Parley precedence: sum of the rolls
asoiaf-influence-test-luck = Influence: degrees of success
asoiaf-ploy-test-luck = Other parley actions
asoiaf-assist-test-luck = Assisting: degrees of success
asoiaf-surrender-demand-luck = Calls to surrender: degrees of success
asoiaf-suspicion-test-luck = Seeing through lies: degrees of success

## Terms

asoiaf-grade-critical = a critical failure
asoiaf-grade-failed = a failure
asoiaf-grade-one = success by one degree
asoiaf-grade-two = success by two degrees
asoiaf-grade-three = success by three degrees
asoiaf-grade-four = success by four degrees

asoiaf-ability-agility = Agility
asoiaf-ability-animal_handling = Animal Handling
asoiaf-ability-athletics = Athletics
asoiaf-ability-awareness = Awareness
asoiaf-ability-cunning = Cunning
asoiaf-ability-deception = Deception
asoiaf-ability-endurance = Endurance
asoiaf-ability-fighting = Fighting
asoiaf-ability-marksmanship = Marksmanship
asoiaf-ability-persuasion = Persuasion
asoiaf-ability-status = Status
asoiaf-ability-stealth = Stealth
asoiaf-ability-survival = Survival
asoiaf-ability-warfare = Warfare
asoiaf-ability-will = Will

asoiaf-specialty-act = Act
asoiaf-specialty-axes = Axes
asoiaf-specialty-bargain = Bargain
asoiaf-specialty-bludgeons = Bludgeons
asoiaf-specialty-bluff = Bluff
asoiaf-specialty-bows = Bows
asoiaf-specialty-brawling = Brawling
asoiaf-specialty-charm = Charm
asoiaf-specialty-command = Command
asoiaf-specialty-convince = Convince
asoiaf-specialty-crossbows = Crossbows
asoiaf-specialty-incite = Incite
asoiaf-specialty-intimidate = Intimidate
asoiaf-specialty-long_blades = Long Blades
asoiaf-specialty-polearms = Polearms
asoiaf-specialty-quickness = Quickness
asoiaf-specialty-reputation = Reputation
asoiaf-specialty-seduce = Seduce
asoiaf-specialty-shields = Shields
asoiaf-specialty-short_blades = Short Blades
asoiaf-specialty-spears = Spears
asoiaf-specialty-strategy = Strategy
asoiaf-specialty-taunt = Taunt
asoiaf-specialty-thrown = Thrown

asoiaf-morale-steady = steady
asoiaf-morale-disorganised = disorganised
asoiaf-morale-routed = routed
asoiaf-morale-destroyed = destroyed

asoiaf-verb-move = Move
asoiaf-verb-sprint = Sprint
asoiaf-verb-attack = Attack
asoiaf-verb-charge = Charge
asoiaf-verb-ready = Ready
asoiaf-verb-ambush = Ambush
asoiaf-verb-defend = Defend
asoiaf-verb-set_for_charge = Set for charge
asoiaf-verb-force_back = Force back
asoiaf-verb-suppress = Suppress
asoiaf-verb-withdraw = Withdraw
asoiaf-verb-retreat = Retreat
asoiaf-verb-face = Face
asoiaf-verb-formation = Formation
asoiaf-verb-regroup = Regroup
asoiaf-verb-reorganise = Reorganise
asoiaf-verb-rally = Rally
asoiaf-verb-scale = Scale
asoiaf-verb-batter = Batter
asoiaf-verb-seize = Seize
asoiaf-verb-surrender = Surrender
asoiaf-verb-blitz = Blitz
asoiaf-verb-trample = Trample
asoiaf-verb-envelop = Envelop
asoiaf-verb-hammer_and_anvil = Hammer and anvil
asoiaf-verb-pincer = Pincer
asoiaf-verb-probe = Probing attack
asoiaf-verb-reform = Reform
asoiaf-verb-sap = Sap
asoiaf-verb-slash_and_burn = Slash and burn
asoiaf-verb-split_attack = Split attack

asoiaf-manner-plain = plain attack
asoiaf-manner-blitz = blitz
asoiaf-manner-trample = trample
asoiaf-manner-counter = counter-blow
asoiaf-manner-envelop = envelopment
asoiaf-manner-pursuit = blow at a leaver
asoiaf-manner-anvil = anvil
asoiaf-manner-pincer = pincer
asoiaf-manner-probe = probe
asoiaf-manner-split = split attack
asoiaf-manner-engine = engine

asoiaf-role-commander = Commander
asoiaf-role-sub_commander = Sub-commander
asoiaf-role-hero = Hero

asoiaf-fate-destroyed = destroyed
asoiaf-fate-fled = fled
asoiaf-fate-retreated = retreated
asoiaf-fate-surrendered = surrendered
asoiaf-fate-killed = killed
asoiaf-fate-captured = captured

asoiaf-kit-ladders = ladders
asoiaf-kit-ram = a ram

asoiaf-act-move = Move
asoiaf-act-rally = Rally
asoiaf-act-charge = Charge
asoiaf-act-challenge = Challenge
asoiaf-act-parley = Parley
asoiaf-act-assume_command = Assume command
asoiaf-act-rest = Rest

asoiaf-move-attack = Attack
asoiaf-move-aim = Aim
asoiaf-move-advance = Advance
asoiaf-move-give_ground = Give ground
asoiaf-move-cross = Cross obstacle
asoiaf-move-reload = Reload
asoiaf-move-swap = Swap weapon
asoiaf-move-two_weapons = Two weapons
asoiaf-move-charge = Charge
asoiaf-move-set = Set
asoiaf-move-crouch = Crouch
asoiaf-move-catch_breath = Catch breath
asoiaf-move-sprint_in = Sprint in
asoiaf-move-sprint_away = Sprint away
asoiaf-move-yield = Yield
asoiaf-move-pass = Pass

asoiaf-stance-guard = On guard
asoiaf-stance-set = Set against a charge
asoiaf-stance-crouched = Crouched
asoiaf-stance-open = Off hand out of guard
asoiaf-stance-running = Running

asoiaf-disposition-affectionate = affectionate
asoiaf-disposition-friendly = friendly
asoiaf-disposition-amiable = amiable
asoiaf-disposition-indifferent = indifferent
asoiaf-disposition-dislike = dislike
asoiaf-disposition-unfriendly = unfriendly
asoiaf-disposition-malicious = malicious

asoiaf-technique-bargain = Bargain
asoiaf-technique-charm = Charm
asoiaf-technique-convince = Convince
asoiaf-technique-incite = Incite
asoiaf-technique-intimidate = Intimidate
asoiaf-technique-seduce = Seduce
asoiaf-technique-taunt = Taunt

asoiaf-aim-dismay = Dismay
asoiaf-aim-terms = Terms
asoiaf-aim-secrets = Secrets
asoiaf-aim-turn = Change sides
asoiaf-aim-surrender = Surrender

asoiaf-ploy-influence = Influence
asoiaf-ploy-consider = Consider
asoiaf-ploy-fast_talk = Fast talk
asoiaf-ploy-manipulate = Manipulate
asoiaf-ploy-mollify = Mollify
asoiaf-ploy-read = Read
asoiaf-ploy-reputation = Reputation
asoiaf-ploy-withdraw = Withdraw
asoiaf-ploy-quit = Quit
asoiaf-ploy-fight = Fight

## The keys of the tables. One that house rules have added is shown as it was written.

asoiaf-name-training =
    { $key ->
        [green] Green
        [trained] Trained
        [veteran] Veteran
        [elite] Elite
       *[other] { $written }
    }

asoiaf-name-kind =
    { $key ->
        [archers] archers
        [cavalry] cavalry
        [engineers] engineers
        [garrison] garrison
        [garrison_abroad] garrison away from home
        [guards] guards
        [guerrillas] guerrillas
        [infantry] infantry
        [levies] levies
        [baggage] baggage
        [mercenaries] mercenaries
        [raiders] raiders
        [scouts] scouts
       *[other] { $written }
    }

asoiaf-name-formation =
    { $key ->
        [battle] a battle line
        [column] a column
        [checkered] checkered ranks
        [wedge] a wedge
        [phalanx] a phalanx
        [shield_wall] a shield wall
        [square] a square
        [tortoise] a tortoise
       *[other] { $written }
    }

asoiaf-name-engine =
    { $key ->
        [scorpion] Scorpion
        [mangonel] Mangonel
        [catapult] Catapult
        [trebuchet] Trebuchet
       *[other] { $written }
    }

asoiaf-name-weapon =
    { $key ->
        [none] bare fist
        [longsword] longsword
        [greatsword] greatsword
        [battleaxe] battleaxe
        [hand_axe] hand axe
        [mace] mace
        [halberd] halberd
        [pike] pike
        [dirk] dirk
        [dagger] dagger
        [shield] shield
        [javelin] javelin
        [longbow] longbow
        [crossbow] crossbow
        [heavy_crossbow] heavy crossbow
       *[other] { $written }
    }

asoiaf-name-armour =
    { $key ->
        [clothes] plain clothes
        [padded] padded armour
        [hard_leather] hard leather
        [ring] ring armour
        [mail] mail
        [brigandine] brigandine
        [full_plate] full plate
       *[other] { $written }
    }

## Hexsides

asoiaf-crossed = { $unit } crossed the { $side }.
asoiaf-for-hexside = Behind a { $side }
asoiaf-no-melee-river = Nobody can fight across a river (A3.6).
asoiaf-no-step-side = It cannot cross the { $side } (A3.6).
asoiaf-side-closed = no way over the { $side }
asoiaf-side-cost = +{ $metres } m over the { $side }, at a walk
asoiaf-side-cover =
    Defence { $by } against { $shots ->
        [yes] shots and blows
       *[no] blows
    } across the { $side }

## Hints

asoiaf-advised-split = { $unit }, divide the attack among { $targets }
asoiaf-why-deploy = It puts the hidden units by the enemy's likeliest road, with archers where they can rake it.
asoiaf-why-ambush = Unseen, it strikes the first enemy in reach with more damage.
asoiaf-why-batter = The gate is the way in.
asoiaf-why-defend = It gains more here from its cover than from striking.
asoiaf-why-ready = It keeps its ground, and attacks each turn without another order.
asoiaf-why-sap = A wall that is dug under falls, and opens a way in.
asoiaf-why-scale = Climbing is its best way into the walls.
asoiaf-why-seize = The prize counts toward victory, and this unit can reach it.
asoiaf-why-rally = It stops the flight, so that the unit can be reorganised and fight again.
asoiaf-why-reorganise = It makes the unit steady again, with at least half its Health.
asoiaf-why-set-for-charge = A charge may come at its front, and it would strike first at double damage.
asoiaf-why-slash-and-burn = Burning the village scores a point.
asoiaf-why-suppress = A hit makes the target harder to order, which is worth more here than the damage.
asoiaf-why-works = A stone here helps to open the defences.
asoiaf-why-assume-command = The army needs a commander to have its full orders again.
asoiaf-why-challenge = Your character is much the better fighter, and a refusal shames the enemy.
asoiaf-why-parley = Your speaker has a good chance of winning with words.
asoiaf-why-bear = Injuries and wounds last, so they are kept for a blow from which they would save the character.
asoiaf-why-soak = It is the least that keeps the character standing.
asoiaf-why-refuse = Nobody at hand is likely enough to win the duel.
asoiaf-why-champion = Of those at hand, this one is the best match for the challenger.
asoiaf-why-fight-on = The computer fights each round of a duel in the usual way.
asoiaf-why-speak-first = Whoever speaks first is the first to wear down the other's Composure.
asoiaf-why-aim = It is the most useful thing that can be had from this listener.
asoiaf-why-deceive = Your speaker lies better than he persuades this listener.
asoiaf-why-leverage = A company's loyalty is at stake, which is what leverage is kept for.
asoiaf-why-ploy = Your speaker would lose a race of Influence, so it is better to play for a draw.
asoiaf-why-technique = This technique should take most from the listener's Composure for what it costs.
