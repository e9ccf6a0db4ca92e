"""The counters and cards of units and characters."""

from collections.abc import Iterator

from game.engine.presentation import (
    Block,
    Counter,
    Engine,
    Figure,
    Figures,
    Heading,
    Paragraph,
    Person,
    Portrait,
    Ranks,
    Shape,
    Sheet,
    Tone,
    Track,
    Troops,
    ring,
)
from game.engine.state import State
from game.engine.text import Text, term
from game.rules.asoiaf.characters.parley.speech import can_be_turned, composure, intrigue_defence
from game.rules.asoiaf.characters.wounds import combat_defence
from game.rules.asoiaf.model.labels import named, order_text
from game.rules.asoiaf.model.pieces import Character, Unit, envelopers
from game.rules.asoiaf.model.ratings import (
    defence,
    discipline,
    engine_of,
    gear_of,
    inspired,
    is_sapping,
    move_m,
    shot_range,
    squads,
    unit_pool,
)
from game.rules.asoiaf.model.records import duelling
from game.rules.asoiaf.model.terms import Ability, Morale, Role, Verb
from game.rules.asoiaf.movement.terrain import engaged
from game.rules.asoiaf.presentation import engines
from game.rules.asoiaf.setup.placements import options
from game.rules.asoiaf.tables import BATTLE_FORMATION, EMPTY_HAND, tables

ROLE_ICONS = {Role.COMMANDER: "crown", Role.SUB_COMMANDER: "flag_variant", Role.HERO: "sword"}
# The card puts each in words, beside the icon that the counter shows.
STATUSES = {
    "routed": (Tone.DANGER, "flag"),
    "hidden": (Tone.GOOD, "eye_off"),
    "disorganised": (Tone.DANGER, "alert"),
    "ordered": (Tone.PLAIN, "check"),
    "idle": (Tone.PLAIN, "sleep"),
    "engaged": (Tone.PLAIN, "sword_cross"),
    "duelling": (Tone.PLAIN, "fencing"),
    "acted": (Tone.PLAIN, "check"),
}
ORDER_ICONS = {
    Verb.MOVE: "walk",
    Verb.SPRINT: "run_fast",
    Verb.ATTACK: "sword",
    Verb.READY: "eye",
    Verb.AMBUSH: "paw",
    Verb.DEFEND: "shield",
    Verb.SET_FOR_CHARGE: "spear",
    Verb.SUPPRESS: "bow_arrow",
    Verb.RETREAT: "exit_run",
    Verb.SCALE: "ladder",
    Verb.BATTER: "hammer",
    Verb.SEIZE: "hand_back_right",
    Verb.ENVELOP: "arrow_collapse_all",
    Verb.SAP: "pickaxe",
}

# A house rule may add kinds and formations, which are drawn as plain foot or horse in line.
BAGGAGE = "baggage"
_TROOPS = {
    BAGGAGE: Troops.LEVY,
    "engineers": Troops.SAPPERS,
    "garrison": Troops.MEN_AT_ARMS,
    "garrison_abroad": Troops.MEN_AT_ARMS,
    "guards": Troops.MEN_AT_ARMS,
    "guerrillas": Troops.SKIRMISHERS,
    "levies": Troops.LEVY,
    "raiders": Troops.WARBAND,
    "scouts": Troops.LIGHT_FOOT,
}
_ENGINE_ICONS: dict[Engine | None, str] = {
    Engine.SCORPION: "arrow_projectile",
    Engine.MANGONEL: "meteor",
    Engine.CATAPULT: "meteor",
    Engine.TREBUCHET: "crane",
}
_SHAPES = {
    "column": Shape.COLUMN,
    "checkered": Shape.LOOSE,
    "wedge": Shape.WEDGE,
    "shield_wall": Shape.WALL,
    "square": Shape.SQUARE,
    "tortoise": Shape.TORTOISE,
}


def unit_counter(view: State, unit: Unit) -> Counter:
    """Its ratings are the dice that it attacks with, its Defence and its Discipline."""
    skill = Ability.MARKSMANSHIP if shot_range(view, unit) else Ability.FIGHTING
    icons = [STATUSES[status][1] for status in _statuses(view, unit) if status != "engaged"]
    if unit.order is not None and unit.order.verb in ORDER_ICONS:
        icons.append(ORDER_ICONS[unit.order.verb])
    if unit.in_play and engaged(view, unit):
        icons.append(STATUSES["engaged"][1])
    engine = _engine(view, unit)
    return Counter(
        _ENGINE_ICONS.get(engine, tables(view).kind[unit.kind].icon),
        (str(unit.rank(skill)), str(defence(view, unit)), str(discipline(view, unit))),
        pips=(unit.health, unit.full_health),
        status=tuple(icons),
        mark=_mark(unit),
        hatched=unit.routed,
        ranks=Ranks(_troops(view, unit), _SHAPES.get(unit.formation, Shape.LINE), engine),
    )


def _troops(view: State, unit: Unit) -> Troops:
    if unit.mounted and unit.kind != BAGGAGE:
        return Troops.LANCERS
    if unit.formation == "phalanx":
        return Troops.PIKES
    return _TROOPS.get(unit.kind, Troops.ARCHERS if shot_range(view, unit) else Troops.SWORDS)


def _engine(view: State, unit: Unit) -> Engine | None:
    """One that a house rule adds is drawn as a catapult or a scorpion."""
    if (engine := engine_of(view, unit)) is None:
        return Engine.WAGON if unit.kind == BAGGAGE else None
    if unit.engine in list(Engine):
        return Engine(unit.engine)
    return Engine.CATAPULT if engine.throws_stones else Engine.SCORPION


def _mark(unit: Unit) -> str:
    if unit.morale is Morale.DISORGANISED:
        return STATUSES["disorganised"][1]
    if unit.hidden:
        return STATUSES["hidden"][1]
    return "" if unit.order is None else ORDER_ICONS.get(unit.order.verb, "")


def character_counter(view: State, who: Character) -> Counter:
    talker = _is_envoy(who)
    person = Person.ENVOY if talker else Person.KNIGHT
    status = tuple(STATUSES[name][1] for name in _statuses(view, who))
    best = Ability.WARFARE if who.leads else Ability.PERSUASION if talker else Ability.FIGHTING
    return Counter(
        "script_text" if talker else ROLE_ICONS[who.role],
        (str(who.rank(best)),),
        medallion=True,
        pips=(who.health, who.full_health),
        status=status,
        mark=next(iter(status), ""),
        portrait=Portrait(person, who.mounted, who.role is Role.COMMANDER),
        layer=1,
    )


def unit_card(view: State, unit: Unit) -> Sheet:
    gear = gear_of(view, unit)
    what = Text(
        "asoiaf-card-unit",
        training=named("training", unit.training),
        kind=named("kind", unit.kind),
        leader=unit.leader,
    )
    ratings = [
        _figure("defence", defence(view, unit)),
        _figure("armour", gear.armour),
        _figure("discipline", discipline(view, unit)),
        _figure("move", move_m(view, unit)),
    ]
    arms = {Ability.FIGHTING: gear.melee, Ability.MARKSMANSHIP: gear.missile}
    attacks = [
        Figure(
            term(ability),
            Text(
                "asoiaf-card-attack",
                dice=unit_pool(view, unit, ability).kept,
                damage=unit.base_damage(damage),
                range=shot_range(view, unit) if ability is Ability.MARKSMANSHIP else 0,
            ),
            Text("asoiaf-card-attack-tip"),
        )
        for ability, damage in arms.items()
        if damage is not None
    ]
    tip = Text("asoiaf-card-squads", squads=squads(view, unit))
    health = Track(Text("asoiaf-card-health"), unit.health, unit.full_health, Tone.GOOD, tip=tip)
    engine = engine_of(view, unit)
    reach = shot_range(view, unit) if engine is None else engine.range_hexes
    crewed = () if engine is None else engines.on_card(view, unit)
    return Sheet(
        [Paragraph(what), Figures(ratings), health, *attacks, *crewed, *_unit_state(view, unit)],
        [ring(view.board, unit.hex, reach, Tone.DANGER)] if reach > 1 else [],
    )


def character_card(view: State, who: Character) -> Sheet:
    ranks = (Ability.WARFARE, Ability.FIGHTING, Ability.PERSUASION, Ability.STATUS)
    arms = [named("weapon", key) for key in (who.main, who.off, who.spare) if key != EMPTY_HAND]
    skills = [Text("asoiaf-card-skill", skill=skill, dice=dice) for skill, dice in who.specialties]
    blocks: list[Block] = [
        Paragraph(Text("asoiaf-card-character", role=who.role, host=who.host, rides=who.mounted)),
        Figures([_figure(ability, who.rank(ability)) for ability in ranks]),
        *body(who),
        _figure("combat-defence", combat_defence(view, who, who.main)),
        _figure("intrigue-defence", intrigue_defence(who)),
        Paragraph(Text("asoiaf-card-arms", arms=[named("armour", who.armour), *arms])),
    ]
    remarks = {
        Text("asoiaf-card-skills", skills=skills): bool(skills),
        Text("asoiaf-card-sellsword"): can_be_turned(who),
        Text("asoiaf-card-approached"): who.approached,
        Text("asoiaf-card-taunted"): who.taunted,
    }
    blocks += [Paragraph(remark) for remark, applies in remarks.items() if applies]
    blocks += _explained(view, who)
    if who.leads:
        radius, outline = tables(view).command.range_hexes, Text("asoiaf-card-command-ring")
    elif _is_envoy(who) and options(view).parley:
        radius, outline = tables(view).intrigue.range_hexes, Text("asoiaf-card-earshot-ring")
    else:
        return Sheet(blocks)
    return Sheet([*blocks, Paragraph(outline)], [ring(view.board, who.hex, radius, Tone.FOCUS)])


def _is_envoy(who: Character) -> bool:
    return who.rank(Ability.PERSUASION) > who.rank(Ability.FIGHTING) and not who.leads


def body(who: Character) -> Iterator[Block]:
    """Health, and whichever kinds of harm he has taken."""
    yield track("card-health", who.health, who.full_health, Tone.GOOD)
    harm = {"injuries": who.injuries, "fatigue": who.fatigue, "wounds": who.wounds}
    for kind, count in harm.items():
        if count:
            yield track(f"card-{kind}", count, who.rank(Ability.ENDURANCE), Tone.DANGER)


def _unit_state(view: State, unit: Unit) -> Iterator[Block]:
    if unit.marks:
        yield track("card-marks", unit.marks, unit.rank(Ability.ENDURANCE), Tone.DANGER)
    if unit.order is not None:
        standing = Text("asoiaf-card-order", order=order_text(view, unit.order))
        yield Paragraph(standing, Tone.MOVE, ORDER_ICONS.get(unit.order.verb, ""))
    formation = Text("asoiaf-card-formation", name=named("formation", unit.formation))
    yield from _explained(view, unit)
    remarks = (
        (Text("asoiaf-card-suppressed"), Tone.DANGER, unit.suppressed_until >= view.turn),
        (Text("asoiaf-card-shamed"), Tone.DANGER, unit.shamed_until >= view.turn),
        (Text("asoiaf-card-enveloped"), Tone.DANGER, unit.in_play and bool(envelopers(view, unit))),
        (Text("asoiaf-card-sapping"), Tone.DANGER, is_sapping(unit)),
        (Text("asoiaf-card-wary"), Tone.GOOD, unit.wary_until >= view.turn),
        (Text("asoiaf-card-inspired"), Tone.GOOD, inspired(view, unit)),
        (formation, Tone.PLAIN, unit.formation != BATTLE_FORMATION),
        (Text("asoiaf-card-kit", kit=unit.kit), Tone.PLAIN, bool(unit.kit)),
    )
    yield from (Paragraph(remark, tone) for remark, tone, applies in remarks if applies)


def _explained(view: State, piece: Unit | Character) -> Iterator[Block]:
    for status in _statuses(view, piece):
        yield Paragraph(Text(f"asoiaf-card-{status}"), *STATUSES[status])


def _statuses(view: State, piece: Unit | Character) -> list[str]:
    if isinstance(piece, Character):
        holds = {"hidden": piece.hidden, "duelling": duelling(view, piece), "acted": piece.acted}
    else:
        holds = {
            "routed": piece.routed,
            "hidden": piece.hidden,
            "disorganised": piece.morale is Morale.DISORGANISED,
            "ordered": piece.ordered,
            "idle": piece.order is None and not piece.routed,
            "engaged": piece.in_play and engaged(view, piece),
        }
    return [status for status, applies in holds.items() if applies]


def track(name: str, filled: int, total: int, tone: Tone) -> Track:
    return Track(Text(f"asoiaf-{name}"), filled, total, tone, tip=Text(f"asoiaf-{name}-tip"))


def _figure(name: str, value: int) -> Figure:
    return Figure(Text(f"asoiaf-card-{name}"), str(value), Text(f"asoiaf-card-{name}-tip"))


def derived_figures(view: State, who: Character) -> list[Block]:
    """For his sheet: what his abilities and arms come to in a duel and a parley."""
    figures = tables(view)
    damage = (
        Figure(named("weapon", key), str(who.base_damage(figures.weapon[key].damage)))
        for key in dict.fromkeys((who.main, who.off, who.spare))
        if key != EMPTY_HAND
    )
    return [
        *body(who),
        _figure("combat-defence", combat_defence(view, who, who.main)),
        _figure("armour", figures.armour[who.armour].rating),
        track("stage-composure", composure(view, who), composure(view, who), Tone.GOOD),
        _figure("intrigue-defence", intrigue_defence(who)),
        Heading(Text("asoiaf-stage-damage")),
        *damage,
    ]
