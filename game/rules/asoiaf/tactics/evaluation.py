"""What things are worth to the computer, from the rules' own odds. A typical unit is worth 1."""

from game.board import Hex, Pose
from game.engine.events import after
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.state import State, per_state
from game.rules.asoiaf.characters.duel.moves import Duellist, Move
from game.rules.asoiaf.characters.parley.opening import ParleyOpened
from game.rules.asoiaf.characters.parley.speech import Negotiator, Ploy, Speech
from game.rules.asoiaf.combat.attacks import Blow, blow_at, blow_pool, force_of
from game.rules.asoiaf.model.events import Stepped
from game.rules.asoiaf.model.pieces import Character, Unit, attached_to
from game.rules.asoiaf.model.ratings import power
from game.rules.asoiaf.model.records import Duel, Duels, Fighter
from game.rules.asoiaf.model.terms import Ability, Role, Technique
from game.rules.asoiaf.movement.hexsides import breaks_a_run, side_cover
from game.rules.asoiaf.movement.terrain import after_free_turn, cover, height, turned_to
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.tactics.errands import stakes

# The shares of a unit's worth that go with its Health, its good order, and its place on the field.
HEALTH, ORDER, PLACE = 0.5, 0.15, 0.45


def worth(view: State, unit: Unit) -> float:
    """Every unit counts alike toward breaking an army, so power matters only so much."""
    commander = any(who.role is Role.COMMANDER for who in attached_to(view, unit))
    return 0.7 + 0.05 * power(view, unit) + 0.3 * commander + stakes(view).get(unit.id, 0)


def footing(view: State, at: Hex, threat: Hex) -> float:
    """How well a hex can be held against an enemy who comes from another, in points of Defence."""
    fronts = [near for near in at.neighbours if near.distance(threat) < at.distance(threat)]
    behind = [
        side_cover(view, near, at, shot=False)[0]
        + breaks_a_run(view, near, at)
        + (height(view, at) > height(view, near))
        for near in fronts
        if near in view.board
    ]
    return cover(view, at) / 2 + sum(behind) / max(1, len(behind))


def harm_share(unit: Unit, damage: int) -> float:
    if unit.routed:
        return PLACE
    share = HEALTH * min(damage, unit.health) / unit.full_health
    if damage < unit.health:
        return share
    if unit.health and unit.marks + 1 >= unit.rank(Ability.ENDURANCE):
        return share + ORDER + PLACE
    return share + (ORDER if unit.steady else PLACE)


def blow_worth(view: State, blow: Blow, pose: Pose | None = None) -> float:
    """The expected harm of a blow, struck from `pose` or after the free turn that it would get."""
    unit, target = view.get(Unit, blow.attacker), view.get(Unit, blow.target)
    prize = worth(view, target)
    if pose is None and not blow.shot:
        pose = after_free_turn(view, unit, target.hex)
    if pose is not None and pose != unit.pose:
        view = after(view, Stepped(unit.id, pose))
    roll = blow_pool(view, blow).test()
    force = force_of(view, blow)
    harm = sum(
        ways * harm_share(target, force.damage(outcome.degrees - blow.suppressing))
        for outcome, ways in roll.ways().items()
        if outcome.degrees > blow.suppressing
    )
    return prize * harm / roll.throws


@per_state
def attack_worth(view: State, attacker: PieceId, target: PieceId, melee: bool = False) -> float:
    """The same for whatever attack one unit could make on another now; 0 if none."""
    blow = blow_at(view, view.get(Unit, attacker), view.get(Unit, target), melee)
    return 0 if blow is None else blow_worth(view, blow)


def clash_worth(
    view: State, unit: Unit, target: Unit, formation: str = "", braced: bool = False
) -> float:
    """The same for a strike, were the attacker squarely in front of its target."""
    return _clash_worth(view, unit.id, target.id, formation, braced)


@per_state
def _clash_worth(view: State, who: PieceId, whom: PieceId, formation: str, braced: bool) -> float:
    unit, target = view.get(Unit, who), view.get(Unit, whom)
    if formation:
        view = view.with_parts([replace(target, formation=formation)])
    front = next((at for at in target.pose.front if at in view.board), unit.hex)
    return blow_worth(
        view, Blow(unit.id, target.id, braced=braced), turned_to(Pose(front), target.hex)
    )


def duel_edge(view: State, who: Character, rival: Character) -> float:
    """How many times longer he would last against his rival than the rival against him."""
    fighters = (Fighter(each.id, swapped=_shoots(view, each), aimed=True) for each in (who, rival))
    view = view.with_parts([Duels(Duel((next(fighters), next(fighters)), gap=0))])

    def pace_of_harm(attacker: Character, victim: Character) -> float:
        duellist = Duellist.of(view, attacker.id)
        odds = duellist.attack_pool(Move.ATTACK).test().odds()
        damage = sum(p * duellist.damage(Move.ATTACK, each.degrees) for each, p in odds.items())
        endurance = victim.rank(Ability.ENDURANCE)
        stamina = victim.health + (endurance - victim.injuries) * endurance
        return (float(damage) + 0.1) / stamina

    return pace_of_harm(who, rival) / pace_of_harm(rival, who)


def mean_influence(negotiator: Negotiator, technique: Technique) -> float:
    pool = negotiator.pool(Speech(Ploy.INFLUENCE, technique))
    if pool is None:
        return 0
    return float(pool.test().mean(lambda outcome: negotiator.influence(technique, outcome.degrees)))


def parley_pace(view: State, envoy: Character, target: Character) -> tuple[float, float]:
    """The share of the other's Composure that each would wear away in an exchange."""
    view = after(view, ParleyOpened(envoy.id, target.id))

    def pace(negotiator: Negotiator) -> float:
        return (
            mean_influence(negotiator, negotiator.techniques[0])
            / negotiator.other.speaker.composure
        )

    return pace(Negotiator.of(view, envoy.id)), pace(Negotiator.of(view, target.id))


def _shoots(view: State, who: Character) -> bool:
    return tables(view).weapon[who.main].shoots
