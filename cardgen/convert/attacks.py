"""Attack rows out of fifth-edition actions, which are prose."""

import re

from cardgen.convert.dice import as_damage
from cardgen.convert.markup import typed
from cardgen.convert.model import ACTION, TRAIT, Attack, Paragraph
from cardgen.convert.values import joined
from cardgen.definitions.spelling import sentence
from cardgen.rules.dice import SUM, Dice

ATTACK_HEAD = r"(?:Melee|Ranged)(?: or (?:Melee|Ranged))?(?: Weapon| Spell| Magical)? Attack(?: Roll)? ?[:.]"
DAMAGE_TYPES = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"

_HEAD = re.compile(rf"{ATTACK_HEAD}|(?:Weapon|Spell) Attack:|[-+]\d+ to hit", re.I)
# Some 2024 blocks, and shorthand ones, have no "Hit:"; the damage then follows the reach or the bonus.
_HIT = re.compile(r"\bHit ?:\s?|(?<=\.)\s(?:Hit\.? )?(?=\d+ (?:\(|\w+ damage))|(?<=to hit)[,;.] (?=\d+d\d|\d+ \()")
_RUN_IN = re.compile(rf"(?<=[.)])\s([A-Z][\w' -]{{1,40}}(?: \([^()]{{1,60}}\))?)\. (?={ATTACK_HEAD})")
_KIND = rf"(?:(?:{DAMAGE_TYPES})(?:,? or |, )){{0,6}}(?:persistent )?[a-z]{{3,12}}"
_TERM = re.compile(
    rf"(?<![\w(+-])(?:\d{{1,4}} ?\( ?(?P<rolled>{SUM}) ?\)|\(?(?P<bare>{SUM})\)?)"
    rf"(?: (?:points of )?(?P<kind>{_KIND}))??(?: damage\b|(?= plus \d)|(?<=[a-z])(?=\.|$))",
    re.I,
)
_PLUS = re.compile(r",? (?:plus|and|\+) (?=\(?\d)")
_CLEAN_END = re.compile(r"$|[.;\n]|,(?! if| when)| and\b| \((?!if)| plus\b| or\b| on a fail")
_SUFFERED = re.compile(r"(?:tak(?:es?|ing)|suffers?|deal(?:s|ing)?|failure:) $", re.I)
_ROUTINE_HEAD = re.compile(
    rf"{ATTACK_HEAD}|(?<!\()[-+] ?\d+(?: to hit)?|(?:reach )?(?<![/\d])\d+ ?(?:ft|feet)\b\.?(?: or\b)?|"
    r"one (?:target|creature)(?=\.|,? ?$)",
    re.I,
)
_RANGE = re.compile(r"range (?:of )?\d+(?: ?(?:ft\.?)?/\d+)? ?(?:ft|feet)\b\.?", re.I)
_TWO_HANDS = re.compile(r",? (or \d[^,.]{1,80} two hands[^,.]{0,40}), (plus \d[^,.]{1,40} damage)(?=\.)")
_LIMIT = re.compile(r" ?\(((?:recharge|\d+ ?/ ?(?:day|turn|rest))[^()]*)\)$", re.I)
_NUMBERS = {word: n for n, word in enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight"), 1)}
_NUMBERS |= {"nine": 9, "ten": 10, "once": 1, "twice": 2, "thrice": 3} | {str(n): n for n in range(1, 21)}
_COUNT = rf"\b({'|'.join(_NUMBERS)})\b"


def split_actions(paragraphs: list[Paragraph]) -> tuple[list[Attack], list[Paragraph]]:
    """The paragraphs that belong in the attack table, and the rest."""
    attacks, rest = [], []
    for paragraph in (part for whole in paragraphs for part in _parted(whole)):
        if attack := _as_attack(paragraph):
            attacks.append(attack)
        else:
            rest.append(paragraph)
    for paragraph in rest:
        if paragraph.name.lower().startswith("multiattack"):
            _count(attacks, paragraph.text.lower())
            break
    return attacks, rest


def _parted(paragraph: Paragraph) -> list[Paragraph]:
    """Copying often runs one attack into the end of another."""
    if not _HEAD.match(paragraph.text):
        return [paragraph]
    first, *others = _RUN_IN.split(paragraph.text)
    pairs = [(paragraph.name, first), *zip(others[::2], others[1::2], strict=True)]
    return [Paragraph(name, text, paragraph.section) for name, text in pairs]


def _as_attack(paragraph: Paragraph) -> Attack | None:
    attack = _rolled_attack(paragraph.text) if _HEAD.match(paragraph.text) else _area_attack(paragraph)
    if not attack:
        return None
    limit = _LIMIT.search(paragraph.name)
    attack.name = paragraph.name[: limit.start()] if limit and limit.start() else paragraph.name
    section = "" if paragraph.section in (ACTION, TRAIT) else f"{paragraph.section}."
    attack.notes = joined(" ", section, f"{sentence(limit[1])}." if limit else "", attack.notes)
    return attack


def _rolled_attack(text: str) -> Attack:
    keys = typed(text)
    marker = _HIT.search(keys[:400])
    if not marker:
        return Attack("", notes=text)
    head, hit = text[: marker.start()].strip(), text[marker.end() :]
    if versatile := _TWO_HANDS.search(hit):
        # The extra damage comes with either grip, so it belongs in the row.
        hit = f"{hit[: versatile.start()]} {versatile[2]}, {versatile[1]}{hit[versatile.end() :]}"
    damage, end = _damage_at(typed(hit), 0)
    if not damage or not _CLEAN_END.match(hit, end):
        rider = hit
    else:
        rider = re.sub(r"^[.,;]?\s?(?:and )?", "", hit[end:])
        rider = re.sub(r"^\(([^()]+)\)\.?$", r"\1.", rider)
    reach = _RANGE.search(head)
    target = _ROUTINE_HEAD.sub("", _RANGE.sub("", typed(head))).strip(" ,.")
    notes = [reach[0].rstrip(".") if reach else "", target]
    return Attack(
        "", damage, notes=joined(" ", *(f"{sentence(n)}." for n in notes if n), sentence(rider)), comment=head
    )


def _area_attack(paragraph: Paragraph) -> Attack | None:
    """A breath weapon, or another action that does damage unless its victims save. Its text stays whole."""
    text = typed(paragraph.text)
    is_breath = bool(re.search(r"\bbreath\b", paragraph.name, re.I))
    if paragraph.section != ACTION or not (is_breath or re.search(r"\bDC ?\d", text)):
        return None
    starts = [t.start() for t in _TERM.finditer(text) if _SUFFERED.search(text, max(0, t.start() - 10), t.start())]
    if not starts:
        return Attack("", notes=paragraph.text) if is_breath else None
    comment = "a guess: the damage is the first of several that the text names" if len(starts) > 1 else ""
    return Attack("", _damage_at(text, starts[0])[0], notes=paragraph.text, comment=comment)


def _damage_at(text: str, start: int) -> tuple[str, int]:
    """The damage that starts here with its unconditional extras, and where they end."""
    terms: list[str] = []
    end = start
    while term := _TERM.match(text, start):
        roll = Dice.parse(term["rolled"] or term["bare"])
        kind, after = (term["kind"] or "").lower(), term.end()
        if choice := re.match(rf" or ({DAMAGE_TYPES}) damage", text[after : after + 30], re.I):
            kind, after = f"{kind} or {choice[1].lower()}", after + choice.end()
        damage = as_damage(roll, "" if kind == "damage" else kind) if roll else ""
        if not damage or (terms and not _CLEAN_END.match(text, after)):
            break
        terms.append(damage)
        end = after
        if not (plus := _PLUS.match(text, end)):
            break
        start = plus.end()
    return " plus ".join(terms), end


def _count(attacks: list[Attack], multiattack: str) -> None:
    """Set how often each attack is made. The Multiattack text stays on the card, for the choices it offers."""
    weapons = [attack for attack in attacks if _HEAD.match(attack.comment)]
    stems = {id(attack): _stem(attack.name) for attack in attacks}
    others = "|".join(stems.values())
    either = rf"(?:(?:its )?(?:{others})(?:,? or|,) ){{0,4}}(?:with )?(?:its )?"
    for attack in attacks:
        name = stems[id(attack)]
        found = re.search(
            rf"{_COUNT} (?:(?:melee |ranged |weapon )*(?:attacks?|times),? )?(?:either )?"
            rf"(?:(?:with|using) (?:either )?(?:his |her |their |an? |the )?)?{either}{name}\b(?! attack with)"
            rf"|\b(?:uses?|with) (?:its )?{name} {_COUNT}(?: times|(?<=ce))",
            multiattack,
        )
        if found:
            attack.count = _NUMBERS[found[1] or found[2]]
    if any(re.search(rf"\b{stems[id(weapon)]}\b", multiattack) for weapon in weapons):
        return
    for number, reach in re.findall(rf"{_COUNT} (melee |ranged )?(?:weapon )?attacks", multiattack):
        for weapon in weapons:
            if reach in weapon.comment.lower() and weapon.count == 1 and _NUMBERS[number] > 1:
                weapon.count = _NUMBERS[number]
                weapon.comment += " The count is a guess: Multiattack names no weapon."


def _stem(name: str) -> str:
    """A pattern for an attack's name, singular or plural."""
    bare = re.sub(r" ?\(.*|^\+\d | \+\d$", "", name.lower()).removesuffix("s")
    return re.sub(r"hoo(?:f|ve)$", "hoo(?:f|ve)", re.escape(bare)) + "(?:e?s)?"
