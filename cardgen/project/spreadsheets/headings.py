"""From a header row to the fields of a schema."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from cardgen.core.record import Record
from cardgen.project.spreadsheets.grid import Row
from cardgen.read import limits, spelling
from cardgen.read.schema.rule import Rule
from cardgen.rules.game import Game
from cardgen.rules.list_changes import LIST_CHANGES
from cardgen.rules.registry import Games

Field = tuple[str, ...]

# The fields of these groups are named after stats and checks. A bare heading such as SR never means one of them.
BY_STAT = ("expect", "override", "waive")
_LONGEST_HEADING = 80
_PRIVATE = ("notes", "comments", "remarks", "id", "no")
_SUBJECTS = "card|ship|skyship|vessel|monster|creature"
_UNIT = re.compile(r"(.+?)(?: ?[(\[]([^()\[\]]*)[)\]]|[ _,/]+(?:in )?(m|met(?:er|re)s|ft|feet|yd|yards)\.?)", re.I)
_NUMBER = re.compile(r"(?<=[^\W\d])[ ._#\[]*(\d{1,2})\b\]?")


class Heading(Record):
    text: str
    words: tuple[str, ...] = ()
    unit: str = ""  # whatever stands in brackets
    number: int = 0  # as in Weapon 2

    @property
    def is_private(self) -> bool:
        """Whether the column is the user's own, such as Notes, unless a card has a field of that name."""
        return self.text.startswith("#") or bool(spelling.match(self.text, _PRIVATE))

    @property
    def is_name(self) -> bool:
        return spelling.match(" ".join(self.words), ["name"]) is not None

    def may_be_name(self, games: Games) -> bool:
        return self.is_name or bool(_subjects(games).fullmatch(spelling.fold("".join(self.words))))


@lru_cache(maxsize=8)
def _subjects(games: Games) -> re.Pattern[str]:
    """A column of names may be headed with what they are the names of."""
    own = (re.escape(spelling.fold(word)) for kind in games.kinds if kind.own for word in (kind.name, kind.folder))
    return re.compile(f"(?:{'|'.join([_SUBJECTS, *own])})s?(?:name)?")


@lru_cache(maxsize=4096)
def heading_of(text: str) -> Heading:
    text = " ".join(text.split())
    if len(text) > _LONGEST_HEADING or text.startswith("#"):
        return Heading(text)
    found = _UNIT.fullmatch(label := text.strip("*: "))
    label, unit = (found[1], found[2] or found[3] or "") if found else (label, "")
    number = _NUMBER.search(label)
    return Heading(text, words_of(_NUMBER.sub(" ", label, count=1)), unit.strip(), int(number[1]) if number else 0)


def words_of(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", text))


@lru_cache(maxsize=256)
def card_rule(game: Game[Any], kind: str) -> Rule:
    """House rules add choices but never fields, so the game's own tables will do."""
    return game.definition_rule(kind, game.tables)


def card_kinds(game: Game[Any]) -> list[str]:
    return [name for name, kind in game.kinds.items() if kind.projection]


def card_rules(games: Games) -> Iterator[Rule]:
    """Each bundled game is loaded only when it is reached, so the project's own come first."""
    names = dict.fromkeys([*(game.name for game in games.own), *games.names])
    return (card_rule(games[name], kind) for name in names for kind in card_kinds(games[name]))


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
    apart = (*BY_STAT, *LIST_CHANGES)
    groups = {name: field for name, field in rule.fields.items() if "dict" in field.types and name not in apart}
    found = ((name, group, field_in(words, group)) for name, group in groups.items())
    return [(name, *field) for name, group, field in found if field and field[0] in group.fields]


def field_spelt_out(heading: Heading, rule: Rule) -> Field | None:
    """The field whose whole name this is, even if a part of that reads as a number or a unit: gun_2, range_m."""
    if heading.text.startswith("#"):
        return None
    paths, (start, _, rest) = _paths(rule), heading.text.partition(".")
    if found := paths.get(heading.text) or paths.get(_loosely(heading.text)):
        return found
    # A row that the user names keeps its number, as in parts.bay 50.
    group = rule.fields.get(name := spelling.match(start, rule.fields) or "")
    return (name, rest.strip()) if group and group.other_fields and heading.number and not heading.unit else None


def field_labelled(heading: Heading, rule: Rule) -> Field | None:
    """The field that a card calls this."""
    labels = {field.meta["label"]: name for name, field in rule.fields.items() if "label" in field.meta}
    label = spelling.match(heading.text, labels) or (heading.unit and spelling.match(" ".join(heading.words), labels))
    return (labels[label],) if label else None


def fields_below(rule: Rule, field: Field = ()) -> Iterator[tuple[Field, Rule]]:
    """Every field at any depth, each group before its members."""
    for name, inner in group.fields.items() if (group := group_of(rule)) else ():
        yield (*field, name), inner
        yield from fields_below(inner, (*field, name))


@lru_cache(maxsize=256)
def _paths(rule: Rule) -> dict[str, Field]:
    fields = [field for field, _ in fields_below(rule)]
    loose = {_loosely(".".join(field)): field for field in sorted(fields, key=len, reverse=True)}
    return loose | {".".join(field): field for field in fields}


def _loosely(text: str) -> str:
    return " ".join(re.split(r"[\s._-]+", text.strip("*: ").casefold()))


@lru_cache(maxsize=4096)
def is_known(heading: Heading, games: Games) -> bool:
    """Whether it names a field of any card."""
    return any(
        field_spelt_out(heading, rule)
        or field_in(heading.words, rule)
        or field_labelled(heading, rule)
        or inner_fields(heading.words, rule)
        for rule in card_rules(games)
    )


def has_name_heading(row: Row, games: Games) -> bool:
    """Quick enough to ask of every row."""
    texts = [value.text for value in row.cells.values() if len(value.text) <= _LONGEST_HEADING]
    subjects = _subjects(games)
    likely = (text for text in texts if "name" in (folded := spelling.fold(text)) or subjects.search(folded))
    return any(heading_of(text).may_be_name(games) for text in likely)


def known_headings(row: Row, games: Games) -> list[Heading]:
    texts = [value.text for value in row.cells.values()][: limits.SPREADSHEET_COLUMNS]
    return [heading for heading in map(heading_of, texts) if heading.may_be_name(games) or is_known(heading, games)]
