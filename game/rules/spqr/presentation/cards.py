"""The counter and the card of each piece."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from game.engine.ids import PieceId
from game.engine.parts import Absence
from game.engine.presentation import (
    Block,
    Counter,
    Engine,
    Figure,
    Figures,
    Paragraph,
    Person,
    Portrait,
    Ranks,
    Shape,
    Sheet,
    Tone,
    Track,
    Troops,
    Wash,
)
from game.engine.state import State
from game.engine.text import Text, term
from game.rules.spqr.combat.missiles import weapon
from game.rules.spqr.combat.shock.pairings import targets
from game.rules.spqr.model.pieces import Deeds, Leader, Unit
from game.rules.spqr.model.terms import TABLED, Ammo, Kind, Missile
from game.rules.spqr.movement.giving_ground import held_ready_by
from game.rules.spqr.movement.reserve import may_not_charge, stands_fast
from game.rules.spqr.movement.zones import in_enemy_zone
from game.rules.spqr.orders.command import command_area
from game.rules.spqr.setup.placements import options
from game.rules.spqr.tables import tables

_ICONS = {
    Kind.PH: "spear",
    Kind.HI: "shield",
    Kind.LG: "shield_sword",
    Kind.MI: "shield_half_full",
    Kind.BI: "axe_battle",
    Kind.LI: "spear",
    Kind.SK: "bow_arrow",
    Kind.HC: "chess_knight",
    Kind.RC: "horse_human",
    Kind.LN: "horse_human",
    Kind.LC: "horse_variant_fast",
    Kind.EL: "elephant",
    Kind.CH: "ship_wheel",
}


_TROOPS = {
    Kind.PH: Troops.PIKES,
    Kind.HI: Troops.SPEARS,
    Kind.LG: Troops.LEGION,
    Kind.MI: Troops.SWORDS,
    Kind.BI: Troops.WARBAND,
    Kind.LI: Troops.LIGHT_FOOT,
    Kind.SK: Troops.SKIRMISHERS,
    Kind.HC: Troops.HORSE,
    Kind.RC: Troops.HORSE,
    Kind.LN: Troops.LANCERS,
    Kind.LC: Troops.LIGHT_HORSE,
    Kind.EL: Troops.ELEPHANTS,
    Kind.CH: Troops.CHARIOTS,
}
# The figures show these, or they matter too little for the map.
_UNMARKED = ("routed", "engaged", "attacked", "moved", "unarmed")


def counter(view: State, key: PieceId) -> Counter:
    piece = view.pieces[key]
    if isinstance(piece, Leader):
        done = "check" if piece.finished else ""
        return Counter(
            "crown" if piece.overall else "star",
            (str(piece.initiative),),
            medallion=True,
            status=(done,) if done else (),
            mark=done,
            layer=2,
            portrait=Portrait(Person.OFFICER, mounted=True, commands=piece.overall),
        )
    unit = view.get(Unit, key)
    return _unit_counter(unit, _is_charging(view, unit), _is_engaged(view, unit))


# From one moment to the next, most units are as they were.
@lru_cache(maxsize=1024)
def _unit_counter(unit: Unit, charging: bool, engaged: bool) -> Counter:
    conditions = list(_conditions(unit, charging, engaged))
    icon, ranks = _look(unit)
    return Counter(
        icon,
        (str(unit.size), str(unit.tq), str(unit.allowance)),
        pips=(_cohesion(unit), unit.quality),
        status=tuple(icon for _, icon, _ in conditions),
        mark=next((icon for name, icon, _ in conditions if name not in _UNMARKED), ""),
        hatched=unit.routed,
        layer=0 if unit.beneath else 1,
        ranks=ranks,
    )


def _look(unit: Unit) -> tuple[str, Ranks]:
    if unit.artillery:
        return "bullseye_arrow", Ranks(Troops.SAPPERS, engine=Engine.SCORPION)
    if unit.cataphract:
        return "horse_variant", Ranks(Troops.CATAPHRACTS)
    bows = unit.missile is Missile.BOW and unit.kind is Kind.LI
    shape = Shape.COLUMN if unit.column else Shape.LINE
    return _ICONS[unit.kind], Ranks(Troops.ARCHERS if bows else _TROOPS[unit.kind], shape)


def _cohesion(unit: Unit) -> int:
    return 0 if unit.routed else max(0, unit.tq - unit.hits)


def _is_charging(view: State, unit: Unit) -> bool:
    deeds = view.record(Deeds)
    declared = unit.id in deeds.charging and unit.id not in deeds.fought
    return declared and unit.standing and bool(targets(view, unit))


def _is_engaged(view: State, unit: Unit) -> bool:
    return unit.standing and in_enemy_zone(view, unit)


def _conditions(unit: Unit, charging: bool, engaged: bool) -> Iterator[tuple[str, str, Tone]]:
    """The name, icon and tone of each, the most pressing first."""
    cases = (
        (unit.routed, "routed", "flag", Tone.DANGER),
        (unit.absence is Absence.AWAY, "away", "exit_run", Tone.DANGER),
        (charging, "charging", "run_fast", Tone.FOCUS),
        (unit.engaged, "locked", "link_variant", Tone.FOCUS),
        (engaged and not unit.engaged, "engaged", "sword_cross", Tone.PLAIN),
        (unit.column, "column", "dots_vertical", Tone.DANGER),
        (unit.packed, "packed", "cart", Tone.PLAIN),
        (unit.attacked, "attacked", "sword", Tone.PLAIN),
        (unit.rallied, "rallied", "bugle", Tone.PLAIN),
        (unit.spent, "spent", "sleep", Tone.DANGER),
        (unit.moved, "moved", "check", Tone.PLAIN),
        (unit.depleted, "depleted", "heart_broken", Tone.DANGER),
        (unit.missile is not None and unit.ammo is Ammo.NONE, "unarmed", "cancel", Tone.PLAIN),
    )
    return ((name, icon, tone) for holds, name, icon, tone in cases if holds)


def card(view: State, key: PieceId) -> Sheet:
    piece = view.pieces[key]
    if isinstance(piece, Leader):
        area = [Wash(command_area(view, piece), Tone.PLAIN, outlined=True)] if piece.in_play else []
        return Sheet(list(_leader_card(view, piece)), area)
    return Sheet(list(_unit_card(view, view.get(Unit, key))))


def _ratings(**values: int) -> Figures:
    return Figures(
        [Figure(Text(f"spqr-{k}"), str(v), Text(f"spqr-{k}-tip")) for k, v in values.items()]
    )


def _unit_card(view: State, unit: Unit) -> Iterator[Block]:
    worth = unit.worth(tables(view).rout_points)
    yield Paragraph(Text("spqr-unit-summary", kind=unit.kind, code=unit.kind.value, points=worth))
    yield _ratings(numbers=unit.size, quality=unit.tq, movement=unit.allowance)
    left = _cohesion(unit)
    tone = Tone.DANGER if left <= 2 else Tone.GOOD
    yield Track(Text("spqr-cohesion"), left, unit.quality, tone, tip=Text("spqr-quality-tip"))
    if unit.missile is not None:
        tip = Text("spqr-missile-tip", values=weapon(view, unit).value)
        yield Figure(term(unit.missile), term(Ammo.LOW if unit.on_last_volley else unit.ammo), tip)
    if unit.kind is Kind.EL and options(view).elephant_screens:
        yield Figure(Text("spqr-screen"), term(unit.screen), Text("spqr-screen-tip"))
    if unit.role is not None and unit.legion:
        yield Figure(Text("spqr-legion"), unit.legion, Text("spqr-legion-tip"))
    if unit.partner is not None:
        yield Paragraph(
            Text("spqr-in-stack", partner=unit.partner, beneath=unit.beneath), icon="layers"
        )
    for name, icon, tone in _conditions(unit, _is_charging(view, unit), _is_engaged(view, unit)):
        yield Paragraph(Text(f"spqr-condition-{name}"), tone, icon)
    traits = {
        "deep": unit.deep,
        "chariots": unit.kind is Kind.CH,
        "cataphract": unit.cataphract,
        "artillery": unit.artillery,
    }
    yield from (Paragraph(Text(f"spqr-condition-{name}")) for name in traits if traits[name])
    if (leader := held_ready_by(view, unit)) is not None:
        yield Paragraph(Text("spqr-condition-may-give-ground", leader=leader.id), Tone.FOCUS, "run")
    if stands_fast(view, unit):
        yield Paragraph(Text("spqr-condition-standing-fast"), icon="anchor")
    if may_not_charge(view, unit):
        yield Paragraph(Text("spqr-condition-held-back"), icon="anchor")


def _leader_card(view: State, leader: Leader) -> Iterator[Block]:
    worth = leader.worth(tables(view).rout_points)
    yield Paragraph(Text("spqr-leader-summary", overall=leader.overall, points=worth))
    yield _ratings(
        initiative=leader.initiative, range=leader.range, lines=leader.lines, dash=leader.charisma
    )
    if leader.overall:
        yield Figure(Text("spqr-strategy"), str(leader.strategy), Text("spqr-strategy-tip"))
    if len(leader.commands) < len(TABLED):
        yield Paragraph(Text("spqr-commands", kinds=tuple(kind.value for kind in leader.commands)))
    if leader.elite:
        yield Paragraph(Text("spqr-elite"), Tone.GOOD, "star")
    if leader.independent and leader.lines and not leader.drawing_back:
        yield Paragraph(Text("spqr-independent"), Tone.GOOD)
    if leader.phalangarch and options(view).double_depth:
        yield Paragraph(Text("spqr-phalangarch"), Tone.GOOD)
    if leader.drawing_back:
        yield Paragraph(Text("spqr-held-ready"), Tone.FOCUS, "run")
    if leader.wounds:
        yield Paragraph(Text("spqr-wounds", wounds=leader.wounds), Tone.DANGER, "bandage")
    yield Paragraph(standing_of(leader))


def standing_of(leader: Leader) -> Text:
    if leader.absence is Absence.AWAY:
        return Text("spqr-condition-away")
    if not leader.in_play:
        return Text("spqr-leader-dead")
    if leader.finished:
        return Text("spqr-leader-finished")
    if leader.bypassed:
        return Text("spqr-leader-bypassed")
    return Text("spqr-leader-exposed" if leader.exposed else "spqr-leader-ready")
