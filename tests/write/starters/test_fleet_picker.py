from pathlib import Path

import pytest

import cardgen
from cardgen.project.loading import load_deck
from tests.support import ship


def mustered(name):
    return load_deck([Path(f"fleets/{name}.yaml")]).sound().definitions[0].model


@pytest.mark.parametrize("points", [120, 300, 777, 4000])
def test_a_mustered_fleet_is_varied_and_nearly_at_its_limit(run, write, points):
    write("cardgen.yaml", "edition: 2")
    run("new", "fleet", "A", "--points", points)
    fleet = mustered("a")
    assert 0.95 * points <= fleet.points <= points == fleet.limit
    assert len({member.card.name for member in fleet.members}) >= 4


def test_it_favours_the_users_cards_and_a_second_fleet_looks_different(run, write):
    write("ships/heron.yaml", ship(name="No, Heron #1"))
    for name in "AB":
        run("new", "fleet", name, "--points", 400)
    first, second = mustered("a"), mustered("b")
    assert "No, Heron #1" in [member.card.name for member in first.members]
    assert not {member.card.name for member in first.members} & {member.card.name for member in second.members}
    assert (first.color != second.color, first.emblem != second.emblem) == (True, True)
    run("new", "scenario", "C")
    assert "sides: [A, B]" in Path("scenarios/c.yaml").read_text()
    assert cardgen.check() == []


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["fleet", "A", "--points", 2], 1, "no card costs as little as 2 points"),
        (["fleet", "A", "--points", 900_000], 1, "at most 50 vessels"),
        (["fleet", "A", "--points", 50, "--game", "arrrr"], 2, "Arrrr has no points"),
        (["ship", "A", "--points", 50], 2, "--points musters a new fleet"),
    ],
)
def test_what_cannot_be_mustered_is_refused(run, arguments, code, words):
    assert words in run("new", *arguments, code=code).stderr
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(("kind", "like"), [("fleet", "Free Captains"), ("scenario", "The Last Light")])
def test_a_bundled_one_can_be_copied(run, kind, like):
    run("new", kind, "Mine", "--like", like)
    assert f"1 {kind}: no problems" in run("check").stdout
