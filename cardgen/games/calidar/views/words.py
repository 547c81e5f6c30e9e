"""Calidar's notations in words."""

from collections.abc import Iterable

from markupsafe import Markup

from cardgen.games.calidar.rules.battle_tables import MeleeResult
from cardgen.games.calidar.rules.model import Damage
from cardgen.games.calidar.rules.notation import Recharge
from cardgen.games.calidar.rules.ratings import damage_of
from cardgen.games.calidar.rules.tables import Tables
from cardgen.print.views.words import DASH, NBSP, figure, joined, signed
from cardgen.rules.battlefield import Terrain
from cardgen.rules.dice import Dice
from cardgen.rules.spans import Faces, Reach

# Each point of sail, and its tint.
POINTS = {"Into": "#dcdde0", "Close": "#d5e5f2", "Beam": "#b3d0e8", "Broad": "#8fbbde", "Run": "#c3daed"}
_OUTCOMES = {
    "retreat": "boarders retreat",
    "shift right": "reroll one column right",
    "locked": "roll again next phase",
    "shift left": "reroll one column left",
    "surrender": "defenders surrender",
}
_OUT_OF_REACH = 100


def listed(pairs: Iterable[tuple[str, object]]) -> str:
    """Names with their figures. A line breaks only after a dot, or inside a long name."""
    return f"{NBSP}· ".join(f"{name}{NBSP}{value}" for name, value in pairs)


def dice(thrown: Dice) -> str:
    return str(thrown).replace("-", "−")


def with_dice(damage: Damage) -> Markup:
    """Damage with the dice beside each rating: 2Hi+8 (2d10+8) plus 2Lo (2d6) fire."""
    first = Markup('<span class="whole"><b>{}</b> ({})</span>').format(damage.rating, dice(damage.dice))
    return first + (f" {rider_with_dice(damage)}" if damage.rider else "")


def rider_with_dice(damage: Damage) -> str:
    return "".join(f"{words}{NBSP}({dice(own)})" if own else words for words, own in damage.rider_pieces)


def reach(hexes: Reach) -> str:
    return "same hex" if hexes.is_contact else f"range{NBSP}{hexes}"


def recharge(wait: Recharge) -> str:
    if wait.least_roll:
        return f"recharge{NBSP}{'6' if wait.least_roll == 6 else wait}{NBSP}on{NBSP}a{NBSP}d6"
    rounds = int(wait.rounds)
    ending = "th" if 10 < rounds < 14 else {1: "st", 2: "nd", 3: "rd"}.get(rounds % 10, "th")
    return "every round" if rounds == 1 else f"every {rounds}{ending}{NBSP}round"


def rolls(faces: Faces | None) -> str:
    """The faces of a die in words, or nothing if there are none."""
    return str(faces) if faces and any(faces.faces) else ""


def outcome(result: MeleeResult) -> str:
    return _OUTCOMES[result.outcome]


def totals(least: int | None, following: int | None) -> str:
    """The span of totals from `least` to just under `following`. None is an open end."""
    if least is not None and least >= _OUT_OF_REACH:
        return DASH
    if following is None or following >= _OUT_OF_REACH:
        return "any" if least is None else f"{figure(least)}+"
    if least is None:
        return f"≤{figure(following - 1)}"
    if least == following - 1:
        return figure(least)
    return f"{figure(least)}{' to ' if least < 0 else DASH}{figure(following - 1)}"


def terrain_rule(kind: Terrain, tables: Tables) -> str:
    rules, lost_mast = tables.terrain, rolls(tables.weather.gale_mast_on)
    cover = f"A shot into one or out of one is at {signed(rules.cloud_to_hit)}% to hit, except within one hex."
    if kind == "cloud":
        return cover
    if kind == "rock":
        return "Nothing may enter it. It stops any attack whose line passes through its hex, but for a parabolic shot."
    lightning, damage = rolls(rules.lightning_on), damage_of(rules.lightning, tables)
    return joined(
        " ",
        cover,
        (lightning or lost_mast) and "In phase A, each vessel in it rolls a d6:",
        lightning and f"on {lightning}, lightning does {damage.rating} ({damage.total}) damage.",
        lost_mast and f"A ship under sail rolls again, unless a gale made her, and on {lost_mast} loses a mast.",
    )
