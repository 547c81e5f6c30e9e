"""The messages that Python and templates mark."""

from collections.abc import Iterator
from pathlib import Path

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from cardgen.language.po_files import from_template
from cardgen.write.translations.phrase import Phrase

_FUNCTIONS = ("gettext", "ngettext", "pgettext", "npgettext")
_KEYWORDS = {prefix + name: DEFAULT_KEYWORDS[name] for name in _FUNCTIONS for prefix in ("", "rich_")}
_JINJA = {"trimmed": "true", "newstyle_gettext": "true", "trim_blocks": "true", "lstrip_blocks": "true", "silent": "no"}


def phrases_in_code(path: Path, name: str) -> Iterator[Phrase]:
    """A comment that starts with "Translators:" is a note on the message after it."""
    is_python = path.suffix == ".py"
    method, keywords = ("python", {"deferred": None}) if is_python else ("jinja2.ext:babel_extract", {"_": None})
    found = extract_from_file(method, path, _KEYWORDS | keywords, ["Translators:"], _JINJA, strip_comment_tags=True)
    for _, message, notes, context in found:
        english = (message,) if isinstance(message, str) else message
        yield Phrase(english if is_python else tuple(map(from_template, english)), name, context or "", " ".join(notes))
