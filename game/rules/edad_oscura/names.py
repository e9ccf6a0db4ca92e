"""Words for a hero's actions, shared by his menus, his sheet and the log."""

from __future__ import annotations

from game.engine.state import State
from game.engine.text import Text, term
from game.rules.edad_oscura.limits import POWER_VERBS
from game.rules.edad_oscura.pieces import Action, Boosts
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.terms import PHYSICAL, Verb, say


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
            return say("boost-dots", raised=raised_by(action.boosts))
        case Verb.MOVE if action.target is not None:
            return say("move-away" if action.away else "move-toward", piece=action.target)
        case Verb.DEFEND if action.target is not None:
            return say("cover-friend", hero=action.target)
    return name if action.target is None else say("action-on", action=name, target=action.target)


def raised_by(boosts: Boosts) -> list[Text]:
    return [say("plus-dots", trait=each, dots=boosts[each]) for each in PHYSICAL if boosts[each]]
