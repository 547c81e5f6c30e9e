"""The comments that belong to a list's item, so that they can go with it to another place or another file."""

import re
from collections.abc import Sequence

from cardgen.read.schema.reader import Key
from cardgen.read.schema.rule import Rule
from cardgen.write.rewriting.document_edit import DocumentEdit
from cardgen.write.rewriting.documents import FileEdit
from cardgen.write.rewriting.keys import follow_key
from cardgen.write.rewriting.lines import entries_of, line_end, line_start, starts_line, with_comments


def comments_of(text: str, document: int, key: Key, *, rule: Rule | None = None, file: str = "") -> list[str]:
    """Those just above the item and those on its lines. It has none unless it starts a line."""
    with FileEdit(text, file).editing(document) as edit:
        start, _, end = _lines_of(edit, key, rule)
        # A # in a value starts no comment.
        bare = list(edit.text)
        for piece in edit.root.written():
            if piece.shape == "scalar":
                bare[piece.start : piece.end] = "\n" * (piece.end - piece.start)
    return [comment.rstrip() for comment in re.findall(r"#.*", "".join(bare[start:end]))]


def set_comments_above(
    text: str, document: int, key: Key, comments: Sequence[str], *, rule: Rule | None = None, file: str = ""
) -> str:
    """An item that does not start a line gets them above the line that it is on."""
    file_edit = FileEdit(text, file)
    with file_edit.editing(document) as edit:
        start, own_line, _ = _lines_of(edit, key, rule)
        line = edit.text[own_line : line_end(edit.text, own_line)]
        indent = " " * (len(line) - len(line.lstrip()))
        edit.text = edit.text[:start] + "".join(f"{indent}{own}\n" for own in comments) + edit.text[own_line:]
    return file_edit.result()


def _lines_of(edit: DocumentEdit, key: Key, rule: Rule | None) -> tuple[int, int, int]:
    """Where the comments above the item start, where its own first line starts, and where its comments end."""
    place, text = follow_key(edit, key, rule), edit.text
    holders = [edit.at(place.route[:depth]) for depth in range(len(place.route))]
    if not (place.missing or any(own.alias_of for own in holders)) and holders[-1].shape == "list":
        entries, index = entries_of(text, holders[-1]), place.route[-1]
        if starts_line(text, entries[index].start):
            start, end = with_comments(text, entries[index], entries[index - 1].end if index else 0)
            return line_start(text, start), line_start(text, entries[index].start), end
    own_line = line_start(text, edit.at(place.route).start)
    return own_line, own_line, own_line
