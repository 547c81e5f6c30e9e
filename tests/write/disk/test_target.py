"""What each command may replace, and what it must leave as it is."""

import errno
import io
import ntpath
import os
import shutil
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import cardgen
from cardgen.core import files
from cardgen.write.disk.target import Target
from tests.support import monster, pdf_text, ship

HAND_KEPT = "name,length,masts,Notes\nMy Only Ship,90,3,months of notes\n"
STORED = Path(__file__).parents[2] / "stored"
LINKS = pytest.mark.skipif(os.name == "nt", reason="Windows lets few users make links")
WRITERS = {
    "deck.pdf": "build",
    "sheets.pdf": "sheet",
    "tokens.pdf": "tokens",
    "aid.pdf": "aid",
    "map.pdf": "map",
    "kit.pdf": "kit Heron Shrike",
    "calibrate.pdf": "calibrate",
    "balance.pdf": "balance",
    "replay.pdf": "simulate Heron Shrike --replay replay.pdf",
    "map.png": "map --columns 5 --rows 5 --pixels 20 -o map.png",
    "cards.csv": "export csv",
    "cards.xlsx": "export xlsx",
    "png/heron-front.png": "export png",
    "tts/deck.json": "export tts --only Shrike",
}


def picture():
    Image.new("RGB", (40, 30), "teal").save(content := io.BytesIO(), "PNG")
    return content.getvalue()


@pytest.fixture
def project(write, monkeypatch):
    write("outside/notes.txt", "my only copy")
    write("deck/cardgen.yaml", "edition: 2\n")
    monkeypatch.chdir("deck")
    write("ships/heron.yaml", ship())
    write("monsters/shrike.yaml", monster())


@pytest.mark.parametrize(("file", "call"), WRITERS.items())
def test_a_file_that_cardgen_did_not_make_is_left_alone(run, write, project, file, call):
    write(file, "months of work")
    assert f"{Path(file)}: error: cardgen did not make this file" in run(*call.split(), code=1).stderr
    assert Path(file).read_text() == "months of work"


@LINKS
@pytest.mark.parametrize("leads_to", ["notes.txt", "nothing-yet"])
@pytest.mark.parametrize(("file", "call"), WRITERS.items())
def test_no_link_takes_a_write_out_of_the_project(run, project, file, call, leads_to):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).symlink_to(Path("../outside", leads_to).resolve())
    assert "leads out of the project" in run(*call.split(), "--force", code=1).stderr
    assert {path.name: path.read_text() for path in Path("../outside").iterdir()} == {"notes.txt": "my only copy"}


@LINKS
@pytest.mark.parametrize(
    ("link", "call"),
    [
        ("png", "export png"),
        ("out", "build -o out/deck.pdf"),
        ("fleets", "new fleet Red"),
        ("monsters", "convert wasp.txt"),
    ],
)
def test_no_linked_folder_takes_one_out_either(run, write, project, link, call):
    write("wasp.txt", "Giant Wasp: AC 5 [14], HD 2 (9hp), Att 1 × sting (1d4), MV 90' (30') flying")
    shutil.rmtree(link, ignore_errors=True)
    Path(link).symlink_to("../outside")
    assert "leads out of the project" in run(*call.split(), code=1).stderr
    assert [path.name for path in Path("../outside").iterdir()] == ["notes.txt"]


@LINKS
def test_a_path_that_is_typed_is_the_users_own_choice(run, project, monkeypatch):
    run("export", "csv", "-o", "../outside/a.csv")
    monkeypatch.chdir("..")
    Path("shortcut").symlink_to("outside")
    run("export", "csv", "deck", "-o", "shortcut/b.csv")
    assert sorted(path.name for path in Path("outside").glob("*.csv")) == ["a.csv", "b.csv"]


@pytest.mark.parametrize("file", ["deck.pdf", "cards.csv", "cards.xlsx", "png/heron-front.png"])
def test_its_own_file_is_made_again_until_someone_changes_it(run, write, project, file):
    call, path = [*WRITERS[file].split(), "--only", "Heron"], Path(file)
    run(*call)
    first = path.read_bytes()
    write("ships/heron.yaml", ship(length=90))
    run(*call)
    assert path.read_bytes() != first
    if path.suffix == ".pdf":
        with pikepdf.open(path, allow_overwriting_input=True) as pdf:
            pdf.pages[0].Annots = [pikepdf.Dictionary(Subtype=pikepdf.Name.Text, Contents="Too strong?")]
            pdf.save()
    else:
        path.write_bytes(path.read_bytes() + b"my notes")
    changed = path.read_bytes()
    assert "has been changed since" in run(*call, code=1).stderr
    assert path.read_bytes() == changed
    run(*call, "--force")
    assert path.read_bytes() != changed


def test_a_change_that_keeps_a_files_length_is_a_change_too(write):
    target = Target(Path("cards.csv"))
    target.publish(b"Heron,120")
    write("cards.csv", "Heron,150")
    with pytest.raises(cardgen.CardgenError, match="has been changed since"):
        target.publish(b"Heron,120")
    assert Path("cards.csv").read_text() == "Heron,150"


def test_a_pdf_from_another_machine_or_release_is_made_again(run, project):
    shutil.copyfile(STORED / "format-1/deck.pdf", "deck.pdf")
    run("build", "--only", "Heron")
    assert "Heron" in pdf_text("deck.pdf")


def test_the_api_keeps_the_same_rule(write, project):
    write("deck.pdf", "months of work")
    with pytest.raises(cardgen.CardgenError, match="did not make this file"):
        cardgen.build("ships")
    assert "Heron" in pdf_text(cardgen.build("ships", force=True))


@pytest.mark.parametrize("command", ["build", "sheet", "tokens"])
def test_a_pdf_never_takes_the_place_of_a_spreadsheet(run, write, command):
    write("own.csv", HAND_KEPT)
    assert "give a name that ends in .pdf" in run(command, "own.csv", "-o", "own.csv", "--force", code=2).stderr
    assert Path("own.csv").read_text() == HAND_KEPT


def test_a_listed_spreadsheet_is_never_replaced_though_other_cards_are_exported(run, write, project):
    write("cards.csv", HAND_KEPT)
    write("cardgen.yaml", "spreadsheets: [cards.csv]\n")
    assert "cards are made from this file" in run("export", "csv", "ships", "--force", code=1).stderr
    assert Path("cards.csv").read_text() == HAND_KEPT


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("ships/heron.yaml", ship(art="../map.png")),
        ("ships/heron.yaml", ship(art="../map.png", hull="no such hull")),
        ("ideas/new/egret.yaml", ship(art="../../map.png")),
        ("cardgen.yaml", "logo: map.png\n"),
    ],
)
def test_a_picture_in_use_is_never_replaced(run, write, project, file, text):
    write("map.png", picture())
    write(file, text)
    assert "cards are made from this file" in run(*WRITERS["map.png"].split(), "--force", code=1).stderr
    assert Path("map.png").read_bytes() == picture()


def test_the_next_export_clears_what_a_killed_one_left(run, write, project):
    write("png/.k3_x9abq.part/heron-front.png", "half")
    write("png/.my.part/notes.txt", "mine")
    run("export", "png", "--only", "Heron")
    assert sorted(os.listdir("png")) == [".my.part", "heron-back.png", "heron-front.png"]  # noqa: PTH208


@pytest.mark.parametrize(("refusals", "is_saved"), [(2, True), (99, False)])
def test_a_file_that_another_program_has_open_is_tried_again(write, monkeypatch, refusals, is_saved):
    path, replace, tries = write("a.yaml", "old"), Path.replace, []

    def locked(draft, target):
        tries.append(target)
        if len(tries) <= refusals:
            raise PermissionError(errno.EACCES, "The file is in use")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", locked)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    if is_saved:
        Target(path).amend("new")
    else:
        with pytest.raises(cardgen.CardgenError, match="The file is in use"):
            Target(path).amend("new")
    assert {own.name: own.read_text() for own in Path().iterdir()} == {"a.yaml": "new" if is_saved else "old"}


def test_a_picture_on_another_drive_keeps_its_whole_path(monkeypatch):
    monkeypatch.setattr(os.path, "relpath", lambda target, _: ntpath.relpath(target, "C:/Cards"))
    assert files.relative_path(Path("D:/Art/heron.png"), Path()) == "D:/Art/heron.png"


@LINKS
def test_force_does_not_reach_a_source_through_a_link(run, project):
    Path("deck.pdf").symlink_to("ships/heron.yaml")
    assert "cards are made from this file" in run("build", "--force", code=1).stderr
    assert Path("ships/heron.yaml").read_text() == ship()


def test_the_bundled_cards_do_not_replace_the_last_copy_of_the_users_own(run, project):
    run("export", "csv")
    for folder in ("ships", "monsters"):
        shutil.rmtree(folder)
    assert "this file holds 'Heron'" in run("export", "csv", code=1).stderr
    run("export", "csv", "--force")
    run("export", "csv", "--game", "arrrr")
    assert "Man-O-War" in Path("cards.csv").read_text("utf-8")
