"""What the keys do on the battle screen, where no button has them."""

from functools import partial

from game.engine.events import Mark
from game.session.live import Live
from game.ui.battle.controller import Controller
from game.ui.keys import CURSORS, Command
from game.ui.toolkit.canvas import Action, ui

# These show something for as long as they are held.
HELD = (Command.THREATS, Command.SIGHT, Command.RECAP, Command.HIDE)
# How far a step along the timeline goes while a key is held.
_STRIDES = (("shift", Mark.TURN), ("ctrl", Mark.ACTIVATION))


def press(controller: Controller, command: Command) -> None:
    app, gestures = controller.app, controller.gestures
    stride = next((mark for key, mark in _STRIDES if app.inputs.modifier(key)), None)

    def cancel() -> None:
        if Command.WAYS in controller.toggled:
            controller.toggle(Command.WAYS)
        elif controller.chooser.cancel():
            return
        elif controller.session.tales.shown:
            controller.put_tales_away()
        elif isinstance(controller.session, Live) and controller.session.thinking_again:
            controller.redo()
        else:
            controller.open_menu()

    def explain_undo() -> None:
        if controller.session.in_play:
            app.notify(ui("undo-sealed"))

    actions: dict[Command, Action] = {
        Command.CANCEL: cancel,
        Command.ACT: lambda: gestures.click(gestures.cursor, gestures.pointed),
        Command.NEXT_PIECE: gestures.next_piece,
        Command.TURN_LEFT: partial(gestures.rotate, -1),
        Command.TURN_RIGHT: partial(gestures.rotate, 1),
        Command.FIT: controller.fit,
        Command.MINIMAP: partial(controller.toggle, Command.MINIMAP),
        Command.FOLD: partial(controller.toggle, Command.FOLD),
        Command.STEP_BACK: partial(controller.step, -1, stride),
        Command.STEP_ON: partial(controller.step, 1, stride),
        Command.PLAY: controller.toggle_playing,
        Command.BOOKMARK: controller.bookmark,
        Command.UNDO: explain_undo,
    }
    if command in CURSORS:
        gestures.nudge(*CURSORS[command])
    elif command in actions:
        actions[command]()
    else:
        gestures.keys.command(command)
