"""A ship's parts and weapons, where they stand among its traits, its actions or its other figures."""

import re

from cardgen.games.calidar.convert.attacks.damage import DICE
from cardgen.games.calidar.convert.common.model import ACTION, TRAIT, Paragraph, ShipWeapon, StatBlock, Vehicle
from cardgen.games.calidar.convert.common.ship_hints import suggested
from cardgen.games.calidar.convert.readers.field_names import field_of
from cardgen.games.calidar.convert.readers.weapon_lists import weapon_titled, weapons_in

_PART = re.compile(r"(Hull|Weapons?|Movement|Control(?: and Movement)?)(?:: ?(.+))?", re.I)
# A column or a label that is named for a weapon: "Cannons: 4".
_COUNTED = re.compile(r"(?:^|(?<=: ))([A-Z][A-Z -]*): [1-9]\d?$", re.I)
_FIGURE = re.compile(r"(?:Armou?r Class|AC|Hit Points|HP)\b", re.I)


def take_parts(block: StatBlock, vehicle: Vehicle) -> None:
    """Move the weapons and drives that stand among the block's paragraphs and asides into the vehicle."""
    block.paragraphs = [paragraph for paragraph in block.paragraphs if not _move_if_a_part(paragraph, block, vehicle)]
    # A part with no attack of its own may still be a weapon by its name.
    vehicle.weapons += [weapon_titled(part) for part in vehicle.drives if suggested("weapons", part)]
    for label, text in block.asides:
        if field_of(label) == "weapons":  # these were read as a list already
            continue
        if label.lower() == "mounts" and re.search("[1-9]", text):
            vehicle.weapons.append(ShipWeapon(f"{label}: {text}", is_clear=False))
        elif (counted := _COUNTED.search(f"{label}: {text}")) and suggested("weapons", counted[1].split()[-1]):
            vehicle.weapons.append(weapon_titled(counted[0]))


def _move_if_a_part(paragraph: Paragraph, block: StatBlock, vehicle: Vehicle) -> bool:
    """Move a paragraph that describes a part to the vehicle or the asides. Returns whether it was moved."""
    part = _PART.fullmatch(paragraph.name)
    if not part and suggested("weapons", paragraph.name) and DICE.search(paragraph.text) and paragraph.section == TRAIT:
        paragraph.section = ACTION
    if not part:
        # These repeat a figure, or say how many actions the crew has.
        is_aside = _FIGURE.fullmatch(paragraph.name) or (paragraph.section == ACTION and "• " in paragraph.text)
        if is_aside := is_aside and "to hit" not in paragraph.text:
            block.asides.append((paragraph.name or "Actions", paragraph.text))
        return bool(is_aside)
    role, name, text = part[1].lower(), part[2], paragraph.text
    first, _, rest = text.partition("\n")
    if not name and _FIGURE.match(rest) and not _FIGURE.match(first):
        name, text = first, rest
    if role.startswith("weapon"):
        if not name and re.search(r"\dd\d", text):
            return False
        vehicle.weapons += [weapon_titled(name, text)] if name else weapons_in(text)
    else:
        vehicle.drives += [name] if name else []
        block.asides.append((name or paragraph.name, text))
    return True
