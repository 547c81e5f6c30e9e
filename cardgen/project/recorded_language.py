"""A language as a PDF records it among its settings. Plain English adds nothing, so older PDFs read as that."""

from collections.abc import Mapping
from typing import Any

from cardgen.core.cache import key_for
from cardgen.core.language import ENGLISH, UNITS, Language
from cardgen.language.codes import as_code


def for_the_record(language: Language) -> dict[str, Any]:
    """A project's own catalogs are too large to record, so they have only a digest."""
    recorded = {
        "language": language.code != ENGLISH and language.code,
        "units": language.units != UNITS[0] and language.units,
        "words": dict(language.words),
        "locale": language.own and key_for([own.digest for own in language.own])[:8],
    }
    return {name: value for name, value in recorded.items() if value}


def recorded_language(recorded: Mapping[str, Any], now: Language) -> Language:
    """With the catalogs that are in force now, if those are the same. The record may be a stranger's."""
    words = recorded["words"] if isinstance(recorded.get("words"), dict) else {}
    return Language(
        as_code(str(recorded.get("language", ENGLISH))),
        recorded["units"] if recorded.get("units") in UNITS else UNITS[0],
        tuple((phrase, str(name)) for phrase, name in words.items() if phrase.strip()),
        now.own if recorded.get("locale") == for_the_record(now).get("locale") else (),
    )
