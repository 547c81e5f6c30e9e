import pytest

import cardgen
from cardgen.rules.registry import GAMES, bundled_game
from tests.support import only_card, pdf_text, ship


def test_house_rules_add_weapons_hulls_and_realms(run, write):
    write(
        "cardgen.yaml",
        """
        Rules:
          weapons: {harpoon: {damage: 2d6+1, range: 1-3, shots: 1, crew: 3}}
          hulls: {crystal: {sr_factor: 1.5, ar: 25, picture: clipper}}
          realms: {Meryath: {marines: sky wardens, colour: green}}
        """,
    )
    definition = ship(hull="Crystal", realm="meryath", marines=True, weapons=[{"type": "harpoons", "at": "aft"}])
    stats = only_card(write("ships/deep/a.yaml", definition)).stats
    assert (stats["sr"], stats["ar"], stats["artillerists"]) == (180, 25, 3)
    run("build")
    assert all(words in pdf_text("deck.pdf") for words in ("20 sky wardens", "2Lo+1", "House rules: SR, AR, weapons"))


@pytest.mark.parametrize("extra", ["hulls: {standard: {ar: 5}}", "rules: {calidar: {hulls: {standard: {ar: 5}}}}"])
def test_a_rules_file_lies_on_top(write, extra):
    write("cardgen.yaml", "rules: {hulls: {standard: {ar: 30, sr_factor: 2}}}")
    write("a.yaml", ship())
    stats = only_card(".", rules=write("extra.yaml", extra)).stats
    assert (stats["sr"], stats["ar"]) == (240, 5)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("{huls: {}}", "Did you mean 'hulls'?"),
        ("{weapons: {balista: {crew: 3}}}", "Did you mean 'ballista'?"),
        ("{weapons: {harpoon: {crew: 3}}}", "has no 'damage'"),
        ("{crew: {crew_per_officer: 0}}", "outside 1 to 1,000"),
        ("{sailing: {A: {light: [1, 2]}}}", "at least 5"),
        ("{experience: {elit: 30}}", "warning: rules.experience.elit is not in the table yet"),
        ("[1]", "must be a group"),
    ],
)
def test_house_rules_are_validated(write, rules, words):
    write("cardgen.yaml", f"title: Fleet\nrules: {rules}")
    problems = cardgen.check(write("a.yaml", ship()))
    assert {(problem.location.file, problem.location.line) for problem in problems} == {("cardgen.yaml", 2)}
    assert words in "".join(map(str, problems))


@pytest.mark.parametrize("game", GAMES)
def test_the_listing_pastes_back_unchanged(run, write, game):
    listing = run("rules", "--game", game).stdout
    write("cardgen.yaml", listing)
    assert run("rules", "--game", game).stdout == listing
    assert listing.count(" # ") == len(bundled_game(game).tables.entries)


def test_the_listing_marks_a_house_rule(run, write):
    write("cardgen.yaml", "rules: {crew: {stokers: 7}}")
    lines = [" ".join(line.split()) for line in run("rules").stdout.splitlines()]
    assert "stokers: 7 # house rule, 5.1" in lines
    assert "deckhands_percent: 20 # published, 5.1" in lines


def test_reference_cards_quote_the_tables_in_force(run, write):
    table = "extra_tables: {Table 9: [1 Mast falls, 2 <Rudder>]}"
    write("cardgen.yaml", f"rules:\n  hitting: {{always_hits: 97}}\n  fire: {{catches_on: 1}}\n  {table}")
    run("build", write("a.yaml", ship()), "--reference", "--layout", "cards")
    text = pdf_text("deck.pdf")
    for words in (
        "natural 97 or more",
        "House rules: hitting",
        "catches on 1 of a d6",
        "heavy 40%",
        "1 Mast falls 2 <Rudder>",
    ):
        assert words in text
