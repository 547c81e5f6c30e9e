"""Who is aboard (5.1)."""

from fractions import Fraction

from cardgen.games.calidar.drives import Drives, hull_of
from cardgen.games.calidar.weapons import Weapon
from cardgen.rules.arithmetic import ROUNDINGS, exact, figure, nearest, percent, round_down, round_up
from cardgen.rules.stat import Standing
from cardgen.rules.worksheet import Worksheet

SECTION = "5.1"


def muster(sheet: Worksheet, drives: Drives, weapons: list[Weapon]) -> None:
    _topfolk(sheet, drives)
    _stokers(sheet, drives)
    _deckhands(sheet, drives)
    _total(sheet, "airmen", "topfolk", "stokers", "deckhands")
    _rowers(sheet, drives)
    _artillerists(sheet, weapons)
    _marines(sheet)
    _total(sheet, "crew", "airmen", "rowers", "artillerists", "marines")
    _officers(sheet)


def _topfolk(sheet: Worksheet, drives: Drives) -> int:
    if not (sails := drives.sails):
        return sheet.derive("topfolk", 0, "no sails", SECTION)
    if "crew_per_mast" in sails:
        each = sails["crew_per_mast"]
    elif "crew_per_mast" in hull_of(sheet):
        each = sheet.rule("hulls", sheet.fields["hull"], "crew_per_mast")
    else:
        each = sheet.rule("crew", "per_mast", sails["cut"])
    masts = f"{sails['sets']} × {sails['masts']} masts"
    if sails["stabilizers"]:
        masts = f"({masts} − {sails['stabilizers']} stabilizers)"
    return sheet.derive("topfolk", int((drives.masts - sails["stabilizers"]) * each), f"{masts} × {each} each", SECTION)


def _stokers(sheet: Worksheet, drives: Drives) -> int:
    if not drives.engine:
        return sheet.derive("stokers", 0, "no engine", SECTION)
    each = drives.engine["stokers"] if "stokers" in drives.engine else sheet.rule("crew", "stokers")
    length, feet = sheet.fields["length"], sheet.rule("crew", "feet_per_stoker_gang")
    gangs = round_up(exact(length) / feet)
    working = f"{each} × {gangs}, for each {feet} ft of {figure(length)} or part of it"
    return sheet.derive("stokers", int(each * gangs), working)


def _deckhands(sheet: Worksheet, drives: Drives) -> int:
    if not drives.sails and not drives.engine:
        length, feet = sheet.fields["length"], sheet.rule("crew", "feet_per_deckhand")
        working = f"1 for each {feet} ft of {figure(length)} or part of it"
        return sheet.derive("deckhands", round_up(exact(length) / feet), working)
    share, topfolk, stokers = sheet.rule("crew", "deckhands_percent"), sheet.stat("topfolk"), sheet.stat("stokers")
    hands = percent(share, topfolk + stokers)
    working = f"{share}% of ({topfolk} topfolk + {stokers} stokers)"
    if hands.denominator == 1:
        return sheet.derive("deckhands", int(hands), working)
    working += f" = {figure(hands)}, nearest"
    return sheet.derive("deckhands", nearest(hands), working, standing=Standing.INFERRED)


def _rowers(sheet: Worksheet, drives: Drives) -> int:
    if not drives.oars:
        return sheet.derive("rowers", 0, "no oars", SECTION)
    each, feet = sheet.rule("crew", "rowers", drives.oars), sheet.rule("crew", "feet_per_rower_bench")
    length = exact(sheet.fields["length"])
    part_counts = length % feet and sheet.rule("crew", "part_bench_counts")
    benches = round_up(length / feet) if part_counts else round_down(length / feet)
    working = f"{each} × {benches}, for each {'started' if part_counts else 'full'} {feet} ft of {figure(length)}"
    return sheet.derive("rowers", int(each * benches), working)


def _artillerists(sheet: Worksheet, weapons: list[Weapon]) -> int:
    for weapon in weapons:
        sheet.stat(weapon.title)
    crews = [f"{weapon.count} × {weapon.figures['crew']} {weapon.type}" for weapon in weapons]
    total = sum(weapon.count * weapon.figures["crew"] for weapon in weapons)
    return sheet.derive("artillerists", total, " + ".join(crews) or "no weapons", SECTION)


def _marines(sheet: Worksheet) -> int:
    if sheet.rule("hulls", sheet.fields["hull"], "all_fight"):
        return sheet.derive("marines", 0, "none, since all aboard fight", SECTION)
    if not sheet.fields["marines"]:
        return sheet.derive("marines", 0, "none carried", SECTION)
    share, step = sheet.rule("crew", "marines_percent"), sheet.rule("crew", "marines_step")
    airmen, rowers = sheet.stat("airmen"), sheet.stat("rowers")
    troops = percent(share, airmen + rowers)
    working = f"{share}% of ({airmen} airmen + {rowers} rowers) = {figure(troops)}, up to a multiple of {step}"
    return sheet.derive("marines", round_up(troops, step), working)


def _officers(sheet: Worksheet) -> int:
    crew = sheet.stat("crew")
    if sheet.rule("hulls", sheet.fields["hull"], "all_fight"):
        leaders, per = sheet.rule("crew", "leaders"), sheet.rule("crew", "crew_per_leaders")
        working = f"{leaders} leaders × {crew} crew ÷ {per}, nearest, at least {leaders}"
        return sheet.derive("officers", int(max(leaders, nearest(Fraction(leaders * crew, per)))), working, SECTION)
    officers = sheet.rule("crew", "officers")
    working = str(officers)
    if sheet.stat("marines"):
        extra = sheet.rule("crew", "marine_officers")
        officers, working = officers + extra, f"{working} + {extra} for marines"
    per, rounding = sheet.rule("crew", "crew_per_officer"), sheet.rule("crew", "officers_rounding")
    for_crew = ROUNDINGS[rounding](Fraction(crew, per))
    working += f" + {for_crew} for {crew} crew ÷ {per}, rounded {rounding.replace('nearest', 'to the nearest')}"
    return sheet.derive("officers", int(officers + for_crew), working, SECTION)


def _total(sheet: Worksheet, name: str, *parts: str) -> int:
    counts = {part: sheet.stat(part) for part in parts}
    working = " + ".join(f"{count} {part}" for part, count in counts.items() if count)
    return sheet.derive(name, sum(counts.values()), working or "nobody", SECTION)
