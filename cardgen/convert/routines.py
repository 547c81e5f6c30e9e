"""Attack rows out of old-school attack lines: "2 × claw (1d4)", or "2 claws/1 bite" beside "1d4/1d4/2d8"."""

import re
from dataclasses import dataclass
from itertools import groupby

from cardgen.convert.attacks import DAMAGE_TYPES
from cardgen.convert.dice import as_damage, spanning
from cardgen.convert.markup import typed
from cardgen.convert.model import Attack, Paragraph
from cardgen.convert.values import joined
from cardgen.definitions.spelling import sentence
from cardgen.rules.dice import SUM, Dice

_NOTHING = ("", "-", "none", "nil", "0")
_SEPARATOR = re.compile(r"\([^()]*\)|(?P<cut> ?[,;/](?!r(?:ou)?nd|rd|turn|day) ?| and | or |(?<=\)) (?=[\dA-Z]))")
_PART = re.compile(r"(?:(?P<head>[a-z ]+): )?(?:(?P<count>\d{1,2})(?: ?[x×] ?| |$))?(?P<rest>.*)", re.I)
_DAMAGE = re.compile(
    r"(?:(?P<low>\d{1,3})-(?P<high>\d{1,3})(?![\dd])"
    r"|(?P<sum>(?:\d{0,3}d)?\d{1,4}(?: ?[-+] ?\d{1,3}(?![\dd/]| level| per))?))(?: ?(?:hp|hit points?)\b)?"
)
_TIMES = re.compile(r"(.+?)(?: |(?<=[\d)]))\(?[x×] ?(\d{1,2})\)?")
_AVERAGE = re.compile(r"(?<![\w+-])\d{1,3} ?\((\d{0,3}d\d{1,3}(?: ?[-+] ?\d{1,3})?)\)")
_UNNAMED = "Attack"


@dataclass
class _Part:
    name: str
    count: int
    damage: str = ""


def read_routine(routine: str, damage: str) -> tuple[list[Attack], list[Paragraph]]:
    """The rows, and the source's own line too wherever the rows alone would not tell all of it."""
    routine, damage = ("" if typed(text).lower() in _NOTHING else text for text in (routine, damage))
    # Labyrinth Lord gives a total first: "3 (2 claws, bite)".
    blows = re.sub(r"^\d+ \(((?:\d+ )?[a-z][^()]*)\)$", r"\1", typed(routine))
    # "3/2" is three attacks in two rounds, which no count can show.
    is_rate = bool(re.fullmatch(r"\d/\d", blows))
    parts = [part for text in _split("1" if is_rate else blows) for part in _parts(text)]
    if damage and not any(_row(part).damage for part in parts):
        parts = _with_damage(parts, _split(_AVERAGE.sub(r"\1", typed(damage))), " or " in routine)
    attacks = _merged([_row(part) for part in parts])
    source = joined("; damage ", routine, damage)
    shown = " ".join(f"{row.count} {row.name} {row.damage} {row.notes} {row.comment}" for row in attacks)
    lost = _stems(joined(" ", routine, damage)) - _stems(f"{shown} x and hp hit point damage 1")
    if re.search(r"\bor\b", source):
        # An attack that is part of two routines needs one row.
        attacks = [row for at, row in enumerate(attacks) if row not in attacks[:at]]
    elif all(stem.isdigit() for stem in lost) and attacks and not is_rate and _adds_up(blows, attacks):
        return attacks, []
    return attacks, [Paragraph("Attacks", sentence(source))] if source else []


def _adds_up(blows: str, attacks: list[Attack]) -> bool:
    return not blows.isdecimal() or int(blows) == sum(row.count for row in attacks)


def _split(text: str) -> list[str]:
    text = re.sub(r"\[([^\[\]]*[a-z][^\[\]]*)\]", r"\1", text)
    pieces = _SEPARATOR.sub(lambda found: "\n" if found["cut"] else found[0], text).split("\n")
    return [piece.strip(" .") for piece in pieces if piece.strip(" .")]


def _parts(text: str) -> list[_Part]:
    if re.fullmatch(rf"(?=\d*[d-]){SUM}(?: ?\+ ?[a-z ]+)?", text):
        return [_Part("", 1, text)]
    # "Claw x2" and "claw (×2)" are "2 claw".
    text = re.sub(r"^([a-z][a-z ]*) \(?[x×] ?(\d{1,2})\b\)?", r"\2 \1", text, flags=re.I)
    found = _PART.fullmatch(text)
    if not found or re.match(r"see (?:below|above|text)", text, re.I):
        return []
    name, _, inside = found["rest"].partition("(")
    name, inside, count = joined(" ", found["head"] or "", name.strip()), inside.rstrip(")"), int(found["count"] or 1)
    if not inside and (unbracketed := re.fullmatch(r"(\D+) (\d*d\d.*)", name)):
        name, inside = unbracketed[1], unbracketed[2]
    each = [piece.strip() for piece in inside.split("/")]
    if len(each) == count:
        return [_Part(name, 1, piece) for piece in each]
    return [_Part(name, count, inside)]


def _with_damage(parts: list[_Part], damages: list[str], has_choice: bool) -> list[_Part]:
    """Pair attacks with a separate damage line: by name where it has names, else by position."""
    total = sum(part.count for part in parts)
    # "1d4 (x2)" may double the damage instead, so it is a repeat only if the attacks then add up.
    repeats = [(found[1], int(found[2])) if (found := _TIMES.fullmatch(text)) else (text, 1) for text in damages]
    if sum(times for _, times in repeats) == total:
        damages = [text for text, times in repeats for _ in range(times)]
    if not any(part.name for part in parts):
        count = parts[0].count if parts and len(damages) == 1 else 1
        return [_Part("", count, damage) for damage in damages if _DAMAGE.match(damage)]
    rolled = [damage for damage in damages if _DAMAGE.match(damage)]
    names = _stems(" ".join(part.name for part in parts))
    named = [bool(names & _stems(damage)) for damage in rolled]
    if any(named) and (all(named) or len(damages) != total):
        for part in parts:
            # The last word names the weapon; the others tell a lion's bite from a dragon's.
            noun = _stems(part.name.split(" ")[-1])
            matches = [damage for damage in rolled if noun & _stems(damage)]
            if matches:
                best = max(matches, key=lambda damage: len(_stems(part.name) & _stems(damage)))
                part.damage = _without(best, names)
        return parts
    if len(damages) == total:
        blows = [part.name for part in parts for _ in range(part.count)]
        return [_Part(name, 1, damage) for name, damage in zip(blows, damages, strict=True)]
    if len(damages) == len(parts):
        return [_Part(part.name, part.count, damage) for part, damage in zip(parts, damages, strict=True)]
    if len(rolled) == 1 and damages[0] == rolled[0] and (len(parts) == 1 or has_choice):
        parts[0].damage = rolled[0]
    return parts


def _stems(text: str) -> set[str]:
    found = re.findall(r"\d*d\d+|\d+|[a-z]+", text.lower().replace("hooves", "hoof"))
    return {re.sub(r"(?<=\w{3})(?:ers?|es|s|e)$", "", word) for word in found}


def _without(damage: str, name: set[str]) -> str:
    """ "1d6 + poison sting" under the name Sting is "1d6 + poison"."""
    outside = re.sub(r" ?\(.*", "", damage)
    return " ".join(word for word in outside.split() if not (_stems(word) and _stems(word) <= name))


def _row(part: _Part) -> Attack:
    row = Attack(sentence(part.name) or _UNNAMED, count=max(1, part.count), notes=sentence(part.damage))
    found = _DAMAGE.match(part.damage)
    if not found:
        return row
    rest = part.damage[found.end() :].strip(" ,;")
    roll = Dice.parse(found["sum"]) if found["sum"] else spanning(int(found["low"]), int(found["high"]))
    # A bare number with more after it may be anything: "2 levels", "180' range", "2 or 4hp".
    is_damage = roll and not re.match(r"[x×*/] ?\d", rest) and (roll.terms or not rest or rest.startswith("+"))
    kind = re.fullmatch(rf"({DAMAGE_TYPES})(?: damage)?", rest, re.I)
    if roll and is_damage and (damage := as_damage(roll, kind[1].lower() if kind else "")):
        row.damage = damage
        row.notes = "" if kind else sentence(re.sub(r"^\+ ?", "plus ", rest))
        if found["low"]:
            row.comment = f"a guess at the dice behind the range {found[0]}"
    return row


def _merged(rows: list[Attack]) -> list[Attack]:
    merged = []
    for _, group in groupby(rows, key=lambda row: (row.name, row.damage, row.notes)):
        first, *others = group
        first.count += sum(row.count for row in others)
        merged.append(first)
    return merged
