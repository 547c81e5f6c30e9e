"""An objective in words, for a briefing, a log and the editor."""

from markupsafe import Markup

from cardgen.core.language import PLAIN_ENGLISH
from cardgen.language.formats import and_list, or_list
from cardgen.language.messages import deferred, gettext, rich_gettext, rich_ngettext, speaking
from cardgen.rules.battlefield import Objective, number_of
from cardgen.rules.odds import Way

WAY_WORDS: dict[Way, str] = {
    "escape": "by escaping",
    "destroy": "by destroying its targets",
    "capture": "by capture",
    "survive": "by surviving",
    "hold": "by holding its hexes",
    "last_side": "as the last side in the fight",
    "points": "on points",
}

# For each aim, or each edge to escape by: with all or one of its vessels, and with some of them.
_DEMANDS = {
    # Translators: The side is a fleet's name. The vessels are one name, or a list such as "Hammer or Tongs".
    "destroy": (
        deferred("%(side)s must destroy %(vessels)s."),
        deferred("%(side)s must destroy any %(need)s of %(vessels)s."),
    ),
    "capture": (
        deferred("%(side)s must capture %(vessels)s."),
        deferred("%(side)s must capture any %(need)s of %(vessels)s."),
    ),
    "survive": (
        deferred("%(side)s must keep %(vessels)s safe until the battle ends."),
        deferred("%(side)s must keep any %(need)s of %(vessels)s safe until the battle ends."),
    ),
    "west": (
        deferred("%(side)s must escape by the west edge with %(vessels)s."),
        deferred("%(side)s must escape by the west edge with any %(need)s of %(vessels)s."),
    ),
    "east": (
        deferred("%(side)s must escape by the east edge with %(vessels)s."),
        deferred("%(side)s must escape by the east edge with any %(need)s of %(vessels)s."),
    ),
    "north": (
        deferred("%(side)s must escape by the north edge with %(vessels)s."),
        deferred("%(side)s must escape by the north edge with any %(need)s of %(vessels)s."),
    ),
    "south": (
        deferred("%(side)s must escape by the south edge with %(vessels)s."),
        deferred("%(side)s must escape by the south edge with any %(need)s of %(vessels)s."),
    ),
}


def objective_sentence(objective: Objective, side: str) -> str:
    """As in "Corsairs must destroy Hammer and Tongs." `side` is as it prints."""
    return rich_objective_sentence(objective, side).unescape()


def rich_objective_sentence(objective: Objective, side: str) -> Markup:
    """The same as HTML, which `side` may be too."""
    # Translators: An item in the list of hexes that a side must hold, as in "hex 0707".
    hexes = [gettext("hex %(number)s", number=number_of(own)) for own in objective.cells if objective.kind == "hold"]
    names, need = hexes or [own.in_print for own in objective.vessels], objective.need
    listed, is_some = or_list(names) if need == 1 else and_list(names), 1 < need < len(names)
    if not hexes:
        return rich_gettext(_DEMANDS[objective.edge or objective.kind][is_some], side=side, vessels=listed, need=need)
    if is_some:
        return rich_ngettext(
            "%(side)s must hold any %(need)s of %(hexes)s for a round.",
            "%(side)s must hold any %(need)s of %(hexes)s for %(num)s rounds in a row.",
            objective.rounds,
            side=side,
            hexes=listed,
            need=need,
        )
    return rich_ngettext(
        "%(side)s must hold %(hexes)s for a round.",
        "%(side)s must hold %(hexes)s for %(num)s rounds in a row.",
        objective.rounds,
        side=side,
        hexes=listed,
    )


def task_of(objective: Objective) -> str:
    """What its side must do, as in "destroy Hammer and Tongs". It is for the command line, and always in English."""
    with speaking(PLAIN_ENGLISH):
        return objective_sentence(objective, "It").removeprefix("It must ").removesuffix(".")
