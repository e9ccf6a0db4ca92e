"""A player's way through one decision: piece, menu, target, facing. It knows nothing of pixels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.board import Hex, turns_between
from game.engine.decisions import Composed, Decision, Listed, Menu, Option, is_a_question, parts_of
from game.engine.ids import PieceId
from game.engine.presentation import Later, Wording
from game.engine.state import State
from game.engine.text import Text


class Pick(NamedTuple):
    menu: Menu[Any]
    option: Option[Any]

    @property
    def label(self) -> Text:
        return self.option.label or self.menu.label


class Chooser:
    """`view` is what the screen shows. With no decision, pieces can only be looked at."""

    def __init__(
        self,
        decision: Decision[Any] | None,
        view: State,
        answer: Callable[[object], object] = lambda answer: None,
    ) -> None:
        self.decision, self.view, self._answer = decision, view, answer
        self.draft: Any = decision.default if isinstance(decision, Composed) else None
        self.selected: PieceId | None = None
        self.group: list[PieceId] = []
        self.armed: Menu[Any] | None = None
        # Whether the selected piece's minor menus have buttons too.
        self.shows_all = False
        self.waypoints: list[Pick] = []
        # The facing asked for with the keys or a drag; None leaves it to the first option.
        self.facing: int | None = None
        # The answer that was held back once, and why.
        self._warned: tuple[str, Text] | None = None
        self._odds: dict[str, Wording | Later] = {}
        self._earlier: list[Any] = []
        self._menus: dict[PieceId | None, Sequence[Menu[Any]]] = {}
        self._targets: dict[Hex, list[Pick]] | None = None
        self.actors = [p for p in (decision.actors() if decision else ()) if p in view.pieces]
        if decision is not None and decision.focus in view.pieces:
            self.selected = decision.focus

    def menus(self, piece: PieceId | None) -> Sequence[Menu[Any]]:
        if piece not in self._menus:
            offered: Sequence[Menu[Any]] = ()
            if isinstance(self.decision, Listed):
                offered = self.decision.menus(piece)
            elif isinstance(self.decision, Composed):
                offered = self.decision.menus(self.draft, piece)
            self._menus[piece] = [
                m for m in offered if m.piece is None or m.piece in self.view.pieces
            ]
        return self._menus[piece]

    @property
    def own_menus(self) -> Sequence[Menu[Any]]:
        return () if self.selected is None else self.menus(self.selected)

    @property
    def live(self) -> list[Menu[Any]]:
        """The menus whose targets a click on the map would take."""
        if self.waypoints:
            menu, option = self.waypoints[-1]
            return [menu.beyond(option)]
        if self.armed is not None:
            return [self.armed]
        return [menu for menu in (*self.own_menus, *self.menus(None)) if menu.direct]

    @property
    def targets(self) -> dict[Hex, list[Pick]]:
        if self._targets is None:
            self._targets = {}
            for menu in self.live:
                for option in menu.options:
                    for at in self.hexes_of(option.target):
                        self._targets.setdefault(at, []).append(Pick(menu, option))
        return self._targets

    def hexes_of(self, target: Hex | PieceId | None) -> tuple[Hex, ...]:
        if isinstance(target, Hex):
            return (target,)
        piece = None if target is None else self.view.pieces.get(target)
        return () if piece is None else piece.pose.hexes

    def picks(self, at: Hex) -> list[Pick]:
        """What a click on a hex could mean: usually one thing."""
        by_menu: dict[str, list[Pick]] = {}
        for pick in self._offered(at):
            by_menu.setdefault(pick.menu.id, []).append(pick)
        found: dict[tuple[Text, object], Pick] = {}
        for picks in by_menu.values():
            facing = self._nearest_facing(picks)
            for pick in (pick for pick in picks if pick.option.facing == facing):
                found.setdefault((pick.label, pick.option.target), pick)
        return list(found.values())

    def dropped_on(self, at: Hex) -> list[Pick]:
        """What dragging the selected piece onto a friend means, such as changing places."""
        if self.selected is None or self.draft is None:
            return []
        friends = self.view.presence[self.view.pieces[self.selected].side].get(at, ())
        picks = (Pick(menu, option) for menu in self.own_menus for option in menu.options)
        return [p for p in picks if p.option.confirms and p.option.target in friends][:1]

    def turns_on_the_spot(self) -> dict[int, Pick]:
        """By facing."""
        if self.selected is None:
            return {}
        picks = reversed(self.targets.get(self.view.pieces[self.selected].hex, ()))
        turns = (p for p in picks if isinstance(p.option.target, Hex))
        return {p.option.facing: p for p in turns if p.option.facing is not None}

    def rotate(self, at: Hex, way: int) -> None:
        """Ask for the next facing that is on offer at a hex."""
        offered = {pick.option.facing for pick in self._offered(at)}
        now = next((pick.option.facing for pick in self.picks(at)), None)
        if now is not None:
            turns = ((now + way * step) % 6 for step in range(1, 7))
            self.facing = next(facing for facing in turns if facing in offered)

    def why_not(self, at: Hex) -> Text | None:
        if self.armed is None and (orders := self._orders_aimed_at(at)):
            return Text("ui-press-first", orders=orders)
        for menu in self.live:
            if menu.refusal is None and menu.why_not and (reason := menu.why_not(at)):
                return reason
        return next((menu.refusal for menu in self.live if menu.refusal), None)

    @property
    def is_short(self) -> bool:
        """Whether the question is a plain list of answers, with no piece to select first."""
        return is_a_question(self.decision)

    def odds(self, pick: Pick) -> Wording | Later:
        """What to say beside an answer to a short question."""
        if self.decision is None or not self.is_short:
            return ""
        if (answer := pick.menu.answer(pick.option)) not in self._odds:
            presenter = self.view.scenario.rules.presenter
            self._odds[answer] = presenter.odds(self.view, self.decision, pick.option.value)
        return self._odds[answer]

    @property
    def warning(self) -> Text | None:
        """Why the last answer was held back. Giving it again sends it."""
        return None if self._warned is None else self._warned[1]

    def pick_for(self, answer: object) -> Pick:
        """The menu and the option of a listed answer."""
        assert isinstance(self.decision, Listed)
        piece, name, _ = parts_of(answer)
        option, menus = self.decision.option(answer), self.decision.menus(piece)
        # An option that is only on the map has no menu of its own name.
        unnamed = Menu[Any]("", Text("ui-suggested"), tuple)
        return Pick(next((menu for menu in menus if menu.id == name), unnamed), option)

    @property
    def selection(self) -> list[PieceId]:
        return self.group or ([] if self.selected is None else [self.selected])

    @property
    def objection(self) -> Text | None:
        return self.decision.objection(self.draft) if isinstance(self.decision, Composed) else None

    def select(self, piece: PieceId | None) -> None:
        self.selected, self.group, self.shows_all = piece, [], False
        self.arm(None)

    def toggle_all(self) -> None:
        self.shows_all = not self.shows_all

    def arm(self, menu: Menu[Any] | None) -> None:
        self.armed, self.waypoints, self.facing, self._targets = menu, [], None, None
        self._warned = None

    def go_by_way_of(self, pick: Pick) -> None:
        self.waypoints, self.facing, self._targets = [*self.waypoints, pick], None, None

    def gather(self, pieces: Sequence[PieceId]) -> bool:
        """Returns whether the decision has any use for a group."""
        members = [piece for piece in pieces if piece in self.actors]
        if not members or not isinstance(self.decision, Composed):
            return False
        if (draft := self.decision.grouped(self.draft, members)) is None:
            return False
        self.redraft(draft)
        self.selected, self.group = members[0], members
        return True

    def cancel(self) -> bool:
        """Step back out. Returns whether there was anything to step out of."""
        if self._warned is not None:
            self._warned = None
        elif self.waypoints:
            self.waypoints, self._targets = self.waypoints[:-1], None
        elif self.armed is not None:
            self.arm(None)
        elif self.selected is not None:
            self.select(None)
        else:
            return False
        return True

    def take(self, pick: Pick) -> None:
        if isinstance(self.decision, Listed):
            self._give(self.decision, pick.menu.answer(pick.option), pick.option)
            return
        self.redraft(pick.option.value)
        if pick.option.confirms and self.objection is None:
            self.finish()

    def finish(self) -> None:
        if isinstance(decision := self.decision, Listed):
            self._give(decision, decision.default, decision.option(decision.default))
        elif decision is not None:
            self._answer(self.draft)

    def redraft(self, draft: Any) -> None:
        self._earlier.append(self.draft)
        self._set_draft(draft)

    @property
    def can_revert(self) -> bool:
        return bool(self._earlier)

    def revert(self) -> None:
        self._set_draft(self._earlier.pop())

    def _give(self, decision: Listed[Any], answer: str, option: Option[Any]) -> None:
        if self._warned is None or self._warned[0] != answer:
            presenter = self.view.scenario.rules.presenter
            if (warning := presenter.warning(self.view, decision, option.value)) is not None:
                self._warned = answer, warning
                return
        self._warned = None
        self._answer(answer)

    def _offered(self, at: Hex) -> list[Pick]:
        """The picks aimed at a hex, or for an empty one out of reach those that head for it."""
        if at in self.targets or at in self.view.occupants or at not in self.view.board:
            return self.targets.get(at, [])
        # With no button pressed, an order that needs one may still be the way to get there.
        spare = () if self.armed or self.waypoints else self.own_menus
        for menu in (*self.live, *spare):
            if menu.far is not None and menu.refusal is None and (options := menu.far(at)):
                return [Pick(menu, option) for option in options]
        return []

    def _orders_aimed_at(self, at: Hex) -> list[Text]:
        """The selected piece's buttons that could be aimed at whoever stands in a hex."""
        stack = self.view.occupants.get(at, ())
        return [
            menu.label
            for menu in self.own_menus
            if stack and menu.options and isinstance(menu.options[0].target, PieceId)
            if any(option.target in stack for option in menu.options)
        ]

    def _set_draft(self, draft: Any) -> None:
        self.draft, self._menus = draft, {}
        self.arm(None)

    def _nearest_facing(self, picks: list[Pick]) -> int | None:
        wanted = self.facing
        offered = [p.option.facing for p in picks if p.option.facing is not None]
        if wanted is None or not offered:
            return picks[0].option.facing
        return min(offered, key=lambda facing: abs(turns_between(wanted, facing)))
