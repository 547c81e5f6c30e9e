import pytest

from tests.support import monster, pdf_text, read_pdf, ship

LONG_NAME = "The Most Serene and Illustrious Wind of Meryathé"
WORDS = [f"word{number:03}" for number in range(200)]  # 1,600 characters
PLACES = [(at, side) for at in ("fore", "midship", "aft") for side in ("port", "center", "starboard")]
WEAPONS = [
    {"type": f"gun no{number:02}", "damage": "2M+3", "range": 4, "shots": 1, "crew": 2, "at": at, "side": side}
    for number, (at, side) in enumerate((PLACES * 4)[:30])
]
WORDIEST = ship(name=LONG_NAME, length=400, weapons=WEAPONS, abilities=[{"name": "Saga", "text": " ".join(WORDS)}])


@pytest.mark.parametrize("size", ["poker", "tarot", "jumbo"])
def test_the_wordiest_ship_prints_whole_legibly_and_inside_the_cut(run, write, size):
    run("build", write("a.yaml", WORDIEST), "--layout", "cards", "--size", size)
    pages = read_pdf("deck.pdf")
    text = " ".join(page.text for page in pages)
    assert " ".join(word for word in text.split() if word in WORDS) == " ".join(WORDS)
    assert all(f"Gun no{number:02}" in text for number in range(30))
    assert len(pages) >= 4
    for number, page in enumerate(pages):
        assert LONG_NAME in page.text
        assert f"{number // 2 + 1} of {len(pages) // 2}" in page.text
        for letter in page.letters:
            assert letter.size >= 5.99
            assert min(letter.left, letter.top, page.width - letter.right, page.height - letter.bottom) >= 8.7


def test_the_wordiest_ship_is_whole_on_its_sheet(run, write):
    run("sheet", write("a.yaml", WORDIEST))
    text = pdf_text("sheets.pdf")
    assert [f"{LONG_NAME}, continued" in page.text for page in read_pdf("sheets.pdf")] == [False, True]
    assert all(word in text for word in [LONG_NAME, *WORDS, *(f"Gun no{number:02}" for number in range(30))])


@pytest.mark.parametrize(("words", "size", "faces"), [(5, 7, 2), (60, 7, 2), (72, 6.5, 2), (88, 6, 2), (150, 7, 4)])
def test_text_shrinks_a_little_before_it_runs_on(run, write, words, size, faces):
    run(
        "build",
        write("a.yaml", monster(abilities=[{"name": "Saga", "text": " ".join(WORDS[:words])}])),
        "--layout",
        "cards",
    )
    pages = read_pdf("deck.pdf")
    start = "".join(letter.text for letter in pages[1].letters).index("word000")
    assert (pages[1].letters[start].size, len(pages)) == (pytest.approx(size, abs=0.02), faces)


def test_an_endless_word_wraps(run, write):
    run(
        "build",
        write("a.yaml", monster(name="W" * 80, abilities=[{"name": "Q" * 120, "text": "k" * 900}])),
        "--layout",
        "cards",
    )
    pages = read_pdf("deck.pdf")
    assert pages[0].text.partition(" rev ")[0].count("W") == 80
    assert "".join(page.text for page in pages[1:]).count("k") == 900


@pytest.mark.parametrize("name", ["Kragdûr fēng zhǔ", "Αργώ", "Жар-птица", "Շող", '<b>&amp; {{ 7*7 }} "x"'])
def test_names_print_as_typed(run, write, name):
    run("build", write("a.yaml", ship(name=name, abilities=[{"name": "Motto", "text": name}])), "--layout", "cards")
    front, back = read_pdf("deck.pdf")
    assert name in front.text
    assert f"Motto. {name}" in back.text


@pytest.mark.logs
def test_a_character_that_no_font_has_is_named(run, write):
    error = run("build", write("a.yaml", ship(name="Heron \U0010fffd")), code=1).stderr
    assert "a.yaml:2:7: error: no font has the character" in error
    assert "U+10FFFD" in error
