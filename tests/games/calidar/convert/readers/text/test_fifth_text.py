import textwrap

import pytest

PASTED = """GALE KITE
Large beast, unaligned
Armor Class 14 (natural armor)
Hit Points 45 (6d10 + 12)
Speed 10 ft., climb 10 ft.,
fly 60 ft.
STR DEX CON INT WIS CHA
16 (+3) 12 (+1) 14 (+2) 3 (−4) 10 (+0) 8 (−1)
Senses darkvision 60 ft., passive
Perception 10
Challenge 2 (450 XP)
Speed Burst. The kite outruns the weath-
er when it is over the
Great Vault. It never tires.
ACTIONS
Peck. Melee Weapon Attack: +5 to hit, reach 5 ft.,
one target. Hit: 7 (1d8 + 3) piercing damage.
"""
PASTED_2024 = """Gale Kite
Large Beast, Unaligned
AC 14 Initiative +1 (11)
HP 45 (6d10 + 12)
Speed 10 ft., Fly 60 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 16 +3 +3 Dex 12 +1 +1 Con 14 +2 +2
Int 3 −4 −4 Wis 10 +0 +0 Cha 8 −1 −1
CR 2 (XP 450; PB +2)
Traits
Speed Burst. The kite outruns the weather when it is over the Great Vault. It never tires.
Actions
Peck. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3)
Piercing damage.
"""
MARKDOWN = """## Gale Kite
*Large beast, unaligned*
___
- **Armor Class** 14
- **Hit Points:** 45(6d10 + 12)
- **Speed**: 10ft., fly 60ft.
___
|STR|DEX|CON|INT|WIS|CHA|
|:---:|:---:|:---:|:---:|:---:|:---:|
|16 (+3)|12 (+1)|14 (+2)|3 (-4)|10 (+0)|8 (-1)|
___
***Speed Burst.*** The kite outruns the weather when it is over the *Great Vault*. It never tires.
### Actions
**_Peck_**. _Melee Weapon Attack:_ +5 to hit, reach 5 ft., one target. *Hit:* 7 (1d8 + 3) piercing damage.
"""
V3 = "{{monster,frame\n" + MARKDOWN.replace("- **", "**").replace("Class** ", "Class** :: ") + "}}\nKites nest high."
LEGACY = "___\n" + textwrap.indent(MARKDOWN, "> ") + "\nKites nest high."
WEB_PAGE = PASTED.replace("Hit Points ", "Hit Points\n").replace("STR DEX CON", "STR\nDEX\nCON")
LAYOUTS = {
    "2014": PASTED,
    "2024": PASTED_2024,
    "markdown": MARKDOWN,
    "v3": V3,
    "legacy": LEGACY,
    "web page": WEB_PAGE,
    "tabs": PASTED_2024.replace("AC 14 ", "AC\t14\t").replace("Kite\n", "Kite\t\n"),
    "spaced": PASTED_2024.replace("\n", "\r\n\r\n").replace("3)\r\n\r\n", "3) "),
    "labels": PASTED_2024.replace("Gale Kite\nLarge Beast, Unaligned", "Name: Gale Kite\nSize: Large\nType: Beast"),
    "v3 in columns": V3.replace("**Armor", "{{stats\n{{vitals\n**Armor").replace("___\n|STR", "}}\n}}\n|STR"),
    "front matter": f"---\nname: Gale Kite\nac: 14\n---\n{MARKDOWN}",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_card(convert, layout):
    run = convert(LAYOUTS[layout])
    assert (run.monster["name"], run.monster["subtitle"]) == ("Gale Kite", "Large beast")
    assert (run.figures, run.rows) == (("5e", 72, 14, 60), [("Peck", 1, "1d8+3 piercing")])
    assert run.notes == {"Peck": None}
    assert run.abilities == {
        "Speed Burst": "The kite outruns the weather when it is over the Great Vault. It never tires."
    }


def test_text_outside_a_frame_is_kept_in_a_comment(convert):
    assert "Text after the stat block: Kites nest high." in convert(V3).text


def test_a_block_without_a_figure_is_reported_with_its_line(convert):
    broken = PASTED.replace("GALE", "MUTE").replace("Armor Class 14 (natural armor)\n", "")
    run = convert(PASTED + broken + PASTED_2024)
    assert list(run.monsters) == ["Gale Kite (2)", "Gale Kite"]
    assert "source:18: error: Mute Kite: it gives no armor class" in run.err


def test_sections_and_spell_lists(convert):
    more = "Spellcasting. It casts:\nAt Will: Fog\n1/Day Each: Hail\nLegendary Actions\nIt has two.\nSoar. It rises.\n"
    abilities = convert(PASTED_2024 + more).abilities
    assert abilities["Spellcasting"] == "It casts:\nAt Will: Fog\n1/Day Each: Hail"
    assert list(abilities.items())[-2:] == [("Legendary actions", "It has two."), ("Legendary: Soar", "It rises.")]
