"""Gettext's functions, for the language that is being spoken. That is plain English, except inside `speaking`.

A message is a whole sentence or label. It marks its values as %(name)s, and writes a percent sign twice. It holds no
HTML: the `rich_` functions, which templates also use, take **bold** and *italic* as users' own text does.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from markupsafe import Markup, escape

from cardgen.core.language import PLAIN_ENGLISH, Language
from cardgen.language.catalog import catalog_of
from cardgen.language.emphasis import emphasis
from cardgen.language.numerals import locale_of, number_in
from cardgen.language.placeholders import as_message, filled

CARD_TEXT = "card"  # the context of what a definition says, so that a ship called Dive is no maneuver

_SPOKEN = ContextVar("language", default=PLAIN_ENGLISH)
_emphasis = lru_cache(maxsize=4096)(lambda message: str(emphasis(message)))


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    outer = _SPOKEN.set(language)
    try:
        yield
    finally:
        _SPOKEN.reset(outer)


def spoken() -> Language:
    return _SPOKEN.get()


def gettext(message: str, /, **values: object) -> str:
    return _plain("", (message,), None, values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """The context tells apart two senses of the same English."""
    return _plain(context, (message,), None, values)


def ngettext(singular: str, plural: str, count: float, /, **values: object) -> str:
    """The count is %(num)s, unless `num` gives other text for it, such as the count with a dagger."""
    return _plain("", (singular, plural), count, values)


def npgettext(context: str, singular: str, plural: str, count: float, /, **values: object) -> str:
    return _plain(context, (singular, plural), count, values)


def rich_gettext(message: str, /, **values: object) -> Markup:
    return _rich("", (message,), None, values)


def rich_pgettext(context: str, message: str, /, **values: object) -> Markup:
    return _rich(context, (message,), None, values)


def rich_ngettext(singular: str, plural: str, count: float, /, **values: object) -> Markup:
    return _rich("", (singular, plural), count, values)


def rich_npgettext(context: str, singular: str, plural: str, count: float, /, **values: object) -> Markup:
    return _rich(context, (singular, plural), count, values)


def deferred(message: str) -> str:
    """Lists a constant's message in the catalog. Whoever prints it passes it to `gettext`."""
    return message


def translated(text: str, context: str = "") -> str:
    """A word from a game's data, such as a label or a weapon's type. It has no placeholders."""
    return text if spoken() == PLAIN_ENGLISH else _plain(context, (as_message(text),), None, {})


def card_text(text: str) -> str:
    """A definition's own name or prose. It prints as it was written, unless the catalog has all of it."""
    return translated(text, CARD_TEXT)


def has_card_text(text: str) -> bool:
    """Whether a catalog has all of it. Comparing `card_text` with it would not tell, since `words` change that too."""
    return spoken() != PLAIN_ENGLISH and bool(catalog_of(spoken()).translation(CARD_TEXT, (as_message(text),)))


def card_or_game_text(text: str) -> str:
    """A word that either a definition or its game may have given, such as a weapon's name."""
    return card_text(text) if has_card_text(text) else translated(text)


def is_renamed(phrase: str) -> bool:
    """Whether the user's `words` name just this English phrase."""
    return any(own.casefold() == phrase.casefold() for own, _ in spoken().words)


def _plain(context: str, english: tuple[str, ...], count: float | None, values: Mapping[str, object]) -> str:
    if not values:
        return _label(_SPOKEN.get(), context, english, count)
    return filled(_message(context, english, count), _as_texts(count, values))


@lru_cache(maxsize=4096, typed=True)
def _label(_language: Language, context: str, english: tuple[str, ...], count: float | None) -> str:
    """Most messages have no values, and every card asks for the same ones."""
    return filled(_message(context, english, count), _as_texts(count, {}))


def _rich(context: str, english: tuple[str, ...], count: float | None, values: Mapping[str, object]) -> Markup:
    texts = {name: escape(text) for name, text in _as_texts(count, values).items()}
    return Markup(filled(_emphasis(_message(context, english, count)), texts))


def _message(context: str, english: tuple[str, ...], count: float | None) -> str:
    return catalog_of(spoken()).message(context, english, None if count is None else _whole(count))


def _whole(count: float) -> int:
    """Gettext's rules are for whole numbers. One and a half counts as one does in French, and as two in English."""
    if count == int(count):
        return abs(int(count))
    return 1 if locale_of(spoken().code).plural_form(count) == "one" else 2


def _as_texts(count: float | None, values: Mapping[str, object]) -> dict[str, str]:
    texts = {} if count is None else {"num": number_in(spoken().code, count, grouped=True)}
    for name, value in values.items():
        if isinstance(value, int | float):
            value = number_in(spoken().code, value)
        texts[name] = value if isinstance(value, str) else str(value)
    return texts
