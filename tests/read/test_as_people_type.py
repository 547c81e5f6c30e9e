import pytest

import cardgen
from tests.support import only_card

CLEAN = """\
kind: ship
name: Aëreen’s Café
length: 120
hull: warship
armor: dragon scales
realm: kragdur
sails: {sets: 3, masts: 3, crew_per_mast: 8, stabilizers: 1}
marines: true
weapons:
  - {type: light catapult, at: midship, side: center}
abilities:
  - {name: Swift, text: Quick to turn.}
"""


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("é", "e\u0301").encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
        f"---\n{CLEAN}---\n# nothing more\n".encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
    ],
    ids=range(10),
)
def test_however_it_is_saved(write, saved):
    assert only_card(write("a.YML", saved)).digest == only_card(write("b.yaml", CLEAN)).digest


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("kind: ship", "KIND: Ship"),
        ("crew_per_mast", "Crew per mast"),
        ("crew_per_mast", "crew-per-mast"),
        ("light catapult", "Light_Catapults"),
        ("weapons:", "Weapon:"),
        ("abilities:", "ability:"),
        ("armor", "Armour"),
        ("stabilizers", "stabilisers"),
        ("center", "Centre"),
        ("midship", "amidships"),
        ("kragdur", "Kragdûr"),
        ("true", "Yes"),
        ("Aëreen’s Café", "“Aëreen’s Café”"),
        ("  - {type", "  {type"),
        ("sets: 3", "sets: 03"),
        ("sets: 3", "<<: {sets: 3, masts: 1}"),
        ("marines: true", "marines: true\noars: none\nsubtitle:"),
        *(("120", length) for length in ("120 ft", "120ft.", "120'", "120’", "120′", '"120"', "0120", "120,0 Feet")),
        ("120", "36.5 m"),
        ("120", "36,6 metres"),
    ],
)
def test_however_it_is_typed(write, clean, typed):
    assert only_card(write("a.yaml", CLEAN.replace(clean, typed))).digest == only_card(write("b.yaml", CLEAN)).digest


@pytest.mark.parametrize("name", ["No", "1805", "007", "1:30", "2024-13-45", "null", "1e3", "On", "0x1F"])
def test_a_name_stays_as_typed(write, name):
    assert only_card(write("a.yaml", CLEAN.replace("Aëreen’s Café", name))).name == name


@pytest.mark.parametrize(
    ("clean", "typed", "line", "words"),
    [
        ("length", "lenght", 3, "Did you mean 'length'?"),
        ("warship", "worship", 4, "Did you mean 'warship'?"),
        ("\nname:", "\nnam:", 2, "Did you mean 'name'?"),
        ("marines: true", "crew: 40", 8, "Claim it under expect"),
        ("kind", "knid", 1, "Did you mean 'kind'?"),
        ("marines: true", "Length: 90", 8, "on lines 3 and 8"),
        ("  - {type", "\t- {type", 10, "indented with a tab"),
        ("Aëreen’s Café", "Dawn: The Return", 2, "Put the whole text in quotes"),
        ("Aëreen’s Café", "Ship #3", 2, "would lose '#3'"),
        ("Aëreen’s Café", "&Co Trader", 2, "would drop '&Co'"),
        ("Aëreen’s Café", "!Kung Trader", 2, "put it in quotes"),
        ("Aëreen’s Café", "*Star", 2, "put it in quotes"),
        ("marines: true", "color: #aa0000", 8, "would lose '#aa0000'"),
        ("length: 120", "length:120", 3, "no space after this colon"),
        ("sets: 3", "sets:3", 7, "no space after the colon"),
        ("Quick to turn.", "Quick, and agile.", 12, "a comma ends the value"),
        ("120", "1:30", 3, "is not a length"),
        ("120", "1,200", 3, "could mean 1200 or 1.2"),
        ("120", ".nan", 3, "is not a length"),
        ("120", "-120", 3, "outside 5 to 2,000"),
        ("sets: 3", "sets: true", 7, "is not a number"),
        ("sets: 3", "sets: 2.5", 7, "not a whole number"),
        ("marines: true", "expect: {mv_table: {gale: [1,000, 2, 3, 4]}}", 8, "would be read as two numbers"),
        ("marines: true", "magic: [1, 2]", 8, "must be a single value"),
        ("marines: true", "format: 2", 8, "format cannot be '2'"),
        ("stabilizers: 1}", "stabilizers: 1", 7, "what this { opens"),
        ("Café", "Caf\x00", 2, "U+0000"),
    ],
)
def test_slips_are_named_with_their_line(write, clean, typed, line, words):
    (problem,) = cardgen.check(write("a.yaml", CLEAN.replace(clean, typed)))
    assert (problem.severity, problem.location.line) == ("error", line)
    assert words in str(problem)


@pytest.mark.parametrize("name", ["Hull # 7", "Hull #seven"])
def test_a_comment_that_may_be_text_is_warned_of(write, name):
    (problem,) = cardgen.check(write("a.yaml", CLEAN.replace("Aëreen’s Café", name)))
    assert (problem.severity, "would lose" in problem.message) == ("warning", True)


def test_broken_rules_are_reported_beside_slips(write):
    text = CLEAN.replace("120", "long").replace("warship", "wood").replace("per_mast: 8", "per_mast: 30")
    problems = cardgen.check(write("a.yaml", text.replace("light catapult", "ram")))
    assert [problem.location.line for problem in problems] == [3, 4, 7, 10]


def test_all_problems_come_at_once_with_columns(write):
    write("a.yaml", CLEAN.replace("warship", "wood").replace("masts: 3", "masts: many"))
    write("b.yaml", "- name: in a list")
    write("c.yaml", "")
    places = [str(problem.location) for problem in cardgen.check(".")]
    assert places == ["a.yaml:4:7", "a.yaml:7:25", "b.yaml:1:1", "c.yaml:1:1"]
