"""Which damage belongs to which blow, where a list gives them apart or several at once."""

import re
from itertools import pairwise

from msgspec.structs import replace

from cardgen.games.calidar.convert.attacks.blows import CRITICAL, DAMAGE, Blow, read_damages
from cardgen.games.calidar.convert.attacks.damage import DICE
from cardgen.games.calidar.convert.attacks.reach import BREATH
from cardgen.games.calidar.convert.figures.grammar import BRACKET

_TIMES = re.compile(r"(.+?)(?: |(?<=[\d)]))\(?[x×] ?(\d{1,2})\)?")


def with_own_damage(blows: list[Blow]) -> list[Blow]:
    """Share out damage that one bracket gives for several blows."""
    if len(blows) > 1 and _lists_damage_for_all(blows):
        return with_damage([replace(blow, damage="") for blow in blows], blows[-1].damage)
    for first, second in reversed(list(pairwise(blows))):
        # "Spurs or bill (1d8)" gives one damage for either.
        is_choice = second.joint == "or" and not second.text[:1].isdigit() and not BREATH.search(second.name)
        if is_choice and first.name and not first.damage and not BREATH.search(first.name):
            first.damage = second.damage
    return [each for blow in blows for each in _one_by_one(blow)]


def _lists_damage_for_all(blows: list[Blow]) -> bool:
    """Whether the last bracket has the damage of every blow, as in "claw/claw/bite (1d3/1d3/2d6)"."""
    *others, last = blows
    parts = read_damages(last.damage) or []
    fits = len(parts) in (len(blows), sum(blow.count for blow in blows)) and len(parts) != last.count
    return fits and all(map(DAMAGE.match, parts)) and not any(blow.damage for blow in others)


def _one_by_one(blow: Blow) -> list[Blow]:
    """Split a blow that gives a damage for each of its count, as in "2 hooves (1d6/1d8)"."""
    each = [piece.strip() for piece in blow.damage.split("/")]
    is_each = len(each) == blow.count > 1 and " or " not in blow.damage
    return [replace(blow, count=1, damage=piece) for piece in each] if is_each else [blow]


def with_bracketed_attack(blow: Blow) -> list[Blow]:
    """A bracket may hold another attack: "bite (breath)" beside "2d8 (6d6)", or "bite (2d8) (breath 6d6)"."""
    if blow.to_hit or BREATH.search(blow.name):
        return [blow]
    last = re.search(rf" ?{BRACKET}$| (or [^()]*breath[^()]*)$", blow.damage, re.I)
    own, inside = (blow.damage[: last.start()], last[1] or last[2]) if last else (blow.damage, "")
    words = re.sub(r"(?i)(?:^| )(?:or|and|plus|\+) ", " ", f"{blow.aside} {inside}".strip())
    roll = DAMAGE.search(words, dice.start()) if (dice := DICE.search(words)) else None
    name = " ".join((words.replace(roll[0], "") if roll else words).replace(":", " ").split())
    is_paired = blow.aside.isalpha() and DAMAGE.fullmatch(inside) and DICE.match(own)
    if not is_paired and not (BREATH.search(name) and re.fullmatch(r"[a-z ]+", name, re.I)):
        return [blow]
    return [
        replace(blow, damage=own, aside=""),
        Blow(" ".join(dict.fromkeys(name.split())), 1, roll[0] if roll else ""),
    ]


def with_damage(blows: list[Blow], line: str) -> list[Blow]:
    """Pair blows with a separate damage line: by name where it has names, else by position."""
    line = CRITICAL.sub("", line) if any(blow.to_hit for blow in blows) else line
    damages = read_damages(line) or []
    # "1d4 (x2)" may double the damage instead, so it is a repeat only if the attacks then add up.
    repeats = [(found[1], int(found[2])) if (found := _TIMES.fullmatch(text)) else (text, 1) for text in damages]
    if sum(times for _, times in repeats) == sum(blow.count for blow in blows):
        damages = [text for text, times in repeats for _ in range(times)]
    # "Bite 1d8" is "1d8 bite".
    damages = [re.sub(r"^(?:\d+ (?!or |to ))?([a-z ]+):? (\d*d\d.*)", r"\2 \1", text, flags=re.I) for text in damages]
    rolled = [damage for damage in damages if DAMAGE.match(damage)]
    if not any(blow.name for blow in blows if blow.joint != "plus"):
        count = blows[0].count if blows and len(damages) == 1 else 1
        return [*(Blow("", count, damage) for damage in rolled), *(blow for blow in blows if blow.name)]
    names = stems(" ".join(blow.name for blow in blows))
    given: dict[int, list[str]] = {}
    used: set[str] = set()
    for at, blow in enumerate(blows):
        # The last word names the weapon; the others tell a lion's bite from a dragon's.
        noun, own = stems(blow.name.split(" ")[-1]), stems(blow.name)
        # In "1d6 + poison", the poison is a rider and names no attack of its own.
        matches = [d for d in rolled if noun & stems(d.partition("+ ")[0] if blow.joint == "plus" else d)]
        if matches:
            best = max(matches, key=lambda damage: (len(own & stems(damage)), damage not in used))
            given[at] = [_without(best, names)]
            used.add(best)
    rest = {at: blow for at, blow in enumerate(blows) if at not in given}
    left = [damage for damage in rolled if damage not in used] if given else damages
    given |= _by_position(rest, left, is_choice=bool(given) or any(blow.joint == "or" for blow in blows))
    return [
        replace(blow, count=blow.count if len(texts) == 1 else 1, damage=text, aside=blow.aside or said)
        for at, blow in enumerate(blows)
        for texts in [given.get(at, [blow.damage])]
        for text in texts
        # A bracket of words stood where the damage now goes.
        for said in [blow.damage if at in given and blow.damage not in text else ""]
    ]


def _by_position(blows: dict[int, Blow], damages: list[str], is_choice: bool) -> dict[int, list[str]]:
    for some in (blows, {at: blow for at, blow in blows.items() if blow.joint != "plus"}):
        if len(damages) == sum(blow.count for blow in some.values()):
            each = iter(damages)
            return {at: [next(each) for _ in range(blow.count)] for at, blow in some.items() if blow.count}
        if len(damages) == len(some):
            return {at: [damage] for at, damage in zip(some, damages, strict=True)}
    rolled = [damage for damage in damages if DAMAGE.match(damage)]
    if blows and len(rolled) == 1 and damages[0] == rolled[0] and (len(blows) == 1 or is_choice):
        return {next(iter(blows)): rolled}
    return {}


def stems(text: str) -> set[str]:
    """The words and dice of a text, without their endings, so that "claws" matches "claw"."""
    found = re.findall(r"\d*d\d+|\d+|[a-z]+", text.lower().replace("hooves", "hoof"))
    return {re.sub(r"(?<=\w{3})(?:ers?|es|s|e)$", "", word) for word in found}


def _without(damage: str, names: set[str]) -> str:
    """Under the name Sting, "1d6 + poison sting" is "1d6 + poison"."""
    outside, dice = re.sub(r" ?\(.*", "", damage), re.search(r" ?\([^()]*\dd\d.*", damage)
    kept = " ".join(word for word in outside.split() if not (stems(word) and stems(word) <= names))
    return re.sub(r" (?:\+|per)$", "", kept) + (dice[0] if dice else "")
