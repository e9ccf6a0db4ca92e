"""The decision in hand, as buttons."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from game.engine.decisions import Composed, Decision, Listed, Menu
from game.engine.presentation import Later, Paragraph, Slots
from game.engine.text import Text
from game.ui.battle.actions import Actions
from game.ui.battle.chooser import Pick
from game.ui.battle.dialogs import habit_button
from game.ui.battle.frame import Frame
from game.ui.keys import Command
from game.ui.toolkit.blocks import Blocks
from game.ui.toolkit.canvas import Canvas, ui
from game.ui.toolkit.widgets import DIE, GAP, Button

# The share of the bottom bar that a leader's general orders may take, or else go in the side panel.
_ORDERS = 0.62
_NUMBERED = 9


class Placed(NamedTuple):
    """The buttons, by where they go."""

    # The selected piece's, on its card.
    card: Sequence[Button] = ()
    panel: Sequence[Button] = ()
    # In the panel of a duel or a parley, or on a hero's sheet.
    stage: Sequence[Button] = ()
    bar: Sequence[Button] = ()
    # Always and Never, which the bar may put behind one button.
    habits: Sequence[Button] = ()


class _AwaitingOdds(Button):
    """As wide before its odds arrive as after, so that no answer slides under a click."""

    def width(self, canvas: Canvas) -> int:
        return Button.width(replace(self, note=Text("engine-roughly", chance=Fraction(1))), canvas)


def placed_buttons(canvas: Canvas, frame: Frame, actions: Actions) -> Placed:
    decision, again = frame.chooser.decision, _second_thoughts(frame, actions)
    if decision is None:
        _number(again)
        return Placed(bar=again)
    own = _own_buttons(frame, actions)
    general, finish = _general_buttons(frame, actions, decision)
    habits = [] if frame.turn is None else frame.turn.habits
    standing = [habit_button(decision, habit, actions.set_habit) for habit in habits]
    if not frame.pointer.typing:
        _number([*own, *general, *again])
    answers = [*again, replace(finish, primary=True, key=Command.FINISH)]
    if frame.chooser.is_short:
        return Placed(own, bar=general + answers, habits=standing)
    if frame.situation.stage is not None:
        return Placed(own, stage=general, bar=answers)
    width = sum(button.width(canvas) + GAP for button in general + answers)
    if width < frame.layout.bottom.width * _ORDERS:
        return Placed(own, bar=general + answers)
    return Placed(own, panel=general, bar=answers)


def block_painter(canvas: Canvas, frame: Frame, actions: Actions, name: str) -> Blocks:
    """It draws blocks whose slots can be clicked."""

    def take(menu_id: str) -> None:
        for menu in frame.chooser.menus(None):
            if menu.id == menu_id and (press := menu_button(frame, actions, menu).press):
                press()
                return

    return Blocks(canvas, name, frame.later, None if frame.turn is None else take)


def _number(buttons: Sequence[Button]) -> None:
    usable = [button for button in buttons if button.press]
    for number, button in enumerate(usable[:_NUMBERED], 1):
        button.key = str(number)


def _second_thoughts(frame: Frame, actions: Actions) -> list[Button]:
    """Such as a trump, which the Quick pace has declined and the player may still want."""
    nodes = () if frame.turn is None else frame.turn.second_thoughts
    return [
        Button(
            f"think-again-{index}",
            node.entry.second_thought or "",
            partial(actions.think_again, node),
            icon="flash",
            tip=ui("think-again-tip", side=node.entry.side),
            about=node,
        )
        for index, node in enumerate(nodes)
    ]


def _general_buttons(
    frame: Frame, actions: Actions, decision: Decision[Any]
) -> tuple[list[Button], Button]:
    """Those that need no piece, and Enter's."""
    general, finish = [], None
    slots = (block.slots for block in frame.focus.preview.blocks if isinstance(block, Slots))
    # These are reached by clicking a slot, and need no button.
    in_slots = {slot.menu for row in slots for slot in row}
    for menu in frame.chooser.menus(None):
        if menu.direct or menu.id in in_slots:
            continue
        button = menu_button(frame, actions, menu)
        if isinstance(decision, Listed) and menu.id == decision.default:
            finish = button
        else:
            general.append(button)
    return general, finish or _finish_button(frame, actions, decision)


def _finish_button(frame: Frame, actions: Actions, decision: Decision[Any]) -> Button:
    if isinstance(decision, Composed):
        objection, icon = frame.chooser.objection, DIE if decision.rolls else ""
        press = actions.finish if objection is None else None
        return Button("finish", decision.confirm, press, icon=icon, tip=objection)
    pick = frame.chooser.pick_for(decision.default)
    label, icon = pick.option.label or ui("suggested"), DIE if pick.option.rolls else ""
    return Button("finish", label, actions.finish, icon=icon, about=pick)


def _with_odds(frame: Frame, button: Button, pick: Pick) -> Button:
    odds = frame.chooser.odds(pick)
    if not isinstance(odds, Later):
        return replace(button, note=odds)
    ready = (block.text for block in frame.later(odds) or () if isinstance(block, Paragraph))
    return replace(_AwaitingOdds(**vars(button)), note=next(ready, "…"))


def _own_buttons(frame: Frame, actions: Actions) -> list[Button]:
    chooser, button = frame.chooser, partial(menu_button, frame, actions)
    minor = [menu for menu in chooser.own_menus if menu.minor]
    if len(minor) < 2:
        return [button(menu) for menu in chooser.own_menus]
    usual = [button(menu) for menu in chooser.own_menus if not menu.minor]
    icon = "chevron_up" if chooser.shows_all else "chevron_down"
    more = Button("more-orders", ui("more"), actions.toggle_minor_orders, icon=icon, alone=True)
    return [*usual, more, *(button(menu) for menu in minor if chooser.shows_all)]


def menu_button(frame: Frame, actions: Actions, menu: Menu[Any]) -> Button:
    # A menu may have thousands of options, made only when read.
    chooser, options = frame.chooser, menu.options
    name = "/".join(str(part) for part in ("order", menu.piece, menu.id) if part is not None)
    button = Button(name, menu.label, note=menu.note or "", tip=menu.tip)
    if not options:
        button.tip = menu.refusal or ui("no-options")
    elif menu.direct or (len(options) > 1 and options[0].target is not None):
        button.on, button.tip = menu is chooser.armed, menu.tip or ui("pick-a-target")
        button.press = partial(actions.aim, None if button.on else menu)
    elif len(options) == 1:
        button.about = pick = Pick(menu, options[0])
        button.press = partial(actions.take, pick)
        button = button if menu.note else _with_odds(frame, button, pick)
        # A chance beside the label already says that dice follow.
        button.icon = DIE if pick.option.rolls and not button.note else ""
    else:
        button.icon = "menu_down"
        button.press = lambda: actions.offer([Pick(menu, option) for option in options])
    return button
