"""A ship's weapons and their counts, from a title or from a list."""

import re

from cardgen.games.calidar.convert.common.model import ShipWeapon
from cardgen.games.calidar.convert.common.values import NUMBER_WORDS, joined
from cardgen.games.calidar.convert.figures.grammar import BRACKET

_NUMBER = rf"(\d{{1,3}}|{'|'.join(NUMBER_WORDS)})"
_A_SIDE = r"(?:per|a|(?:on |to )?(?:each|either)) (?:broad)?side\b"
# A count stands first, after a place, last, or in a bracket: "Port: 2 guns", "Guns: 2", "Guns (2 a side)".
_COUNT = re.compile(
    rf"(?:^|(?<=: )){_NUMBER}(?: ?[x×])? (?!pounder|pdr|lb)| ?\([x×]?{_NUMBER}(?:[x×]| total| (?={_A_SIDE}).*?)?\)|"
    rf"(?: [x×] ?|: ){_NUMBER}(?=$| \()",
    re.I,
)
_CREW = re.compile(r" ?\((Crew\b[^()]*)\)|,? (Crew:? [\d/]+(?: each)?)", re.I)
# A weapon of a list, with its figures: "2 Ballistae - +6 to hit, 3d10".
DESCRIBED = re.compile(r"([^,()]{1,40}?)(?: [-–—]|:) ((?:\+\d|\d+d\d).*)")
# These words tell what a ship could carry, or offer a choice.
_HEDGE = re.compile(r"\b(?:up to|or|may|can|could|room|space|mounts|slots?|hardpoints?|optional|no|none|if)\b", re.I)
_LOOSE_NUMBER = re.compile(r"(?<![\w+/,-])\d+(?![\w/,']|[- ](?:pounder|pdr|lb|ft|feet)\b)")
_UNARMED = ("", "-", "—", "–", "0", "none", "unarmed", "nil", "n/a")


def weapon_titled(title: str, text: str = "", count: int | None = None) -> ShipWeapon:
    """Books put the count in the title: "2 Ballistae (Crew: 3 each)", or "Ballistas (2)"."""
    if crew := _CREW.search(title):
        title, text = title.replace(crew[0], ""), joined(" ", f"{crew[1] or crew[2]}.", text)
    if found := _COUNT.search(title):
        written = found[found.lastindex or 1].lower()
        title, count = title.replace(found[0], "", 1), max(count or 1, NUMBER_WORDS.get(written) or int(written))
        # In "4 guns (2 a side)" the bracket only shares out the count.
        if re.search(rf"{_A_SIDE}|starboard.*\beach\b", found[0] + re.sub(r"\([^()]*\d[^()]*\)", "", title), re.I):
            title, count = f"{title} (both sides)", 2 * count
    return ShipWeapon(title.strip(), max(1, count or 1), text)


def weapons_in(text: str) -> list[ShipWeapon]:
    """From a list such as "2 ballistae, 1 mangonel; Port: 3 guns". What cannot be read whole is marked as unclear."""
    weapons = []
    for clause in _split(text, r"[;\n]"):
        if described := DESCRIBED.fullmatch(clause):
            weapons.append(weapon_titled(described[1], described[2]))
            continue
        if _HEDGE.search(re.sub(BRACKET, "", clause)):
            weapons.append(ShipWeapon(clause, is_clear=False))
            continue
        # A place holds for the rest of its clause, or until the next.
        place = ""
        for piece in _split(clause, r",| (?:and|&) (?!starboard|aft\b)|(?<=\)) (?=\d)"):
            told = re.match(r"[^:(\d]+: (?=\d+x? [a-z])", piece, re.I)
            place = told[0] if told else place
            weapon = weapon_titled(piece if told else place + piece)
            is_clear = not _LOOSE_NUMBER.search(re.sub(BRACKET, "", weapon.name))
            weapons.append(weapon if is_clear else ShipWeapon(piece, is_clear=False))
    return weapons


def _split(text: str, joint: str) -> list[str]:
    pieces = (piece.strip(" .") for piece in re.split(rf"(?:{joint})(?![^()]*\)| ?crew\b)", text, flags=re.I))
    return [piece for piece in pieces if piece.partition("(")[0].strip().lower() not in _UNARMED]
