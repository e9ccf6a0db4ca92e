"""Units and leaders (S1), and the records of the turn and the orders phase."""

from __future__ import annotations

from enum import StrEnum

from game.board import Hex
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Piece, Record
from game.rules.spqr.model.terms import CAVALRY, FOOT, RUNAWAYS, Ammo, Kind, Missile, Role
from game.rules.spqr.tables import RoutPoints

Ids = tuple[PieceId, ...]

COLUMN_PENALTY = 2


@frozen
class Unit(Piece):
    kind: Kind = Kind.HI
    size: int = 1
    quality: int = 5
    movement: int = 5
    missile: Missile | None = None
    line: str = ""
    gap: int = 1
    legion: str = ""
    role: Role | None = None

    hits: int = 0
    ammo: Ammo = Ammo.FULL
    moved: bool = False
    routed: bool = False
    rallied: bool = False
    depleted: bool = False
    spent: bool = False
    # The other unit of its stack (S6.7). A unit passing through a hex is no part of one.
    partner: PieceId | None = None
    beneath: bool = False
    engaged: bool = False
    # It has attacked in this turn. Kept only under S27.1.
    attacked: bool = False
    # The missiles of an elephant's escort (S22.1).
    screen: Ammo = Ammo.FULL
    column: bool = False
    cataphract: bool = False
    # A scorpion on its cart, and the shots that one has taken in its side's phases this turn.
    packed: bool = False
    bolts: int = 0

    @property
    def tq(self) -> int:
        """Troop quality as it counts now (S12.1, S18.1)."""
        if self.routed:
            return 1
        return self.quality - COLUMN_PENALTY if self.column else self.quality

    @property
    def broken(self) -> bool:
        """It has reached its quality, and has yet to rout or be eliminated for it (S1.5)."""
        return self.in_play and self.hits >= self.tq

    @property
    def standing(self) -> bool:
        return self.in_play and not self.routed

    @property
    def allowance(self) -> int:
        """Its movement points, which a column adds to (S18.1)."""
        return self.movement + (1 + (self.kind is Kind.PH) if self.column else 0)

    @property
    def pace(self) -> int:
        """The most movement points it can spend: a phalanx may force one more (S6.5)."""
        if self.column:
            return self.allowance
        return self.movement + (self.kind is Kind.PH and self.partner is None)

    @property
    def deep(self) -> bool:
        """Half of a double phalanx (S19.1)."""
        return self.partner is not None and self.kind is Kind.PH

    @property
    def solid(self) -> bool:
        """No friend passes through it (S18.1, S19.1)."""
        return self.column or self.deep

    @property
    def marches_as(self) -> Kind:
        """The class whose hits it takes from the ground: a column's are medium foot's (S18.1)."""
        return Kind.MI if self.column else self.kind

    @property
    def artillery(self) -> bool:
        return self.missile is Missile.BOLT

    @property
    def foot(self) -> bool:
        return self.kind in FOOT

    @property
    def cavalry(self) -> bool:
        return self.kind in CAVALRY

    @property
    def velites(self) -> bool:
        return self.role is Role.VELITES

    @property
    def screens(self) -> bool:
        """Skirmishers and velites, who fight in open order."""
        return self.kind is Kind.SK or self.role is Role.VELITES

    @property
    def legionary(self) -> bool:
        """Roman heavy foot, which may stack (S6.7)."""
        return self.role is not None and self.kind in (Kind.LG, Kind.HI)

    @property
    def archer(self) -> bool:
        return self.missile in (Missile.BOW, Missile.MOUNTED_BOW)

    @property
    def shocks(self) -> bool:
        return not (self.kind is Kind.SK or self.column or self.archer or self.artillery)

    @property
    def armed(self) -> bool:
        """It has a missile and something left to throw."""
        supplied = self.missile is not None and self.ammo is not Ammo.NONE
        return supplied and self.standing and not (self.column or self.packed)

    @property
    def shoots(self) -> bool:
        """It is armed, and its hands are free."""
        return self.armed and not self.engaged

    @property
    def on_last_volley(self) -> bool:
        """It has run low, or is a legion, which only ever has one (S8.4)."""
        return self.ammo is Ammo.LOW or (self.kind is Kind.LG and self.ammo is Ammo.FULL)

    @property
    def stack(self) -> Ids:
        """Itself and its partner, the top one first."""
        if self.partner is None:
            return (self.id,)
        return (self.partner, self.id) if self.beneath else (self.id, self.partner)

    def refreshed(self) -> Unit:
        """As it begins a turn."""
        return replace(self, moved=False, spent=False, rallied=False, attacked=False, bolts=0)

    def same_legion(self, other: Unit) -> bool:
        return self.role is not None and other.role is not None and self.legion == other.legion

    def worth(self, points: RoutPoints) -> int:
        """Its rout points (S15.1)."""
        if self.kind is Kind.SK:
            return points.sk
        if self.kind in RUNAWAYS:
            return points.el
        each = points.ph_tq_multiplier if self.kind is Kind.PH else points.tq_multiplier
        return self.quality * each


@frozen
class Leader(Piece):
    """The ratings are those in force: wounds have already been taken off them."""

    is_person = True

    initiative: int = 1
    range: int = 1
    lines: int = 1
    strategy: int = 0
    charisma: int = 0
    commands: tuple[Kind, ...] = ()
    overall: bool = False
    elite: bool = False
    minor: bool = False
    independent: bool = False

    wounds: int = 0
    replaceable: bool = True
    phases: int = 0
    finished: bool = False
    bypassed: bool = False
    # He has been in an enemy zone of control this turn.
    exposed: bool = False
    # He gave a line command in the first phase of his activation.
    led_line: bool = False
    tried_to_rally: Ids = ()
    # He may order double phalanxes although he is not the overall commander (S19.1).
    phalangarch: bool = False
    # The line that he stands ready to draw back (S20.1).
    drawing_back: Ids = ()
    # The overall commander has planned such a withdrawal, which costs him a phase.
    planning: bool = False

    @property
    def waiting(self) -> bool:
        return self.in_play and not (self.finished or self.waits)

    def refreshed(self) -> Leader:
        """As he begins a turn."""
        return replace(
            self,
            phases=0,
            finished=False,
            bypassed=False,
            exposed=False,
            led_line=False,
            tried_to_rally=(),
            drawing_back=(),
            planning=False,
        )

    def may_command(self, unit: Unit) -> bool:
        if self.drawing_back and unit.id not in self.drawing_back:
            return False
        if unit.deep and not self.orders_depth:
            return False
        return unit.side is self.side and unit.kind in self.commands

    @property
    def orders_depth(self) -> bool:
        return self.overall or self.phalangarch

    def worth(self, points: RoutPoints) -> int:
        """His rout points, from his initiative before any wound (S15.1)."""
        if self.minor:
            return (self.initiative + self.wounds) * points.minor_leader_initiative_multiplier
        return (self.initiative + self.wounds) * points.named_leader_initiative_multiplier


class Occasion(StrEnum):
    """How a leader came by an orders phase."""

    FIRST = "first"
    MOMENTUM = "momentum"
    ELITE = "elite"
    # A finished leader's one phase after the enemy's blunder (S4.3).
    WINDFALL = "windfall"


class Segment(StrEnum):
    ACTIVATION = "activation"
    ORDERS = "orders"
    SHOCK = "shock"
    END = "end"


@frozen
class Phase(Record):
    """Whose orders phase it is, and what he has used of it."""

    segment: Segment = Segment.ACTIVATION
    leader: PieceId | None = None
    occasion: Occasion = Occasion.FIRST
    orders: int = 0
    lines: int = 0
    # The result of his strategy roll, once he has made it (S5.5).
    permitted: bool | None = None


@frozen
class Deeds(Record):
    """What units have done in this orders phase."""

    moved: Ids = ()
    fired: Ids = ()
    recovered: Ids = ()
    # Given any other order.
    ordered: Ids = ()
    entered: Ids = ()
    charging: Ids = ()
    fought: Ids = ()
    turned: Ids = ()
    # A unit is listed once for each level.
    climbed: Ids = ()


@frozen
class Alternation(Record):
    """Which side goes next while both have leaders waiting at this initiative (S4.1)."""

    initiative: int = 0
    side: Side = Side.FIRST


@frozen
class Losses(Record):
    points: tuple[int, int] = (0, 0)


@frozen
class Holdings(Record):
    """Who holds each objective (S15.3)."""

    holders: tuple[tuple[Hex, Side], ...] = ()


@frozen
class Doctrine(Record):
    """The sides whose triarii have been let loose (S21.1)."""

    may_move: tuple[Side, ...] = ()
    may_charge: tuple[Side, ...] = ()


@frozen
class Pursuer:
    """Horse that has ridden off the map, with the leaders who went along (S23.1)."""

    unit: PieceId
    escort: Ids
    turn: int


@frozen
class Pursuers(Record):
    away: tuple[Pursuer, ...] = ()
