"""Attacks that a paragraph describes, as in the fifth edition."""

import re

from cardgen.games.calidar.convert.attacks import reach
from cardgen.games.calidar.convert.attacks.damage import CLEAN_END, DICE, damage_at, damage_dealt, first_damage
from cardgen.games.calidar.convert.common.markup import ascii_marks
from cardgen.games.calidar.convert.common.model import ACTION, BONUS_ACTION, TRAIT, AttackRow, Paragraph
from cardgen.games.calidar.convert.common.values import joined
from cardgen.read.spelling import sentence

_STYLE = r"(?:Melee|Ranged)(?:(?: or |/)(?:Melee|Ranged))?"
ATTACK_HEAD = rf"{_STYLE}(?: Weapon| Spell| Magical)? Attack(?: Roll)?(?: ?[:.,;]| [-–—] |(?= ?[-+−] ?\d))"
# Any of the ways to open an attack that is rolled to hit.
OPENING = (
    rf"{ATTACK_HEAD}|(?:(?:Weapon|Spell) Attack|Attack(?: Roll| Bonus)?|Atk|To[- ]hit|{_STYLE}),?:? ?(?=[-+−] ?\d)|"
    r"[-+−] ?\d{1,2}(?: to[- ]hit| vs\.? AC|,(?= )|(?= \(\d*d\d))"
)
TO_HIT = re.compile(rf"{ATTACK_HEAD} ?[-+] ?\d|(?<![\w)])[-+] ?\d{{1,2}}\)? to[- ]hit(?! with (?:its )?spell)", re.I)

_OPENING = re.compile(OPENING, re.I)
_HIT = re.compile(
    r"(?<!(?i:to)[ -])\b(?:Hit\b(?! [Pp]oint| or Miss) ?[:.,;-]?|(?i:hit ?:|on (?:a )?hit\b[,:]?|damage:)) ?"
)
_NAME = r"[A-Z][\w'’ -]{1,40}(?<!Attack)(?<!Roll)(?<!Hit)(?<!Melee)(?<!Ranged)"
_RUN_IN = re.compile(
    rf"(?<=[.;)])\s({_NAME}(?: \([^()]{{1,60}}\))?(?=[.:] (?i:{OPENING}))|{_NAME} \(Recharge[^()]{{1,40}}\))[.:] "
)
_ROUTINE_WORDS = re.compile(
    rf"{ATTACK_HEAD}|^(?:{OPENING})|\(\+\d+(?: to hit)?\)|(?:d20)?(?<!\()[-+] ?\d+(?: to[- ]hit| vs\.? AC)?|"
    r"(?:reach:? )?(?<![/\d])\d+ ?(?:ft\b|feet\b|')\.?(?: or\b)?|(?:one|1) (?:target|creature)(?=[.;]|,? ?$)|"
    r"(?<=\d )melee\b|\bdamage$",
    re.I,
)
_TWO_HANDS = re.compile(r",? (or \d[^,.]{1,80} two hands[^,.]{0,40}), (plus \d[^,.]{1,40} damage)(?=\.)")
LIMIT = re.compile(r" ?[(\[]((?:recharge|[1-5][-–]6(?=[)\]])|\d+ ?/ ?(?:day|turn|rest))[^()]*)[)\]]$", re.I)
# How far into a paragraph its roll to hit may start, and its damage.
_LEAD_IN = 200
_HEAD_CHARS = 400


def split_run_in_attacks(paragraph: Paragraph) -> list[Paragraph]:
    """Split a paragraph that holds several attacks, as copied text and a spreadsheet's cell often do."""
    if paragraph.section != ACTION and not _OPENING.match(paragraph.text):
        return [paragraph]
    first, *others = _RUN_IN.split(paragraph.text)
    pairs = [(paragraph.name, first), *zip(others[::2], others[1::2], strict=True)]
    return [Paragraph(name, text, paragraph.section) for name, text in pairs] if others else [paragraph]


def as_attack(paragraph: Paragraph, shared_limit: str = "") -> AttackRow | None:
    """The paragraph as an attack, if it is one.

    `shared_limit` is the limit on use of an earlier action, such as Breath Weapons, of which this may be one option.
    """
    attack = _rolled_attack(paragraph) or _unrolled_attack(paragraph)
    if not attack:
        return None
    found = LIMIT.search(paragraph.name)
    attack.name = paragraph.name[: found.start()] if found and found.start() else paragraph.name
    attack.name, attack.count = sentence(attack.name), paragraph.count
    limit = found[1] if found else shared_limit if attack.area else ""
    limit = reach.set_recharge(attack, limit, paragraph.text, is_at_will=not reach.BREATH.search(attack.name))
    section = "" if paragraph.section in (ACTION, TRAIT) else f"{paragraph.section}."
    attack.notes = joined(" ", section, limit and f"{sentence(limit)}.", attack.notes)
    return attack


def _rolled_attack(paragraph: Paragraph) -> AttackRow | None:
    text, ascii_text = paragraph.text, ascii_marks(paragraph.text)
    is_action = (
        paragraph.section == ACTION and not paragraph.is_multiattack and "spellcasting" not in paragraph.name.lower()
    )
    if _OPENING.match(ascii_text) or (
        is_action and DICE.search(ascii_text[:12]) and first_damage(ascii_text[:80]) == 0
    ):
        return _from_roll(text)
    if not is_action or not (late := TO_HIT.search(ascii_text[:_LEAD_IN])):
        return None
    attack = _from_roll(text[late.start() :])
    # The words before the roll are part of its sentence, so all of it stays.
    attack.notes = text
    attack.feet = attack.feet or reach.range_in(ascii_text[: late.start()])
    return attack if attack.damage else None


def _from_roll(text: str) -> AttackRow:
    head, hit = _head_and_hit(text)
    attack = AttackRow("", is_rolled=True, comment=head)
    if not re.search(r"\b(?:melee|reach)\b", head, re.I):
        attack.feet = reach.range_in(head) or reach.extent_in(head) * ("ranged" in head.lower())
    if not hit:
        attack.notes, attack.comment = text, ""
        return attack
    if versatile := _TWO_HANDS.search(hit):
        # The extra damage comes with either grip, so it belongs in the row.
        hit = f"{hit[: versatile.start()]} {versatile[2]}, {versatile[1]}{hit[versatile.end() :]}"
    attack.damage, end = damage_at(ascii_marks(hit), 0)
    rider = hit
    if attack.damage and CLEAN_END.match(hit, end):
        rider = re.sub(r"^[.,;]?\s?(?:and )?", "", hit[end:])
        rider = re.sub(r"^\+ ?", "plus ", re.sub(r"^\(([^()]+)\)\.?$", r"\1.", rider))
    elif not attack.damage and (starts := damage_dealt(ascii_marks(hit))):
        attack.damage = damage_at(ascii_marks(hit), starts[0])[0]
        attack.comment = joined(" ", head, "The damage is a guess: the first that the text names.")
    span = reach.RANGE.search(ascii_marks(head))
    target = _ROUTINE_WORDS.sub("", reach.RANGE.sub("", ascii_marks(head))).strip(" ,.;:-")
    notes = [span[0].rstrip("., ") if span else "", target]
    attack.notes = joined(" ", *(f"{sentence(note)}." for note in notes if note), sentence(rider))
    return attack


def _head_and_hit(text: str) -> tuple[str, str]:
    """What a hit does follows the word Hit. Where that is left out, it starts with the damage or with a save."""
    ascii_text = ascii_marks(text[:_HEAD_CHARS])
    marker, start = _HIT.search(ascii_text), first_damage(ascii_text)
    if marker and (start is None or marker.start() < start):
        return text[: marker.start()].strip(), text[marker.end() :]
    if start is None:
        return text, ""
    if prose := re.search(r"(?<=[.,;] )(?:the target|it |each |a |DC ?\d)", ascii_text[:start], re.I):
        start = prose.start()
    return text[:start].strip(), text[start:]


def _unrolled_attack(paragraph: Paragraph) -> AttackRow | None:
    """A breath weapon, or another action that does damage with no roll to hit. Its text stays whole."""
    if paragraph.section not in (ACTION, BONUS_ACTION) or paragraph.is_multiattack:
        return None
    attack = effect_of(paragraph.name, paragraph.text)
    is_breath = reach.BREATH.search(paragraph.name) and paragraph.section == ACTION
    if not is_breath and not (
        attack.damage and (attack.area or re.search(r"\bDC\b|saving throw|\bsave\b", paragraph.text))
    ):
        return None
    attack.notes = paragraph.text
    return attack


def effect_of(name: str, text: str) -> AttackRow:
    """The damage, area and reach that running prose gives."""
    ascii_text = ascii_marks(text)
    starts = damage_dealt(ascii_text)
    if not starts and reach.BREATH.search(name) and (first := first_damage(ascii_text)) is not None:
        starts = [first]
    aim = ascii_text[: starts[0]] if starts else ascii_text
    # The shape may follow the damage in one sentence: "deals 2d6 fire damage in a 30-foot cone".
    aim += re.split(r"(?<!ft)\.(?:\s|$)", ascii_text[len(aim) :])[0]
    attack = AttackRow(name, damage_at(ascii_text, starts[0])[0] if starts else "", area=reach.is_area(name, aim))
    feet = reach.extent_in(aim[: starts[0]] if starts and not attack.area else aim)
    attack.feet = feet if attack.area or feet > reach.CLOSE_FEET else 0
    if len(starts) > 1:
        attack.comment = "a guess: the damage is the first of several that the text names."
    return attack
