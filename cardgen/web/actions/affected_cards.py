"""What a change to an own field or stat does to the project's cards."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, Location, Problem, counted
from cardgen.project import documents
from cardgen.project.settings import Project
from cardgen.read.schema.reader import Key
from cardgen.web.actions.checking import Editable, editable_of
from cardgen.web.actions.consent import NeedsConsent
from cardgen.web.files.documents import Document
from cardgen.web.files.reading import Entry, load_under
from cardgen.web.files.store import Change
from cardgen.web.forms.edits import Edit, at
from cardgen.web.state import State
from cardgen.write import rewriting

_MOST_NAMED = 5  # cards, in a warning


def cleared_of(state: State, open_card: Editable, keys: Sequence[Key]) -> tuple[dict[str, Change], list[Entry]]:
    """The changes that take these keys out of each card of the open one's kind, and the cards that they change."""
    changes, cleared, rule = dict[str, Change](), [], open_card.rule
    for entry in state.files.now().entries:
        if not entry.node or (entry.game, entry.kind) != (open_card.game, open_card.kind):
            continue
        # A file that the editor may not change is left to report the name.
        with suppress(CardgenError):
            document = Document.read(state.store, entry.file, entry.index)
            written = editable_of(state, document).written.values
            if not (given := [key for key in keys if key[-1] in (at(written, key[:-1]) or ())]):
                continue
            so_far = changes.get(entry.file, Change(document.content, document.content))
            document = replace(document, content=so_far.after)
            for key in given:
                if at(written, key) is None:  # a form's edit passes over a name that is left blank
                    document = document.with_text(rewriting.remove_value, entry.index, key, rule=rule)
                else:
                    document = document.edited([Edit("remove", key)], rule)
            changes[entry.file] = Change(so_far.before, document.content)
            cleared.append(entry)
    return changes, cleared


def require_consent_for(state: State, project: Project, changes: Mapping[str, Change], cleared: list[Entry]) -> None:
    """`project` has the new settings. The user is asked if cards would be changed, or would get new errors."""
    warnings = [f"It would also be taken out of {_listed([entry.name for entry in cleared])}"] if cleared else []
    if broken := _newly_broken(state, project, changes):
        name, message = next(iter(broken.items()))
        warnings.append(f"{_listed(list(broken))} would then need mending. In {name}, {message.removesuffix('.')}")
    if warnings:
        raise NeedsConsent(Problem(Location(""), ". ".join(warnings)))


def _newly_broken(state: State, project: Project, changes: Mapping[str, Change]) -> dict[str, str]:
    """The first new error of each definition, by its name."""
    before = state.files.now()
    after = replace(before, deck=load_under(project))
    linker = state.files.linker({file: Document(file, 0, change.after).text for file, change in changes.items()})
    problems = list[tuple[str, Problem]]()
    for entry in (own for own in after.entries if own.problems):
        found = entry.problems
        # The deck is read from the disk, so a definition that it faults is read again with the changes made.
        if changes and (node := entry.node):
            if entry.file in changes:
                node = Document(entry.file, entry.index, changes[entry.file].after).node
            found = linker.read(documents.Document(node, Path(entry.file)), project)[1]
        problems += [(entry.name, problem) for problem in found]
    placed = {problem for entry in after.entries for problem in entry.problems}
    problems += [(str(problem.location), problem) for problem in after.deck.problems if problem not in placed]
    known = {(entry.name, problem.message) for entry in before.entries for problem in entry.problems}
    known |= {(str(problem.location), problem.message) for problem in before.loose_problems}
    broken: dict[str, str] = {}
    for name, problem in problems:
        if problem.severity == "error" and (name, problem.message) not in known:
            broken.setdefault(name, problem.message)
    return broken


def _listed(names: list[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[:_MOST_NAMED], counted(len(names) - _MOST_NAMED, "other")]
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
