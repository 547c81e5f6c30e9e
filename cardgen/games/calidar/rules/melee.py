"""Reading the boarding table (4.3.3)."""

from fractions import Fraction
from functools import cache

from cardgen.games.calidar.rules.battle_tables import Melee, MeleeResult


@cache
def ratio(odds: str) -> Fraction:
    boarders, defenders = map(int, odds.split(":"))
    return Fraction(boarders, defenders)


def column_for(table: Melee, boarders: int, defenders: int) -> int:
    """The odds are rounded in the defender's favour. Strength is a head count, or a monstrous crew's life points."""
    ratios = enumerate(map(ratio, table.odds))
    reached = (column for column, odds in ratios if boarders * odds.denominator >= odds.numerator * defenders)
    return next(reached, len(table.odds) - 1)


def results_in(table: Melee, column: int) -> list[tuple[int | None, MeleeResult]]:
    """Each result with the least total that gives it, lowest first. The first has none."""
    first, *others = table.results.values()
    starts = {result.least[column]: result for result in others if result.least}
    return [(None, first), *sorted(starts.items())]


def result_of(table: Melee, column: int, total: int) -> MeleeResult:
    return [result for least, result in results_in(table, column) if least is None or least <= total][-1]


def shifted(table: Melee, column: int, result: MeleeResult) -> int:
    """The column of odds for the next roll. A shift stops at either end of the table."""
    return max(0, min(len(table.odds) - 1, column + (1 if result.outcome == "shift right" else -1)))
