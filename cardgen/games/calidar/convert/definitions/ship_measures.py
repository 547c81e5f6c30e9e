"""A ship's length and MV, from its source's figures."""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from parsy import seq

from cardgen.games.calidar.convert.common.markup import ascii_marks
from cardgen.games.calidar.convert.common.model import CannotConvert, NotASkyship, StatBlock, Vehicle
from cardgen.games.calidar.convert.common.ship_hints import hints
from cardgen.games.calidar.convert.common.values import FEET_PER
from cardgen.games.calidar.convert.definitions.yaml_lines import YamlField
from cardgen.games.calidar.convert.figures.grammar import bracket, number, read_whole, token, unit
from cardgen.games.calidar.convert.figures.hit_dice_grammar import read_hit_points
from cardgen.games.calidar.convert.figures.speed_grammar import read_rates
from cardgen.read.spelling import quote
from cardgen.rules.arithmetic import nearest

BY_HAND = "To have it anyway, make a new ship by hand."
_AS_KEEL = 'Give it as in "Keel/Beam: 90 ft./20 ft."'
_AS_SPEED = """Give it as in "fly 60 ft." or "6 mph", or delete it to have the MV of Calidar's rules."""

_way = token(r"(?:long|length|keel|wide|width|beam|high|tall|height|deep)\b:?").optional("")
_measure = seq(_way, number << token("-?"), unit.optional(""), _way)
_measures = token(r"(?:about|approx\.?|~)?") >> _measure.sep_by(token(r"[x×/,;]|by\b|and\b"), min=1)
# Pathfinder counts squares first: "48 (20 ft. by 60 ft.)".
_dimensions = (number >> token(r"\(") >> _measures << token(r"\)") | _measures) << bracket.many() << token(r"\.?")


def length_of(block: StatBlock, vehicle: Vehicle) -> tuple[int, str]:
    """In feet, and how it was reached."""
    if not re.search(r"\w", vehicle.length):
        return _guessed_length(block, vehicle)
    if not (measures := read_whole(_dimensions, ascii_marks(vehicle.length))):
        raise CannotConvert(f"cannot read a length from {quote(vehicle.length)}", _AS_KEEL)
    # In "30 by 6 m" the unit is given once.
    shared = next((unit for _, _, unit, _ in reversed(measures) if unit), "ft")
    along = [measure for measure in measures if re.match("long|length|keel", measure[0] + measure[3], re.I)]
    feet = max(figure * FEET_PER.get((unit or shared)[0], 1) for _, figure, unit, _ in along or measures)
    least, most = hints()["least_length"], hints()["most_length"]
    if not least <= feet <= most:
        cause = f"it cannot be a skyship, since it is {nearest(feet):,} ft long and those are {least} to {most:,} ft"
        raise NotASkyship(cause, BY_HAND)
    return nearest(feet), f"the keel, from {vehicle.length}"


def _guessed_length(block: StatBlock, vehicle: Vehicle) -> tuple[int, str]:
    feet, basis = 0, f"its size, {block.size}"
    if block.size and not (feet := hints()["length_by_size"].get(block.size.split()[0].lower())):
        raise NotASkyship(f"it cannot be a skyship, since it is only {block.size} and has no keel", BY_HAND)
    # A slash leads on to a damage threshold: "500/40".
    life, tons = (read_hit_points(re.sub(r"/ ?\d+|tons?", "", text)) for text in (block.hit_points, vehicle.tons))
    if tons and tons.printed:
        feet = nearest(Fraction(hints()["feet_per_root_ton"] * math.sqrt(tons.printed)), 10)
        basis = f"its {tons.printed} tons"
    elif life and life.printed:
        tens = nearest(Fraction(life.printed, hints()["hit_points_per_foot"]), 10)
        # Foundry makes every new vehicle Large, and many stay so.
        if tens >= 3 * feet:
            feet, basis = max(10, tens), f"its {life.printed} hit points"
    if not feet:
        cause = f"its hit points, {quote(block.hit_points)}, cannot be read" if block.hit_points else "no hit points"
        raise CannotConvert(f"this ship gives no keel or size, and {cause}", _AS_KEEL)
    feet = min(hints()["most_length"], feet)
    block.warnings.append(f"it gives no keel, so its length of {feet} ft, which sets its SR, is a guess from {basis}")
    return feet, f"a guess from {basis}"


def speed_of(block: StatBlock, vehicle: Vehicle, scale: Mapping[str, Any]) -> YamlField:
    """The override of its MV, which is empty where the source gives no speed."""
    for text, is_flight in ((block.fly, True), (block.speed, False), (vehicle.pace, False)):
        rates = read_rates(ascii_marks(text))
        if re.search(r"\d", text) and (rates is None or any(rate.unit == '"' for rate in rates)):
            if text is not vehicle.pace:
                raise CannotConvert(f"cannot read a speed from {quote(text)}", _AS_SPEED)
            # AD&D's ratings often depend on the helmsman, so the ship is whole without one.
            block.warnings.append(f"cannot read its speed, {quote(text)}, so that does not set its MV")
            break
        rates = [rate for rate in rates or [] if rate.figure]
        if not rates or (is_flight and rates[0].figure == 1 and not rates[0].unit):
            continue
        # Flight counts before sailing, a round's move before a journey's, and the usual speed before a fair wind's.
        best = max(rates, key=lambda r: (r.flies, r.unit not in ("mph", "knots", "km/h"), not r.condition, r.figure))
        most, hexes = hints()["most_mv"], best.figure
        # In the old-school "360' (120')", the bracket is the speed in a round.
        if re.match(rf"{hexes / 3} ?(?:'|ft|$)", "".join(best.brackets[:1])):
            hexes /= 3
        if best.unit != "hexes" and (best.unit or best.figure > most):
            feet = hexes * Fraction(hints()["feet_per_unit"][best.unit or "ft"])
            hexes = feet * Fraction(scale["round_seconds"], hints()["round_seconds"]) / scale["hex_feet"]
        mv = YamlField("value", min(most, max(1, nearest(hexes))), f"a guess from its speed, {text}")
        return YamlField(
            "override", [YamlField("mv", [mv, YamlField("why", "A guess from its speed in another game")])]
        )
    return YamlField("override", "")
