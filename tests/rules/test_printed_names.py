import pytest

from cardgen.core.language import Language
from cardgen.language.catalog import own_catalog
from cardgen.language.messages import card_or_game_text, speaking
from cardgen.rules.printed_names import printed_name

CATALOG = """
msgctxt "card"
msgid "Petrel"
msgstr "Sturmvogel"

msgctxt "card"
msgid "Corsairs"
msgstr "Korsaren"

msgctxt "card"
msgid "Station 9"
msgstr "Neunter Posten"

msgctxt "emblem"
msgid "moon"
msgstr "Mond"

msgctxt "card"
msgid "Red Dragon"
msgstr "Roter Drache"

msgid "heavy ballista"
msgstr "schwere Balliste"
"""


@pytest.fixture
def language(write):
    own = own_catalog(write("eo.po", CATALOG).resolve())
    return lambda words=(): Language("eo", words=tuple(dict(words).items()), own=(own,))


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("Petrel", "Sturmvogel"),
        ("Petrel 12", "Sturmvogel 12"),
        ("Station 9", "Neunter Posten"),
        ("Station 9 2", "Neunter Posten 2"),
        ("3 × Petrel + Hammer", "3 × Sturmvogel + Hammer"),
        ("Corsairs (moon)", "Korsaren (Mond)"),
        ("Pride of Petrel", "Pride of Petrel"),
    ],
)
def test_a_name_is_translated_whole_or_by_the_parts_that_cardgen_joined(language, name, printed):
    assert printed_name(name) == name
    with speaking(language()):
        assert printed_name(name) == printed


@pytest.mark.parametrize(
    ("words", "name", "printed"),
    [
        ({"Dragon": "Wyrm"}, "Red Dragon", "Roter Drache"),
        ({"Dragon": "Wyrm"}, "Red Dragon 2", "Roter Drache 2"),
        ({"Dragon": "Wyrm"}, "2 × Red Dragon (moon)", "2 × Roter Drache (Mond)"),
        ({"Dragon": "Wyrm"}, "Blue Dragon 2", "Blue Wyrm 2"),
        ({"Drache": "Wurm"}, "Red Dragon 2", "Roter Wurm 2"),
        ({"Petrel 2": "Möwe"}, "Petrel 2", "Möwe"),
    ],
)
def test_a_users_words_rename_a_numbered_vessel_as_they_do_her_card(language, words, name, printed):
    with speaking(language(words)):
        assert printed_name(name) == printed


def test_a_users_words_do_not_hide_the_translation_of_a_games_word(language):
    with speaking(language({"heavy": "great"})):
        assert card_or_game_text("heavy ballista") == "schwere Balliste"
