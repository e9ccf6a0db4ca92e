"""A12.9 and A13 in words: how each side wins, and why the battle ended."""

from collections.abc import Iterable, Mapping, Sequence

from game.common.victory import holding_out
from game.engine.ids import PieceId, Side
from game.engine.parts import Outcome
from game.engine.reporting import Way
from game.engine.state import State
from game.engine.text import Text
from game.rules.asoiaf.model.records import army
from game.rules.asoiaf.orders.advanced.legality import villages_to_burn
from game.rules.asoiaf.setup.placements import ObjectivePlacement, options
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.turn.objectives import CAPTURE, points_for
from game.rules.asoiaf.turn.victory import VICTORY, score, starting_units, units_lost


class AsoiafStakes:
    def measure(self, view: State) -> Text:
        return Text("asoiaf-units-lost")

    def nearness(self, view: State, side: Side) -> tuple[int, int]:
        return VICTORY.nearness(view, side)

    def tolls(self, view: State, side: Side) -> Mapping[PieceId, int]:
        return {unit.id: 1 for unit in units_lost(view, side)}

    def aim(self, view: State, side: Side) -> Text:
        limit, whole = VICTORY.nearness(view, side.enemy).limit, starting_units(view, side.enemy)
        return Text("asoiaf-stakes-aim", enemy=side.enemy, limit=limit, whole=whole)

    def ways(self, view: State, side: Side) -> Sequence[Way]:
        found, chosen = CAPTURE.ways(view, side), options(view)
        if chosen.parley:
            words, needed = Text("asoiaf-stakes-talk", enemy=side.enemy), chosen.surrender_points
            found.append(Way(side, words, army(view, side).points, needed, Text("ways-points")))
        return found

    def terms(self, view: State) -> Sequence[Text]:
        points, chosen = tables(view).score, options(view)
        found = [
            Text(
                "asoiaf-stakes-score",
                turn=chosen.turn_limit,
                unit=points.unit,
                retreated=points.retreated_unit,
                commander=points.commander,
                other=points.other_character,
            )
        ]
        found = found if holding_out(view) is None else []
        if objectives := _with_points(view, view.scenario.placed(ObjectivePlacement)):
            found.append(Text("asoiaf-stakes-objectives", objectives=objectives))
        burning = tables(view).advanced
        found += [
            Text(
                "asoiaf-stakes-burning",
                side=side,
                score=burning.burn_score,
                most=burning.most_burnt,
            )
            for side in Side
            if villages_to_burn(view, side)
        ]
        if chosen.parley:
            found.append(Text("asoiaf-stakes-surrender", points=chosen.surrender_points))
        return found

    def verdict(self, final: State) -> Text:
        winner, beaten, turn = final.winner, VICTORY.beaten(final), final.turn
        reason = final.record(Outcome).reason
        if winner is not None and reason is not None and reason.key == "asoiaf-won-by-surrender":
            points = army(final, winner).points
            return Text("asoiaf-verdict-surrender", turn=turn, loser=winner.enemy, points=points)
        if len(beaten) == 1:
            return Text("asoiaf-verdict-one", turn=turn, loser=beaten[0])
        low, high = sorted(score(final, side) for side in Side)
        figures = {"winner": winner, "high": high, "low": low}
        verdict = Text("asoiaf-verdict-score", turn=turn, both=bool(beaten), **figures)
        if winner is not None and (held := _with_points(final, CAPTURE.held_by(final, winner))):
            return Text("asoiaf-verdict-holding", verdict=verdict, objectives=held)
        return verdict

    def standing(self, view: State, side: Side) -> Text:
        lost, limit = VICTORY.losses(view, side)
        return Text(
            "asoiaf-standing",
            lost=lost,
            whole=starting_units(view, side),
            limit=limit,
            score=score(view, side),
            held=sum(points_for(view, each) for each in CAPTURE.held_by(view, side)),
        )


def _with_points(view: State, objectives: Iterable[ObjectivePlacement]) -> list[Text]:
    return [
        Text("asoiaf-stakes-objective", name=each.name, points=points_for(view, each))
        for each in objectives
    ]
