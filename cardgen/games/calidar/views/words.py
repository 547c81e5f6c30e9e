"""Calidar's notations in words."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from cardgen.games.calidar.rules import riders
from cardgen.games.calidar.rules.battle_tables import MeleeResult
from cardgen.games.calidar.rules.model import Damage
from cardgen.games.calidar.rules.notation import Recharge
from cardgen.games.calidar.rules.ratings import damage_of
from cardgen.games.calidar.rules.tables import Tables
from cardgen.language.formats import dice_text
from cardgen.language.messages import gettext, ngettext, pgettext
from cardgen.print.views.words import DASH, NBSP, figure, joined, signed
from cardgen.rules.battlefield import Terrain
from cardgen.rules.dice import Dice
from cardgen.rules.spans import Faces, Reach

# Each point of sail, and its tint.
POINTS = {"Into": "#dcdde0", "Close": "#d5e5f2", "Beam": "#b3d0e8", "Broad": "#8fbbde", "Run": "#c3daed"}
_OUT_OF_REACH = 100


def element(name: str) -> str:
    return {
        # Translators: Each element is a bare noun, which stands in lists and after "against".
        "acid": pgettext("element", "acid"),
        "cold": pgettext("element", "cold"),
        "electrical": pgettext("element", "electrical"),
        "fire": pgettext("element", "fire"),
        "rust": pgettext("element", "rust"),
        "entropy": pgettext("element", "entropy"),
    }[name]


def wind(strength: str) -> str:
    return {
        # Translators: Each strength of wind stands alone, as a label.
        "light": pgettext("wind", "light"),
        "moderate": pgettext("wind", "moderate"),
        "strong": pgettext("wind", "strong"),
        "gale": pgettext("wind", "gale"),
    }[strength]


def section(name: str) -> str:
    return {
        # Translators: Each third of a ship stands alone, in a narrow column.
        "fore": pgettext("section of a ship", "fore"),
        "midship": pgettext("section of a ship", "midship"),
        "aft": pgettext("section of a ship", "aft"),
    }[name]


def casualties(level: str) -> str:
    return {
        # Translators: How heavy the losses of a boarding are. Each stands alone, before a figure.
        "light": pgettext("casualties", "light"),
        "medium": pgettext("casualties", "medium"),
        "heavy": pgettext("casualties", "heavy"),
    }[level]


def listed(pairs: Iterable[tuple[str, object]]) -> str:
    """Names with their figures. A line breaks only after a dot, or inside a long name."""
    return f"{NBSP}· ".join(f"{name}{NBSP}{value}" for name, value in pairs)


def percent(amount: int | str) -> str:
    # Translators: A share or a modifier that stands alone, such as 25% or +10%.
    return gettext("%(percent)s%%", percent=amount)


def dice(thrown: Dice) -> str:
    return dice_text(thrown).replace("-", "−")


def with_dice(damage: Damage) -> Markup:
    """Damage with the dice beside each rating: 2Hi+8 (2d10+8) plus 2Lo (2d6) fire."""
    first = Markup('<span class="whole"><b>{}</b> ({})</span>').format(damage.rating, dice(damage.dice))
    return first + (f" {riders.printed(damage)}" if damage.rider else "")


def reach(hexes: Reach) -> str:
    # Translators: How far an attack carries, in hexes, as in "range 0–4".
    return gettext("same hex") if hexes.is_contact else gettext("range\N{NBSP}%(hexes)s", hexes=hexes)


def recharge(wait: Recharge) -> str:
    if wait.least_roll:
        faces = "6" if wait.least_roll == 6 else wait
        # Translators: The attack can be made again after such a roll, as in "recharge 5–6 on a d6".
        return gettext("recharge\N{NBSP}%(faces)s\N{NBSP}on\N{NBSP}a\N{NBSP}d6", faces=faces)
    if wait.rounds == 1:
        return gettext("every round")
    return ngettext("every %(num)s\N{NBSP}round", "every %(num)s\N{NBSP}rounds", int(wait.rounds))


def rolls(faces: Faces | None) -> str:
    """The faces of a die in words, or nothing if there are none."""
    return str(faces) if faces and any(faces.faces) else ""


def outcome(result: MeleeResult) -> str:
    return {
        "retreat": gettext("boarders retreat"),
        "shift right": gettext("reroll one column right"),
        "locked": gettext("roll again next phase"),
        "shift left": gettext("reroll one column left"),
        "surrender": gettext("defenders surrender"),
    }[result.outcome]


def totals(least: int | None, following: int | None) -> str:
    """The span of totals from `least` to just under `following`. None is an open end."""
    if least is not None and least >= _OUT_OF_REACH:
        return DASH
    if following is None or following >= _OUT_OF_REACH:
        return pgettext("total of a roll", "any") if least is None else f"{figure(least)}+"
    if least is None:
        return f"≤{figure(following - 1)}"
    if least == following - 1:
        return figure(least)
    if least < 0:
        # Translators: A span of totals in a very narrow column, as in "−3 to −2".
        return gettext("%(least)s to %(most)s", least=least, most=following - 1)
    return f"{figure(least)}{DASH}{figure(following - 1)}"


def terrain_rule(kind: Terrain, tables: Tables) -> str:
    if kind == "rock":
        return gettext(
            "Nothing may enter it. It stops any attack whose line passes through its hex, but for a parabolic shot."
        )
    # Translators: "One" is a cloud or a storm.
    cover = gettext(
        "A shot into one or out of one is at %(modifier)s%% to hit, except within the same hex.",
        modifier=signed(tables.terrain.cloud_to_hit),
    )
    return cover if kind == "cloud" else joined(" ", cover, *_storm_rules(tables))


def _storm_rules(tables: Tables) -> Iterator[str]:
    lightning, lost_mast = rolls(tables.terrain.lightning_on), rolls(tables.weather.gale_mast_on)
    if lightning:
        damage = damage_of(tables.terrain.lightning, tables)
        # Translators: "It" is a storm.
        yield gettext(
            "In phase A, each vessel in it rolls a d6: on %(faces)s, lightning does %(rating)s (%(dice)s) damage.",
            faces=lightning,
            rating=damage.rating,
            dice=dice(damage.total),
        )
    if lightning and lost_mast:
        yield gettext(
            "A ship under sail rolls again, unless a gale made her, and on %(faces)s loses a mast.", faces=lost_mast
        )
    elif lost_mast:
        # Translators: "It" is a storm.
        yield gettext(
            "In phase A, each ship under sail in it rolls a d6, unless a gale made her, and on %(faces)s loses a mast.",
            faces=lost_mast,
        )
