"""A flyer from end to end: what breaks the rules, and what its card and sheet say."""

from cardgen.games.sky_galleons import crew, flight, guns, variants
from cardgen.rules.game import Details
from cardgen.rules.worksheet import Worksheet

# These only shape the picture and the subtitle.
_COLORS = {"steam": "#2b3f5c", "screw galley": "#8a3220", "kite": "#1f6660"}
_NOUNS = {"steam": "steam flyer", "screw galley": "screw galley", "kite": "kite"}
_FEET_PER_HULL_SIZE = 18
_HULL_SIZES_PER_MAST = 4
_MOST_MASTS = 3


def review(sheet: Worksheet) -> None:
    _review_drive(sheet)
    # Whether she flies at all rests on her lift, overrides and all.
    flight.lift_and_ceiling(sheet)
    crew.review(sheet)
    guns.review(sheet)


def derive(sheet: Worksheet) -> Details:
    ship, drive = sheet.fields, _drive(sheet)
    sheet.given("armor", ship["armor"])
    posts = crew.muster(sheet)
    flight.speed(sheet, drive)
    quality = ship["crew_quality"]
    modifier = sheet.derive("crew_quality", sheet.rule("crew_quality", quality), f"a {quality} crew")
    color = ship.get("color", _COLORS[drive])
    noun = f"High Martian {_NOUNS[drive]}" if ship["high_martian"] else _NOUNS[drive].capitalize()
    return {
        "subtitle": ship.get("subtitle") or noun,
        "badge": sheet.marked("hull_size"),
        "color": color,
        "look": _look(sheet, drive) | {"color": color},
        "drive": drive,
        "engine_size": ship.get("engine_size"),
        "altitudes": flight.altitudes(sheet),
        "posts": posts,
        "quality": {"name": quality, "modifier": modifier},
        **guns.armament(sheet),
        "sides": sheet.tables["dice"]["sides"],
        "variants": variants.variants(sheet, drive),
        "record": {"hull_hits": ship.get("hull_hits")},
    }


def _powered(sheet: Worksheet) -> list[str]:
    """The drives whose figure the definition gives."""
    given = sheet.fields | {"turncranks": crew.posts(sheet).get("turncranks") or None}
    return [drive for drive, power in flight.POWER.items() if given.get(power) is not None]


def _drive(sheet: Worksheet) -> str:
    # Any ship has a speed, so that alone does not make a kite.
    return sheet.fields.get("drive") or next((drive for drive in _powered(sheet) if drive != "kite"), "")


def _review_drive(sheet: Worksheet) -> None:
    drive, powered = _drive(sheet), _powered(sheet)
    if not drive:
        advice = "Add drive: steam and its engine_size, screw galley and its turncranks, or kite and its speed."
        sheet.error((), f"{sheet.fields['name']} has no drive", advice)
        return
    if drive not in powered:
        sheet.error(("drive",), f"a {_NOUNS[drive]} needs its {flight.POWER[drive]}", "Add it: it sets her speed.")
    for other in powered:
        if other != drive:
            power = flight.POWER[other]
            advice = "Put it under expect or override." if other == "kite" else "Remove it, or change the drive."
            sheet.error((power,), f"{power} is given only for a {_NOUNS[other]}, not a {_NOUNS[drive]}", advice)


def _look(sheet: Worksheet, drive: str) -> Details:
    size = sheet.fields["hull_size"]
    look = {"hull": "martian", "length": size * _FEET_PER_HULL_SIZE, "ram": sheet.fields["pole_mine"]}
    if drive == "kite":
        return look | {"sets": min(_MOST_MASTS, 1 + size // _HULL_SIZES_PER_MAST), "cut": "triangular"}
    return look | ({"hull": "ironclad", "engine": "screw"} if drive == "steam" else {"engine": "crank"})
