"""Calidar's cards and sheets in other languages, units and words."""

import pytest

from cardgen.rules.registry import bundled_game
from cardgen.write.translations.bundled_phrases import bundled_phrases
from cardgen.write.translations.in_cards import phrases_in_definition
from cardgen.write.translations.in_python_games import phrases_in_python_game
from tests.faces import read_faces
from tests.support import as_yaml, bundled_cards, monster, only_card, ship

COMMANDS = pytest.mark.parametrize("command", [("build", "--layout", "cards"), ("sheet",)], ids=["card", "sheet"])
BALLISTA = {"type": "ballista", "at": "fore"}


@pytest.fixture
def text_of(run, write):
    """Each translation is a context, its English and its own words."""

    def text_of(command, definition, *translations, **settings):
        if translations:
            entries = (
                f'msgctxt "{context}"\n' * bool(context) + f'msgid "{english}"\nmsgstr "{own}"\n'
                for context, english, own in translations
            )
            write("locale/nl.po", "\n".join(entries))
            settings["language"] = "nl"
        write("cardgen.yaml", as_yaml(title="Fleet", **settings))
        run(*command, write("ships/a.yaml", definition), "--jobs", 1, "-o", "out.pdf")
        return " ".join(" ".join(face.text for face in read_faces("out.pdf")).split())

    return text_of


@COMMANDS
def test_a_length_is_given_in_metres(text_of, command):
    text = text_of(command, ship(length=120), units="metric")
    assert "37 m" in text  # 120 × 0.3048 is 36.6
    assert "120 ft" not in text


def test_a_flying_speed_is_given_in_metres(text_of):
    assert "fly 24 m." in text_of(("build", "--layout", "cards"), monster(), units="metric")  # 80 ft is 24.4 m


@COMMANDS
def test_dice_elements_and_weapons_are_translated_and_ratings_stay(text_of, command):
    weapon = BALLISTA | {"damage": "2d10+3 plus 2d6 fire", "notes": "It glows."}
    text = text_of(
        command,
        ship(weapons=[weapon]),
        ("die", "d", "W"),
        ("damage", "plus", "en"),
        ("after dice", "fire", "vuur"),
        ("", "ballista", "springaal"),
        ("card", "It glows.", "Het gloeit."),
    )
    assert "Springaal" in text
    assert "2Hi+3 (2W10+3) en 2Lo (2W6) vuur. Het gloeit." in text
    assert "2d10" not in text


def test_a_users_word_in_damage_leaves_the_rest_translated(text_of):
    weapon = BALLISTA | {"damage": "1d8 plus 1d6 venom plus 1d4 cold"}
    words = {"venom": "gif", "cold": "cold magic"}
    text = text_of(("build", "--layout", "cards"), ship(weapons=[weapon]), ("damage", "plus", "en"), words=words)
    assert "M (1d8) en Lo (1d6) gif en VL (1d4) cold magic " in text
    assert "magic magic" not in text


@COMMANDS
def test_an_attack_and_its_own_words_are_translated_whole(text_of, command):
    sting = {"name": "Sting", "damage": "1d8 plus 2d6 poison"}
    own = ("card", "plus 2Lo (2d6) poison", "met gif voor 2Lo (2d6)")
    text = text_of(command, monster(attacks=[sting]), ("die", "d", "W"), ("card", "Sting", "Angel"), own)
    assert "M (1W8) met gif voor 2Lo (2W6)" in text
    assert "Angel" in text


@COMMANDS
@pytest.mark.parametrize(
    ("words", "title"),
    [({"Marines": "Sky wardens"}, "Sky wardens"), ({"Marines": "Sky wardens", "airvaliants": "guards"}, "guards")],
)
def test_a_users_name_for_marines_replaces_the_realms(text_of, command, words, title):
    text = text_of(command, ship(marines=30), words=words)
    assert f"30 {title}" in text
    assert "airvaliants" not in text


@pytest.mark.parametrize(
    ("language", "words", "count", "printed"),
    [
        ("en", {"Marines": "Sky wardens"}, 1, "1 Sky warden"),
        ("fr", {"Marines": "gardes", "marine": "garde"}, 1, "1 garde"),
        ("fr", {"Marines": "gardes"}, 30, "30 gardes"),
        ("de", {"Marines": "Wachen", "marine": "Wache"}, 1, "1 Wache"),
        ("de", {"Marines": "Wachen"}, 30, "30 Wachen"),
    ],
)
def test_a_users_name_for_marines_agrees_with_their_number(text_of, language, words, count, printed):
    assert f" {printed} " in text_of(
        ("build", "--layout", "cards"), ship(marines=count), language=language, words=words
    )


def test_long_words_over_narrow_columns_are_cut_short_and_stay_apart(text_of):
    names = {"Into": "Wind tegen", "Close": "Aandewind", "Run": "Wind achter"}
    text = text_of(("build", "--layout", "cards"), ship(), *(("point of sail", *own) for own in names.items()))
    assert {word[:3] for word in text.split() if word.endswith(".")} >= {"W.t", "Aan", "W.a"}


@COMMANDS
def test_abilities_and_overrides_are_translated(text_of, command):
    plating = {"name": "Plating", "text": "It shines.", "effects": {"mends": 2}}
    text = text_of(
        command,
        ship(abilities=[plating], override={"sr": {"value": 99, "why": "Old timbers."}}),
        ("card", "Plating", "Pantser"),
        ("card", "It shines.", "Het glimt."),
        ("card", "Old timbers.", "Oud hout."),
        ("", "regains %(sr)s SR a round", "herstelt %(sr)s SR"),
    )
    assert "Pantser. Herstelt 2 SR. Het glimt." in text
    assert "† SR 99: Oud hout." in text


def test_a_damaged_monsters_track_is_translated_with_its_fleets_name(text_of, write):
    write("monsters/a.yaml", monster(name="Imp"))
    fleet = as_yaml(kind="fleet", name="The Brood", units=[{"card": "Imp", "damage": {"sr": 1}, "log": ["It fled."]}])
    text = text_of(("sheet",), fleet, ("card", "The Brood", "Het Broedsel"), ("card", "It fled.", "Het vluchtte."))
    assert "Imp Het Broedsel" in text
    assert "Het vluchtte." in text
    assert "Brood" not in text


def test_the_words_that_house_rules_add_are_listed():
    game = bundled_game("calidar")
    harpoon = {"damage": "M", "range": "0–2", "shots": "1", "crew": 1, "notes": "It snags."}
    rules = {"weapons": {"harpoon": harpoon}, "realms": {"oz": {"marines": "monkeys"}}, "experience": {"raw": -20}}
    rules["melee"] = {"results": {"slaughter": {"from": [20] * 7, "outcome": "surrender"}}}
    rules["damage"] = {"loose_cargo": "2M splinters"}
    listed = {own.english[0] for own in phrases_in_python_game(game, "", game.tables.with_house_rules(rules))}
    assert listed >= {"harpoon", "It snags.", "Oz", "monkeys", "raw crew", "slaughter", "splinters", "hit effects"}


def test_only_a_definitions_own_words_are_listed_with_it(write):
    gun = {"type": "lava gun", "at": "aft", "damage": "1d6 poison", "range": 3, "shots": 1, "crew": 1, "notes": "Hot."}
    card = only_card(write("a.yaml", ship(name="Imp", weapons=[BALLISTA | {"damage": "1d8 plus 1d6 fire"}, gun])))
    listed = {own.english[0] for own in phrases_in_definition(card, "a.yaml")}
    assert listed == {"Imp", "lava gun", "poison", "Hot."}


def test_every_label_that_small_print_could_give_is_listed(write):
    carrier = ship(armor="dragon scales", crew_life=20, carries=["Petrel"])
    cards = [*bundled_cards("calidar"), only_card(write("a.yaml", carrier))]
    labels = {own.label for card in cards for own in card.workings.values() if own.printed and own.entries}
    assert labels >= {"scales", "launching", "breaks at", "dive"}
    assert labels - {own.english[0] for own in bundled_phrases() if not own.context} == set()


def test_a_long_key_over_a_monsters_track_leaves_its_boxes_above_the_figures(text_of):
    key = "de zwerm valt uiteen zodra de schade de dikke streep op dit spoor heeft bereikt, en vlucht dan"
    text_of(("build", "--layout", "cards"), monster(swarm=6), ("", "the swarm breaks at the bar", key))
    front = read_faces("out.pdf")[0]
    boxes = front.squares()
    assert front.find("vlucht dan").bottom < min(box.top for box in boxes)
    assert max(box.bottom for box in boxes) < 252 - 42  # the height of a card, less its band of figures
