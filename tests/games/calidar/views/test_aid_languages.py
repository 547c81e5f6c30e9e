"""The play aid and the reference cards in a language that is wordier than English."""

from tests.games.calidar.views.test_aid import HOUSE_RULES
from tests.pseudo import CODE, lengthened, pseudo_catalog
from tests.support import pdf_text, read_pdf, ship

STAND_IN = "**The boarders may retreat** as any battle phase opens, %(ours)s with no casualties."


def wordier_language(write):
    write(f"locale/{CODE}.po", pseudo_catalog(lengthened).decode())
    write("cardgen.yaml", f"language: {CODE}")


def own_language(write, translation):
    write("locale/eo.po", f'msgid "{STAND_IN}"\nmsgstr "{translation}"\n')
    write("cardgen.yaml", "language: eo\nunits: metric")


def test_a_wordier_aid_is_still_one_legible_sheet_with_every_mark(run, write):
    house_rules = write("house.yaml", HOUSE_RULES)
    run("aid", "--rules", house_rules, "-o", "english.pdf")
    wordier_language(write)
    run("aid", "--rules", house_rules)
    pages = read_pdf("aid.pdf")
    assert len(pages) == 2
    for page, english in zip(pages, read_pdf("english.pdf"), strict=True):
        assert len(page.text) > 1.25 * len(english.text)
        assert [page.text.count(mark) for mark in "◊‡"] == [english.text.count(mark) for mark in "◊‡"]
        assert sorted(letter.size for letter in page.letters)[len(page.letters) // 10] >= 6.99


def test_wordier_tables_fit_the_smallest_cards(run, write):
    wordier_language(write)
    run("build", write("a.yaml", ship()), "--reference", "--layout", "cards", "--size", "mini")
    assert "0, 1 2 3 4 5, 6" in pdf_text("deck.pdf")  # the gaps for each point of sail


def test_a_translation_places_the_stand_in_and_lengths_follow_the_units(run, write):
    own_language(write, "Retreat is free for **boarders**, %(ours)s and bloodless.")
    run("aid")
    text = pdf_text("aid.pdf")
    assert "Retreat is free for boarders, ◊ and bloodless." in text
    assert "and a hex 30 m." in text


def test_a_translation_cannot_pass_a_stand_in_off_as_the_authors(run, write):
    own_language(write, "**Boarders** may retreat with no casualties.")
    assert "lacks %(ours)s" in run("aid", code=1).stderr
