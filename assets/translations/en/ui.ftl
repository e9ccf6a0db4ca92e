ui-this-language = English

## Everywhere

ui-back = Back
ui-cancel = Cancel
ui-close = Close
ui-done = Done
ui-continue = Continue
ui-remove = Remove
ui-skip = Skip
ui-working = Working it out…
ui-written = Written to { $path }
ui-not-written = Nothing was written. { $cause }
ui-file-exists = { $path } exists already. Choose another name.
ui-file-text = Type the name of a new file, or of a folder.
ui-folder-text = Type a folder that can be written to.
ui-cannot-open = This file will not open
ui-open-what-is-whole = Open what is whole
ui-crashed = Something went wrong
ui-crashed-text =
    Triarii met an error of its own.{ $save ->
        [none] {""}
       *[kept] {" "}The battle is saved as { $save }, and Continue goes on with it.
    }{ $log ->
        [none] {""}
       *[kept] {" "}The details are in { $log }.
    }

## Title

ui-motto = Three games of war on one board
ui-learn = Learn
ui-battles = Battles
ui-replays = Replays
ui-settings = Settings
ui-credits = Credits
ui-quit = Quit
ui-drop-note = Drop a Tiled map or a saved battle on the window to open it.
ui-credits-text =
    Triarii is an unofficial fan implementation, under the MIT licence. It uses no publisher's text, art or logo.

    SPQR is by Richard Berg and Mark Herman (GMT Games); the shock sequence follows Ferran's tutorial. A Song of Ice and Fire Roleplaying is by Robert J. Schwalb (Green Ronin). Dark Ages: Vampire is by White Wolf; the battle rules for it are Mu's (CC BY-SA).

    Lettering: Cinzel and Source Sans Pro (SIL Open Font License). Icons: Material Design Icons (Apache 2.0).

## Choosing a battle

ui-learn-note = Each lesson is a small battle with a few goals. Any legal move is allowed.
ui-you-play = You play { $sides }
ui-your-scenarios = Your own maps appear here if you keep them in { $folder }. Drop a friend's pack on this window to add it.
ui-has-faults =
    { $count ->
        [one] It has a fault.
       *[other] It has { $count } faults.
    } Click to see where.
ui-usual-length = about { $turns } turns
ui-longest = up to { $turns } turns
ui-rules-and-length = { $rules } · { $length }
ui-begin = Begin
ui-person = Person
ui-computer = Computer
ui-table-dice = Real dice for every roll
ui-table-dice-tip = The game asks for each roll, and you type the faces or let it roll that one.
ui-hero-dice = Real dice for heroes only
ui-hero-dice-tip = You throw for heroes, leaders and characters, and the game rolls for the troops.
ui-preview-status =
    { $errors ->
        [0] Ready to play
        [one] 1 error
       *[other] { $errors } errors
    }{ $warnings ->
        [0] {""}
        [one] , 1 warning
       *[other] , { $warnings } warnings
    }
ui-preview-events = Events
ui-trial-start = Fight it { $battles } times
ui-trial-tip = The computer plays both sides in the background, and you see who wins, how and when, and which events fire. Saving the map clears the results.
ui-trial-stop = Stop fighting
ui-trial-heading = { $fought } of { $battles } battles fought
ui-trial-wins = { $side } wins
ui-trial-waiting = The first battle is under way.
ui-trial-watch = Click an ending to watch its example.
ui-trial-turns =
    { $spread ->
        [0] in turn { $usual }
       *[other] in turns { $first } to { $last }, usually { $usual }
    }
ui-trial-finish =
    { $winner ->
        [none] Drawn
       *[some] { $winner }
    } × { $count }, { ui-trial-turns }
ui-trial-fired = Fired in { $count } of { $battles }, { ui-trial-turns }
ui-trial-never-fired = Never fired
ui-trial-failed = The game itself failed in { $battles } of them. Click to see where one stopped.
ui-trial-broken = The battles stopped, because a process that fought them has ended. Try again.
ui-preview-note = This is read again each time you save in Tiled.

## Library

ui-no-saves = No battles yet. Each one is saved here as you play.
ui-nothing-deleted = Nothing has been deleted.
ui-show-deleted = Show deleted
ui-replay = Replay
ui-rename = Rename
ui-delete = Delete
ui-restore = Restore
ui-deleted = Deleted. "Show deleted" can bring it back.
ui-restored = It is back in the library.
ui-save-a-copy = Export
ui-film = Film
ui-write-report = Write a report
ui-save-status = { $scenario } · Turn { $turn } · { $result }
ui-unfinished = Unfinished
ui-drawn = Drawn
ui-won-by = Won by { $side }

## Battle

ui-turn-and-phase =
    { $turn ->
        [0] { $phase }
       *[other] Turn { $turn } of { $limit } · { $phase }
    }
ui-rules = Rules
ui-contents = Contents
ui-menu = Menu
ui-resume = Resume
ui-leave = Leave the battle
ui-ground-at = { $at }: { $ground }
ui-ground =
    { $level ->
        [0] { $terrain }
       *[other] { $terrain }, level { $level }
    }
ui-hexside-water = { $kind } to the { $ways }
ui-hexside-bridge = bridge to the { $ways }
ui-hexside-gateway = gateway to the { $ways }
ui-hexside-protects = protected by a { $kind } to the { $ways }
ui-hexside-faces = at the foot of a { $kind } to the { $ways }
ui-compass =
    { $point ->
        [0] north
        [1] north-east
        [2] east
        [3] south-east
        [4] south
        [5] south-west
        [6] west
       *[7] north-west
    }
ui-select = Select { $piece }
ui-more = More
ui-suggested = As suggested
ui-no-options = There is nothing that it could do this to.
ui-pick-a-target = Then click a marked hex or piece on the map.
ui-press-first = Choose the order first: { $orders }.
ui-no-groups = A group cannot be chosen just now.
ui-undo = Undo
ui-undo-sealed = Undo stops at the last roll or reveal. The menu can take more back, if both players agree.
ui-redo = Redo
ui-hint = What would the computer do?
ui-hint-draft = Hint: this is what the computer would do. Confirm it, change it or undo it.
ui-hint-private = The hint is a secret. Open your own view and ask again.
ui-habit-always = Always
ui-habit-never = Never
ui-habit-always-tip = { $kind }: do it now and every time, without asking. The menu turns asking back on.
ui-habit-never-tip = { $kind }: decline now and every time, without asking. The menu turns asking back on.
ui-ask-again = Ask again: { $kind } ({ $side }, { $habit })
ui-habit-ask = Always ask
ui-habit-ask-tip = { $kind }: stop and ask every time, even at the Quick pace.
ui-habits-tip = Answer every question like this one in the same way
ui-stop-asking = Stop asking: { $kind } ({ $side })
ui-pace-quick = Quick
ui-pace-every_choice = Every choice
ui-pace-quick-tip = Routine questions, such as reaction fire and flight paths, are answered sensibly for you and logged.
ui-pace-every_choice-tip = You are asked everything that the rules leave to you.
ui-quick-for = Quick pace for { $side }
ui-think-again-tip = Shows the choices of { $side }, with their odds. It is here until the next order is given.
ui-warning = { $warning } Press or click again to go ahead.
ui-computer-waits = The computer moves for { $side } in a moment, unless you step in.
ui-computer-moves = The computer is moving for { $side }.
ui-computer-plays = The computer plays { $side }
ui-change-seats = Change seats
ui-change-seats-text = This battle has secrets, and whoever takes a seat can see that side's. Both players must agree, and it is logged.
ui-take-back = Take back the last move
ui-take-back-text = This goes back past a roll or a reveal, so both players must agree. It is logged, and the same order will meet the same dice.
ui-we-agree = We both agree
ui-own-view = My view
ui-shared-view = Shared view
ui-private-question = A private question waits. Open your own view to see it.
ui-curtain = For { $side } alone
ui-curtain-text = The other player should look away until the screen is handed back.
ui-curtain-shared = Hand the screen back
ui-curtain-shared-text = What comes next is for both players.
ui-see-the-map = Fold this away to see the map
ui-tool-fold = Fold the side panel away, or bring it back ({ $key })
ui-tool-fit = Fit the battle in view ({ $key })
ui-tool-minimap = Minimap ({ $key })
ui-tool-threats = Hexes that the enemy threatens (or hold { $key })
ui-tool-sight = What can be seen from the hex pointed at (or hold { $key })
ui-tool-recap = What has moved since your last turn (or hold { $key })
ui-estimate = An estimate, from sampled rolls.
ui-modifier-total = { $signed }
ui-modifier-base = { $value }
ui-modifier-multiplier = ×{ $value }
ui-modifier-dice =
    { $signed } { $count ->
        [one] die
       *[other] dice
    }
ui-modifier-bonus_dice =
    { $signed } { $count ->
        [one] bonus die
       *[other] bonus dice
    }
ui-modifier-difficulty = { $signed } difficulty
ui-modifier-column = { $signed } col.
ui-lesson-close = End the lesson and play on
ui-lesson-done = That is the lesson. Fight on to the end; F1 has all the rules.
ui-lesson-watch = Watch the enemy's move; the next goal comes when it is your turn.
ui-torn-save = The very end of this save was cut off, so the battle goes on from the order before.
ui-rules-changed = The rules have changed since this battle was saved, so its last step starts again.
ui-autosave-failed = The battle cannot be saved, and is only in memory. { $cause }
ui-save-elsewhere = Save elsewhere
ui-unsaved = The battle is not saved
ui-unsaved-text = Its folder cannot be written to. Cancel and choose "Save elsewhere" to keep it.
ui-leave-anyway = Leave and lose it

## Log and timeline

ui-chronicle = Chronicle
ui-result = Result
ui-total = { $total }
ui-total-against = { $total } against { $difficulty }
ui-successes-at = { $total } at { $difficulty }+
ui-chance-of-this = Chance of this outcome
ui-chance = { $chance }
ui-rule = Rule { $number }
ui-go-there = Go there
ui-entry-of = Entry { $entry } of { $last }
ui-both-sides = Both
ui-back-to-now = Back to now
ui-play-from-here = Play from here
ui-branch-name = { $title }, from turn { $turn }
ui-branch-secrets-text = This battle is unfinished and has secrets, which a new line of play may give away. Both players must agree, and it is logged.
ui-bookmark = Bookmark
ui-bookmark-text = A note for this moment:
ui-timeline-turn-back = Back a turn (Shift { $back })
ui-timeline-activation-back = Back an activation (Ctrl { $back })
ui-timeline-step-back = Back an entry ({ $back })
ui-timeline-play = Play or pause ({ $play })
ui-timeline-step-on = On an entry ({ $on })
ui-timeline-activation-on = On an activation (Ctrl { $on })
ui-timeline-turn-on = On a turn (Shift { $on })
ui-timeline-bookmark = Bookmark this moment ({ $mark })
ui-timeline-speed = Speed of the replay

## After the battle

ui-aftermath = After the battle
ui-victory = Victory for { $side }
ui-a-draw = A draw
ui-unfinished-at = Unfinished, in turn { $turn }
ui-watch-replay = Watch the replay
ui-fight-again = Fight again
ui-tab-story = The battle
ui-tab-luck = Luck
ui-strength = Strength, turn by turn
ui-turning-points = Turning points
ui-no-blows = No blow changed the balance.
ui-losses-of = Losses of { $side }
ui-losses =
    { $share } of its strength{ $count ->
        [0] , and no piece.
       *[other] : { $pieces }.
    }
ui-luckier-than = { $side }: luckier than about { $share } of battles
ui-luck-roll = Roll
ui-luck-rolls = Rolls
ui-luck-got = Got
ui-luck-expected = Expected
ui-luck-swing = Luck
ui-luck-note = Each expectation is exact, from the odds at the moment of the roll; higher is better for the side that rolled, so harm that it took has a minus sign. The overall figure is a normal approximation.
ui-end-of-turn =
    { $turn ->
        [0] The field before the battle
       *[other] Turn { $turn }
    }

## Settings

ui-settings-faults = Some settings could not be read
ui-settings-faults-text = The rest are in use. Mend { $path }, or change any setting to write it afresh.{ $kept ->
        [none] { "" }
       *[other] { " " }A copy is kept as { $kept }
    }
ui-settings-unreadable = { $cause }
ui-settings-not-json = Line { $line } is not JSON. Look for a comma, quote or bracket too many or too few.
ui-settings-bad-value = Line { $line }: "{ $name }" cannot be { $value }. { $name ->
        [scale] Write a number from 100 to 200, or null.
        [volume] Write a number from 0 to 100.
        [language] Write "en", "es" or null.
        [full_screen] Write true or false.
        [reduced_motion] Write true or false.
       *[other] Delete it.
    }
ui-settings-bad-command = Line { $line }: no command is called "{ $name }".
ui-settings-bad-key = Line { $line }: "{ $name }" cannot have the key { $value }. Name a key such as "u" or "f5"; the digits, Shift, Ctrl and Alt are taken.
ui-settings-key-taken = Line { $line }: "{ $name }" cannot have the key { $value }, which an earlier line gives to another command.
ui-settings-not-saved = The settings apply now, but could not be kept: { $cause }
ui-automatic = Automatic
ui-on = On
ui-off = Off
ui-setting-language = Language
ui-setting-scale = Interface scale
ui-setting-full_screen = Full screen
ui-setting-volume = Volume
ui-setting-counters = Cardboard counters
ui-setting-reduced_motion = Reduced motion
ui-scale-limited = This window has room for { $scale }%. Enlarge it for more.
ui-keys = Keys
ui-reset-keys = Reset the keys
ui-key-return = Enter
ui-key-escape = Esc
ui-key-space = Space
ui-key-up = Up
ui-key-down = Down
ui-key-left = Left
ui-key-right = Right
ui-press-a-key = Press a key
ui-fixed-keys = 1 to 9 press the numbered buttons. Ctrl sets a waypoint, Shift adds to a group, and Alt forecasts the enemy's attack.
ui-command-finish = Finish or confirm
ui-command-act = Act at the cursor
ui-command-cancel = Cancel or menu
ui-command-next_piece = Next ready piece
ui-command-buttons = Move among buttons
ui-command-undo = Undo
ui-command-redo = Redo
ui-command-turn_left = Turn left
ui-command-turn_right = Turn right
ui-command-cursor_up = Cursor up
ui-command-cursor_down = Cursor down
ui-command-cursor_left = Cursor left
ui-command-cursor_right = Cursor right
ui-command-pan_up = Pan up
ui-command-pan_down = Pan down
ui-command-pan_left = Pan left
ui-command-pan_right = Pan right
ui-command-zoom_in = Zoom in
ui-command-zoom_out = Zoom out
ui-command-fit = Fit the battle
ui-command-minimap = Minimap
ui-command-threats = Show threats
ui-command-sight = Show sight
ui-command-hide = Hide the pieces
ui-command-recap = Show recent moves
ui-command-fold = Fold the panel
ui-command-own_view = Own view
ui-command-hint = Hint
ui-command-step_back = Step back
ui-command-step_on = Step on
ui-command-play = Play the replay
ui-command-bookmark = Bookmark
ui-command-roster = Roster
ui-command-ways = Ways to win and lose
ui-command-rules = Rules
ui-command-full_screen = Full screen
