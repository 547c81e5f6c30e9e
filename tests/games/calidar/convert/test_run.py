import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.markup import tidy
from cardgen.games.calidar.convert.definitions.yaml_lines import YamlField, comment_lines, field_lines


def test_the_run_ends_with_a_table(convert, kite):
    # SR 72 ÷ 660 × 100, AR (14 − 10) × 5, MV 60 ÷ 20.
    lines = [line.split() for line in convert(kite()).out.splitlines()]
    assert lines[-2:] == [["Name", "Class", "SR", "AR", "MV"], ["Gale", "Kite", "B", "10", "20", "3"]]


def test_the_table_follows_house_rules(convert, kite):
    Path("cardgen.yaml").write_text("rules: {systems: {5e: {life_range: 144}}}")
    assert convert(kite()).out.split()[-3] == "50"


def test_walkers_are_counted_until_asked_for(convert, kite):
    both = [kite(), kite(name="Plodder", speed="30 ft.")]
    run = convert(both)
    assert (run.code, list(run.monsters)) == (0, ["Gale Kite"])
    assert "Left out 1 monster" in run.out
    assert convert(both, "--all", "--force").monsters["Plodder"]["flight"] == "none"


def test_only_takes_a_name_however_typed(convert, kite):
    run = convert([kite(), kite(name="Plodder", speed="30 ft."), kite(name="Bad", ac="?")], "--only", "PLODDER")
    assert run.monster["name"] == "Plodder"


def test_only_suggests_a_near_name(convert, kite):
    run = convert(kite(), "--only", "Gale Kit")
    assert run.code == 1
    assert "Did you mean 'Gale Kite'?" in run.err


def test_an_unknown_system_is_a_wrong_call(convert, kite):
    assert convert(kite(), "--system", "gurps").code == 2


def test_a_bad_record_is_named_and_the_others_convert(convert, kite):
    run = convert([kite(name="Mist", ac="none"), 7, kite(name="Odd", hp={}, _copy=3), kite()])
    assert (run.code, list(run.monsters)) == (1, ["Gale Kite"])
    assert "source: error: Mist (record 1): cannot read an armor class from 'none'" in run.err
    assert "record 2: this is not a stat block" in run.err
    assert "Odd (record 3)" in run.err


def test_names_get_safe_and_distinct_files(convert, kite):
    run = convert([kite(name=name) for name in ("../Up/Down", "Kite", "kite", "Kite (2)", "Kite!", "cardgen", "Con")])
    assert (run.code, len(run.texts), len(run.monsters)) == (0, 7, 7)
    assert {"up-down.yaml", "kite.yaml", "kite-2.yaml"} <= set(run.texts)


@pytest.mark.parametrize("name", ["No", "010", "1:30", "Kite #3", "Kite: [red]x[/red]", "'Tis", "{r}", "2024-01-02"])
def test_text_stays_text(convert, kite, name):
    run = convert(kite(name=name))
    assert run.monster["name"] == name
    assert name in run.out


def test_control_characters_reach_neither_file_nor_terminal(convert, kite):
    run = convert([kite(name="Ki\x1b[2Jte", lore="a\u2028sr: 99\rar: 1"), kite(name="B\x1b[2J", ac="\x1b[2J")])
    assert "\x1b" not in run.out + run.err + run.text
    assert not {"sr", "ar"} & set(run.monsters["Ki[2Jte"])


@given(st.text(min_size=1), st.integers(1, 30), st.text())
def test_any_text_reads_back_as_written(text, repeats, comment):
    text = tidy(text * repeats) or "x"
    lines = [*comment_lines(comment), *field_lines([YamlField("items", ([YamlField("text", text, comment)],))])]
    assert yaml.safe_load("\n".join(lines)) == {"items": [{"text": text}]}


def test_an_existing_file_needs_force(convert, kite):
    convert(kite())
    run = convert(kite(ac=19))
    assert (run.code, run.monsters["Gale Kite"]["source"]["ac"]) == (1, 14)
    assert "--force" in run.err
    assert convert(kite(ac=19), "--force").figures[2] == 19


def test_force_never_replaces_the_source(convert, kite):
    source = Path("gale-kite.yaml")
    source.write_text(text := yaml.safe_dump(kite()))
    assert convert(None, str(source), "-o", ".", "--force").code == 1
    assert source.read_text() == text


def test_standard_input(convert, kite):
    assert convert(None, "-", stdin=json.dumps(kite())).figures == ("5e", 72, 14, 60)


def test_a_folder_names_what_it_passes_over(convert, kite):
    Path("in/deep").mkdir(parents=True)
    Path("in/deep/kite.json").write_text(json.dumps(kite()), encoding="utf-16")
    Path("in/readme.md").write_text("My monsters.")
    run = convert(None, "in")
    assert run.monster["name"] == "Gale Kite"
    assert "readme.md: warning: passed over" in run.err


def test_what_misses_the_card_is_kept_in_comments(convert, kite):
    run = convert(kite(habitat="Sea cliffs", source="Kites of the North", damage_immunities="cold"))
    assert "Habitat: Sea cliffs" in run.text
    assert (run.monster["credit"], run.abilities) == ("Kites of the North", {"Immune": None})
    assert run.effects == [{"immune": ["cold"]}]


def test_what_is_too_long_for_its_field_is_kept(convert, kite):
    run = convert(kite(name="Very " * 30 + "Long", source="word " * 200))
    assert "Very Long" in run.text
    assert run.abilities["Credit"].count("word") == 200


LAUGHS = "name: x\nac: &a0 [1, 1]\n" + "".join(f"k{n}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "this is empty"),
        ("Dear diary.", "found no stat block"),
        ('{"spells": []}', "found no stat block"),
        (b"%PDF-1.7", "this is a PDF"),
        (b"\x89PNG\x00\x01\x02\x03" + bytes(range(1, 200)), "not text"),
        (b"PK\x03\x04broken", "workbook is damaged"),
        ('[\n{"name": "A",\n "ac" 3}]', "source:3: error: this is not valid JSON"),
        ('{"name": "A", "ac": 3, "ac": 4}', "'ac' is given twice"),
        ('{"a":' * 5000, "nested too deeply"),
        ("name: x\nac: " + "[" * 100, "nested too deeply"),
        (LAUGHS, "aliases expanded"),
        ("kind: monster\nname: Kite\n", "cardgen definition already"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_file_gets_its_cause(convert, source, message):
    run = convert(source)
    assert (run.code, run.texts) == (1, {})
    assert message in run.err


def test_a_fault_of_cardgens_own_is_not_blamed_on_the_record(run, write, kite, monkeypatch):
    monkeypatch.setattr("cardgen.games.calidar.convert.conversion.define_monster", lambda *_: len(None))
    said = run("convert", write("kite.json", json.dumps(kite())), code=1).stderr
    assert "unexpected TypeError" in said
    assert "This is a fault in cardgen" in said


def test_a_missing_file(convert):
    assert "nowhere.json: error: cannot read this file" in convert(None, "nowhere.json").err


def test_a_file_past_the_limit_is_refused(convert):
    with Path("huge.json").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "over the limit of 64 MB" in convert(None, "huge.json").err
