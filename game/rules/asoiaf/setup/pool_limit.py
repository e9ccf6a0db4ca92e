"""The most dice that a piece could ever throw, were every modifier in its favour at once."""

from game.engine.state import State
from game.rules.asoiaf.model.pieces import Character, Rated, Unit
from game.rules.asoiaf.model.terms import Ability, Specialty
from game.rules.asoiaf.setup.placements import House, options
from game.rules.asoiaf.tables import Tables, tables


def largest_pool(state: State, piece: Unit | Character) -> int:
    """A1.1. Test dice, and bonus dice up to as many again."""
    table = tables(state)
    if isinstance(piece, Unit):
        tests = _unit_tests(table, piece)
    else:
        leverage = len(state.scenario.side_as(House, piece.side).leverage)
        tests = _character_tests(table, piece, leverage)
    light = table.visibility[options(state).light]
    own = _best_rank(piece) + max(0, light.marksmanship_dice, light.other_dice)
    return max(own + dice + min(bonus, own + dice) for dice, bonus in tests)


def _unit_tests(table: Tables, unit: Unit) -> list[tuple[int, int]]:
    """The test dice and bonus dice that a melee, a shot, a riposte and a task can add."""
    command, situation, arcs = table.command, table.situation, table.arc.values()
    advanced = table.advanced
    disorder = table.unit.disorder_dice * unit.rank(Ability.ENDURANCE)
    always = _gains(disorder, command.hero_dice, situation.surprise_dice)
    melee = _gains(
        situation.flank_strike_dice,
        situation.running_target_dice,
        command.charge_dice,
        max(
            advanced.later_blow_dice, advanced.anvil_dice, advanced.pincer_dice, advanced.probe_dice
        ),
        max(max(arc.dice, arc.surrounded_dice) for arc in arcs),
        max(_gains(each.melee_dice, each.charge_dice) for each in table.formation.values()),
    )
    arc_bonus = max(max(arc.bonus, arc.surrounded_bonus) for arc in arcs)
    shot = _gains(
        situation.shoot_into_melee_dice, situation.running_target_dice, table.siege.stone_dice
    )
    return [
        (always + melee, arc_bonus + situation.high_ground_bonus),
        (always + shot, situation.high_ground_bonus),
        (always + _gains(command.hero_charge_riposte_dice), situation.high_ground_bonus),
        (always + max(0, table.task.scale.kit_dice, table.task.batter.kit_dice), 0),
    ]


def _character_tests(table: Tables, who: Character, leverage: int) -> list[tuple[int, int]]:
    """The same for a blow and a parley."""
    duel, situation, intrigue = table.duel, table.situation, table.intrigue
    skill = max(map(who.bonus, Specialty))
    blow = _gains(duel.charge_dice, situation.surprise_dice, situation.running_target_dice)
    arguments = intrigue.consider_bonus + intrigue.leverage_bonus * leverage
    return [
        (blow, skill + duel.aim_bonus + situation.high_ground_bonus),
        (_gains(intrigue.read_dice), skill + arguments),
    ]


def _best_rank(piece: Rated) -> int:
    return max(map(piece.rank, Ability))


def _gains(*modifiers: int) -> int:
    """Penalty dice are thrown and not kept (A1.2), so they make no pool smaller."""
    return sum(max(0, modifier) for modifier in modifiers)
