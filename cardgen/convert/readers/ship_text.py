"""Fifth-edition ships as text: Spelljammer's table with its weapons below, and Saltmarsh's list of components."""

import re
from functools import partial

from cardgen.convert.markup import unwrap
from cardgen.convert.model import ACTION, TRAIT, Record, StatBlock, Vehicle
from cardgen.convert.readers.fields import SIZE_LINE, from_fields
from cardgen.convert.readers.lines import Line
from cardgen.convert.readers.prose import read_paragraphs, section_of
from cardgen.convert.readers.spans import is_title, name_above, without
from cardgen.convert.readers.vehicles import station
from cardgen.convert.readers.wrapping import rejoined

_OWN_LABELS = r"Keel(?: ?/ ?Beam)?|Creature Capacity|Cargo(?: Capacity)?|Travel Pace|Crew|Passengers"
_LABELS = (
    rf"{_OWN_LABELS}|Armou?r Class|AC|Hit Points|HP|(?:Damage|Mishap) Threshold|Speed(?: \(\w+\))?|Beam|Length|"
    r"Dimensions|Cost|(?:Damage |Condition )?(?:Immunities|Resistances|Vulnerabilities)|Source|Terrain"
)
_LABEL = re.compile(
    rf"(?:^|(?<=[ |]))({_LABELS})(?: ?:|\.+(?= \d)| \||(?= [\d—–-])|$|(?<=[^s]s)(?= [a-z])|(?= [Ff]ly))[ |]*", re.I
)
_SIZE = re.compile(r"(Tiny|Small|Medium|Large|Huge|Gargantuan) ((?:\w+ )?vehicle)\b[ ,]*(?:\(([^()]*)\)?)?(.*)", re.I)
_MARK = re.compile(r"\b(?:Keel(?: ?/ ?Beam)?|Creature Capacity|Travel Pace)[ :|]+\d|\bCrew[ :|]+\d+(?![^()]*\))", re.I)
_COMPONENT = re.compile(
    r"(Hull)|(Weapons?|Movement|Control(?: and Movement)?|Station): ?(\S.{0,80})|(.{1,60}\(Crew\b.{0,20}\))", re.I
)
_ARMOR = re.compile(r"\|? ?(?:Armou?r Class|AC)[ :|]+\d", re.I)
_SCORES = re.compile(r"(?:str|dex|con|int|wis|cha|[-+−–—\d()|:, ])++", re.I)
# How many lines with words a ship's own figures may take.
_HEAD_REACH = 30


def carve(lines: list[Line]) -> tuple[list[Record], list[Line]]:
    """Its ships, and the lines that are left."""
    tops: list[int] = []
    for at, line in enumerate(lines):
        is_mark = _SIZE.fullmatch(line.text) or (_is_labelled(line.text) and _MARK.search(line.text))
        if is_mark and (top := _top(lines, at)) not in tops[-1:] and _is_ships_own(lines, top, at, bool(tops)):
            tops.append(top)
    records, spans = [], []
    for top, stop in zip(tops, [*tops[1:], len(lines)], strict=False):
        end = _end(lines, top, stop)
        has_name = not (_is_labelled(lines[top].text) or _SIZE.fullmatch(lines[top].text))
        name = lines[top].text.removeprefix("title: ") if has_name else ""
        records.append(Record(name, partial(_block, name, lines[top + has_name : end]), lines[top].number))
        spans.append((top, end))
    return records, without(lines, spans)


def _is_labelled(text: str) -> bool:
    return bool(_LABEL.match(text.lstrip("| "))) and text.lstrip("| ")[0].isupper()


def _top(lines: list[Line], mark: int) -> int:
    """The first line above that is neither a figure nor the wrapped end of one."""
    top = mark
    for at in [at for at in range(mark - 1, max(-1, mark - 2 * _HEAD_REACH), -1) if lines[at].text][:_HEAD_REACH]:
        text = lines[at].text
        if _is_labelled(text) or _SIZE.fullmatch(text):
            top = at
        elif lines[at].heading or text.startswith("title: ") or (is_title(text) and not _SCORES.fullmatch(text)):
            return at
        elif text.endswith(".") and not text.endswith("ft."):
            return name_above(lines, top, 0)
    return top


def _is_ships_own(lines: list[Line], top: int, mark: int, follows_a_ship: bool) -> bool:
    """A weapon has a crew too, but no speed and no keel."""
    if not re.search(r"\bCrew\b", lines[mark].text) or re.search("Keel|Capacity", lines[mark].text):
        return True
    figures = " ".join(line.text for line in lines[top : mark + 8] if _is_labelled(line.text))
    is_ship = re.search(r"\bCargo\b|\bPassengers\b|\bLength\b", figures) and not re.search(r"\dd\d", figures)
    return bool(is_ship) and not (follows_a_ship and _COMPONENT.fullmatch(lines[top].text))


def _end(lines: list[Line], top: int, stop: int) -> int:
    """A creature after a ship has hit dice, or a size and an alignment."""
    for at in range(top + 3, stop):
        text = lines[at].text
        if re.match(r"(?:Hit Points|HP|Hit Dice)[ :]+\d*[ (]*\d+d\d|Hit Dice[ :]+\d", text) and at > top + 6:
            armor = next((n for n in range(at, max(top, at - 4), -1) if _ARMOR.match(lines[n].text)), at)
            return name_above(lines, armor, top + 1)
        if SIZE_LINE.fullmatch(text) and "," in text and "object" not in text and _ARMOR.match(_below(lines, at)):
            return name_above(lines, at + 1, top + 1)
    return stop


def _below(lines: list[Line], at: int) -> str:
    return next((line.text for line in lines[at + 1 : at + 5] if line.text), "")


def _block(name: str, lines: list[Line]) -> StatBlock:
    lines = rejoined(lines, lambda text: _is_labelled(text) or bool(_SIZE.fullmatch(text)))
    starts = [at for at in range(len(lines)) if _opens_component(lines, at)]
    parts = [(lines[at].text, lines[at + 1 : end]) for at, end in zip(starts, [*starts[1:], len(lines)], strict=False)]
    head = lines[: starts[0]] if starts else lines
    pairs, prose = _figures([*head, *(line for title, body in parts if title.lower() == "hull" for line in body)])
    speeds = [
        ("Speed", f"{label[6:]} {value}")
        for _, body in parts
        for label, value in _figures(body)[0]
        if label[:5] == "Speed"
    ]
    block = from_fields([("Name", name), *pairs, *speeds], "5e", is_vehicle=True)
    assert block.vehicle
    block.paragraphs += read_paragraphs(prose)
    if any(label.startswith("Keel") for label, _ in pairs) and re.search(r"\bfly\b", block.speed, re.I):
        block.vehicle.drives += [] if any("ovement" in title for title, _ in parts) else ["spelljamming helm"]
    for title, body in parts:
        _take_component(block, block.vehicle, title, body)
    return block


def _opens_component(lines: list[Line], at: int) -> bool:
    line = lines[at]
    if not line.text or line.bullet or _is_labelled(line.text) or _SIZE.fullmatch(line.text):
        return False
    if section_of(line):
        # Traits and actions may follow the components as well as lead them.
        return any(_COMPONENT.fullmatch(other.text) for other in lines[:at])
    is_short = len(line.text) <= 60 and line.text[-1] not in ".,;:" and not _SCORES.fullmatch(line.text)
    opens_figures = _ARMOR.match(below := _below(lines, at)) or below.startswith(("Cost", "Crew"))
    after_own = any(_ARMOR.match(other.text) or "Armor Class" in other.text for other in lines[:at])
    return bool(_COMPONENT.fullmatch(line.text) or (is_short and after_own and (opens_figures or line.heading)))


def _figures(lines: list[Line]) -> tuple[list[tuple[str, str]], list[Line]]:
    """A line may hold several figures, as the two columns of a table do."""
    pairs: list[tuple[str, str]] = []
    prose: list[Line] = []
    for line in lines:
        text = line.text.strip("| ")
        if size := _SIZE.fullmatch(text):
            pairs += [
                ("Size", size[1]),
                ("Type", size[2]),
                ("Dimensions", size[3] or ""),
                ("Terrain", size[4].strip(" ;,")),
            ]
        elif _is_labelled(text):
            labels = [
                found
                for found in _LABEL.finditer(text)
                if text.count("(", 0, found.start()) <= text.count(")", 0, found.start())
            ]
            labels = [found for found in labels if found[1][0].isupper()]
            ends = [found.start() for found in labels[1:]] + [len(text)]
            pairs += [
                (found[1], text[found.end() : end].strip(" ,;|")) for found, end in zip(labels, ends, strict=True)
            ]
        elif pairs and text and not prose and (not pairs[-1][1] or re.match(r"\d[\d,]* ?(?:ft|m\b|'|tons|gp)", text)):
            pairs[-1] = (pairs[-1][0], unwrap([pairs[-1][1], text]))
        elif text and _SCORES.fullmatch(text):
            pairs.append(("Ability scores", text))
        elif text or prose:
            prose.append(line)
    return pairs, prose


def _take_component(block: StatBlock, vehicle: Vehicle, title: str, body: list[Line]) -> None:
    found = _COMPONENT.fullmatch(title)
    role, name = ((found[2] or "").lower(), found[3] or title) if found else ("", title)
    pairs, prose = _figures(body)
    figures = "; ".join(f"{label} {value}" for label, value in pairs)
    text = "\n".join(filter(None, [figures and f"{figures.rstrip('.')}.", unwrap([line.text for line in prose])]))
    if section := section_of(Line(0, title)):
        block.paragraphs += read_paragraphs(body, section if section == TRAIT else ACTION)
    elif title.lower() == "hull":
        return
    elif role.startswith("weapon") or (
        not role and (found or re.search(r"to hit|Attack Roll|\bDC \d|\bRam\b", f"{title} {text}"))
    ):
        vehicle.weapons.append(station(name, text))
    else:
        vehicle.drives.append(name)
        block.asides.append((title, text or "no figures"))
