"""How much damage one blow does, from its dice to what comes off SR (4.3.2, 4.3.7, 4.3.8)."""

from cardgen.core.record import Record
from cardgen.games.calidar.battle.field.events import Working
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.games.calidar.rules.elements import Element
from cardgen.games.calidar.rules.model import Damage
from cardgen.games.calidar.rules.ratings import damage_of

Thrown = dict[Element | None, int]


class Blow(Record):
    damage: int
    fire: int  # the part of it that may burn on
    working: Working

    def checked(self, percent: int) -> "Blow":
        damage, fire = _share(percent, self.damage), _share(percent, self.fire)
        return Blow(damage, fire, (*self.working, ("checked", damage)))

    def halved(self) -> "Blow":
        damage, fire = _share(50, self.damage), _share(50, self.fire)
        return Blow(damage, fire, (*self.working, ("glancing", damage)))


def throw(battle: BattleState, damage: Damage, bonus: int = 0) -> Thrown:
    """Roll the dice of each element. A swarm's `bonus` goes with the first."""
    options, thrown = battle.tables.options, Thrown()
    for element, dice in damage.parts:
        plus, bonus = dice.bonus + bonus, 0
        rolled = battle.throw(dice) - dice.bonus
        total = _share(100 + options.plus_percent * plus, rolled) if options.plus_is_percent else rolled + plus
        thrown[element] = max(0, total)
    return thrown


def landing(thrown: Thrown, target: Vessel, *, is_doubled: bool = False) -> Blow:
    """What is left of the dice when a critical has doubled them, and the target's wards have had their say."""
    total = sum(thrown.values())
    working: Working = (("rolled", total),)
    if is_doubled:
        thrown, total = {element: 2 * amount for element, amount in thrown.items()}, 2 * total
        working += (("doubled", total),)
    if target.wards and not target.wards.isdisjoint(thrown):
        thrown = {element: warded(target, element, amount) for element, amount in thrown.items()}
        total = sum(thrown.values())
        working += (("warded", total),)
    return Blow(total, thrown.get("fire", 0), working)


def warded(target: Vessel, element: Element | None, amount: int) -> int:
    effects = target.model.effects
    return 0 if element in effects.immune else _share(50, amount) if element in effects.resists else amount


def mishap(battle: BattleState, rating: str, target: Vessel, element: Element | None = None) -> Blow:
    """Damage that a table gives, and that no attack deals."""
    return landing(throw(battle, damage_of(rating, battle.tables, element)), target)


def _share(percent: int, whole: int) -> int:
    return -(-percent * whole // 100)
