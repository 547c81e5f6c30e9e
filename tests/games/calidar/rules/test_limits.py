"""Builds that nobody could mean."""

import pytest

from tests.support import monster, ship


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        (ship(length=10, sails={"sets": 4, "masts": 12}), "48 masts on 10 ft is more than one for each 2 ft"),
        (ship(length=2000, sails={"masts": 1}), "1 mast on 2000 ft is less than one for each 200 ft"),
        (ship(marines=9000), "a crew of 9,108 on 120 ft is more than 10 for each foot"),
        (ship(carries=[{"card": "Petrel", "count": 10}]), "400 ft of ships do not fit aboard one of 120 ft"),
        (monster(swarm=1000), "a swarm of 1,000 is more than 100"),
    ],
    ids=["many masts", "few masts", "crew", "carried", "swarm"],
)
def test_they_get_a_warning(write, run, definition, message):
    assert f"warning: {message}" in run("check", "--strict", write("a.yaml", definition), code=1).stdout
    run("check", "a.yaml")


@pytest.mark.parametrize(
    "fields",
    [
        {"length": 5, "sails": {"masts": 2}},
        {"length": 27},
        {"length": 2000, "sails": {"masts": 1}, "magic": True},
        {"marines": 1000},
        {"carries": [{"card": "Petrel", "count": 9}]},
    ],
)
def test_builds_that_are_only_odd_get_none(write, run, fields):
    run("check", "--strict", write("a.yaml", ship(**fields)))


def test_a_house_rule_moves_the_limit(write, run):
    write("cardgen.yaml", "rules: {limits: {feet_per_mast: 0}}")
    run("check", "--strict", write("a.yaml", ship(length=20, sails={"sets": 3, "masts": 4})))
