"""What damage does (4.3) and what boarding costs (4.3.3), in one vessel's own numbers."""

from fractions import Fraction

from cardgen.games.calidar import notation
from cardgen.games.calidar.drives import Drives
from cardgen.rules.arithmetic import nearest, percent, round_up
from cardgen.rules.game import Details
from cardgen.rules.stat import value_text
from cardgen.rules.worksheet import Worksheet

_ROW_NAMES = {3: ["Upright", "Port", "Starboard"], 4: ["Upright", "Port", "Starboard", "Keel"]}


def thresholds(sheet: Worksheet, drives: Drives) -> Details:
    rules = sheet.tables["damage"]
    crippled, _ = sr_threshold(sheet, "crippled_at", sheet.rule("damage", "crippled_percent"))
    shares, crew = sheet.rule("damage", "crew_lost_percent"), sheet.stat("crew")
    losses = [_loss(share, crew) for share in shares]
    sheet.derive("crew_losses", losses, f"{value_text(shares)}% of {crew} crew, rounded up")
    # In a tiny crew one casualty passes several thresholds, and only the last of them counts.
    stages = {loss: stage for stage, loss in enumerate(losses)}
    details: Details = {
        "crippled_at": crippled,
        "sinks": rules["crippled_sinks"],
        "crew_losses": list(stages),
        "crew_to_hit": [rules["crew_to_hit"][stage] for stage in stages.values()],
        "crew_initiative": [rules["crew_initiative"][stage] for stage in stages.values()],
        "masts": None,
    }
    if drives.sails:
        share = sheet.rule("damage", "masts_percent")
        working = f"{share}% of {drives.masts} masts, rounded up"
        details["masts"] = {
            "total": drives.masts,
            "rows": drives.sails["masts"],
            "in_a_row": drives.sails["sets"],
            "half_mv_at": sheet.derive("mast_losses", _loss(share, drives.masts), working),
        }
    return details


def sr_threshold(sheet: Worksheet, name: str, share: int) -> tuple[int, int]:
    """The SR that is left once `share` percent of it is lost, and that loss."""
    sr = sheet.stat("sr")
    lost = _loss(share, sr)
    return sheet.derive(name, sr - lost, f"SR {sr} − {lost}, which is {share}% rounded up"), lost


def quality(sheet: Worksheet) -> Details:
    experience, commander = sheet.fields["experience"], sheet.fields["commander"]
    to_hit = sheet.derive("to_hit", sheet.rule("experience", experience), f"percent, for a crew that is {experience}")
    for_crew = nearest(Fraction(sheet.stat("to_hit") * sheet.rule("boarding", "per_ten_percent"), 10))
    for_commander = sheet.rule("commanders", commander)
    working = f"{for_crew:+} for the {experience} crew, {for_commander:+} for the {commander} commander"
    return {
        "experience": experience,
        "commander": commander,
        "to_hit": to_hit,
        "boarding": sheet.derive("boarding", for_crew + for_commander, working),
        "boarding_for_crew": for_crew,
        "boarding_for_commander": for_commander,
    }


def record(sheet: Worksheet, drives: Drives) -> Details:
    """What only the record sheet has room for."""
    rules, crew = sheet.tables["boarding"], sheet.value("crew")
    return {
        "slow_sails_at": _loss(sheet.tables["damage"]["slow_sails_percent"], crew),
        "crippled_loss": sheet.value("sr") - sheet.value("crippled_at"),
        **{name: sheet.tables["damage"][name] for name in ("crippled_percent", "disabled", "disabled_of")},
        "loose_cargo": notation.as_ratings(sheet.tables["damage"]["loose_cargo"], sheet.tables),
        "mast_rows": _mast_rows(drives.sails["masts"]) if drives.sails else [],
        "fire": sheet.tables["fire"],
        "initiative": sheet.tables["initiative"],
        "casualties": {level: _loss(share, crew) for level, share in rules["casualties_percent"].items()},
        "casualties_percent": rules["casualties_percent"],
        "epic_hero": rules["epic_hero"],
        "adventurers": rules["adventurers"],
    }


def _mast_rows(rows: int) -> list[str]:
    return _ROW_NAMES.get(rows) or ["Upright", *(f"Row {number}" for number in range(2, rows + 1))]


def _loss(share: int, whole: int) -> int:
    return round_up(percent(share, whole))
