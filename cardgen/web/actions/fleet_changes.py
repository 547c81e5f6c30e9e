"""What evening the sides and the page for after a battle share: a battle's fleets, and saving a change to them."""

from collections.abc import Collection, Sequence

from cardgen.core.problems import refusal
from cardgen.read.text import decode
from cardgen.web.actions.creating import free_file, new_content
from cardgen.web.files.store import Change, Step
from cardgen.web.state import State
from cardgen.write import rewriting
from cardgen.write.fleets.drafts import ProjectTexts
from cardgen.write.fleets.matchup import Matchup
from cardgen.write.fleets.revising import Revision


class FleetFiles:
    """Each file is read once, so that saving is refused if another program has changed it since."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._read: dict[str, bytes | None] = {}

    def matchup(self, names: Sequence[str]) -> Matchup:
        files = self._state.files
        texts = ProjectTexts(files.sound_settings().project, self._text, files.linker, self._free_file)
        return Matchup.named(texts, names)

    def save(self, label: str, revision: Revision) -> None:
        changes = {}
        for file, text in revision.texts.items():
            if (before := self._read.get(file)) is None:
                changes[file] = Change(None, new_content(self._state, file, text))
            else:
                changes[file] = Change(before, rewriting.encode(text, before, file=file))
        self._state.store.commit(Step(label, changes))

    def _text(self, file: str) -> str:
        if file not in self._read:
            self._read[file] = self._state.store.read(file)
        if (content := self._read[file]) is None:
            raise refusal(file, "this file is no longer there")
        return decode(content)

    def _free_file(self, game: str, kind: str, name: str, taken: Collection[str]) -> str:
        return free_file(self._state, game, kind, name, taken)
