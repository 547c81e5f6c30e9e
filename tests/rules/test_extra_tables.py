"""Tables that users enter under `extra_tables`, read back from the real PDF."""

import pytest

from tests.support import as_yaml, read_pdf

STARSHIP = as_yaml(game="sword-of-terra", name="Tern", hull=2, threshold=1, thrust=1, turning_cost=1, target_number=1)


@pytest.fixture
def face(write, run):
    def face(rows):
        write("cardgen.yaml", f"rules: {{sword-of-terra: {{extra_tables: {{Mine: {rows}}}}}}}")
        run("build", write("a.yaml", STARSHIP), "--reference", "--layout", "cards")
        return read_pdf("deck.pdf")[-2]

    return face


def middle(page, words):
    left, _, right, _ = page.find(words)
    return (left + right) / 2


@pytest.mark.parametrize(
    "rows",
    [
        '["d10 | Poor | Even | Fine", "7 | | BMR | Locked"]',
        '["| d10 | Poor | Even | Fine |", "|---|---|:---:|---|", "| 7 | | BMR | Locked |"]',
        "[[d10, Poor, Even, Fine], [7, ~, BMR, Locked]]",
    ],
    ids=["bars", "markdown", "lists"],
)
def test_cells_stand_under_their_headings_and_no_author_is_credited(face, rows):
    page = face(rows)
    for heading, cell in (("Even", "BMR"), ("Fine", "Locked")):
        assert middle(page, cell) == pytest.approx(middle(page, heading), abs=1)
    assert [words for words in ("|", "---", "Boehmer") if words in page.text] == []


def test_a_wide_table_goes_on_below_with_no_word_broken(face):
    results = [f"Locked{letter}" for letter in "ABCDEFGHI"]
    page = face(f"[Roll once., {['d10', *range(1, 10)]}, {['Any', *results]}]")
    assert set(results) < set(page.text.split())
    assert page.text.count("Any") > 1
    assert "Roll once." in page.text
    assert all(letter.left >= 9 and letter.right <= 171 for letter in page.letters)


def test_a_number_is_not_split_into_two_cells(write, run):
    write("cardgen.yaml", "rules: {extra_tables: {Prices: [[Item, Cost], [Ram, 1,000]]}}")
    assert "would be read as two numbers" in run("check", write("a.yaml", STARSHIP), code=1).output
