"""The commands that read and make scenarios."""

import sys
from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import Any

from game.cli.output import print_json, print_table
from game.errors import BadInput
from game.scenario.catalogue import find, listings
from game.scenario.checker import check
from game.scenario.inspection import inspection
from game.scenario.problems import Problem
from game.scenario.tiled import read_map


def list_all(arguments: Namespace) -> None:
    rows: list[dict[str, Any]] = []
    for listing in listings():
        report = check(listing.path)
        if report.errors or (scenario := report.scenario) is None:
            print(f"Left out: {report.errors[0]}", file=sys.stderr)
            continue
        rows.append(
            {
                "id": listing.id,
                "title": scenario.title,
                "rules": scenario.rules.id,
                "path": str(listing.path),
                "sides": [side.name for side in scenario.sides],
                "turns": listing.turns,
            }
        )
    if arguments.json:
        print_json(rows)
        return
    print_table(
        ("Id", "Title", "Rules", "Sides", "Usual turns"),
        ((r["id"], r["title"], r["rules"], " v ".join(r["sides"]), r["turns"] or "") for r in rows),
    )


def new(arguments: Namespace) -> None:
    from game.scenario.kit import make_kit

    scenario, project = make_kit(arguments.folder, arguments.rules)
    print(f"Open {project} in Tiled, and edit {scenario.name}.")
    print(f'See it as you save:  triarii preview "{scenario}"')


def check_all(arguments: Namespace) -> int:
    problems = [problem for name in arguments.maps for problem in _problems(name)]
    errors = sum(not problem.warning for problem in problems)
    if arguments.json:
        rows = [
            {
                "severity": "warning" if problem.warning else "error",
                "file": str(problem.file),
                "layer": problem.layer,
                "object": problem.object,
                "hex": problem.hex,
                "message": problem.message,
            }
            for problem in problems
        ]
        print_json({"problems": rows})
    else:
        counts = f"Errors: {errors}. Warnings: {len(problems) - errors}."
        print(*problems, counts if problems else "No faults found.", sep="\n")
    return int(errors > 0)


def _problems(name: str) -> list[Problem]:
    try:
        return check(find(name)).problems
    except BadInput as error:
        return [Problem(Path(name), str(error).removeprefix(f"{name}: "))]


def inspect(arguments: Namespace) -> None:
    found = inspection(read_map(find(arguments.map)))
    if arguments.json:
        print_json(found)
        return
    terrains = Counter(str(cell["terrain"] or "no terrain") for cell in found["hexes"])
    print(f"{terrains.total()} hexes:", ", ".join(f"{n} {t}" for t, n in terrains.most_common()))
    print_table(
        ("Id", "Name", "Class", "Hex", "Rotation", "Properties"),
        (
            (
                each["id"],
                each["name"],
                each["class"],
                f"{each['col']},{each['row']}",
                f"{each['rotation']:g}",
                ", ".join(f"{key}={value}" for key, value in each["properties"].items()),
            )
            for each in found["objects"]
        ),
    )
