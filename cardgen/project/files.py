"""What a deck's files hold."""

import re
from bisect import bisect_left
from collections.abc import Collection, Mapping
from itertools import accumulate
from pathlib import Path

from cardgen.core.files import read_limited
from cardgen.core.problems import CardgenError, Location, Problem, refusal, shown
from cardgen.project.boundary import link_out, links_out
from cardgen.project.documents import Document
from cardgen.project.settings import Projects, holds_only_settings
from cardgen.project.spreadsheets import is_spreadsheet, read_rows
from cardgen.read import limits
from cardgen.read.text import decode
from cardgen.read.yaml.nodes import Node, parse

_SEPARATOR = re.compile(r"^---", re.MULTILINE)
_DOCUMENT = re.compile(r"^(?=---\s)", re.MULTILINE)
_MOST_SLIPS = 5  # in one file's YAML, since each costs another reading of it


class Files:
    """Reads each file once, and refuses a link out of its project unless it is among those that the user `typed`.

    `unsaved` has text that stands for a file's own, as an editor holds it. A spreadsheet's columns mean what the games
    of its project say, which is found among `projects`.
    """

    def __init__(
        self, unsaved: Mapping[Path, str] | None = None, typed: Collection[Path] = (), projects: Projects | None = None
    ) -> None:
        self._projects = projects or Projects()
        self._typed, self._real_paths = set(typed), dict[Path, Path]()
        self._unsaved_texts = {path.resolve(): text for path, text in (unsaved or {}).items()}
        self._bytes, self._texts = dict[Path, bytes](), dict[Path, str]()
        self._read: dict[Path, tuple[list[Document], list[Problem]]] = {}

    def text(self, file: Path) -> str:
        if (real := self._real(file)) not in self._texts:
            content = self.content(file)
            self._texts[real] = decode(content) if isinstance(content, bytes) else content
        return self._texts[real]

    def content(self, file: Path) -> bytes | str:
        """Its bytes, or the text that stands for them. It tells whether a file has changed, with no decoding."""
        if (real := self._real(file)) in self._unsaved_texts:
            return self._unsaved_texts[real]
        if real not in self._bytes:
            self._bytes[real] = read_limited(file, limits.FILE_BYTES, "Split it into several files.")
        return self._bytes[real]

    def count(self, file: Path) -> int:
        """About how many definitions it holds, without parsing any YAML."""
        if is_spreadsheet(file):
            return len(self.documents(file))
        return 1 + len(_SEPARATOR.findall(self.text(file).strip().removesuffix("---"), 1))

    def documents(self, file: Path) -> list[Document]:
        return self.read(file)[0]

    def read(self, file: Path) -> tuple[list[Document], list[Problem]]:
        """Raises CardgenError if nothing in it can be read."""
        if (real := self._real(file)) not in self._read:
            if is_spreadsheet(file):
                nodes, problems = read_rows(file, self._projects.of(file.parent).games)
            else:
                nodes, problems = _parsed(self.text(file), shown(file))
            if not nodes and not problems:
                advice = "Write one, or delete the file."
                raise refusal(Location(shown(file), 1, 1), "no definitions in this file", advice)
            self._read[real] = [Document(node, file) for node in nodes if not holds_only_settings(node)], problems
        return self._read[real]

    def _real(self, file: Path) -> Path:
        if file not in self._real_paths:
            # Only a folder can be a junction, so the quick test of a symbolic link misses no file.
            if file not in self._typed and file.is_symlink() and links_out(file):
                raise link_out(file)
            self._real_paths[file] = file.resolve()
        return self._real_paths[file]


def _parsed(text: str, file: str) -> tuple[list[Node], list[Problem]]:
    """A document that is not valid YAML is blanked out, so that it does not hide the others."""
    documents, problems = _DOCUMENT.split(text), list[Problem]()
    starts = [(line, 1) for line in accumulate((own.count("\n") for own in documents[:-1]), initial=1)][1:]
    while len(problems) <= _MOST_SLIPS:
        try:
            if (nodes := parse("".join(documents), file)) or not problems:
                return nodes, problems
            break
        except CardgenError as error:
            problems += error.problems
            # YAML may notice a slip only at the line of --- that follows it.
            place = error.problems[0].location
            at = bisect_left(starts, (place.line, place.column))
            documents[at] = "\n" * documents[at].count("\n")
    raise CardgenError(*dict.fromkeys(problems))
