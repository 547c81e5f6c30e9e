"""Every field of free text, in every kind's schema, reaches the paper. A new field is tried without being listed."""

import copy
import itertools
import re
import string

import pytest
import yaml

from cardgen.core import bundled
from cardgen.rules.registry import GAMES, bundled_game
from tests.support import fleet, only_card, pdf_text, scenario

CARDS = [(game, kind.name) for game in GAMES for kind in bundled_game(game).registered if kind.projection]
# These name a file or another definition.
NAMING = {"like", "art", "art_focus", "card", "sides", "side", "escape", "destroy", "capture", "survive", "remove"}
# A waiver prints only where its check fails. A variant's additions are items of the lists that are tried here.
SKIPPED = {*NAMING, "waive", "add"}
BUNDLED = [
    yaml.safe_load(file.read_text()) for folder in bundled.DEFINITIONS for file in sorted(folder.rglob("*.yaml"))
]
# Items for the lists that neither a starter nor a bundled card shows in full.
ITEMS = {"abilities": {}, "carries": {"card": "Petrel"}, "units": {"card": "Petrel"}}
FOCUS = {"weapon": "arcane focus", "circle": 4, "spell": {"effect": 10, "range": 30}}
GAMES_OWN_ITEMS = {"earthdawn": {"batteries": FOCUS, "weapons": FOCUS}}


def text_fields(rule, key=()):
    """The key of each, with 0 standing for a list's first item."""
    if rule.types == ["string"] and not rule.choices and "form" not in rule.meta:
        yield key
    for name, field in rule.fields.items() if "dict" in rule.types else ():
        yield from () if name in SKIPPED else text_fields(field, (*key, name))
    if "list" in rule.types:
        yield from text_fields(rule.item, (*key, 0))


def mark(definition, game, kind):
    """Put a word of its own in each field that can be reached, and return the words by key."""
    letters, words = itertools.product(string.ascii_lowercase, repeat=2), {}
    for key in text_fields(bundled_game(game).definition_rule(kind, bundled_game(game).tables)):
        *path, last = key
        if last == 0:
            *path, last = path
        if path[:1] == ["override"] and path[1] not in definition["override"]:
            continue
        place, word = definition, "Zq" + "".join(next(letters))
        for step in path:
            place = place[step]
        place[last], words[key] = [word] if key[-1] == 0 else word, word
    return words


def missing(words, *files):
    printed = re.sub(r"\W", "", " ".join(map(pdf_text, files))).lower()
    return [key for key, word in words.items() if word.lower() not in printed]


@pytest.mark.parametrize(("game", "kind"), CARDS)
def test_every_text_of_a_card_is_on_the_card(run, write, game, kind):
    definition = yaml.safe_load(bundled_game(game).starter(kind))
    definition.pop("expect", None)
    rule = bundled_game(game).definition_rule(kind, bundled_game(game).tables)
    for name in {key[0] for key in text_fields(rule) if key[1:2] == (0,)}:
        others = (
            own[name][0] for own in (definition, *BUNDLED) if own.get("game", "calidar") == game and own.get(name)
        )
        given = ITEMS | GAMES_OWN_ITEMS.get(game, {})
        definition[name] = [copy.deepcopy(given[name] if name in given else next(others))]
    mark(definition | {"override": {}}, game, kind)  # some of the items need a name
    card, stats = only_card(write("a.yaml", yaml.safe_dump(definition)), edition=2), rule.fields["override"].fields
    definition["override"] = {
        name: {"value": value} for name, value in card.stats.items() if name in stats and card.workings[name].printed
    }
    words = mark(definition, game, kind)
    run("build", write("a.yaml", yaml.safe_dump(definition)), "--edition", 2)
    assert len(words) > 10
    assert missing(words, "deck.pdf") == []


def test_every_text_of_a_fleet_and_a_scenario_is_in_the_kit(run, write):
    places = {"terrain": [{"at": ["0505"]}], "labels": [{"at": "0606"}]}
    side, battle = yaml.safe_load(fleet(units=[ITEMS["units"]])), yaml.safe_load(scenario(objectives=[{}], map=places))
    words = {("fleet", *key): word for key, word in mark(side, "calidar", "fleet").items()}
    words |= {key: f"{word}s" for key, word in mark(battle, "calidar", "scenario").items()}
    # A vessel that was taken gets no sheet, so her captor's name goes to another.
    side["units"].append({"card": "Firefly", "taken_by": side["units"][0].pop("taken_by")})
    write("fleets/a.yaml", yaml.safe_dump(side))
    write("scenarios/a.yaml", re.sub(r"Zq..", r"\g<0>s", yaml.safe_dump(battle)).replace("Petrel", side["name"]))
    run("kit", words["name",], "--only", "briefing,rosters,sheets", "--without", "odds")
    assert ("credit",) in words
    assert missing(words, "kit.pdf") == []


def test_what_a_variant_adds_is_on_its_card(run, write):
    weapon = {"type": "ballista", "at": "aft", "notes": "Zqnotes"}
    added = {"abilities": [{"name": "Zqname", "text": "Zqtext"}], "weapons": [weapon]}
    run("build", write("a.yaml", yaml.safe_dump({"kind": "ship", "name": "Heron", "like": "Petrel", "add": added})))
    assert missing({word: word for word in ("Zqnotes", "Zqname", "Zqtext")}, "deck.pdf") == []
