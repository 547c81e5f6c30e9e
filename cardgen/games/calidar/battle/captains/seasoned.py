"""The captain of every simulated battle."""

from collections.abc import Sequence
from functools import lru_cache

from cardgen.games.calidar.battle.captains import missions, orders, steering
from cardgen.games.calidar.battle.captains.plain import Captain
from cardgen.games.calidar.battle.captains.threat import average_blow, sr_to_spare
from cardgen.games.calidar.battle.field.helm import Course, Helm
from cardgen.games.calidar.battle.field.hexes import distance
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.games.calidar.rules import melee
from cardgen.games.calidar.rules.tables import Tables

# Penalties on a move, as shares of her best volley.
_CAUTION = 0.8  # where the enemy's best volley would bear
_MONSTER_CAUTION = 0.25
_DREAD = 1.0  # where a monster's claws can reach her
_MOST_DREAD = 4  # where a stronger crew can grapple her
_LASTING_DREAD = 0.5  # the share of that which never wears off
_PATIENCE = 4  # her caution wears off over this many rounds without a good volley
_APPROACH = 3  # the first rounds, which do not count towards that

# In choosing whom to steer for, each of these counts as so many hexes.
_UNHURT = 3
_TOO_FAST = 2  # for each MV by which it could outrun her, if she must come alongside
_HARMLESS_TO = 30  # she has no way to hurt it
_NOT_PREY = 10  # no objective names it

_BOARDING_MARGIN = 0.1  # she boards only if that beats her odds in a gunnery duel by this much
_FOR_A_PRIZE = 0.3  # the least odds at which she boards a ship that her side must capture
_OUTMATCHED = 0.4  # the odds below which a vessel that must not be lost keeps away


class SeasonedCaptain(Captain):
    """Brings her weapons to bear from where the enemy's do not, boards or rams if it pays, and pursues objectives."""

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        self._chance_to_take = lru_cache(maxsize=None)(self._work_out_chance_to_take)

    def choose_target(self, battle: BattleState, vessel: Vessel) -> Vessel:
        enemies = battle.enemies_of(vessel)
        if len(enemies) == 1:
            return enemies[0]
        prey, wards = missions.prey(battle, vessel.side), missions.wards(battle, vessel.side)

        def remoteness(enemy: Vessel) -> float:
            threat, boards = self.threats.of(battle, vessel, enemy), self.boards(battle, vessel, enemy)
            hexes = distance(enemy.place - vessel.place) + _UNHURT * enemy.sr / enemy.model.stats.sr
            if not boards and (not threat.peak or orders.spares(battle, vessel, enemy, self.threats)):
                hexes += _HARMLESS_TO
            elif (boards or threat.ranges[-1] <= 1) and enemy.place != vessel.place and not enemy.grappled:
                hexes += _TOO_FAST * max(0, enemy.model.stats.mv - vessel.model.stats.mv)
            if prey and enemy not in prey:
                hexes += _NOT_PREY
            return hexes + min((distance(enemy.place - ward.place) for ward in wards), default=0)

        return min(enemies, key=remoteness)

    def boards(self, battle: BattleState, vessel: Vessel, enemy: Vessel) -> bool:
        if not (vessel.crew and enemy.ship) or vessel.grappled or enemy.grappled:
            return False
        by_boarding = self._odds_by_boarding(vessel, enemy)
        if battle.goals:
            if missions.destination(battle, vessel):
                return False
            if by_boarding >= _FOR_A_PRIZE and missions.is_prize(battle, vessel.side, enemy):
                return True
        if not (self.threats.of(battle, vessel, enemy).peak or vessel.armament.ram):
            return by_boarding > 0  # she has no other way to win
        return by_boarding > self._odds_by_gunnery(battle, vessel, enemy) + _BOARDING_MARGIN

    def rams(self, battle: BattleState, vessel: Vessel, enemy: Vessel) -> bool:
        return bool(vessel.armament.ram and enemy.ship) and not missions.is_prize(battle, vessel.side, enemy)

    def fights_fires(self, battle: BattleState, vessel: Vessel) -> bool:
        """Unless it would cost her a volley that hurts the enemy more than the fires hurt her."""
        if vessel.has_attacked:
            return True
        volley, damage = orders.at_will(
            battle, vessel, self.threats, orders.worth_shooting(battle, vessel, self.threats)
        )
        return not volley or sum(vessel.fires) / vessel.sr >= damage / sr_to_spare(volley[0][1][0])

    def orders(self, battle: BattleState, vessel: Vessel, *, may_wait: bool) -> list[orders.Order]:
        return orders.with_care(battle, vessel, self.threats, may_wait=may_wait)

    def steer(
        self, battle: BattleState, vessel: Vessel, enemy: Vessel, helm: Helm, courses: Sequence[Course]
    ) -> Course:
        own, theirs = self.threats.of(battle, vessel, enemy), self.threats.of(battle, enemy, vessel)
        destination = missions.destination(battle, vessel) if battle.goals else frozenset()
        keeps_away = bool(battle.goals) and not destination and self._keeps_away(battle, vessel, enemy)
        wariness = 1.0
        if not (keeps_away or destination):
            waited = battle.round - max(_APPROACH, vessel.last_good_volley)
            wariness = max(0, min(1, 1 - waited / _PATIENCE))
        odds = self._odds_by_gunnery(battle, vessel, enemy)
        danger = min(1, 2 * (1 - odds) ** 0.5)  # an enemy that can hardly hurt her is not worth avoiding
        is_clawed = not enemy.ship and theirs.at(0) > theirs.at(2) and own.broadside > 0 and bool(vessel.ship)
        ram = vessel.armament.ram
        plan = steering.Plan(
            enemy,
            own,
            theirs,
            caution=(_CAUTION if vessel.ship else _MONSTER_CAUTION) * wariness * danger,
            dread=_DREAD * wariness * danger if is_clawed else self._dread(battle, vessel, enemy, wariness),
            boards=not keeps_away and self.boards(battle, vessel, enemy),
            ram=average_blow(self.tables, ram, vessel, enemy) if ram and self.rams(battle, vessel, enemy) else 0,
            keeps_away=keeps_away,
            destination=destination,
        )
        return steering.steer(battle, vessel, helm, courses, plan)

    def _dread(self, battle: BattleState, vessel: Vessel, enemy: Vessel, wariness: float) -> float:
        """How many of her volleys it is worth not to be grappled."""
        if not self.boards(battle, enemy, vessel):
            return 0
        risk = self._odds_by_boarding(enemy, vessel)
        risk *= self._odds_by_gunnery(battle, vessel, enemy)  # she has only that to lose
        volley = self.threats.of(battle, vessel, enemy).peak / sr_to_spare(enemy)
        grapples = len(self.tables.contact.grapples_on.faces) / 6
        return min(_MOST_DREAD, grapples * risk / (volley or 1)) * max(wariness, _LASTING_DREAD)

    def _keeps_away(self, battle: BattleState, vessel: Vessel, enemy: Vessel) -> bool:
        """A vessel that must not be lost leaves a stronger enemy to time, or to her escort."""
        if vessel not in (wards := missions.wards(battle, vessel.side)):
            return False
        has_escort = any(own not in wards for own in battle.sides[vessel.side])
        if not (has_escort or missions.must_last(battle, vessel)):
            return False
        return self._odds_by_gunnery(battle, vessel, enemy) < _OUTMATCHED or self.boards(battle, enemy, vessel)

    def _odds_by_boarding(self, boarders: Vessel, defenders: Vessel) -> float:
        column = melee.column_for(self.tables.melee, boarders.strength, defenders.strength)
        return self._chance_to_take(column, boarders.boarding - defenders.boarding)

    def _odds_by_gunnery(self, battle: BattleState, vessel: Vessel, enemy: Vessel) -> float:
        """Roughly, from the share of what each has left that a round of the other's fire would take."""
        own = (self.threats.of(battle, vessel, enemy).broadside / sr_to_spare(enemy)) ** 2
        theirs = (self.threats.of(battle, enemy, vessel).broadside / sr_to_spare(vessel)) ** 2
        return own / (own + theirs) if own else 0

    def _work_out_chance_to_take(self, start: int, modifier: int) -> float:
        table = self.tables.melee
        results = [
            [melee.result_of(table, column, face + modifier) for face in range(1, table.die + 1)]
            for column in range(len(table.odds))
        ]
        chances = [0.0] * len(results)
        for _ in range(30):  # rolls, after which few melees are still going
            chances = [
                sum(
                    {"surrender": 1, "retreat": 0, "locked": chances[column]}.get(
                        result.outcome, chances[melee.shifted(table, column, result)]
                    )
                    for result in faces
                )
                / table.die
                for column, faces in enumerate(results)
            ]
        return chances[start]
