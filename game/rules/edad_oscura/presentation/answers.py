"""What an answer's button says of its odds, and the warning before a manoeuvre is thrown away."""

from __future__ import annotations

from typing import Any

from game.common.odds import in_brief
from game.engine.decisions import Decision
from game.engine.presentation import Later, Wording
from game.engine.state import State
from game.engine.text import Text
from game.rules.edad_oscura.model.hosts import fighting
from game.rules.edad_oscura.model.terms import say
from game.rules.edad_oscura.movement.march import MoveHosts
from game.rules.edad_oscura.presentation.previews import preview


def odds(view: State, decision: Decision[Any], value: object) -> Wording | Later:
    return "" if value is None else in_brief(preview(view, decision, value).blocks)


def warning(view: State, decision: Decision[Any], value: object) -> Text | None:
    """Hosts that are all in contact have nowhere to go, so standing is then no oversight."""
    prompt = decision.prompt
    if not isinstance(prompt, MoveHosts) or prompt.held or value is not None:
        return None
    moved = any(host.moved for host in fighting(view, prompt.side))
    return None if moved else say("no-host-moved", side=prompt.side)
