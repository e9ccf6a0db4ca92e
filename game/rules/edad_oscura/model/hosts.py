"""E2: hosts, and who leads them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.engine.battle import Battle
from game.engine.decisions import pick
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Absence, Part
from game.engine.state import State
from game.engine.text import Note
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.tables import tables


def current_level(state: State, host: Host) -> int:
    """E2.3: its level, as its morale raises or lowers it."""
    figures = tables(state)
    return max(figures.host.min_level, host.level + figures.morale.levels[host.mood.morale])


def fighting(state: State, side: Side | None = None) -> list[Host]:
    """The hosts that have soldiers left: no other is targeted, fights or rolls (E5.3)."""
    return [host for host in state.all(Host, side) if host.soldiers]


def soldiers(hosts: Iterable[Host]) -> int:
    return sum(host.soldiers for host in hosts)


def heroes_with(state: State, host: Host) -> list[Hero]:
    return [hero for hero in state.at(Hero, host.hex) if hero.host == host.id]


def after_losses(state: State, host: PieceId, lost: int) -> Host:
    """A host after losses, which never exceed the soldiers present (E5.3)."""
    before = state.get(Host, host)
    return replace(before, soldiers=max(0, before.soldiers - lost))


@frozen
class NameLeader(Note):
    rule = "E2.4"
    former: PieceId


@frozen
class TookCommand(Event):
    """With no `heir`, an anonymous soldier leads."""

    rule = "E2.4"
    mark = Mark.ACTIVATION
    side: Side
    heir: PieceId | None
    former: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Hero, self.former), leads=False)
        if self.heir is not None:
            yield replace(state.get(Hero, self.heir), leads=True)


async def replace_leaders(battle: Battle) -> None:
    """E2.4: a leader who is staked or out of play hands over."""
    leaders = [p for p in battle.state.pieces.values() if isinstance(p, Hero) and p.leads]
    for former in leaders:
        if (former.in_play and not former.staked) or former.absence is Absence.EXPECTED:
            continue
        heirs = [pick(hero.id) for hero in battle.state.all(Hero, former.side) if not hero.staked]
        heir = await battle.choose(former.side, NameLeader(former.id), heirs) if heirs else None
        battle.emit(TookCommand(former.side, heir, former.id))
