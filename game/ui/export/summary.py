"""The figures of a battle as sentences, for the screen and the report alike."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.analysis.facts import Facts
from game.analysis.ledger import Ledger
from game.analysis.turning_points import TurningPoint, breaking_point, turning_points
from game.common.plot.arrivals import Arrived
from game.common.plot.exits import Departed
from game.common.plot.places import counted
from game.common.plot.script import script_of, unnumbered
from game.engine.history import History
from game.engine.ids import PieceId, Side
from game.engine.reporting import named, tells_of
from game.engine.text import Text, decimal, name_only
from game.session.tales import tales_in
from game.ui.export.stories import loser_first
from game.ui.toolkit.canvas import ui

LUCK_COLUMNS = tuple(ui(f"luck-{name}") for name in ("roll", "rolls", "got", "expected", "swing"))
_WORTH_TELLING = Fraction(1, 100)


class KeyMoment(NamedTuple):
    """`depth` is the entry to seek in a replay."""

    depth: int
    words: Text | str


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
    """Those who differ only in their number are counted together."""
    alike: dict[str, list[PieceId]] = {}
    for piece in facts.lost(side):
        alike.setdefault(unnumbered(piece.name), []).append(piece.id)
    lost = [
        Text("story-several", count=len(keys), name=name) if keys[1:] else name_only(keys[0])
        for name, keys in sorted(alike.items(), key=lambda group: -len(group[1]))
    ]
    share = Fraction(max(0, 1 - facts.strengths[-1][side]))
    return ui("losses", share=share, count=len(lost), pieces=lost)


def key_moments(history: History, facts: Facts, ledger: Ledger) -> list[KeyMoment]:
    """The turning points and the plot's, and among them whatever decided the battle."""
    found = [KeyMoment(p.greatest.depth, _turning_point(p)) for p in turning_points(history, facts)]
    found = sorted([*found, *_plot(history, facts)], key=lambda moment: moment.depth)
    if not facts.final.over:
        return found
    if (last := breaking_point(history, facts, ledger)) is None:
        return [*found, KeyMoment(history.line[-1].depth, reason(facts))]
    loser = loser_first(ledger)[0]
    words = Text("story-breaking-point", turn=last.after.turn, what=last.line.text, side=loser)
    return sorted([*found, KeyMoment(last.depth, words)], key=lambda moment: moment.depth)


def _plot(history: History, facts: Facts) -> Iterator[KeyMoment]:
    """Its cards, arrivals and escapes, all of which are public."""
    for node in history.line if script_of(history.scenario).has_plot else ():
        lines = node.entry.lines
        told = [tale.title or tale.words for tale in tales_in(node, history.scenario)]
        came = [key for line in lines if tells_of(line, Arrived) for key in named(line)]
        for side in Side:
            if own := [p for key in came if (p := facts.first.pieces[key]).side is side]:
                told.append(Text("story-arrived", side=side, pieces=counted(own)))
        told += [line.text for line in lines if tells_of(line, Departed)]
        turn = history.state_at(node).turn if told else 0
        yield from (KeyMoment(node.depth, Text("story-in-turn", turn=turn, what=w)) for w in told)


def _turning_point(point: TurningPoint) -> Text:
    gainer, worsted = point.gainer, point.gainer.enemy
    lost, paid = (Fraction(point.lost[side]) for side in (worsted, gainer))
    both = {"side": worsted, "share": lost, "enemy": gainer, "other": abs(paid)}
    if lost < min(_WORTH_TELLING, -paid):
        cost = Text("story-swing-gained", side=gainer, share=-paid)
    elif abs(paid) >= _WORTH_TELLING:
        cost = Text("story-swing-traded" if paid > 0 else "story-swing-reversed", **both)
    else:
        cost = Text("story-swing-lost", side=worsted, share=lost)
    turn, what = point.greatest.after.turn, point.greatest.line.text
    return Text("story-turning-point", turn=turn, what=what, others=point.others, cost=cost)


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
