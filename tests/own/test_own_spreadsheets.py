"""Own fields, kinds and games in spreadsheets, both ways."""

import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cardgen
from tests.support import as_yaml, only_card

RELICS = """
tables: {parts: {cabin: 1, bay 50: 2}}
kinds:
  relic:
    fields:
      notes: text
      amount: {type: integer, unit: gp}
      type: string
      id: string
      damage: dice
      reach: range
      share: fraction
      weight: {type: number, label: Burden}
      gun: integer
      gun_2: integer
      range_m: integer
      cursed: boolean
      parts: {type: dict, choices: parts}
      tags: {type: list, default: [old]}
      steps: {type: list, schema: number}
      grid: {type: list, schema: {type: list, schema: integer}}
      tanks: {type: list, fields: {tons: number, count: integer}}
      turrets:
        type: list
        fields:
          size: {allowed: [1, 2, 3]}
          name: string
          hit: dice
          guns: {type: list, fields: {type: {allowed: [laser, missile]}, count: integer}}
    stats: {worth: {formula: amount or 0}}
    checks: [{name: too dear, require: worth < 1000}]
"""
WORDS = st.sampled_from(
    ["relic", "007", "=1+1", "a, b; (c", "none", "2-6", 'say "x": y', "laser", "3 rings", "#1", "-"]
)
COUNTS = st.integers(0, 3)
NUMBERS = st.sampled_from([0, 1, -2, 1.5, 34.929, 46024])
DICE = st.sampled_from(["2d6", "1d4+1", "3"])


def group(**fields):
    return st.fixed_dictionaries({}, optional=fields)


def some(items):
    return st.lists(items, max_size=3)


GUNS = some(group(type=st.sampled_from(["laser", "missile"]), count=COUNTS))
FIELDS = group(
    notes=WORDS | st.just("One line.\nAnother."),
    amount=COUNTS,
    type=WORDS,
    id=WORDS,
    damage=DICE,
    reach=st.sampled_from(["2-6", "8"]),
    share=st.sampled_from(["1/2", "1 1/3", "5%"]) | NUMBERS,
    weight=NUMBERS,
    gun=COUNTS,
    gun_2=COUNTS,
    range_m=COUNTS,
    cursed=st.booleans(),
    parts=group(**{"cabin": COUNTS, "bay 50": COUNTS}),
    tags=some(WORDS),
    steps=some(NUMBERS),
    grid=some(some(COUNTS)),
    tanks=some(group(tons=NUMBERS, count=COUNTS)),
    turrets=some(group(size=st.integers(1, 3), name=WORDS, hit=DICE, guns=GUNS)),
)


def as_read(paths):
    return {card.name: (card.game, card.kind, card.own_fields, card.stats, card.copies) for card in cardgen.load(paths)}


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(cards=st.lists(FIELDS, min_size=4, max_size=4))
def test_any_own_fields_read_back_the_same(run, write, suffix, cards):
    write("cardgen.yaml", RELICS)
    write("relics/a.yaml", "---\n".join(as_yaml(kind="relic", name=f"R{n}", **own) for n, own in enumerate(cards)))
    assert run("export", suffix, "--force").stderr == ""
    assert as_read(f"cards.{suffix}") == as_read("relics")


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_games_variants_claims_and_waivers_read_back_the_same(pirates, additions, run, write, suffix):
    write(
        "ships/b.yaml",
        """
        {name: Hawk, like: Gull, guns: [{type: laser, count: 3}], waive: {mounts: As published}}
        ---
        {name: Free, game: pirates, hull: 100, override: {weeks: {value: 1, why: Magic}}, expect: {weeks: 1}}
        """,
    )
    assert run("export", suffix).stderr == ""
    assert cardgen.check(f"cards.{suffix}") == []
    assert as_read(f"cards.{suffix}") == as_read(())


@pytest.mark.parametrize(
    ("headings", "cells", "fields"),
    [
        ("Notes,Amount,Type,ID", "Shiny,12,relic,007", {"notes": "Shiny", "amount": 12, "type": "relic", "id": "007"}),
        ("Gun,Gun 2,range_m,# amount", "1,2,3,4", {"gun": 1, "gun_2": 2, "range_m": 3}),
        ("Burden,Amount (gp),Share", "1.5,3,1/2", {"weight": 1.5, "amount": 3, "share": "1/2"}),
        ("parts.cabin,parts.bay 50", "1,2", {"parts": {"cabin": 1, "bay 50": 2}}),
        ("steps", '"1,5; 2"', {"steps": [1.5, 2]}),
        ("grid", '"1 2; 3"', {"grid": [[1, 2], [3]]}),
        ("tanks", '"(tons: 4, count: 2); (tons: 1)"', {"tanks": [{"tons": 4, "count": 2}, {"tons": 1}]}),
        (
            "turrets",
            "Top 2d6 (size: 2; guns: (2 laser; missile))",
            {
                "turrets": [
                    {
                        "name": "Top",
                        "hit": "2d6",
                        "size": 2,
                        "guns": [{"type": "laser", "count": 2}, {"type": "missile"}],
                    }
                ]
            },
        ),
    ],
)
def test_a_table_as_it_is_typed(write, headings, cells, fields):
    write("cardgen.yaml", RELICS)
    path = write("a.csv", f"Relic,kind,{headings}\nOrb,relic,{cells}\n")
    assert cardgen.check(path) == []
    card = only_card(path)
    given = {name: value for name, value in card.own_fields.items() if value not in ([], {}, ["old"])}
    assert (given, card.copies) == (fields, 1)


@pytest.mark.parametrize(
    ("heading", "cell", "words"),
    [
        ("amount (silver)", "3", "cannot be given in 'silver'"),
        ("too dear", "yes", "'too dear'"),
        ("amuont", "3", "Did you mean 'amount'?"),
        ("share", "02-Jan", "looks like a date"),
        ("tanks", "tons: 4; count: 2", "could be an entry, or a part of one"),
    ],
)
def test_no_column_is_misread_in_silence(write, heading, cell, words):
    write("cardgen.yaml", RELICS)
    (problem,) = cardgen.check(write("a.csv", f"name,kind,{heading}\nOrb,relic,{cell}\n"))
    assert words in str(problem)


def test_a_listed_table_of_an_own_game_and_a_copy_of_its_row(pirates, run, write):
    write("cardgen.yaml", "spreadsheets: [more.csv]")
    write("more.csv", "name;game;like;hull;guns\nKite;pirates;;200;2 cannon\nOwl;;Kite;100;\n")
    run("new", "ship", "Hawk", "--like", "Kite")
    prices = {card.name: card.stats.get("price") for card in cardgen.load()}
    assert (prices["Kite"], prices["Owl"], prices["Hawk"]) == (8.058, 2.158, 8.058)


def test_a_row_of_own_units_under_the_headings(write):
    write("cardgen.yaml", RELICS)
    assert only_card(write("a.csv", "name,kind,amount\n,,gp\nOrb,relic,3\n")).stats == {"worth": 3}


def test_own_fields_in_an_ods_workbook(write):
    write("cardgen.yaml", RELICS)
    rows = [["Relic", "Notes", "Share", "Damage"], ["Orb", "Shiny", "1/2", "2d6"]]
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    table = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    spaces = (f'xmlns:{own}="urn:oasis:names:tc:opendocument:xmlns:{own}:1.0"' for own in ("office", "table", "text"))
    with zipfile.ZipFile("a.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml", f"<office:body {' '.join(spaces)}><table:table>{table}</table:table></office:body>"
        )
    fields = only_card("a.ods").own_fields
    assert (fields["notes"], fields["share"], fields["damage"]) == ("Shiny", "1/2", "2d6")


def test_own_fields_may_come_from_a_rules_file(write):
    rules = write("rules.yaml", RELICS)
    assert only_card(write("a.csv", "name,kind,amount\nOrb,relic,3\n"), rules=rules).stats == {"worth": 3}


def test_a_sheets_name_is_short_enough_for_excel(pirates, run):
    Path("games/pirates").rename(f"games/{'p' * 40}")
    Path("officers/bosun.yaml").unlink()
    Path("ships/a.yaml").write_text(f"{{game: {'p' * 40}, name: Gull, hull: 100}}")
    assert run("export", "xlsx").stderr == ""
    assert [len(name) for name in openpyxl.load_workbook("cards.xlsx").sheetnames] == [31]


def test_text_stats_do_not_become_formulas(run, write):
    write("cardgen.yaml", "kinds: {note: {fields: {said: string}, stats: {echo: said, debt: 0 - 3}}}")
    write("notes/a.yaml", "{kind: note, name: '@A', said: '=1+1'}")
    assert run("stats", "--format", "csv").stdout == "name,kind,game,echo,debt\n'@A,note,calidar,'=1+1,-3\n"
