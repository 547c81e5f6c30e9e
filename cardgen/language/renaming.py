"""`words:` in cardgen.yaml, which renames a phrase wherever a message has it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from cardgen.core.record import Record
from cardgen.language.placeholders import PLACEHOLDER, as_message
from cardgen.language.translation import Translation
from cardgen.read.spelling import sentence

_EDGE = rf"(?:{PLACEHOLDER.pattern}|[\s*:.,])+"
_EDGES = re.compile(rf"^{_EDGE}|{_EDGE}$")
# What ends otherwise, as "harpies" and "men of arms" do, has a singular that cannot be told from it.
_PLAIN_PLURAL = re.compile(r"(?i)(?!.*\W(?:of|at|in|the)\W).*[a-z]{2}(?<![aisu])(?<![hiosvxz]e)s")


class _Name(Record):
    phrase: str  # as the user typed it
    name: str  # as a message


class Renaming:
    """A phrase may be given as it prints, or in English if it is all the words of some message."""

    def __init__(self, words: Sequence[tuple[str, str]], translations: Iterable[Translation], is_english: bool) -> None:
        self._exact = {_tidy(as_message(phrase)): _Name(phrase, as_message(name)) for phrase, name in words}
        typed = {phrase.lower(): own for phrase, own in self._exact.items()}
        singulars = dict(_singulars(typed)) if is_english else {}
        self._names = singulars | dict(_translated(typed, translations if typed else ())) | typed
        phrases = "|".join(map(_pattern, sorted(self._names, key=len, reverse=True)))
        self._pattern = re.compile(rf"{PLACEHOLDER.pattern}|{phrases}", re.IGNORECASE)

    def of(self, message: str) -> str:
        return self._pattern.sub(self._renamed, message) if self._names else message

    def phrases_in(self, message: str) -> set[str]:
        """Those of the user's that rename something in it."""
        return {own.phrase for found in self._pattern.finditer(message) if (own := self._name(found))}

    def _name(self, found: re.Match[str]) -> _Name | None:
        return None if found[1] else self._exact.get(text := _tidy(found[0])) or self._names.get(text.lower())

    def _renamed(self, found: re.Match[str]) -> str:
        """A name prints as it was typed, but for a capital where the phrase had one."""
        if not (own := self._name(found)):
            return found[0]
        return sentence(own.name) if found[0][0].isupper() else own.name


def bare(message: str) -> str:
    """Without the figures and marks at its ends: "**%(num)s** marines:" is "marines"."""
    return _tidy(_EDGES.sub("", message))


def _singulars(typed: dict[str, _Name]) -> Iterator[tuple[str, _Name]]:
    for phrase, own in typed.items():
        if _PLAIN_PLURAL.fullmatch(phrase) and _PLAIN_PLURAL.fullmatch(own.name):
            yield phrase[:-1], _Name(own.phrase, own.name[:-1])


def _translated(typed: dict[str, _Name], translations: Iterable[Translation]) -> Iterator[tuple[str, _Name]]:
    for translation in translations:
        for index, form in enumerate(translation.forms):
            english = translation.english[-1 if index or not translation.forms[1:] else 0]
            if (own := typed.get(bare(english).lower())) and bare(form):
                yield bare(form).lower(), own


def _tidy(phrase: str) -> str:
    return " ".join(phrase.replace("’", "'").split())


def _pattern(phrase: str) -> str:
    """Only whole words match, except in scripts that have no spaces."""
    starts, ends = (own.isalnum() and unicodedata.east_asian_width(own) not in "WF" for own in (phrase[0], phrase[-1]))
    words = r"\s+".join(map(re.escape, phrase.split())).replace("'", "['’]")
    return r"(?<!\w)" * starts + words + r"(?!\w)" * ends
