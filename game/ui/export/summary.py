"""The figures of a battle as sentences, for the screen and the report alike."""

from fractions import Fraction

from game.analysis.facts import Facts, TurningPoint
from game.engine.ids import Side
from game.engine.text import Text, decimal
from game.ui.toolkit.canvas import ui

LUCK_COLUMNS = tuple(ui(f"luck-{name}") for name in ("roll", "rolls", "got", "expected", "swing"))


def headline(facts: Facts) -> Text:
    final = facts.final
    if not final.over:
        return ui("unfinished-at", turn=final.turn)
    return ui("a-draw") if final.winner is None else ui("victory", side=final.winner)


def reason(facts: Facts) -> Text | str:
    final = facts.final
    return final.scenario.rules.stakes.verdict(final) if final.over else ""


def standing(facts: Facts, side: Side) -> Text:
    figures = facts.final.scenario.rules.stakes.standing(facts.seen(facts.final), side)
    return Text("story-standing", side=side, figures=figures)


def losses(facts: Facts, side: Side) -> Text:
    lost = [piece.id for piece in facts.lost(side)]
    share = Fraction(max(0, 1 - facts.strengths[-1][side]))
    return ui("losses", share=share, count=len(lost), pieces=lost)


def turning_point(point: TurningPoint) -> Text:
    gainer = Side.FIRST if point.swing > 0 else Side.SECOND
    return ui(
        "turning-point",
        turn=point.turn,
        what=point.line.text,
        side=gainer,
        swing=Fraction(abs(point.swing)),
    )


def luck_verdict(facts: Facts, side: Side) -> Text:
    return ui("luckier-than", side=side, share=Fraction(facts.luckier_than(side)))


def luck_rows(facts: Facts, side: Side) -> list[tuple[Text | str, ...]]:
    kinds = sorted(facts.luck[side].items(), key=lambda kind: -kind[1].rolls)
    return [
        (
            Text(f"{key}-luck"),
            str(f.rolls),
            _figure(f.worth, "g"),
            _figure(f.mean, ".1f"),
            _figure(f.worth - f.mean, "+.1f"),
        )
        for key, f in kinds
    ]


def _figure(value: float, form: str) -> str:
    return decimal(format(round(value, 1) + 0.0, form).replace("-", "−"))
