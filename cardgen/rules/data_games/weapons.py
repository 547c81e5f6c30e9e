"""A data game's weapons: their numbers, their places on the diagram, and their figures for programs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from cardgen.core.record import Mutable
from cardgen.language.messages import gettext
from cardgen.read.spelling import quote, suggest
from cardgen.rules import figures
from cardgen.rules.condition import Part
from cardgen.rules.data_games.bodies import item_name
from cardgen.rules.data_games.parts import WeaponRules
from cardgen.rules.data_games.scopes import Calculation, Level
from cardgen.rules.data_games.ways import FACINGS, PLACES, bearing_of, each_word, facing_of, is_one_of_six, place_of
from cardgen.rules.dice import Dice, Roll
from cardgen.rules.facings import BEARINGS, SECTIONS
from cardgen.rules.formulas.limits import FormulaError
from cardgen.rules.formulas.operators import is_true, listed, whole
from cardgen.rules.formulas.syntax import Formula
from cardgen.rules.formulas.values import Value, as_data, described, is_number, roll_of, words
from cardgen.rules.formulas.wording import printed_text, worded
from cardgen.rules.kind import Figures
from cardgen.rules.looks import Arc, Mount, Section, Side
from cardgen.rules.outline import Weapon
from cardgen.rules.spans import Reach

_SIDES: tuple[Side, ...] = ("port", "starboard")
_USUAL_FAN, _FAN_AMONG_SIX = 90, 60
_FACING_FIELDS = ("facing", "arc", "arcs", "side", "facings", "bearing")
_MOST_WEAPONS, _MOST_ALIKE = 200, 1000
Place = tuple[Section, tuple[str, ...]]  # a part of the deck, and the ways in which one weapon there can fire


class Armament(Mutable):
    weapons: list[Weapon] = []
    figures: list[Figures] = []
    numbers: dict[int, int] = {}  # by the id of each item
    counts: dict[int, int] = {}  # of the weapons that each item stands for, likewise
    paired: set[int] = set()  # the ids of those that have their count on each side
    parts: list[Part] = []  # what damage can take: each item's weapons at each of their places
    is_placed: bool = False  # whether any says where it stands or faces
    is_stationed: bool = False  # whether any says where it stands
    is_unread: bool = False  # some facing is a word that cardgen does not know, so no fans are drawn

    @property
    def arcs(self) -> list[Arc]:
        return [arc for weapon in self.weapons for mount in weapon.mounts for arc in mount.arcs]


class _Alike(Mutable):
    item: Level
    key: Value
    fan: int | None
    places: Counter[Place]


def armament_of(calculation: Calculation, *, with_mounts: bool) -> Armament:
    """Raises Failure."""
    rules, armament, groups = calculation.rules.parts.weapons or WeaponRules(), Armament(), list[_Alike]()
    items = _items(calculation, rules)
    facings_said = [_said(item, rules.facing, *_FACING_FIELDS) for item in items]
    usual_fan = _FAN_AMONG_SIX if _has_six_arcs(facings_said) else _USUAL_FAN
    for index, (item, facing) in enumerate(zip(items, facings_said, strict=True), 1):
        places, fan = _places(item, facing, rules, armament), _fan(item, rules, usual_fan)
        key = [as_data(item.evaluated(rules.alike, "a weapon").value), fan] if rules.alike else None
        group = next((own for own in groups if key is not None and own.key == key), None)
        if not group:
            groups.append(group := _Alike(item, key, fan, Counter()))
        group.places.update(places)
        armament.counts[id(item)] = places.total()
        armament.numbers[id(item)] = number = next(number for number, own in enumerate(groups, 1) if own is group)
        for (at, ways), count in places.items():
            place = " ".join(dict.fromkeys((at, *ways))).removesuffix(" center")
            name = _name(item, rules)
            part = Part(str(name) or "weapon", count, place, "", number, index, ways)
            armament.parts.append(replace(part, in_print=printed_text(name) or gettext("weapon")))
    for number, group in enumerate(groups, 1):
        item, facings = group.item, Counter[str]()
        for (_, ways), count in group.places.items():
            facings.update(dict.fromkeys(ways, count))
        name = _name(item, rules)
        fan = None if armament.is_unread else group.fan
        mounts = tuple(_mount(number, place, count, fan, rules.pivot) for place, count in group.places.items())
        with item.uncited():
            weapon = Weapon(number, printed_text(name), group.places.total(), dict(facings), mounts, as_data(item))
        placing = {"mounts": figures.mounts(mounts)} if with_mounts and armament.is_placed else {}
        armament.weapons.append(weapon)
        armament.figures.append({"name": str(name), "count": weapon.count, **_figures(item, rules), **placing})
    return armament


def bearing_on(side: str, weapon: Weapon) -> bool:
    if arcs := [arc for mount in weapon.mounts for arc in mount.arcs]:
        return any(arc.covers(BEARINGS[side]) for arc in arcs)
    return side in weapon.facings or "pivot" in weapon.facings


def _items(calculation: Calculation, rules: WeaponRules) -> list[Level]:
    top = calculation.top
    if not rules.items:
        found = top.get("weapons")
        return [item for item in found if isinstance(item, Level)] if isinstance(found, list) else []
    with top.blaming(rules.items, "the list of weapons"):
        items = listed(top.evaluated(rules.items, "the list of weapons").value)
        if len(items) > _MOST_WEAPONS or not all(isinstance(item, Mapping) for item in items):
            raise FormulaError(
                f"it must be a list of up to {_MOST_WEAPONS} groups", "Name a list whose items have fields."
            )
    return [item if isinstance(item, Level) else top.as_item(item) for item in items]


def _name(item: Level, rules: WeaponRules) -> str:
    return worded(item.evaluated(rules.name, "a weapon").value) if rules.name else item_name(item)[1]


def _said(item: Level, formula: Formula | None, *usual_fields: str) -> Value:
    if formula:
        return item.evaluated(formula, "a weapon").value
    return next((item[name] for name in usual_fields if name in item), None)


def _has_six_arcs(facings: Sequence[Value]) -> bool:
    """The choices that a facing was taken from count too, so that all of a game's vessels agree."""
    said = [own for facing in facings for own in (facing if isinstance(facing, list) else [facing])]
    choices = {words(own): None for word in said for own in (word, *getattr(word, "among", ()))}
    return any(map(is_one_of_six, each_word(list(choices))))


def _places(item: Level, facing: Value, rules: WeaponRules, armament: Armament) -> Counter[Place]:
    """`both` puts the count on each side."""
    count = _said(item, rules.count, "count")
    if rules.count and count is not None:
        with item.blaming(rules.count, "a weapon's count"):
            if not 0 <= whole(count) <= _MOST_ALIKE:
                raise FormulaError(f"it is {described(count)}", f"Keep it from 0 to {_MOST_ALIKE:,}.")
    count = int(count) if is_number(count) and count >= 0 else 1
    at = _stations(item, rules.at)
    ways = _facings(item, rules.facing, facing, armament) or [way for way in at if not rules.facing]
    armament.is_placed |= bool(at or ways)
    armament.is_stationed |= bool(at)
    section = next((own for own in SECTIONS if at[:1] == [own]), None)
    if not section:
        is_stated = at[:1] == ["center"]
        ends = {way.split()[0] for way in ways}
        section = next((own for own in SECTIONS if ends == {own} and not is_stated), "midship")
    if ways == ["both"] and not isinstance(facing, list):
        armament.paired.add(id(item))
        return Counter({(section, (side,)): count for side in _SIDES})
    each = dict.fromkeys(side for way in ways for side in (_SIDES if way == "both" else (way,)))
    return Counter({(section, tuple(each) or ("center",)): count})


def _stations(item: Level, formula: Formula | None) -> list[str]:
    found = {word: place_of(word) for word in each_word(_said(item, formula, "at", "location"))}
    return _known(item, formula, found, PLACES)


def _facings(item: Level, formula: Formula | None, said: Value, armament: Armament) -> list[str]:
    found = {word: facing_of(word, is_sure=bool(formula)) for word in each_word(said) if word not in ("", "-", "–")}
    if not formula and is_number(said) and said in (item.get("arc"), item.get("arcs")):
        found = {said: None}  # It is as likely to be the arc's width, or how many arcs there are.
    armament.is_unread |= None in found.values()
    return _known(item, formula, found, FACINGS)


def _known(item: Level, formula: Formula | None, found: Mapping[Value, str | None], usual: Sequence[str]) -> list[str]:
    """A word that cardgen does not know is an error only where the game has said that it is a place."""
    for word, way in found.items():
        if formula and not way:
            with item.blaming(formula, "a weapon's place"):
                raise FormulaError(f"{quote(words(word))} is not a facing", suggest(words(word), usual))
    return list(filter(None, found.values()))


def _fan(item: Level, rules: WeaponRules, usual: int) -> int | None:
    if not rules.fan:
        return usual
    with item.blaming(rules.fan, "a weapon's fan"):
        degrees = item.evaluated(rules.fan, "a weapon's fan").value
        return max(10, min(360, whole(degrees))) if is_true(degrees) else None


def _mount(number: int, place: Place, count: int, fan: int | None, pivot: Sequence[str]) -> Mount:
    at, ways = place
    side = _side_of(ways)
    if fan is None:
        return Mount(number, at, side, count)
    if "pivot" in ways and not pivot:
        return Mount(number, at, side, count, (Arc(0, 360),))
    bearings = (bearing_of(way, fan) for way in (pivot if "pivot" in ways else ways))
    return Mount(number, at, side, count, tuple(Arc(own, fan) for own in bearings if own is not None))


def _side_of(ways: Sequence[str]) -> Side:
    """A weapon that fires to only one side stands on that side."""
    bearings = [bearing_of(way) or 0 for way in ways]
    return "port" if min(bearings) > 180 else "starboard" if 0 < min(bearings) <= max(bearings) < 180 else "center"


def _figures(item: Level, rules: WeaponRules) -> Figures:
    if rules.figures is None:
        names = dict.fromkeys([*item.blank_names, *item])
        return {name: _figure(item.get(name)) for name in names if name not in ("name", "count")}
    return {
        name: _figure(item.evaluated(own.formula, name).value)
        for name, own in rules.figures.items()
        if not own.when or is_true(item.evaluated(own.when, name).value)
    }


def _figure(value: Value) -> Any:
    if isinstance(value, Dice | Roll):
        return figures.roll(roll_of(words(value)))
    return figures.reach(value) if isinstance(value, Reach) else as_data(value)
