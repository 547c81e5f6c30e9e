"""The messages that Python and templates mark."""

from collections.abc import Iterator
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages.extract import DEFAULT_KEYWORDS, extract
from jinja2 import TemplateSyntaxError

from cardgen.core.problems import Location, refusal, shown
from cardgen.language.placeholders import from_template
from cardgen.read.text import read_text
from cardgen.write.translations.phrase import Phrase

_FUNCTIONS = ("gettext", "ngettext", "pgettext", "npgettext")
_KEYWORDS = {prefix + name: DEFAULT_KEYWORDS[name] for name in _FUNCTIONS for prefix in ("", "rich_")}
_JINJA = {"trimmed": "true", "newstyle_gettext": "true", "trim_blocks": "true", "lstrip_blocks": "true", "silent": "no"}


def phrases_in_code(path: Path, name: str) -> Iterator[Phrase]:
    """A comment that starts with "Translators:" is a note on the message after it. Raises CardgenError."""
    is_python = path.suffix == ".py"
    method, keywords = ("python", {"deferred": None}) if is_python else ("jinja2.ext:babel_extract", {"_": None})
    source = BytesIO(path.read_bytes() if is_python else read_text(path).encode())
    try:
        with redirect_stderr(StringIO()):  # Babel remarks on an empty message
            found = list(
                extract(method, source, _KEYWORDS | keywords, ["Translators:"], _JINJA, strip_comment_tags=True)
            )
    except TemplateSyntaxError as error:
        raise refusal(Location(shown(path), error.lineno), f"cannot read this template: {error.message}") from None
    for _, message, notes, context in found:
        english = (message,) if isinstance(message, str) else message
        yield Phrase(english if is_python else tuple(map(from_template, english)), name, context or "", " ".join(notes))
