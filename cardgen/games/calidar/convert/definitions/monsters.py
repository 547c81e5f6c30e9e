"""A neutral stat block to a monster definition, with a comment for every guess."""

import math
import re
from collections.abc import Mapping
from typing import Any

from cardgen.games.calidar.convert.attacks import read_attacks
from cardgen.games.calidar.convert.common.markup import one_line
from cardgen.games.calidar.convert.common.model import AttackRow, Paragraph, StatBlock
from cardgen.games.calidar.convert.common.values import joined
from cardgen.games.calidar.convert.definitions import audit, looks
from cardgen.games.calidar.convert.definitions.new_definition import NewDefinition, name_and_text, new_definition
from cardgen.games.calidar.convert.definitions.yaml_lines import YamlField, YamlFields
from cardgen.games.calidar.convert.figures import life_and_armor
from cardgen.read.spelling import sentence

_SUBTITLE_CHARS = 100
_MOST_HEXES = 99


def define_monster(
    block: StatBlock, fly: life_and_armor.ExplainedNumber | None, tables: Mapping[str, Any]
) -> NewDefinition:
    conversion = tables["conversion"]
    life, hit_dice = life_and_armor.life_points(block)
    armor = life_and_armor.armor_class(block, conversion["descending_ac_base"])
    size = looks.choose_size(block, hit_dice.count if hit_dice else None, life.value, conversion["large_hit_dice"])
    body = looks.choose_body(block, flies=bool(fly))
    flight = looks.choose_flight(block, body.value) if fly else looks.Choice("none", "the source has no flying speed")
    choices = {"size": size, "flight": flight, "body": body, "color": looks.choose_color(block)}
    source = {"life_points": life, "ac": armor, "fly": fly}
    attacks, paragraphs = read_attacks(block, hit_dice)
    block.warnings += audit.lost_attacks(block, attacks, paragraphs)
    subtitle = _subtitle(block)
    fields = [
        YamlField("subtitle", subtitle),
        *(YamlField(key, choice.value, choice.reason) for key, choice in choices.items() if choice),
        YamlField("flock", looks.is_flock(block), "a guess: its life points already count the whole swarm"),
        YamlField(
            "source",
            [
                YamlField(
                    "system",
                    block.system,
                    "a guess from the words that its stat block uses" if block.system_is_guess else "",
                ),
                *(YamlField(key, figure.value, figure.working) for key, figure in source.items() if figure),
            ],
        ),
        YamlField("attacks", tuple(_attack_fields(attack, tables["scale"]["hex_feet"]) for attack in attacks)),
    ]
    block.asides[:0] = [
        ("Speed", "" if fly and block.speed in fly.working else block.speed),
        ("Hit points", block.hit_points),
        ("Type", "" if subtitle else block.creature_type),
    ]
    definition = new_definition("monster", block, fields, [*_from_figures(block), *paragraphs])
    definition.has_fixed_life = hit_dice is None
    definition.is_harmless = not any(attack.damage for attack in attacks)
    if outside := audit.damage_outside_its_turn(paragraphs):
        definition.dice_left_as_text = len(outside)
        definition.warnings.append(
            f"damage dealt outside its turn does not count, and prints as text: {', '.join(outside)}"
        )
    return definition


def _subtitle(block: StatBlock) -> str:
    kind = one_line(block.creature_type)
    size = block.size if len(block.size) > 2 else ""
    subtitle = sentence(
        joined(" ", size, re.sub(r"Tiny|(\w+)", lambda word: word[1].lower() if word[1] else word[0], kind))
    )
    return subtitle if kind and len(subtitle) <= _SUBTITLE_CHARS else ""


def _from_figures(block: StatBlock) -> list[Paragraph]:
    """What the speed and the armor class say beyond their numbers."""
    paragraphs = []
    if re.search(r"\(m\)|\(s\)", block.armor):
        weapons = "magical" if "(m)" in block.armor else "silver or magical"
        paragraphs.append(Paragraph("Immune", f"Only {weapons} weapons harm it."))
    if re.search(r"\b(?:form|only|while|as)\b", block.speed):
        paragraphs.append(Paragraph("Speed", block.speed))
    return paragraphs


def _attack_fields(attack: AttackRow, hex_feet: int) -> YamlFields:
    name, notes = name_and_text(attack.name, attack.notes, "Attack")
    hexes = min(_MOST_HEXES, math.ceil(attack.feet / hex_feet))
    working = attack.range_comment or f"{attack.feet} ft, at {hex_feet} ft a hex, rounded up"
    return [
        YamlField("name", name, attack.comment),
        YamlField("damage", attack.damage),
        YamlField("count", attack.count if attack.count > 1 else ""),
        YamlField("area", attack.area),
        YamlField("range", f"0-{hexes}" if hexes else "", working),
        YamlField("recharge", attack.recharge, attack.recharge_comment),
        YamlField("notes", notes),
    ]
