"""Finding house rules that are each valid, but cannot be played together."""

from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise

from cardgen.games.calidar.rules.melee import ratio
from cardgen.games.calidar.rules.tables import Tables
from cardgen.rules.game import Conflict
from cardgen.rules.spans import Faces


def conflicts(tables: Tables) -> Iterator[Conflict]:
    effects, weather, melee, setup = tables.hit_effects, tables.weather, tables.melee, tables.setup
    for name, column in (("masted", effects.masted), ("airship", effects.airship), ("other", effects.other)):
        yield from _one_roll(("hit_effects", name), column, effects.die)
    shifts = {"backs_on": weather.backs_on, "veers_on": weather.veers_on}
    shifts |= {"drops_on": weather.drops_on, "rises_on": weather.rises_on}
    yield from _one_roll(("weather",), shifts, weather.die)
    if any(ratio(left) <= ratio(right) for left, right in pairwise(melee.odds)):
        yield Conflict(("melee", "odds"), "the odds are out of order", "Put the best for the boarders first.")
    for name, result in list(melee.results.items())[1:]:
        if len(result.least or ()) != len(melee.odds):
            message = f"{name} has {len(result.least or ())} totals under 'from', for {len(melee.odds)} columns of odds"
            yield Conflict(("melee", "results", name, "from"), message, "Give one for each column.")
    if setup.apart >= setup.columns:
        message = f"the sides cannot start {setup.apart} hexes apart on a map of {setup.columns} columns"
        yield Conflict(("setup", "apart"), message, "Widen the map, or start them closer.")
    if tables.targets.ship_feet != sorted(tables.targets.ship_feet):
        yield Conflict(("targets", "ship_feet"), "these lengths are out of order", "Put the shorter first.")


def _one_roll(key: tuple[str, ...], results: Mapping[str, Faces], die: int) -> Iterator[Conflict]:
    for (first, own), (second, theirs) in combinations(results.items(), 2):
        if shared := set(own.faces) & set(theirs.faces) - {0}:
            message = f"a roll of {min(shared)} gives both {first} and {second}"
            yield Conflict((*key, first), message, "Give each roll one result. 0 is never.")
    for name, rolls in results.items():
        if rolls.faces and rolls.faces[0] > die:
            yield Conflict((*key, name), f"{name} needs {rolls}, which a d{die} cannot roll", "Write 0 for never.")
