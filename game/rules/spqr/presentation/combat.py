"""The odds of shots and clashes, with every modifier."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from operator import itemgetter

from game.engine.dice import Affects, Modifier
from game.engine.ids import PieceId
from game.engine.presentation import (
    Arrow,
    Bar,
    Block,
    Figure,
    Heading,
    Later,
    Odds,
    Overlay,
    Paragraph,
    Sheet,
    Tag,
    Tone,
)
from game.engine.state import State, per_state
from game.engine.text import Text, tenths
from game.engine.translation import percent
from game.rules.spqr.combat.missiles import Shot, aim, is_last, missile_roll, return_shot
from game.rules.spqr.combat.shock.clash import checks_due
from game.rules.spqr.combat.shock.forecast import branches, pairing_odds
from game.rules.spqr.combat.shock.modifiers import Clash, likely_clash
from game.rules.spqr.combat.shock.pairings import Attack, Pairing, pairings_of, targets
from game.rules.spqr.model.pieces import Ids, Unit
from game.rules.spqr.movement.zones import units
from game.rules.spqr.setup.placements import options

# A forecast with more branches than this does not fit in a frame.
QUICK_BRANCHES = 16

_clash = per_state(likely_clash)


def hit_chance(view: State, shot: Shot) -> Fraction:
    return missile_roll(view, shot).chance(lambda landing: landing.hits)


def shot_overlays(view: State, shot: Shot) -> list[Overlay]:
    firer, target = units(view, (shot.firer, shot.target))
    return [
        Arrow((firer.hex, target.hex), Tone.DANGER, dashed=True),
        Tag(firer.hex, percent(hit_chance(view, shot)), "bow_arrow", Tone.GOOD),
    ]


def shot_sheet(view: State, shot: Shot, entry_firers: Ids = ()) -> Sheet:
    """`entry_firers` have used entry fire on the firer, and cannot also shoot back."""
    target, last = view.get(Unit, shot.target), is_last(view, shot)
    low = missile_roll(view, shot).chance(lambda landing: landing.runs_low)
    hit = Text("spqr-odds-hit", hits=shot.hits, routs=target.hits + shot.hits >= target.tq)
    bars = [Bar(hit, hit_chance(view, shot), Tone.GOOD)]
    if shot.second is not None:
        bars.append(Bar(Text("spqr-odds-screen"), hit_chance(view, shot.second), Tone.GOOD))
    if last or low:
        bars.append(
            Bar(Text("spqr-odds-ammo", last=last), Fraction(1) if last else low, Tone.DANGER)
        )
    needed = Text("spqr-hits-on", distance=shot.distance)
    blocks: list[Block] = [
        Heading(Text("spqr-shot-at", target=target.id, fire=shot.fire)),
        Odds(bars),
        Modifier(needed, shot.needed, shot.fire.rule, Affects.BASE),
        *shot.modifiers,
    ]
    top = view.get(Unit, target.stack[0])
    if top.id not in entry_firers and isinstance(return_shot(view, shot), Shot):
        blocks.append(Paragraph(Text("spqr-may-fire-back", unit=top.id), Tone.DANGER))
    return Sheet(blocks, shot_overlays(view, shot))


def rout_odds(view: State, pairing: Pairing, defending: bool = False) -> Sequence[Block]:
    ahead = pairing_odds(view, pairing)
    theirs, ours = ahead.defender_breaks, ahead.attacker_breaks
    if defending:
        theirs, ours = ours, theirs
    bars = [
        Bar(Text("spqr-odds-they-rout"), theirs, Tone.GOOD),
        Bar(Text("spqr-odds-both-hold"), ahead.both_hold),
        Bar(Text("spqr-odds-both-rout"), ahead.both_break),
        Bar(Text("spqr-odds-we-rout"), ours, Tone.DANGER),
    ]
    return [Odds([bar for bar in bars if bar.chance], ahead.exact)]


def mean_hits(clash: Clash) -> tuple[str, str]:
    hits = clash.roll.map(clash.hits)
    return tenths(hits.mean(itemgetter(0))), tenths(hits.mean(itemgetter(1)))


def clash_terms(clash: Clash) -> Iterator[Block]:
    taken, given = mean_hits(clash)
    yield from clash.column_steps
    yield Figure(Text("spqr-column"), str(clash.column), Text("spqr-column-tip"))
    yield from (step for step in clash.roll.modifiers if step not in clash.column_steps)
    yield Figure(Text("spqr-mean-hits"), Text("spqr-given-taken", given=given, taken=taken))


def pairing_blocks(view: State, pairing: Pairing, may_react: bool = False) -> Iterator[Block]:
    """With `may_react`, the defenders can still change the fight, and the title says so."""
    clash = _clash(view, pairing)
    title = Text("spqr-attack-on", arc=clash.arc, defenders=pairing.defenders)
    yield Heading(Text("spqr-if-they-stand") if may_react else title)
    if may_react:
        yield Paragraph(title)
    if branches(view, pairing) <= QUICK_BRANCHES:
        yield from rout_odds(view, pairing)
    else:
        yield Later(lambda: rout_odds(view, pairing))
    yield from clash_terms(clash)
    if due := checks_due(view, pairing):
        yield Paragraph(Text("spqr-checks-first", units=tuple(unit for unit, _ in due)))
    if options(view).off_map_pursuit and clash.lead.cavalry:
        yield Paragraph(Text("spqr-might-ride-off"), icon="exit_run")
    if pairing.lanes:
        yield Paragraph(Text("spqr-would-open-lanes"), icon="arrow_expand_horizontal")
    elif options(view).engaged and not clash.lead.engaged:
        yield Paragraph(Text("spqr-would-engage"), icon="link_variant")


def attacks_sheet(view: State, attacks: Sequence[Attack], detailed: Sequence[Attack]) -> Sheet:
    """Arrows and odds for every pairing, and the whole working for the `detailed` ones."""
    pairings = pairings_of(view, attacks)
    overlays: list[Overlay] = []
    for attacker, defender in (units(view, attack) for attack in attacks):
        end = min(defender.pose.hexes, key=lambda at: at not in attacker.pose.front)
        overlays.append(Arrow((min(attacker.pose.hexes, key=end.distance), end), Tone.DANGER))
    for pairing in pairings:
        clash = _clash(view, pairing)
        taken, given = mean_hits(clash)
        tone = Tone.GOOD if clash.score >= 0 else Tone.DANGER
        overlays.append(Tag(clash.defender.hex, f"{given}:{taken}", tone=tone))
    chosen = [p for p in pairings if any(attacker in p.attackers for attacker, _ in detailed)]
    blocks: list[Block] = []
    if chosen or len(pairings) == 1:
        blocks += (block for each in chosen or pairings for block in pairing_blocks(view, each))
    elif pairings:
        blocks += (block for pairing in pairings for block in _summary(view, pairing))
    else:
        blocks.append(Paragraph(Text("spqr-nobody-attacks")))
    return Sheet(blocks, overlays)


def _summary(view: State, pairing: Pairing) -> Iterator[Block]:
    clash = _clash(view, pairing)
    yield Paragraph(
        Text(
            "spqr-pairing",
            attackers=pairing.attackers,
            defenders=pairing.defenders,
            column=clash.column,
        ),
        icon="sword_cross",
    )
    yield Later(lambda: rout_odds(view, pairing))


def exchange(view: State, attacker: PieceId, target: PieceId) -> Sheet:
    """The clash if the attacker faces the target, and otherwise its shot."""
    ours, theirs = view.pieces[attacker], view.pieces[target]
    if not (isinstance(ours, Unit) and isinstance(theirs, Unit)) or ours.side is theirs.side:
        return Sheet()
    if not (ours.standing and theirs.in_play):
        return Sheet()
    attack = (ours.stack[0], theirs.stack[0])
    if any(enemy.id == attack[1] for enemy in targets(view, ours)):
        return attacks_sheet(view, [attack], [attack])
    shot = aim(view, ours, theirs)
    return shot_sheet(view, shot) if isinstance(shot, Shot) else Sheet()
