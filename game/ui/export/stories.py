"""Why each side lost what it did, and each piece's story, for the screen and the report alike."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from game.analysis.ledger import Career, Ledger, Loss, When
from game.common.plot.chronicle import Chronicle
from game.common.plot.ways import ways_to_win
from game.engine.ids import PieceId, Side
from game.engine.parts import Absence
from game.engine.presentation import Tone
from game.engine.text import Text, signed


class CauseRow(NamedTuple):
    """`share` is of the side's loss toward defeat."""

    cause: Text
    figures: tuple[str, ...]
    share: float = 0


class FoeRow(NamedTuple):
    foe: PieceId
    fights: int
    dealt: int
    took: int


class Episode(NamedTuple):
    when: When
    words: Text
    tone: Tone


FOE_COLUMNS = tuple(Text(f"story-{name}") for name in ("foe", "fought", "dealt", "took"))


def loser_first(ledger: Ledger) -> list[Side]:
    return sorted(Side, key=lambda side: side is ledger.final.winner)


def losses_heading(ledger: Ledger, side: Side) -> Text:
    """A side that lost on objectives or by a parley did not lose by its losses."""
    lost, limit = ledger.final.scenario.rules.stakes.nearness(ledger.final, side)
    explained = ledger.final.winner is side.enemy and (lost >= limit or _undoing(ledger, side))
    return Text("story-why-lost" if explained else "story-what-it-cost", side=side)


def _undoing(ledger: Ledger, side: Side) -> list[Text]:
    """The scenario's own ways to win that came about for the enemy of a side that lost."""
    ways = ways_to_win(ledger.final) if ledger.final.winner is side.enemy else ()
    met = (way for way in ways if way.side is side.enemy and way.reached >= way.needed)
    return [Text("story-came-about", way=way.words) for way in met]


def explanation(ledger: Ledger, side: Side) -> list[Text]:
    """What undid a side, the chief cause of its losses, its worst turn and its worst enemy."""
    found = _undoing(ledger, side)
    chief = max(cause_rows(ledger, side), key=lambda row: row.share)
    if chief.share:
        found.append(Text("story-chief-cause", cause=chief.cause, share=Fraction(chief.share)))
    by_turn = +ledger.lost_by_turn(side)
    if len(by_turn) > 1:
        turn, lost = by_turn.most_common(1)[0]
        limit = max(1, ledger.final.scenario.rules.stakes.nearness(ledger.final, side)[1])
        found.append(Text("story-worst-turn", turn=turn, share=Fraction(lost, limit)))
    reporter = ledger.final.scenario.rules.reporter
    foes: Counter[PieceId] = Counter()
    blows = ledger.blows_to_units(side)
    for blow in blows:
        foes.update(blow.shares)
    for foe, harm in foes.most_common(1):
        found.append(Text("story-worst-foe", foe=foe, harm=reporter.amount(blows[0].victim, harm)))
    return found if found or blows else [Text("story-no-losses")]


def cause_columns(ledger: Ledger) -> list[Text]:
    rules = ledger.final.scenario.rules
    columns = [Text("story-cause"), rules.reporter.measure]
    return [*columns, rules.stakes.measure(ledger.final)] if has_tolls(ledger) else columns


def has_tolls(ledger: Ledger) -> bool:
    return ledger.final.scenario.rules.stakes.tolls(ledger.final, Side.FIRST) is not None


def cause_rows(ledger: Ledger, side: Side) -> list[CauseRow]:
    """The last is the sum, which agrees with the side's gauge."""
    losses, lost = ledger.losses(side), ledger.lost[-1][side]
    harm = sum(loss.harm for loss in losses)
    final = ledger.final
    limit = final.scenario.rules.stakes.nearness(final, side)[1]
    events = Loss(Text("story-events"), 0, final.record(Chronicle).toll(side, limit))
    if has_tolls(ledger):
        ground = Loss(Text("story-objectives"), 0, lost - sum(e.toll for e in (*losses, events)))
        rows = [
            CauseRow(each.cause, (figure(each.harm), figure(each.toll)), each.toll / max(1, lost))
            for each in (*losses, *(extra for extra in (events, ground) if extra.toll > 0))
        ]
        return [*rows, CauseRow(Text("story-in-all"), (str(harm), str(lost)))]
    harm += events.toll
    rows = [CauseRow(each.cause, (str(each.harm),), each.harm / harm) for each in losses]
    if events.toll:
        rows.append(CauseRow(events.cause, (str(events.toll),), events.toll / harm))
    if lost != harm:
        rows.append(CauseRow(Text("story-made-good"), (signed(lost - harm),)))
    return [*rows, CauseRow(Text("story-in-all"), (str(lost),))]


def figure(number: int) -> str:
    return str(number or "–")


def deadliest_first(ledger: Ledger, side: Side) -> list[Career]:
    return sorted(ledger.army(side), key=lambda each: (-ledger.harm_dealt(each), -each.harm_taken))


def outcome(ledger: Ledger, career: Career) -> Text:
    """When and to whom it fell, if it did."""
    final, fall = ledger.final, career.fall
    piece = final.pieces[career.piece.id]
    if piece.absence is Absence.EXITED:
        return Text("story-got-away", turn=career.turnabouts[-1].when.turn)
    if piece.absence is Absence.EXPECTED:
        return Text("story-never-came" if final.over else "roster-waiting")
    if fall is None:
        return Text("story-stood" if final.over else "story-stands")
    fate = final.scenario.rules.reporter.fate(piece) or Text("story-went-over")
    cause, by = fall.blame
    foes = [key for key in by if final.pieces[key].side is not career.piece.side]
    return Text("story-fell", fate=fate, turn=fall.when.turn, cause=cause, by=foes, count=len(foes))


def foe_rows(career: Career) -> list[FoeRow]:
    """In the order that it met them."""
    struck = (blow.victim.id for blow in career.dealt)
    struck_by = (foe for blow in career.taken for foe in blow.shares)
    return [
        FoeRow(foe, career.foes[foe], career.harm_to([foe]), career.harm_from(foe))
        for foe in dict.fromkeys([*career.foes, *struck, *struck_by])
    ]


def episodes(ledger: Ledger, career: Career) -> list[Episode]:
    amount = ledger.final.scenario.rules.reporter.amount
    found = []
    for when, victim, _, (cause, _), shares in career.dealt:
        harm = amount(victim, shares[career.piece.id])
        words = Text("story-blow-dealt", harm=harm, victim=victim.id, cause=cause)
        found.append(Episode(when, words, Tone.GOOD))
    for when, victim, taken, (cause, by), _ in career.taken:
        harm = amount(victim, taken)
        words = Text("story-blow-taken", harm=harm, by=by, count=len(by), cause=cause)
        found.append(Episode(when, words, Tone.PLAIN))
    for when, line, fate in career.turnabouts:
        words = Text("story-turnabout", fate=fate) if line.quiet else line.text
        found.append(Episode(when, words, Tone.MOVE if fate is None else Tone.DANGER))
    return sorted(found, key=lambda episode: episode.when)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
