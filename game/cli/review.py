"""The review of a save, for people and for programs."""

from argparse import Namespace
from fractions import Fraction

from game.cli.language import language
from game.cli.output import print_json, print_table, print_words
from game.cli.saves import open_save, reviewed
from game.engine.ids import Side
from game.engine.text import Text
from game.engine.translation import Words, phrase


def review(arguments: Namespace) -> None:
    saved = open_save(arguments.save)
    found, final = reviewed(saved), saved.history.state_at(saved.history.head)
    words = Words() if arguments.json else Words(language())
    names = [words(side.name, final) for side in final.scenario.sides]
    moments = [
        {
            "entry": each.entry,
            "side": names[each.side],
            "swing": round(each.swing, 4),
            "cause": each.cause.value,
            "text": words(each.words, final),
            "turn": each.turn,
            "dice": round(each.dice, 4),
        }
        for each in found.moments
    ]
    if arguments.json:
        chances = [
            {"entry": entry, "turn": turn, "first_side": round(chance, 4)}
            for entry, (turn, chance) in enumerate(zip(found.turns, found.chances, strict=True))
        ]
        print_json({"chances": chances, "moments": moments})
        return
    ends = dict(zip(found.turns, found.chances, strict=True))
    odds = [words(Text("review-percent", chance=Fraction(ends[t])), final) for t in ends if t]
    if odds:
        print_words(phrase("review-chances", side=names[Side.FIRST], chances=odds), "")
    rows = [
        (m.turn, m.entry, names[m.side], words(Text(f"review-{m.cause}")), words(m.words, final))
        for m in found.moments
    ]
    if rows:
        print_table(("turn", "entry", "cost-to", "cause", "what"), rows)
    else:
        print(words(Text("review-no-moments")))
