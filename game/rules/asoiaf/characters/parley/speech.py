"""A12.3 to A12.7. What a speaker may say, and the dice for it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto

from game.engine.dice import Modifier
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.asoiaf.model.dice import Pool, added, bonus, dice, harder, pool_of
from game.rules.asoiaf.model.pieces import Character, host_of
from game.rules.asoiaf.model.records import Parley, Speaker, Talks, duelling
from game.rules.asoiaf.model.terms import Ability, Aim, Disposition, Role, Specialty, Technique
from game.rules.asoiaf.movement.terrain import engaged, within_walls
from game.rules.asoiaf.setup.placements import UnitPlacement, options
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.turn.victory import starting_units, units_lost


class Ploy(StrEnum):
    INFLUENCE = auto()
    CONSIDER = auto()
    FAST_TALK = auto()
    MANIPULATE = auto()
    MOLLIFY = auto()
    READ = auto()
    REPUTATION = auto()
    WITHDRAW = auto()
    QUIT = auto()
    FIGHT = auto()


@frozen
class Speech:
    ploy: Ploy
    technique: Technique | None = None


def current_parley(state: State) -> Parley:
    parley = state.record(Talks).current
    assert parley is not None
    return parley


def composure(state: State, who: Character) -> int:
    return tables(state).intrigue.composure_per_will * who.rank(Ability.WILL)


def intrigue_defence(who: Character) -> int:
    return who.rank(Ability.AWARENESS) + who.rank(Ability.CUNNING) + who.rank(Ability.STATUS)


def can_be_turned(who: Character) -> bool:
    return who.sellsword and who.role is Role.SUB_COMMANDER


def aims_against(state: State, other: Character) -> list[Aim]:
    """A12.5. Secrets may be sought wherever the scenario allows any, so the offer tells nothing."""
    if options(state).encounter:
        return [Aim.TERMS]
    placed = state.scenario.placed(UnitPlacement)
    possible = {
        Aim.SECRETS: any(unit.may_hide and unit.side is other.side for unit in placed),
        Aim.TURN: can_be_turned(other),
        Aim.SURRENDER: 4 * len(units_lost(state, other.side)) >= starting_units(state, other.side),
    }
    return [aim for aim in Aim if possible.get(aim, True)]


def usual_aim(other: Character) -> Aim:
    """A12.5. A sellsword captain is asked for his company, and anyone else is dismayed."""
    return Aim.TURN if can_be_turned(other) else Aim.DISMAY


def social_pool(
    state: State, who: Character, feeling: Disposition, ability: Ability, skill: Specialty | None
) -> Pool:
    """A12.4. His disposition colours his Persuasion and his Deception."""
    row = tables(state).disposition[feeling]
    shift = {Ability.PERSUASION: row.persuasion, Ability.DECEPTION: row.deception}.get(ability, 0)
    return pool_of(state, who, ability, skill).plus(added("asoiaf-for-disposition", shift, "A12.4"))


def skill_for(
    state: State, who: Character, technique: Technique, deceitful: bool
) -> tuple[Ability, Specialty]:
    """A12.6. A deceiver uses his best fitting specialty from either ability."""
    own = Specialty(technique)
    if not deceitful:
        return Ability.PERSUASION, own
    fitting = (*tables(state).technique[technique].deception_specialty, own)
    return Ability.DECEPTION, max(fitting, key=who.bonus)


def passive_deception(state: State, who: Character, dupe: PieceId) -> int:
    return social_pool(state, who, who.toward(dupe), Ability.DECEPTION, None).passive


def usual_technique(state: State, who: Character) -> Technique:
    """A12.6. The highest Influence, and among those the one with the most bonus dice."""
    rows = tables(state).technique
    return max(Technique, key=lambda t: (who.rank(rows[t].influence), who.bonus(Specialty(t))))


@dataclass(frozen=True, slots=True)
class Negotiator:
    """One of the two speakers as things stand."""

    state: State
    parley: Parley
    speaker: Speaker
    who: Character

    @staticmethod
    def of(state: State, who: PieceId) -> Negotiator:
        parley = current_parley(state)
        return Negotiator(state, parley, parley.speaker(who), state.get(Character, who))

    @property
    def other(self) -> Negotiator:
        return Negotiator.of(self.state, self.parley.listener(self.who.id).id)

    @property
    def feeling(self) -> Disposition:
        return self.who.toward(self.parley.listener(self.who.id).id)

    @property
    def techniques(self) -> list[Technique]:
        """The usual one first; only the one that he has been manipulated into, if he has."""
        if self.speaker.steered is not None:
            return [self.speaker.steered]
        return list(dict.fromkeys((usual_technique(self.state, self.who), *Technique)))

    @property
    def ploys(self) -> list[Ploy]:
        """A12.7. Those other than Influence."""
        envoy = self.speaker is self.parley.envoy
        possible = {
            Ploy.INFLUENCE: False,
            Ploy.MOLLIFY: self.speaker.composure < composure(self.state, self.who),
            Ploy.READ: not self.speaker.has_read,
            Ploy.REPUTATION: not self.speaker.has_boasted,
            Ploy.QUIT: envoy,
            Ploy.FIGHT: envoy,
        }
        return [ploy for ploy in Ploy if possible.get(ploy, True)]

    @property
    def ally(self) -> Character | None:
        """A12.7. The best talker within a hex of him."""
        allies = (
            each
            for each in self.state.all(Character, self.who.side)
            if each.id != self.who.id and each.hex.distance(self.who.hex) <= 1
            if not (each.hidden or duelling(self.state, each))
        )
        return max(allies, key=lambda ally: ally.rank(Ability.PERSUASION), default=None)

    def defence(self) -> list[Modifier]:
        """A12.3, A12.7. His Intrigue Defence, with his location and any ploy in force."""
        state, speaker, exchange = self.state, self.speaker, self.parley.exchange
        if speaker.withdrawn_until >= exchange:
            return [harder("asoiaf-for-withdrawn", speaker.withdrawn_defence, "A12.7")]
        host, places = host_of(state, self.who), tables(state).location
        location = max(
            places.host_engaged * (host is not None and engaged(state, host)),
            places.on_or_inside_walls * within_walls(state, self.who.hex),
        )
        flustered = self.who.rank(Ability.CUNNING) * (speaker.flustered_until >= exchange)
        return [
            harder("asoiaf-for-intrigue-defence", intrigue_defence(self.who), "A12.3"),
            harder("asoiaf-for-location", location, "A12.3"),
            harder("asoiaf-for-flustered", -flustered, "A12.7"),
        ]

    def pool(self, speech: Speech) -> Pool | None:
        """The test that a speech calls for, if any."""
        state, other = self.state, self.other
        will = pool_of(state, other.who, Ability.WILL).passive
        against_will = harder("asoiaf-for-will", will, "A12.7")
        match speech.ploy:
            case Ploy.INFLUENCE if speech.technique is not None:
                skill = skill_for(state, self.who, speech.technique, self.speaker.deceitful)
                return self._dice(*skill).plus(*other.defence())
            case Ploy.FAST_TALK | Ploy.MANIPULATE:
                return self._dice(Ability.PERSUASION).plus(against_will)
            case Ploy.MOLLIFY:
                difficulty = tables(state).intrigue.mollify_difficulty
                return self._dice(Ability.PERSUASION).against(difficulty, "A12.7")
            case Ploy.READ:
                mask = passive_deception(state, other.who, self.who.id)
                return self._dice(Ability.AWARENESS).plus(harder("asoiaf-for-mask", mask, "A12.7"))
            case Ploy.REPUTATION:
                return self._dice(Ability.STATUS, Specialty.REPUTATION).plus(against_will)
            case Ploy.WITHDRAW:
                return self._dice(Ability.WILL)
        return None

    def influence(self, technique: Technique, degrees: int) -> int:
        """A12.6. His rank for each degree, less the other's disposition."""
        table = tables(self.state)
        rank = self.who.rank(table.technique[technique].influence)
        return max(0, rank * degrees - table.disposition[self.other.feeling].rating)

    def _dice(self, ability: Ability, skill: Specialty | None = None) -> Pool:
        speaker, figures = self.speaker, tables(self.state).intrigue
        considered = speaker.considered_for == self.parley.exchange
        insight = speaker.has_read and ability in (Ability.PERSUASION, Ability.DECEPTION)
        return social_pool(self.state, self.who, self.feeling, ability, skill).plus(
            bonus("asoiaf-for-considering", figures.consider_bonus * considered, "A12.7"),
            bonus("asoiaf-for-leverage", figures.leverage_bonus * speaker.leverage, "A12.7"),
            dice("asoiaf-for-reading", figures.read_dice * insight, "A12.7"),
            added("asoiaf-for-assistance", speaker.assistance, "A12.7"),
        )
