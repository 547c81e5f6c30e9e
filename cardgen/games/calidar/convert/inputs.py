"""The files that a user names, the ones inside named folders, and standard input."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from cardgen.core.files import MEGABYTE, read_limited
from cardgen.core.problems import refusal, shown
from cardgen.core.record import Record
from cardgen.games.calidar.convert.common import limits

STANDARD_INPUT = Path("-")
_SUFFIXES = {
    *(".json", ".jsonl", ".db", ".monster", ".yaml", ".yml", ".xml"),
    *(".md", ".markdown", ".txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".ods"),
}
_SPLIT_ADVICE = "Split it into several files."


class Input(Record):
    path: Path
    is_named: bool = True

    @property
    def label(self) -> str:
        return "standard input" if self.path == STANDARD_INPUT else shown(self.path)

    @property
    def is_worth_reading(self) -> bool:
        return self.is_named or (self.path.suffix.lower() in _SUFFIXES and self.path.is_file())

    def read(self) -> bytes:
        if self.path != STANDARD_INPUT:
            return read_limited(self.path, limits.FILE_BYTES, _SPLIT_ADVICE)
        data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            raise refusal(self.label, f"this is over the limit of {limits.FILE_BYTES // MEGABYTE} MB", _SPLIT_ADVICE)
        return data


def find_inputs(paths: Sequence[Path], output: Path) -> list[Input]:
    """Each file once, in the order given. The output folder is no source, even inside one."""
    inputs: dict[str, Input] = {}
    for path in paths:
        found = _inside(path, output) if path != STANDARD_INPUT and os.path.isdir(path) else [Input(path)]  # noqa: PTH112
        for source in found:
            inputs.setdefault(os.path.realpath(source.path), source)
    return list(inputs.values())


def _inside(folder: Path, output: Path) -> Iterator[Input]:
    unlisted: list[OSError] = []
    for root, folders, files in os.walk(folder, onerror=unlisted.append):
        folders[:] = sorted(
            name
            for name in folders
            if name[0] != "." and os.path.realpath(Path(root, name)) != os.path.realpath(output)
        )
        yield from (Input(Path(root, name), False) for name in sorted(files) if not name.startswith((".", "~$")))
    # Reading a folder that could not be listed fails too, and reports why.
    yield from (Input(Path(error.filename)) for error in unlisted)
