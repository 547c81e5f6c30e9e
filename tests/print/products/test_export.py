import hashlib
import json
import struct
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.support import monster, ship

WORDY = [{"name": f"Custom {number}", "text": "The crew sings through the night. " * 8} for number in range(8)]
TRANSFORM = {f"{part}{axis}" for part in ("pos", "rot", "scale") for axis in "XYZ"}


@pytest.fixture
def export(run, write):
    def export(form, *options, fleet=(), code=0):
        return run("export", form, write("fleet.yaml", "---\n".join(fleet or [ship()])), *options, code=code)

    return export


def names(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def image(path):
    with Image.open(path) as opened:
        opened.load()
        return opened


def size_of(path):
    with Image.open(path) as opened:
        return opened.size


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def saved_object(name="deck.json"):
    (state,) = json.loads(Path("tts", name).read_text(encoding="utf-8"))["ObjectStates"]
    return state


@pytest.mark.parametrize(
    ("preset", "size", "pixels"),
    [
        (None, "poker", (750, 1050)),
        (None, "tarot", (825, 1425)),
        (None, "jumbo", (1050, 1650)),
        ("game-crafter", "poker", (825, 1125)),
        ("game-crafter", "tarot", (900, 1500)),
        ("game-crafter", "jumbo", (1125, 1725)),
        ("make-playing-cards", "poker", (822, 1122)),
        ("make-playing-cards", "tarot", (897, 1497)),
    ],
)
def test_images_have_the_exact_size_and_colour_to_every_edge(export, preset, size, pixels):
    said = export("png", "--size", size, *(["--preset", preset] if preset else [])).stdout
    assert "{} × {}".format(*pixels) in said
    assert len(names("png")) == 2
    for path in Path("png").iterdir():
        face, (width, height) = image(path), pixels
        assert (face.size, face.mode) == (pixels, "RGB")
        assert face.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        for x in (0, width - 1):
            assert face.getpixel((x, 0)) == face.getpixel((20, 20)) != (255, 255, 255)
            assert face.getpixel((x, height - 1)) == face.getpixel((20, height - 20)) != (255, 255, 255)


def test_the_game_crafter_can_pair_each_face_with_its_back(export):
    fleet = [ship(name="Heron [face,9]", copies=2), monster()]
    export("png", "--preset", "game-crafter", fleet=fleet)
    stems = ["heron-face-9_copy1", "heron-face-9_copy2", "shrike"]
    assert names("png") == [stem + ending for stem in stems for ending in ("[back].png", "[face,1].png")]
    assert "6 images that this export did not write" in export("png", fleet=fleet).stderr
    for shops, plain in (("[face,1]", "-front"), ("[back]", "-back")):
        cut = image(f"png/shrike{shops}.png").resize((750, 1050), box=(37.5, 37.5, 787.5, 1087.5))
        assert difference(cut, image(f"png/shrike{plain}.png")) < 5


def test_a_shops_image_says_its_size_colours_and_resolution_in_its_own_bytes(export):
    export("png", "--preset", "game-crafter")
    content = Path("png/heron[back].png").read_bytes()
    # By the PNG specification: width, height, bits, and 2 for RGB; then dots to the metre.
    assert struct.unpack_from(">IIBB", content, content.index(b"IHDR") + 4) == (825, 1125, 8, 2)
    assert struct.unpack_from(">IIB", content, content.index(b"pHYs") + 4) == (11811, 11811, 1)


def test_bleed_is_added_round_the_card_which_keeps_its_size(export):
    export("png", "-o", "plain")
    export("png", "--preset", "make-playing-cards")
    assert difference(image("png/heron-front.png").crop((36, 36, 786, 1086)), image("plain/heron-front.png")) < 1


@pytest.mark.parametrize(
    ("form", "options", "reason"),
    [
        ("png", ["--preset", "make-playing-cards", "--size", "jumbo"], "does not know the pixel size"),
        ("png", ["--preset", "game-crafters-ltd"], "Did you mean 'game-crafter'"),
        ("png", ["--preset", "game-crafter", "--size", "63x88mm"], "give the shop's --bleed"),
        ("png", ["--preset", "game-crafter", "--bleed", "3mm"], "not both"),
        ("png", ["--size", "domino"], "poker, bridge, mini, tarot, jumbo"),
        ("tts", ["--base-url", "example.com/fleet"], "https://example.com/fleet"),
        ("tts", ["--base-url", "https://example.com/fleet?dl=0"], "without ?"),
        ("tts", ["--base-url", "https://[oops"], "web address"),
    ],
)
def test_a_wrong_call_is_refused_with_the_reason(export, form, options, reason):
    assert reason in export(form, *options, code=2).stderr
    assert names(".") == ["fleet.yaml"]


def test_names_are_safe_and_never_collide(export):
    fleet = [monster(name=name) for name in ("Odin's Eye", "Odins Eye", "Odins Eye 2", "../../Up", "CON", "???")]
    export("png", fleet=fleet)
    stems = ["card", "con-card", "odins-eye", "odins-eye-2", "odins-eye_2", "up"]
    assert names("png") == sorted(f"{stem}-{side}.png" for stem in stems for side in ("front", "back"))


def test_copies_and_continuations_have_files_of_their_own(export):
    assert "4 cards as 8 images" in export("png", fleet=[ship(copies=2, abilities=WORDY)]).stdout
    assert names("png") == [
        f"heron_copy{copy}_card{card}-{side}.png" for copy in (1, 2) for card in (1, 2) for side in ("back", "front")
    ]
    assert len({path.read_bytes() for path in Path("png").iterdir()}) == 5  # each front has its number


def test_the_usual_options_apply(export, write):
    fleet = [ship(), monster()]
    export("png", "--only", "heron", "--game", "calidar", "--theme", "ink-saver", fleet=fleet)
    assert names("png") == ["heron-back.png", "heron-front.png"]
    assert image("png/heron-front.png").convert("HSV").getchannel("S").getextrema() == (0, 0)

    write("mine/themes/color.css", ".face { background: #ff0000 }")
    write("house.yaml", "extra_tables: {Storms: [Roll a die.]}")
    export("png", "-o", "more", "--reference", "--rules", "house.yaml", "--templates", "mine")
    assert image("more/storms-front.png").getpixel((5, 1000)) == (255, 0, 0)


def test_other_files_stay_and_older_images_are_mentioned(export, write):
    for name in ("notes.txt", "sunk-front.png", "heron-front.png"):
        write(f"png/{name}", "old")
    assert "1 image that this export did not write, such as sunk-front.png" in export("png", "--force").stderr
    assert names("png") == ["heron-back.png", "heron-front.png", "notes.txt", "sunk-front.png"]
    assert image("png/heron-front.png").size == (750, 1050)


def test_a_cards_own_art_is_never_replaced(export):
    Image.new("RGB", (40, 30), "red").save("heron-front.png")
    assert (
        "cards are made from this file" in export("png", "-o", ".", fleet=[ship(art="heron-front.png")], code=1).stderr
    )
    assert names(".") == ["fleet.yaml", "heron-front.png"]
    assert image("heron-front.png").size == (40, 30)


@pytest.mark.parametrize(("size", "cell"), [("poker", (750, 1050)), ("tarot", (825, 1425)), ("jumbo", (1050, 1650))])
def test_each_card_is_cut_from_its_own_slot(export, size, cell):
    # Seven cards are one more than a grid of the largest holds.
    fleet = [ship(copies=2), *(monster(name=f"Shrike {number}") for number in range(5 if size == "jumbo" else 2))]
    export("png", "--size", size, fleet=fleet)
    export("tts", "--size", size, fleet=fleet)
    deck = saved_object()
    assert (deck["Name"], set(deck["Transform"])) == ("DeckCustom", TRANSFORM)
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert [number % 100 for number in deck["DeckIDs"]] == [0, 1, 2, 3, 4, 5, 0][: len(fleet) + 1]
    assert len(deck["CustomDeck"]) == (2 if size == "jumbo" else 1)
    grids = {path: image(path) for path in Path("tts").glob("*.png")}
    for card in deck["ContainedObjects"][1:]:
        assert (card["Name"], set(card["Transform"])) == ("Card", TRANSFORM)
        number, slot = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(number)]
        assert (sheet["BackIsHidden"], sheet["UniqueBack"]) == (True, True)
        stem = "heron_copy2" if card["Nickname"] == "Heron" else card["Nickname"].lower().replace(" ", "-")
        for key, side in (("FaceURL", "front"), ("BackURL", "back")):
            path = Path("tts", sheet[key].rpartition("/")[2])
            assert sheet[key] == "file:///" + path.resolve().as_posix().lstrip("/")
            grid, (row, column) = grids[path], divmod(slot, sheet["NumWidth"])
            assert (grid.size, grid.mode) == ((sheet["NumWidth"] * cell[0], sheet["NumHeight"] * cell[1]), "RGB")
            assert max(grid.size) <= 4096
            cut = grid.crop((column * cell[0], row * cell[1], (column + 1) * cell[0], (row + 1) * cell[1]))
            assert cut.tobytes() == image(f"png/{stem}-{side}.png").tobytes()


def test_two_decks_share_no_id_and_one_deck_keeps_its_own(export):
    def ids(name):
        export("tts", fleet=[ship(name=name), monster()])
        return set(saved_object()["DeckIDs"])

    assert ids("Heron") == ids("Heron")
    assert ids("Heron").isdisjoint(ids("Egret"))


def test_a_grid_of_small_cards_is_at_most_ten_by_seven(export):
    export("tts", "--size", "mini", fleet=[monster(copies=40)])
    deck = saved_object()
    sheets = deck["CustomDeck"]
    assert len(set(deck["DeckIDs"])) == 40
    assert all(sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7 for sheet in sheets.values())
    assert all(max(size_of(path)) <= 4096 for path in Path("tts").glob("*.png"))
    for number, slot in (divmod(card, 100) for card in deck["DeckIDs"]):
        assert slot < sheets[str(number)]["NumWidth"] * sheets[str(number)]["NumHeight"]


def test_the_largest_cards_still_fit_a_grid(export):
    export("tts", "--size", "8.5x11in", fleet=[ship(), monster()])
    assert {size_of(path) for path in Path("tts").glob("*.png")} == {(2 * 1583, 4096)}  # 2048 × 8.5 / 11


@pytest.mark.parametrize(
    ("options", "pixels"),
    [(["--size", "mini"], (525, 750)), (["--size", "63x88mm", "--bleed", "3mm"], (815, 1110))],  # 69 × 94 mm
)
def test_an_image_has_any_size_and_only_the_bleed_asked_for(export, write, options, pixels):
    write("cardgen.yaml", "print: {bleed: 2mm}")
    assert "{} × {} pixels".format(*pixels) in export("png", *options, fleet=[monster()]).stdout
    assert {image(path).size for path in Path("png").iterdir()} == {pixels}


def test_a_lone_card_is_not_a_deck(export):
    name = 'Tom & "Jerry" \\ Ü'
    export("tts", "--base-url", "https://example.com/fleet/", fleet=[ship(name=name)])
    card = saved_object()
    ((number, sheet),) = card["CustomDeck"].items()
    assert (card["Name"], card["Nickname"], card["CardID"]) == ("CardCustom", name, 100 * int(number))
    assert (sheet["NumWidth"], sheet["NumHeight"]) == (1, 1)
    for key in ("FaceURL", "BackURL"):
        assert image(Path("tts", sheet[key].removeprefix("https://example.com/fleet/"))).size == (750, 1050)


def test_continuations_are_named_and_the_deck_takes_the_projects_title(export, write):
    write("cardgen.yaml", "title: Our Fleet")
    export("tts", fleet=[ship(copies=2, abilities=WORDY)])
    deck = saved_object("our-fleet.json")
    assert deck["Nickname"] == "Our Fleet"
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Heron (1 of 2)"] * 2 + ["Heron (2 of 2)"] * 2


def test_an_images_name_changes_only_with_its_contents(export):
    export("tts")
    first = names("tts")
    export("tts")
    assert names("tts") == first
    assert "2 images that this export did not write" in export("tts", "--theme", "ink-saver").stderr
    for path in Path("tts").glob("*.png"):
        assert hashlib.sha256(path.read_bytes()).hexdigest()[:12] in path.name
