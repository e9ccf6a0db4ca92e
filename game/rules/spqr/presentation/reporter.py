"""What befell each unit and leader, read from the recorded lines."""

from collections.abc import Sequence
from itertools import takewhile

from game.engine.events import TaskBegun
from game.engine.ids import PieceId
from game.engine.log import Line
from game.engine.parts import Piece
from game.engine.reporting import Blame, Scene, named, tells_of
from game.engine.state import State
from game.engine.text import Text, term
from game.rules.spqr.characters.leaders import Peril
from game.rules.spqr.combat.missiles import Loosed
from game.rules.spqr.combat.rampage import Rampage
from game.rules.spqr.combat.rout import Fled
from game.rules.spqr.combat.shock.clash import Clashed
from game.rules.spqr.combat.shock.segment import NoClash
from game.rules.spqr.model.pieces import Ids, Leader, Unit
from game.rules.spqr.movement.zones import in_enemy_zone

# Every hit is recorded under the rule that gave it.
_CAUSES = {
    "S6.1": "ground",
    "S6.2": "ground",
    "S6.3": "marching",
    "S6.4": "wheeling",
    "S6.5": "marching",
    "S6.6": "crowding",
    "S7.2": "backing",
    "S7.3": "hasty-turns",
    "S8.1": "missiles",
    "S9.3": "charge",
    "S10.6": "shock",
    "S12.3": "run-through",
    "S13.1": "elephants",
    "S13.2": "trampled",
    "S18.1": "column",
    "S22.2": "elephants",
    "S24.2": "run-over",
    "S26.1": "ground",
}
# The line, last before the hits, that first names whoever gave them.
_CULPRITS = {"missiles": Loosed, "run-through": Fled, "trampled": Rampage, "run-over": Rampage}
# The rules by which a unit falls with hits to spare.
_FALLS = {"S6.6": "crowding", "S6.7": "stack", "S19.2": "stack"}


class SpqrReporter:
    measure = Text("spqr-harm-measure")

    def is_unit(self, piece: Piece) -> bool:
        return isinstance(piece, Unit)

    def kind(self, piece: Piece) -> Text:
        if isinstance(piece, Unit):
            if piece.artillery or piece.cataphract:
                return Text(f"spqr-roster-{'scorpions' if piece.artillery else 'cataphracts'}")
            return Text("spqr-roster-velites") if piece.velites else term(piece.kind)
        assert isinstance(piece, Leader)
        return Text("spqr-roster-leader", overall=piece.overall, initiative=piece.initiative)

    def rating(self, units: Sequence[Piece]) -> Text:
        qualities = sorted(unit.quality for unit in units if isinstance(unit, Unit))
        low, high = qualities[0], qualities[-1]
        return Text("spqr-roster-quality", low=low, high=high, alike=low == high)

    def conditions(self, view: State, piece: Piece) -> Sequence[Text]:
        if isinstance(piece, Unit):
            cases = {
                "engaged": in_enemy_zone(view, piece),
                "depleted": piece.depleted,
                "spent": piece.spent,
                "unarmed": piece.missile is not None and not piece.armed,
            }
        else:
            assert isinstance(piece, Leader)
            cases = {"wounded": piece.wounds > 0, "finished": piece.finished}
        return [Text(f"spqr-roster-{name}") for name, holds in cases.items() if holds]

    def fate(self, piece: Piece) -> Text | None:
        if not isinstance(piece, Unit):
            return None if piece.in_play else Text("spqr-roster-killed")
        if not piece.in_play:
            return Text("spqr-roster-eliminated")
        return Text("spqr-roster-routed") if piece.routed else None

    def harm(self, line: Line, before: Piece, after: Piece) -> int:
        if isinstance(before, Unit) and isinstance(after, Unit):
            # The hits that a unit rallies with are left over from those that broke it.
            return after.hits - before.hits if before.routed == after.routed else 0
        assert isinstance(before, Leader) and isinstance(after, Leader)
        return after.wounds - before.wounds

    def amount(self, piece: Piece, harm: int) -> Text:
        return Text("spqr-harm-hits" if isinstance(piece, Unit) else "spqr-harm-wounds", count=harm)

    def blame(self, scene: Scene, piece: Piece) -> Blame:
        if isinstance(piece, Leader):
            return _blame("leaders", _shooter(scene) or _in_contact(scene.state, piece))
        cause = _CAUSES.get(scene.line.rule, "other")
        if cause == "shock":
            return _blame(cause, scene.enemies(scene.line, piece))
        if cause == "charge":
            return _blame(cause, _opponents(scene, piece))
        if cause in _CULPRITS:
            lines = (line for line in scene.earlier() if tells_of(line, _CULPRITS[cause]))
            return _blame(cause, named(next(lines, scene.line))[:1])
        return _blame(cause)

    def downfall(self, scene: Scene, piece: Piece) -> Blame | None:
        if not isinstance(piece, Unit):
            return self.blame(scene, piece)
        cause = None if piece.broken else _FALLS.get(scene.line.rule)
        return None if cause is None else _blame(cause, _in_contact(scene.state, piece))


def _blame(cause: str, by: Ids = ()) -> Blame:
    return Blame(Text(f"spqr-loss-{cause}"), by)


def _opponents(scene: Scene, unit: Piece) -> Ids:
    """A check before the clash names no enemy, but the clash that follows it does."""
    for line in takewhile(lambda line: not tells_of(line, TaskBegun), scene.later()):
        if tells_of(line, Clashed, NoClash) and unit.id in named(line):
            return scene.enemies(line, unit)
    return _in_contact(scene.state, unit)


def _shooter(scene: Scene) -> Ids:
    """Whose shot, if any, has just put a leader in danger."""
    for line in scene.earlier():
        if tells_of(line, Loosed):
            return named(line)[:1]
        if line.rule not in (Peril.rule, "S8.1", "S8.4"):
            break
    return ()


def _in_contact(state: State, piece: Piece) -> tuple[PieceId, ...]:
    """The enemy units that face a piece, or else those beside it."""
    hexes = set(piece.pose.hexes)
    beside = [
        unit for unit in state.all(Unit, piece.side.enemy) if unit.pose.distance(piece.pose) == 1
    ]
    facing = [unit for unit in beside if hexes.intersection(unit.pose.front)]
    return tuple(unit.id for unit in facing or beside)
