"""What has been entered after a battle but not saved yet. Like an unsaved form, it outlasts the tab and the editor."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from cardgen.core.cache import key_for
from cardgen.core.files import write_atomically
from cardgen.core.problems import refusal
from cardgen.web.files.project_files import ProjectFiles
from cardgen.web.files.unsaved import PRIVATE, UnsavedForms, UnsavedPlace
from cardgen.write.fleets.results import Result

_FOLDER = "results"


class UnsavedResults:
    """Those of one scenario, a file to each, so that two tabs can each enter their own side's."""

    def __init__(self, forms: UnsavedForms, scenario: str) -> None:
        self._folder = forms.folder / _FOLDER / key_for(scenario)[:20]

    def all(self) -> list[Result]:
        found = []
        for path in sorted(self._folder.glob("*.json")):
            with suppress(OSError, ValueError):  # another tab may have saved it just now
                found.append(msgspec.json.decode(path.read_bytes(), type=Result))
        return found

    def keep(self, results: Iterable[Result]) -> None:
        """One with nothing entered is forgotten."""
        try:
            for result in results:
                if result == Result(result.side, result.vessel, result.seen):
                    self._path(result).unlink(missing_ok=True)
                else:
                    write_atomically(self._path(result), msgspec.json.encode(result), PRIVATE)
        except OSError as error:
            raise refusal(self._folder, f"cannot keep unsaved entries here: {error.strerror}") from None

    def forget(self, results: Iterable[Result]) -> None:
        self.keep(Result(own.side, own.vessel) for own in results)

    def move_to(self, renamed: "UnsavedResults") -> None:
        renamed.keep(results := self.all())
        self.forget(results)

    def _path(self, result: Result) -> Path:
        return self._folder / f"{key_for(result.side, result.vessel)[:20]}.json"


def unsaved_places(forms: UnsavedForms, files: ProjectFiles) -> list[UnsavedPlace]:
    """The definitions that have an unsaved form, and the scenarios that have unsaved results."""
    if not any(forms.folder.glob(f"{_FOLDER}/*/*.json")):
        return forms.places()
    now = files.last()
    names = sorted(
        {own.name for own in now.entries if own.kind == "scenario"}
        | {own.name for own in now.bundled if own.kind == "scenario"}
    )
    return [*forms.places(), *(UnsavedPlace("", name) for name in names if UnsavedResults(forms, name).all())]
