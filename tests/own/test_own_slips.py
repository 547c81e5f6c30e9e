"""The slips that people make in the cards and fleets of their own games each get one error, which says what to do."""

import pytest

import cardgen
from tests.support import fleet, pdf_text, scenario, ship

OVERARMED = "{game: pirates, name: Hawk, hull: 100, guns: [{type: laser, count: 3}]}"


def briefing(run, write, **fields):
    write("scenarios/a.yaml", scenario(**fields))
    run("kit", "Clash", "--only", "briefing", "--jobs", 1)
    return pdf_text("kit.pdf")


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({}, "The rules of Pirates say who wins."),
        ({"rounds": 6}, "The rules of Pirates say who wins. The battle ends after 6 rounds."),
        ({"conditions": ["Reach 0505."]}, "The rules of Pirates and the special conditions say who wins."),
        ({"rounds": 6, "tiebreak": "draw"}, "If no side has won by then, it is a draw."),
        ({"rounds": 6, "tiebreak": "points"}, "The highest total wins"),
    ],
)
def test_an_own_game_gets_no_way_to_win_unasked(pirates, run, write, fields, said):
    text = briefing(run, write, sides=["Gull", "Skua"], **fields)
    assert said in text
    assert ("highest total" in text, "draw" in text) == (fields.get("tiebreak") == "points", "tiebreak" in fields)
    assert ("last side" in text, "author" in text) == (False, False)


def test_a_cost_gives_a_bundled_game_no_new_way_to_win(run, write):
    write("cardgen.yaml", "kinds: {arrrr: {ship: {cost: worth, stats: {worth: hd * 100}}}}")
    text = briefing(run, write, sides=["Frigate", "Caravel"], rounds=6)
    assert "The last side with a vessel in the fight wins. The battle ends after 6 rounds." in text
    assert ("highest total" in text, "are not the author’s" in text) == (False, True)


@pytest.mark.parametrize("name", ["Hawk", "Hawk I/II"])
@pytest.mark.parametrize("command", [["explain"], ["new", "ship", "Copy", "--like"], ["stats", "--only"], ["kit"]])
def test_a_faulty_card_that_is_asked_for_shows_its_error(pirates, run, write, command, name):
    write("ships/b.yaml", OVERARMED.replace("Hawk", name))
    said = run(*command, name, code=1).stderr
    assert (said.startswith("ships/b.yaml:1:"), said.count("error:")) == (True, 1)


def test_explain_tells_a_name_from_a_path(pirates, run, write, change):
    assert "Did you mean 'Gull'?" in run("explain", "Gul", code=1).stderr
    assert "no such file" in run("explain", "ships/gull.yaml", code=1).stderr
    write("ships/b.yaml", "name: Hawk\nhull: [100\n")
    assert run("explain", "Hawk", code=1).stderr.startswith("ships/b.yaml:2:")
    change(pirates, "hull.weeks", "hull.weaks")
    assert "game.yaml:" in run("explain", "Gull", code=1).stderr


def test_a_fleet_with_no_vessel_is_told_how_to_make_one(pirates, write):
    (problem,) = cardgen.check(write("fleets/a.yaml", fleet(units=["Bosun"])))
    assert ("each officer" in problem.hint, "vessel: true" in problem.hint) == (True, True)


@pytest.mark.parametrize(
    ("units", "words"),
    [
        (["2 Gull", "Skua", "Bosun"], "{card: Gull, count: 2}"),
        (["Xyzzy", "Skua"], "Choose from: Bosun, Gull, Skua"),
        (["Skuaa"], "Did you mean 'Skua'?"),
        ([{"count": 2}, "Skua"], "has no 'card'"),
        (["Petrel", "Skua"], "'Skua' is for Pirates, not Calidar"),
    ],
)
def test_a_bad_first_unit_does_not_choose_the_game(pirates, write, units, words):
    write("fleets/a.yaml", fleet(units=units))
    write("scenarios/a.yaml", scenario(sides=["Red", "Gull"]))
    (problem,) = cardgen.check()
    assert words in str(problem).replace("Gull, Skua, Bosun", "Bosun, Gull, Skua")


def test_nor_does_a_first_unit_that_forgot_its_game(pirates, write):
    write("ships/b.yaml", "{kind: ship, name: Hawk, guns: [laser], parts: {cabin: 1}}")
    write("fleets/a.yaml", fleet(units=["Hawk", "Skua"]))
    (problem,) = cardgen.check()
    assert problem.hint.endswith("add game: pirates.")


@pytest.mark.parametrize("hawk", [OVERARMED, "game: pirates\nname: Hawk\nhull: [100\n"])
def test_an_error_is_told_once_however_many_suffer_from_it(pirates, run, write, hawk):
    write("ships/b.yaml", hawk)
    write("ships/c.yaml", "{name: Young Hawk, like: Hawk}")
    write("fleets/a.yaml", fleet(units=["Gull", "Young Hawk", "Hawk"]))
    write("scenarios/a.yaml", scenario(sides=["Red", "Gull"]))
    assert [problem.location.file for problem in cardgen.check()] == ["ships/b.yaml"]
    for command in (["check"], ["stats"], ["build"], ["kit", "Clash"]):
        assert run(*command, code=1).output.count("error:") == 1
    # Where the ship is not checked, what uses her must still say what is wrong.
    (problem,) = cardgen.check("scenarios")
    assert "ships/b.yaml:" in problem.message


@pytest.mark.parametrize(
    ("file", "card", "advice"),
    [
        ("officers/b.yaml", "{game: pirates, name: Mate, text: Helps., price: 1}", "add kind: officer."),
        ("ships/b.yaml", "{game: pirates, name: Mate, text: Helps.}", "add kind: officer."),
        ("ships/b.yaml", "{kind: ship, name: Hawk, hull: 100, guns: [laser]}", "add game: pirates."),
        ("ships/b.yaml", "{name: Hawk, hull: 100}", "add game: pirates."),
        ("ships/b.yaml", "{name: Mate, text: Helps.}", "add game: pirates and kind: officer."),
        ("officers/b.yaml", "{game: pirates, name: Mate}", "Its folder suggests the kind officer"),
        ("games/pirates/ships/b.yaml", "{kind: ship, name: Hawk}", "add game: pirates."),
        ("ships/b.yaml", "{name: Shrike, size: horse, sr: 5, ar: 5, mv: 5}", "add kind: monster."),
    ],
)
def test_a_forgotten_kind_or_game_is_suggested(pirates, write, file, card, advice):
    write(file, card)
    (problem,) = cardgen.check()
    assert advice in problem.hint


@pytest.mark.parametrize(
    "card", ["{game: pirates, name: Hawk, hull: 100, guns: [laser], price: 3}", ship(length=None), ship(guns=2)]
)
def test_another_slip_is_not_taken_for_a_forgotten_kind(pirates, write, card):
    (problem,) = cardgen.check(write("ships/b.yaml", card))
    assert "If it is one" not in problem.hint


def test_a_card_that_could_be_of_its_folders_kind_is_not_another_in_silence(pirates, write, change):
    change(pirates, "hulls, required: true", "hulls, default: 100")
    change(pirates, "text, required: true", "text")
    (problem,) = cardgen.check(write("officers/b.yaml", "{game: pirates, name: Mate}"))
    assert (problem.severity, problem.hint.startswith("Add kind: officer")) == ("warning", True)
