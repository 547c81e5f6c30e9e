"""A place to write to, and the rule for what may be written there."""

import os
import stat
from collections.abc import Iterable, Iterator, Set
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from cardgen.core.files import real_path, write_atomically, writing_advice
from cardgen.core.problems import refusal
from cardgen.core.record import Record
from cardgen.project.boundary import is_game_file, links_out, nearest_settings, project_folder
from cardgen.rules.card import Card
from cardgen.write.disk import receipts
from cardgen.write.disk.sources import sources_in, sources_of

_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_WITHOUT_RECEIPT = "cardgen cannot recognise an export from another computer, or from a version before 0.2."


class Target(Record, dict=True):
    """Each write is whole or does not happen. None follows a project's link out, or changes a read-only file.

    What cardgen makes from definitions is saved with `publish`. Definitions themselves are saved with `create`,
    `amend` and `delete`.
    """

    path: Path
    # Whether the user typed the path. If so, links outside a project are taken as the user's own.
    is_typed: bool = False
    force: bool = False
    in_use: Set[Path] = frozenset()  # Source files to protect beyond those of the nearby projects.

    def sparing(self, cards: Iterable[Card]) -> "Target":
        """The same target, which also refuses to replace these cards' source files."""
        return replace(self, in_use=sources_of(cards))

    def publish(self, content: bytes) -> None:
        """Replaces only a file that is as cardgen made it, or with `force` any that is not a source."""
        self.check(content)
        receipts.note_as_made(content)
        self.amend(content)

    def create(self, content: bytes | str) -> None:
        self.check_free()
        self.amend(content)

    def amend(self, content: bytes | str) -> None:
        """Replace the file, which the user has asked to change."""
        with self._failing("write"):
            write_atomically(real_path(self.path), content, self.mode_to_keep())

    def delete(self) -> None:
        with self._failing("delete"):
            self.mode_to_keep()
            self.path.unlink()

    def check(self, content: bytes | None = None, file: Path | None = None) -> None:
        """Refuses what `publish` would. Where the target is a folder, `file` is one in it."""
        path = file or self.path
        with self._failing("write"):
            size = None if self.mode_to_keep(path) is None else path.stat().st_size
            if not size or (content and size == len(content) and path.read_bytes() == content):
                return
            # No PDF is a source, and looking for them all would slow each rebuild.
            if (real := real_path(path)).suffix.lower() != ".pdf" and (is_game_file(real) or real in self._sources):
                raise refusal(path, "cards are made from this file, so it is never replaced", "Choose another -o.")
            if not (self.force or receipts.is_as_made(path)):
                message = "cardgen did not make this file, or it has been changed since, so it is left as it is"
                doubt = "" if real.suffix.lower() == ".pdf" else f"\n{_WITHOUT_RECEIPT}"
                raise refusal(path, message, f"Move it, choose another -o, or give --force to replace it.{doubt}")

    def check_free(self) -> None:
        """Refuses what `create` would."""
        self.check_links()
        if os.path.lexists(self.path):
            raise refusal(self.path, "this file already exists", "Choose another name.")

    def check_links(self, file: Path | None = None) -> None:
        path = (file or self.path).absolute()
        for step in (*reversed(path.parents), path):
            if links_out(step) and not self._is_users_own(step):
                message = f"nothing is written through this link, which leads out of the project to {real_path(step)}"
                raise refusal(step, message, "Delete the link, or give the path that it leads to.")

    def mode_to_keep(self, file: Path | None = None) -> int | None:
        """The permissions of the file that is about to be replaced, if there is one. Refuses one that must not be."""
        self.check_links(file)
        if not (path := file or self.path).exists():
            return None
        if not path.is_file():
            raise refusal(path, "cannot write here: this is not an ordinary file", "Move it, or choose another name.")
        mode = stat.S_IMODE(path.stat().st_mode)
        # The mode is checked too, since `os.access` lets an administrator write to a read-only file.
        if not (mode & _WRITABLE and os.access(path, os.W_OK)):
            raise refusal(path, "cannot write this file: it is read-only", "Make it writable, or choose another name.")
        return mode

    def _is_users_own(self, link: Path) -> bool:
        """Whether a link on the way is the user's own choice, and not one that may have come with a project."""
        if nearest_settings(real_path(link.parent), {}):
            return False
        if self.is_typed:
            return self.path.absolute().is_relative_to(link)
        return not link.is_relative_to(Path.cwd())

    @cached_property
    def _sources(self) -> set[Path]:
        homes = {project_folder(Path.cwd()), project_folder(real_path(self.path).parent)}
        return {*self.in_use, *(file for home in homes for file in sources_in(home))}

    @contextmanager
    def _failing(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise refusal(self.path, f"cannot {verb} this file: {error.strerror}", writing_advice(error)) from None
