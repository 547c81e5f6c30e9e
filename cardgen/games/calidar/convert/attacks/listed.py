"""Attacks in a list: "2 × claw (1d4)", "bite +9 (2d6+4)", or "2 claws/1 bite" beside "1d4/1d4/2d8"."""

import re
from itertools import groupby

from msgspec.structs import replace

from cardgen.games.calidar.convert.attacks import reach
from cardgen.games.calidar.convert.attacks.blows import DAMAGE, Blow, read_blows, read_damages
from cardgen.games.calidar.convert.attacks.by_size import BY_SIZE, at_its_size
from cardgen.games.calidar.convert.attacks.damage import DAMAGE_TYPES, DICE, as_damage, damage_at, dice_for_range
from cardgen.games.calidar.convert.attacks.pairing import stems, with_bracketed_attack, with_damage, with_own_damage
from cardgen.games.calidar.convert.common.markup import ascii_marks
from cardgen.games.calidar.convert.common.model import AttackRow, CannotConvert, Paragraph
from cardgen.games.calidar.convert.common.values import bracketed, joined
from cardgen.games.calidar.convert.figures.life_and_armor import NOTHING
from cardgen.read.spelling import quote, sentence
from cardgen.rules.dice import Dice

_UNNAMED = "Attack"
_LINGERS = re.compile(r"(?:per |/|each |a )(?:r(?:ou)?nd|turn)", re.I)
# After these words, the dice before them are not the whole damage.
_SCALED = re.compile(r"[x×*/] ?\d|to \d*d\d|per (?:HD|hit di|level)", re.I)
_TYPED_EXTRA = re.compile(rf"(?:plus|\+) ?(?=\d*d\d+(?: ?[-+] ?\d+)? (?:{DAMAGE_TYPES})\b)", re.I)


def read_routine(
    routine: str, damage: str, size: str = "", hit_dice: int = 0, *, is_ranged: bool = False
) -> tuple[list[AttackRow], list[Paragraph]]:
    """The rows, and the source's own line too wherever the rows alone would not tell all of it."""
    routine, damage = ("" if ascii_marks(text).lower() in NOTHING else text for text in (routine, damage))
    # As a hyphen, a long dash between two blows would pass for a minus sign.
    routine, damage = (re.sub(r"(?<=\S)—(?=\d*d\d|\d* ?[a-z])", " — ", text) for text in (routine, damage))
    line, damages = (at_its_size(ascii_marks(text), size, hit_dice) for text in (routine, damage))
    is_sized = (line, damages) != (ascii_marks(routine), ascii_marks(damage))
    # Labyrinth Lord gives a total first: "3 (2 claws, bite)".
    line = re.sub(r"^\d+ \(((?:\d+ )?(?!d\d)[a-z][^()]*)\)\.?$", r"\1", line)
    # "3/2" is three attacks in two rounds, which no count can show.
    is_rate = bool(re.fullmatch(r"\d/\d", line))
    blows = read_blows("1" if is_rate else line)
    if blows is None and DICE.search(f"{line} {damages}"):
        fix = 'List them as in "2 claws (1d4), 1 bite (2d8)".'
        raise CannotConvert(f"cannot read all of its attacks, {quote(routine)}", fix)
    if read_damages(damages) is None and DICE.search(damages):
        raise CannotConvert(f"cannot read all of its damage, {quote(damage)}", 'List it as in "1d4/1d4/2d8".')
    blows = with_own_damage(blows or [])
    if damage and not any(_row(blow).damage for blow in blows):
        blows = with_damage(blows, damages)
    blows = [
        replace(one, is_ranged=one.is_ranged or is_ranged) for blow in blows for one in with_bracketed_attack(blow)
    ]
    attacks = _merged(_rows(blows))
    for row in attacks if is_sized else ():
        row.comment = joined("; ", row.comment, BY_SIZE)
    source = joined("; damage ", routine, damage)
    shown = " ".join(f"{row.count} {row.name} {row.damage} {row.notes} {row.comment}" for row in attacks)
    lost = stems(joined(" ", routine, damage)) - stems(f"{shown} x and or plus per hp hit point damage 1")
    if re.search(r"\bor\b", source):
        # An attack that is part of two routines needs one row.
        attacks = [row for at, row in enumerate(attacks) if row not in attacks[:at]]
    elif (
        all(_is_figure(stem, shown) for stem in lost)
        and attacks
        and not (is_rate or is_sized)
        and _adds_up(line, attacks)
    ):
        return attacks, []
    return attacks, [Paragraph("Ranged attacks" if is_ranged else "Attacks", sentence(source))] if source else []


def _is_figure(stem: str, shown: str) -> bool:
    return stem.isdigit() or (stem[0] == "d" and f"1{stem}" in shown)


def _adds_up(line: str, attacks: list[AttackRow]) -> bool:
    return not line.isdecimal() or int(line) == sum(row.count for row in attacks)


def _rows(blows: list[Blow]) -> list[AttackRow]:
    """What follows a plus sign is a rider on the blow before it, unless it does damage of its own at once."""
    rows: list[AttackRow] = []
    for blow in blows:
        row = _row(blow)
        is_rider = _LINGERS.search(blow.damage) or not (row.damage or row.area or row.is_rolled)
        if blow.joint == "plus" and rows and is_rider:
            words = blow.text if blow.damage in blow.text else bracketed(blow.text, blow.damage)
            rows[-1].notes = joined(". ", *dict.fromkeys((rows[-1].notes, f"Plus {words}")))
        else:
            rows.append(row)
    return rows


def _row(blow: Blow) -> AttackRow:
    row = AttackRow(sentence(blow.name) or _UNNAMED, count=max(1, blow.count), comment=blow.to_hit)
    row.is_rolled = bool(blow.to_hit)
    row.area = not row.is_rolled and bool(reach.BREATH.search(blow.name))
    row.feet = reach.extent_in(blow.aside) if row.area else reach.range_in(blow.aside.rpartition("/")[2])
    if "close/" in blow.aside.lower():
        row.feet = 0
    if blow.is_ranged and not row.feet:
        row.feet, row.range_comment = 1, "a guess: the stat block gives no range"
    rest = _set_damage(row, blow.damage)
    row.notes = joined(". ", sentence(blow.aside), sentence(re.sub(r"^\+ ?", "plus ", rest)))
    return row


def _set_damage(row: AttackRow, text: str) -> str:
    """Give the row its damage, and return the rest of the text."""
    found = DAMAGE.match(text)
    if not found:
        return text
    rest = text[found.end() :].strip(" ,;")
    roll = Dice.parse(found["sum"]) if found["sum"] else dice_for_range(int(found["low"]), int(found["high"]))
    if found["low"] and (told := re.fullmatch(r"\(([^()]+)\)", rest)) and DICE.match(told[1]):
        # The second edition gives the dice behind a range: "6-12 (2d4+4)".
        row.comment = f"the source gives these dice for the range {found[0]}"
        return _set_damage(row, told[1])
    # A bare number with more after it may be anything: "2 levels", "180' range", "2 or 4hp".
    if not roll or _SCALED.match(rest) or not (roll.terms or not rest or rest.startswith(("+", "plus"))):
        return text
    if re.match(r"(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b", rest, re.I):
        return text
    kind = re.match(rf"({DAMAGE_TYPES})(?: damage)?(?=$| plus | \+)", rest, re.I)
    row.damage = as_damage(roll, kind[1].lower() if kind else "")
    if not row.damage:
        return text
    rest = rest[kind.end() :].strip() if kind else rest
    if (plus := _TYPED_EXTRA.match(rest)) and not _LINGERS.search(rest):
        extra, end = damage_at(rest, plus.end())
        if extra:
            row.damage, rest = f"{row.damage} plus {extra}", re.sub(r"^,? ?and ", "plus ", rest[end:]).strip(" ,")
    if found["low"]:
        row.comment = joined("; ", row.comment, f"a guess at the dice behind the range {found[0]}")
    return rest


def _merged(rows: list[AttackRow]) -> list[AttackRow]:
    merged = []
    for _, group in groupby(rows, key=lambda row: (row.name, row.damage, row.notes, row.feet)):
        first, *others = group
        first.count += sum(row.count for row in others)
        merged.append(first)
    return merged
