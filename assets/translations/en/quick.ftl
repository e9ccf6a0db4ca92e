## Places

quick-village = { $name }
quick-hill = { $name } Hill
quick-wood = { $name } Wood
quick-lake = Lake { $name }
quick-river = River { $name }
quick-stream = { $name } Brook
quick-ford = { $name } Ford
quick-ruin = Old { $name }
quick-road = { $name } road
quick-rebels = { $name } (rebels)

## The briefing

quick-title-pitched = The Battle of { $place }
quick-title-crossing = The Crossing at { $place }
quick-title-hill = The Heights of { $place }
quick-title-ambush = Ambush at { $place }
quick-title-rearguard = Rearguard at { $place }
quick-title-relief = The Relief of { $place }
quick-country-plain = The land about { $place } is flat and open, with room for horse to ride round a flank.
quick-country-hills = Hills close in about { $place }, and whoever holds them fights downhill.
quick-country-woods = The country about { $place } is thick with woods, which break up a line and guard a flank.
quick-country-river = There is deep water near { $place }, with soft ground along it: a flank that cannot be turned.
quick-country-village = Roads meet at { $place }, whose houses and ruins will shelter whoever gets there first.
quick-briefing-pitched = Two armies, { $attacker } in the south and { $defender } in the north, have agreed to settle it here. Draw up your lines, and break the enemy's.
quick-briefing-crossing = The larger army, { $attacker }, must get over the river by the bridge or the two fords, and open the road north. The smaller, { $defender }, cannot be strong at all three, but need only last until the end.
quick-briefing-hill = The smaller army, { $defender }, has the high ground and need only keep it until the end. The larger, { $attacker }, must climb: losing the summit will take the defenders halfway to defeat.
quick-briefing-ambush = A column, { $attacker }, is marching north between a lake and a wood, and has found the road barred by a handful of the enemy, { $defender }. Nobody knows where the rest are. The column must fight its way out by the north road before the end.
quick-briefing-rearguard = A beaten army, { $defender }, has left a rearguard to hold the north road until the end. The pursuers, { $attacker }, are stronger, but part of them is still a turn behind. They must break the rearguard, or get past it.
quick-briefing-relief = A small garrison, { $defender }, holds the town, and help is on the road: it may come in turn 2, and will by turn 4. The besiegers, { $attacker }, must crush it first and then meet the relief. Losing the town takes the defenders halfway to defeat; they win by lasting until the end.

## Events

quick-north-road = The north road
quick-bridgehead = The road beyond the river
quick-bridgehead-card = The river is behind them. The road north lies open to { $attacker }.
quick-summit = The summit
quick-summit-card = A hostile standard flies on the summit, in sight of every man of { $defender }.
quick-trap = The trap
quick-trap-card = Horns sound along the edge of the wood. The rest of the enemy was there all along.
quick-town = The market square
quick-town-card = The besiegers have broken into the heart of { $place }.
quick-relief = The relief
quick-relief-card = Dust on the north road, and friendly standards: help has come to { $place }.

## The page

quick-battle = Quick battle
quick-rules = Rules
quick-armies = Armies
quick-size = Size
quick-country = Ground
quick-kind = Kind
quick-any = Any
quick-size-name-small = Small
quick-size-name-medium = Medium
quick-size-name-large = Large
quick-country-name-plain = Plain
quick-country-name-hills = Hills
quick-country-name-woods = Woods
quick-country-name-river = River
quick-country-name-village = Village
quick-kind-name-pitched = Pitched battle
quick-kind-name-crossing = River crossing
quick-kind-name-hill = Hold the hill
quick-kind-name-ambush = Ambush
quick-kind-name-rearguard = Rearguard
quick-kind-name-relief = Relief
quick-points = { $points } points
quick-role-south = south, { quick-points }
quick-role-north = north, { quick-points }
quick-role-attacks = attacks, { quick-points }
quick-role-defends = defends, { quick-points }
quick-troops = { $army }: { $troops }.
quick-uneven = This is an uneven fight. For this kind of battle, { $army } should have about { $points } points.
quick-private = { $army } keeps its troops to itself.
quick-secret = Deploy in secret
quick-seed = Seed { $seed }
quick-roll = Roll another
quick-fight = Fight it
quick-tiled = Open in Tiled
quick-tiled-tip = Keeps this battle among your own scenarios, as a kit that you can edit.
quick-kit =
    { $started ->
        [yes] Tiled is starting. If it does not open the project by itself, choose Open Project and { $project }. Edit its scenario.tmx, and this preview follows each time you save.
       *[no] The kit is written. In Tiled, open the project { $project } and edit its scenario.tmx. This preview follows each time you save.
    }
