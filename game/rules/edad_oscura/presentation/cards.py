"""Counters and cards, and the parts of a hero's sheet that the stages share."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.presentation import (
    Block,
    Counter,
    Figure,
    Figures,
    Heading,
    Overlay,
    Paragraph,
    Sheet,
    Tone,
    Track,
    Wash,
    ring,
)
from game.engine.state import State
from game.engine.text import Text, term
from game.rules.edad_oscura.armies import current_level, going, ground, heroes_with
from game.rules.edad_oscura.distance import in_the_press
from game.rules.edad_oscura.heroes import (
    capacity,
    hungry,
    incapacitated,
    initiative,
    known_powers,
    soak_pool,
    wound_penalty,
)
from game.rules.edad_oscura.manoeuvre import move_points
from game.rules.edad_oscura.melees import engaged, linked, melee_of
from game.rules.edad_oscura.pieces import Bout, Hero, Host, Progress
from game.rules.edad_oscura.pools import half
from game.rules.edad_oscura.tables import CLAWS, Power, tables
from game.rules.edad_oscura.terms import (
    PHYSICAL,
    Ability,
    Attribute,
    Casting,
    Condition,
    Damage,
    Kind,
    Morale,
    Mount,
    Phase,
    say,
)

_MORALE_ICONS = {
    Morale.TERRIFIED: "chevron_double_down",
    Morale.COWED: "chevron_down",
    Morale.EMBOLDENED: "chevron_up",
}
_MORALE_TONES = {
    Morale.TERRIFIED: Tone.DANGER,
    Morale.COWED: Tone.DANGER,
    Morale.EMBOLDENED: Tone.GOOD,
}


def host_counter(view: State, host: Host) -> Counter:
    morale = host.mood.morale
    manoeuvring = view.record(Progress).phase is Phase.MANOEUVRE
    status = (
        _MORALE_ICONS.get(morale, ""),
        "sword_cross" if engaged(view, host.id) else "",
        "check" if host.moved and manoeuvring else "",
    )
    return Counter(
        "horse_variant" if host.kind is Kind.HORSE else "spear",
        (str(host.soldiers),),
        pips=(host.soldiers, max(host.soldiers, host.mustered)),
        badge=str(current_level(view, host)),
        status=tuple(filter(None, status)),
        hatched=morale is Morale.TERRIFIED or not host.soldiers,
    )


def hero_counter(view: State, hero: Hero) -> Counter:
    boxes = tables(view).health.boxes
    status = (
        "pin" if hero.staked else "",
        "fire" if hero.deeds.frenzy else "",
    )
    return Counter(
        "crown" if hero.leads else "account" if hero.mortal else "bat",
        () if hero.mortal else (str(hero.blood),),
        medallion=True,
        pips=(boxes - hero.wounds, boxes),
        status=tuple(filter(None, status)),
        hatched=hero.staked or incapacitated(view, hero),
        layer=2 if hero.leads else 1,
    )


def host_card(view: State, host: Host) -> Sheet:
    """Its overlay outlines the whole melee that it is in."""
    melee = [view.pieces[key].hex for key in melee_of(view, host.id)]
    outline = [Wash(melee, Tone.DANGER, outlined=True)] if melee else []
    return Sheet(list(_host_blocks(view, host)), outline)


def _host_blocks(view: State, host: Host) -> Iterator[Block]:
    morale, figures = host.mood.morale, tables(view)
    yield Figures(
        [
            Figure(say("soldiers"), str(host.soldiers), say("soldiers-tip")),
            Figure(say("level"), str(current_level(view, host)), say("level-tip", of=host.level)),
            Figure(term(host.kind), str(move_points(view, host)), say("move-tip")),
        ]
    )
    yield Track(say("soldiers"), host.soldiers, max(host.soldiers, host.mustered))
    mood = say("mood", morale=morale, by=f"{figures.morale.levels[morale]:+}")
    yield Paragraph(mood, _MORALE_TONES.get(morale, Tone.PLAIN), _MORALE_ICONS.get(morale, ""))
    if host.mood.provokers:
        yield Paragraph(say("provoked-by", heroes=host.mood.provokers))
    if effect := going(view, host.hex).clash:
        yield Figure(term(ground(view, host.hex)), say("clash-levels", by=f"{effect:+}"))
    if host.led:
        yield Figure(say("led"), say("clash-levels", by=f"{host.led:+}"))
    if heroes := heroes_with(view, host):
        yield Paragraph(say("with-heroes", heroes=[hero.id for hero in heroes]))
    if enemies := linked(view, host.id):
        fought = say("engaged-with", hosts=[enemy.id for enemy in enemies])
        yield Paragraph(fought, icon="sword_cross")


def hero_card(view: State, hero: Hero) -> Sheet:
    blocks = [
        *vitals(view, hero),
        *states(view, hero),
        ratings(view, hero),
        *distances(view, hero),
        *traits(view, hero),
        *powers(view, hero),
    ]
    return Sheet(blocks, list(command_range(view, hero)))


def command_range(view: State, hero: Hero) -> Iterator[Overlay]:
    if hero.leads and hero.in_play:
        yield ring(view.board, hero.hex, tables(view).hero.command_radius, Tone.FOCUS)


def vitals(view: State, hero: Hero) -> Iterator[Block]:
    boxes, penalty = tables(view).health.boxes, wound_penalty(view, hero)
    label = say("wounds-costing", dice=0 if incapacitated(view, hero) else penalty)
    tip = say("wounds-tip", lethal=hero.lethal, agg=hero.aggravated)
    yield Track(label, hero.wounds, boxes, Tone.DANGER, hero.aggravated, tip)
    if not hero.mortal:
        label = say("blood", hungry=hungry(view, hero))
        yield Track(label, hero.blood, capacity(view, hero), Tone.DANGER, tip=say("blood-tip"))


def states(view: State, hero: Hero) -> Iterator[Block]:
    if hero.condition is not Condition.ACTIVE:
        yield Paragraph(say("in-condition", condition=hero.condition), Tone.DANGER, "skull")
    elif incapacitated(view, hero):
        yield Paragraph(say("is-incapacitated"), Tone.DANGER, "bandage")
    elif hero.deeds.halved:
        yield Paragraph(say("is-hindered"), Tone.DANGER, "alert")
    if hero.deeds.frenzy:
        yield Paragraph(say("is-frenzied", chosen=hero.deeds.chosen), Tone.DANGER, "fire")
    if hero.mount is Mount.UNHORSED:
        yield Paragraph(say("is-unhorsed"), Tone.DANGER, "horse_variant")
    if hero.cover:
        yield Paragraph(say("is-covered", successes=hero.cover), Tone.GOOD, "shield")


def ratings(view: State, hero: Hero) -> Figures:
    speed = initiative(view, hero)
    lethal, aggravated = (
        soak_pool(view, hero.id, damage).dice for damage in (Damage.LETHAL, Damage.AGGRAVATED)
    )
    return Figures(
        [
            Figure(say("initiative"), str(speed), say("initiative-tip")),
            Figure(say("actions"), str(half(speed)), say("actions-tip")),
            Figure(say("soak"), f"{lethal}/{aggravated}", say("soak-tip")),
        ]
    )


def distances(view: State, hero: Hero) -> Iterator[Block]:
    for other, apart in in_the_press(view, hero):
        yield Figure(say("distance-to", hero=other.id), str(apart), say("distance-tip"))


def bout_summary(view: State, bout: Bout) -> Text:
    weapon = tables(view).title("weapon", bout.weapon)
    facts = {"stance": bout.stance, "foe": bout.foe, "stake": bout.stake}
    return say("bout-summary", weapon=weapon, extra=bout.celerity, **facts)


def _rated(hero: Hero, *which: Attribute | Ability) -> Paragraph:
    known = (say("rated", trait=t, dots=hero.rating(t)) for t in which if hero.rating(t))
    return Paragraph(say("items", items=list(known)))


def traits(view: State, hero: Hero) -> Iterator[Block]:
    sheet, figures = hero.traits, tables(view)
    if sheet.generation is None:
        yield Paragraph(say("a-mortal", leads=hero.leads))
    else:
        nature = {"generation": sheet.generation, "virtue": sheet.virtue, "dots": sheet.virtue_dots}
        yield Paragraph(say("a-vampire", leads=hero.leads, **nature))
    gear: list[Text] = [figures.title("weapon", key) for key in sheet.weapons]
    gear += [figures.title("weapon", CLAWS)] * hero.claws
    gear += [figures.title("armour", sheet.armour), *[say("a-horse")] * hero.mounted]
    yield Paragraph(say("items", items=gear))
    yield _rated(hero, *PHYSICAL, *(each for each in Attribute if each not in PHYSICAL))
    if any(hero.rating(ability) for ability in Ability):
        yield _rated(hero, *Ability)


def powers(view: State, hero: Hero) -> Iterator[Block]:
    figures = tables(view)
    if not hero.traits.disciplines:
        return
    yield Heading(say("powers"))
    rated = [
        say("rated", trait=figures.title("discipline", key), dots=dots)
        for key, dots in hero.traits.disciplines
    ]
    yield Paragraph(say("items", items=rated))
    for key, power in known_powers(view, hero).items():
        effects = list(_effects(power, hero.dots(power.discipline))) or [say("effect-none")]
        name = figures.title("power", key)
        facts = {"kind": power.kind, "reach": power.reach, "blood": power.blood}
        yield Paragraph(say("power-summary", name=name, effects=effects, **facts), icon="creation")


def _effects(power: Power, dots: int) -> Iterator[Text]:
    if power.kind is Casting.PREPARE:
        yield say("effect-claws")
    counted = {"kills": power.kills_per_dot, "routs": power.routs_per_dot}
    for effect, each in (*counted.items(), ("raises", power.raises_per_dot)):
        if each:
            yield say(f"effect-{effect}", soldiers=each * dots)
    shifts = {
        "guard": power.guard,
        "foe-morale": power.foe_morale,
        "own-morale": power.own_morale,
        "foe-clash": power.foe_clash,
        "own-clash": power.own_clash,
    }
    yield from (say(f"effect-{effect}", by=f"{by:+}") for effect, by in shifts.items() if by)
