"""The registry of rule sets: the only place outside its own folder that names one."""

from importlib import import_module

from game.engine.ruleset import RuleSet

RULE_SETS = ("spqr", "asoiaf", "edad_oscura")


def rule_set(name: str) -> RuleSet:
    """A rule set by its id, imported on first use. Raises KeyError for an unknown one."""
    if name not in RULE_SETS:
        raise KeyError(name)
    rules: RuleSet = import_module(f"{__name__}.{name}").RULES
    return rules
