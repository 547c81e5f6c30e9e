"""The table that each hit beyond the threshold rolls on, shifted by the ship's modifier."""

from itertools import groupby

from cardgen.games.sword_of_terra import wording
from cardgen.games.sword_of_terra.model import Effect, Outcome, Sheet, Tables


def derive(sheet: Sheet) -> tuple[Outcome, ...]:
    modifier, die = sheet.stats.effect_modifier, sheet.rules.effect_roll.die
    # Every row is read, so that a house rule in any of them is footnoted.
    for result in sheet.tables.effects:
        sheet.whole(sheet.rules.effects[result])
    # Rows go by the face of the die, so that nobody adds the modifier at the table.
    runs = groupby(range(1, die + 1), lambda face: _effect(sheet.tables, face + modifier))
    outcomes = tuple(Outcome(faces[0], faces[-1], effect) for effect, run in runs for faces in [list(run)])
    by_roll = {row.rolls: ", ".join(filter(None, (row.text, row.lasts))) for row in map(wording.row, outcomes)}
    sheet.derive("effects", by_roll, f"by the face of the d{die}, with {modifier:+} counted in", label="damage effects")
    # The house default only has a say, and so a mention, where a roll can leave the table.
    if any(str(face + modifier) not in sheet.tables.effects for face in range(1, die + 1)):
        working = f"for a d{die} {modifier:+} that falls past either end of the table"
        sheet.derive("off_table", sheet.rules.effect_roll.off_table, working, label="rolls off the table")
    return outcomes


def unshifted(tables: Tables) -> list[Outcome]:
    return [Outcome(int(result), int(result), effect) for result, effect in tables.effects.items()]


def _effect(tables: Tables, result: int) -> Effect:
    rows = {outcome.first: outcome.effect for outcome in unshifted(tables)}
    if tables.effect_roll.off_table == "nearest row":
        result = max(min(rows), min(result, max(rows)))
    return rows.get(result, Effect())
