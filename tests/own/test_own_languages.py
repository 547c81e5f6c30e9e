"""A game of the user's own, and what cardgen.yaml adds to Calidar, in other languages and in metric units."""

import re
from pathlib import Path

import pytest

import cardgen
from cardgen.core import bundled
from cardgen.project.own_games import games_in
from cardgen.rules.registry import GAMES, bundled_game
from cardgen.write.translations.in_cards import phrases_in_definition
from cardgen.write.translations.in_games import phrases_in_game
from cardgen.write.translations.phrase import Phrase
from tests.pseudo import CODE, accented, catalog_text, english_words, pseudo_catalog
from tests.support import as_yaml, only_card, pdf_text

GAME = """
title: Steam
credit: Steam, a homebrew game
tables:
  hulls:
    cutter: {structure: 12, keel: 70, trait: Nimble in a squall}
    frigate: {structure: 30, keel: 140, trait: '=if(structure > 20, "Stout", "Frail")'}
  parts: {cabin: {berths: 4, weight: 100}, vault: {berths: 0, weight: 1000}}
  secrets: {hidden row: 1}
house_rules:
  hulls: {valuesrules: {fields: {structure: integer, keel: {type: integer, unit: ft}, trait: string}}}
  parts: {valuesrules: {fields: {berths: integer, weight: {type: integer, unit: lb}}}}
kinds:
  ship:
    fields:
      hull: {choices: hulls, required: true, help: Never printed.}
      rig: {allowed: [square, lateen], default: square}
      faction: string
      beam: length
      ceiling: {type: integer, unit: ft, default: 12000}
      cargo: {type: number, unit: tons, default: 1}
      parts: {type: dict, choices: parts}
      hands: {type: dict, valuesrules: integer}
      armed: boolean
      weapons:
        type: list
        fields:
          name: string
          facing: {allowed: [fore, both], default: fore}
          damage: dice
          range: {type: range, unit: yards}
          notes: text
    stats:
      structure: {formula: hull.structure, explain: never printed}
      speed: {formula: 25, unit: mph}
      worth: {formula: 12345.5, unit: crowns}
      trait: hull.trait
      grade: {cases: [{when: 'faction = "compared only"', text: Rogue}, {formula: '"Class " & mark & " flyer"'}]}
      climb: {formula: 100, unit: ft, prints: "up to {climb}"}
      drift: {formula: 2, prints: '{counted(drift, "hex", "hexes")} astern'}
      boats: 'counted(2, if(armed, "gig", "punt"))'
    working:
      mark: secrets["hidden row"] + 1
      unseen: '"an unseen line"'
    checks:
      - {name: hold, require: cargo < 2, says: "She carries {cargo} tons, which is too much", fix: Never printed.}
      - {require: cargo < 9, says: An error alone, firm: true}
    card:
      subtitle: "{sentence(hull)} of {faction}"
      details: "{hull.keel} ft long"
      corner: Top {speed}
      lists: {weapons: [damage, range, notes], parts: [weight]}
      diagram: nothing
    sheet:
      tracks:
        - {boxes: structure, marks: [{at: 6, label: Half speed}], remark: She sinks at the end.}
        - {label: Lost hands, boxes: hands}
        - hull.structure / 2
      logs: [Height]
      counters: {smoke: 1, moved: 1}
reference:
  yard: {name: The Yard, tables: [hulls]}
"""
SHIP = """
game: steam
name: Tern
hull: frigate
faction: the Guild
beam: 20 ft
cargo: 2.5
armed: true
parts: {cabin: 2, vault: 1}
hands: {stokers: 3}
weapons: [{name: Long gun, facing: both, damage: 2d6+1, range: 100-300, notes: Slow to load.}]
waive: {hold: As the book has her.}
override: {speed: {value: 50, why: New engines.}}
"""
ADDITIONS = "kinds: {ship: {fields: {draft: {type: integer, unit: ft}}, stats: {fee: {formula: 1, unit: crowns}}}}\n"


def own_phrases():
    return list(phrases_in_game(games_in(Path.cwd())["steam"], "game.yaml"))


@pytest.fixture
def steam(write):
    write("games/steam/game.yaml", GAME)
    return write("ships/tern.yaml", SHIP)


@pytest.fixture
def accents(steam, write):
    """A language that has just the phrases which cardgen lists."""
    phrases = [*own_phrases(), *phrases_in_definition(only_card(steam), "tern.yaml")]
    write(
        f"locale/{CODE}.po",
        pseudo_catalog().decode() + "\n" + catalog_text(CODE, phrases, accented).split("\n\n", 1)[1],
    )


@pytest.fixture
def text_of(run, write):
    def text_of(settings, *commands):
        write("cardgen.yaml", f"title: '1'\n{settings}")
        texts = []
        for command in commands:
            run(*command.split(), "--jobs", 1, "-o", "out.pdf")
            texts.append(pdf_text("out.pdf"))
        return " ".join(" ".join(texts).split())

    return text_of


def test_just_what_may_be_printed_is_listed(steam):
    listed = {phrase.english for phrase in own_phrases()}
    printed = (
        *("Steam, a homebrew game", "ship", "ceiling", "lateen", "cutter", "vault", "Nimble in a squall", "Stout"),
        *("Rogue", "Class %(mark)s flyer", "up to %(climb)s", "%(hull)s of %(faction)s", "%(keel)s long", "keel"),
        *("She carries %(cargo)s tons, which is too much", "Half speed", "Height", "smoke", "The Yard", "crowns"),
    )
    assert {(text,) for text in printed} | {("ton", "tons"), ("%(num)s hex", "%(num)s hexes")} <= listed
    unprinted = ("Never printed.", "never printed", "compared only", "an unseen line", "An error alone", "hidden row")
    assert not listed & {(text,) for text in (*unprinted, "berths", "moved")}


def test_no_word_of_a_card_a_sheet_or_a_rule_card_stays_english(accents, text_of):
    text = text_of(f"language: {CODE}", "build --reference --layout cards", "sheet")
    assert not english_words(re.sub(r"\b[0-9A-Z]{5}\b", "", text))
    for words in ("Frigate of the Guild", "Class 2 flyer", "2 hexes astern", "Slow to load.", "As the book has her."):
        assert accented(words) in text
    assert accented("2d6+1") in text


def test_lengths_weights_and_speeds_are_converted_wherever_they_print(steam, text_of):
    text = text_of("units: metric", "build --reference --layout cards")
    # 140 ft is 42.7 m, 20 ft 6.1 m, 12,000 ft 3657.6 m, 50 mph 80.5 km/h, 100 yards 91.4 m, and 1000 lb 453.6 kg.
    for words in ("43 m long", "6.1 beam (m)", "Ceiling 3658 m", "Top 80 km/h†", "speed 80 km/h:", "up to 30 m"):
        assert words in text
    for words in ("Range (m)", "91–274", "Weight (kg)", "454", "Cutter 12 21 m", "2.5 tons"):
        assert words in text
    assert not re.search(r"\b(ft|yards|mph|lb)\b", text)


def test_what_is_added_to_a_calidar_ship_is_worded_too(write, text_of):
    write("ships/heron.yaml", "{name: Heron, like: Star Phoenix, draft: 10}")
    phrases = [Phrase(("draft",), ""), Phrase(("crown", "crowns"), "", "unit")]
    write("locale/de.po", catalog_text("de", phrases, {"draft": "Tiefgang", "crown": "Krone", "crowns": "Kronen"}.get))
    text = text_of(f"{ADDITIONS}language: de\nunits: metric", "build --layout cards")
    assert "Tiefgang 3 m" in text
    assert re.search(r"\b1 Krone\b", text)


def test_a_unit_without_its_singular_is_still_translated(write, text_of):
    write("ships/heron.yaml", "{name: Heron, like: Petrel}")
    write("locale/fr.po", 'msgid "crowns"\nmsgstr "couronnes"\n')
    units = {"fee": "crowns", "cargo": "tons", "wine": "casks"}
    stats = {name: {"formula": 35, "unit": unit} for name, unit in units.items()}
    text = text_of(as_yaml(language="fr", kinds={"ship": {"stats": stats}}), "build --layout cards")
    for words in ("35 couronnes", "35 tonnes", "35 casks"):
        assert words in text


@pytest.mark.parametrize(
    ("words", "metric"),
    [
        ("{near}/{far} ft", "9.1/18 m"),
        ("a {far}-foot keel", "a 18 m keel"),
        ("reach {far}", "reach 18 m"),
        ("{far * 2} feet a turn", "37 m a turn"),
        ('{counted(far, "yard")}', "55 m"),
        ("{far} ft. long", "18 m long"),
        ("{name}, {near} ft long", "Tern, 9.1 m long"),
        ("{far}/{far}", "18 m/18 m"),
        # Where a figure that cannot be converted shares the unit, or the word may be no unit, nothing is converted.
        ("10–{far} ft", "10–60 ft"),
        ("{near} × {far} ft", "30 × 60 ft"),
        ("{1d6}/{far} ft", "1d6/60 ft"),
        ("{near} foot soldiers", "30 foot soldiers"),
        ("{far}' long", "60' long"),
        ("between {near} and {far} ft", "between 30 and 60 ft"),
        ("10 or {far} ft", "10 or 60 ft"),
        ("{near} – {far} ft", "30 – 60 ft"),
        ("2d{near} ft", "2d30 ft"),
        ("{near}/{far}", "30/60"),
        ("{far}+ ft", "60+ ft"),
        ("{far} vertical Feet", "60 vertical Feet"),
        ("{near} feet squared", "30 feet squared"),
        ("{limit} ft", "up to 60 ft"),
        ("{hexes} ft", "600 ft"),
        ('{counted(far, "pace")}', "60 paces"),
    ],
)
def test_a_figure_in_a_text_never_stands_by_the_wrong_unit(write, words, metric):
    stats = {"near": 30, "far": {"formula": 60, "unit": "ft"}, "limit": {"text": "up to {far}"}}
    stats["hexes"] = {"formula": 6, "prints": "{hexes * 100}"}
    kind = {"stats": stats, "card": {"subtitle": words}}
    write("games/own/game.yaml", as_yaml(title="Own", kinds={"ship": kind}))
    write("cardgen.yaml", "units: metric")
    assert only_card(write("ships/a.yaml", "{game: own, name: Tern}")).cover.subtitle.replace("\N{NBSP}", " ") == metric


@pytest.mark.parametrize("game", ["steam", "arrrr", "earthdawn", "sky-galleons", "sword-of-terra"])
def test_figures_keys_and_errors_are_the_same_in_any_language(steam, run, write, game):
    """Every phrase becomes one and the same long text, so that whatever compared or measured one would go astray."""
    write("ships/bad.yaml", "{game: steam, name: Hulk, hull: cutter, cargo: 3}")
    phrases = [*own_phrases(), *(phrases_in_game(bundled_game(game), "") if game in GAMES else ())]
    write(
        "locale/de.po", catalog_text("de", phrases, lambda own: " ".join(["lang"] * 12 + re.findall(r"%\(\w+\)s", own)))
    )
    for file in sorted((bundled.TEMPLATES.parent / "ships" / game).glob("*.yaml")) or [steam]:
        first = write(f"ships/{game}/{file.name}", file.read_text(encoding="utf-8"))
    folder, told = f"ships/{game}", []
    for settings in ("title: A", "{title: A, language: de, units: metric}"):
        write("cardgen.yaml", settings)
        loaded = cardgen.load(folder)
        told.append(
            [
                *(run("stats", folder, "--format", form).output for form in ("table", "json", "csv")),
                run("explain", first).output,
                run("check", "ships/bad.yaml", code=1).output,
                run("export", "csv", folder, "--force", "-o", "out.csv") and Path("out.csv").read_bytes(),
                [(own.key, own.label, [part.key for part in own.parts]) for card in loaded for own in card.tracks],
                [(card.cover.badge, [own.name for own in card.model.outline.figures]) for card in loaded],
                [(card.model.values, card.small_print, card.cost) for card in loaded],
            ]
        )
    assert "lang lang" in loaded[0].cover.subtitle + loaded[0].model.outline.label.lower()
    assert told[0] == told[1]


@pytest.fixture
def own_ship(write):
    def own_ship(kind, **fields):
        write("games/own/game.yaml", as_yaml(title="Own", kinds={"ship": kind}))
        write("ships/a.yaml", as_yaml(game="own", name="Tern", **fields))

    return own_ship


def test_a_translation_that_outgrows_the_badge_is_cut_short_there_and_whole_on_the_back(own_ship, text_of):
    own_ship({"fields": {"rig": {"allowed": ["square"], "show": False}}, "card": {"badge": "rig"}}, rig="square")
    text = text_of("words: {square: Rahsegeltakelung}", "build --layout cards")
    assert "Rahse…" in text
    assert "Rig Rahsegeltakelung" in text


def test_a_converted_figure_has_its_unit_even_as_a_badge_and_never_two(own_ship, text_of):
    stats = {
        "speed": {"formula": 25, "unit": "mph", "show": False},
        "far": {"formula": 60, "unit": "ft"},
        "reach": {"text": "up to {far}", "unit": "ft"},
    }
    own_ship({"stats": stats, "card": {"badge": "speed", "figures": ["far"]}})
    text = text_of("units: metric", "build --layout cards")
    assert text.count("Speed 40 km/h") == 2  # in the corner, and on the back
    assert "Reach up to 60 ft" in text


def test_a_cost_and_a_track_keep_the_games_unit_on_the_card_as_on_the_roster(own_ship, write, run):
    stats = {name: {"formula": pounds, "unit": "lb"} for name, pounds in {"load": 90, "fuel": 40, "ram": 100}.items()}
    own_ship({"stats": stats, "cost": "load", "sheet": {"tracks": ["fuel"]}})
    write("fleets/a.yaml", "{kind: fleet, name: Crown, units: [{card: Tern, damage: {fuel: 12}}]}")
    text = run("roster", "Crown", "--units", "metric").output
    for words in ("Tern: 90 lb", "Fuel 40 lb", "Fuel 12 of 40", "Ram 45 kg"):
        assert words in text
    assert text.count("kg") == 1


def test_a_long_translation_of_a_logs_label_is_whole(own_ship, text_of):
    own_ship({"sheet": {"logs": ["Height"]}})
    label = " ".join(f"Wort{number}" for number in range(30))
    assert label in text_of(f"words: {{Height: {label}}}", "sheet")
