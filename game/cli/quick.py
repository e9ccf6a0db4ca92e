"""The commands for army lists and quick battles."""

import secrets
from argparse import Namespace

from game.cli.language import language
from game.cli.output import print_json, print_table, print_words
from game.engine.ruleset import RuleSet
from game.engine.spelling import known, suggestion
from game.engine.translation import Words, joined, phrase
from game.errors import BadInput
from game.files import in_any_case, is_file, typed_path
from game.quick.battle import SEEDS, Choice, Wishes, quick_battle
from game.quick.choices import Country, Kind, Size
from game.rules import rule_set
from game.scenario.kit import make_kit
from game.scenario.muster.army import standard_tables
from game.scenario.muster.files import ARMIES, find_kept, read_army
from game.scenario.muster.lists import all_lists, lists_of


def armies(arguments: Namespace) -> None:
    rows = [{"id": each.id, "rules": each.rules.id, "name": each.name} for each in all_lists()]
    if arguments.json:
        print_json(rows)
    else:
        words = Words(language())
        print_table(
            ("id", "rules", "name"), ((r["id"], r["rules"], words(r["name"])) for r in rows)
        )


def quick(arguments: Namespace) -> None:
    rules = rule_set(arguments.rules)
    wishes = Wishes(
        rules,
        _both(rules, arguments.armies or ","),
        arguments.size and Size(arguments.size),
        arguments.ground and Country(arguments.ground),
        arguments.kind and Kind(arguments.kind),
        secrets.randbelow(SEEDS) if arguments.seed is None else arguments.seed,
        language(),
    )
    battle = quick_battle(wishes)
    title = battle.scenario().title
    map, project = make_kit(arguments.folder, rules.id, battle.draft.document())
    first, second = (army.name for army in battle.armies)
    print_words(
        phrase("quick-made", title=title, first=first, second=second, seed=str(wishes.seed)),
        phrase("quick-play", folder=arguments.folder),
        phrase("kit-open", project=project, map=map.name),
    )


def _both(rules: RuleSet, typed: str) -> tuple[Choice, Choice]:
    """A file's name may hold a comma too, so every comma is tried."""
    pairs = [(typed[:at], typed[at + 1 :]) for at, mark in enumerate(typed) if mark == ","]
    files = (pair for pair in pairs if any(is_file(typed_path(name)) for name in pair))
    if (pair := pairs[0] if len(pairs) == 1 else next(files, None)) is None:
        raise BadInput(phrase("not-two-armies", example=",".join(list(lists_of(rules))[:2])))
    return _one(rules, pair[0].strip()), _one(rules, pair[1].strip())


def _one(rules: RuleSet, typed: str) -> Choice:
    lists = lists_of(rules)
    if not typed:
        return None
    if (listed := known(typed, lists)) is not None:
        return lists[listed]
    path = in_any_case(typed_path(typed))
    if (file := path if is_file(path) else find_kept(typed, ARMIES)) is None:
        raise BadInput(joined(" ", phrase("no-such-army"), suggestion(typed, lists)), typed)
    return read_army(file, standard_tables(rules))
