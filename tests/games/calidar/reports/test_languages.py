"""The simulator's PDFs are in the project's language. What it prints on the command line never is."""

import pikepdf
import pytest

from tests.pseudo import CODE, accented, english_words, lengthened, pseudo_catalog
from tests.support import pdf_text, read_pdf

PAIR = ("--only", "Petrel", "--only", "Red Dragon", "--battles", 4, "--jobs", 1)
DAMAGED = "kind: fleet\nname: Red\nunits: [{card: Star Phoenix, damage: {sr: 9, masts: 1, weapons: [ballista]}}, Roc]"


@pytest.fixture
def catalog(write):
    write("cardgen.yaml", "format: 1")
    return write(f"locale/{CODE}.po", pseudo_catalog())


@pytest.mark.parametrize(
    "command",
    [
        ("simulate", "The Wind Well", "--log", "--battles", 2, "--jobs", 1),
        ("simulate", "The Ore Convoy", "--log", "--format", "json"),
        ("simulate", "Red", "2 Red Dragon", "--log", "--replay", "replay.pdf"),
        ("balance", *PAIR),
        ("balance", *PAIR, "--format", "json"),
    ],
)
def test_the_command_line_is_the_same_in_any_language(run, write, catalog, command):
    if "Red" in command:
        write("fleets/red.yaml", DAMAGED)
    english = run(*command).stdout
    write("cardgen.yaml", f"language: {CODE}\nunits: metric\nwords: {{Petrel: Gull, ballista: bolt thrower}}")
    assert run(*command).stdout == english


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (("simulate", "The Wind Well", "--replay"), "Path flown"),
        (("simulate", "3 Petrel", "2 Red Dragon", "--replay"), "Petrel 1–3"),
        (("balance", *PAIR, "-o"), "Red Dragon"),
        (("aid", "--first-battle", "-o"), "Now it is your turn."),
    ],
)
def test_an_option_puts_all_of_the_pdf_in_a_language(run, catalog, command, words):
    run(*command, "out.pdf", "--language", CODE)
    text = pdf_text("out.pdf")
    assert accented(words) in text
    # Those are a tag or a phase, two more tags, the game's name, and Babel's "and" in a list.
    assert set(english_words(text)) <= {"A", "I", "II", "Calidar", "kaj"}
    with pikepdf.open("out.pdf") as pdf:
        assert (str(pdf.Root.Lang), english_words(str(pdf.docinfo.Title))) == (CODE, [])


@pytest.mark.parametrize("command", [("simulate", "Petrel", "Red Dragon", "--replay"), ("balance", *PAIR, "-o")])
def test_a_report_warns_of_its_language_as_any_printing_does(run, write, command):
    write("cardgen.yaml", "words: {Red Dragon: Petrel}")
    assert "both print as 'Petrel'" in run(*command, "out.pdf").stderr


def test_a_french_line_up_has_french_names_and_punctuation(run):
    run("simulate", "2 Petrel + Roc", "Red Dragon", "--replay", "out.pdf", "--language", "fr")
    assert "A1–A2 Pétrel 1–2 ; A3 Roc." in " ".join(pdf_text("out.pdf").split())


def test_the_first_battle_keeps_to_one_page_in_a_wordy_language(run, write, catalog):
    write(catalog, pseudo_catalog(lengthened))
    run("aid", "--first-battle", "--language", CODE)
    (page,) = read_pdf("first-battle.pdf")
    assert lengthened("Now it is your turn.") in page.text
