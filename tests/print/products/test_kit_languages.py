import re

import pikepdf
import pytest

from tests.pseudo import CODE, accented, english_words, lengthened, pseudo_catalog
from tests.support import fleet, pdf_text, read_pdf, scenario

MILLIMETRE = 72 / 25.4


@pytest.fixture
def accents(write, tmp_path):
    (tmp_path / "locale").mkdir()
    (path := tmp_path / f"locale/{CODE}.po").write_bytes(pseudo_catalog())
    write("cardgen.yaml", "language: en\n")
    return path


def test_a_kit_is_titled_in_its_language_and_reported_in_english(run, accents):
    said = run("kit", "2 Petrel", "Roc", "--only", "rosters,tiles", "--language", CODE).output
    assert "2 × Petrel against Roc" in said
    assert re.findall(r"–\d+  (.+)", said) == ["Rosters", "Tiles"]
    with pikepdf.open("kit.pdf") as pdf, pdf.open_outline() as outline:
        assert (str(pdf.Root.Lang), str(pdf.docinfo.Title)) == (CODE, accented("2 × Petrel against Roc"))
        assert [part.title for part in outline.root] == [accented("Rosters"), accented("Tiles")]
        assert [side.title for side in outline.root[0].children] == [accented("2 × Petrel"), accented("Roc")]
    roster, blank, tiles, _ = read_pdf("kit.pdf")
    assert accented("Petrel 2").upper() in roster.text.upper()
    assert accented("Petrel 2") in tiles.text
    assert set(english_words(blank.text + tiles.text)) <= set("ABCDE")  # a class


@pytest.mark.parametrize(
    ("command", "title", "bookmark"),
    [
        (["build", "--only", "Roc"], "Cards", "Roc"),
        (["sheet", "--only", "Roc"], "Record sheets", "Damage tracks"),
        (["tokens", "--only", "Roc"], "Tiles and counters", "Tiles and counters"),
        (["map", "--columns", 5, "--rows", 5], "Battle map", "Battle map"),
        (["aid", "--game", "arrrr"], "Rules of battle", None),
        (["calibrate"], "Calibration", "Calibration"),
    ],
)
def test_each_pdf_is_marked_titled_and_bookmarked_in_its_language(run, accents, command, title, bookmark):
    run(*command, "--language", CODE, "-o", "out.pdf")
    with pikepdf.open("out.pdf") as pdf, pdf.open_outline() as outline:
        assert (str(pdf.Root.Lang), str(pdf.docinfo.Title)) == (CODE, accented(title))
        assert english_words(outline.root[0].title) == []
        assert not bookmark or outline.root[0].title == accented(bookmark)


def test_objectives_name_vessels_as_their_cards_do(run, write, accents):
    red, blue = fleet(units=[{"card": "Petrel", "names": ["Pride of Red"]}, "Roc"]), fleet(name="Blue", units=["Roc"])
    aims = [{"side": "Blue", "destroy": ["Roc"]}, {"side": "Blue", "capture": ["Pride of Red"]}]
    aims += [{"side": "Blue", "hold": ["0303"], "for": 2}]
    write("a.yaml", "---\n".join([red, blue, scenario(name="Duel", sides=["Red", "Blue"], objectives=aims)]))
    run("kit", "Duel", "--only", "briefing", "--without", "odds", "--language", CODE)
    text = pdf_text("kit.pdf")
    assert f"Blue {accented('must destroy Roc of')} Red." in text
    assert f"Blue {accented('must capture')} Pride of Red." in text
    assert f"Blue {accented('must hold hex 0303 for 2 rounds in a row.')}" in text


@pytest.mark.parametrize("command", [("roster", "Red"), ("kit", "Red", "--only", "tiles"), ("tokens", "a.yaml")])
def test_two_names_that_print_alike_are_warned_of(run, write, command):
    write("cardgen.yaml", "words: {Petrel: Gull}")
    write("a.yaml", fleet(units=["Petrel", {"card": "Roc", "names": ["Gull"]}]))
    assert run(*command).stderr.count("'Petrel' and 'Gull' both print as 'Gull'") == 1


def test_a_roster_as_text_takes_a_language(run, accents):
    heading = run("roster", "2 Petrel", "--language", CODE).output.splitlines()[0]
    assert heading.startswith(accented("2 × Petrel (Calidar): 2 vessels, "))
    assert english_words(heading) == []


def test_a_french_roster_counts_a_crew_in_people(run):
    assert re.search(r"\d hommes", run("roster", "Star Phoenix", "--language", "fr").output)


def test_a_warning_about_a_limit_stays_in_english(run, write, accents):
    write("cardgen.yaml", f"language: {CODE}\n")
    write("a.yaml", fleet(units=["Star Phoenix"], limit=10))
    assert "is 100 points, 90 over its limit of 10" in run("check", code=1).output


def test_the_calibration_sheet_leaves_only_what_is_typed_in_english(run, accents):
    run("calibrate", "--language", CODE)
    typed = "cardgen build calibrate layout duplex short back offset print Y"
    assert set(english_words(pdf_text("calibrate.pdf"))) == set(typed.split())


def test_a_metric_ruler_is_marked_in_millimetres(run):
    run("calibrate", "--units", "metric")
    front = read_pdf("calibrate.pdf")[0]
    assert "150 mm" in front.text
    first, last = (front.find(figure) for figure in ("110", "140"))
    assert last[0] - first[0] == pytest.approx(30 * MILLIMETRE, abs=0.5)


@pytest.mark.parametrize(("units", "size"), [("metric", "25 mm (0.98 in)"), ("imperial", "0.98 in (25 mm)")])
def test_a_hex_is_measured_in_the_chosen_units_first(run, units, size):
    said = run("map", "--columns", 5, "--rows", 5, "--size", "25mm", "--units", units).output
    assert f"a hex is {size} from side to side" in pdf_text("map.pdf")
    assert "of 0.98 in (25 mm) on" in said


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        (["build", "--only", "Roc", "--layout", "fold", "--paper", "a4"], "fold on the dashes, glue and trim."),
        (["map", "--columns", 9, "--rows", 5, "--paper", "a4"], "so that the marks meet."),
        (["tokens", "--game", "sky-galleons"], "Mark ships that are grappled."),
    ],
)
def test_longer_advice_is_printed_whole(run, accents, command, advice):
    accents.write_bytes(pseudo_catalog(lengthened))
    run(*command, "--language", CODE, "-o", "long.pdf")
    assert "".join(lengthened(advice).split()) in re.sub(r"[\s\u2010]", "", pdf_text("long.pdf"))
