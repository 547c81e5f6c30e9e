"""Damage and logs on sheets, rosters and reprints."""

import subprocess
import sys

import pypdfium2
import pytest

from cardgen.print.views.pictures import long_track
from tests.support import as_yaml, fleet, pdf_text, read_pdf, ship

PHOENIX = {
    "card": "Star Phoenix",
    "damage": {"sr": 45, "crew": 20, "masts": 2, "weapons": ["ballista"]},
    "log": ["Took the <Petrel> & her cargo."],
}


@pytest.fixture(autouse=True)
def _edition(write):
    write("cardgen.yaml", "edition: 2")


def crosses(path):
    """The diagonal strokes in the PDF, by the way that they lean."""
    found, x, y = [0, 0], pypdfium2.raw.c_float(), pypdfium2.raw.c_float()
    for page in pypdfium2.PdfDocument(path):
        for shape in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=8):
            last = None
            for index in range(pypdfium2.raw.FPDFPath_CountSegments(shape)):
                segment = pypdfium2.raw.FPDFPath_GetPathSegment(shape, index)
                pypdfium2.raw.FPDFPathSegment_GetPoint(segment, x, y)
                is_line = pypdfium2.raw.FPDFPathSegment_GetType(segment) == pypdfium2.raw.FPDF_SEGMENT_LINETO
                if is_line and abs(abs(across := x.value - last[0]) - abs(down := y.value - last[1])) < 0.05 < abs(
                    down
                ):
                    found[across * down > 0] += 1
                last = x.value, y.value
    return found


@pytest.mark.parametrize(
    ("card", "damage", "boxes", "theme"),
    [
        ("Star Phoenix", PHOENIX["damage"], 45 + 20 + 2 + 1, "ink-saver"),
        ("Griffon Swarm", {"sr": 17}, 17, "color"),
        ("Man-O-War", {"hd": 3, "crew": 1, "weapons": ["starboard mangonel"]}, 5, "color"),
        (
            "Basalt Decree",
            {"batteries": {"fire cannon at port": 5}, "squads": 2, "leaders": 1, "adepts": 2},
            10,
            "color",
        ),
        ("Canal Warden", {"crew": {"marines": 7, "officers": 1}, "weapons": ["bronze gun"]}, 9, "color"),
        ("Iron Concordat", {"hull": 23, "systems": ["Flag bridge"], "weapons": {"flak turret": 3}}, 27, "color"),
        ("Tub", {"hull": 3, "weapons": ["gun"]}, 4, "color"),
    ],
)
def test_a_box_is_crossed_for_each_point_lost(run, write, card, damage, boxes, theme):
    fields = {"hull": {"type": "integer"}, "weapons": {"type": "list", "fields": {"name": "string"}}}
    write("games/tin/game.yaml", as_yaml(title="Tin", credit="Tin", kinds={"ship": {"fields": fields}}))
    write("ships/tub.yaml", as_yaml(game="tin", name="Tub", hull=12, weapons=[{"name": "gun"}]))
    for name, unit in (("whole", card), ("damaged", {"card": card, "damage": damage})):
        run("sheet", write("fleets/red.yaml", fleet(units=[unit])), "--theme", theme, "--jobs", 1, "-o", f"{name}.pdf")
    assert [now - before for now, before in zip(crosses("damaged.pdf"), crosses("whole.pdf"), strict=True)] == [
        boxes
    ] * 2
    assert "Already lost" in pdf_text("damaged.pdf")
    assert "Already lost" not in pdf_text("whole.pdf")


@pytest.mark.parametrize(
    ("lost", "words"),
    [
        (333, "Starts with 333 lost and 507 left. The half-crossed box has 3 lost."),
        (335, "Starts with 335 lost and 505 left."),
        (0, ""),
    ],
)
def test_figures_are_exact_where_a_box_is_several_points(lost, words):
    track = long_track(840, 500, 4, struck=lost)
    assert (track.step, track.start) == (5, words)


def test_a_kit_shows_her_state_and_leaves_out_a_wreck_and_a_change_is_reprinted(run, write):
    def red(**changes):
        others = [{"card": "Roc", "name": "Sunk", "wrecked": True}, {"card": "Petrel", "damage": {"sr": 1}}]
        write("fleets/red.yaml", fleet(units=[PHOENIX | changes, *others]))

    options = ["--only", "rosters,cards,sheets", "--jobs", 1]
    red()
    run("kit", "Red", *options)
    text = pdf_text("kit.pdf")
    assert text.count("SR 45 of 120") == 2  # on the roster, and on her sheet
    assert "Took the <Petrel> & her cargo." in text
    assert "sunk" not in text.casefold()
    assert "No card differs." in run("diff", "kit.pdf", ".").stdout

    red(damage={"sr": 10}, log=[*PHOENIX["log"], "Refitted."])
    lines = run("diff", "kit.pdf", ".", code=1).stdout.splitlines()
    assert [line for line in lines if line.startswith(("sheet", "changed"))] == ["sheet changed: Star Phoenix of Red"]
    assert {"  damage.sr: 45 → 10", "  damage.crew: 20 → none", "  log.2: none → Refitted."} <= set(lines)
    written = run("kit", "Red", *options, "--changed-since", "kit.pdf").stdout
    assert ("Rosters" in written, "Record sheets" in written, "Cards" in written) == (True, True, False)
    assert "Refitted." in pdf_text("kit-reprint.pdf")


@pytest.mark.parametrize("first", ["sheet", "build"])
def test_a_new_line_of_log_reprints_her_sheet_alone(run, write, first):
    red = write("fleets/red.yaml", fleet(units=[PHOENIX, "Vagabond"]))
    run(first, red, "--jobs", 1, "-o", "old.pdf")
    write(red, fleet(units=[PHOENIX | {"log": ["Refitted."]}, "Vagabond"]))
    run("sheet", red, "--changed-since", "old.pdf", "--jobs", 1, "-o", "new.pdf")
    assert len(read_pdf("new.pdf")) == 1
    assert "Refitted." in pdf_text("new.pdf")


def test_a_long_log_runs_on_and_keeps_every_word(run, write):
    log = ["Z" * 300, *(f"Fought action {number} off the Drifting Lode, and took no prize." for number in range(60))]
    run("sheet", write("fleets/red.yaml", fleet(units=[PHOENIX | {"log": log}])), "--jobs", 1, "-o", "out.pdf")
    text = "".join(pdf_text("out.pdf").split())
    assert (text.count("Fought"), text.count("Z"), "(61)" in text) == (60, 300, True)


def test_a_fleet_as_text(run, write):
    write("ships/heron.yaml", ship(length=120, override={"points": {"value": 70, "why": "Agreed"}}))
    units = ["Heron", PHOENIX, {"card": "Tin Kettle", "name": "Tongs", "wrecked": True, "log": ["Burned."]}]
    write("fleets/red.yaml", fleet(limit=300, units=units, briefing="A secret."))
    heading, heron, phoenix, title, tongs = (block.splitlines() for block in run("roster", "red").stdout.split("\n\n"))
    now = int(phoenix[0].removeprefix("Star Phoenix: ").removesuffix(" points"))
    assert heading == [f"Red (Calidar): 2 vessels, {70 + now} of 300 points"]
    assert heron[0] == "Heron: 70 points"
    assert phoenix[-2:] == [
        "  Lost: SR 45 of 120 · Crew 20 of 148 · Masts 2 of 9 (upright, port) · "
        f"Weapons 1 of 6 (ballista at midship port). Now {now} points, from 100 undamaged.",
        "  Log 1: Took the <Petrel> & her cargo.",
    ]
    assert (title, tongs[0], tongs[-2:]) == (["Out of action:"], "Tongs", ["  Wrecked.", "  Log 1: Burned."])


def test_another_games_cost_is_said_to_stay_and_one_ton_is_singular(run, write):
    whole = {"type": "integer"}
    kind = {"cost": "price", "fields": {"hull": whole, "price": whole, "cargo": whole | {"unit": "tons"}}}
    write("games/tin/game.yaml", as_yaml(title="Tin", credit="Tin", kinds={"ship": kind}))
    write("ships/tub.yaml", as_yaml(game="tin", name="Tub", hull=12, price=40, cargo=1))
    write("fleets/red.yaml", fleet(units=[{"card": "Tub", "damage": {"hull": 5}}]))
    run("kit", "Red", "--only", "rosters", "--jobs", 1)
    for text in (run("roster", "Red").stdout, pdf_text("kit.pdf").replace("\u00a0", " ")):
        assert "Damage does not lower her price." in text
        assert ("1 ton" in text, "1 tons" in text) == (True, False)


def test_roster_needs_no_weasyprint_and_takes_a_fleet_of_wrecks(write):
    write("fleets/red.yaml", fleet(units=[{"card": "Roc", "wrecked": True}]))
    script = "import sys; sys.modules['weasyprint'] = None; from cardgen.cli import main; main(['roster', 'Red'])"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, encoding="utf-8", check=True)
    assert done.stdout.startswith("Red (Calidar): 0 vessels\n\nOut of action:\n\nRoc\n")
