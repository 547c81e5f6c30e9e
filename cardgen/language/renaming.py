"""`words:` in cardgen.yaml, which renames a phrase wherever a message has it."""

import re
from collections.abc import Iterable, Sequence

from cardgen.language.placeholders import PLACEHOLDER, as_message
from cardgen.language.po_files import Translation
from cardgen.read.spelling import sentence


class Renaming:
    """A phrase may be given as it prints, or in English if it is a whole message."""

    def __init__(self, words: Sequence[tuple[str, str]], translations: Iterable[Translation]) -> None:
        typed = {_folded(as_message(phrase)): as_message(name) for phrase, name in words}
        self._names = {
            _folded(_bare(form)): name
            for own in (translations if typed else ())
            for english, form in ((own.english[0], own.forms[0]), (own.english[-1], own.forms[-1]))
            if (name := typed.get(_folded(_bare(english)))) and _bare(form)
        } | typed
        longest_first = sorted(self._names, key=len, reverse=True)
        phrases = "|".join(r"\s+".join(map(re.escape, phrase.split())) for phrase in longest_first)
        self._pattern = re.compile(rf"{PLACEHOLDER.pattern}|(?<!\w)(?:{phrases})(?!\w)", re.IGNORECASE)

    def of(self, message: str) -> str:
        return self._pattern.sub(self._name, message) if self._names else message

    def _name(self, found: re.Match[str]) -> str:
        """A name prints as it was typed, but for a capital where the phrase had one."""
        if found[1] or (name := self._names.get(_folded(found[0]))) is None:
            return found[0]
        return sentence(name) if found[0][0].isupper() else name


def _folded(phrase: str) -> str:
    return " ".join(phrase.lower().split())


def _bare(message: str) -> str:
    """Without the figures and marks at its ends: "**%(num)s** marines:" is "marines"."""
    edge = rf"(?:{PLACEHOLDER.pattern}|[\s*:.,])+"
    return re.sub(rf"^{edge}|{edge}$", "", message)
