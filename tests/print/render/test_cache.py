import pickle
import shutil
from contextlib import nullcontext
from pathlib import Path

import pytest
from PIL import Image

from cardgen.core import bundled, cache
from cardgen.core.cache import Cache
from cardgen.print.render import fingerprint, renderer
from cardgen.project import loading
from cardgen.read import text
from tests.support import monster, page_image, pdf_text, ship


@pytest.fixture
def empty_cache(monkeypatch, tmp_path_factory):
    """It is in the same place for every test, since another place would need another compositor, which is slow."""
    folder = tmp_path_factory.getbasetemp() / "emptied"
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(folder))
    shutil.rmtree(folder, ignore_errors=True)
    return folder


@pytest.fixture
def drawn(write, monkeypatch, empty_cache):
    """The names of the cards that were really drawn."""
    names, attempt = [], renderer._attempt

    def noted(templates, digest, folder, job):
        if job.form == "card":
            names.append(job.cards[0].name)
        return attempt(templates, digest, folder, job)

    monkeypatch.setattr(renderer, "_attempt", noted)
    # Own templates are drawn in another process, where nothing could be noted.
    monkeypatch.setattr(renderer, "within_limits", lambda attempt, jobs, *_: enumerate(map(attempt, jobs)))
    write("ships/a.yaml", ship(art="a.png"))
    Image.new("RGB", (30, 20), "red").save("ships/a.png")
    write("monsters/b.yaml", monster())
    yield names
    fingerprint.toolchain.cache_clear()


def built(run, *options):
    run("build", *options)
    return Path("deck.pdf").read_bytes()


def test_nothing_is_drawn_twice_and_the_bytes_are_the_same(run, drawn):
    assert built(run) == built(run)
    assert drawn == ["Heron", "Shrike"]
    assert built(run) == built(run, "--no-cache")


def test_an_unchanged_file_is_not_worked_through_again(run, drawn, monkeypatch):
    arguments = ["build", *bundled.DEFINITIONS, "--only", "Roc"]
    run(*arguments)
    monkeypatch.setattr(loading.Linker, "read", lambda *_: pytest.fail("a definition was read again"))
    assert "1 card" in run(*arguments).stdout


@pytest.mark.parametrize(
    ("change", "options", "redrawn"),
    [
        (lambda write: write("ships/a.yaml", ship(art="a.png", length=90)), [], ["Heron"]),
        (lambda write: write("cardgen.yaml", "rules: {systems: {5e: {life_range: 500}}}"), [], ["Shrike"]),
        (lambda write: Image.new("RGB", (30, 20), "blue").save("ships/a.png"), [], ["Heron"]),
        (lambda write: None, ["--size", "tarot"], ["Heron", "Shrike"]),
        (lambda write: None, ["--theme", "ink-saver"], ["Heron", "Shrike"]),
        (lambda write: None, ["--paper", "a4"], []),
    ],
    ids=["definition", "rules", "art", "size", "theme", "paper"],
)
def test_a_change_redraws_just_what_it_touches(run, write, drawn, change, options, redrawn):
    before = built(run)
    change(write)
    drawn.clear()
    after = built(run, *options)
    assert drawn == redrawn
    assert before != after == built(run, "--no-cache", *options)


def test_an_unchanged_deck_is_recognised_as_a_whole(run, write, empty_cache, monkeypatch):
    write("ships/a.yaml", ship(copies=2))
    first, said = built(run), run("build").stdout
    Path("deck.pdf").unlink()
    monkeypatch.delattr(renderer.Renderer, "_results")
    assert run("build").stdout == said
    assert Path("deck.pdf").read_bytes() == first


@pytest.mark.parametrize(
    ("change", "options"),
    [
        (lambda write: write("ships/a.yaml", ship(copies=2)), []),
        (lambda write: write("ships/c.yaml", ship(name="Egret")), []),
        (lambda write: Path("ships/b.yaml").unlink(), []),
        (lambda write: Path("ships/a.yaml").rename("ships/z.yaml"), []),
        (lambda write: write("cardgen.yaml", "title: Mine\nlogo: logo.png"), []),
        (lambda write: write("cardgen.yaml", "edition: 1\nlogo: logo.png"), []),
        (lambda write: Image.new("RGB", (30, 20), "blue").save("logo.png"), []),
        (lambda write: None, ["--only", "Heron"]),
        (lambda write: None, ["--reference"]),
        (lambda write: None, ["--gap", "2mm"]),
    ],
    ids=["copies", "added", "removed", "order", "title", "edition", "logo", "only", "reference", "gap"],
)
def test_a_deck_that_differs_in_any_way_is_not_taken_for_the_last(run, write, change, options):
    write("ships/a.yaml", ship())
    write("ships/b.yaml", ship(name="Stork"))
    write("cardgen.yaml", "logo: logo.png")
    Image.new("RGB", (30, 20), "red").save("logo.png")
    before = built(run)
    change(write)
    assert before != built(run, *options) == built(run, "--no-cache", *options)


def test_a_deck_that_takes_a_file_through_its_template_is_never_taken_for_the_last(run, write):
    write("ships/a.yaml", ship())
    write("own/themes/color.css", ".face { background: url(/deck/paper.png) }")
    for color in ((255, 0, 0), (0, 0, 255)):
        Image.new("RGB", (300, 300), color).save("paper.png")
        run("build", "--templates", "own", "--layout", "cards")
        assert page_image("deck.pdf", 1, scale=1).getpixel((3, 240)) == color


def test_a_warning_about_a_font_is_given_by_every_build(run, write):
    write("ships/a.yaml", ship())
    write("own/themes/color.css", "h2 { font-family: 'Nonesuch Gothic', 'Card Text' }")
    for _ in range(2):
        assert "'Nonesuch Gothic' is not installed" in run("build", "--templates", "own").output


def test_a_footnote_keeps_its_marks(run, write):
    write("ships/a.yaml", ship())
    write("own/calidar/ship-sheet.html", "<p>Heron<span style='float: footnote'>Wades</span></p>")
    run("sheet", "--templates", "own")
    assert "".join(pdf_text("sheets.pdf").split()) == "Heron11.Wades"


def test_a_changed_template_redraws_every_card(run, write, drawn):
    write("own/themes/color.css", "")
    before = built(run, "--templates", "own")
    write("own/themes/color.css", "h2 { color: red }")
    after = built(run, "--templates", "own")
    assert drawn == ["Heron", "Shrike"] * 2
    assert before != after == built(run, "--templates", "own", "--no-cache")


@pytest.mark.parametrize("changed", ["font", "library", "code", "pango"])
def test_the_key_covers_the_toolchain(run, write, drawn, monkeypatch, changed):
    built(run)
    if changed == "font":
        fonts = fingerprint.font_files()
        monkeypatch.setattr(fingerprint, "font_files", lambda: fonts | {"Spectral-Bold": write("new.ttf", "new")})
    elif changed == "library":
        monkeypatch.syspath_prepend(write("site/weasyprint-99.dist-info/METADATA", "").parent.parent)
    elif changed == "code":
        monkeypatch.setattr(fingerprint.bundled, "PACKAGE", write("package/new.py", "").parent)
    else:
        monkeypatch.setattr(fingerprint.sys, "base_prefix", str(write("lib/libpango-1.0.so.0.9", "").parent.parent))
    fingerprint.toolchain.cache_clear()
    built(run)
    assert drawn == ["Heron", "Shrike"] * 2


@pytest.mark.parametrize("file", ["ships/a.png", "own/themes/color.css"])
def test_a_file_saved_in_the_middle_of_a_build_leaves_nothing_stale(run, write, drawn, monkeypatch, file):
    write("own/themes/color.css", "h2 { color: green }")
    options = ["--only", "Heron", "--layout", "cards", *(["--templates", "own"] if file.endswith("css") else [])]
    Image.new("RGB", (30, 20), "blue").save("blue.png")
    original, attempt = Path(file).read_bytes(), renderer._attempt
    changed = Path("blue.png").read_bytes() if file.endswith("png") else b"h2 { color: blue }"
    with monkeypatch.context() as during:
        during.setattr(renderer, "_attempt", lambda *call: write(file, changed) and attempt(*call))
        built(run, *options)
    write(file, original)
    cached = built(run, *options)
    renderer._compositor.cache_clear()
    assert cached == built(run, *options, "--no-cache")


def test_the_short_cut_through_weasyprint_changes_nothing(run, write, monkeypatch):
    write("ships/a.yaml", ship() + "---\n" + monster())
    quick = built(run, "--reference")
    from cardgen.print.render import weasy

    for short_cut in ("quick_layout", "quick_text"):
        monkeypatch.setattr(weasy, short_cut, nullcontext)
    renderer._compositor.cache_clear()
    assert built(run, "--no-cache", "--reference") == quick


def test_an_unchanged_file_is_not_even_decoded(run, write, empty_cache, monkeypatch):
    write("fleet/a.yaml", ship())
    run("build", "fleet")
    first = Path("deck.pdf").read_bytes()
    monkeypatch.delattr(text, "as_saved")
    run("build", "fleet")
    assert Path("deck.pdf").read_bytes() == first


def test_a_file_that_a_template_takes_from_the_deck_is_never_stale(run, write, drawn):
    write("own/themes/color.css", ".face { background: url(/deck/paper.png) }")
    for color in ((255, 0, 0), (0, 0, 255)):
        Image.new("RGB", (300, 300), color).save("paper.png")
        run("build", "--only", "Shrike", "--templates", "own", "--layout", "cards")
        assert page_image("deck.pdf", 1, scale=1).getpixel((3, 240)) == color


@pytest.mark.parametrize("damage", [lambda data: data[:50], lambda data: data[:-9] + b"x" * 9, lambda data: b""])
def test_a_damaged_entry_is_rebuilt(run, drawn, empty_cache, damage):
    before = built(run)
    for entry in empty_cache.rglob("*.entry"):
        entry.write_bytes(damage(entry.read_bytes()))
    assert built(run) == before
    assert len(drawn) == 4


def test_an_unusable_cache_is_done_without(run, write, drawn, monkeypatch):
    before = built(run)
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(write("cache", "a file where the folder should be").resolve()))
    assert built(run) == before


def test_an_entry_cannot_build_other_objects(tmp_path):
    data = pickle.dumps(shutil.rmtree)
    (tmp_path / "key.entry").write_bytes(cache._seal("key", data) + data)
    assert Cache(tmp_path).get("key") is None


def test_the_size_is_bounded_and_other_files_are_spared(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 3500)
    (tmp_path / "notes.txt").write_text("x" * 9000)
    store = Cache(tmp_path)
    for number in range(10):
        store.put(f"key{number}", b"x" * 1000)
    store.trim()
    assert len(list(tmp_path.glob("*.entry"))) == 3
    assert (tmp_path / "notes.txt").exists()
