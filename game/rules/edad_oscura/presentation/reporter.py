"""What befell each host and hero, read from the recorded lines."""

from collections.abc import Sequence
from itertools import chain

from game.engine.log import Line
from game.engine.parts import Piece
from game.engine.reporting import Blame, Scene, named, tells_of
from game.engine.state import State
from game.engine.text import Note, Text, term
from game.rules.edad_oscura.characters.action_events import (
    Routed,
    ShotDown,
    Slew,
    SlewFriends,
    Smote,
)
from game.rules.edad_oscura.characters.duel.attack import SwingRoll
from game.rules.edad_oscura.combat.clash import Clashed
from game.rules.edad_oscura.combat.counterattack import CounterattackRoll
from game.rules.edad_oscura.combat.dispersal import Scattered
from game.rules.edad_oscura.combat.morale import Fled
from game.rules.edad_oscura.model.heroes import incapacitated
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.model.terms import Condition, Morale, say
from game.rules.edad_oscura.movement.contact import engaged, linked
from game.rules.edad_oscura.movement.march import Withdrew
from game.rules.edad_oscura.turn.narrator import Decreed

# The events that cost a host soldiers.
_LOSSES: dict[type[Note], str] = {
    Clashed: "clash",
    Slew: "heroes",
    ShotDown: "arrows",
    Smote: "powers",
    Routed: "terror",
    SlewFriends: "frenzy",
    Fled: "flight",
    Withdrew: "withdrawal",
    Scattered: "scattered",
    Decreed: "narrator",
}
# The lines that lead to a hero's wounds.
_DANGERS: dict[type[Note], str] = {
    CounterattackRoll: "counterattack",
    SwingRoll: "duel",
    Decreed: "narrator",
}


class EdadOscuraReporter:
    measure = say("soldiers")

    def is_unit(self, piece: Piece) -> bool:
        return isinstance(piece, Host)

    def kind(self, piece: Piece) -> Text:
        if isinstance(piece, Host):
            return say("roster-host", kind=piece.kind, level=piece.level)
        assert isinstance(piece, Hero)
        return say("roster-hero", generation=piece.traits.generation, leads=piece.leads)

    def rating(self, units: Sequence[Piece]) -> Text:
        count = sum(host.soldiers for host in units if isinstance(host, Host))
        return say("roster-soldiers", count=count)

    def conditions(self, view: State, piece: Piece) -> Sequence[Text]:
        if isinstance(piece, Host):
            morale = piece.mood.morale
            cases = {
                term(morale): morale is not Morale.STEADY,
                say("roster-engaged"): engaged(view, piece.id),
            }
        else:
            assert isinstance(piece, Hero)
            cases = {
                say("harm-incapacitated"): incapacitated(view, piece),
                say("roster-frenzy"): piece.deeds.frenzy,
                say("roster-blood", blood=piece.blood): not piece.mortal,
            }
        return [words for words, holds in cases.items() if holds]

    def fate(self, piece: Piece) -> Text | None:
        if isinstance(piece, Hero):
            return None if piece.condition is Condition.ACTIVE else term(piece.condition)
        assert isinstance(piece, Host)
        return None if piece.in_play or piece.soldiers else say("roster-gone")

    def harm(self, line: Line, before: Piece, after: Piece) -> int:
        if isinstance(before, Host) and isinstance(after, Host):
            return before.soldiers - after.soldiers
        assert isinstance(before, Hero) and isinstance(after, Hero)
        return after.wounds - before.wounds

    def amount(self, piece: Piece, harm: int) -> Text:
        return say("count-soldiers" if isinstance(piece, Host) else "count-wounds", count=harm)

    def blame(self, scene: Scene, piece: Piece) -> Blame:
        if isinstance(piece, Hero):
            for line in chain([scene.line], scene.earlier()):
                if piece.id in named(line) and (cause := _cause(line, _DANGERS)):
                    return Blame(cause, scene.enemies(line, piece))
            return Blame(Text("story-other-causes"))
        line = scene.line
        if tells_of(line, Scattered):
            by = tuple(host.id for host in linked(scene.state, piece.id))
        else:
            by = named(line)[:1] if tells_of(line, SlewFriends) else scene.enemies(line, piece)
        return Blame(_cause(line, _LOSSES) or Text("story-other-causes"), by)

    def downfall(self, scene: Scene, piece: Piece) -> Blame | None:
        if not isinstance(piece, Hero):
            return None
        stranded = scene.line.rule == "E13.2"
        return Blame(say("loss-stranded")) if stranded else self.blame(scene, piece)


def _cause(line: Line, causes: dict[type[Note], str]) -> Text | None:
    names = (name for kind, name in causes.items() if tells_of(line, kind))
    return next((say(f"loss-{name}") for name in names), None)
