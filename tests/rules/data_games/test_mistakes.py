"""Each mistake in a game is told once, by file, line, cause and fix, before any card needs the faulty part."""

import random
import re

import pytest

import cardgen
from cardgen.core import bundled
from cardgen.read.schema.rule import Rule
from cardgen.rules.data_games.sections import grammar
from cardgen.rules.registry import BUNDLED, GAMES, bundled_game
from tests.rules.data_games.conftest import GAME

SHIP = "game: lanes\nname: Gull\nframe: barque\nguns: [laser, {type: lance, arc: aft}]\n"


@pytest.mark.parametrize(
    ("old", "new", "cause", "fix"),
    [
        ("tier.budget - points", "tier.budget - pionts", "there is no field, stat or table 'pionts'", "'points'?"),
        ("tier.budget - points", "tier.budgte - points", "has no 'budgte'", "Did you mean 'budget'?"),
        ("tier.budget - points", "sum(guns.tons)", "guns has no 'tons'", "Choose from: type, arc"),
        ("tier.budget - points", "spare + 1", "spare is worked out from itself", "Give the field"),
        ("tier.budget - points", "tier.budget -", "cannot read 'tier.budget -'", "Put a sign"),
        ("tier.budget - points", 'if(frame = "barqeu", 1, 2)', "frame can never be 'barqeu'", "'barque'?"),
        ("tier.budget - points", "if(frame = barque, 1, 2)", "no field, stat or table 'barque'", "Put quotes around"),
        ("[frame.size].factor", "[frme.size].factor", "no field, stat or table 'frme'", "Did you mean 'frame'?"),
        ("{-spare}", "{-spar}", "no field, stat or table 'spar'", "Did you mean 'spare'?"),
        ("{-spare}", "{-spare", "a { has no partner", "Put a formula between"),
        ("guns.damage:", "gnus.damage:", "'gnus' is not a list of groups", "'guns'"),
        ("speed: drives[drive][frame.size]", "speed: {label: Speed}", "speed has no formula", "Give it a formula"),
        ("speed: drives", "speed: 1\n      Speed: drives", "'Speed' is given twice", "Keep one"),
        ("speed: drives", "if: 1\n      speed: drives", "'if' cannot be a name", "Formulas use that word"),
        ("speed: drives", "copies: 1\n      speed: drives", "a ship already has 'copies'", "another name"),
        ("for: side in", "for: side +", "for needs a name and a list", "Write it as in"),
        ("{choices: frames,", "{choices: frmes,", "there is no table 'frmes'", "Did you mean 'frames'?"),
        ("drives, default: B", "drives, default: Z", "drive.default cannot be 'Z'", "Choose from: A, B, C"),
        ("{type: integer, min: 1,", "{type: intger, min: 1,", "type cannot be 'intger'", "Did you mean 'integer'?"),
        ("{type: integer, min: 1,", "{type: integer, min: 5, max: 1,", "min is above max", "Swap them"),
        ("{type: integer, min: 1,", "{type: string, regex: (a+)+b,", "unknown field 'regex'", "List the choices"),
        ("{type: integer, min: 1,", "{min: 1,", "has no type", "Give it one"),
        ("[small, 10, 1, -, 1/2]", "[small, 10, 1, 1/2]", "has 4 cells, but there are 5 columns", "Write - for"),
        ("{budget: 120}", "{budgte: 120}", "no other row has 'budgte'", "Did you mean 'budget'?"),
        ("{budget: 120}", '{budget: "=1 +"}', "cannot read", "Put a sign"),
        ("    weapons: guns", "    card: {figures: [sped]}", "ship has no field or stat 'sped'", "'speed'?"),
        ("    weapons: guns", "    card: {picture: {hull: cliper}}", "hull cannot be 'cliper'", "'clipper'?"),
        ("    weapons: guns", "    folder: ../../etc", "folder cannot be", "one word"),
        ("    weapons: guns", "    cheks: []", "unknown field 'cheks'", "Choose from"),
        ("title: Void Lanes", "title: !!python/object/apply:os.system [id]", "is not supported", "quotes"),
    ],
)
def test_a_mistake_in_a_game(game, problems, old, new, cause, fix):
    lines = game(old, new).read_text().splitlines()
    (problem,) = problems("game: lanes\nname: Gull\nframe: barque\n")
    line = int(re.match(r"games/lanes/game\.yaml:(\d+):\d+: error: ", problem)[1])
    assert any(part in lines[line - 1] for part in new.splitlines())
    assert cause in problem.splitlines()[0]
    assert fix in problem.splitlines()[1]


def test_a_circle_is_named_in_full(game, problems):
    game("count * type.points", "count * spare")
    (problem,) = problems(SHIP)
    assert re.search(r"a circle: (\S+) needs \S+, which needs \S+, which needs \1\n", problem)
    assert all(name in problem for name in ("spare", "points", "guns.points"))


def test_no_slip_in_a_game_gives_a_traceback(write):
    """Each round drops a line, or swaps a word for one that means something else."""
    chance = random.Random(7)
    others = [
        "",
        "[]",
        "{}",
        "0",
        "-1",
        "yes",
        "none",
        "[a, [b]]",
        "{a: b}",
        "guns",
        "frames",
        "list",
        "dict",
        "*",
        "=x",
    ]
    write("ships/a.yaml", SHIP)
    pieces = re.split(r"(\w+|\n)", GAME)
    for _ in range(150):
        changed = list(pieces)
        changed[chance.randrange(1, len(pieces), 2)] = chance.choice([*others, chance.choice(pieces[1::2])])
        write("games/lanes/game.yaml", "".join(changed))
        assert [own for own in cardgen.check("ships") if not (own.location.line and own.hint)] == [], "".join(changed)


@pytest.mark.parametrize("section", ["game", "kind", "field", "stat", "weapon_figure", "reference", "table"])
def test_the_grammar_is_a_sound_schema(section):
    assert Rule(grammar(section).cerberus).fields


@pytest.mark.parametrize("name", GAMES[1:])
def test_a_bundled_game_is_what_a_user_could_have_written(write, name):
    assert not list((bundled.PACKAGE / "games" / name).glob("*.py"))
    assert {kind.folder for kind in bundled_game(name).kinds.values()} <= set(BUNDLED.kind_folders)
    write("games/mine/game.yaml", (bundled.PACKAGE / "games" / name / "game.yaml").read_text())
    for file in (bundled.DEFINITIONS[0] / name).glob("*.yaml"):
        write(f"ships/{file.name}", file.read_text().replace(f"game: {name}", "game: mine"))
    mine, theirs = (cardgen.load(folder) for folder in ("ships", bundled.DEFINITIONS[0] / name))
    assert {card.game for card in mine} == {"mine"}
    assert [(card.stats, card.weapons) for card in mine] == [(card.stats, card.weapons) for card in theirs]
