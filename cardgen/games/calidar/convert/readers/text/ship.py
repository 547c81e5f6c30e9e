"""One ship as text: its labelled figures in any order, then its parts, weapons, traits and actions."""

import re

from cardgen.games.calidar.convert.attacks.described import TO_HIT
from cardgen.games.calidar.convert.common.markup import unwrap
from cardgen.games.calidar.convert.common.model import ACTION, TRAIT, StatBlock, Vehicle
from cardgen.games.calidar.convert.common.ship_hints import suggested
from cardgen.games.calidar.convert.readers.fields import field_of, from_fields
from cardgen.games.calidar.convert.readers.layout.blocks import TextBlock
from cardgen.games.calidar.convert.readers.layout.labels import SHIP, labelled
from cardgen.games.calidar.convert.readers.layout.lines import Line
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

# Pathfinder parts its figures with these.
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
    """A title with no word such as Weapon starts a part only below the ship's own figures, and above its own."""
    starts: list[int] = []
    is_past_own = False
    for at, line in enumerate(lines):
        text = line.text
        texts = [other.text for other in lines[at + 1 : at + 5] if other.text and not _is_kind(other.text)]
        # A stray line may part a weapon's title from its figures.
        reach = 2 if len(text) <= 60 and suggested("weapons", text) and not _in_list(lines, at) else 1
        under = next((pairs[0][0] for pairs in map(ship_labels, texts[:reach]) if pairs), "")
        has_armor, part = field_of(under) == "armor", PART.fullmatch(text)
        if part and (part[1] or not labelled(text, SHIP) or (has_armor and is_past_own)):
            starts += [at] if not part[4] or has_armor or line.heading or not _in_list(lines, at) else []
        elif pairs := ship_labels(text):
            is_past_own |= any(field_of(label) == "armor" for label, _ in pairs)
            # A heading such as Weapons ends the part above it.
            starts += [at] if starts and line.heading else []
        elif section_of(line):
            # Traits and actions may follow the parts as well as lead them.
            starts += [at] if starts else []
        elif text and not line.bullet and not _is_kind(text) and is_past_own:
            is_short = len(text) <= 60 and text[-1] not in ".,;:" and not SCORES.fullmatch(text)
            is_manned = under in ("Cost", "Crew") and not _in_list(lines, at)
            is_inside = bool(starts) and not suggested("weapons", text) and _goes_on(lines[starts[-1] : at], has_armor)
            is_inside = is_inside or (_in_list(lines, at) and any(map(is_listed_weapon, texts[:1])))
            starts += [at] if is_short and (has_armor or is_manned or line.heading) and not is_inside else []
    return starts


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
    role, name = ((found[2] or "").lower(), found[3] or title) if found else ("", title)
    pairs, prose = read_figures(body)
    figures = "; ".join(f"{label} {value}" for label, value in pairs)
    text = "\n".join(filter(None, [figures and f"{figures.rstrip('.')}.", unwrap([line.text for line in prose])]))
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
