"""Words for a hero's actions, shared by his menus, his card and the log."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.state import State
from game.engine.text import Text, signed, term
from game.rules.edad_oscura.model.pieces import Action, Boosts, Hero
from game.rules.edad_oscura.model.terms import PHYSICAL, Casting, Verb, say
from game.rules.edad_oscura.orders.action_limits import POWER_VERBS
from game.rules.edad_oscura.tables import Power, tables


def describe(state: State, action: Action, *, brief: bool = False) -> Text:
    """An action in a few words, or if `brief` in one or two."""
    if action.verb in POWER_VERBS.values() and action.power in tables(state).powers:
        name = tables(state).title("power", action.power)
    elif action.verb is Verb.ATTACK:
        name = say("attack-with", arms=action.arms)
    else:
        name = term(action.verb)
    if brief:
        return name
    match action.verb:
        case Verb.HEAL:
            return say("heal-levels", lethal=action.healing.lethal, agg=action.healing.aggravated)
        case Verb.BOOST:
            return say("boost-dots", raised=_raised_by(action.boosts))
        case Verb.MOVE if action.target is not None:
            return say("move-away" if action.away else "move-toward", piece=action.target)
        case Verb.DEFEND if action.target is not None:
            return say("cover-friend", hero=action.target)
    return name if action.target is None else say("action-on", action=name, target=action.target)


def _raised_by(boosts: Boosts) -> list[Text]:
    return [say("plus-dots", trait=each, dots=boosts[each]) for each in PHYSICAL if boosts[each]]


def power_summary(state: State, hero: Hero, key: str) -> Text:
    power = tables(state).powers[key]
    effects = list(_effects(power, hero.dots(power.discipline))) or [say("effect-none")]
    facts = {"kind": power.kind, "reach": power.reach, "blood": power.blood}
    return say("power-summary", name=tables(state).title("power", key), effects=effects, **facts)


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
    yield from (say(f"effect-{effect}", by=signed(by)) for effect, by in shifts.items() if by)
