"""Fields and stats as the running text of a card or a sheet. Whatever the game does not arrange is still printed."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.language.messages import gettext
from cardgen.language.units import is_converted, unit_text
from cardgen.read.spelling import in_words, sentence
from cardgen.rules.data_games.kind_rules import chosen_table, counted_table
from cardgen.rules.data_games.parts import FaceRules, Named, StatRule
from cardgen.rules.data_games.scopes import Calculation, Level
from cardgen.rules.data_games.unit_words import unit_after
from cardgen.rules.formulas.lookups import part_of
from cardgen.rules.formulas.measures import takes_unit
from cardgen.rules.formulas.syntax import parsed_words
from cardgen.rules.formulas.values import is_number
from cardgen.rules.formulas.wording import (
    converts,
    in_metric,
    in_print,
    in_the_games_units,
    looked_up,
    printed_text,
    worded,
)
from cardgen.rules.outline import Body, Entry, Listing, Paragraph, Row
from cardgen.rules.tables import unit_of_cell

_NAMING = ("name", "type")  # what an item is called by, before any other field that is text
_MAIN_TEXT = ("text", "notes", "description", "effect", "rules")  # these need no label
_LONGEST_ENTRY, _LONGEST_CELL = 40, 24  # characters; longer text becomes a paragraph or a remark


class Tally(Record):
    """Of an item that is a weapon."""

    number: int | None = None  # if a diagram shows it
    weapons: int = 0  # how many it stands for
    is_paired: bool = False  # half of them are on each side
    item: int = 0  # its place in the list of weapons, from 1


Numbers = Mapping[int, Tally]  # by the id of each item


def body_of(calculation: Calculation, face: FaceRules | None, leading: Mapping[str, bool], numbers: Numbers) -> Body:
    """`leading` has the main figures, each with whether the band shows it whole. Any other is repeated here."""
    top, added = calculation.top, calculation.rules.added
    elsewhere = [name for name, is_whole in leading.items() if is_whole]
    names = [name for name in printable(top, calculation.rules.parts.fields) if name not in (*elsewhere, *added)]
    singles = [(name, "") for name in names if not _is_listing(top, name)]
    lists: Sequence[tuple[str, Sequence[Named]]] = [(name, ()) for name in names if _is_listing(top, name)]
    if face and face.stats is not None:
        singles = [(named.name, named.label) for named in face.stats]
    singles += [(name, "") for name in leading if name not in (*elsewhere, *dict(singles))]
    if face and face.lists is not None:
        lists = [(title.name, columns) for title, columns in face.lists]
        singles = [own for own in singles if own[0] not in dict(lists)]
    return _body(top, singles, [_listing(top, name, columns, numbers) for name, columns in lists])


def additions_to(calculation: Calculation) -> Body:
    """What cardgen.yaml adds to a game's own kind of card."""
    rules, top = calculation.rules, calculation.top
    names = [name for name in printable(top, rules.parts.fields) if name in rules.added]
    listings = [_listing(top, name, (), {}) for name in names if _is_listing(top, name)]
    body = _body(top, [(name, "") for name in names if not _is_listing(top, name)], listings)
    for_items = [stat for stat in rules.parts.stats if stat.full_name in rules.added and stat.each and stat.style.show]
    lines = (_for_each_item(calculation, stat) for stat in for_items if stat.each[0] not in rules.added)
    return replace(body, paragraphs=(*(line for line in lines if line.text), *body.paragraphs))


def _for_each_item(calculation: Calculation, stat: StatRule) -> Paragraph:
    """The game's template has laid out the list itself, so one line adds this stat to it."""
    entries = ((item, entry_of(item, stat.name)) for item in calculation.levels_at(stat.each))
    parts = (
        " ".join(filter(None, (_title(item, number), entry.value, entry.unit)))
        for number, (item, entry) in enumerate(entries, 1)
        if entry
    )
    return Paragraph(sentence(label_in_print(stat.style.label, in_words(stat.style.label))), " · ".join(parts))


def _title(item: Level, number: int) -> str:
    numbered = gettext("%(label)s:", label=_numbered(number)) if isinstance(item.key[-1], int) else ""
    return printed_text(item_name(item)[1]) or numbered


def _numbered(number: int) -> str:
    # Translators: Stands for the name of an item in a list, where it has none.
    return gettext("no. %(number)s", number=number)


def printable(level: Level, fields: Collection[str]) -> list[str]:
    """Its fields, and then its stats, but for those that are not to be shown."""
    return [name for name in dict.fromkeys([*fields, *level.stats]) if level.style(name).show]


def english_label(level: Level, name: str) -> str:
    label = level.style(name).label
    return in_words(name) if label == name.replace("_", " ") else label


def label_of(level: Level, name: str, label: str = "") -> str:
    """`label` takes the place of its own."""
    if (own := level.own_names.get(name)) and printed_text(own) != own:
        return printed_text(own)
    return looked_up(label) or label_in_print(level.style(name).label, english_label(level, name))


def label_in_print(label: str, spelt: str) -> str:
    return printed if (printed := looked_up(label)) != label else spelt


def entry_of(level: Level, name: str, label: str = "") -> Entry | None:
    """None where there is nothing to print."""
    value, style = level.get(name), level.style(name)
    if value is None or value is False or (isinstance(value, str | list | Mapping) and not value):
        return None
    text, unit = ("", looked_up(style.unit)) if value is True else _with_unit(level, name)
    if not text and value is not True:
        return None
    dagger = "†" if level.parent is None and name in level.calculation.sheet.overrides else ""
    is_words = not is_number(value) and (len(text) > 6 or text.isalpha()) and len(text) > 2
    return Entry(name, label_of(level, name, label), text + dagger, unit, is_words)


def _with_unit(level: Level, name: str) -> tuple[str, str]:
    """Its value in words, and the unit that follows it."""
    value, style, unit, stat = level[name], level.style(name), level.unit_to_convert(name), level.stats.get(name)
    if stat and stat.prints:
        text = stat.prints.text
        if converts(value, unit) and takes_unit(unit) and text.endswith("}") and not text.startswith("="):
            measure = replace(stat.prints, text=f"{text} {unit}", tree=parsed_words(f"{text} {unit}"))
            return printed_text(level.printed_by(measure, stat.full_name)), ""
    elif converts(value, unit):
        return in_metric(value, unit, style.format), unit_text(unit)
    with in_the_games_units() if is_converted(style.unit) else nullcontext():
        return _in_words(level, name), unit_after(value, style.unit)


def item_name(item: Level) -> tuple[str, str]:
    """The field that an item is called by, and its text, with its wording."""
    names = [*_NAMING, *(name for name in item.blank_names if name not in _MAIN_TEXT)]
    name = next((name for name in names if isinstance(item.get(name), str) and len(item[name]) <= 120), "")
    return name, item.shown(name) if name else ""


def _body(top: Level, singles: Sequence[tuple[str, str]], listings: Sequence[Listing]) -> Body:
    entries, paragraphs = [], []
    for name, label in singles:
        if not (entry := entry_of(top, name, label)):
            continue
        if name in _MAIN_TEXT and isinstance(top[name], str):
            is_labelled = (label or english_label(top, name)).casefold() != name
            paragraphs.append(Paragraph(sentence(entry.label) if is_labelled else "", entry.value))
        elif len(entry.value) > _LONGEST_ENTRY or "\n" in entry.value:
            paragraphs.append(Paragraph(sentence(entry.label), f"{entry.value} {entry.unit}".strip()))
        else:
            entries.append(entry)
    return Body(tuple(entries), tuple(paragraphs), tuple(listing for listing in listings if listing.rows))


def _is_listing(level: Level, name: str) -> bool:
    value = level.get(name)
    return isinstance(value, list) and bool(value) and all(isinstance(item, Level) for item in value)


def _listing(top: Level, name: str, columns: Sequence[Named], numbers: Numbers) -> Listing:
    found = _chosen_rows(top, name, columns) if chosen_table(top.blank_names.get(name, {})) else top.get(name)
    items: list[Level] = found if isinstance(found, list) else [found] if isinstance(found, Level) else []
    if not items:
        return Listing(name, (), ())
    added, first = top.calculation.rules.added, items[0]
    labels = {column.name: column.label for column in columns} or {
        own: ""
        for own in printable(first, first.blank_names)
        if ".".join((*first.each, own)) not in added or name in added
    }
    filled = [dict(_cells(item, labels)) for item in items]
    used = [own for own in labels if any(own in cells for cells in filled)]
    wordy = [own for own in used if any(_is_wordy(cells[own]) for cells in filled if own in cells)]
    narrow = [own for own in used if own not in wordy]
    units = {own: _column_unit(items, own) for own in narrow}
    rows = [
        replace(
            _row(item, _numbered(number), numbers),
            cells=tuple(_cell(cells[own], units[own]) if own in cells else "" for own in narrow),
            remark=" ".join(
                _remark(cells[own], labels[own] or english_label(item, own)) for own in wordy if own in cells
            ),
            parts=tuple(_parts(item, labels, numbers)),
        )
        for number, (item, cells) in enumerate(zip(items, filled, strict=True), 1)
    ]
    heads = (Entry(own, label_of(first, own, labels[own]), "", units[own] or "").caption for own in narrow)
    return Listing(sentence(label_of(top, name)), tuple(map(sentence, heads)), tuple(rows))


def _column_unit(items: Sequence[Level], name: str) -> str | None:
    """None if only some of its values can be converted, so that each must have its own."""
    first, stat = items[0], items[0].stats.get(name)
    if not is_converted(unit := first.unit_to_convert(name)):
        return looked_up(first.style(name).unit)
    is_metric = all(converts(value, unit) for item in items if (value := item.get(name)) is not None)
    return unit_text(unit) if is_metric and not (stat and stat.prints) else None


def _cell(entry: Entry, unit: str | None) -> str:
    return "\N{NBSP}".join(filter(None, (entry.value or gettext("yes"), entry.unit if unit is None else "")))


def _chosen_rows(top: Level, name: str, columns: Sequence[Named]) -> list[Level]:
    """A list of a table's rows, or a group that counts them, as items that have these columns."""
    found = top.get(name) or []
    counts = {row: found[row] for row in found} if isinstance(found, Level) else Counter(found)
    table, described = chosen_table(top.blank_names[name]), top.calculation.rules.table_rules
    return [
        top.as_item(
            {**{own.name: part_of(row, own.name) for own in columns}, "name": worded(row), "count": count},
            {own.name: unit_of_cell(described, (table, str(row), own.name)) for own in columns},
        )
        for row, count in counts.items()
    ]


def _row(item: Level, usual_name: str, numbers: Numbers) -> Row:
    tally = numbers.get(id(item), Tally())
    is_paired = tally.is_paired and tally.weapons > 0
    count = tally.weapons // 2 if is_paired else _count(item) or 1
    name = sentence(printed_text(item_name(item)[1]) or usual_name)
    return Row(name, (), count, tally.number, weapons=tally.weapons, is_paired=is_paired, item=tally.item)


def _parts(item: Level, names: Iterable[str], numbers: Numbers) -> Iterator[Row]:
    for name in (name for name in names if _is_listing(item, name)):
        for part in item[name]:
            yield replace(_row(part, label_of(item, name), numbers), remark=_figures_of(part))


def _cells(item: Level, labels: Mapping[str, str]) -> Iterator[tuple[str, Entry]]:
    in_the_name = (item_name(item)[0], "count" if _count(item) else "")
    for name, label in labels.items():
        if name not in in_the_name and not _is_listing(item, name) and (entry := entry_of(item, name, label)):
            yield name, entry


def _count(item: Level) -> int:
    """0 if the item has no count that can follow its name."""
    count = item.get("count")
    return int(count) if is_number(count) and count.denominator == 1 and count > 0 else 0


def _is_wordy(entry: Entry) -> bool:
    return len(entry.value) > _LONGEST_CELL or (entry.name in _MAIN_TEXT and entry.is_words)


def _remark(entry: Entry, english: str) -> str:
    if entry.name in _MAIN_TEXT and english == entry.name:
        return entry.value
    value = f"{entry.value} {entry.unit}".strip().removesuffix(".")
    return gettext("%(label)s: %(value)s", label=sentence(entry.label), value=value).strip() + "."


def _in_words(level: Level, name: str) -> str:
    value, stat = level[name], level.stats.get(name)
    if not isinstance(value, list | Level) or (stat and stat.prints):
        return printed_text(level.shown(name))
    if isinstance(value, Level) and counted_table(value.rule):
        return _tallied((in_print(row), count) for row, count in value.fields.items())
    if isinstance(value, Level):
        return _group_in_words(value)
    if all(isinstance(item, Level) for item in value):
        return "; ".join(map(_group_in_words, value))
    if all(isinstance(item, str) for item in value):
        printed = {str(item): in_print(item) for item in value}
        return _tallied([(printed[text], count) for text, count in Counter(map(str, value)).items()])
    return printed_text(level.shown(name))


def _tallied(counts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(text + (f"\u00a0×{in_print(count)}" if count > 1 else "") for text, count in counts)


def _group_in_words(group: Level) -> str:
    title, figures = printed_text(item_name(group)[1]), _figures_of(group)
    if _count(group) and (_count(group) > 1 or not title):
        title = f"{title} ×{_count(group)}".strip()
    return f"{title} ({figures})" if title and figures else title or figures


def _figures_of(group: Level) -> str:
    """All but its name and its count."""
    in_the_name = (item_name(group)[0], "count" if _count(group) else "")
    fields = dict.fromkeys([*group.blank_names, *group.fields])
    entries = (entry_of(group, name) for name in printable(group, fields) if name not in in_the_name)
    return ", ".join(" ".join(filter(None, (own.label, own.value, own.unit))) for own in entries if own)
