"""What befell each unit and character, read from the recorded lines."""

from collections.abc import Sequence

from game.engine.log import Line
from game.engine.parts import Piece
from game.engine.reporting import Blame, Scene, tells_of
from game.engine.state import State
from game.engine.text import Text, term
from game.rules.asoiaf.characters.actions import HeroBlow, Riposte
from game.rules.asoiaf.characters.duel.fighting import DuelBlow, DuelWon
from game.rules.asoiaf.characters.parley.opening import SurrenderDemand
from game.rules.asoiaf.characters.parley.results import ParleyWon
from game.rules.asoiaf.characters.wounds import Hurt
from game.rules.asoiaf.combat.attacks import Blow, SpecialBlow
from game.rules.asoiaf.combat.breaches import Breached
from game.rules.asoiaf.combat.casualties import Damaged, Overrun
from game.rules.asoiaf.model.labels import named
from game.rules.asoiaf.model.pieces import Character, Rated, Unit
from game.rules.asoiaf.model.terms import Morale
from game.rules.asoiaf.movement.terrain import engaged

# The lines that lead to damage or to a character's defeat.
_ATTACKS = {
    Blow: "melee",
    SpecialBlow: "melee",
    Breached: "breach",
    HeroBlow: "heroes",
    Riposte: "melee",
    DuelBlow: "duel",
    DuelWon: "duel",
    Overrun: "overrun",
}
# What a unit's blow counts as, by the first of these marks that it has.
_BLOWS = {"ambush": "ambush", "shot": "missiles", "charge": "charge", "parting": "parting"}
# The rules by which a piece leaves the fight without a blow.
_FALLS = {
    "A5.12": "retreat",
    "A5.19": "surrender",
    "A7.4": "flight",
    "A7.6": "dismay",
    "A12.5": "parley",
    "A12.6": "parley",
    "A12.8": "parley",
    "A12.9": "parley",
    "A14.7": "reform",
}


class AsoiafReporter:
    measure = Text("asoiaf-harm-measure")

    def is_unit(self, piece: Piece) -> bool:
        return isinstance(piece, Unit)

    def kind(self, piece: Piece) -> Text:
        if isinstance(piece, Character):
            return term(piece.role)
        assert isinstance(piece, Unit)
        training, kind = named("training", piece.training), named("kind", piece.kind)
        return Text("asoiaf-roster-unit", kind=kind, training=training)

    def rating(self, units: Sequence[Piece]) -> Text:
        healths = sorted(unit.full_health for unit in units if isinstance(unit, Unit))
        low, high = healths[0], healths[-1]
        return Text("asoiaf-roster-health", low=low, high=high, alike=low == high)

    def conditions(self, view: State, piece: Piece) -> Sequence[Text]:
        cases = {"hidden": piece.hidden}
        if isinstance(piece, Unit):
            cases["disorganised"] = piece.morale is Morale.DISORGANISED
            cases["engaged"] = engaged(view, piece)
        elif isinstance(piece, Character):
            cases["wounded"] = piece.wounds > 0
            cases["injured"] = piece.injuries > 0
        return [Text(f"asoiaf-roster-{name}") for name, holds in cases.items() if holds]

    def fate(self, piece: Piece) -> Text | None:
        if isinstance(piece, Rated) and piece.fate is not None:
            return term(piece.fate)
        return term(Morale.ROUTED) if isinstance(piece, Unit) and piece.routed else None

    def harm(self, line: Line, before: Piece, after: Piece) -> int:
        """All the damage that got through armour, since it counts at no Health too (A7.2)."""
        damage = line.text.arguments.get("damage")
        return damage if isinstance(damage, int) and tells_of(line, Damaged, Hurt) else 0

    def amount(self, piece: Piece, harm: int) -> Text:
        return Text("asoiaf-harm-damage", count=harm)

    def blame(self, scene: Scene, piece: Piece) -> Blame:
        for line in scene.earlier():
            for kind, cause in _ATTACKS.items():
                if tells_of(line, kind):
                    marks = (name for mark, name in _BLOWS.items() if line.text.arguments.get(mark))
                    return Blame(_cause(next(marks, cause)), scene.enemies(line, piece))
        return Blame(Text("story-other-causes"))

    def downfall(self, scene: Scene, piece: Piece) -> Blame | None:
        cause = _FALLS.get(scene.line.rule)
        if cause is None:
            return self.blame(scene, piece)
        if cause == "dismay":
            return Blame(_cause(cause), self.blame(scene, piece).by)
        if cause != "parley":
            return Blame(_cause(cause))
        talks = (line for line in scene.earlier() if tells_of(line, ParleyWon, SurrenderDemand))
        return Blame(_cause(cause), scene.enemies(next(talks, scene.line), piece))


def _cause(name: str) -> Text:
    return Text(f"asoiaf-loss-{name}")
