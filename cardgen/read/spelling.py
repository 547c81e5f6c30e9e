"""Matching words however they were typed, and suggesting what a near miss meant."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

_BRITISH = {
    "armour": "armor",
    "colour": "color",
    "centre": "center",
    "stabilis": "stabiliz",
    "manoeuvr": "maneuver",
    "maneuvere": "maneuver",
    "defence": "defense",
    "draught": "draft",
    "grey": "gray",
    "calibre": "caliber",
}
# Short words with no vowel, but for units, and the commonest initialisms that have one.
_INITIALISM = re.compile(r"(?<!\S)(?!(?:ft|[kcm]m|kg|lbs?|[mk]ph|hrs?|vs)\b)(?:[b-df-hj-np-tv-xz]{2,4}|a[cpr])(?!\S)")
_LIKENESS_WITH_ANOTHER_INITIAL = 0.75  # one letter in four


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """Drop case, accents, spaces and punctuation, and spell the American way."""
    folded = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word).casefold()))
    for british, american in _BRITISH.items():
        folded = folded.replace(british, american)
    return folded or word


def match(word: str, known: Collection[str]) -> str | None:
    """The known word that was meant, allowing for `fold` and for plurals."""
    if word in known:
        return word
    if re.fullmatch(r"[-+]\d+|[-+]?\d*\.\d+", word):  # without its sign or its point, it is another number
        return next((own for own in known if own.removeprefix("+") == word.removeprefix("+")), None)
    for form in (fold, _singular):
        typed = form(word)
        for candidate in known:
            if form(candidate) == typed:
                return candidate
    return None


def nearest(word: str, known: Collection[str], likeness: float = 0.7) -> str | None:
    """The known word of which this may be a slip. Few slips are in the first letter: carries is no kind of marines."""
    folded, typed = {fold(candidate): candidate for candidate in known}, fold(word[:100])
    close = difflib.get_close_matches(typed, folded, n=3, cutoff=likeness)
    surer = difflib.get_close_matches(typed, close, n=3, cutoff=_LIKENESS_WITH_ANOTHER_INITIAL)
    return next((folded[own] for own in close if own[:1] == typed[:1] or own in surer), None)


def suggest(word: str, known: Collection[str]) -> str:
    """Advice for a word that matched nothing."""
    if close := nearest(word, known):
        return f"Did you mean '{close}'?"
    listed = list(known)
    return f"Choose from: {', '.join(listed[:30])}{', …' if len(listed) > 30 else '.'}"


def quote(text: str) -> str:
    """Users' text inside a message, cut short."""
    line = " ".join(text.split())
    return f"'{line[:57]}…'" if len(line) > 60 else f"'{line}'"


@lru_cache(maxsize=4096)
def _singular(word: str) -> str:
    folded = fold(word)
    if len(folded) < 3:
        return folded
    return re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<!s)s$|(?<=a)e$", "", re.sub(r"ies$", "y", folded))


def in_words(name: str) -> str:
    """A name such as hull_points or hp as it prints, with its initialisms in capitals."""
    return _INITIALISM.sub(lambda found: found[0].upper(), name.replace("_", " "))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
