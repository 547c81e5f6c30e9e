"""Every choice that the rules leave to a captain, each made in the plainest way."""

from collections.abc import Sequence

from cardgen.games.calidar.battle.captains.orders import Order, at_will
from cardgen.games.calidar.battle.captains.steering import best_course
from cardgen.games.calidar.battle.captains.threat import Threats
from cardgen.games.calidar.battle.field.helm import Course, Helm
from cardgen.games.calidar.battle.field.hexes import SIDES, centre, distance
from cardgen.games.calidar.battle.field.state import BattleState, OngoingBoarding
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.games.calidar.rules.tables import Tables


class Captain:
    """Steers straight at the nearest enemy, and shoots at what bears. The seasoned captain is measured against this."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.threats = Threats(tables)

    def choose_target(self, battle: BattleState, vessel: Vessel) -> Vessel:
        return min(battle.enemies_of(vessel), key=lambda enemy: distance(enemy.place - vessel.place))

    def steer(
        self, battle: BattleState, vessel: Vessel, enemy: Vessel, helm: Helm, courses: Sequence[Course]
    ) -> Course:
        def gap(course: Course) -> float:
            """How far the enemy would be, and how far from the hex ahead if she could go on."""
            to_go = centre(enemy.place - vessel.place - course.way)
            can_go_on = helm.speeds[course.heading - vessel.heading]
            return abs(to_go) + abs(to_go - centre(SIDES[course.heading]) * bool(can_go_on))

        return best_course(battle, vessel, courses, [-gap(course) for course in courses])

    def boards(self, battle: BattleState, vessel: Vessel, enemy: Vessel) -> bool:
        return False

    def rams(self, battle: BattleState, vessel: Vessel, enemy: Vessel) -> bool:
        return False

    def fights_fires(self, battle: BattleState, vessel: Vessel) -> bool:
        """Asked in each battle phase in which she burns. A crew that fights its fires cannot shoot in that phase."""
        return True

    def withdraws(self, battle: BattleState, boarding: OngoingBoarding) -> bool:
        """Asked of the boarders as each battle phase opens."""
        return False

    def orders(self, battle: BattleState, vessel: Vessel, *, may_wait: bool) -> list[Order]:
        """Each station that is to attack now, with its targets in order."""
        return at_will(battle, vessel, self.threats, battle.targets_of(vessel))[0]
