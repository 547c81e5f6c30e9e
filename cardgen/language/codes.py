"""From what a user types for a language to its code, and from a code to the language's name."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from cardgen.core.files import safe_name
from cardgen.core.language import ENGLISH
from cardgen.language.numerals import locale_of
from cardgen.read.spelling import fold, sentence

# As in pt-BR, zh_Hant_TW or fr_FR.UTF-8.
_CODE = re.compile(r"([a-z]{2,3})(?:[-_ ]([a-z]{4}))?(?:[-_ ]([a-z]{2}|\d{3}))?(?:\.utf-?8)?", re.IGNORECASE)


def as_code(typed: str) -> str:
    """PT-br is pt_BR, and High Elvish is high-elvish. It is safe as a file's name."""
    if not (found := _CODE.fullmatch(typed.strip())):
        return safe_name(typed)
    language, script, region = found.groups("")
    return "_".join(filter(None, (language.lower(), script.title(), region.upper())))


def code_of_file(catalog: Path) -> str:
    return as_code(catalog.name.partition(".")[0])


def base_of(code: str) -> str:
    return code.partition("_")[0]


def lineage(code: str) -> list[str]:
    """Each language that it falls back on, and then itself: fr and fr_CA."""
    parts = code.split("_")
    return ["_".join(parts[: index + 1]) for index in range(len(parts))]


def known_code(typed: str, known: Collection[str]) -> str | None:
    """That of a known language or of a region's form of one, from its code, its English name or its own."""
    code = as_code(typed)
    return code if any(own in known for own in lineage(code)) else _named(typed, known)


def new_code(typed: str) -> str:
    """That of any language in the world, or else of an invented one."""
    from babel import localedata

    if is_real(code := as_code(typed)):
        return code
    english = {own: name for own, name in locale_of(ENGLISH).languages.items() if localedata.exists(own)}
    in_english = next((own for own, name in english.items() if fold(name) == fold(typed)), None)
    # Each language's own name takes a file to read, so those come last.
    return in_english or _named(typed, [own for own in english if len(own) == 2]) or code


def is_real(code: str) -> bool:
    return base_of(code) in locale_of(ENGLISH).languages


def english_name(code: str) -> str:
    return (locale_of(code).english_name if _has_names(code) else None) or _bare_name(code)


def own_name(code: str) -> str:
    """As its speakers write it."""
    return sentence((locale_of(code).display_name if _has_names(code) else None) or _bare_name(code))


def _has_names(code: str) -> bool:
    return str(locale_of(code)) == code


def _bare_name(code: str) -> str:
    return locale_of(ENGLISH).languages.get(code) or sentence(code.replace("-", " ").replace("_", "-"))


def _named(typed: str, codes: Iterable[str]) -> str | None:
    return next((code for code in codes if fold(typed) in (fold(english_name(code)), fold(own_name(code)))), None)
