"""One fifth-edition ship as text: Spelljammer's table with its weapons below, or Saltmarsh's list of components."""

import re

from cardgen.convert import limits
from cardgen.convert.markup import unwrap
from cardgen.convert.model import ACTION, TRAIT, StatBlock, Vehicle
from cardgen.convert.readers.fields import from_fields
from cardgen.convert.readers.lines import Line
from cardgen.convert.readers.prose import read_paragraphs, section_of
from cardgen.convert.readers.vehicles import station, stations_in
from cardgen.convert.readers.wrapping import rejoined

_OWN_LABELS = r"Keel(?: ?/ ?Beam)?|Creature Capacity|Cargo(?: Capacity)?|Travel Pace|Crew|Passengers"
_LABELS = (
    rf"{_OWN_LABELS}|Armou?r Class|AC|Hit Points|HP|(?:Damage|Mishap) Threshold|Speed(?: \(\w+\))?|Beam|Length|"
    r"Dimensions|Cost|(?:Damage |Condition )?(?:Immunities|Resistances|Vulnerabilities)|Source|Terrain|"
    r"Armament"
)
_LABEL = re.compile(
    rf"(?:^|(?<=[ |]))({_LABELS})(?: ?:|\.+(?= \d)| \||(?= [\d—–-])|$|(?<=[^s]s)(?= [a-z])|(?= [Ff]ly))[ |]*", re.I
)
SIZE = re.compile(
    r"(Tiny|Small|Medium|Large|Huge|Gargantuan) "
    r"((?:\w+ )?vehicle|object|(?:air|sky)?ship|vessel)\b[ ,]*(?:\(([^()]*)\)?)?(.*)",
    re.I,
)
COMPONENT = re.compile(
    r"(Hull)|(Weapons?|Movement|Control(?: and Movement)?|Station): ?(\S.{0,80})|(.{1,60}\(Crew\b.{0,20}\))", re.I
)
_ROLE = re.compile(r"(?:Weapons?|Movement|Control): |Hull$")
_KIND = re.compile(r"siege (?:weapon|engine)|(?:Huge|Gargantuan)\b[\w ]*,.*", re.I)
ARMOR = re.compile(r"\|? ?(?:Armou?r Class|AC)[ :|]+\d", re.I)
SCORES = re.compile(r"(?:str|dex|con|int|wis|cha|[-+−–—\d()|:, ])++", re.I)


def is_labelled(text: str) -> bool:
    text = text.lstrip("| ")
    return len(text) <= limits.FIGURE_CHARS and bool(_LABEL.match(text)) and text[0].isupper()


def below(lines: list[Line], at: int) -> str:
    return next((line.text for line in lines[at + 1 : at + 5] if line.text), "")


def read(name: str, lines: list[Line]) -> StatBlock:
    lines = rejoined(lines, lambda text: is_labelled(text) or bool(SIZE.fullmatch(text) or _ROLE.match(text)))
    starts = _component_starts(lines)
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


def _component_starts(lines: list[Line]) -> list[int]:
    """A title with no word such as Weapon starts one only below the ship's own figures, and above its own."""
    starts: list[int] = []
    is_past_own = False
    for at, line in enumerate(lines):
        text = line.text
        if is_labelled(text):
            is_past_own |= bool(re.search(r"Armou?r Class|\bAC\b", text, re.I))
        elif section_of(line):
            # Traits and actions may follow the components as well as lead them.
            starts += [at] if starts else []
        elif text and not line.bullet and not SIZE.fullmatch(text) and not _KIND.fullmatch(text):
            is_short = len(text) <= 60 and text[-1] not in ".,;:" and not SCORES.fullmatch(text)
            opens_figures = ARMOR.match(under := below(lines, at)) or under.startswith(("Cost", "Crew"))
            if COMPONENT.fullmatch(text) or (is_short and is_past_own and (opens_figures or line.heading)):
                starts.append(at)
    return starts


def _figures(lines: list[Line]) -> tuple[list[tuple[str, str]], list[Line]]:
    """A line may hold several figures, as the two columns of a table do."""
    pairs: list[tuple[str, str]] = []
    prose: list[Line] = []
    for line in lines:
        text = line.text.strip("| ")
        if size := SIZE.fullmatch(text):
            pairs += [
                ("Size", size[1]),
                ("Type", size[2]),
                ("Weight" if re.search(r"lb|ton|kg", size[3] or "") else "Dimensions", size[3] or ""),
                ("Terrain", size[4].strip(" ;,")),
            ]
        elif not pairs and (sized := re.fullmatch(r"(Huge|Gargantuan)\b([\w ]*),.*", text)):
            pairs += [("Size", sized[1]), ("Type", sized[2].strip())]
        elif is_labelled(text):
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
        elif (
            pairs
            and text
            and not prose
            and len(pairs[-1][1]) < limits.FIGURE_CHARS
            and (not pairs[-1][1] or re.match(r"\d[\d,]* ?(?:ft|m\b|'|tons|gp)", text))
        ):
            pairs[-1] = (pairs[-1][0], unwrap([pairs[-1][1], text]))
        elif text and SCORES.fullmatch(text):
            pairs.append(("Ability scores", text))
        elif text or prose:
            prose.append(line)
    return pairs, prose


def _take_component(block: StatBlock, vehicle: Vehicle, title: str, body: list[Line]) -> None:
    found = COMPONENT.fullmatch(title)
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
        vehicle.weapons += stations_in(name) if role == "weapons" and not text else [station(name, text)]
    else:
        vehicle.drives.append(name)
        block.asides.append((title, text or "no figures"))
