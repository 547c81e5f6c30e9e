"""A name and subtitle in a fixed box. Guessing their sizes only saves time: `data-fit` shrinks what does not fit."""

import re
import unicodedata

from cardgen.core.printing import SMALLEST_TEXT
from cardgen.core.record import Record
from cardgen.print.views.regions import Region
from cardgen.print.views.words import runs_right_to_left

# In small capitals, Greek loses its accents and a zero looks like an o.
_NOT_IN_SMALL_CAPS = set("0123456789άέήίόύώϊϋαεηιουω")
_SUBTITLE_EMS = 0.435  # for each letter
_LETTER_EMS = {"ij-.,'’": 0.39, "s": 0.51, "beflpt": 0.61, "mw": 0.92}  # of small capitals


class Word(Record):
    text: str
    is_plain: bool


class Title(Record):
    region: Region
    words: list[Word]
    size: float
    subtitle: str
    subtitle_size: float
    is_centred: bool = False

    @property
    def leading(self) -> float:
        """One line as tall as the box, less a hair, centres the block in it."""
        return self.region.height - 2


def title(name: str, region: Region, largest: float, subtitle: str = "", largest_subtitle: float = 7.5) -> Title:
    on_one_line = region.width / ems(name)
    on_two_lines = min(region.height * 0.33, on_one_line * 1.8)
    size = min(largest, max(on_one_line, on_two_lines, SMALLEST_TEXT))
    # A word that is wider than the box would be broken with no hyphen, which `data-fit` does not notice.
    if (with_whole_words := region.width / _widest_word(name)) >= SMALLEST_TEXT:
        size = min(size, with_whole_words)
    subtitle_size = min(largest_subtitle, max(region.width / (_SUBTITLE_EMS * (len(subtitle) or 1)), SMALLEST_TEXT))
    return Title(region, words(name), round(size, 1), subtitle, round(subtitle_size, 1))


def words(name: str) -> list[Word]:
    if runs_right_to_left(name):  # words set apart would stand from left to right
        return [Word(name, False)]
    return [Word(word, not _NOT_IN_SMALL_CAPS.isdisjoint(word)) for word in name.split(" ")]


def _widest_word(name: str) -> float:
    """In ems. A line may end after a hyphen, and at any Chinese or Japanese letter."""
    spaced = "".join(" " if unicodedata.east_asian_width(letter) in "WF" else letter for letter in name)
    return max(map(_word_ems, re.findall(r"[^\s-]+-?", spaced)), default=1)


def _word_ems(word: str) -> float:
    """Closer than `ems`, and seldom too little."""
    letters = (next((own for kind, own in _LETTER_EMS.items() if letter in kind), 0.71) for letter in word.lower())
    return sum(letters) + 0.1 * sum(map(str.isupper, word))


def ems(name: str) -> float:
    """About how wide a title is."""
    wide = sum(letter in "MWmwЖШЩЮжшщю@—" or unicodedata.east_asian_width(letter) in "WF" for letter in name)
    return 0.58 * len(name) + 0.15 * sum(map(str.isupper, name)) + 0.4 * wide - 0.33 * name.count(" ")


def has_accented_capital(name: str) -> bool:
    return any(letter.isupper() and unicodedata.decomposition(letter) for letter in name)
