"""The labelled figures of a ship, or of one of its parts, among its other lines."""

import re

from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.markup import unwrap
from cardgen.games.calidar.convert.common.model import Pairs
from cardgen.games.calidar.convert.common.names import SIZES, why_not_a_name
from cardgen.games.calidar.convert.common.ship_hints import suggested
from cardgen.games.calidar.convert.readers.field_names import field_of
from cardgen.games.calidar.convert.readers.layout.labels import SHIP, labelled
from cardgen.games.calidar.convert.readers.layout.lines import Line
from cardgen.games.calidar.convert.readers.layout.paragraphs import lead_of, section_of
from cardgen.games.calidar.convert.readers.ship_marks import PART
from cardgen.games.calidar.convert.readers.weapon_lists import DESCRIBED

SIZE = re.compile(
    rf"({SIZES}) ((?:\w+ )?(?:vehicle|object|construct|(?:air|sky|war)?ship|vessel|boat))\b[ ,]*(?:\(([^()]*)\)?)?(.*)",
    re.I,
)
SCORES = re.compile(r"(?:str|dex|con|int|wis|cha|[-+−–—\d()|:, ])++", re.I)
_MEASURE = re.compile(r"\d[\d,]* ?(?:ft|m\b|'|tons|gp)")
_RENAMED = {"space": "Dimensions", "face": "Dimensions", "helm": "Power", "save as": "Saves As", "ranged": "Armament"}


def ship_labels(text: str) -> Pairs:
    return [] if PART.fullmatch(text) and not text.lower().startswith("weapons:") else list(labelled(text, SHIP))


def read_figures(lines: list[Line]) -> tuple[Pairs, list[Line]]:
    """The labelled values, and the lines that are prose."""
    pairs: Pairs = []
    prose: list[Line] = []
    is_open = is_beside = False
    for line in lines:
        text, (label, value) = line.text.strip("| "), pairs[-1] if pairs else ("", "")
        is_sentence = text.endswith(".") and text[0].isalpha() and text.count(" ") > 2 and not line.bullet
        is_listing = is_open and field_of(label) == "weapons" and not (is_sentence and value)
        if size := SIZE.fullmatch(text):
            inside = "Dimensions" if re.search(r"\d ?(?:ft|feet|'|m\b|by|[x×])", size[3] or "") else "Kind"
            pairs += [("Size", size[1]), ("Type", size[2]), (inside, size[3] or ""), ("Terrain", size[4].strip(" ;,"))]
        elif is_listing and (is_listed_weapon(text) or (re.fullmatch(r"Crew:? \d+(?: each)?", text) and "\n" in value)):
            pairs[-1] = (label, value + (" " if text.startswith("Crew") else "\n") + text)
        elif is_counted_weapon(text) or (
            is_beside and not any("." in own.text for own in prose) and is_weapon_line(text)
        ):
            pairs.append(("Armament", text))
        elif found := ship_labels(text):
            for at, (label, value) in enumerate(found):
                first, _, rest = value.partition(" ")
                if at and label == "Crew" and field_of(pairs[-1][0]) == "weapons":
                    # The crews in a list of weapons are theirs, and not the ship's.
                    pairs[-1] = (pairs[-1][0], f"{pairs[-1][1]}, Crew: {value}")
                elif is_beside and field_of(label) != "weapons" and is_weapon_line(rest):
                    # In two columns, the list goes on beside the figures of the left one.
                    pairs += [(label, first), ("Armament", rest.strip("| "))]
                else:
                    pairs.append((_RENAMED.get(label.lower(), label), value))
            is_beside |= len(found) > 1 and field_of(found[-1][0]) == "weapons"
            is_open = True
        elif (
            is_open
            and text
            and not is_listing
            and len(value) < limits.FIGURE_CHARS
            and (not value or _MEASURE.match(text))
        ):
            pairs[-1] = (label, unwrap([value, text]))
        elif text and SCORES.fullmatch(text):
            pairs.append(("Ability scores", text))
        elif (
            text
            and not prose
            and why_not_a_name(text) not in ("", "a sentence")
            and not (section_of(line) or lead_of(line))
        ):
            pairs.append(("Heading", text))
        elif text or prose:
            prose.append(line)
            is_open &= not text
    return [(label, value.strip().replace("\n", "; ")) for label, value in pairs], prose


def is_listed_weapon(text: str) -> bool:
    """An item of a list, and not a paragraph that describes an attack."""
    text = described[1] if (described := DESCRIBED.fullmatch(text)) and not ship_labels(text) else text
    is_named = re.match(r"\d{1,3}(?: ?[x×])? [A-Za-z]", text) or (suggested("weapons", text) and not ship_labels(text))
    return bool(is_named) and len(text) <= 60 and not re.search(r"to hit|(?<!Hvy)(?<!Lt)(?<!Med)\. ", text)


def is_counted_weapon(text: str) -> bool:
    """Such as "2 ballistae" or "Cannons: 8", which need no label over them. A sentence is not one."""
    return is_weapon_line(text) and bool(re.search(r"^\d.*[^.]$|: \d+$", text))


def is_weapon_line(text: str) -> bool:
    return is_listed_weapon(text) and bool(suggested("weapons", text))
