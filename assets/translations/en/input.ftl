## Files

input-is-a-folder = this is a folder. Name a file inside it.
input-not-a-file = this is not an ordinary file.
input-file-too-large = the file is larger than the limit of 64 MB.
input-no-such-file = there is no such file. Check the name and folder.
input-unreadable = the file cannot be read ({ $cause }).
input-not-utf-8 = line { $line } is not UTF-8 text. Save the file as UTF-8.
input-os-denied = permission denied
input-os-missing = no such file or directory
input-os-full = no space left on device
input-os-read-only = the disk is read-only
input-os-folder = it is a folder
input-os-not-a-folder = part of the path is not a folder
input-os-exists = a file is in the way
input-os-long-name = the name is too long
input-os-bad-name = the system does not allow that name
input-os-device = the disk does not respond

## Where a fault is

input-warning = warning
input-object = object { $id }
input-hex = hex { $at }
input-in-layer = layer "{ $layer }"
input-tile = tile { $tile } of tileset "{ $tileset }"
input-map-properties = map properties
input-hexes-in-all = ({ $count } hexes in all.)
input-see-rule = (Rule { $rule }.)

## Finding a scenario

input-no-such-scenario = there is no such scenario or file.
input-no-map-in-folder = this folder holds no Tiled map. Name a .tmx or .tmj file, or its folder.
input-several-maps = this folder holds several maps. Name one of them: { $names }.
input-still-zipped = this is a zip archive. Unpack it, and use the folder that comes out.
input-kit-is-a-file = this is a file. Name a new folder.
input-kit-exists = it exists already, and nothing is overwritten. Name a new folder.

## Armies and characters

input-no-such-army = there is no such army list or file for this rule set.
input-not-two-armies = --armies takes two, with a comma between them, such as { $example }. Leave one empty to have it drawn.
input-quick-made = { $title }: { $first } against { $second }, with seed { $seed }.
input-quick-play = Fight it:  triarii play "{ $folder }"
input-no-kept-file = there is no file "{ $name }" in the folder { $folder }, beside the map or in your user folder. Put it there, or mend its name.
input-encounter-of-two = An encounter needs exactly one leader, hero or character on each side. Add or remove some, or clear the map's "encounter".
input-encounter-apart = In an encounter the two stand in neighbouring hexes. Move one.
input-asoiaf-no-health = { $name } has no Health left of its { $health }. Lower its "damage".
input-asoiaf-too-hurt = With Endurance { $endurance }, { $name } can bear that many injuries and one wound fewer (A11.6). Lower them.
input-edad-too-hurt = { $name } would begin Incapacitated (E3.2). Give him at most { $most } wounds in all.
input-army-no-rules = it does not say its rule set. Add a first line such as rules = "spqr", with one of { $names }.
input-army-other-rules = it is for the rule set "{ $rules }", which this battle does not use. Choose another.
input-army-is-a-character = it is one character's file, and not an army's. Add him to an army in the muster roll.
input-character-has-tables = it is laid out as an army, in tables with double brackets. A character's file has only his own keys.
input-army-not-tables = "{ $key }" must head a table for each piece. Start each with a line [[{ $kind }]].
input-army-too-large = it has more than the limit of { $most } pieces. Take some away.
input-army-no-units = it has no troops. Add a table [[{ $kind }]] with a type.
input-army-no-room = there is no room to draw up { $name }. Give it more open ground, or fewer units.

## Packs

input-pack-needs-suffix = a pack's name ends in { $suffix }. Add that.
input-pack-damaged = this pack is damaged, or is not a pack. Ask for it again.
input-pack-not-one-map = a pack holds one Tiled map, and this holds none or several. Make it again with triarii pack.
input-pack-too-large = the pack's files are larger in all than the limit of { $most } MB. Make its images smaller.
input-pack-file-too-large = { $name } in the pack is larger than the limit of { $most } MB. Make it smaller.
input-pack-too-many-files = the pack has more than the limit of { $most } files. Put its tiles on fewer images.
input-pack-entry-outside = its entry "{ $name }" leads outside the pack, so it is not opened. Make it again with triarii pack.
input-pack-points-outside = { $name } in the pack points outside it, at "{ $target }", so it is not opened. Make it again with triarii pack.
input-pack-bad-name = its entry "{ $name }" has a name that not every system allows. Make it again with triarii pack.
input-pack-twice = it has two entries named "{ $name }". Make it again with triarii pack.
input-pack-not-plain = its entry "{ $name }" has a password or an unusual compression. Make it again with triarii pack.

## Tiled's files

input-empty-file = the file is empty. Open it in Tiled and save it again.
input-not-tiled = this is not a Tiled file, which is XML or JSON. Open it in Tiled and save it again.
input-wrong-document = this is not a Tiled { $wanted }; it holds a <{ $found }>.
input-not-json = line { $line } is not valid JSON, at column { $column }. Open it in Tiled and save it again.
input-not-xml = line { $line } is not valid XML, at column { $column }. Open it in Tiled and save it again.
input-xml-entities = it declares XML entities, which Tiled never writes. Remove them.
input-endless-number = line { $line } has a number with thousands of digits. Shorten it.
input-not-as-tiled-writes = it is not laid out as Tiled writes it. Open it in Tiled and save it again.
input-attribute-missing = the { $name } of a <{ $tag }> should be a number but is missing.
input-attribute-not-a-number = the { $name } of a <{ $tag }> should be a number but is "{ $value }".
input-not-hexagonal = the map is { $orientation }, not hexagonal. In Tiled, set Map Properties > Orientation to Hexagonal (Staggered).
input-not-a-hexagon = its tile size and hex side length do not make a hexagon.
input-odd-hexes = its tile size and hex side length are both odd, and versions of Tiled place such hexes differently. Make one of them even.
input-not-a-project = this is not a Tiled project. Remove it.
input-tileset-missing = its tileset { $source } is missing. Put it back, or point the map at it again in Tiled.
input-template-missing = its template { $source } is missing. Put it back.
input-template-empty = the template holds no object. Make it again in Tiled.
input-tiles-no-size = the tileset "{ $tileset }" has tiles of no size.
input-unknown-tile = it uses tile number { $gid }, which is in none of the map's tilesets.
input-layer-no-size = it has no size.
input-layer-damaged = its tile data is damaged.
input-layer-too-long = it should have { $count } cells but has more.
input-layer-too-short = it should have { $count } cells but has { $found }.
input-nothing-painted = no hex is painted. Add a tile layer and paint the terrain.

## Limits

input-too-many-hexes = the map is larger than the limit of { $most } hexes. Make it smaller.
input-too-many-layers = it has more than the limit of { $most } layers. Merge some.
input-too-many-pieces = it has more than the limit of { $most } pieces. Remove some.
input-too-many-objects = it has more than the limit of { $most } objects. Remove some.
input-too-much-area = its areas cover more than the limit of { $most } hexes in all. Make them smaller.
input-too-many-tiles = the tileset "{ $tileset }" has over { $most } tiles. Split it.

## Art

input-image-missing = the image { $image } is missing, so painted terrain is shown in its place.
input-image-unreadable = the image { $image } cannot be read, so painted terrain is shown in its place. Save it again as PNG or JPEG.
input-image-too-large = the image { $image } takes the map past the limit of { $most } megapixels, so it is not shown. Make it smaller.
input-art-repeats = the game draws its image once, and does not repeat it. Clear Repeat, and use a larger image.
input-art-embedded = its image is stored inside the map, and is not drawn. Keep it in a file of its own.
input-art-over-ground = the game paints this terrain beneath your own art, not over it. Hide the layer, or move it down.
input-art-no-image = some tiles of the tileset "{ $tileset }" have no image to draw. Erase them, or give them one.
input-art-animated = the animated tiles of the tileset "{ $tileset }" stand still in the game.
input-art-parallax = the game draws it without parallax. Set its parallax factor to 1.
input-art-blended = the game draws it without its blend mode, { $mode }. Set the mode to Normal.
input-no-font = no font on this computer has the characters { $characters } of "{ $text }", so they show as boxes. Install a font that has them, or use others.

## Values

input-unknown = unknown { $what } "{ $typed }".
input-did-you-mean = Did you mean "{ $name }"?
input-use-one-of = Use one of: { $names }.
input-missing = "{ $name }" is missing. Set it.
input-missing-choice = "{ $name }" is missing. Set it to one of: { $choices }.
input-no-project = (No Tiled project with defaults was found.)
input-not-true-or-false = { $name } is "{ $value }". Write true or false.
input-typed-and-picked = { $name } is both typed and picked on the map, as { $name }_event. Clear one.
input-not-whole = { $name } is "{ $value }". Write a whole number, with no separators.
input-not-whole-or-choice = { $name } is "{ $value }". Write a whole number, or one of: { $choices }.
input-not-a-choice = { $name } is "{ $value }". Use one of: { $choices }.
input-not-text = { $name } is { $value }. Write text, in quotes.
input-not-a-list = { $name } is "{ $value }". Write a list, in square brackets.
input-not-a-table = { $name } is "{ $value }". Write a table of keys and values.
input-not-a-field = { $name } is not something that can be set. Remove it.
input-not-a-key = { $name } has a name that cannot be used. Use only letters, digits and underscores.
input-unusable = { $name } is "{ $value }", which cannot be used there.
input-too-low = { $name } is { $value }, but it should be greater than or equal to { $bound }.
input-too-high = { $name } is { $value }, but it should be less than or equal to { $bound }.
input-not-above = { $name } is { $value }, but it should be greater than { $bound }.
input-not-below = { $name } is { $value }, but it should be less than { $bound }.
input-too-few-entries = { $name } has too few entries. Give it at least { $bound }.
input-too-many-entries = { $name } has too many entries. Give it at most { $bound }.
input-needs-entries = needs an entry for { $keys }.

## House rules

input-not-toml = line { $line } is not valid TOML. Retype it with plain spaces and quotes, and put text in quotes.
input-toml-twice = line { $line } is not valid TOML: it sets a key or a table that is already set. Keep one of the two.
input-toml-too-deep = its tables or lists are nested far too deeply. Follow standard-tables.toml.
input-huge-number = { $name } is far too large a number. Shorten it.
input-use-like = Or start from another with like = "...".
input-house-rules-unread = these house rules are not read, since { $file } has the map's. Put them all in that file.

## The ground, the sides and the objects

input-no-rules = the map has no "rules" property. Set it to one of: { $names }.
input-hexside-too-short = this line follows no hexside of the map. Draw it as a polyline from one hex corner to another.
input-hexsides-too-long = the hexside lines are longer than the limit of { $most } hexes in all. Shorten those that run off the map.
input-no-terrain = no terrain here. Give the tile a "terrain" property, or paint terrain beneath it.
input-bad-elevation = elevation is { $level }. Use 0 to { $highest }.
input-ground-changed = its terrain has been changed since the battle began.
input-too-few-sides = a battle has two sides and this map has { $count }. Add objects of class "side", each with a name and an "edge".
input-too-many-sides = a battle has two sides and this map has { $count }. Delete the others.
input-side-unnamed = the side has no name. Give the object one.
input-sides-alike = both sides have the same { $field }. Change one.
input-no-class = the object has no class, so it is not played. Set its Class (Type before Tiled 1.9) to one of: { $classes }.
input-id-repeated = { $name } has the id of another object. Give each its own.
input-off-the-map = { $name } is off the map. Move it onto painted hexes.
input-on-a-border = { $name } is on the border of two hexes. Move it to the middle of one.
input-bad-facing = facing is "{ $hour }". On this map use a clock hour of { $hours }.
input-bad-rotation = a rotation of { $rotation } points at a hexside, and a piece faces a corner. Turn it to one of { $angles }.
input-facing-and-rotation = its facing of { $hour } overrules its rotation. Clear one.

## Armies, in any rule set

input-empty-army = { $army } has no { $kind } ({ $rule }). Add an object of class { $kind }.
input-no-commander = { $army } has no commander ({ $rule }).
input-two-commanders = { $army } is already commanded by { $first } ({ $rule }). Change the property "{ $setting }" of { $second }.
input-closed-ground = { $name } cannot stand on { $terrain } ({ $rule }). Move the piece, or change the terrain.
input-shared-hex = { $name } shares a hex with { $first }, and a hex holds only one ({ $rule }). Move one of them.
input-two-objectives = This hex is already an objective ({ $rule }). Remove one.
input-unreachable-objective = No { $kind } can reach this objective ({ $rule }). Move it, or open a way to it.
input-out-of-order = { $lower } must not be above { $higher }.
input-has-unknown = { $owner } has the unknown { $what } "{ $key }".

## Events, arrivals, exits and zones

input-plot-both-hold-out = Both sides have "holds_out", and only one can win when time runs out. Clear it on one.
input-plot-owner-and-holder = Its "owner" and "holder" name different sides, and they mean the same. Remove "holder".
input-plot-secret-without-zones = "deployment" is secret, but no side has a zone to deploy in. Draw an object of class zone, and set its side.
input-plot-no-such-event = { $setting } is "{ $typed }", and no event has that name.
input-plot-no-such-piece = { $setting } is "{ $typed }", and no piece has that name.
input-plot-picked-no-event = { $setting } points at object { $id }, which is not an event. Pick an object of class event.
input-plot-picked-no-piece = { $setting } points at object { $id }, which is not a piece. Pick a unit or a person.
input-plot-before-turn-one = { $setting } is a turn before the first. Write 1 or more, or an event's name.
input-plot-too-late = { $setting } is turn { $turn }, but the battle ends with turn { $last }. Lower it, or raise turn_limit.
input-plot-secret-but-present = It is "secret", but it starts on the map. Set "arrives", or clear "secret".
input-plot-needs = "{ $setting }" means nothing without "{ $needed }". Set that too.
input-plot-idle-event = This event does nothing. Give it say, wins, penalty or terrain, or name it in a piece's arrives or waits_for.
input-plot-never-in-time = This event can never fire: turn { $turn } is its earliest, and the battle ends with turn { $last }. Bring it forward, or raise turn_limit.
input-plot-after-and-unless = This event can never fire: "after" and "unless" name the same event. Change one.
input-plot-circle = This event can never fire, since these wait for one another in a circle: { $names }. Clear "after" on one of them.
input-plot-after-a-circle = This event can never fire: it comes after events that wait for one another in a circle ({ $names }). Clear "after" on one of them.
input-plot-idle-exit = Leaving by this exit gains nothing. Set "needed" or "penalty".
input-plot-too-many-needed = "needed" is { $needed }, but only { $able } can leave by this exit. Lower it, or add units.
input-plot-none-of-that-side = No piece of { $army } can count here. Change the side, or "only".
input-plot-out-of-reach = No unit of { $army } can get here, for water or a river bars every way. Move it, or add a ford or a bridge.
input-plot-zone-without-side = This zone is nobody's. Set its "side".
input-plot-empty-zone = This zone has no hex to deploy in. Draw it over painted hexes, or change its "terrain".
input-plot-zones-overlap = This zone overlaps one of the other side's. Part them.
input-plot-enemy-in-zone = The enemy's { $name } stands in this zone. Move one of them.

## SPQR

input-spqr-stranded = { $name } is alone with the enemy (S5.6). Put him with a unit.
input-spqr-routed-at-start = { $name } has { $hits } hits, enough to rout it (S1.5). Give it fewer than { $quality }.
input-spqr-astride = { $name } stands astride a hexside that a phalanx cannot cross (S26.1). Move or turn it.
input-spqr-no-column = { $name } cannot be in column, which is for unstacked foot other than barbarians, skirmishers and scorpions (S18.1).
input-spqr-nothing-to-double = { $name } is doubled, but is not a phalanx standing just behind a single one that faces the same way (S19.1).
input-spqr-role = { $name } has a role, which only Roman foot may have (S1.2). Use another type.
input-spqr-stack = { $name } shares a hex with { $first }. Only two Roman LG or HI units, facing alike, may stack (S6.6, S6.7). Move one of them.
input-spqr-parted = { $name } is parted from { $partner }, the other half of its stack (S6.7).
input-spqr-add-general = Add a leader of type general.
input-spqr-elite = Only the overall commander may be elite (S1.4). Clear it.
input-spqr-unled = No leader commands { $name } (S1.4). Add { $kind } to one's commands.
input-spqr-never-withdraws = { $army } is worth { $worth } rout points, so it can never withdraw at { $level } (S15.1). Lower its withdrawal_level.

## Ice and Fire

input-asoiaf-add-commander = Add a character whose role is commander.
input-asoiaf-too-many-subs = { $army } has { $subs } sub-commanders for { $units } units, but may have only one for every { $per } (A4.1). Add units, or remove a sub-commander.
input-asoiaf-too-many-heroes = { $army } has { $heroes } heroes, but its commander's Status allows { $status } (A9.1). Raise his status, or remove a hero.
input-asoiaf-not-raisable = { $ability } is { $rank }, but { $kind } may raise only { $raisable } (A2.1). Set it to { $base }, or change the kind.
input-asoiaf-rank-too-high = { $ability } is { $rank }, but { $training } troops reach { $most } at most (A2.1). Lower it, or raise the training.
input-asoiaf-too-many-raises = Its abilities are raised by { $raises } ranks in all, but { $training } troops have { $most } to spend (A2.1). Lower some, or raise the training.
input-asoiaf-not-a-leader = "{ $name }" is not a leader of its side (A4.1). Use { $known }.
input-asoiaf-no-zone = No zone is named "{ $zone }" (A8.4). Draw one with that name, or clear it.
input-asoiaf-arrives-in-sight = A unit that arrives comes on in plain sight, so it does not hide or use a zone of its own (A8.4). Set "secret" instead, or clear "arrives".
input-asoiaf-no-cover = It may hide, but { $terrain } gives no concealment (A8.1). Move it into cover.
input-asoiaf-zones-meet = It could deploy in the same hex as { $rival } (A8.4). Part their zones.
input-asoiaf-on-the-enemy = He stands on the enemy's { $unit } (A9.3). Move him.
input-asoiaf-off-hand = A { $weapon } is too big for the off hand (A11.4). Make it the spare.
input-asoiaf-sellsword = A sellsword captain is a sub-commander who stands with a unit that he leads (A12.5). Set his role, and name him as that unit's leader.
input-asoiaf-no-character = No character is named "{ $name }" (A12.4). Mend his feelings.
input-asoiaf-owned-prize = A prize starts with no owner (A10.4). Clear `owner` or `prize`.
input-asoiaf-no-inside = Walls can only be scaled (A10.1), unless an `inside` area marks their inner side.
input-asoiaf-not-a-crew = Only { $crew } crew an engine (A15.1), and these are { $kind }. Change `type`, or clear `engine`.
input-asoiaf-hidden-engine = A unit with an engine cannot hide (A15.2). Clear `may_hide` or `engine`.
input-asoiaf-engines-off = This engine is left out of the battle (A15.1). Set the map's `siege_engines`, or clear `engine`.
input-asoiaf-no-village = These lands hold no village to burn (A14.9). Draw the area over one.
input-asoiaf-burning-off = Nobody can burn these lands (A14.9) unless the map sets `advanced_orders`.
input-asoiaf-pool = { $name } could throw { $dice } dice in one test (A1.1), and a pool holds { $most }. Lower the dice and bonus dice that the house rules add.
input-asoiaf-missile-range = give both `missile` and `range`, or neither (A2.3).
input-asoiaf-unknown-entry = { $owner } has the unknown { $table } "{ $key }" ({ $rule }). Use one of: { $known }.
input-asoiaf-ability = "{ $entry }" is not a known ability and one digit (A1.1). Use one of: { $known }.
input-asoiaf-specialty = "{ $entry }" is not a known specialty and one digit (A1.1). Use one of: { $known }.
input-asoiaf-feeling = "{ $entry }" is not a name, a colon and a disposition (A12.4). Use one of: { $known }.
input-asoiaf-negative-bonus = bonus dice cannot be fewer than 0 (A1.1).

## Edad Oscura

input-edad-no-host = { $name } is not with a friendly host (E2.2). Put the hero in its hex.
input-edad-two-virtues = { $name } has both Self-Control and Instinct (E6.3). Keep one.
input-edad-too-much-blood = { $name } has { $blood } blood but holds only { $full } (E3.3). Lower it.
input-edad-unled = No hero leads { $army }, so nobody may Lead (E2.1). Tick leader on one of them.
input-edad-idle-objectives = Objectives count only if the map's dawn is "objectives" (E13.3). Set it.
input-edad-no-objectives = Dawn goes by objectives, but there is none (E13.3). Add an objective.
input-edad-counterattack-dice = A counterattack could throw up to { $dice } dice (E9.1), and a pool holds { $most }. Lower host.min_level in the house rules.
input-edad-blow-dice = { $name } has a blow of up to { $dice } dice in a duel (E10.4), and a pool holds { $most }. Lower hero.boost_over_trait_max or the weapon's damage.
input-edad-discipline-dots = write "{ $entry }" as a discipline and its dots, like "potence 2".
input-edad-weapon-skill = a weapon's skill is melee, brawl or archery.
input-edad-power-reach = a power that harms the enemy needs the reach "close" or "far".
input-edad-needs-weapon = weapons needs "{ $key }", with the skill "brawl".
input-edad-claws = { $name } has claws among the weapons, but claws are grown (E7.3). Give Protean 2 instead.
input-edad-mortal-disciplines = { $name } has disciplines, which a mortal cannot have (E3.6). Take them away.
input-edad-generation = { $name } has the unknown generation { $generation }. Choose one of { $known }.
input-edad-past-limit = { $name } has { $rating }, past the limit of { $limit } for { $whose }. Lower it.
input-edad-a-mortal = a mortal (E3.6)
input-edad-a-generation = generation { $generation } (E3.3)

## Saves

input-not-a-save = this is not a Triarii save. Choose a .battle file that it wrote.
input-save-too-large = it inflates past the limit of 64 MB, so it is no save.
input-save-newer = it is in save format { $format }, and this version reads up to { $newest }. Update Triarii to open it.
input-save-damaged = the save is damaged: { $cause }. { $fix }
input-save-restore = Restore it from a copy.
input-save-partly-whole = Its first { $count } entries are whole, and the game's library offers to open them.
input-save-empty = it is empty
input-save-cut-short = it is cut short
input-save-corrupt = its compressed data is corrupt
input-save-edited = line { $line } has been changed since it was saved
input-save-no-battle = it holds no battle
input-save-in-scenario = its scenario: { $cause }
input-save-in-line = line { $line }: { $cause }
input-save-malformed = it is not laid out as a save is
input-save-bad-value = { $name } is missing or has a value that it cannot have
input-save-bad-entry = it refers to entry { $entry }, which does not come before it
input-save-unknown-rules = it uses the rules "{ $rules }", which this version does not have
input-save-too-many-hexes = its map has more than { $most } hexes
input-save-off-the-map = "{ $name }" stands where its map has no hex
input-save-art-lost = This battle's own art cannot be shown, so its terrain is painted instead. Put its map back as it was, or install its pack.
input-save-image-lost = This battle's image { $image } is missing, so painted terrain is shown in its place. Put it back.

## What the commands print

input-folder-unreadable = the folder { $folder } cannot be read ({ $cause }). The game goes on without your files there, and keeps in memory what it cannot save. Mend its permissions, or set TRIARII_HOME to another folder.
input-cannot-write = { $path }: { $cause }. Choose a place that can be written to.
input-reviewing = Reviewing
input-review-chances = The chance of { $side } to win as each turn ended: { $chances }
input-filming = Filming
input-film-needs-suffix = a film's name ends in one of { $suffixes }. Add that.
input-other-kind-of-file = it exists and is not a { $suffix } file. Choose another name.
input-no-such-entry = it has no entry { $at }. Give --at from 0 to { $last }.
input-scenario-has-no-entries = a scenario has no entries. Use --at with a save.
input-save-keeps-dice = a saved battle keeps its dice. Drop --seed and --table-dice.
input-save-is-whole = { $path } is whole: format { $format }, { $entries } entries, digest { $digest }.
input-rules-agree = Today's rules agree with it.
input-rules-differ = Today's rules differ; it still replays.
input-left-out = Left out: { $problem }
input-versus = { $first } v { $second }
input-kit-open = Open { $project } in Tiled, and edit { $map }.
input-kit-preview = See it as you save:  triarii preview "{ $map }"
input-fault-counts = Errors: { $errors }. Warnings: { $warnings }.
input-no-faults = No faults found.
input-hex-counts = { $total } hexes: { $counts }
input-without-terrain = no terrain
input-lab-fighting = Fighting
input-lab-stopped = Stopped after { $done } of { $total } battles.
input-lab-worker-died = A worker process died after { $done } of { $total } battles, perhaps for want of memory. Try again with fewer --jobs.
input-lab-failed = The battle with seed { $seed } failed, and is saved as { $path }.
input-lab-title = { $title }: { $count } battles in { $s } s
input-lab-interval = { $low } to { $high }
input-lab-drawn = Drawn
input-lab-length = Length: { $median } turns (median), from { $least } to { $most }
input-column-id = Id
input-column-title = Title
input-column-rules = Rules
input-column-sides = Sides
input-column-turns = Usual turns
input-column-name = Name
input-column-class = Class
input-column-hex = Hex
input-column-rotation = Rotation
input-column-properties = Properties
input-column-turn = Turn
input-column-entry = Entry
input-column-cost-to = Against
input-column-cause = Cause
input-column-what = What happened
input-column-side = Side
input-column-player = Player
input-column-wins = Wins
input-column-rate = Rate
input-column-interval = 95% interval
input-column-losses = Mean losses

## Usage and help

input-usage-heading = usage:
input-usage-arguments = positional arguments:
input-usage-options = options:
input-usage-help = show this help message and exit
input-usage-required = the following arguments are required: { $names }
input-usage-unrecognised = unrecognised arguments: { $names }
input-usage-needs-value = give it a value
input-usage-takes-no-value = it takes no value
input-usage-bad-choice = { $value } is not one of { $names }
input-usage-not-whole = "{ $value }" is not a whole number of at most { $most } digits
input-usage-not-positive = "{ $value }" is not a whole number from 1 to { $most }
input-usage-players = give two of { $players }, with a comma between them
input-usage-size = give a size such as 1600x1000, from 16 to { $most }
input-help-triarii = A hot-seat hex wargame. With no command, the title screen.
input-help-commands = commands
input-help-play = fight a battle, or go on with a saved one
input-help-replay = watch a saved battle
input-help-list = list the scenarios
input-help-simulate = fight battles with no window
input-help-verify = read a save and run the rules against it
input-help-render = draw a scenario or a save as a picture
input-help-review = say where a battle was won and lost
input-help-film = write a battle as a short animated map
input-help-report = write a battle's report as one web page
input-help-new = make a playable scenario with its Tiled project
input-help-check = list every fault in some maps
input-help-preview = show a map and its faults as you edit it
input-help-inspect = show what is read from a map
input-help-armies = list the army lists
input-help-quick = make a battle on a fresh field, as a kit
input-help-two-armies = the attacker and the defender: list ids, army files, or names of your own armies
input-help-field-seed = the seed that draws the field, and whatever is not given
input-help-pack = make one file of a scenario, to send to a friend
input-help-unpack = give a pack's files back for editing
input-help-json = print JSON and nothing else
input-help-id-or-path = a bundled id or a path
input-help-seed = the seed of the dice
input-help-level = how well the computer plays; default captain
input-help-computer = a side for the computer
input-help-table-dice = type the faces of real dice
input-help-games = default 20
input-help-first-seed = of the first battle
input-help-players = one for each side, from { $players }; default computer,computer
input-help-jobs = default: every core
input-help-save-to = keep every battle
input-help-at = from 0; default the last

## The window

input-no-display = Triarii found no display to open its window on. Run it from a desktop. The commands list, simulate, verify, render, report, check and inspect need none.
