"""Who is aboard (5.1)."""

from collections.abc import Sequence
from fractions import Fraction

from cardgen.games.calidar.rules.model import Drives, ShipSheet, Weapon
from cardgen.games.calidar.rules.weapons import line_for
from cardgen.rules.arithmetic import ROUNDINGS, exact, figure, nearest, percent, round_down, round_up
from cardgen.rules.stat import Standing

SECTION = "5.1"


def muster(sheet: ShipSheet, drives: Drives, weapons: Sequence[Weapon]) -> None:
    stats = sheet.stats
    _topfolk(sheet, drives)
    _stokers(sheet, drives)
    _deckhands(sheet, drives)
    _total(sheet, "airmen", topfolk=stats.topfolk, stokers=stats.stokers, deckhands=stats.deckhands)
    _rowers(sheet, drives)
    _artillerists(sheet, weapons)
    _marines(sheet)
    _total(
        sheet, "crew", airmen=stats.airmen, rowers=stats.rowers, artillerists=stats.artillerists, marines=stats.marines
    )
    _officers(sheet)


def _topfolk(sheet: ShipSheet, drives: Drives) -> int:
    if not (sails := drives.sails):
        return sheet.derive("topfolk", 0, "no sails", SECTION)
    each = sails.crew_per_mast
    if each is None:
        each = sheet.rules.hulls[sheet.design.hull].crew_per_mast
    if each is None:
        each = sheet.rules.crew.per_mast[sails.cut]
    masts = f"{sails.sets} × {sails.masts} masts"
    if sails.stabilizers:
        masts = f"({masts} − {sails.stabilizers} stabilizers)"
    return sheet.derive("topfolk", (drives.masts - sails.stabilizers) * each, f"{masts} × {each} each", SECTION)


def _stokers(sheet: ShipSheet, drives: Drives) -> int:
    if not drives.engine:
        return sheet.derive("stokers", 0, "no engine", SECTION)
    each = sheet.rules.crew.stokers if drives.engine.stokers is None else drives.engine.stokers
    length, feet = sheet.design.length, sheet.rules.crew.feet_per_stoker_gang
    gangs = round_up(exact(length) / feet)
    working = f"{each} × {gangs}, for each {feet} ft of {figure(length)} or part of it"
    return sheet.derive("stokers", each * gangs, working)


def _deckhands(sheet: ShipSheet, drives: Drives) -> int:
    if not drives.sails and not drives.engine:
        length, feet = sheet.design.length, sheet.rules.crew.feet_per_deckhand
        working = f"1 for each {feet} ft of {figure(length)} or part of it"
        return sheet.derive("deckhands", round_up(exact(length) / feet), working)
    share, topfolk, stokers = sheet.rules.crew.deckhands_percent, sheet.stats.topfolk, sheet.stats.stokers
    hands = percent(share, topfolk + stokers)
    working = f"{share}% of ({topfolk} topfolk + {stokers} stokers)"
    if hands.denominator == 1:
        return sheet.derive("deckhands", int(hands), working)
    working += f" = {figure(hands)}, nearest"
    return sheet.derive("deckhands", nearest(hands), working, standing=Standing.INFERRED)


def _rowers(sheet: ShipSheet, drives: Drives) -> int:
    if not drives.oars:
        return sheet.derive("rowers", 0, "no oars", SECTION)
    rules, length = sheet.rules.crew, exact(sheet.design.length)
    each, feet = rules.rowers[drives.oars], rules.feet_per_rower_bench
    part_counts = length % feet and rules.part_bench_counts
    benches = round_up(length / feet) if part_counts else round_down(length / feet)
    working = f"{each} × {benches}, for each {'started' if part_counts else 'full'} {feet} ft of {figure(length)}"
    return sheet.derive("rowers", each * benches, working)


def _artillerists(sheet: ShipSheet, weapons: Sequence[Weapon]) -> int:
    for weapon in weapons:
        sheet.cite_line(line_for(weapon.type, weapon.number))
    crews = [f"{weapon.count} × {weapon.crew} {weapon.type}" for weapon in weapons]
    total = sum(weapon.count * weapon.crew for weapon in weapons)
    return sheet.derive("artillerists", total, " + ".join(crews) or "no weapons", SECTION)


def _marines(sheet: ShipSheet) -> int:
    if not isinstance(garrison := sheet.design.marines, bool):
        return sheet.given("marines", garrison)
    if sheet.rules.hulls[sheet.design.hull].all_fight:
        return sheet.derive("marines", 0, "none, since all aboard fight", SECTION)
    if not sheet.design.marines:
        return sheet.derive("marines", 0, "none carried", SECTION)
    share, step = sheet.rules.crew.marines_percent, sheet.rules.crew.marines_step
    airmen, rowers = sheet.stats.airmen, sheet.stats.rowers
    troops = percent(share, airmen + rowers)
    working = f"{share}% of ({airmen} airmen + {rowers} rowers) = {figure(troops)}, up to a multiple of {step}"
    return sheet.derive("marines", round_up(troops, step), working)


def _officers(sheet: ShipSheet) -> int:
    crew, rules = sheet.stats.crew, sheet.rules.crew
    if sheet.rules.hulls[sheet.design.hull].all_fight:
        leaders, per = rules.leaders, rules.crew_per_leaders
        working = f"{leaders} leaders × {crew} crew ÷ {per}, nearest, at least {leaders}"
        return sheet.derive("officers", max(leaders, nearest(Fraction(leaders * crew, per))), working, SECTION)
    officers = rules.officers
    working = str(officers)
    if sheet.stats.marines:
        extra = rules.marine_officers
        officers, working = officers + extra, f"{working} + {extra} for marines"
    per, rounding = rules.crew_per_officer, rules.officers_rounding
    for_crew = ROUNDINGS[rounding](Fraction(crew, per))
    working += f" + {for_crew} for {crew} crew ÷ {per}, rounded {rounding.replace('nearest', 'to the nearest')}"
    return sheet.derive("officers", officers + for_crew, working, SECTION)


def _total(sheet: ShipSheet, name: str, **parts: int) -> int:
    working = " + ".join(f"{count} {part}" for part, count in parts.items() if count)
    return sheet.derive(name, sum(parts.values()), working or "nobody", SECTION)
