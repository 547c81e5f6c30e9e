"""A last check on every reader: whatever in the source a definition does not account for becomes a warning."""

import re
from collections.abc import Iterator

from cardgen.games.calidar.convert.attacks.blows import CRITICAL
from cardgen.games.calidar.convert.attacks.by_size import BY_SIZE
from cardgen.games.calidar.convert.attacks.damage import DICE, has_damage_dice
from cardgen.games.calidar.convert.attacks.described import TO_HIT
from cardgen.games.calidar.convert.common.markup import ascii_marks
from cardgen.games.calidar.convert.common.model import ACTION, BONUS_ACTION, TRAIT, AttackRow, Paragraph, StatBlock
from cardgen.games.calidar.convert.definitions.new_definition import NewDefinition
from cardgen.games.calidar.convert.definitions.yaml_lines import YamlFields
from cardgen.read.spelling import quote
from cardgen.rules.dice import SUM, Dice

_MARKUP = re.compile(
    r"\{[@{=#]|\{\w+:[^{}]*\}|\}\}|\[\[|\]\]|\]\(|\$\[|<\$|</?[a-z][\w-]*(?: [^<>]*)?/?>|&#?\w{2,8};|\*\*\w|\w\*\*\w|"
    r"(?<![\w.])@[a-zA-Z]+[.\[]\w|(?<!\w)@(?:mod|prof)\b|\bP(?:T\d+[HMS]|\d+[DWMY])\b|\[(?:STR|DEX|CON|INT|WIS|CHA|MONS?)\b|"
    r"\?\?\?|\\(?:page|column|n\b|text\w+)|\{'\w+':|\{\"\w+\":|%%|"
    r"\[/[a-z]+\]|\[\^\w+\]|~~\w|==\w[^=]{0,80}==|(?<!\S)/r(?:oll)? \d|&[A-Z]\w+\["
)
# What a wrong encoding makes of accented letters.
_GARBLED = re.compile(r"\ufffd|[ÃÂ][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹Œ]|â€")
# Asides that are known to hold dice which are no attack's.
_NO_ATTACK = re.compile(
    r"appear|encounter|enc\b|group|number|^na$|treasure|loot|hoard|hit ?(?:points|dice)|^h[dp]|organi[sz]ation|table|"
    r"variant|equipment|gear|told to players|^actions$|single attack|^roll[-_]|moral|sav(?:e|ing)|^nbr$|initiative",
    re.I,
)
_ONE_LINERS = re.compile(r"Challenge(?: Rating)?|CR|Senses|Skills|Saving Throws|Proficiency Bonus")
_SENTENCE = re.compile(r"[A-Z][\w )(/]{2,60}(?<!ft)[.:] [A-Z]\w*(?: [a-z]+){4}")
_ANOTHER = re.compile(
    rf"(?i:{TO_HIT.pattern})(?! with)|(?:^|(?<=\. ))\(\d*d\d|"
    r"(?<=[a-z.)] )(?!Hit|Fail|Succ|Miss|Dam)[A-Z]\w+(?:: (?=\d*d\d)| \(?[-+]\d+(?:, | \())"
)
_AVERAGED = re.compile(rf"\bHit: (\d{{1,4}}) \(({SUM})\)")
_ROLL = re.compile(rf"\(?{DICE.pattern}|\d+-\d+(?:/|$)")
# These games have no list of actions, so a special attack stands among the traits.
_NO_ACTIONS = ("3.5e", "pf1e", "shadowdark")
_ENGLISH = re.compile(r"\b(?:the|it|its|of|to|and|hit|hp|for|regains?|heals?|gains?)\b", re.I)
_PROSE = re.compile(r"text|lore|biography|desc|note|flavou?r|tactics|combat|ecology|heading", re.I)
_OTHER_GAMES = re.compile(
    r"fort(?:itude)?|ref(?:lex)?|bab|base ?attack|cm[bd]|touch(?: ?ac)?|flat.?footed.*|[pm]d", re.I
)


def lost_attacks(block: StatBlock, attacks: list[AttackRow], paragraphs: list[Paragraph]) -> Iterator[str]:
    """A warning for each thing that has a roll to hit or damage dice, but did not become an attack."""
    for attack in attacks:
        name, text = quote(attack.name or attack.notes), ascii_marks(attack.notes)
        if attack.damage:
            others = (found for found in _ANOTHER.finditer(text) if found[0] not in ascii_marks(attack.comment))
            if other := next((found for found in others if DICE.search(text, found.start(), found.end() + 80)), None):
                yield f"{name} has another attack in its text, not counted: {quote(text[other.start() :][:30])}"
            continue
        if has_damage_dice(text) or _ROLL.match(text) or (attack.is_rolled and "damage" in text and DICE.search(text)):
            yield f"{name} has dice that cannot count as damage, so they print as text"
        elif attack.is_rolled:
            yield f"{name} has a roll to hit but no damage that can be read"
        elif attack.area and not attack.notes:
            yield f"{name} is given no dice, so it does no damage"
    for paragraph in paragraphs:
        name, text = quote(paragraph.name or paragraph.text), ascii_marks(f"{paragraph.name}. {paragraph.text}")
        if "spellcasting" in paragraph.name.lower() or paragraph.name in ("Attacks", "Ranged attacks"):
            continue
        if TO_HIT.search(text) and (paragraph.section != TRAIT or _strikes(text)):
            yield f"{name} has a roll to hit but does not count as an attack, so it prints as text"
        elif paragraph.section in (ACTION, BONUS_ACTION) and (
            has_damage_dice(text) or DICE.search(paragraph.name) or _is_foreign(text)
        ):
            yield f"{name} has damage dice but does not count as an attack, so it prints as text"
    rows = " ".join(f"{row.name} {row.damage} {row.notes} {row.comment}" for row in attacks)
    for found in (found for paragraph in block.paragraphs for found in _AVERAGED.finditer(ascii_marks(paragraph.text))):
        if (roll := Dice.parse(found[2])) and abs(int(found[1]) - roll.average) > 1 and str(roll) in rows:
            yield f"the dice of {quote(found[0])} average {roll.average}; the dice count"
    for paragraph in paragraphs:
        if paragraph.name == "Special" and (lost := _dice(re.sub(r"\S+ rounds", "", paragraph.text)) - _dice(rows)):
            yield f"its special attacks have dice that do not count ({', '.join(sorted(lost))}), so they stay as text"
        elif block.system in _NO_ACTIONS and _is_special_attack(paragraph, rows):
            yield f"{quote(paragraph.name)} has damage dice but does not count as an attack, so it prints as text"
    if lost := _dice(block.armor) - _dice(rows):
        yield f"{', '.join(sorted(lost))} ran into its armor class, and does not count as an attack"
    routine, damage = f"{block.routine} {block.ranged}", ascii_marks(block.damage)
    spans = {span for span in re.findall(r"\b\d+-\d+\b", CRITICAL.sub("", damage)) if span not in rows}
    if BY_SIZE not in rows and (lost := (_dice(f"{routine} {damage}") - _dice(rows)) | spans):
        yield f"cannot tell which attack deals {', '.join(sorted(lost))}; the line stays as text"
    yield from _attacks_in_asides(block, _dice(" ".join([rows, *(paragraph.text for paragraph in paragraphs)])))


def _is_foreign(text: str) -> bool:
    """Whether this looks like damage in another language: an average with its dice, and no English word."""
    return bool(re.search(r"\d \(\d+[dw]\d+[-+ \d]*\)", text, re.I)) and not _ENGLISH.search(text)


def _is_special_attack(paragraph: Paragraph, rows: str) -> bool:
    """Whether a trait deals damage of its own. A rider, such as a sting's poison, is named in its attack's row."""
    text = ascii_marks(paragraph.text)
    is_told = paragraph.name.lower() in f"{rows.lower()} special ranged attacks" or TO_HIT.search(text)
    return has_damage_dice(text) and not is_told


def _strikes(text: str) -> bool:
    """Whether a trait makes an attack, and does not merely grant a bonus to hit."""
    return has_damage_dice(text) or bool(re.search(r"\bHit:|(?:Weapon|Spell) Attack|Attack Roll:", text))


def _dice(text: str) -> set[str]:
    return {f"1{roll}" if roll[0] == "d" else roll for roll in map(str.lower, DICE.findall(text))}


def _attacks_in_asides(block: StatBlock, on_card: set[str]) -> Iterator[str]:
    for label, whole_text in block.asides:
        text = ascii_marks(whole_text[:20_000])
        if _ONE_LINERS.fullmatch(label) and (sentence := _SENTENCE.search(text)):
            yield f"{quote(sentence[0])} ran into its {label} line, and is left off the card"
        if _NO_ATTACK.search(label) or not (DICE.search(text) or TO_HIT.search(text)):
            continue
        if label.startswith("Text after") and (TO_HIT.search(text) or re.search(r"\bDC \d", text)):
            if has_damage_dice(text) and _dice(text) - on_card:
                yield f"an attack lies past the end of its stat block, at {quote(text)}, and is left off the card"
        elif _PROSE.search(label):
            if TO_HIT.search(text) and _dice(text) - on_card:
                yield f"an attack lies outside its stat block, under {quote(label)}, and is left off the card"
        elif _dice(text) - on_card or not on_card:
            yield f"{quote(label)} holds dice in a form that cardgen does not know, and is left off the card"


def damage_outside_its_turn(paragraphs: list[Paragraph]) -> list[str]:
    """The reactions, legendary actions and the like that deal damage. The game has no place for them."""
    others = (p for p in paragraphs if p.section not in (TRAIT, ACTION, BONUS_ACTION))
    # One with a roll to hit has a warning of its own.
    return [
        quote(p.name or p.text)
        for p in others
        if has_damage_dice(text := ascii_marks(p.text)) and not TO_HIT.search(text)
    ]


def wording_warnings(block: StatBlock, definition: NewDefinition) -> Iterator[str]:
    """Warnings of markup or garbled letters left in a definition, and of a kind or a game that may be wrong."""
    for place, text in [("its name", definition.name), *_printed(definition.fields, "")]:
        if found := _MARKUP.search(text):
            yield f"{place} still holds the markup {quote(text[found.start() : found.end() + 20])}"
        if found := _GARBLED.search(text):
            sample = quote(text[max(0, found.start() - 10) : found.end() + 10])
            yield f"{place} has garbled letters in {sample}; the file's encoding may be wrong, so save it as UTF-8"
    if definition.kind == "monster" and "threshold" in " ".join([block.hit_points, *dict(block.asides)]).lower():
        yield "it has a damage threshold, as a vehicle has; if it is a ship, add its keel or its crew"
    if block.system_is_guess and block.system == "5e":
        label = next((label for label, _ in block.asides if _OTHER_GAMES.fullmatch(label.replace("_", " "))), "")
        if label:
            yield f"it is taken for 5e, but {quote(label)} belongs to another game; check its game"


def _printed(fields: YamlFields, owner: str) -> Iterator[tuple[str, str]]:
    """Each text that reaches the card, after the words that say where."""
    for field in fields:
        if isinstance(field.value, str):
            yield owner or f"its {field.key}", field.value
        elif isinstance(field.value, tuple):
            for group in field.value:
                yield from _printed(group, quote(str(group[0].value)))
