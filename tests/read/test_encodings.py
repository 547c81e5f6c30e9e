"""A name comes through whole from each encoding that the manual promises, even if it is the file's only accent."""

import pytest

import cardgen
from cardgen.read.text import decode

FILES = {"a.yaml": "kind: ship\nname: {}\nlength: 90\nmagic: true\n", "a.csv": "name,length,masts\r\n{},90,3\r\n"}
WESTERN = [
    *("Kragdûras", "Faerûn", "Möwe", "Größe", "Ação", "Caña", "Þórðr", "Ýmir", "Šárka", "¡Olé!", "L’Étoile", "«Été»"),
    *("Priced in GB£ each", "“Old Faithful”", "Dragon’s Bane", "1½ tons", "3 × 4", "„Möwe“ – ½"),
]
OTHERS = ["Święty Wąż", "Přízrak", "Yıldırım", "Αργώ", "Чайка", "ドラゴン"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("form", FILES.values(), ids=FILES)
def test_unicode_and_western_text(form, encoding):
    texts = [form.format(name) for name in (WESTERN if encoding == "cp1252" else WESTERN + OTHERS)]
    assert [decode(text.encode(encoding)) for text in texts] == [text.replace("\r", "") for text in texts]


@pytest.mark.parametrize(("name", "encoding"), [("GB£", "cp1252"), ("Αργώ", "cp1253"), ("Чайка", "cp1251")])
def test_a_windows_code_page_reaches_the_card(write, name, encoding):
    (card,) = cardgen.load(write("a.csv", FILES["a.csv"].format(name).encode(encoding)))
    assert card.name == name


def test_an_accent_at_the_end_of_a_long_file():
    text = "# A line of notes.\n" * 20_000 + "name: Héron\n"
    assert decode(text.encode()) == decode(text.encode("cp1252")) == text
