"""The text after one entry is replaced, added, removed or moved.

Each function offers texts, the most faithful to the author's style first. `DocumentEdit` takes the first that means
what it should. `index` counts entries: a field and its value are one.
"""

import re
from collections.abc import Iterator

from cardgen.write.rewriting import writing
from cardgen.write.rewriting.lines import (
    EntrySpan,
    column,
    entries_of,
    line_end,
    line_start,
    past_gap,
    spliced,
    starts_line,
    with_comments,
)
from cardgen.write.rewriting.pieces import Piece


def replaced(text: str, parent: Piece, index: int, new: Piece, step: int) -> Iterator[str]:
    entry, old = entries_of(text, parent)[index], parent.children[(index + 1) * parent.stride - 1]
    if new.shape == old.shape == "scalar" and not new.is_blank and not old.alias_of:
        yield from (spliced(text, old.start, old.end, same) for same in _in_same_style(text, old, new))
    one_line = writing.inline(new, parent.flow)
    if new.shape == "scalar" and new.text[:1].isalpha() and re.match(r" +#(\S| \d)", text[entry.end :]):
        # The schema reader would take that comment for a lost part of bare text.
        one_line = one_line if new.text in ("true", "false", "null") else writing.double_quoted(new.text)
    if not parent.flow:
        lines = writing.after_sign(new, column(text, entry.start), step, parent.shape == "list")
        if "\n" in lines:
            yield _after_sign(text, entry, old, lines)
    if old.start == old.end:
        yield spliced(text, entry.sign_end, entry.sign_end, " " + one_line)
    elif old.is_block or (old.style in ("|", ">") and not old.alias_of):
        yield _after_sign(text, entry, old, " " + one_line)
    else:
        yield spliced(text, old.start, old.end, one_line)


def inserted(text: str, parent: Piece, index: int, new: list[Piece], step: int) -> Iterator[str]:
    if parent.flow:
        yield _inserted_in_flow(text, parent, index, ": ".join(writing.inline(part, True) for part in new))
        return
    entries = entries_of(text, parent)
    indent = column(text, entries[0].start)
    if parent.shape == "list" and parent.children[max(0, index - 1)].is_block:
        new = [writing.in_blocks(new[0])]
    [lines] = writing.entries(Piece(parent.shape, children=new), indent, step)
    sign = "-" if parent.shape == "list" else writing.inline(new[0], False) + ":"
    for written in (lines, f"{sign} {writing.inline(new[-1], False)}"):
        if index:
            end = with_comments(text, entries[index - 1], 0)[1]
            yield f"{text[:end]}\n{' ' * indent}{written}{text[end:]}"
        else:
            start = with_comments(text, entries[0], 0)[0]
            yield f"{text[:start]}{written}\n{' ' * indent}{text[start:]}"


def removed(text: str, parent: Piece, index: int) -> Iterator[str]:
    """A comment on the entry's own line goes with it. Those above and below it stay."""
    entries = entries_of(text, parent)
    start, end = entries[index].start, entries[index].end
    if parent.flow:
        yield _removed_in_flow(text, entries, index)
    elif len(entries) == 1:
        empty = "{}" if parent.shape == "mapping" else "[]"
        sign = re.search(r"(?m)^[^#\n]*?[:-](?=( +[&!]\S+)*( +#.*| *)\n(\s*#.*\n)*\s*\Z)", text[:start])
        if sign and starts_line(text, start):
            at = sign.end() + len(sign[1] or "")
            yield f"{text[:at]} {empty}{text[at : line_start(text, start)]}{text[line_end(text, end) + 1 :]}"
        yield spliced(text, start, line_end(text, end), empty)
    elif starts_line(text, start):
        yield text[: line_start(text, start)] + text[line_end(text, end) + 1 :]
    elif text[line_end(text, end) : entries[index + 1].start].isspace():
        yield text[:start] + text[entries[index + 1].start :]
    else:
        yield text[:start].rstrip(" ") + text[line_end(text, end) :]


def reordered(text: str, parent: Piece, order: list[int]) -> Iterator[str]:
    """In a block list, an item takes its comments along."""
    entries = entries_of(text, parent)
    bare = [(entry.start, entry.end if parent.flow else line_end(text, entry.end)) for entry in entries]
    floors = [0, *(entry.end for entry in entries)]
    commented = [with_comments(text, entry, floor) for entry, floor in zip(entries, floors, strict=False)]
    for spans in [bare] if parent.flow else [commented, bare]:
        result = text
        for (start, end), source in reversed(list(zip(spans, order, strict=True))):
            result = spliced(result, start, end, text[slice(*spans[source])])
        yield result


def wrapped(text: str, old: Piece, name: str | None) -> Iterator[str]:
    """A lone value as the one item of a list, or as the field `name` of a group."""
    written = text[old.start : old.end]
    opening, closing = (f"{{{name}: ", "}") if name else ("[", "]")
    if old.is_block:
        yield spliced(text, old.start, old.end, "- " + re.sub(r"\n(?=.)", "\n  ", written))
    else:
        yield spliced(text, old.start, old.end, opening + written + closing)


def _in_same_style(text: str, old: Piece, new: Piece) -> Iterator[str]:
    if old.style == "'" and new.text.isprintable():
        yield "'" + new.text.replace("'", "''") + "'"
    if old.style in ("'", '"'):
        yield writing.double_quoted(new.text)
    elif old.style and writing.fits_a_block(new.text):
        header, *body = text[old.start : old.end].split("\n")
        if first := next(filter(str.strip, body), ""):
            fold_at = max(writing.WIDTH, *map(len, body)) if old.style == ">" else 0
            yield header + writing.block_lines(new.text, len(first) - len(first.lstrip()), fold_at)


def _after_sign(text: str, entry: EntrySpan, old: Piece, new: str) -> str:
    """New lines for all that follows a colon or hyphen, keeping the comment on that line."""
    end, first_end = line_end(text, entry.end), line_end(text, entry.sign_end)
    if end == first_end and not old.is_block:
        comment = text[entry.end : end]
    else:
        found = re.fullmatch(r"(?: +[&!|>]\S*)*( +#.*)", text[entry.sign_end : first_end])
        comment = found[1] if found else "" if old.is_block else text[entry.end : end]
    first, newline, rest = new.partition("\n")
    return text[: entry.sign_end] + first + comment + newline + rest + text[end:]


def _inserted_in_flow(text: str, parent: Piece, index: int, new: str) -> str:
    entries = entries_of(text, parent)
    if not entries:
        opening = past_gap(text, parent.start) + 1
        return spliced(text, opening, opening, new)
    if parent.shape == "mapping" and parent.start == entries[0].start:  # as in [type: ballista]
        braced = f"{text[: parent.start]}{{{text[parent.start : parent.end]}, {new}}}"
        return braced + text[parent.end :]
    beside = entries[min(index, len(entries) - 1)]
    own_line = starts_line(text, beside.start)
    gap = "\n" + text[line_start(text, beside.start) : beside.start] if own_line else " "
    if index < len(entries):
        return spliced(text, beside.start, beside.start, f"{new},{gap}")
    end = line_end(text, beside.end)
    if own_line and (rest := re.fullmatch(r"( *,)?( +#.*| *)", text[beside.end : end])):
        comma = "," if rest[1] else ""
        return f"{text[: beside.end]}{'' if comma else ','}{rest[0]}{gap}{new}{comma}{text[end:]}"
    return spliced(text, beside.end, beside.end, f",{gap}{new}")


def _removed_in_flow(text: str, entries: list[EntrySpan], index: int) -> str:
    start, end = entries[index].start, entries[index].end
    comma = past_gap(text, end)
    if text[comma] == ",":
        text = text[:comma] + " " + text[comma + 1 :] if "\n" in text[end:comma] else text
        end = end if text[comma] == " " else comma + 1
    if starts_line(text, start) and re.fullmatch(r" +#.*| *", text[end : line_end(text, end)]):
        return text[: line_start(text, start)] + text[line_end(text, end) + 1 :]
    if index + 1 < len(entries):
        following = entries[index + 1].start
        if not text[end:following].strip(" "):
            return spliced(text, start, following)
        return text[:start].rstrip(" ") + text[end:]
    if index and "#" not in text[entries[index - 1].end : start]:
        return spliced(text, entries[index - 1].end, entries[index].end)
    return spliced(text, start, end)
