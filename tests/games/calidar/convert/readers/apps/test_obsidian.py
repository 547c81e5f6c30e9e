import textwrap

import pytest

FIELDS = """name: Gale Kite
size: Large
ac: 14
hp: 45
hit_dice: 6d10
stats: [16, 12, 14, 3, 10, 8]
speed: 10 ft., fly 60 ft.
traits:
  - name: Variant: Storm Kite
    desc: It is kite #1, and it&#x27;s loud.
"""
BLOCK = f"```statblock\nimage: [[Kite.png]]\n{FIELDS}```\n"


@pytest.mark.parametrize(
    "note",
    [BLOCK, f"---\n{FIELDS}---\n{BLOCK}", f"---\nstatblock: true\n{FIELDS}---\nLore.", textwrap.indent(BLOCK, "> ")],
    ids=["block", "repeated", "front matter", "callout"],
)
def test_a_note_is_read_once_despite_missing_quotes(convert, note):
    run = convert(note)
    assert run.figures == ("5e", 72, 14, 60)
    assert run.abilities == {"Variant: Storm Kite": "It is kite #1, and it's loud."}


def test_the_basic_fantasy_layout(convert):
    fields = "name: Flapper\nlayout: BFRPG\nac: 4 [15]\nhit_dice: 3\nspeed: Fly 60' (20')'\n"
    run = convert(f'```statblock\n{fields}actions:\n  - {{name: spur, desc: "D20 to hit, 1d4"}}\n```\nIt nests high.')
    assert (run.figures, run.rows) == (("osr", 24, 15, 60), [("Spur", 1, "1d4")])
    assert "It nests high." in run.text


def test_a_reference_to_the_plugins_bestiary_is_named(convert):
    run = convert(f"{BLOCK}\n```statblock\nmonster: Old Tom\n```")
    assert (run.code, list(run.monsters)) == (1, ["Gale Kite"])
    assert "source:15: error: Old Tom: it takes its figures from 'Old Tom'" in run.err


def test_a_base_may_be_in_a_later_note(convert, tmp_path):
    (tmp_path / "base.md").write_text(BLOCK.replace("traits:", "traits:\n  - {name: Keen, desc: It sees.}"))
    changes = "traits:\n  - {name: Keen, desc: It stares.}\ntraits+:\n  - {name: Old, desc: It creaks.}\n"
    changes += "traits-:\n  - name: 'Variant: Storm Kite'\n"
    block = f"```statblock\nmonster: Gale Kite\nname: Old Tom\nac: 11\n{changes}```"
    run = convert(block, "base.md", "--only", "Old Tom")
    assert (run.figures, run.abilities) == (("5e", 72, 11, 60), {"Keen": "It stares.", "Old": "It creaks."})


def test_bases_in_a_circle_end(convert):
    run = convert("```statblock\nname: A\nextends: B\n```\n```statblock\nname: B\nextends: [A, B]\n```")
    assert (run.code, run.texts) == (1, {})
