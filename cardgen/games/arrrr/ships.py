"""A ship from end to end: what breaks the rules, and what its card and sheet say."""

from collections import Counter

from cardgen.games.arrrr import sailing, weapons
from cardgen.problems import counted
from cardgen.rules.game import Details
from cardgen.rules.stat import value_text
from cardgen.rules.worksheet import Worksheet

# These only shape the picture and the subtitle: the game gives ships no length.
_SEA_GREEN = "#17566b"
_FEET_PER_HD = 16
_RIGS = {0: "Mastless", 1: "Single-masted", 2: "Two-masted", 3: "Three-masted"}


def review(sheet: Worksheet) -> None:
    ship, limits = sheet.fields, sheet.tables["limits"]
    upgrades, advice = ship["upgrades"], "Remove some."
    if ship["player"]:
        most, whose = ship["hd"] // limits["hd_per_player_upgrade"], f"a player's ship of {ship['hd']} HD"
    else:
        most, whose = limits["upgrades"], "a non-player ship"
        advice = "Remove some, or add player: true if she is a player's."
    if len(upgrades) > most:
        sheet.error(("upgrades",), f"{whose} takes at most {counted(most, 'upgrade')}, not {len(upgrades)}", advice)
    for index, name in enumerate(upgrades):
        if name in upgrades[:index]:
            advice = "It is counted each time, though the rules do not say that upgrades stack."
            sheet.warn(("upgrades", index), f"{name} is listed more than once", advice)
    weapons.review(sheet)


def derive(sheet: Worksheet) -> Details:
    ship = sheet.fields
    for name in ("hd", "armor", "sails"):
        sheet.given(name, ship[name])
    sailing.speed(sheet)
    sailing.speed_with_wind(sheet, "downwind")
    sailing.speed_with_wind(sheet, "upwind")
    sailing.crew(sheet)
    upgrades = [_upgrade(sheet, name, count) for name, count in Counter(ship["upgrades"]).items()]
    armament = weapons.armament(sheet)
    rams = [weapon for weapon in armament["weapons"] if weapon["ram"]]
    across = max(sheet.value("speed"), 0)
    color = ship.get("color", _SEA_GREEN)
    return {
        "subtitle": ship.get("subtitle") or _subtitle(sheet),
        "badge": sheet.marked("hd"),
        "color": color,
        "look": _look(sheet) | {"color": color, "ram": bool(rams)},
        "rose": [sheet.value("speed_upwind"), across, across, sheet.value("speed_downwind")],
        "upgrades": upgrades,
        **armament,
        "ram": {"bonus": max(ram["ram_bonus"] or 0 for ram in rams)} if rams else None,
        "rules": _rules_of_play(sheet),
    }


def _upgrade(sheet: Worksheet, name: str, count: int) -> Details:
    effects = sheet.row("upgrades", name)
    sheet.derive(f"upgrade_{name.replace(' ', '_')}", name, value_text(effects), label="upgrades")
    return {"name": name, "count": count, "effects": effects}


def _rules_of_play(sheet: Worksheet) -> Details:
    """The figures that every ship quotes. They go on the worksheet so that a house rule among them is owned up to."""
    quoted = {}
    for table in ("movement", "wind", "combat", "actions"):
        names = ("die", "shift") if table == "wind" else sheet.tables[table]
        quoted[table] = {name: sheet.rule(table, name) for name in names}
        sheet.derive(table, value_text(quoted[table]), "the same for every ship")
    return quoted


def _subtitle(sheet: Worksheet) -> str:
    rig = _RIGS.get(sheet.value("sails"), "Many-masted")
    noun = "galley" if "oars" in sheet.fields["upgrades"] else "sailing ship"
    return f"{rig} {noun}{' · player’s ship' if sheet.fields['player'] else ''}"


def _look(sheet: Worksheet) -> Details:
    ship = sheet.fields
    rowed = "oars" in ship["upgrades"]
    if rowed:
        hull = "longship" if ship["sails"] == 1 else "standard"
    elif "darkened hull" in ship["upgrades"]:
        hull = "clipper"
    else:
        hull = "warship" if ship["armor"] > 1 else "standard"
    return {
        "hull": hull,
        "length": ship["hd"] * _FEET_PER_HD,
        "sets": ship["sails"],
        "cut": "triangular" if "lightwood" in ship["upgrades"] else "square",
        "oars": "light" if rowed else None,
        "afloat": True,
    }
