"""What each column of a table means for one kind of card."""

import re
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import Problem
from cardgen.core.record import Mutable, Record
from cardgen.project.spreadsheets.grid import Row
from cardgen.project.spreadsheets.headings import (
    Field,
    Heading,
    card_kinds,
    card_rule,
    card_rules,
    field_in,
    field_labelled,
    field_spelt_out,
    group_of,
    heading_of,
    inner_fields,
    is_known,
    words_of,
)
from cardgen.read import spelling
from cardgen.read.schema.rule import Rule
from cardgen.rules.game import Game
from cardgen.rules.registry import Games

_TO_KEEP = "To keep a column for yourself, start its heading with #."


class Column(Record):
    field: Field
    unit: str = ""
    entry: int = 0  # for a list, or one field of its entry: the first of the columns that describe that entry


class Header(Mutable, dict=True):
    games: Games
    row: Row
    above: Row | None = None  # the row over the headings, which may name groups of columns
    _meanings: dict[tuple[Game[Any], str], dict[int, Column]] = {}

    @cached_property
    def headings(self) -> dict[int, Heading]:
        return {at: heading_of(value.text) for at, value in self.row.cells.items()}

    @cached_property
    def name_at(self) -> int:
        names = [at for at, heading in self.headings.items() if heading.may_be_name(self.games)]
        return min(names, key=lambda at: not self.headings[at].is_name)

    @cached_property
    def selectors(self) -> dict[str, int]:
        """The columns that say which schema a row follows."""
        found = ((spelling.match(heading.text, ("game", "kind", "like")), at) for at, heading in self.headings.items())
        return {name: at for name, at in found if name}

    def is_private(self, at: int) -> bool:
        """Whether it means nothing for any kind of card, and is the user's own."""
        return self.headings[at].is_private and not is_known(self.headings[at], self.games)

    def columns(self, game: Game[Any], kind: str) -> dict[int, Column]:
        """Those that mean something for this kind of card."""
        if (game, kind) not in self._meanings:
            columns = self._meanings[game, kind] = {self.name_at: Column(("name",))}
            for at in self.headings:
                if at != self.name_at and (column := self._column(at, card_rule(game, kind), columns)):
                    columns[at] = column
        return self._meanings[game, kind]

    def unread_column_problem(self, at: int, game: Game[Any], kind: str) -> Problem | None:
        """The problem to report where a card fills in a column that means nothing for its kind."""
        heading, rule, place = self.headings[at], card_rule(game, kind), self.row.place.at(column=at)
        label, quoted = " ".join(heading.words), spelling.quote(heading.text)
        if heading.is_private:
            fault = self.row.cells[at].fault
            return Problem(place, *fault) if fault else None
        if listed := self._counted_list(at, rule, self.columns(game, kind)):
            advice = f"Head it copies for the number of cards, or {listed}.count for the number of {listed}."
            return Problem(place, f"{quoted} is ambiguous", advice)
        meant = [".".join(found) for found in inner_fields(heading.words, rule)]
        if stat := spelling.match(label, rule.meta["advice"]):
            options = [f"expect.{stat} to check it", f"override.{stat} to replace it", *meant]
            advice = f"Head it {', or '.join(options)}. {_TO_KEEP}"
            return Problem(place, f"the rules work out {quoted} for a {kind}", advice)
        if meant:
            return Problem(place, f"{quoted} is ambiguous", f"Head it {' or '.join(meant)}.")
        if advice := _advice(label, rule, self.games):
            return Problem(place, f"unknown column {quoted}", f"{advice} {_TO_KEEP}")
        if is_known(heading, self.games):
            others = "kind and game" if card_kinds(game)[1:] else "game"
            advice = f"Leave it empty in such rows, or give their {others} in a column. {_TO_KEEP}"
            return Problem(place, f"a {game.title} {kind} has no {quoted}", advice)
        return Problem(place, f"the column {quoted} is no field of a card, so is not read", _TO_KEEP, "warning")

    def _column(self, at: int, rule: Rule, earlier: dict[int, Column]) -> Column | None:
        heading = self.headings[at]
        # Under a heading for a group of columns, a name is first that group's.
        is_grouped = (above := self._group_above(at)) and field_in((*above, *heading.words), rule)
        found = self._labelled_part(at, rule, earlier) or (None if is_grouped else field_spelt_out(heading, rule))
        if found or ((inner := words_of(heading.unit)) and (found := field_in((*heading.words, *inner), rule))):
            heading = replace(heading, unit="")
        elif not (found := self._field(at, rule, earlier)):
            return None
        if "list" not in rule.fields[found[0]].types:
            return Column(found, heading.unit)
        if not found[1:]:
            return Column(found, heading.unit, at)
        # One field of an entry goes with the nearest column of its list and number, unless that has it already.
        for other, column in reversed(earlier.items()):
            if column.field[0] == found[0] and self.headings[other].number == heading.number:
                is_taken = any((taken.field, taken.entry) == (found, column.entry) for taken in earlier.values())
                return Column(found, heading.unit, at if is_taken else column.entry)
        return Column(found, heading.unit, at)

    def _labelled_part(self, at: int, rule: Rule, earlier: dict[int, Column]) -> Field | None:
        """After Weapon, an Element is that weapon's, even where the card has a field of the same name."""
        before = earlier.get(max((other for other in self.headings if other < at), default=0))
        if not (before and before.entry and (entry := group_of(rule.fields[before.field[0]]))):
            return None
        name = spelling.match(" ".join(self.headings[at].words), entry.fields)
        return (before.field[0], name) if name and "labelled" in entry.fields[name].meta else None

    def _field(self, at: int, rule: Rule, earlier: dict[int, Column]) -> Field | None:
        heading, words = self.headings[at], self.headings[at].words
        if heading.is_private:
            found = field_in(words, rule) or field_labelled(heading, rule)
            return None if heading.text.startswith("#") else found
        if (found := field_in((*self._group_above(at), *words), rule)) or (found := field_in(words, rule)):
            return None if found == ("copies",) and self._counted_list(at, rule, earlier) else found
        if spelling.match(" ".join(words), rule.meta["advice"]):
            return None
        if found := field_labelled(heading, rule):
            return found
        # After Weapon, a Range is that weapon's.
        before = earlier.get(left := max((other for other in self.headings if other < at), default=0))
        if before and before.entry and (found := field_in(words, rule.fields[before.field[0]])):
            # But after Weapons, a Count is as likely to be of ships.
            is_unclear = found == ("count",) and spelling.fold(self.headings[left].text) == before.field[0]
            return None if is_unclear else (before.field[0], *found)
        inner = inner_fields(words, rule)
        return inner[0] if len(inner) == 1 else None

    def _counted_list(self, at: int, rule: Rule, columns: dict[int, Column]) -> str | None:
        """The list whose entry this column may be counting. After a Weapon column, Qty could count weapons or cards."""
        words, left = self.headings[at].words, max((other for other in self.headings if other < at), default=0)
        if field_in(words, rule) != ("copies",) or spelling.match(" ".join(words), ["copies"]) or left not in columns:
            return None
        name = columns[left].field[0]
        is_one_entry = columns[left].entry and spelling.fold(self.headings[left].text) != name
        return name if is_one_entry and field_in(("count",), rule.fields[name]) else None

    def _group_above(self, at: int) -> tuple[str, ...]:
        cells = self.above.cells if self.above else {}
        start = max((other for other in cells if other <= at), default=0)
        # A lone cell at the left is the table's title, whatever it says.
        if not start or (len(cells) == 1 and start <= min(self.headings)):
            return ()
        return heading_of(cells[start].text).words


def _advice(label: str, rule: Rule, games: Games) -> str:
    """A suggestion for a heading that was most likely meant as a field, or else nothing."""
    groups = {name: group for name, field in rule.fields.items() if (group := group_of(field))}
    for group in groups.values():
        if known := spelling.match(label, group.meta.get("advice", {})):
            return str(group.meta["advice"][known])
    for name, group in groups.items():
        if "list" in rule.fields[name].types and (known := spelling.match(label, group.names)):
            otherwise = " If it is how many cards to print, head it copies." * (known == "count")
            return f"If it is part of the {name}, head it {name}.{known}.{otherwise}"
    inner = {leaf for name, group in groups.items() if "dict" in rule.fields[name].types for leaf in group.fields}
    dotted = [f"{name}.{leaf}" for name, group in groups.items() for leaf in group.fields]
    names = [*rule.fields, *sorted(inner - set(rule.meta["advice"]))]
    if any(spelling.match(label, other.fields) for other in card_rules(games)):
        return ""
    close = spelling.nearest(label, [*names, *dotted], 0.75)
    close = close or next(filter(None, (spelling.match(word, names) for word in re.split(" ", label))), None)
    return f"Did you mean '{close}'?" if close else ""
