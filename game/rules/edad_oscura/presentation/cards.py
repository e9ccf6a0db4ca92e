"""Counters and cards, and the parts of a hero's card that a duel shows too."""

from __future__ import annotations

from collections.abc import Iterator

from game.board import Hex
from game.engine.presentation import (
    Block,
    Counter,
    Figure,
    Figures,
    Heading,
    Overlay,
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
    ring,
)
from game.engine.state import State
from game.engine.text import Text, signed, term
from game.rules.edad_oscura.characters.distance import distances_from
from game.rules.edad_oscura.model.dice import half
from game.rules.edad_oscura.model.heroes import (
    capacity,
    hungry,
    incapacitated,
    initiative,
    known_powers,
    soak_pool,
    wound_penalty,
)
from game.rules.edad_oscura.model.hosts import current_level, heroes_with
from game.rules.edad_oscura.model.labels import power_summary
from game.rules.edad_oscura.model.pieces import Bout, Hero, Host, Progress
from game.rules.edad_oscura.model.terms import (
    PHYSICAL,
    Ability,
    Attribute,
    Condition,
    Damage,
    Kind,
    Morale,
    Mount,
    Phase,
    Verb,
    say,
)
from game.rules.edad_oscura.movement.contact import engaged, linked, melee_of
from game.rules.edad_oscura.movement.march import move_points
from game.rules.edad_oscura.movement.terrain import going, ground
from game.rules.edad_oscura.orders.action_limits import POWER_VERBS
from game.rules.edad_oscura.presentation.clashes import coming_losses
from game.rules.edad_oscura.tables import CLAWS, tables

# A host of this level or less is drawn with pitchforks.
_PEASANTS = 1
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
        (str(host.soldiers), str(current_level(view, host))),
        pips=(host.soldiers, max(host.soldiers, host.mustered)),
        mark=status[0] or status[2],
        ranks=Ranks(_troops(host), Shape.CROWD),
        status=tuple(filter(None, status)),
        hatched=not host.soldiers,
    )


def _troops(host: Host) -> Troops:
    if host.kind is Kind.HORSE:
        return Troops.LANCERS
    return Troops.LEVY if host.level <= _PEASANTS else Troops.MEN_AT_ARMS


def _icon(hero: Hero) -> str:
    return "crown" if hero.leads else "account" if hero.mortal else "bat"


def hero_counter(view: State, hero: Hero) -> Counter:
    boxes = tables(view).health.boxes
    status = (
        "pin" if hero.staked else "",
        "fire" if hero.deeds.frenzy else "",
    )
    return Counter(
        _icon(hero),
        () if hero.mortal else (str(hero.blood),),
        medallion=True,
        pips=(boxes - hero.wounds, boxes),
        status=tuple(filter(None, status)),
        mark=status[0] or status[1],
        portrait=Portrait(
            Person.KNIGHT if hero.mortal else Person.VAMPIRE, hero.mounted, hero.leads
        ),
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
            Figure(say("movement"), str(move_points(view, host)), say("points-tip")),
        ]
    )
    began = max(host.soldiers, host.mustered)
    yield Track(term(host.kind), host.soldiers, began, tip=say("host-counter-tip"))
    mood = say("mood", morale=morale, by=signed(figures.morale.levels[morale]))
    tone, icon = _MORALE_TONES.get(morale, Tone.PLAIN), _MORALE_ICONS.get(morale, "")
    yield Paragraph(mood, tone, icon, say("mood-tip"))
    if host.next_mood.morale is not Morale.STEADY:
        yield Paragraph(say("next-mood", morale=host.next_mood.morale), tip=say("mood-tip"))
    if host.mood.provokers:
        yield Paragraph(say("provoked-by", heroes=host.mood.provokers))
    yield from footing(view, host.hex)
    if host.led:
        yield Figure(say("led"), say("clash-levels", by=signed(host.led)), say("lead-tip"))
    if heroes := heroes_with(view, host):
        yield Paragraph(say("with-heroes", heroes=[hero.id for hero in heroes]))
    if enemies := linked(view, host.id):
        fought = say("engaged-with", hosts=[enemy.id for enemy in enemies])
        yield Paragraph(fought, icon="sword_cross", tip=say("engaged-tip"))
    yield from coming_losses(view, host.id)


def footing(view: State, at: Hex) -> Iterator[Block]:
    if effect := going(view, at).clash:
        by = say("clash-levels", by=signed(effect))
        yield Figure(term(ground(view, at)), by, say("ground-tip"))


def hero_card(view: State, hero: Hero) -> Sheet:
    blocks = [
        *vitals(view, hero),
        *states(view, hero),
        _ratings(view, hero),
        *_distances(view, hero),
        *coming_losses(view, hero.host),
        *_powers(view, hero),
        *_traits(view, hero),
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
        icon = "pin" if hero.staked else "skull"
        yield Paragraph(
            say("in-condition", condition=hero.condition), Tone.DANGER, icon, say("condition-tip")
        )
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


def _ratings(view: State, hero: Hero) -> Figures:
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


def _distances(view: State, hero: Hero) -> Iterator[Block]:
    for other, apart in distances_from(view, hero):
        yield Figure(say("distance-to", hero=other.id), str(apart), say("distance-tip"))


def bout_summary(view: State, bout: Bout) -> Text:
    weapon = tables(view).title("weapon", bout.weapon)
    facts = {"stance": bout.stance, "foe": bout.foe, "stake": bout.stake}
    return say("bout-summary", weapon=weapon, extra=bout.celerity, **facts)


def _rated(hero: Hero, *which: Attribute | Ability) -> Paragraph:
    known = (say("rated", trait=t, dots=hero.rating(t)) for t in which if hero.rating(t))
    return Paragraph(say("items", items=list(known)), tip=say("traits-tip"))


def _traits(view: State, hero: Hero) -> Iterator[Block]:
    sheet, figures, tip = hero.traits, tables(view), say("hero-counter-tip")
    yield Heading(say("traits"))
    if sheet.generation is None:
        yield Paragraph(say("a-mortal", leads=hero.leads), icon=_icon(hero), tip=tip)
    else:
        nature = {"generation": sheet.generation, "virtue": sheet.virtue, "dots": sheet.virtue_dots}
        yield Paragraph(say("a-vampire", leads=hero.leads, **nature), icon=_icon(hero), tip=tip)
    gear: list[Text] = [figures.title("weapon", key) for key in sheet.weapons]
    if hero.claws:
        gear.append(figures.title("weapon", CLAWS))
    gear.append(figures.title("armour", sheet.armour))
    if hero.mounted:
        gear.append(say("a-horse"))
    yield Paragraph(say("items", items=gear), tip=say("gear-tip"))
    yield _rated(hero, *PHYSICAL, *(each for each in Attribute if each not in PHYSICAL))
    if any(hero.rating(ability) for ability in Ability):
        yield _rated(hero, *Ability)


def _powers(view: State, hero: Hero) -> Iterator[Block]:
    figures = tables(view)
    if not hero.traits.disciplines:
        return
    yield Heading(say("powers"))
    rated = [
        say("rated", trait=figures.title("discipline", key), dots=dots)
        for key, dots in hero.traits.disciplines
    ]
    yield Paragraph(say("items", items=rated), tip=say("disciplines-tip"))
    for key, power in known_powers(view, hero).items():
        tip = say(f"{POWER_VERBS.get(power.kind, Verb.CLAWS)}-tip")
        yield Paragraph(power_summary(view, hero, key), icon="creation", tip=tip)
