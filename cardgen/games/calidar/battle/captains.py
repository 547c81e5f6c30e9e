"""The tactics of simulated captains. They are not rules of the game, but every figure of balance rests on them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.games.calidar.battle.gunnery import chance_to_hit
from cardgen.games.calidar.battle.helm import Course, Helm
from cardgen.games.calidar.battle.hexes import SIDES, Hex, centre, distance
from cardgen.games.calidar.battle.state import BattleState, OngoingBoarding
from cardgen.games.calidar.battle.vessel import Vessel
from cardgen.games.calidar.rules import melee
from cardgen.games.calidar.rules.tables import Tables

# A hex is scored by the share of the vessel's best volley that would bear from it, less these penalties.
_CAUTION = 0.8  # times the share of the enemy's best volley that would bear on her
_MONSTER_CAUTION = 0.25
_OFF_RANGE = 0.03  # for each hex that she will be from her best range
_HURRY = 0.12  # the same, when she must come alongside
_COLLISION = 0.15
_IRONS = 0.08
_STORM = 0.4
_BLIND = 0.1  # with a rock between her and the enemy
_BOARDED = 0.3  # within reach of a stronger crew

_BOARDING = 2  # a bonus for the enemy's hex, when she means to board
_BOARDING_MARGIN = 0.1  # she boards only if that beats her odds in a gunnery duel by this much
_WORTH_A_VOLLEY = 0.4  # if less than this share of her broadside bears, she holds fire until she has moved
_PATIENCE = 6  # her caution wears off over this many rounds without an attack
_LOOK_AHEAD = 2  # hexes


class Captain:
    """Steers straight at the nearest enemy, and shoots at what bears. The seasoned captain is measured against this."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables

    def choose_target(self, battle: BattleState, vessel: Vessel) -> Vessel:
        return min(battle.enemies_of(vessel), key=lambda enemy: distance(enemy.place - vessel.place))

    def steer(
        self, battle: BattleState, vessel: Vessel, enemy: Vessel, helm: Helm, courses: Sequence[Course]
    ) -> Course:
        goal, ahead = centre(enemy.place - vessel.place), _looks_ahead(vessel, helm)
        scores = [
            -abs(goal - centre(course.way)) - abs(goal - centre(course.way) - ahead[course.heading])
            for course in courses
        ]
        return _best(battle, vessel, courses, scores)

    def boards(self, vessel: Vessel, enemy: Vessel) -> bool:
        return False

    def rams(self, vessel: Vessel, enemy: Vessel) -> bool:
        return False

    def fights_fires(self, battle: BattleState, vessel: Vessel) -> bool:
        """Asked in each battle phase in which she burns. A crew that fights its fires cannot shoot in that phase."""
        return True

    def withdraws(self, battle: BattleState, boarding: OngoingBoarding) -> bool:
        """Asked of the boarders as each battle phase opens."""
        return False

    def orders(self, battle: BattleState, vessel: Vessel, *, may_wait: bool) -> list[tuple[int, list[Vessel]]]:
        """Each station that is to attack now, with its targets in order."""
        masks, stations = vessel.armament.bearing[vessel.heading], vessel.armament.stations
        in_sight = [
            (enemy, mask) for enemy in battle.enemies_of(vessel) if (mask := masks.get(enemy.place - vessel.place))
        ]
        if not in_sight:
            return []
        if len(in_sight) > 1:  # shoot first where a hit is worth most
            in_sight.sort(key=lambda seen: -_value(self.tables, vessel, seen[0]))
        groups: dict[object, list[tuple[int, list[Vessel]]]] = {}
        for index, station in enumerate(stations):
            if vessel.counts[index] and vessel.ready[index] <= battle.round:
                targets = [enemy for enemy, mask in in_sight if mask >> index & 1]
                if battle.sky.rocks and not station.parabolic:
                    targets = [enemy for enemy in targets if not battle.sky.is_blocked(vessel.place, enemy.place)]
                if targets:
                    groups.setdefault(index if station.style == "area" else station.style, []).append((index, targets))
        if not groups:
            return []
        best = max(groups.values(), key=lambda orders: self._expected(vessel, orders))
        damage = sum(vessel.counts[index] * stations[index].volley for index, _ in best)
        return [] if may_wait and damage < _WORTH_A_VOLLEY * vessel.firepower.broadside else best

    def _expected(self, vessel: Vessel, orders: list[tuple[int, list[Vessel]]]) -> float:
        total = 0.0
        for index, (target, *_) in orders:
            station = vessel.armament.stations[index]
            chance = 0.75 if station.style == "area" else chance_to_hit(self.tables, vessel, target)
            total += vessel.counts[index] * station.volley * chance
        return total


class SeasonedCaptain(Captain):
    """Brings her weapons to bear from where the enemy's do not, keeps her best range, and boards or rams if it pays."""

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        self._chance_to_take = lru_cache(maxsize=None)(self._work_out_chance_to_take)

    def choose_target(self, battle: BattleState, vessel: Vessel) -> Vessel:
        """The nearest, or one not much further that is already hurt."""
        return min(
            battle.enemies_of(vessel),
            key=lambda enemy: distance(enemy.place - vessel.place) + 3 * enemy.sr / enemy.model.stats.sr,
        )

    def boards(self, vessel: Vessel, enemy: Vessel) -> bool:
        if not (vessel.crew and enemy.ship) or vessel.grappled or enemy.grappled:
            return False
        own, theirs = self._pace(vessel, enemy) ** 2, self._pace(enemy, vessel) ** 2
        if not (own or vessel.armament.ram):  # she has no other way to win
            return True
        column = melee.column_for(self.tables.melee, vessel.crew, enemy.crew)
        by_boarding = self._chance_to_take(column, vessel.boarding - enemy.boarding)
        return by_boarding > (own / (own + theirs) if own else 0) + _BOARDING_MARGIN

    def rams(self, vessel: Vessel, enemy: Vessel) -> bool:
        return bool(vessel.armament.ram and enemy.ship)

    def steer(
        self, battle: BattleState, vessel: Vessel, enemy: Vessel, helm: Helm, courses: Sequence[Course]
    ) -> Course:
        own, theirs, to_enemy = vessel.firepower, enemy.firepower, enemy.place - vessel.place
        gain = 1 / (own.peak or 1)
        nerve = max(0, 1 - (battle.round - battle.last_fought - 1) / _PATIENCE) if battle.last_fought else 1
        caution = (_CAUTION if vessel.ship else _MONSTER_CAUTION) * min(1, nerve) / (theirs.peak or 1)
        boards, fears = self.boards(vessel, enemy), enemy.will_move and self.boards(enemy, vessel)
        ram = vessel.armament.ram.volley if vessel.armament.ram and self.rams(vessel, enemy) else 0
        if boards or (ram and ram > 2 * own.broadside):
            best_range = 0
        else:
            ranges = range(bool(vessel.ship and len(own.by_range) > 1), len(own.by_range))
            best_range = max(
                ranges, key=lambda hexes: (own.at(hexes) > 0, own.at(hexes) * gain - theirs.at(hexes) * caution, hexes)
            )
        off_range = _OFF_RANGE if best_range else _HURRY

        likely = list(self._likely_places(battle, vessel, enemy))
        goal, ahead, gain_each = centre(likely[len(likely) // 2]), _looks_ahead(vessel, helm), gain / len(likely)
        irons = [_IRONS * (not helm.speeds[(heading - vessel.heading) % 6]) for heading in range(6)]
        ships = {other.place - vessel.place for other in battle.fighting if other.ship and other is not vessel}
        masks, their_masks, will_move = vessel.armament.bearing, enemy.armament.bearing[enemy.heading], enemy.will_move
        scores, sky = [], battle.sky
        for course in courses:
            way, heading = course.way, course.heading
            score = -irons[heading] - off_range * abs(abs(goal - centre(way) - ahead[heading]) - best_range)
            bearing = masks[heading]
            if way == to_enemy and (not vessel.ship or boards):  # there she will stay with it
                score += own[bearing.get(0, 0)] * gain - theirs.at(0) * caution + _BOARDING * boards + off_range * 4
            elif not (sky.rocks and sky.is_blocked(vessel.place + way, enemy.place)):
                for place in likely:
                    score += own[bearing.get(place - way, 0)] * gain_each
                if will_move:
                    hexes = distance(likely[1] - way)
                    score -= theirs.at(hexes) * caution / 2 + (
                        _BOARDED if fears and distance(to_enemy - way) <= enemy.mv else 0
                    )
                else:
                    score -= theirs[their_masks.get(way - to_enemy, 0)] * caution
            else:
                score -= _BLIND
            if sky.storms and vessel.place + way in sky.storms:
                score -= _STORM
            if vessel.ship and way in ships and way:
                if way == to_enemy and ram and course.straight >= self.tables.contact.ram_run:
                    score += ram / (own.peak or ram)
                else:
                    score -= _COLLISION
            scores.append(score)
        return _best(battle, vessel, courses, scores)

    def _likely_places(self, battle: BattleState, vessel: Vessel, enemy: Vessel) -> Iterator[Hex]:
        """The offsets from the vessel to where the enemy may be when all have moved."""
        for hexes in (0, (enemy.mv + 1) // 2, enemy.mv) if enemy.will_move else (0,):
            place = enemy.place + SIDES[enemy.heading] * hexes
            yield (place if place in battle.hexes else enemy.place) - vessel.place

    def _pace(self, vessel: Vessel, enemy: Vessel) -> float:
        """The share of what the enemy has left that a round's gunnery would take."""
        return vessel.firepower.broadside * chance_to_hit(self.tables, vessel, enemy) / enemy.sr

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


def _value(tables: Tables, vessel: Vessel, enemy: Vessel) -> float:
    """How much a shot at this enemy is worth. It ignores points, since points are fitted to what captains do."""
    return (enemy.firepower.peak + enemy.crew / 10 + 1) / enemy.sr * chance_to_hit(tables, vessel, enemy)


def _looks_ahead(vessel: Vessel, helm: Helm) -> list[complex]:
    """For each heading, an offset a short way along it. It is zero where the vessel cannot move that way."""
    return [
        centre(SIDES[heading]) * min(_LOOK_AHEAD, helm.speeds[(heading - vessel.heading) % 6]) / 2
        for heading in range(6)
    ]


def _best(battle: BattleState, vessel: Vessel, courses: Sequence[Course], scores: list[float]) -> Course:
    """The best course that keeps to the map. Staying put always does."""
    while True:
        course = courses[index := scores.index(max(scores))]
        if all(vessel.place + way in battle.hexes for way in course.path):
            return course
        scores[index] = float("-inf")
