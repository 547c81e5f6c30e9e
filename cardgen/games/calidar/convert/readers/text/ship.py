"""One ship as text: its labelled figures in any order, then its parts, weapons, traits and actions."""

import re

from cardgen.games.calidar.convert.attacks.described import TO_HIT
from cardgen.games.calidar.convert.common.model import ACTION, TRAIT, StatBlock, Vehicle
from cardgen.games.calidar.convert.common.ship_hints import suggested
from cardgen.games.calidar.convert.readers.field_names import field_of
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.games.calidar.convert.readers.layout.blocks import TextBlock
from cardgen.games.calidar.convert.readers.layout.labels import SHIP, labelled
from cardgen.games.calidar.convert.readers.layout.lines import Line, text_of
from cardgen.games.calidar.convert.readers.layout.packed_figures import with_weapons_listed
from cardgen.games.calidar.convert.readers.layout.paragraphs import lead_of, read_paragraphs, section_of
from cardgen.games.calidar.convert.readers.layout.wrapping import rejoined
from cardgen.games.calidar.convert.readers.ship_marks import PART
from cardgen.games.calidar.convert.readers.text.ship_figures import (
    SCORES,
    SIZE,
    is_counted_weapon,
    is_listed_weapon,
    is_weapon_line,
    read_figures,
    ship_labels,
)
from cardgen.games.calidar.convert.readers.weapon_lists import weapon_titled, weapons_in
from cardgen.read.spelling import quote

_LONGEST_TITLE = 60  # characters
# Pathfinder sets these headings between its figures.
_DIVIDER = re.compile(r"defen[cs]es?|offen[cs]e|statistics|drive|load", re.I)


def read(found: TextBlock) -> StatBlock:
    lines = [
        line for line in (found.after_inline if found.inline else found.lines) if not _DIVIDER.fullmatch(line.text)
    ]
    lines = rejoined(
        list(with_weapons_listed(lines)),
        lambda text: bool(ship_labels(text) or SIZE.fullmatch(text) or PART.fullmatch(text) or is_counted_weapon(text)),
    )
    starts = _part_starts(lines)
    parts = [(lines[at].text, lines[at + 1 : end]) for at, end in zip(starts, [*starts[1:], len(lines)], strict=False)]
    head = lines[: starts[0]] if starts else lines
    pairs, prose = read_figures([*head, *(line for title, body in parts if title.lower() == "hull" for line in body)])
    pairs += found.inline.pairs if found.inline else []
    for title, body in parts:
        # A ship's own figures may go on below a part, which has no keel or cargo itself.
        own = read_figures(body)[0] if title.lower() != "hull" else []
        pairs += [(label, value) for label, value in own if field_of(label) in ("speed", "pace", "keel", "length")]
    # "Speed (air) 80 ft." tells how in its label.
    pairs = [(label, f"{label[6:]} {value}" if label.startswith("Speed (") else value) for label, value in pairs]
    labels = " ".join(label for label, _ in pairs).lower()
    is_adnd = "tonnage" in labels and bool(re.search(r"hull po|\bsr\b", labels))
    pairs = [("Ship's Rating" if is_adnd and label == "SR" else label, value) for label, value in pairs]
    block = from_fields([("Name", found.name), *pairs], "5e", is_vehicle=True)
    assert block.vehicle
    block.paragraphs += read_paragraphs(prose)
    is_spelljammer = is_adnd or ("keel" in labels and "fly" in block.speed.lower())
    if is_spelljammer and not any(block.vehicle.drives) and not any("ovement" in title for title, _ in parts):
        block.vehicle.drives.append("spelljamming helm")
    for title, body in parts:
        _take_part(block, block.vehicle, title, body)
    return block


def _part_starts(lines: list[Line]) -> list[int]:
    """The index of each line that is the title of a part, such as a helm or a weapon, or of a section below one."""
    starts: list[int] = []
    is_past_hull = False  # whether the ship's own armor class has been given
    for at, line in enumerate(lines):
        if _is_marked_title(lines, at, is_past_hull):
            is_start = not _is_listed_with_crew(lines, at)
        elif pairs := ship_labels(line.text):
            is_past_hull |= any(field_of(label) == "armor" for label, _ in pairs)
            # A heading such as Weapons ends the part above it.
            is_start = bool(starts and line.heading)
        elif section_of(line):
            # Traits and actions may follow the parts as well as lead them.
            is_start = bool(starts)
        else:
            is_start = is_past_hull and _is_plain_title(lines, at, lines[starts[-1] : at] if starts else [])
        if is_start:
            starts.append(at)
    return starts


def _is_marked_title(lines: list[Line], at: int, is_past_hull: bool) -> bool:
    """Whether the line has a title's own wording, as in "Control: Helm", and is not one of the ship's figures."""
    if not (part := PART.fullmatch(lines[at].text)):
        return False
    return bool(part["hull"]) or not labelled(part.string, SHIP) or (is_past_hull and _has_armor_below(lines, at))


def _is_listed_with_crew(lines: list[Line], at: int) -> bool:
    """Whether a line such as "2 Ballistae (Crew: 3)" is only an item in a list of weapons."""
    part = PART.fullmatch(lines[at].text)
    is_title = lines[at].heading or _has_armor_below(lines, at)
    return bool(part and part["crewed"]) and not is_title and _in_list(lines, at)


def _is_plain_title(lines: list[Line], at: int, open_part: list[Line]) -> bool:
    """Whether a bare name starts a part. It must be a heading, or have a part's figures right below it."""
    line, text = lines[at], lines[at].text
    if not 0 < len(text) <= _LONGEST_TITLE or text[-1] in ".,;:":
        return False
    if line.bullet or _is_kind(text) or SCORES.fullmatch(text):
        return False
    has_armor, is_in_list = _has_armor_below(lines, at), _in_list(lines, at)
    if open_part and not suggested("weapons", text) and _goes_on(open_part, has_armor):
        return False
    if is_in_list and any(map(is_listed_weapon, _texts_below(lines, at)[:1])):
        return False
    return has_armor or bool(line.heading) or (_label_below(lines, at) in ("Cost", "Crew") and not is_in_list)


def _has_armor_below(lines: list[Line], at: int) -> bool:
    return field_of(_label_below(lines, at)) == "armor"


def _label_below(lines: list[Line], at: int) -> str:
    """The label that the next line starts with. A stray line may stand between a weapon's title and its figures."""
    text = lines[at].text
    is_weapon = len(text) <= _LONGEST_TITLE and suggested("weapons", text) and not _in_list(lines, at)
    texts = _texts_below(lines, at)[: 2 if is_weapon else 1]
    return next((pairs[0][0] for pairs in map(ship_labels, texts) if pairs), "")


def _texts_below(lines: list[Line], at: int) -> list[str]:
    return [line.text for line in lines[at + 1 : at + 5] if line.text and not _is_kind(line.text)]


def _goes_on(part: list[Line], meets_armor: bool) -> bool:
    """Whether a part still lacks its figures or its attack, so that the next title is a stray."""
    title, *texts = (line.text for line in part if line.text)
    if meets_armor:
        return not texts and not section_of(part[0]) and field_of(title) != "weapons"
    return bool(suggested("weapons", title) or title.lower() == "hull") and not any(map(TO_HIT.search, texts))


def _is_kind(text: str) -> bool:
    return bool(SIZE.fullmatch(text) or re.fullmatch(r"siege (?:weapon|engine)", text, re.I))


def _in_list(lines: list[Line], at: int) -> bool:
    """Whether the line is in a list of weapons under their label."""
    pairs = (ship_labels(line.text) for line in reversed(lines[max(0, at - 12) : at]))
    label = next((found[-1][0] for found in pairs if found and found[-1][0] != "Crew"), "")
    return field_of(label) == "weapons" and label != "Weapons"


def _holds_weapons(title: str, body: list[Line]) -> bool:
    leads = (lead[0] for line in body if (lead := lead_of(line)))
    return not suggested("weapons", title) and any(suggested("weapons", lead) for lead in leads)


def _take_part(block: StatBlock, vehicle: Vehicle, title: str, body: list[Line]) -> None:
    found = PART.fullmatch(title)
    role, name = ((found["role"] or "").lower(), found["name"] or title) if found else ("", title)
    pairs, prose = read_figures(body)
    figures = "; ".join(f"{label} {value}" for label, value in pairs)
    text = "\n".join(filter(None, [figures and f"{figures.rstrip('.')}.", text_of(prose)]))
    if section := section_of(Line(0, title)):
        block.paragraphs += read_paragraphs(body, section if section == TRAIT else ACTION)
    elif title.lower() == "hull":
        return
    elif field_of(title) == "weapons" or (not found and _holds_weapons(title, body)):
        listed, prose = read_figures([Line(0, "Weapons"), *body])
        listed += [] if field_of(title) else [("Heading", title)]
        vehicle.weapons += weapons_in("; ".join(value for label, value in listed if field_of(label) == "weapons"))
        block.asides += [pair for pair in listed if field_of(pair[0]) != "weapons"]
        block.paragraphs += read_paragraphs(prose, ACTION)
    elif role.startswith("weapon") or (
        not role and (found or suggested("weapons", title) or re.search(r"to hit|Attack Roll|\bDC \d", text))
    ):
        vehicle.weapons += weapons_in(name) if role == "weapons" and not text else [weapon_titled(name, text)]
    else:
        vehicle.drives.append(name)
        # Only the ship has a list of weapons, whatever title has strayed above it.
        items = [value for label, value in pairs if field_of(label) == "weapons"]
        items += [line.text for line in prose if not role and is_weapon_line(line.text)]
        vehicle.weapons += weapons_in("; ".join(items))
        block.asides.append((title, text or "no figures"))
        has_life = {"armor", "hit_points"} <= {field_of(label) for label, _ in pairs}
        if has_life and not (role or suggested("drives", title) or suggested("terrain", title)):
            block.warnings.append(f"{quote(title)} is taken for one of its parts; if it is a ship, add its speed")
