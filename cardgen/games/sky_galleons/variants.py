"""Cambias's variant rules: those that apply to a ship, worked out with its own numbers."""

from collections.abc import Iterable
from itertools import groupby

from cardgen.games.sky_galleons.model import Boiler, Drafts, Drive, Mutiny, Result, Sabotage, Sheet, Sprint, Variants
from cardgen.games.sky_galleons.tables import FlyingParties, PoleMine
from cardgen.rules.arithmetic import percent, round_up


def derive(sheet: Sheet, drive: Drive) -> Variants:
    galley, high_martian = drive == "screw galley", sheet.design.high_martian
    return Variants(
        sprint=_sprint(sheet) if galley else None,
        boiler=_boiler(sheet) if drive == "steam" else None,
        drafts=_drafts(sheet, is_kite=drive == "kite"),
        flying_parties=_flying_parties(sheet) if high_martian else None,
        conveyers=_conveyers(sheet) if drive == "steam" and not high_martian and sheet.stats.marines else None,
        pole_mine=_pole_mine(sheet) if sheet.design.pole_mine else None,
        sabotage=_sabotage(sheet) if high_martian else None,
        mutiny=_mutiny(sheet) if high_martian and galley else None,
    )


def _sprint(sheet: Sheet) -> Sprint:
    rule, speed = sheet.whole(sheet.rules.sprint), sheet.stats.speed
    rolls = _by_roll(speed + face // rule.die_divisor for face in _faces(sheet))
    rest = speed // rule.rest_divisor
    _record(sheet, "sprint", f"{_summary(rolls)}; then {rest} for a turn")
    return Sprint(rule.uses, rolls, rest)


def _boiler(sheet: Sheet) -> Boiler:
    rule, speed = sheet.whole(sheet.rules.boiler), sheet.stats.speed
    changes = enumerate(rule.speed_change, 1)
    rolls = _by_roll("explodes" if face in rule.explodes_on else max(0, speed + change) for face, change in changes)
    _record(sheet, "boiler", _summary(rolls))
    return Boiler(len(rule.speed_change), rolls)


def _drafts(sheet: Sheet, *, is_kite: bool) -> Drafts:
    rule = sheet.rules.drafts
    sheet.cite(rule.met_on, rule.strong_down, rule.down, rule.up, rule.strong_up)
    limits = (rule.holds_up_to, rule.strong_holds_up_to)
    sheet.cite(rule.levels)
    modifier = rule.kite_modifier if is_kite else 0
    holds, strong = ([face for face in _faces(sheet) if face + modifier <= most] for most in limits)
    _record(sheet, "drafts", f"holds altitude on {_listed(holds)}, or in a strong one on {_listed(strong)}")
    return Drafts(sheet.tables.drafts, holds, strong, modifier)


def _flying_parties(sheet: Sheet) -> FlyingParties:
    rule = sheet.whole(sheet.rules.flying_parties)
    _record(sheet, "flying_parties", "always shifted by a draft")
    return rule


def _conveyers(sheet: Sheet) -> FlyingParties:
    rule = sheet.whole(sheet.rules.flying_parties)
    sheet.derive("conveyers", "always shifted by a draft", "a variant rule, for British marines", printed=False)
    return rule


def _pole_mine(sheet: Sheet) -> PoleMine:
    rule = sheet.whole(sheet.rules.pole_mine)
    _record(sheet, "pole_mine", "she carries one")
    return rule


def _sabotage(sheet: Sheet) -> Sabotage:
    rule = sheet.rules.sabotage
    faces = rule.crack_succeeds_on if sheet.design.crew_quality == "crack" else rule.succeeds_on
    sabotage = Sabotage(rule.parties, rule.damage_dice, faces)
    _record(sheet, "sabotage", f"succeeds on {_listed(faces)}")
    return sabotage


def _mutiny(sheet: Sheet) -> Mutiny:
    rule, turncranks = sheet.whole(sheet.rules.mutiny), sheet.stats.turncranks
    parties, left_over = divmod(turncranks, rule.party_size)
    for_officers, ends_at = rule.per_officer * sheet.stats.officers, round_up(percent(rule.ends_at_percent, turncranks))
    _record(sheet, "mutiny", f"{for_officers:+} for officers; a revolt ends at {ends_at} dead")
    return Mutiny(rule, for_officers, parties, left_over, ends_at)


def _record(sheet: Sheet, name: str, summary: str) -> None:
    sheet.derive(name, summary, "a variant rule, with this ship's figures")


def _faces(sheet: Sheet) -> range:
    return range(1, sheet.rules.dice.sides + 1)


def _by_roll(results: Iterable[int | str]) -> list[Result]:
    """One result for each face in turn, with like neighbours joined."""
    runs = groupby(enumerate(results, 1), lambda pair: pair[1])
    return [Result([face for face, _ in run], result) for result, run in runs]


def _summary(rolls: list[Result]) -> str:
    return "; ".join(f"{roll.outcome} on {_listed(roll.faces)}" for roll in rolls)


def _listed(faces: list[int]) -> str:
    return ", ".join(map(str, faces)) or "no roll"
