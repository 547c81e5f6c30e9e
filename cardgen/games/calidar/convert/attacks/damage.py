"""Damage as other games word it, to the dice that a definition takes."""

import re

from cardgen.games.calidar.rules.notation import RATED_SIDES
from cardgen.rules.dice import SUM, Dice

DAMAGE_TYPES = (
    "acid|bludgeoning|cold|electricity|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|sonic|"
    "thunder"
)
# "D12" with no count before it is an old-school saving throw, and not a die.
DICE = re.compile(r"(?<!\w)(?:\d{1,3}[dD]|d)\d{1,3}(?!\d)")
# What may follow damage that is dealt without a condition.
CLEAN_END = re.compile(r"$|[.;\n]|,(?! if| when)| and\b| \((?!if)| plus\b| ?\+| or\b| on a fail")

_LISTED = rf"(?:(?:{DAMAGE_TYPES})(?:,? or |, )){{0,6}}(?:persistent |magical )?"
_TERM = re.compile(
    rf"(?:\d{{1,4}} ?[(\[] ?(?P<rolled>{SUM})(?: ?[)\]]|(?= (?:{DAMAGE_TYPES}|damage)\b))"
    rf"|(?:(?P<mean>\d{{1,4}}) (?=\d+d\d))?(?P<open>[(\[] ?)?(?P<bare>{SUM})(?(open)(?: ?[)\]])?)(?: ?\(\d{{1,4}}\))?)"
    r"(?: (?:hit points|points?|hp)(?: of)?(?= (?:[a-z]+ )?damage))?"
    rf"(?: ?(?P<kind>{_LISTED}(?:(?:{DAMAGE_TYPES})\b|[a-z]{{3,12}}(?= damage\b))))?"
    r"(?P<word> (?:damage|dmg)\b)?",
    re.I,
)
_START = re.compile(r"(?<![\w(\[+/-])[(\[]?(?:\d|d\d)", re.I)
_ABILITY = r"(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b"
# Dice that count something else.
_OTHER_UNIT = re.compile(
    r" ?(?:[x×*/] ?\d|(?:round|turn|minute|hour|day|level|target|creature|time|year|temporary)s?\b|feet|ft\b|"
    rf"hit points|{_ABILITY})",
    re.I,
)
_PLUS = re.compile(r"(?:,? (?:plus|and|&) (?:an? (?:extra|additional) )?| ?\+ ?)(?=\(?d?\d)", re.I)
_SUFFERED = re.compile(
    r"(?:\b(?:tak(?:es?|ing)|suffer(?:s|ing)?|deal(?:s|ing)?|do(?:es|ing)|inflict(?:s|ing)?|caus(?:es|ing)|for|or) "
    r"|(?:fail(?:ure|ed save)?|damage): ?|DC \d+[\w ]{0,20}[,;:] )$",
    re.I,
)
# Clipped wording has a colon for "takes": "Each creature in the line: 14 (4d6) cold".
_AFTER_A_COLON = re.compile(r"(?<!success)(?<!miss): $", re.I)
# "If it takes 25 damage in one turn" is a threshold, and "takes 10 damage or more" too.
_CONDITION = re.compile(
    r"\b(?:if|when(?:ever)?|unless|until|after|once|upon|by)\b(?:(?! or )[^,.;:])*"
    r"\b(?:tak(?:es?|ing)|suffer(?:s|ing)?|deal(?:s|ing)?) $|(?:^|[.;] )(?:dealing|taking) $",
    re.I,
)
_THRESHOLD = re.compile(r" or (?:more|less|fewer|greater)\b")


def damage_at(text: str, start: int) -> tuple[str, int]:
    """The damage that starts at `start`, with its unconditional extras, and where it ends.

    The text must have been through `ascii_marks`.
    """
    terms: list[str] = []
    end = start
    while (term := _TERM.match(text, start)) and (roll := _roll(term)):
        kind, after = (term["kind"] or "").lower(), term.end()
        if choice := re.match(rf" or ({DAMAGE_TYPES}) damage", text[after : after + 30], re.I):
            kind, after = f"{kind} or {choice[1].lower()}", after + choice.end()
        if text[after : after + 1] == ")" and term[0].count("(") > term[0].count(")"):
            after += 1
        damage = as_damage(roll, kind)
        if term["bare"] and not term["open"] and kind:
            # In "1d8+3 + 1d6 fire", only the last dice are fire.
            damage = damage.replace(f" {kind} plus ", " plus ")
        if not damage or (terms and not CLEAN_END.match(text, after)):
            break
        terms.append(damage)
        end = after
        if not (plus := _PLUS.match(text, end)):
            break
        start = plus.end()
    return " plus ".join(terms), end


def _roll(term: re.Match[str]) -> Dice | None:
    roll = Dice.parse(term["rolled"] or term["bare"])
    if not roll or re.match(_ABILITY, term["kind"] or "", re.I) or _THRESHOLD.match(term.string, term.end()):
        return None
    if term["mean"] and abs(int(term["mean"]) - roll.average) > 1:
        # In "8 1d8+4" the brackets were lost, but "3 1d6" may be three blows.
        return None
    is_named = term["kind"] or term["word"]
    return roll if is_named or (roll.terms and not _OTHER_UNIT.match(term.string, term.end())) else None


def _terms(text: str) -> list[re.Match[str]]:
    found: list[re.Match[str]] = []
    for start in _START.finditer(text):
        is_inside = found and start.start() < found[-1].end()
        if not is_inside and (term := _TERM.match(text, start.start())) and _roll(term):
            found.append(term)
    return found


def first_damage(text: str) -> int | None:
    """Where the first thing that reads as damage starts."""
    return next((term.start() for term in _terms(text)), None)


def damage_dealt(text: str) -> list[int]:
    """Where each damage that someone takes starts, in running prose."""
    starts = []
    for term in _terms(text):
        before = text[max(0, term.start() - 120) : term.start()]
        is_flat = not DICE.search(term[0])
        if is_flat and (_CONDITION.search(before) or before.endswith((" or ", " for "))):
            continue
        is_suffered = _SUFFERED.search(before[-40:]) or (not is_flat and _AFTER_A_COLON.search(before[-10:]))
        if (term["kind"] or term["word"]) and is_suffered:
            starts.append(term.start())
    return starts


def has_damage_dice(text: str) -> bool:
    """Dice that are called damage, or that end a phrase such as "bites for 2d6"."""
    return any(
        term["kind"]
        or term["word"]
        or (_SUFFERED.search(text[max(0, term.start() - 40) : term.start()]) and CLEAN_END.match(text, term.end()))
        for term in _terms(text)
        if DICE.search(term[0])
    )


def dice_for_range(low: int, high: int) -> Dice | None:
    """The dice behind an early edition's range: 2-8 is 2d4, 2-7 is 1d6+1, and 5-10 is 1d6+4, since nobody rolls d2s."""
    counts = [count for count in (low, *range(1, low)) if count and (high - low) % count == 0]
    fitting = [(count, sides) for count in counts if (sides := (high - low) // count + 1) in RATED_SIDES]
    best = min(fitting, key=lambda term: term[1] == 2, default=None)
    return Dice((best,), low - best[0]) if best else None


def as_damage(dice: Dice, kind: str = "") -> str:
    """The dice as a definition's `damage` spells them, or nothing if Calidar has no rating for one of them."""
    if dice.maximum < 1 or any(sides not in RATED_SIDES for _, sides in dice.terms):
        return ""
    parts = [Dice(dice.terms[:1], dice.bonus), *(Dice((term,)) for term in dice.terms[1:])]
    return " plus ".join(f"{part} {kind}".strip() for part in parts)
