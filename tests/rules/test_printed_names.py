import pytest

from cardgen.core.language import Language
from cardgen.language.catalog import own_catalog
from cardgen.language.messages import speaking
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

msgid "%(vessel)s of %(fleet)s"
msgstr "%(vessel)s von %(fleet)s"

msgid "%(side)s against %(enemy)s"
msgstr "%(side)s gegen %(enemy)s"
"""


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("Petrel", "Sturmvogel"),
        ("Petrel 12", "Sturmvogel 12"),
        ("Station 9", "Neunter Posten"),
        ("Station 9 2", "Neunter Posten 2"),
        ("3 × Petrel + Hammer", "3 × Sturmvogel + Hammer"),
        ("Corsairs (moon)", "Korsaren (Mond)"),
        ("Petrel 2 of Corsairs", "Sturmvogel 2 von Korsaren"),
        ("Corsairs against 2 × Petrel", "Korsaren gegen 2 × Sturmvogel"),
        ("Pride of Petrel", "Pride of Petrel"),
        ("Race against Time", "Race against Time"),
    ],
)
def test_a_name_is_translated_whole_or_by_the_parts_that_cardgen_joined(tmp_path, name, printed):
    (path := tmp_path / "eo.po").write_text(CATALOG, encoding="utf-8")
    sides = ["Corsairs", "2 × Petrel"]
    assert printed_name(name, sides) == name
    with speaking(Language("eo", own=(own_catalog(path),))):
        assert printed_name(name, sides) == printed
