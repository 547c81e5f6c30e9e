"""The heads of the narrow columns on cards and sheets. Those that are too long are `shortened`."""

from cardgen.language.messages import gettext, pgettext


def points_of_sail() -> dict[str, str]:
    return {
        # Translators: Into the wind. It heads a column of 5 letters, in which a longer word is cut short.
        "Into": pgettext("point of sail", "Into"),
        # Translators: Close-hauled. At most 5 letters.
        "Close": pgettext("point of sail", "Close"),
        # Translators: Beam reach. At most 5 letters.
        "Beam": pgettext("point of sail", "Beam"),
        # Translators: Broad reach. At most 5 letters.
        "Broad": pgettext("point of sail", "Broad"),
        # Translators: Running before the wind. At most 5 letters.
        "Run": pgettext("point of sail", "Run"),
    }


def winds() -> dict[str, str]:
    return {
        # Translators: At most 6 letters.
        "light": pgettext("wind, in a narrow column", "light"),
        # Translators: Moderate. At most 6 letters.
        "moderate": pgettext("wind, in a narrow column", "mod."),
        # Translators: At most 6 letters.
        "strong": pgettext("wind, in a narrow column", "strong"),
        # Translators: At most 6 letters.
        "gale": pgettext("wind, in a narrow column", "gale"),
    }


def wind_shifts() -> dict[str, str]:
    return {
        # Translators: The wind turns one point to the left. About 6 letters fit.
        "backs": pgettext("wind", "backs"),
        # Translators: The wind turns one point to the right. About 6 letters fit.
        "veers": pgettext("wind", "veers"),
        # Translators: The wind weakens. About 10 letters fit.
        "drops": pgettext("wind", "drops"),
        # Translators: The wind strengthens. About 10 letters fit.
        "rises": pgettext("wind", "rises"),
    }


def armament() -> dict[str, str]:
    return {
        # Translators: In hexes. About 6 letters fit.
        "range": pgettext("narrow column", "Range"),
        # Translators: Shots in a round. About 5 letters fit.
        "shots": pgettext("narrow column", "Shots"),
        # Translators: How many work the weapon. About 5 letters fit.
        "crew": pgettext("narrow column", "Crew"),
    }


def stations() -> dict[str, str]:
    """A sheet's table of weapons has more columns than a card's."""
    return armament() | {
        # Translators: Its arc of fire. About 6 letters fit.
        "arc": pgettext("narrow column", "Arc"),
        "damage": gettext("Damage"),
        "dice": pgettext("narrow column", "Dice"),
        # Translators: How many of a crew its hit puts out of the fight. About 5 letters fit.
        "fells": pgettext("narrow column", "Fells"),
        # Translators: Over boxes to tick while it reloads. About 7 letters fit.
        "reload": pgettext("narrow column", "Reload"),
        # Translators: Over boxes to tick for weapons that are destroyed. About 7 letters fit.
        "lost": pgettext("narrow column", "Lost"),
    }
