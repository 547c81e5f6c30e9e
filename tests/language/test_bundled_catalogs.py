import re
from collections import defaultdict
from functools import cache

import pytest

from cardgen.core.language import Language
from cardgen.language.catalog import BUNDLED_CATALOGS, bundled_languages
from cardgen.language.placeholders import PLACEHOLDER, names_in
from cardgen.language.po_files import read_translations
from cardgen.language.translation import key_of, on_one_line
from cardgen.project.loading import load_deck
from cardgen.rules.registry import GAMES
from cardgen.write.translations.alike_names import alike_names
from cardgen.write.translations.bundled_phrases import bundled_phrases
from scripts.make_messages import catalogs

LANGUAGES = bundled_languages()[1:]
HTML = re.compile(r"</?[a-zA-Z][^>]*>|&#?\w+;")
# 1,200.5 is 1 200,5 in French and 1.200,5 in German.
FIGURE = re.compile(r"\d+(?:[.,]\d+|\s\d{3}(?!\d))*")


@cache
def phrases():
    return list(bundled_phrases())


@cache
def translations(code):
    return read_translations(BUNDLED_CATALOGS / f"{code}.po")


def figures(text):
    return sorted(re.sub(r"\D", "", figure) for figure in FIGURE.findall(PLACEHOLDER.sub("", text)))


def is_sound(message):
    return "%" not in re.sub(rf"%%|{PLACEHOLDER.pattern}", "", message) and not HTML.search(message)


def test_french_and_german_are_bundled():
    assert {"de", "fr"} <= set(LANGUAGES)


def test_the_catalogs_are_as_make_messages_writes_them():
    for name, text in catalogs().items():
        is_current = (BUNDLED_CATALOGS / name).read_text(encoding="utf-8") == text
        assert is_current, f"{name} is out of date: run make messages"
        assert not re.search(r"FIRST AUTHOR|EMAIL@ADDRESS|-Date:|^#~|^#, .*fuzzy|^#: .*:\d+$", text, re.MULTILINE)
        assert name.endswith(".pot") or "model-translated" in text


def test_each_message_is_a_valid_format_with_no_html():
    assert len(phrases()) > 5
    assert [(own.file, form) for own in phrases() for form in own.english if not (form and is_sound(form))] == []


def test_no_two_messages_share_a_key_but_differ_in_their_plural():
    plurals = defaultdict(set)
    for own in phrases():
        plurals[key_of(own.context, own.english[0])].update(map(on_one_line, own.english[1:]))
    assert {key: forms for key, forms in plurals.items() if len(forms) > 1} == {}


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_bundled_language_has_every_message(code):
    found = ((own, translations(code).get(key_of(own.context, own.english[0]))) for own in phrases())
    assert [own.english for own, translation in found if not (translation and translation.serves(own.english))] == []


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(
    "feature",
    [names_in, figures, lambda text: text.count("**"), lambda text: text.count("◊"), is_sound],
    ids=["placeholders", "figures", "bold", "lozenges", "format"],
)
def test_a_translation_keeps_what_the_english_has(code, feature):
    """A singular may follow either form of the English, since French uses it for 0 too."""
    assert [
        (own.english, form)
        for own in translations(code).values()
        for index, form in enumerate(own.forms)
        if feature(form) not in map(feature, own.english[-1:] if index else own.english)
    ] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_bundled_names_print_alike(code):
    definitions = [own for game in GAMES for own in load_deck(game=game).definitions]
    assert len({own.game for own in definitions}) == len(GAMES)
    assert alike_names(definitions, Language(code)) == []
