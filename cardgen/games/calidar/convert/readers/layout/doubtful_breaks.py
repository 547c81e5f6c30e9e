"""Line breaks that can be read in two ways. Each is settled from the rest of the text, or gives a warning."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from cardgen.games.calidar.convert.attacks.damage import DAMAGE_TYPES
from cardgen.games.calidar.convert.common.markup import unwrap
from cardgen.games.calidar.convert.common.model import Paragraph, StatBlock
from cardgen.games.calidar.convert.common.names import SIZES
from cardgen.games.calidar.convert.readers.layout.lines import Line
from cardgen.games.calidar.convert.readers.layout.paragraphs import TITLE
from cardgen.read.spelling import quote

_WORD = re.compile(r"[a-z]+(?:-[a-z]+)?")
_BROKEN = re.compile(r"(?<![\w-])([A-Za-z]{3,40})-$")
_SYLLABLES = re.compile(r"[a-z]{0,2}|[a-z]?(?:ing|ed|er|ion|ure|ent|ate|age|ble|ous|ive|ity|ess|al|ly)s?")
_RULES_WORD = re.compile(
    rf"(?:{DAMAGE_TYPES}|dam|attack|target|creature|succe|strength|dexter|constit|intelli|wisdom|charis|percep|"
    r"(?:dis)?advant|condit|frighten|restrain|grappl|incapac|paraly|uncons|opportun|magic|nonmagic|spellcast|multiatt)"
)
_TRAIT = re.compile(rf"({TITLE})\. [A-Z]")
_LEADS_ON = re.compile(
    r"(?:the|an?|its|his|her|their|of|or|and|to|with|in|on|by|from|for|is|has|as|at|into|than|uses?|casts?|using)"
)
# The words of terms that the rules write with capitals.
_TERM = re.compile(
    r"(?:(?:Temporary|Hit|Points?|Dice|Armor|Class|Fly|Swim|Climb|Speed|Dim|Bright|Light|Darkness|Half|Total|Cover|"
    r"Difficult|Terrain|Opportunity|Melee|Ranged|Attacks?|Bonus|Magic|Actions?|Reaction|Long|Short|Rest|\w+ Plane|"
    r"Advantage|Disadvantage|Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma|Perception|Common|Draconic|"
    r"Humanoids?|Undead|Beasts?|D20|Tests?|Cone|Line|Cube|Sphere|Emanation|Prone|Bloodied|Heavily|Lightly|Obscured|"
    rf"DC|AC|HP|[GD]M|or|and|{SIZES})\b ?)+"
)


class DoubtfulBreaks:
    """The doubtful breaks of one text."""

    def __init__(self, lines: list[Line]) -> None:
        self._hyphens: dict[str, str] = {}
        self._traits: set[str] = set()
        for above, line in pairwise(lines):
            if broken := line.text[:1].islower() and _BROKEN.search(above.text[-42:]):
                self._note_hyphen(broken[1].lower(), re.split("[^a-z]", line.text)[0])
            elif not above.stops_short and not line.lead and (trait := _TRAIT.match(line.text)):
                last = above.text.rpartition(" ")[2]
                is_term = _TERM.fullmatch(trait[1].partition(" (")[0])
                if re.fullmatch(r"[a-z]+|.*\)", last) and not _LEADS_ON.fullmatch(last) and not is_term:
                    self._traits.add(f"{last} {trait[1]}")
        self._words = {word for line in lines for word in _WORD.findall(line.text.lower())} if self._hyphens else set()

    def _note_hyphen(self, head: str, tail: str) -> None:
        is_lost = "-" not in unwrap([f"{head}-", tail or " "])
        if is_lost and not _SYLLABLES.fullmatch(tail) and not _is_rules_word(head, tail):
            self._hyphens[head + tail] = f"{head}-{tail}"

    def checked(self, block: StatBlock) -> StatBlock:
        """The block with its doubtful hyphens and run-on traits settled, and a warning for each guess."""
        if not self._hyphens and not self._traits:
            return block
        doubted: dict[str, None] = {}

        def settled(found: re.Match[str]) -> str:
            word = found[0]
            broken = self._hyphens.get(word.lower())
            if not broken or word.lower() in self._words:
                return word
            if broken in self._words:
                return f"{word[: broken.index('-')]}-{broken.partition('-')[2]}"
            doubted[quote(word)] = None
            return word

        for paragraph in block.paragraphs:
            paragraph.text = re.sub(r"[A-Za-z]+", settled, paragraph.text)
        if doubted:
            block.warnings.append(f"a hyphen at the end of a line was dropped; check {', '.join(doubted)}")
        block.paragraphs = list(self._parted(block))
        return block

    def _parted(self, block: StatBlock) -> Iterator[Paragraph]:
        """A trait with no full stop has taken in the next, if a name starts the line after it."""
        known = " ".join([block.name, *(paragraph.name for paragraph in block.paragraphs)])
        for paragraph in block.paragraphs:
            name, text, start = paragraph.name, paragraph.text, 0
            for found in re.finditer(rf"(?<!\S)(?=(\S+ ({TITLE}))\. [A-Z])", text):
                if found[1] in self._traits and found[2] not in known and found.start(2) > start:
                    block.warnings.append(
                        f"{quote(found[2])} is taken for a trait of its own, though {quote(name)} has no full stop"
                    )
                    yield replace(paragraph, name=name, text=text[start : found.start(2) - 1])
                    name, start = found[2], found.end(2) + 2
            yield replace(paragraph, name=name, text=text[start:])


def _is_rules_word(head: str, tail: str) -> bool:
    found = _RULES_WORD.match(head + tail)
    return bool(found and (found.end() > len(head) or len(tail) < 4))
