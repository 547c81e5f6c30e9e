"""Reading a stat block's attacks, whether they are listed in a line or described in paragraphs."""

import re

from msgspec.structs import replace

from cardgen.games.calidar.convert.attacks import reach
from cardgen.games.calidar.convert.attacks.blows import read_blows
from cardgen.games.calidar.convert.attacks.damage import DICE, as_damage
from cardgen.games.calidar.convert.attacks.described import LIMIT, as_attack, effect_of, split_run_in_attacks
from cardgen.games.calidar.convert.attacks.listed import read_routine
from cardgen.games.calidar.convert.attacks.multiattack import set_counts
from cardgen.games.calidar.convert.attacks.pairing import stems
from cardgen.games.calidar.convert.common.markup import ascii_marks, one_line, tidy
from cardgen.games.calidar.convert.common.model import ACTION, TRAIT, AttackRow, Paragraph, StatBlock
from cardgen.games.calidar.convert.common.values import joined
from cardgen.rules.dice import Dice

_OWN_LIFE = re.compile(r"damage (?:is )?equal to [\w'’ ]{1,30}(?:hit points|hp)\b", re.I)
_HAS_OPTIONS = re.compile(r"one of the following|following breath")


def read_attacks(block: StatBlock, hit_dice: Dice | None = None) -> tuple[list[AttackRow], list[Paragraph]]:
    """The rows of the attack table, and the paragraphs that are left."""
    size, count = f"{block.size} {block.name}", hit_dice.count if hit_dice else 0
    listed, routine = read_routine(block.routine, block.damage, size, count)
    shots, shooting = read_routine(block.ranged, "", size, count, is_ranged=True)
    listed, routine = listed + shots, routine + shooting
    tidied = (replace(p, name=one_line(p.name), text=tidy(p.text)) for p in block.paragraphs)
    described, paragraphs = _split_actions([part for paragraph in tidied for part in split_run_in_attacks(paragraph)])
    # An attack that is listed by name and then described needs one row.
    told = {row.name.lower(): row for row in described}
    for row in listed:
        if not row.damage and row.name.lower() in told:
            told[row.name.lower()].count = row.count
    listed = [row for row in listed if row.damage or row.name.lower() not in told]
    attacks = [*block.attacks, *listed, *described]
    if multiattack := next((p for p in paragraphs if p.is_multiattack), None):
        block.warnings += set_counts(attacks, f"{multiattack.name}. {multiattack.text}")
    for row in listed:
        _complete(row, paragraphs, hit_dice)
    if not any(row.area for row in attacks):
        attacks += _breath_among_traits(paragraphs, hit_dice)
    return attacks, [*routine, *paragraphs]


def _split_actions(paragraphs: list[Paragraph]) -> tuple[list[AttackRow], list[Paragraph]]:
    attacks, rest = [], []
    parent = Paragraph("", "")
    for paragraph in paragraphs:
        # The options of an action such as Breath Weapons follow it as paragraphs of their own, and share its limit.
        limit = LIMIT.search(parent.name)
        is_option = stems(parent.name.partition(" (")[0]) & stems(paragraph.name)
        attack = as_attack(paragraph, limit[1] if limit and is_option else "")
        if LIMIT.search(paragraph.name) and not (attack and attack.damage):
            parent = paragraph
        if attack and not attack.damage and _HAS_OPTIONS.search(paragraph.text) and "\n" not in paragraph.text:
            rest.append(paragraph)
        elif attack:
            attacks.append(attack)
        elif rows := _unnamed_list(paragraph):
            attacks += rows[0]
            rest += rows[1]
        else:
            rest.append(paragraph)
    return attacks, rest


def _unnamed_list(paragraph: Paragraph) -> tuple[list[AttackRow], list[Paragraph]] | None:
    """A list such as "Bite +5 (1d8+3), 2 claws (1d4)", under the heading Actions."""
    text = paragraph.text
    is_list = len(text) < 300 and re.match(r"[\w ×+-]{1,30}[(:] ?[-+]?\d", text) and DICE.search(text)
    is_unnamed = paragraph.section == ACTION and not paragraph.name
    return read_routine(text, "") if is_unnamed and is_list and read_blows(ascii_marks(text)) else None


def _complete(row: AttackRow, paragraphs: list[Paragraph], hit_dice: Dice | None) -> None:
    """Fill in a listed attack's damage, range or area from the paragraph of the same name."""
    wanted = stems(row.name)
    if row.range_comment:
        ranges = (reach.range_in(paragraph.text) for paragraph in paragraphs if wanted == stems(paragraph.name))
        if feet := max(ranges, default=0):
            row.feet, row.range_comment = feet, ""
    if row.damage and not row.area:
        return
    named = (p for p in paragraphs if wanted <= stems(p.name) or (row.area and reach.BREATH.search(p.name)))
    if paragraph := min(named, key=lambda paragraph: not wanted <= stems(paragraph.name), default=None):
        effect = _effect(paragraph, hit_dice)
        if effect.damage and not row.damage:
            row.damage, row.comment = effect.damage, joined(" ", row.comment, effect.comment)
            row.area |= effect.area and not row.is_rolled
        if row.damage or row.area:
            row.feet = row.feet or effect.feet
            reach.set_recharge(row, "", f"{paragraph.name}. {paragraph.text}")


def _effect(paragraph: Paragraph, hit_dice: Dice | None) -> AttackRow:
    effect = effect_of(paragraph.name, paragraph.text)
    if effect.damage:
        effect.comment = joined(" ", f"from the text of {paragraph.name};", effect.comment).rstrip(";")
    elif hit_dice and _OWN_LIFE.search(paragraph.text):
        effect.damage = as_damage(hit_dice)
        effect.comment = "a guess: it deals its own hit points, so these are its hit dice"
    return effect


def _breath_among_traits(paragraphs: list[Paragraph], hit_dice: Dice | None) -> list[AttackRow]:
    """Older games have no list of actions, and tell of a breath weapon among the traits. The trait stays."""
    rows: list[AttackRow] = []
    for paragraph in paragraphs:
        if paragraph.section == TRAIT and reach.BREATH.search(paragraph.name):
            row = _effect(paragraph, hit_dice)
            row.name = re.sub(r" ?\(.*", "", row.name)
            reach.set_recharge(row, "", f"{paragraph.name}. {paragraph.text}")
            if row.damage and all(row.name.lower() != other.name.lower() for other in rows):
                rows.append(row)
    return rows
