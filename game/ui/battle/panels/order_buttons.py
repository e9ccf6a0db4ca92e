"""The decision in hand, as buttons."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from game.engine.decisions import Choice, Composed, Listed, Menu
from game.engine.match import Habit
from game.ui.battle.chooser import Pick
from game.ui.battle.dialogs import offer
from game.ui.keys import Command
from game.ui.toolkit.canvas import ui
from game.ui.toolkit.widgets import DIE, Button

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen


@dataclass
class Orders:
    # For the selected piece; for no piece; those that stay beside Enter's; and Enter's.
    own: list[Button] = field(default_factory=list)
    general: list[Button] = field(default_factory=list)
    beside: list[Button] = field(default_factory=list)
    finish: list[Button] = field(default_factory=list)


def orders_of(screen: BattleScreen, in_slots: Sequence[str] = ()) -> Orders:
    """The menus named by `in_slots` are reached by clicking a slot, and need no button."""
    chooser, decision, table = screen.chooser, screen.chooser.decision, screen.table
    if decision is None or table is None:
        return Orders()
    orders = Orders(_own_buttons(screen))
    for menu in chooser.menus(None):
        if not menu.direct and menu.id not in in_slots:
            button = menu_button(screen, menu)
            if isinstance(decision, Listed) and menu.id == decision.default:
                orders.finish.append(button)
            elif isinstance(decision, Choice) and menu.options[0].passes:
                orders.beside.append(button)
            else:
                orders.general.append(button)
    finish = partial(screen.guarded, chooser.finish)
    if isinstance(decision, Composed):
        objection, icon = chooser.objection, DIE * decision.rolls
        press = finish if objection is None else None
        orders.finish = [Button("finish", decision.confirm, press, icon=icon, tip=objection)]
    elif not orders.finish and isinstance(decision, Listed):
        option = decision.option(decision.default)
        about = Pick(Menu("", ui("suggested"), tuple), option)
        orders.finish = [
            Button("finish", about.label, finish, icon=DIE * option.rolls, about=about)
        ]
    orders.finish[0].primary, orders.finish[0].key = True, Command.FINISH
    if decision.habit is not None and isinstance(decision, Listed):
        may_pass = any(option.passes for _, option in decision.options())
        for habit in Habit if may_pass else (Habit.ALWAYS,):
            press = partial(screen.guarded, partial(table.set_habit, habit))
            tip = ui(f"habit-{habit}-tip", kind=decision.habit)
            orders.beside.append(Button(f"habit-{habit}", ui(f"habit-{habit}"), press, tip=tip))
    usable = [button for button in orders.own + orders.general + orders.beside if button.press]
    for number, button in enumerate(usable[:9] if screen.app.inputs.box is None else (), 1):
        button.key = str(number)
    return orders


def _own_buttons(screen: BattleScreen) -> list[Button]:
    chooser = screen.chooser
    minor = [menu for menu in chooser.own_menus if menu.minor]
    if len(minor) < 2:
        return [menu_button(screen, menu) for menu in chooser.own_menus]
    usual = [menu_button(screen, menu) for menu in chooser.own_menus if not menu.minor]
    icon = "chevron_up" if chooser.shows_all else "chevron_down"
    more = Button("more-orders", ui("more"), chooser.toggle_all, icon=icon)
    return [*usual, more, *(menu_button(screen, menu) for menu in minor if chooser.shows_all)]


def menu_button(screen: BattleScreen, menu: Menu[Any]) -> Button:
    # A menu may have thousands of options, made only when read.
    chooser, options = screen.chooser, menu.options
    name = "/".join(str(part) for part in ("order", menu.piece, menu.id) if part is not None)
    button = Button(name, menu.label, note=menu.note or "", tip=menu.tip)
    if not options:
        button.tip = menu.refusal or ui("no-options")
    elif menu.direct or (len(options) > 1 and options[0].target is not None):
        button.on, button.tip = menu is chooser.armed, menu.tip or ui("pick-a-target")
        button.press = partial(screen.aim, None if button.on else menu)
    elif len(options) == 1:
        button.about = pick = Pick(menu, options[0])
        button.press = partial(screen.guarded, partial(chooser.take, pick))
        # A chance beside the label already says that dice follow.
        button.icon = DIE * (pick.option.rolls and not menu.note)
    else:
        button.icon = "menu_down"
        button.press = lambda: offer(screen, [Pick(menu, option) for option in options])
    return button
