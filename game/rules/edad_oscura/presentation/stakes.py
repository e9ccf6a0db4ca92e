"""E13.3 in words: how each side wins, and why the battle ended."""

from collections.abc import Sequence
from fractions import Fraction

from game.common import forces
from game.common.victory import holding_out
from game.engine.ids import Side
from game.engine.reporting import Way
from game.engine.state import State
from game.engine.text import Text
from game.rules.edad_oscura.model.hosts import fighting
from game.rules.edad_oscura.model.terms import say
from game.rules.edad_oscura.setup.placements import Dawn, ObjectivePlacement, options
from game.rules.edad_oscura.turn.objectives import CAPTURE
from game.rules.edad_oscura.turn.victory import (
    VICTORY,
    least_to_fight_on,
    mustered,
    objectives_held,
)


class EdadOscuraStakes:
    def measure(self, view: State) -> Text:
        return say("stakes-measure")

    def nearness(self, view: State, side: Side) -> tuple[int, int]:
        return VICTORY.nearness(view, side)

    def tolls(self, view: State, side: Side) -> None:
        return None

    def aim(self, view: State, side: Side) -> Text:
        least, whole = least_to_fight_on(view, side.enemy), mustered(view, side.enemy)
        return say("stakes-aim", enemy=side.enemy, least=least, whole=whole)

    def ways(self, view: State, side: Side) -> Sequence[Way]:
        return CAPTURE.ways(view, side) if options(view).dawn is Dawn.OBJECTIVES else ()

    def terms(self, view: State) -> Sequence[Text]:
        chosen, count = (
            options(view),
            sum(o.value for o in view.scenario.placed(ObjectivePlacement)),
        )
        figures = {"turn": chosen.turn_limit, "defender": Side.SECOND, "count": count}
        dawn = [say(f"stakes-dawn-{chosen.dawn}", **figures)] if holding_out(view) is None else []
        return *dawn, say("stakes-both")

    def verdict(self, final: State) -> Text:
        winner, beaten, turn = final.winner, VICTORY.beaten(final), final.turn
        if len(beaten) == 1:
            how = "verdict-broke" if fighting(final, beaten[0]) else "verdict-destroyed"
            return say(how, turn=turn, loser=beaten[0], least=least_to_fight_on(final, beaten[0]))
        dawn = None if beaten else options(final).dawn
        fewer, more = sorted(objectives_held(final, side) for side in Side)
        if dawn is Dawn.DEFENDER:
            return say("verdict-held", turn=turn, winner=winner)
        if dawn is Dawn.OBJECTIVES and more > fewer:
            return say("verdict-objectives", turn=turn, winner=winner, more=more, fewer=fewer)
        low, high = sorted(_share_left(final, side) for side in Side)
        why = "both" if beaten else "tied" if dawn is Dawn.OBJECTIVES else "dawn"
        ending = say(f"verdict-{why}", turn=turn)
        return say("verdict-survivors", ending=ending, winner=winner, high=high, low=low)

    def standing(self, view: State, side: Side) -> Text:
        counted = options(view).dawn is Dawn.OBJECTIVES
        return say(
            "standing",
            left=forces.remaining(view, side),
            whole=mustered(view, side),
            share=_share_left(view, side),
            least=least_to_fight_on(view, side),
            held=objectives_held(view, side) if counted else None,
        )


def _share_left(view: State, side: Side) -> Fraction:
    return Fraction(forces.remaining(view, side), max(1, mustered(view, side)))
