import pytest

import cardgen
from tests.support import as_yaml, monster, only_card, pdf_text, read_pdf, ship


def override(**values):
    return {name: {"value": value, "why": "Clockwork"} for name, value in values.items()}


@pytest.mark.parametrize(
    ("definition", "expected"),
    [
        (
            ship(marines=True, override=override(topfolk=50)),
            {"deckhands": 10, "marines": 10, "crew": 70, "officers": 4},
        ),
        (ship(override=override(ar=35)), {"hit_score": 85}),
        (ship(override=override(**{"class": "D"})), {"mv": 4, "turn": 3, "climb": 1}),
        (monster(swarm=2, override=override(sr=7)), {"sr": 7}),
    ],
)
def test_an_override_flows_on(write, definition, expected):
    assert only_card(write("a.yaml", definition)).stats.items() >= expected.items()


@pytest.mark.parametrize(
    ("definition", "moderate"),
    [
        (monster(override=override(mv=7)), [5, 7, 7, 7, 9]),
        (ship(override=override(mv=7)), [0, 4, 6, 7, 6]),
        (ship(sails=None, oars="war", override=override(mv=7)), [7, 7, 7, 7, 7]),
    ],
)
def test_the_table_agrees_with_an_overridden_mv(write, definition, moderate):
    assert only_card(write("a.yaml", definition)).stats["mv_table"]["moderate"] == moderate


def test_mv_follows_an_overridden_table(write):
    table = {wind: [0, 1, 2, 9, 3] for wind in ("light", "moderate", "strong", "gale")}
    assert only_card(write("a.yaml", ship(override=override(mv_table=table)))).stats["mv"] == 9


@pytest.mark.parametrize("bare", [60, {"value": 60}, {"value": 60, "why": " "}])
def test_an_override_needs_a_reason(write, bare):
    (problem,) = cardgen.check(write("a.yaml", ship(override={"airmen": bare})))
    assert "why" in problem.message


def test_an_override_prints_with_a_dagger_and_its_reason(run, write):
    run("build", write("a.yaml", ship(override=override(sr=200))))
    text = pdf_text("deck.pdf")
    assert "200†" in text
    assert "† SR 200: Clockwork" in text
    assert "SR 60 or less" in text


@pytest.mark.parametrize(
    ("definition", "badge"),
    [
        (ship(override=override(**{"class": "D"})), "D†"),
        (monster(override=override(**{"class": "D"})), "D†"),
        (as_yaml(game="arrrr", name="Tern", hd=4, sails=2, override=override(hd=7)), "7†"),
    ],
    ids=["ship", "monster", "arrrr"],
)
def test_an_overridden_badge_has_a_dagger(run, write, definition, badge):
    run("build", write("a.yaml", definition), "--layout", "cards")
    front = read_pdf("deck.pdf")[0]
    assert badge in "".join(letter.text for letter in front.letters if letter.bottom < 40)


def test_a_failed_claim_gives_both_values_and_the_arithmetic(write):
    (problem,) = cardgen.check(write("a.yaml", ship(marines=True, expect={"sr": 120, "crew": 150})))
    assert (
        str(problem) == "a.yaml:6:29: error: expected crew 150, but the rules give 128\n  108 airmen + 20 marines (5.1)"
    )


def test_one_row_of_a_table_may_be_claimed(write):
    (problem,) = cardgen.check(write("a.yaml", ship(expect={"mv_table": {"light": [0, 1, 2, 3, 2], "gale": [0] * 5}})))
    assert problem.facts == {"card": "Heron", "stat": "mv_table.gale", "claimed": [0] * 5, "derived": [0, 2, 5, 8, 7]}
