"""Where a gunner aims when the rules let her pick (4.3.2). These are tactics, and no rules of the game.

She picks after the roll to hit and before the roll for damage.
"""

from collections import Counter
from functools import cache

from cardgen.core.record import Record
from cardgen.games.calidar.battle.field.armament import Station
from cardgen.games.calidar.battle.field.events import Part
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.games.calidar.rules.tables import Tables

_WORTH_TRYING = 0.2  # the least chance of destroying a part at which she aims for it
_MOST_DICE = 20  # more than these are taken to roll their average


class InView(Record):
    """What a shot can reach. Masts and crew are in every section."""

    sections: dict[str, list[int]]  # each with its stations
    masts: list[int]  # how many of each row


class Spot(Record):
    section: str
    part: Part
    which: int = 0  # the mast's row, or the weapon's station


def choose_section(target: Vessel, in_view: InView) -> str:
    """The section with her best weapon."""
    sections = in_view.sections
    return max(sections, key=lambda at: max((_worth(target, index) for index in sections[at]), default=0))


def choose_spot(tables: Tables, station: Station, target: Vessel, in_view: InView, *, is_critical: bool) -> Spot:
    """Her best weapon, or a mast of her weakest row, if the hit is likely enough to destroy it. Or else her crew."""
    section, least = choose_section(target, in_view), tables.hit_effects.least_damage
    times, stations = 2 if is_critical else 1, in_view.sections[section]
    weakest = min(filter(None, in_view.masts), default=0) if target.carries_sail else 0
    takes_mast = weakest and chance_of(station, -(-least.mast // times)) >= _WORTH_TRYING
    would_silence = takes_mast and weakest == 1 and sum(map(bool, target.masts)) == 2
    is_armed = stations and target.can_shoot
    if is_armed and not would_silence and chance_of(station, -(-least.weapon // times)) >= _WORTH_TRYING:
        return Spot(section, "weapon", max(stations, key=lambda index: _worth(target, index)))
    if takes_mast:
        return Spot(section, "mast", in_view.masts.index(weakest))
    return Spot(section, "crew" if target.crew else "hull")


def chance_of(station: Station, damage: int) -> float:
    """The chance that one hit from this station does at least so much damage."""
    dice = station.damage.total
    if dice.count > _MOST_DICE:
        return dice.mean + station.bonus >= damage
    return _chance_to_roll(dice.terms, damage - dice.bonus - station.bonus)


@cache
def _chance_to_roll(terms: tuple[tuple[int, int], ...], least: int) -> float:
    ways = Counter({0: 1})
    for sides in (sides for count, sides in terms for _ in range(count)):
        before, ways = ways, Counter()
        for total, count in before.items():
            ways.update(dict.fromkeys(range(total + 1, total + sides + 1), count))
    return sum(count for total, count in ways.items() if total >= least) / ways.total()


def _worth(vessel: Vessel, index: int) -> float:
    station = vessel.armament.stations[index]
    return station.volley / (1 + station.reload_rounds)
