"""The definitions of a file, each between its lines of ---."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import yaml

from cardgen.core.problems import CardgenError, Location, counted, refusal
from cardgen.core.record import Record
from cardgen.read.yaml.nodes import parse, without_fences
from cardgen.write.rewriting import writing
from cardgen.write.rewriting.document_edit import DocumentEdit
from cardgen.write.rewriting.pieces import YamlEvents, meaning

_OPENING = re.compile(r"(?:%.*\n|\s*#.*\n|\s*\n)*?---(?: *\n| +)")
# Comments that speak for the whole file: those set off by a blank line, and a line for the text editor.
_HEADING = re.compile(r"(?:(?:#.*\n)*[ ]*\n|# *yaml-language-server.*\n)*")


class DocumentSpan(Record):
    """Where one definition lies in its file, as offsets into the text."""

    start: int  # of its line of ---, if it is `marked` with one
    end: int
    after: int  # past its line of ..., if it has one
    marked: bool


class FileEdit:
    """A file that is being edited. `text` and `nodes` change with each accepted step."""

    def __init__(self, text: str, file: str) -> None:
        self.nodes, self.file = parse(text, file), file
        self._open_ended = bool(text) and not text.endswith("\n")
        self.text = text + "\n" * self._open_ended

    def span(self, document: int) -> DocumentSpan:
        if not 0 <= document < len(self.nodes):
            message = f"there is no definition {document + 1}: the file has {counted(len(self.nodes), 'definition')}"
            raise refusal(Location(self.file), message, "It may have been changed meanwhile. Open it again.")
        marks = YamlEvents(self.text)
        inside = marks.line_offsets[self.nodes[document].location.line - 1]
        start, marked = 0, False
        for event in marks.events:
            if isinstance(event, yaml.DocumentStartEvent):
                marked = bool(event.explicit)
                start = marks.offset(event.start_mark) if marked else start
            elif isinstance(event, yaml.DocumentEndEvent):
                start_of_end = marks.offset(event.start_mark)
                end = self.text.index("\n", start_of_end) + 1 if event.explicit else start_of_end
                if start_of_end > inside:
                    return DocumentSpan(start, start_of_end, end, marked)
                start = end
        raise AssertionError("every document ends")

    @contextmanager
    def editing(self, document: int) -> Iterator[DocumentEdit]:
        span = self.span(document)
        edit = DocumentEdit(
            self.text[span.start : span.end], Location(self.file, self.text.count("\n", 0, span.start) + 1)
        )
        yield edit
        expected = [meaning(node) for node in self.nodes]
        expected[document] = meaning(edit.root)
        self.accept_first([self.text[: span.start] + edit.text + self.text[span.end :]], expected)

    def accept_first(self, texts: list[str], expected: list[Any]) -> None:
        """Take the first text that cardgen reads as expected. The last may raise what is wrong with it."""
        for text in texts:
            try:
                nodes = parse(text, self.file)
            except CardgenError:
                if text is texts[-1]:
                    raise
                continue
            if [meaning(node) for node in nodes] == expected:
                self.text, self.nodes = text, nodes
                return
        message = "this cannot be changed without changing another definition"
        raise refusal(Location(self.file), message, "Change it in a text editor.")

    def result(self) -> str:
        return self.text.removesuffix("\n") if self._open_ended else self.text


def document_text(text: str, document: int, *, file: str = "") -> str:
    """One definition with its comments, as it would stand in a file of its own."""
    file_edit = FileEdit(text, file)
    span = file_edit.span(document)
    own = without_fences(file_edit.text[span.start : span.end])
    opening = _OPENING.match(own) if span.marked else None
    return own[opening.end() if opening else 0 :].lstrip("\n")


def add_document(text: str, value: Mapping[str, Any] | str, *, file: str = "") -> str:
    """Add a definition at the end: its fields, or its own text with its comments, as from `document_text`."""
    file_edit = FileEdit(text, file)
    if isinstance(value, str):
        new, added = value.removesuffix("\n") + "\n", [meaning(node) for node in parse(value, file)]
    else:
        piece = writing.piece_of(value)
        new, added = ("\n".join(writing.entries(piece, 0, 2)) or "{}") + "\n", [meaning(piece)]
    expected = [meaning(node) for node in file_edit.nodes] + added
    file_edit.accept_first([file_edit.text + new, f"{file_edit.text}---\n{new}"], expected)
    return file_edit.result()


def insert_document(text: str, document: int, own: str, *, file: str = "") -> str:
    """Put a definition back at its place, or else at the end. `own` is its text, as from `document_text`."""
    file_edit = FileEdit(text, file)
    if not 0 <= document < len(file_edit.nodes):
        return add_document(text, own, file=file)
    span, new = file_edit.span(document), own.removesuffix("\n") + "\n"
    before, after = file_edit.text[: span.start], file_edit.text[span.start :]
    expected = [meaning(node) for node in file_edit.nodes]
    expected[document:document] = [meaning(node) for node in parse(own, file)]
    if span.marked:
        file_edit.accept_first([f"{before}---\n{new}{after}"], expected)
    else:
        # The comments that head the file stayed behind when it was removed, and are not to be there twice.
        heading = found[0] if (found := _HEADING.match(new)) else ""
        file_edit.accept_first([f"{before}{new}---\n{after.removeprefix(heading)}"], expected)
    return file_edit.result()


def remove_document(text: str, document: int, *, file: str = "") -> str:
    """Its comments go with it, but not those that head the file."""
    file_edit = FileEdit(text, file)
    span = file_edit.span(document)
    before, after = file_edit.text[: span.start], file_edit.text[span.after :]
    if not span.marked:
        heading = _HEADING.match(file_edit.text, span.start, span.end)
        before, after = before + (heading[0] if heading else ""), re.sub(r"\A--- *\n", "", after)
    expected = [meaning(node) for index, node in enumerate(file_edit.nodes) if index != document]
    file_edit.accept_first([before + after, f"{before}...\n{after}"], expected)
    return file_edit.result()
