"""Finding the tables of cards on a sheet, among its titles, notes and totals."""

import re
from collections.abc import Iterator

from cardgen.core.problems import Problem
from cardgen.project.spreadsheets.columns import Header
from cardgen.project.spreadsheets.grid import CellValue, Row, Sheet
from cardgen.project.spreadsheets.headings import (
    card_kinds,
    card_rule,
    fields_below,
    has_name_heading,
    heading_of,
    known_headings,
)
from cardgen.read import spelling
from cardgen.rules.registry import Games

NEEDS_HEADER = "Cards need a row of headings above them: name, and other fields such as length."
_COMMENT = re.compile(r"#(?:\s+\D|\s*$|#)")
_UNIT = re.compile(r"[(\[][^\d()\[\]]{1,20}[)\]]|m|met(?:er|re)s|ft|feet|t|tons|hexes", re.IGNORECASE)
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?:?", re.IGNORECASE)


def card_rows(sheet: Sheet, games: Games, problems: list[Problem]) -> Iterator[tuple[Row, Header]]:
    """Each row that is meant as a card, with the header above it. What else is found goes in `problems`."""
    header, before = None, None
    for row, after in zip(sheet.rows, [*sheet.rows[1:], None], strict=False):
        if _is_header(row, header, games):
            is_adjacent = before is not None and before.place.row == row.place.row - 1
            header = Header(games, row, before if is_adjacent else None)
            # A header in two rows leaves the lower one empty where it has nothing to add.
            if after and _is_lower_header(after, row, games):
                header = Header(
                    games, Row(after.place, dict(sorted((row.cells | after.cells).items())), row.width), row
                )
            elif after and _holds_units(after, header):
                named = {
                    at: CellValue(f"{row.cells[at].text} ({unit.text.strip('()[]')})")
                    for at, unit in after.cells.items()
                }
                header = Header(games, Row(after.place, row.cells | named, row.width), header.above)
            before = None
            continue
        before = row if not header or header.name_at not in row.cells else None
        if not header or row.place == header.row.place or _is_aside(row, header):
            continue
        if len(row.cells) > 1:
            if _fits(row, header, problems):
                yield row, header
        elif not (after and _is_header(after, header, games)):
            (text,) = (value.text for value in row.cells.values())
            message = f"this row holds only {spelling.quote(text)}, so is not read as a card"
            advice = "Fill in its other cells. If it is a heading or a note, start it with # and a space."
            problems.append(Problem(row.place, message, advice, "warning"))
    if not header:
        problems += _without_header(sheet, games)


def _without_header(sheet: Sheet, games: Games) -> list[Problem]:
    """Notes are passed over, but not a table that may have been meant as cards."""
    otherwise = " If it holds no cards, start the sheet's name with #." * bool(sheet.place.sheet)
    table = [row for row in sheet.rows if len(row.cells) > 2]
    known = known_headings(table[0], games) if table[1:] and not _has_figures(table[0]) else []
    if known and len(known) > max(2, len(table[0].cells) / 2):
        return [Problem(table[0].place, "this table has no column headed name", f"Add one.{otherwise}")]
    if table[1:] and sheet.place.sheet:
        return [Problem(sheet.place, "no cards were found on this sheet", NEEDS_HEADER + otherwise, "warning")]
    return []


def _is_header(row: Row, current: Header | None, games: Games) -> bool:
    if not has_name_heading(row, games):
        return False
    if current is None:
        return len({heading.words for heading in known_headings(row, games)}) > 1 and not _has_figures(row)
    # Below a table, a card's own cells can read like headings: ship, magic.
    kind = row.cells.get(current.selectors.get("kind", 0))
    if (kind and kind.text in {own.name for own in games.kinds}) or _has_figures(row):
        return False
    known = known_headings(row, games)
    return any(heading.is_name for heading in known) and len(known) > max(1, len(row.cells) / 2)


def _is_lower_header(row: Row, upper: Row, games: Games) -> bool:
    names = [at for at, value in upper.cells.items() if heading_of(value.text).may_be_name(games)]
    is_nameless = all(row.cells.get(at) in (None, upper.cells[at]) for at in names)
    return is_nameless and not _has_figures(row) and len(known_headings(row, games)) > len(row.cells) / 2


def _holds_units(row: Row, header: Header) -> bool:
    is_below = row.place.row == header.row.place.row + 1 and row.cells.keys() <= header.headings.keys()
    return is_below and all(
        _UNIT.fullmatch(value.text) or (header.name_at not in row.cells and _is_own_unit(value.text, header.games))
        for value in row.cells.values()
    )


def _is_own_unit(text: str, games: Games) -> bool:
    rules = (card_rule(game, kind) for game in games.own for kind in card_kinds(game))
    return any(field.meta.get("unit") == text for rule in rules for _, field in fields_below(rule))


def _has_figures(row: Row) -> bool:
    return sum(value.text.isdigit() for value in row.cells.values()) > len(row.cells) // 5


def _is_aside(row: Row, header: Header) -> bool:
    """Whether the row is a comment, a rule, a private note or a total."""
    first = next(iter(row.cells.values())).text
    if _COMMENT.match(first) or all(re.fullmatch(r"[-–—=_:]+", value.text) for value in row.cells.values()):
        return True
    if all(at in header.headings and header.is_private(at) for at in row.cells):
        return True
    # A card may be named Total, but then its row has more than sums.
    return bool(_TOTAL.fullmatch(first)) and all(not re.search(r"[^\W\d]", v.text) for v in [*row.cells.values()][1:])


def _fits(row: Row, header: Header, problems: list[Problem]) -> bool:
    """Whether the row can be read. A cell with no heading adds a warning, and a row that is too long an error."""
    for at in sorted(row.cells.keys() - header.headings.keys()):
        if header.row.width and row.width > header.row.width:
            message = f"this row has {row.width} cells, but its header has {header.row.width}"
            advice = "Put quotes around a cell that holds the separator, or give the column a heading."
            problems.append(Problem(row.place.at(column=at), message, advice))
            return False
        advice = "Give it one. To keep a column for yourself, head it #."
        place = header.row.place.at(column=at)
        problems.append(Problem(place, "this column has no heading, so is not read", advice, "warning"))
    return True
