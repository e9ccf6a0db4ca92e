### Edad Oscura. Adapted from the battle rules by Mu (CC BY-SA).

## Terms

edad_oscura-name = Edad Oscura
edad_oscura-names = { $pieces }
edad_oscura-items = { $items }.
edad_oscura-rated = { $trait }{"\u00A0"}{ $dots }
edad_oscura-plus-dots = { $trait } +{ $dots }
edad_oscura-n-of = { $n } of { $of }
edad_oscura-kind-foot = Foot
edad_oscura-kind-horse = Horse
edad_oscura-ground-clear = Clear ground
edad_oscura-ground-hill = Hill
edad_oscura-ground-wood = Wood
edad_oscura-ground-broken = Broken ground
edad_oscura-ground-village = Village
edad_oscura-ground-marsh = Marsh
edad_oscura-ground-ford = Ford
edad_oscura-ground-river = River
edad_oscura-morale-terrified = terrified
edad_oscura-morale-cowed = cowed
edad_oscura-morale-steady = steady
edad_oscura-morale-emboldened = emboldened
edad_oscura-attribute-strength = Strength
edad_oscura-attribute-dexterity = Dexterity
edad_oscura-attribute-stamina = Stamina
edad_oscura-attribute-charisma = Charisma
edad_oscura-attribute-perception = Perception
edad_oscura-attribute-intelligence = Intelligence
edad_oscura-attribute-wits = Wits
edad_oscura-ability-alertness = Alertness
edad_oscura-ability-archery = Archery
edad_oscura-ability-athletics = Athletics
edad_oscura-ability-brawl = Brawl
edad_oscura-ability-dodge = Dodge
edad_oscura-ability-intimidation = Intimidation
edad_oscura-ability-leadership = Leadership
edad_oscura-ability-melee = Melee
edad_oscura-ability-ride = Ride
edad_oscura-virtue-self_control = Self-Control
edad_oscura-virtue-instinct = Instinct
edad_oscura-damage-bashing = bashing
edad_oscura-damage-lethal = lethal
edad_oscura-damage-aggravated = aggravated
edad_oscura-condition-active = Active
edad_oscura-condition-staked = Staked
edad_oscura-condition-torpor = Torpor
edad_oscura-condition-dead = Final death
edad_oscura-condition-fallen = Fallen
edad_oscura-condition-lost = Lost
edad_oscura-harm-unhurt = Unhurt
edad_oscura-harm-wounded = Wounded
edad_oscura-harm-incapacitated = Incapacitated
edad_oscura-harm-staked = Staked
edad_oscura-harm-torpor = Torpor
edad_oscura-harm-dead = Final death
edad_oscura-harm-fallen = Falls
edad_oscura-mount-afoot = on foot
edad_oscura-mount-riding = mounted
edad_oscura-mount-unhorsed = unhorsed
edad_oscura-verb-heal = Heal
edad_oscura-verb-boost = Boost
edad_oscura-verb-claws = Grow claws
edad_oscura-verb-remount = Remount
edad_oscura-verb-unstake = Unstake
edad_oscura-verb-lead = Lead
edad_oscura-verb-attack = Attack
edad_oscura-verb-move = Move
edad_oscura-verb-immediate = Immediate power
edad_oscura-verb-prolonged = Prolonged power
edad_oscura-verb-feed = Feed
edad_oscura-verb-defend = Defend
edad_oscura-verb-other = Other
edad_oscura-arms-weapon = a weapon
edad_oscura-arms-bow = a bow
edad_oscura-arms-claws = claws
edad_oscura-arms-hands = bare hands
edad_oscura-casting-immediate = immediate
edad_oscura-casting-prolonged = prolonged
edad_oscura-casting-prepare = prepared
edad_oscura-reach-self = self
edad_oscura-reach-close = close
edad_oscura-reach-far = far
edad_oscura-exposure-unpaired_move = Moved without attacking
edad_oscura-exposure-immediate_power = Immediate power
edad_oscura-exposure-prolonged_power = Prolonged power
edad_oscura-exposure-prolonged_botch = Botched concentration
edad_oscura-exposure-fed = Fed
edad_oscura-exposure-destiny_botch = Botched Destiny
edad_oscura-exposure-rear_archery = In the rear
edad_oscura-display-slayer = Slaughter
edad_oscura-display-feeding = Feeding
edad_oscura-display-frenzy = Frenzy
edad_oscura-display-overt = Overt power
edad_oscura-display-minor = Minor power
edad_oscura-stance-strike = Strike
edad_oscura-stance-fence = Fence
edad_oscura-stance-guard = Guard
edad_oscura-phase-manoeuvre = Manoeuvre
edad_oscura-phase-duels = Duels
edad_oscura-phase-heroes = Heroes
edad_oscura-phase-clash = Clash
edad_oscura-phase-morale = Morale
edad_oscura-phase-dispersal = Dispersal

## Entries of the tables. $name is for those that an author adds or renames.

edad_oscura-weapon =
    { $key ->
        [sword] Sword
        [axe] Axe
        [mace] Mace
        [spear] Spear
        [dagger] Dagger
        [claws] Claws
        [hands] Bare hands
        [bow] Bow
       *[other] { $name }
    }
edad_oscura-armour =
    { $key ->
        [none] No armour
        [leather] Leather
        [mail] Mail
        [harness] Harness
       *[other] { $name }
    }
edad_oscura-discipline =
    { $key ->
        [animalism] Animalism
        [celerity] Celerity
        [dominate] Dominate
        [fortitude] Fortitude
        [mortis] Mortis
        [obfuscate] Obfuscate
        [obtenebration] Obtenebration
        [potence] Potence
        [presence] Presence
        [protean] Protean
        [thaumaturgy] Thaumaturgy
       *[other] { $name }
    }
edad_oscura-power =
    { $key ->
        [shadow_arms] Arms of Ahriman
        [nocturne] Nocturne
        [withering_look] Withering Look
        [living_banner] Living Banner
        [turned_blades] Turned Blades
        [unseen_step] Unseen Step
        [witchfire] Witchfire
        [black_hail] Black Hail
        [night_pack] Night Pack
        [second_muster] Second Muster
        [claws] Claws
       *[other] { $name }
    }

## Dice, and the reasons for their modifiers

edad_oscura-result =
    { $botch ->
        [yes] a botch
       *[no] { $successes ->
            [0] a failure
            [one] 1 success
           *[other] { $successes } successes
        }
    }
edad_oscura-dice-at =
    { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    } at { $difficulty }
edad_oscura-pick-pool = Which dice for { $roll }?
edad_oscura-pool-option = { $roll }: { $passes } to succeed
edad_oscura-pool-habit = The usual dice: { $hero }
edad_oscura-too-many-dice = That would make a pool of more than { $most } dice.
edad_oscura-base-difficulty = Difficulty
edad_oscura-hungry-difficulty = Difficulty when hungry
edad_oscura-short-of-blood = Short of blood
edad_oscura-wounds = Wounds
edad_oscura-level-of = Level of { $host }
edad_oscura-mounted = Mounted
edad_oscura-in-frenzy = In frenzy
edad_oscura-from-the-rear = From the rear
edad_oscura-together = Beside a friend
edad_oscura-potence = Potence
edad_oscura-provoked = Provoked by this hero
edad_oscura-defence = Defend successes
edad_oscura-cover = Covered by a friend
edad_oscura-excess-successes = Successes to spare
edad_oscura-stranded = Difficulty when stranded
edad_oscura-earlier-defences = Earlier defences
edad_oscura-extra-successes = Successes past the first
edad_oscura-led = Led
edad_oscura-sheltered = Behind a { $by }
edad_oscura-wading = Attacking through a { $through }
edad_oscura-position = Attack in the { $arc }
edad_oscura-average-level = Average level of the hosts
edad_oscura-superiority = Superiority factor
edad_oscura-a-die-for =
    { $scale ->
        [one] A die for each soldier
       *[other] A die for every { $scale } soldiers
    }
edad_oscura-level-gap = Level { $ours } against { $theirs }
edad_oscura-morale = Morale
edad_oscura-display-by = { $display } by { $hero }
edad_oscura-several-vampires = Several vampires
edad_oscura-own-masters = Their own masters
edad_oscura-slain-by-friends = { $slain } killed by their own side
edad_oscura-outnumbered = Outnumbered
edad_oscura-narrator = The Narrator

## Leaders and manoeuvre

edad_oscura-name-leader = { $former } can lead no longer. Who takes command?
edad_oscura-took-command =
    { $heir ->
        [none] A common soldier took over { $side } from { $former }.
       *[hero] { $heir } took command of { $side }.
    }
edad_oscura-manoeuvre-began = The hosts of { $side } may move.
edad_oscura-move-hosts =
    { $side }: { $held ->
        [yes] you are in contact. Finish to fight on, or else pivot or withdraw.
       *[no] { $left ->
            [one] click a hex to move your host, dragging to set its facing, or Finish to stand.
           *[other] { $left } hosts may move. Click one, then a hex; or Finish to leave them standing.
        }
    }
edad_oscura-finish = Finish
edad_oscura-march = March
edad_oscura-pivot = Pivot
edad_oscura-withdraw = Withdraw
edad_oscura-withdrawal-cost = loses { $lost }
edad_oscura-withdraw-where = A host withdraws into an empty rear hex outside enemy zones of control (E4.4).
edad_oscura-no-way-back = No rear hex is empty, passable and outside enemy zones of control (E4.4).
edad_oscura-has-moved = No more moves for { $host } this turn (E4.1).
edad_oscura-pinned = In contact with the enemy, a host may only stand, pivot one step or withdraw (E4.4).
edad_oscura-hex-taken = That hex is held by { $host }, and a hex holds one host (E2.2).
edad_oscura-closed-ground = This ground is closed to it (E4.2).
edad_oscura-closed-hexside = It cannot cross what lies between. Look for a bridge, a ford or a gate (E4.7).
edad_oscura-no-host-moved = No host of { $side } has moved.
edad_oscura-too-far = Out of reach with { $points } points: each pivot costs points, and an enemy's front halts a move (E4.2).
edad_oscura-marched = { $host } marched to { $to }.
edad_oscura-pivoted = { $host } pivoted to face { $hour } o'clock.
edad_oscura-withdrew = { $host } withdrew to { $to } and lost { $lost }.
edad_oscura-turned-to-face = { $host } turned to face { $enemy }.
edad_oscura-pick-target = Two enemies stand before { $host }. Choose the target.
edad_oscura-engaged = { $host } engaged { $target }.

## Self-Control and Destiny

edad_oscura-hero-began = The turn of { $hero }.
edad_oscura-virtue-roll = { $hero } rolled { $virtue }: { $outcome }.
edad_oscura-virtue-roll-due = the { $virtue } roll of { $hero }
edad_oscura-ride-the-beast = { $hero } may ride the frenzy: Attacks are easier, but only { $chosen } actions are yours to choose.
edad_oscura-decline-frenzy = Stay calm
edad_oscura-accept-frenzy = Frenzy
edad_oscura-frenzy-habit = Frenzy by choice: { $hero }
edad_oscura-frenzied =
    { $chosen ->
        [0] { $hero } fell into frenzy.
        [one] { $hero } rode the frenzy, with one action to choose.
       *[other] { $hero } rode the frenzy, with { $chosen } actions to choose.
    }
edad_oscura-destiny-roll = { $hero } rolled Destiny: { $outcome }.
edad_oscura-destiny-roll-due = the Destiny roll of { $hero }
edad_oscura-saddle-roll =
    { $outcome ->
        [yes] { $hero } rolled { $total } and kept the saddle.
       *[no] { $hero } rolled { $total } and lost the saddle.
    }
edad_oscura-saddle-roll-due = the roll of { $hero } to keep the saddle
edad_oscura-hindered =
    { $incapacitated ->
        [yes] { $hero } began Incapacitated, with half the actions.
       *[no] { $hero } was caught in the press and lost half the actions.
    }
edad_oscura-trapped = { $hero } was trapped and lost every action.

## A hero's plan

edad_oscura-declare =
    { $frenzy ->
        [yes] { $chosen ->
            [0] { $hero } is in frenzy, and can only make wild Attacks. Carry them out.
           *[some] { $hero } is in frenzy: every action that you do not choose is a wild Attack.
        }
       *[no] Plan the turn of { $hero }: click an action to add it, or a slot to empty it.
    }
edad_oscura-carry-out = Carry out
edad_oscura-usual-plan = Usual plan
edad_oscura-clear-plan = Clear
edad_oscura-drop = Drop { $action }
edad_oscura-more-celerity = Celerity +1
edad_oscura-less-celerity = Celerity −1
edad_oscura-take-the-rear = Take the rear
edad_oscura-leave-the-rear = Leave the rear
edad_oscura-cover-action = Cover a friend
edad_oscura-cover-friend = Cover { $hero }
edad_oscura-wild-attack = Wild Attack
edad_oscura-attack-with =
    { $arms_is ->
        [bow] Shoot
        [claws] Claw
        [hands] Bare hands
       *[weapon] Attack
    }
edad_oscura-action-on = { $action }: { $target }
edad_oscura-heal-levels =
    { $agg ->
        [0] Heal { $lethal } lethal
       *[some] { $lethal ->
            [0] Heal { $agg } aggravated
           *[some] Heal { $lethal } lethal and { $agg } aggravated
        }
    }
edad_oscura-boost-dots = { $raised }
edad_oscura-move-toward = Toward { $piece }
edad_oscura-move-away = Away from { $piece }
edad_oscura-distance-off = { $action } (distance { $distance })
edad_oscura-hexes-off =
    { $action } ({ $hexes ->
        [one] 1 hex
       *[other] { $hexes } hexes
    }, { $pace } a Move)
edad_oscura-costing = { $action } ({ $blood } blood)
edad_oscura-blood-cost = { $blood } blood
edad_oscura-plan-title =
    { $actions ->
        [one] 1 action
       *[other] { $actions } actions
    }{ $celerity ->
        [0] {""}
       *[some] , Celerity { $celerity }
    }{ $rear ->
        [yes] , in the rear
       *[no] {""}
    }
edad_oscura-expected-kills = Kills
edad_oscura-expected-tip = The exact average over every fall of the dice.
edad_oscura-expected-lead = Lead successes
edad_oscura-expected-routs = Enemies put to flight
edad_oscura-expected-friends = Own soldiers killed
edad_oscura-blood-left = Blood left
edad_oscura-would-join = Joins { $host }: { $chance }.
edad_oscura-would-fall-short = Too few Moves to reach { $host }.
edad_oscura-would-stand = Distance { $distance } from { $hero }: { $chance }.
edad_oscura-no-counterattack = No enemy can strike back.
edad_oscura-counterattack-of =
    Counterattack: { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }
edad_oscura-difficulty = Difficulty
edad_oscura-difficulty-range = { $low } to { $high }, average { $mean }
edad_oscura-difficulty-tip = Higher is safer. Each Defend success adds one (E9.2).

## Why an action or a plan is refused

edad_oscura-over-budget = Too many actions: { $planned } planned, but { $hero } has { $allowed } (E7.1). Empty a slot.
edad_oscura-over-instinct = In frenzy { $hero } chooses only { $allowed } of the actions, not { $planned } (E6.3).
edad_oscura-action-refused = { $verb }: { $why }
edad_oscura-too-much-celerity = Celerity can buy at most { $most }, at 1 blood each (E7.1).
edad_oscura-no-celerity-bought = No Celerity has been bought.
edad_oscura-lead-once = A leader Leads once a turn (E7.2).
edad_oscura-not-the-leader = Only the army's leader may Lead (E7.4).
edad_oscura-cannot-act = { $hero } can act no more this turn (E5.3).
edad_oscura-no-actions = { $hero } has no actions this turn (E6.4).
edad_oscura-must-heal-first = { $hero } is Incapacitated and can do nothing without healing (E6.5).
edad_oscura-mortal-has-no-blood = A mortal cannot Heal, Boost or Feed (E3.6).
edad_oscura-not-enough-blood = That costs { $cost } blood, with { $blood } to spend (E7.2).
edad_oscura-nothing-to-heal = There is no wound left to heal.
edad_oscura-no-such-wounds = { $hero } has not that many wounds to heal.
edad_oscura-nothing-to-boost = No attribute is left to raise (E7.3).
edad_oscura-past-boost-limit = Blood cannot raise { $attribute } past { $limit } (E7.3).
edad_oscura-claws-are-out = The claws are already out.
edad_oscura-no-claws = Claws must be grown first, which takes an action (E7.5).
edad_oscura-no-weapon = { $hero } carries no hand weapon (E7.5).
edad_oscura-no-bow = { $hero } carries no bow (E7.6).
edad_oscura-hands-need-potence = Fighting bare-handed needs Potence { $dots } (E7.5).
edad_oscura-no-rear-archery = This battle is fought without archery from the rear (E7.6).
edad_oscura-no-rear-in-frenzy = Nobody in frenzy hangs back in the rear (E6.2).
edad_oscura-not-from-the-rear = From the rear there is no melee, feeding or close power (E7.6).
edad_oscura-out-of-reach =
    { $reach_is ->
        [far] That needs an enemy host within { $hexes } hexes (E7.6).
       *[close] That needs an enemy host engaged with the hero's own (E7.5).
    }
edad_oscura-no-horse-to-remount = There is no horse to remount (E7.3).
edad_oscura-nobody-to-unstake = That needs a staked friend at distance 0 when the turn begins (E7.3).
edad_oscura-nobody-to-cover = That needs a friend at distance 0, in a melee (E8.3).
edad_oscura-nowhere-to-move = There is no such hero in this melee, nor a friendly host with a way to it (E8.2).
edad_oscura-already-there = { $hero } is already with { $host }.
edad_oscura-unknown-power = { $hero } does not know that power (E7.8).
edad_oscura-takes-no-target = That takes no target (E7.2).
edad_oscura-feeding-needs-melee = A hero feeds only while the host is engaged (E7.11).
edad_oscura-needs-a-narrator = Only a Narrator can judge an unlisted action (E14.2).

## Actions

edad_oscura-declared =
    { $count ->
        [0] { $hero } took no action.
       *[some] { $rear ->
            [yes] { $hero } declared { $actions }, from the rear.
           *[no] { $hero } declared { $actions }.
        }
    }
edad_oscura-advised =
    { $count ->
        [0] { $hero }, no action
       *[some] { $hero }, { $actions }
    }{ $rear ->
        [yes] , from the rear
       *[no] {""}
    }
edad_oscura-action-lost = { $hero } lost an action, { $verb }. { $why }
edad_oscura-quickened = { $hero } spent { $blood } blood on Celerity.
edad_oscura-healed =
    { $aggravated ->
        [0] { $hero } healed { $lethal } lethal for { $blood } blood.
       *[some] { $lethal ->
            [0] { $hero } healed { $aggravated } aggravated for { $blood } blood.
           *[some] { $hero } healed { $lethal } lethal and { $aggravated } aggravated for { $blood } blood.
        }
    }
edad_oscura-boosted = { $hero } spent { $blood } blood to reach { $raised }.
edad_oscura-grew-claws = { $hero } grew claws for { $blood } blood.
edad_oscura-mount-changed =
    { $mount_is ->
        [riding] { $hero } climbed back into the saddle.
        [unhorsed] { $hero } is on foot until remounting.
       *[afoot] { $hero } lost the horse for good.
    }
edad_oscura-unstaked = { $hero } pulled the stake from { $friend }, who acts next turn.
edad_oscura-lead-roll = { $hero } rolled to Lead: { $outcome }.
edad_oscura-lead-roll-due = the Lead roll of { $hero }
edad_oscura-roll-needs = at difficulty { $difficulty }
edad_oscura-led-hosts = { $hero } gave { $hosts } a bonus of { $successes } in the clash, and steadier nerves.
edad_oscura-attack-roll = { $hero } attacked { $host } with { $arms }: { $outcome }.
edad_oscura-attack-roll-due = the Attack of { $hero } on { $host }
edad_oscura-slew =
    { $kills ->
        [0] { $hero } killed nobody in { $host }.
       *[some] { $hero } killed { $kills } of { $host }.
    }
edad_oscura-shot-down =
    { $kills ->
        [0] { $hero } hit none of { $host }.
       *[some] { $hero } shot down { $kills } of { $host }.
    }
edad_oscura-smote = The power of { $hero } killed { $kills } of { $host }.
edad_oscura-slew-friends = In frenzy, { $hero } killed { $kills } friends in { $host }.
edad_oscura-move-roll = { $hero } tried to slip through without fighting: { $outcome }.
edad_oscura-move-roll-due = the unpaired Move of { $hero }
edad_oscura-distance-set = { $hero } and { $other } are now at distance { $distance } in the press.
edad_oscura-made-way = { $hero } covered { $covered } of the { $hexes } hexes to { $host }.
edad_oscura-joined = { $hero } joined { $host }.
edad_oscura-concentration-roll = { $hero } concentrated on { $power }: { $outcome }.
edad_oscura-concentration-roll-due = the Wits roll of { $hero } for { $power }
edad_oscura-used-power =
    { $hero } used { $power }{ $target ->
        [none] {""}
       *[host] {" "}on { $target }
    }{ $blood ->
        [0] .
       *[some] {" "}for { $blood } blood.
    }
edad_oscura-routed = { $hero } put { $soldiers } of { $host } to flight.
edad_oscura-raised = { $hero } raised { $soldiers } of the fallen for { $host }.
edad_oscura-feed-roll = { $hero } hunted for blood and rolled { $total }.
edad_oscura-feed-roll-due = the Feed roll of { $hero }
edad_oscura-fed = { $hero } drank { $gained } blood and now has { $blood }.
edad_oscura-defend-roll = { $hero } defended: { $outcome }.
edad_oscura-defend-roll-due = the Defend roll of { $hero }
edad_oscura-covered = { $hero } covered { $friend }: +{ $successes } against the next counterattack.
edad_oscura-improvised = { $hero } tried something for the Narrator to judge.

## Counterattack and wounds

edad_oscura-counterattack-roll = { $host } struck back at { $hero }: { $outcome }.
edad_oscura-counterattack-roll-due = the counterattack on { $hero }
edad_oscura-severity-roll = The blow at { $hero } came to { $total } { $damage } damage, before soaking.
edad_oscura-severity-roll-due = the roll for the damage to { $hero }
edad_oscura-soak-roll = { $hero } rolled to soak { $levels } { $damage }: { $outcome }.
edad_oscura-soak-roll-due = the soak roll of { $hero }
edad_oscura-fate-roll = Struck down by the soldiers, { $hero } rolled { $total } for how it would end.
edad_oscura-fate-roll-due = the fate roll of { $hero }
edad_oscura-wounded =
    { $levels ->
        [one] { $hero } took 1 { $damage } wound.
       *[other] { $hero } took { $levels } { $damage } wounds.
    }
edad_oscura-incapacitated = { $hero } is Incapacitated.
edad_oscura-felled =
    { $condition_is ->
        [staked] { $hero } was staked through the heart.
        [torpor] { $hero } sank into torpor.
        [dead] { $hero } met final death.
        [fallen] { $hero } fell, and is out of the battle.
       *[lost] { $hero } was lost in the rout.
    }

## Duels

edad_oscura-issue-challenge = { $hero } stands face to face with the enemy. Challenge to a duel?
edad_oscura-challenge = Challenge { $hero }
edad_oscura-no-challenge = No duel
edad_oscura-challenged = { $hero } challenged { $foe } to a duel.
edad_oscura-join-duel = Does { $hero } join the duel beside { $friend }?
edad_oscura-join-habit = Joining duels: { $hero }
edad_oscura-joined-duel = { $hero } joined the duel.
edad_oscura-length-draw = The duel may last until round { $total }, when the press will part them.
edad_oscura-round-began = Round { $round } of the duel.
edad_oscura-initiative-roll = { $hero } rolled initiative { $total }.
edad_oscura-initiative-roll-due = the initiative roll of { $hero }
edad_oscura-declare-bout = Round { $round }: choose how { $hero } fights, and what blood to spend.
edad_oscura-fight = Fight
edad_oscura-turn-on = Turn on { $hero }
edad_oscura-use-weapon = Use: { $weapon }
edad_oscura-aim-for-the-heart = Aim for the heart
edad_oscura-aim-anywhere = Aim anywhere
edad_oscura-spend-no-blood = Spend no blood
edad_oscura-bout-declared = { $hero } faced { $foe } and chose to { $stance } ({ $weapon }).
edad_oscura-bout-summary =
    { $stance }, facing { $foe } ({ $weapon }){ $stake ->
        [yes] , at the heart
       *[no] {""}
    }{ $extra ->
        [0] .
        [one] , with one extra attack for 1 blood.
       *[other] , with { $extra } extra attacks for { $extra } blood.
    }
edad_oscura-round-blood = Blood this round
edad_oscura-blow-at =
    { $times ->
        [one] A blow at { $hero }
       *[other] Each of { $times } at { $hero }
    }
edad_oscura-not-a-foe = That is no standing enemy in this duel (E10.3).
edad_oscura-weapon-not-at-hand = That weapon is not at hand, or is of no use in a duel (E10.4).
edad_oscura-cannot-stake-with = { $weapon } cannot be used to stake (E10.5).
edad_oscura-cannot-stake-a-mortal = Only a vampire can be staked (E10.5).
edad_oscura-over-round-limit = This generation spends at most { $limit } blood a round, apart from Celerity (E10.3).
edad_oscura-swing-roll =
    { $stake ->
        [yes] { $hero } thrust at the heart of { $foe } ({ $weapon }): { $outcome }.
       *[no] { $hero } attacked { $foe } ({ $weapon }): { $outcome }.
    }
edad_oscura-swing-roll-due = the attack of { $hero } on { $foe }
edad_oscura-parry-roll = { $hero } parried: { $outcome }.
edad_oscura-parry-roll-due = the defence of { $hero }
edad_oscura-damage-roll = { $hero } rolled damage: { $outcome }.
edad_oscura-damage-roll-due = the damage roll of { $hero }
edad_oscura-landed = { $hero } hit { $foe } for { $levels } damage.
edad_oscura-finish-off = { $hero } lies Incapacitated. Drive the loser into torpor?
edad_oscura-torpor-habit = Putting a beaten duellist into torpor
edad_oscura-duel-ended =
    { $winner ->
        [none] The duel ended with nobody standing.
       *[side] { $winner } won the duel.
    }
edad_oscura-broken-off = The tide of battle parted the duellists after { $rounds } rounds.
edad_oscura-duel-title =
    { $round ->
        [0] A duel
       *[begun] A duel: round { $round }
    }
edad_oscura-duel-with = A duel with { $hero }
edad_oscura-duel-won = We win
edad_oscura-duel-parted = Broken off
edad_oscura-duel-lost = We lose

## Clash, morale and victory

edad_oscura-drew-up = { $hosts } went into the clash { $soldiers } strong, at level { $level }.
edad_oscura-clash-roll = { $hosts } rolled for the clash: { $outcome }.
edad_oscura-clash-roll-due = the clash roll of { $hosts }
edad_oscura-clashed = In the clash, { $first } lost { $first_lost } of their number; { $second } lost { $second_lost }.
edad_oscura-clash-with = Clash with { $hosts }
edad_oscura-if-they-stand = The enemy moves next, and may withdraw or bring up help. If they stand:
edad_oscura-clash-tip = The average, as things stand. Heroes who have yet to Lead or use a power will change it.
edad_oscura-they-lose = They lose
edad_oscura-we-lose = We lose
edad_oscura-they-lose-more = They lose more
edad_oscura-even-losses = Even losses
edad_oscura-we-lose-more = We lose more
edad_oscura-line-of = { $side }, at level { $level }
edad_oscura-morale-roll = { $host } rolled morale: { $outcome }.
edad_oscura-morale-roll-due = the morale roll of { $host }
edad_oscura-mood-set = { $host } will be { $morale } next turn.
edad_oscura-fled = { $soldiers } of { $host } fled.
edad_oscura-scattered =
    { $soldiers ->
        [0] Nobody was left of { $host }.
       *[some] Hopelessly outnumbered, the last { $soldiers } of { $host } scattered.
    }
edad_oscura-captured = { $side } took the objective at { $at }.
edad_oscura-stakes-measure = Soldiers lost
edad_oscura-stakes-aim =
    { $least ->
        [1] Destroy or scatter all { $whole } soldiers of { $enemy }.
       *[other] End a turn with { $enemy } below { $least } of its { $whole } soldiers.
    }
edad_oscura-stakes-dawn-survivors = Dawn comes after turn { $turn }. The army with the greater share of its soldiers left then wins.
edad_oscura-stakes-dawn-defender = Dawn comes after turn { $turn }. If { $defender } has not broken by then, it wins.
edad_oscura-stakes-dawn-objectives = Dawn comes after turn { $turn }. Whoever holds more objectives then wins (the map has { $count }); if they are level, the army with the greater share of its soldiers left.
edad_oscura-stakes-both = If both armies break in one turn, the greater share of survivors wins. Only soldiers count, not heroes.
edad_oscura-verdict-broke = { $loser } broke in turn { $turn }, with fewer than the { $least } soldiers that it needed to fight on.
edad_oscura-verdict-destroyed = { $loser } had no host left at the end of turn { $turn }.
edad_oscura-verdict-held = Dawn came after turn { $turn }, and { $winner } had only to hold out until then.
edad_oscura-verdict-objectives = Dawn came after turn { $turn }, and { $winner } held more objectives: { $more } to { $fewer }.
edad_oscura-verdict-both = Both armies broke in turn { $turn }.
edad_oscura-verdict-tied = Dawn came after turn { $turn }, with the objectives level.
edad_oscura-verdict-dawn = Dawn came after turn { $turn }, with neither army broken.
edad_oscura-verdict-survivors =
    { $ending } { $winner ->
        [none] Each had { $high } of its soldiers left.
       *[other] { $winner } won with more of its soldiers left: { $high } against { $low }.
    }
edad_oscura-standing =
    Soldiers left: { $left } of { $whole } ({ $share }){ $least ->
        [1] {""}
       *[other] , breaking below { $least }
    }{ $held ->
        [none] .
       *[other] . Objectives: { $held }.
    }
edad_oscura-count-soldiers =
    { $count ->
        [one] 1 casualty
       *[other] { $count } casualties
    }
edad_oscura-count-wounds =
    { $count ->
        [one] 1 wound
       *[other] { $count } wounds
    }
edad_oscura-loss-clash = the clash of hosts
edad_oscura-loss-heroes = heroes' blows
edad_oscura-loss-arrows = heroes' arrows
edad_oscura-loss-powers = slaying powers
edad_oscura-loss-terror = terrifying powers
edad_oscura-loss-frenzy = friends in frenzy
edad_oscura-loss-flight = failed morale
edad_oscura-loss-withdrawal = withdrawals
edad_oscura-loss-scattered = being overwhelmed
edad_oscura-loss-narrator = the Narrator
edad_oscura-loss-counterattack = counterattacks
edad_oscura-loss-duel = duels
edad_oscura-loss-stranded = being left behind
edad_oscura-roster-host = { $kind }, level { $level }
edad_oscura-roster-hero =
    { $generation ->
        [none] mortal
       *[other] vampire, generation { $generation }
    }{ $leads ->
        [yes] , leader
       *[no] {""}
    }
edad_oscura-roster-soldiers = { $count } soldiers
edad_oscura-roster-engaged = engaged
edad_oscura-roster-frenzy = in frenzy
edad_oscura-roster-blood = blood { $blood }
edad_oscura-roster-gone = destroyed
edad_oscura-army-destroyed = No host was left to { $side }.
edad_oscura-army-broke = { $side } broke, with less than { $percent }% of the soldiers left.
edad_oscura-both-broke = Both armies broke, with { $more } and { $fewer } of their soldiers left.
edad_oscura-held-till-dawn = The defenders held until dawn.
edad_oscura-held-more = At dawn the objectives stood { $most } to { $fewer }.
edad_oscura-dawn-survivors = At dawn the armies had { $more } and { $fewer } of their soldiers left.

## The Narrator

edad_oscura-narrate = Narrator: next is { $coming }.
edad_oscura-turn-due = turn { $turn }
edad_oscura-phase-due = the { $phase } phase
edad_oscura-hero-due = the turn of { $hero }
edad_oscura-round-due = round { $round } of the duel
edad_oscura-clash-due = the clash of { $hosts }
edad_oscura-unlisted-action-due = your ruling on the unlisted action of { $hero }
edad_oscura-go-on = Go on
edad_oscura-cancel-command = Cancel
edad_oscura-pause-hero = Skip to next hero
edad_oscura-pause-phase = Skip to next phase
edad_oscura-pause-turn = Skip to next turn
edad_oscura-decree-difficulty = Difficulty
edad_oscura-decree-dice = Dice
edad_oscura-decree-scale = Clash scale
edad_oscura-decree-fate = Fate
edad_oscura-decree-event = Event
edad_oscura-decree-soldiers = Soldiers
edad_oscura-decree-flee = Flee
edad_oscura-decree-blood = Blood
edad_oscura-decree-lethal = Lethal wounds
edad_oscura-decree-aggravated = Aggravated wounds
edad_oscura-decree-actions = Actions
edad_oscura-decree-mount = Mount or unhorse
edad_oscura-decree-distance = Distance
edad_oscura-decree-help =
    { $decree_is ->
        [difficulty] Added to the difficulty of the next pool rolled.
        [dice] Added to the dice of the next pool rolled.
        [scale] The soldiers that each die stands for in this clash, or else the next.
        [fate] The next fate roll is not made, and its result is: { $subject }.
        [event] Tell what happens. It goes into the log.
        [soldiers] Added to the soldiers of { $subject }.
        [flee] Every soldier of { $subject } flees.
        [blood] Added to the blood of { $subject }.
        [actions] Added to the next plan of { $subject }.
        [mount] Puts { $subject } on a horse, or off it.
        [distance] Added to the distance between { $subject }.
       *[wounds] Dealt to { $subject } with no soak; a negative number heals.
    }
edad_oscura-amount = Amount, such as +1 or -2
edad_oscura-soldiers-a-die = Soldiers a die
edad_oscura-reason = Reason
edad_oscura-next-roll = The next roll
edad_oscura-next-fate = The next fate
edad_oscura-no-such-command = The Narrator has no such command now (E14.2).
edad_oscura-needs-a-number = Type a whole number from { $low } to { $high }, other than 0.
edad_oscura-needs-a-reason = Give a reason of up to { $letters } letters, for both players to see (E14.3).
edad_oscura-decreed =
    { $decree_is ->
        [difficulty] The Narrator gave the next roll { $change } difficulty: { $reason }
        [dice] The Narrator gave the next roll { $change } dice: { $reason }
        [scale] The Narrator set the next clash at { $change } soldiers a die: { $reason }
        [fate] The Narrator chose the next fate ({ $subject }): { $reason }
        [soldiers] The Narrator gave { $subject } { $change } soldiers: { $reason }
        [flee] The Narrator put { $subject } to flight: { $reason }
        [blood] The Narrator gave { $subject } { $change } blood: { $reason }
        [lethal] The Narrator gave { $subject } { $change } lethal: { $reason }
        [aggravated] The Narrator gave { $subject } { $change } aggravated: { $reason }
        [actions] The Narrator gave { $subject } { $change } actions: { $reason }
        [mount] The Narrator changed the mount of { $subject }: { $reason }
        [distance] The Narrator gave { $subject } { $change } distance: { $reason }
       *[event] The Narrator: { $reason }
    }
edad_oscura-set-to =
    { $decree_is ->
        [blood] Blood
        [lethal] Lethal
       *[aggravated] Aggravated
    }: { $figure }
edad_oscura-set-to-tip = The Narrator picks the new figure, and both players see it in the chronicle.
edad_oscura-set-on-card = set on the hero's card

## Cards and panels

edad_oscura-soldiers = Soldiers
edad_oscura-so-many-soldiers = { $soldiers } soldiers
edad_oscura-soldiers-lost = Soldiers lost
edad_oscura-level = Level
edad_oscura-level-tip = Level { $of }, changed by morale (E2.3).
edad_oscura-points = Movement points
edad_oscura-clash-levels = { $by } in the clash
edad_oscura-mood =
    { $morale_is ->
        [steady] Steady.
        [terrified] Terrified: level { $by } this turn.
        [cowed] Cowed: level { $by } this turn.
       *[emboldened] Emboldened: level { $by } this turn.
    }
edad_oscura-provoked-by = Strikes back with an extra die at { $heroes }.
edad_oscura-with-heroes = With { $heroes }.
edad_oscura-engaged-with = Engaged with { $hosts }.
edad_oscura-wounds-costing =
    { $dice ->
        [0] Wounds
        [one] Wounds (−1 die)
       *[other] Wounds (−{ $dice } dice)
    }
edad_oscura-wounds-tip = { $lethal } lethal and { $agg } aggravated, which are crossed (E3.2).
edad_oscura-blood =
    { $hungry ->
        [yes] Blood (hungry)
       *[no] Blood
    }
edad_oscura-blood-tip = Blood pays for healing, boosts, Celerity and powers. Feed to regain it (E3.3).
edad_oscura-in-condition = { $condition }.
edad_oscura-is-incapacitated = Incapacitated: half the actions, and Heal must come first.
edad_oscura-is-hindered = Half the actions are lost this turn.
edad_oscura-is-frenzied =
    { $chosen ->
        [0] In frenzy: every action is a wild Attack.
       *[some] In frenzy: chooses { $chosen }, and the rest are wild Attacks.
    }
edad_oscura-is-unhorsed = Unhorsed: an action to Remount.
edad_oscura-is-covered = Covered by a friend: +{ $successes } against the next counterattack.
edad_oscura-initiative = Initiative
edad_oscura-actions = Base actions
edad_oscura-actions-tip = Half the initiative, before Celerity and Destiny (E7.1).
edad_oscura-soak = Soak
edad_oscura-soak-tip = Dice against lethal and against aggravated damage (E3.4).
edad_oscura-distance-to = Distance to { $hero }, in Moves
edad_oscura-distance-tip = Not hexes, but the crowd between them. Each Move changes it by one. At 0, enemies may duel and friends may help (E8).
edad_oscura-a-mortal =
    { $leads ->
        [yes] A mortal, and the army's leader.
       *[no] A mortal.
    }
edad_oscura-a-vampire =
    { $leads ->
        [yes] The army's leader. Generation { $generation }, { $virtue } { $dots }.
       *[no] Generation { $generation }, { $virtue } { $dots }.
    }
edad_oscura-a-horse = Horse
edad_oscura-powers = Powers
edad_oscura-power-summary =
    { $name } ({ $blood } blood{ $kind_is ->
        [prolonged] , prolonged
       *[other] {""}
    }{ $reach_is ->
        [far] , far
       *[other] {""}
    }): { $effects }.
edad_oscura-effect-none = for show
edad_oscura-effect-claws = aggravated damage in duels, and Attacks with Brawl
edad_oscura-effect-kills = kills { $soldiers }
edad_oscura-effect-routs = routs { $soldiers }
edad_oscura-effect-raises = raises { $soldiers }
edad_oscura-effect-guard = { $by } counterattack difficulty
edad_oscura-effect-foe-morale = { $by } to their morale difficulty
edad_oscura-effect-own-morale = { $by } to our morale difficulty
edad_oscura-effect-foe-clash = { $by } to their clash level
edad_oscura-effect-own-clash = { $by } to our clash level
edad_oscura-hero-with = { $hero }, with { $host }
edad_oscura-chip-tip = { $hero }: initiative { $initiative } (E5.2).
edad_oscura-gauge-tip =
    { $least ->
        [1] { $side }: { $left } of { $began } soldiers left. With none, the battle is lost (E13.3).
       *[other] { $side }: { $left } of { $began } soldiers left. With fewer than { $least }, the battle is lost (E13.3).
    }
edad_oscura-objectives-held = Objectives held
edad_oscura-goal =
    { $dawn ->
        [defender] { $defender } wins by lasting until the end of turn { $turn }.
        [objectives] At dawn, after turn { $turn }, the side with more objectives wins.
       *[survivors] At dawn, after turn { $turn }, the greater share of survivors wins.
    }
edad_oscura-phase-help =
    { $phase_is ->
        [manoeuvre] Hosts move. One that ends with an enemy in a front hex will fight.
        [duels] Heroes at distance 0 may fight it out.
        [heroes] Each hero declares every action, resolves them, and takes the counterattack.
        [clash] The soldiers of each melee fall on one another.
        [morale] Hosts that saw horrors, or are outnumbered, roll morale.
       *[dispersal] Empty and hopelessly outnumbered hosts leave the field.
    }
edad_oscura-soldiers-tip = With none left, a host leaves the field at the end of the turn (E13.1).
edad_oscura-initiative-tip = Never rolled. It sets the order of heroes and their number of actions (E3.1).
edad_oscura-side = { $side }
edad_oscura-movement = Movement
edad_oscura-traits = Traits
edad_oscura-next-mood = Next turn: { $morale }.
edad_oscura-clash-costs = The clash should cost { $side }
edad_oscura-host-counter-tip = Soldiers left, of those it began with. The figure on its tag is the same, and its crowd shrinks with it.
edad_oscura-hero-counter-tip = A vampire has a cape, and the army's leader a crown. A figure on his standard is the health that he has left; a flame is frenzy, and a pin a stake.
edad_oscura-mood-tip = A morale roll sets the level for the next turn only. Arrows on its tag show it (E12.3).
edad_oscura-engaged-tip = Crossed swords: it clashes this turn, once the heroes have acted (E4.6).
edad_oscura-ground-cost =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    } to enter
edad_oscura-ground-clash = level { $by } in a clash
edad_oscura-ground-tip = Added to the level in the clash. A bonus is void against an enemy on the same kind of ground (E11.3).
edad_oscura-line-tip = Both sides roll as many dice. The higher level rolls at a lower difficulty, and each success kills a share of the enemy (E11).
edad_oscura-objectives-tip = A flag belongs to the last side to end a turn on it (E13.3).
edad_oscura-condition-tip = A staked hero lies helpless until a friend unstakes him. Any other is out of the battle (E3.5).
edad_oscura-traits-tip = Each dot is a die. Most rolls add an attribute to an ability (E7).
edad_oscura-gear-tip = Weapons differ only in duels. Armour adds soak dice, and heavy armour takes dice from Dexterity (E3.4).
edad_oscura-disciplines-tip = Potence adds kills and damage, Celerity buys actions and Fortitude soaks. The others give the powers below.
edad_oscura-withdraw-tip = Back out of the fight, leaving some men behind (E4.4).
edad_oscura-heal-tip = Spend blood to mend wounds, which cost dice (E7.3).
edad_oscura-boost-tip = For this turn, at 1 blood a dot: Strength to Attack, Dexterity to Defend or Stamina to soak (E7.3).
edad_oscura-claws-tip = Claws last all night, fight with Brawl, and do aggravated damage in duels (E7.5).
edad_oscura-remount-tip = A rider Attacks and Defends more easily (E7.3).
edad_oscura-unstake-tip = Free a staked friend at distance 0, who acts next turn (E7.3).
edad_oscura-lead-tip = Each success to Lead gives nearby hosts a level in the clash, and an easier morale roll (E7.4).
edad_oscura-attack-tip = Each success kills a soldier. Each Attack also lets one Move work without a roll (E7.5).
edad_oscura-move-tip = Close on a hero, back away, or make for another host. A Move with no Attack beside it needs a roll, and is dangerous (E7.7).
edad_oscura-immediate-tip = It always works, but makes the counterattack a little easier. Hosts that see it roll morale (E7.8).
edad_oscura-prolonged-tip = It needs a Wits roll, and makes the counterattack much easier. Hosts that see it roll morale (E7.9).
edad_oscura-feed-tip = Gain a die of blood, or fill up if every action is Feed. It makes the counterattack easier (E7.11).
edad_oscura-defend-tip = Each success makes the counterattack one harder (E7.12).
edad_oscura-cover-tip = Give a Defend's successes to a friend at distance 0 (E8.3).
edad_oscura-other-tip = Anything else, for the Narrator to judge (E14.2).
edad_oscura-celerity-tip = Each point of Celerity is one more action, for 1 blood (E7.1).
edad_oscura-rear-tip = From the rear, shots are harder but carry further, and the counterattack is harder too (E7.6).
edad_oscura-usual-plan-tip = A sound plan for his wounds and blood, with no powers (E7.13).
edad_oscura-round-blood-tip = His generation limits the blood for a round, apart from Celerity (E10.3).
edad_oscura-blow-tip = What one such blow does, as things stand. A foe yet to declare is taken to Strike (E10.4).
edad_oscura-duel-initiative-tip = The lowest declares first, and the highest strikes first (E10.2).
edad_oscura-bout-tip =
    { $kind ->
        [strike] One attack with every die, and no defence (E10.3).
        [fence] An attack and a defence, each with half the dice (E10.3).
        [guard] A full defence, and no attack but those that Celerity buys (E10.3).
        [foe] Aim this round's attacks at another enemy (E10.3).
        [weapon] Fight this round with another weapon (E10.4).
        [stake] A thrust at the heart is much harder, but a deep one stakes a vampire (E10.5).
        [quicken] A further full attack at the end of the round, for 1 blood (E10.3).
        [heal] Spend blood to mend a wound before the blows fall (E10.3).
        [boost] For 1 blood, until the duel ends: Strength for damage, Dexterity to hit and defend, Stamina to soak (E10.3).
        [claws] Claws do aggravated damage, which Stamina cannot soak (E10.3).
       *[thrift] Take back all the blood planned for this round.
    }
edad_oscura-points-tip = Points to spend on each march. A hex costs 1 or more, and so does each pivot (E4.2).

## Options

edad_oscura-option-narrator = Narrator
edad_oscura-option-narrator-tip = A third person may change dice and difficulties, add events and judge unlisted actions (E14).
edad_oscura-option-rear_archery = Archery from the rear
edad_oscura-option-rear_archery-tip = A hero with a bow may hang back and shoot, less accurately but more safely (E7.6).

## The luck page

edad_oscura-virtue-roll-luck = Self-Control and Instinct: successes
edad_oscura-destiny-roll-luck = Destiny: successes
edad_oscura-saddle-roll-luck = Keeping the saddle: checks passed
edad_oscura-lead-roll-luck = Lead: successes
edad_oscura-attack-roll-luck = Attacks: successes
edad_oscura-move-roll-luck = Unpaired Moves: successes
edad_oscura-concentration-roll-luck = Prolonged powers: successes
edad_oscura-feed-roll-luck = Feeding: blood
edad_oscura-defend-roll-luck = Defence: successes
edad_oscura-counterattack-roll-luck = Counterattacks: successes
edad_oscura-severity-roll-luck = Blows taken: damage suffered
edad_oscura-soak-roll-luck = Soak: successes
edad_oscura-initiative-roll-luck = Duel initiative: sum of the rolls
edad_oscura-swing-roll-luck = Duel attacks: successes
edad_oscura-parry-roll-luck = Duel defence: successes
edad_oscura-damage-roll-luck = Duel damage: successes
edad_oscura-clash-roll-luck = Clashes: successes
edad_oscura-morale-roll-luck = Morale: successes

## The lesson

edad_oscura-lesson-march = Click a blue hex up the lane to march your host toward the enemy.
edad_oscura-lesson-power = In Nuño's plan, click Living Banner, a power that spurs his men on (if his slots are full, click one to empty it), and then Carry out.
edad_oscura-lesson-engage = March until the enemy is in one of your host's two front hexes, pointing first to see the odds of the clash.
edad_oscura-lesson-close = In Nuño's plan, click a slot to empty it, add a Move toward Gil and Carry out: at distance 0 they may duel.
edad_oscura-lesson-feed = Powers and Celerity cost blood: in Nuño's plan, empty a slot, add Feed and Carry out.
edad_oscura-lesson-rewind = Press the comma key, or drag the timeline, to look back over the battle.
edad_oscura-lesson-meanwhile = Play on until the next goal is possible; Enter gives the usual answer.

## Hints

edad_oscura-advised-bout = { $stance }, facing { $foe } ({ $weapon })
edad_oscura-why-bout = Of the ways to spend this round and its blood, it gives the best chance of winning the duel.
edad_oscura-why-torpor = A foe in torpor cannot heal and come back to the fight.
edad_oscura-why-challenge = Your hero is the likelier to win, and has more to gain than to lose.
edad_oscura-why-no-challenge = No duel on offer is worth the risk to your hero.
edad_oscura-why-join = Two against one is the better fight.
edad_oscura-why-target = A host does best to fight an enemy that faces it, and of those the smallest.
edad_oscura-why-calm = A calm hero chooses all of his actions.
edad_oscura-why-idle = No action that is open now would gain as much as it costs or risks.
