"""From a header row to the fields of a schema."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from cardgen.core.record import Record
from cardgen.project.spreadsheets.grid import Row
from cardgen.read import limits, spelling
from cardgen.read.schema.rule import Rule
from cardgen.rules.registry import GAMES, bundled_game

Field = tuple[str, ...]

# The fields of these groups are named after stats. A bare heading such as SR never means one of them.
BY_STAT = ("expect", "override")
_PRIVATE = ("notes", "comments", "remarks", "id", "no")
_SUBJECTS = "card|ship|skyship|vessel|monster|creature"
_NAMING = re.compile(f"name|{_SUBJECTS}", re.IGNORECASE)
_NAMES = re.compile(f"(?:{_SUBJECTS})s?(?:name)?")
_UNIT = re.compile(r"(.+?)(?: ?[(\[]([^()\[\]]*)[)\]]|[ _,/]+(?:in )?(m|met(?:er|re)s|ft|feet|yd|yards)\.?)", re.I)
_NUMBER = re.compile(r"(?<=[^\W\d])[ ._#\[]*(\d{1,2})\b\]?")


class Heading(Record):
    text: str
    words: tuple[str, ...] = ()
    unit: str = ""  # whatever stands in brackets
    number: int = 0  # as in Weapon 2

    @property
    def is_private(self) -> bool:
        """Whether the column is the user's own, such as Notes, and so is not read."""
        return self.text.startswith("#") or bool(spelling.match(self.text, _PRIVATE))

    @property
    def is_name(self) -> bool:
        return spelling.match(" ".join(self.words), ["name"]) is not None

    @property
    def may_be_name(self) -> bool:
        return self.is_name or bool(_NAMES.fullmatch(spelling.fold("".join(self.words))))


@lru_cache(maxsize=4096)
def heading_of(text: str) -> Heading:
    text = " ".join(text.split())
    if len(text) > 80 or text.startswith("#"):
        return Heading(text)
    found = _UNIT.fullmatch(label := text.strip("*: "))
    label, unit = (found[1], found[2] or found[3] or "") if found else (label, "")
    number = _NUMBER.search(label)
    return Heading(text, words_of(_NUMBER.sub(" ", label, count=1)), unit.strip(), int(number[1]) if number else 0)


def words_of(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", text))


@cache
def card_rule(game_name: str, kind: str) -> Rule:
    """House rules add choices but never fields, so the game's own tables will do."""
    game = bundled_game(game_name)
    return game.definition_rule(kind, game.tables)


def card_kinds(game_name: str) -> list[str]:
    return [name for name, kind in bundled_game(game_name).kinds.items() if kind.projection]


def card_rules() -> Iterator[Rule]:
    return (card_rule(game, kind) for game in GAMES for kind in card_kinds(game))


def group_of(rule: Rule) -> Rule | None:
    """The group that a field holds, or holds a list of."""
    rule = rule.item if "list" in rule.types else rule
    return rule if "dict" in rule.types else None


def rule_at(rule: Rule, field: Field) -> Rule:
    for name in field:
        group = group_of(rule)
        found = group and (group.fields.get(name) or group.other_fields)
        assert found
        rule = found
    return rule


def field_in(words: tuple[str, ...], rule: Rule) -> Field | None:
    """The field that these words name from the top of a group: sails masts."""
    if not (group := group_of(rule)) or not words:
        return None
    for taken in range(len(words), 0, -1):
        if known := spelling.match(" ".join(words[:taken]), group.names):
            name = group.names[known]
            if taken == len(words):
                return (name,)
            if rest := field_in(words[taken:], group.fields[name]):
                return (name, *rest)
    return (" ".join(words),) if group.other_fields else None


def inner_fields(words: tuple[str, ...], rule: Rule) -> list[Field]:
    """The fields inside groups that these words name without their group: masts."""
    groups = {name: field for name, field in rule.fields.items() if "dict" in field.types and name not in BY_STAT}
    found = ((name, group, field_in(words, group)) for name, group in groups.items())
    return [(name, *field) for name, group, field in found if field and field[0] in group.fields]


@lru_cache(maxsize=4096)
def is_known(heading: Heading) -> bool:
    """Whether it names a field of any card."""
    return any(field_in(heading.words, rule) or inner_fields(heading.words, rule) for rule in card_rules())


def has_name_heading(row: Row) -> bool:
    """Quick enough to ask of every row."""
    return any(_NAMING.search(value.text) and heading_of(value.text).may_be_name for value in row.cells.values())


def known_headings(row: Row) -> list[Heading]:
    texts = [value.text for value in row.cells.values()][: limits.SPREADSHEET_COLUMNS]
    return [heading for heading in map(heading_of, texts) if heading.may_be_name or is_known(heading)]
