"""How a rule set describes its counters, cards, panels and overlays. The interface draws them.

Icons are names from Material Design Icons, such as `shield_sword`. A plain string is printed
as it is, so use one only for figures and the users' own names.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from game.board import Board, Hex, Pose
from game.engine.dice import Modifier
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.engine.text import Text

Wording: TypeAlias = Text | str


class Tone(StrEnum):
    """A meaning, from the point of view of the player choosing. The palette gives its colour."""

    PLAIN = "plain"
    GOOD = "good"
    DANGER = "danger"
    MOVE = "move"
    FOCUS = "focus"


class Troops(StrEnum):
    """What a unit's figures carry and ride."""

    PIKES = "pikes"
    SPEARS = "spears"
    MEN_AT_ARMS = "men_at_arms"
    LEGION = "legion"
    SWORDS = "swords"
    WARBAND = "warband"
    LEVY = "levy"
    SAPPERS = "sappers"
    LIGHT_FOOT = "light_foot"
    SKIRMISHERS = "skirmishers"
    ARCHERS = "archers"
    HORSE = "horse"
    LANCERS = "lancers"
    LIGHT_HORSE = "light_horse"
    CATAPHRACTS = "cataphracts"
    CHARIOTS = "chariots"
    ELEPHANTS = "elephants"


class Shape(StrEnum):
    """How a unit's figures stand. A crowd's size follows what is left of it."""

    LINE = "line"
    LOOSE = "loose"
    WALL = "wall"
    COLUMN = "column"
    WEDGE = "wedge"
    SQUARE = "square"
    TORTOISE = "tortoise"
    CROWD = "crowd"


class Engine(StrEnum):
    """What a unit's figures stand round."""

    SCORPION = "scorpion"
    MANGONEL = "mangonel"
    CATAPULT = "catapult"
    TREBUCHET = "trebuchet"
    WAGON = "wagon"


class Person(StrEnum):
    OFFICER = "officer"
    KNIGHT = "knight"
    ENVOY = "envoy"
    VAMPIRE = "vampire"


class Ranks(NamedTuple):
    troops: Troops = Troops.SWORDS
    shape: Shape = Shape.LINE
    engine: Engine | None = None


class Portrait(NamedTuple):
    person: Person = Person.KNIGHT
    mounted: bool = False
    # He leads the whole army.
    commands: bool = False


class Counter(NamedTuple):
    """A piece on the map: a unit, or with `medallion` a leader or hero.

    The usual look draws its `ranks` or its `portrait`, and the cardboard one its icon and ratings.
    """

    icon: str
    # Up to three short figures; a medallion shows only the first.
    ratings: tuple[str, ...] = ()
    medallion: bool = False
    # What is left of its cohesion, health or soldiers, and the whole.
    pips: tuple[int, int] | None = None
    # Icons, the most pressing first. A cardboard counter shows two.
    status: tuple[str, ...] = ()
    # The one icon for its tag: what its figures cannot show.
    mark: str = ""
    # Routed, or for a hero laid low.
    hatched: bool = False
    # Within a stack, a higher layer is drawn on top.
    layer: int = 0
    ranks: Ranks = Ranks()
    portrait: Portrait = Portrait()

    @property
    def share_left(self) -> float:
        if self.pips is None or self.pips[0] >= self.pips[1]:
            return 1
        return max(0, self.pips[0] / self.pips[1])


@frozen
class Heading:
    text: Wording
    side: Side | None = None


@frozen
class Paragraph:
    text: Wording
    tone: Tone = Tone.PLAIN
    icon: str = ""
    tip: Text | None = None


@frozen
class Figure:
    label: Wording
    value: Wording
    tip: Text | None = None


@frozen
class Figures:
    """A few ratings side by side, each a large value over a small label."""

    figures: Sequence[Figure]


@frozen
class Track:
    """A row of boxes, or a bar if there are many. `marked` of the filled ones are crossed."""

    label: Wording
    filled: int
    total: int
    tone: Tone = Tone.PLAIN
    marked: int = 0
    tip: Text | None = None
    # It belongs to the paragraph above, and lines up with that one's words.
    inset: bool = False


@frozen
class Bar:
    label: Wording
    chance: Fraction
    tone: Tone = Tone.PLAIN


@frozen
class Odds:
    bars: Sequence[Bar]
    exact: bool = True


@frozen
class Slot:
    """An empty slot has no label. Clicking one takes the general menu whose id is `menu`."""

    label: Wording | None = None
    icon: str = ""
    tone: Tone = Tone.PLAIN
    menu: str = ""


@frozen
class Slots:
    slots: Sequence[Slot]


@frozen
class Columns:
    """Side by side where there is room, and otherwise one under another."""

    columns: Sequence[Sequence[Block]]


@frozen
class Later:
    """Blocks too slow for a frame, such as an estimate. They are worked out in the background."""

    blocks: Callable[[], Sequence[Block]]


# A Figure on its own is a row, with the label on the left; so is a Modifier.
Block: TypeAlias = (
    Heading | Paragraph | Figure | Figures | Track | Odds | Modifier | Slots | Columns | Later
)


@frozen
class Wash:
    """Hexes tinted; or hatched, as for a zone of control; or outlined, as for a range."""

    hexes: Collection[Hex]
    tone: Tone = Tone.MOVE
    hatched: bool = False
    outlined: bool = False


def ring(board: Board, centre: Hex, radius: int, tone: Tone) -> Wash:
    """The outline of a range, cut to the map."""
    return Wash(board.within(centre, radius), tone, outlined=True)


@frozen
class Arrow:
    path: Sequence[Hex]
    tone: Tone = Tone.MOVE
    dashed: bool = False
    # Its colour is this side's; with None, that of whoever stands at its tail, or else its tone's.
    side: Side | None = None
    # It belongs to nobody, whoever stands at its tail.
    neutral: bool = False


@frozen
class Ghost:
    """A piece as it would stand, or where it will come on."""

    piece: PieceId
    pose: Pose


@frozen
class Tag:
    """A few characters or an icon pinned to a hex, in a side's colour if one is given."""

    at: Hex
    text: Wording = ""
    icon: str = ""
    tone: Tone = Tone.PLAIN
    side: Side | None = None
    # The ground that it names, which is tinted and outlined in its colour.
    area: Collection[Hex] = ()


Overlay: TypeAlias = Wash | Arrow | Ghost | Tag


@frozen
class Sheet:
    """Blocks for a panel, and overlays for the map."""

    blocks: Sequence[Block] = ()
    overlays: Sequence[Overlay] = ()


@frozen
class Gauge:
    """How near a side is to defeat: `value` rises toward `limit`."""

    value: int
    limit: int
    tip: Text


@frozen
class Chip:
    """One piece in the order of play, which stays in view along the top of the map."""

    piece: PieceId
    figure: str
    due: bool = False
    done: bool = False
    tip: Text | None = None


@frozen
class Stage:
    """A panel of its own over the map, for a duel, a parley or a hero's sheet.

    It has up to three columns, and takes over the forecast and buttons of the decision in hand.
    """

    title: Wording
    columns: Sequence[Sequence[Block]]
    # The map matters meanwhile, so it opens in the side panel and leaves the map clear.
    in_panel: bool = False


@frozen
class Situation:
    """What is always on screen."""

    phase: Text
    gauges: tuple[Gauge, Gauge]
    # Short words before the gauges, such as "Rout points".
    gauge_label: Text
    order_of_play: Sequence[Chip] = ()
    # Shown in the panel while no piece is selected or pointed at.
    blocks: Sequence[Block] = ()
    overlays: Sequence[Overlay] = ()
    stage: Stage | None = None
    night: bool = False
    # Overlays that help only a person who is choosing, such as the range of his leader.
    guides: Callable[[State], Iterable[Overlay]] | None = None
