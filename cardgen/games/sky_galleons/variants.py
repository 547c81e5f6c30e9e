"""Cambias's variant rules: those that apply to a ship, worked out with its own numbers."""

from collections.abc import Callable, Iterable
from itertools import groupby

from cardgen.rules.arithmetic import percent, round_up
from cardgen.rules.game import Details
from cardgen.rules.worksheet import Worksheet

Rolls = list[tuple[list[int], int | str]]


def variants(sheet: Worksheet, drive: str) -> Details:
    ship = sheet.fields
    galley, high_martian = drive == "screw galley", ship["high_martian"]
    rules: dict[str, tuple[bool, Callable[[], tuple[Details, str]]]] = {
        "sprint": (galley, lambda: _sprint(sheet)),
        "boiler": (drive == "steam", lambda: _boiler(sheet)),
        "drafts": (True, lambda: _drafts(sheet, is_kite=drive == "kite")),
        "flying_parties": (high_martian, lambda: _quoted(sheet, "flying_parties", "always shifted by a draft")),
        "pole_mine": (ship["pole_mine"], lambda: _quoted(sheet, "pole_mine", "she carries one")),
        "sabotage": (high_martian, lambda: _sabotage(sheet)),
        "mutiny": (high_martian and galley, lambda: _mutiny(sheet)),
    }
    worked = {}
    for name, (applies, work) in rules.items():
        if applies:
            worked[name], summary = work()
            sheet.derive(name, summary, "a variant rule, with this ship's figures")
    return worked


def _sprint(sheet: Worksheet) -> tuple[Details, str]:
    rule, speed = sheet.row("sprint"), sheet.stat("speed")
    rolls = _by_roll(speed + face // rule["die_divisor"] for face in _faces(sheet))
    rest = speed // rule["rest_divisor"]
    return {"uses": rule["uses"], "rolls": rolls, "rest": rest}, f"{_summary(rolls)}; then {rest} for a turn"


def _boiler(sheet: Worksheet) -> tuple[Details, str]:
    rule, speed = sheet.row("boiler"), sheet.stat("speed")
    changes = enumerate(rule["speed_change"], 1)
    rolls = _by_roll("explodes" if face in rule["explodes_on"] else max(0, speed + change) for face, change in changes)
    return {"sides": len(rule["speed_change"]), "rolls": rolls}, _summary(rolls)


def _drafts(sheet: Worksheet, *, is_kite: bool) -> tuple[Details, str]:
    rule = {name: sheet.rule("drafts", name) for name in sheet.tables["drafts"] if name != "kite_modifier"}
    modifier = sheet.rule("drafts", "kite_modifier") if is_kite else 0
    holds, strong = (
        [face for face in _faces(sheet) if face + modifier <= rule[name]]
        for name in ("holds_up_to", "strong_holds_up_to")
    )
    summary = f"holds altitude on {_listed(holds)}, or in a strong one on {_listed(strong)}"
    return rule | {"holds_on": holds, "strong_holds_on": strong, "modifier": modifier}, summary


def _sabotage(sheet: Worksheet) -> tuple[Details, str]:
    faces = sheet.rule("sabotage", "crack_succeeds_on" if sheet.fields["crew_quality"] == "crack" else "succeeds_on")
    rule = {name: sheet.rule("sabotage", name) for name in ("parties", "damage_dice")}
    return rule | {"succeeds_on": faces}, f"succeeds on {_listed(faces)}"


def _mutiny(sheet: Worksheet) -> tuple[Details, str]:
    rule, turncranks = sheet.row("mutiny"), sheet.stat("turncranks")
    parties, left_over = divmod(turncranks, rule["party_size"])
    worked = {
        "for_officers": rule["per_officer"] * sheet.stat("officers"),
        "parties": parties,
        "left_over": left_over,
        "ends_at": round_up(percent(rule["ends_at_percent"], turncranks)),
    }
    return rule | worked, f"{worked['for_officers']:+} for officers; a revolt ends at {worked['ends_at']} dead"


def _quoted(sheet: Worksheet, table: str, summary: str) -> tuple[Details, str]:
    return sheet.row(table), summary


def _faces(sheet: Worksheet) -> range:
    return range(1, sheet.rule("dice", "sides") + 1)


def _by_roll(results: Iterable[int | str]) -> Rolls:
    """One result for each face in turn, with like neighbours joined."""
    runs = groupby(enumerate(results, 1), lambda pair: pair[1])
    return [([face for face, _ in run], result) for result, run in runs]


def _summary(rolls: Rolls) -> str:
    return "; ".join(f"{result} on {_listed(faces)}" for faces, result in rolls)


def _listed(faces: list[int]) -> str:
    return ", ".join(map(str, faces)) or "no roll"
