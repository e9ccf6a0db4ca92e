## The roll

muster-roll = Muster roll
muster-armies = Armies
muster-characters = Characters
muster-new-army = New army
muster-new-character = New character
muster-like = Like { $name }
muster-no-armies = None yet. Buy one from a list, or keep the survivors of a battle.
muster-no-characters = You have no characters for these rules yet.
muster-files = Each is a TOML file that you can edit or send, in the folders armies and characters of { $folder }
muster-damaged = cannot be read
muster-delete = Delete
muster-delete-text = Its file stays in the folder, with .bak added to its name.
muster-look-away = This army is private. Ask the other player to look away.
muster-show = Show it

## The editors

muster-keep = Keep
muster-not-kept = It was not kept
muster-mend-first = Mend what is marked in red first.
muster-drop = Drop your changes?
muster-drop-text = They have not been kept.
muster-drop-yes = Drop them
muster-army = Army
muster-fight = Fight with it
muster-private = Private
muster-private-tip = Its troops are shown to nobody until a battle's briefing, and any deploying is done in secret.
muster-spent = { $spent } of { $budget } points
muster-offer = { $points } points · { $fixed ->
        [yes] { $most }
       *[no] { $least } to { $most }
    } · { $post }
muster-no-more = The list allows no more of these in an army of this size.
muster-too-dear = There are not enough points left.
muster-fill = Spend the rest
muster-add-own = Add a character of mine
muster-rest = Rest and heal
muster-rest-tip = Clears every hit and wound. The dead stay dead.
muster-dismiss = Dismiss
muster-post-screen = Screen
muster-post-front = First line
muster-post-second = Second line
muster-post-reserve = Reserve
muster-post-wings = Wings
muster-post-tip = Its place in the line of battle.
muster-fallen = The fallen
muster-summary =
    { $hurts ->
        [none] { $rating }
       *[some] { $hurts } · { $rating }
    }
muster-troops = { $kind } · { $rating }
muster-hurt-hits = hits { $count }
muster-hurt-damage = damage { $count }
muster-hurt-injuries = injuries { $count }
muster-hurt-wounds = wounds { $count }
muster-hurt-lethal = lethal { $count }
muster-hurt-aggravated = aggravated { $count }
muster-hurt-blood = blood { $count }

## A character's sheet

muster-sheet = Character sheet
muster-ratings = Ratings
muster-rank = Rank
muster-initiative = Initiative
muster-range = Range
muster-lines = Line commands
muster-strategy = Strategy
muster-charisma = Charisma
muster-overall = Overall commander
muster-minor = Tribune or prefect
muster-abilities = Abilities
muster-specialties = Specialties
muster-arms = Arms
muster-armour = Armour
muster-main = Weapon
muster-off = Off hand
muster-spare = Spare
muster-weapons = Weapons
muster-mounted = Mounted
muster-standing-title = In the army
muster-role = Role
muster-disposition = Disposition
muster-injuries = Injuries
muster-wounds = Wounds
muster-physical = Physical
muster-mental = Social and mental
muster-nature = Nature
muster-generation = Generation
muster-mortal = Mortal
muster-disciplines = Disciplines
muster-tonight = Tonight
muster-leader = Leads the army
muster-blood = Blood
muster-lethal = Lethal wounds
muster-aggravated = Aggravated wounds

## Survivors

muster-keep-survivors = Keep the survivors
muster-survivors-text = The army goes into the muster roll with its losses and wounds, ready for the next fight, and the Narrator gets a page on who fell. Which side?
muster-both = Both
muster-after = { $name }, after { $battle }
muster-kept-in-armies = “{ $name }” is among your armies.
muster-kept-in-characters = “{ $name }” is among your characters.
muster-left-out = These live, but cannot go on with it: { $names }.
muster-none-left = Nobody is left of { $name }.
muster-read-page = Open the page
muster-sheet-written = The Narrator's page is { $path }
muster-turned = went over to the enemy
muster-scattered = scattered
muster-unhurt = unhurt
muster-sheet-living = Those who live
muster-sheet-lost = Fallen or taken
muster-sheet-troops = Troops left
muster-sheet-troops-lost = Troops lost

## A duel or a parley with no battle round it

muster-blow-by-blow = Blow by blow
muster-duel = Duel
muster-parley = Parley
muster-start-duel = Start a duel
muster-start-parley = Start a parley
muster-duel-opens = challenges
muster-parley-opens = seeks it
muster-against = with { $name }
muster-needs-two = That takes two characters for these rules.
muster-seconds = Seconds of { $name }
muster-title-duel = { $first } against { $second }
muster-title-parley = { $first } speaks with { $second }
muster-briefing-duel = Two meet in a clearing, with no armies at their backs, and fight until one is beaten.
muster-briefing-parley = Two meet in a clearing to talk. Whoever wears down the other's Composure has his terms, whatever the Narrator says that they are.
muster-aim-duel = Beat { $enemy }.
muster-aim-parley = Bring { $enemy } to terms.
muster-terms-duel = If both still stand after the last round, it is a draw.
muster-terms-parley = If neither has given way after the last exchange, it is a draw.
muster-verdict-duel =
    { $winner ->
        [none] Neither could beat the other.
       *[some] { $winner } won the duel.
    }
muster-verdict-parley =
    { $winner ->
        [none] They parted with nothing agreed.
       *[some] { $winner } had the better of the parley.
    }
muster-health-lost = Health lost
muster-composure-lost = Composure lost
muster-standing = { $measure }: { $lost } of { $limit }
