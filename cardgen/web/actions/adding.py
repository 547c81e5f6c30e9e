"""Adding an own field or stat to the kind of the open card, trying it out, changing it and removing it."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, Location, OptionError, Problem, counted, has_errors, refusal
from cardgen.core.record import Record
from cardgen.project import documents
from cardgen.project.own_games import games_in
from cardgen.project.settings import Project
from cardgen.read import spelling
from cardgen.read.spelling import quote
from cardgen.rules.card import Card
from cardgen.web.actions.checking import Editable, check, editable_of
from cardgen.web.actions.consent import NeedsConsent
from cardgen.web.actions.editing import EditRequest, before_and_after
from cardgen.web.files.additions import Additions, Part, rule_of
from cardgen.web.files.documents import Document
from cardgen.web.files.reading import Entry, Reading, load_under
from cardgen.web.files.store import Change, ChangedElsewhere, Step
from cardgen.web.forms.edits import Edit, at
from cardgen.web.forms.fields import Field, describe
from cardgen.web.forms.formula_names import Names, formula_names
from cardgen.web.forms.layout import Layout
from cardgen.web.forms.working import WorkingLine, working_of
from cardgen.web.replies import ProblemView, Reply, problems_view
from cardgen.web.state import State

_NOUNS = {"fields": "field", "stats": "stat"}
_MOST_NAMED = 5  # cards, in a warning
_UNNAMED = "this_stat"  # so that a formula can be tried before its stat has a name
_TYPES = {
    "integer": "A whole number",
    "number": "Any number",
    "fraction": "A fraction",
    "string": "Words",
    "text": "A paragraph",
    "boolean": "Yes or no",
    "range": "A range",
    "color": "A colour",
}
_WORDS = Layout(choices={"type": _TYPES}, blanks={"type": "As its choices"}, controls={"formula": "formula"})


class Addition(Record, rename="camel"):
    card: EditRequest  # the open one, as its form stands
    part: Part
    name: str = ""
    is_new: bool = True
    values: dict[str, Any] | None = None  # with none, it is to be removed
    version: str = ""  # of the settings, as they were when its form was opened
    agreed: bool = False  # the user has agreed to what it does to the cards


class AdditionForm(Reply):
    fields: list[Field]
    values: dict[str, Any]
    version: str
    names: list[Names]


class Trial(Reply):
    problems: list[ProblemView]
    line: WorkingLine | None = None  # None for a field, and for a stat that is blank on this card


def open_addition(state: State, wanted: Addition) -> AdditionForm:
    editable, additions = _opened(state, wanted)
    project, card = state.files.settings()[0], check(state, editable).definition
    game, tables = project.games[editable.game], project.tables(editable.game)
    fields = [describe(rule, _WORDS, name) for name, rule in rule_of(wanted.part).fields.items()]
    values = {} if wanted.is_new else additions.values(wanted.part, wanted.name)
    if wanted.part == "fields":
        return AdditionForm(fields, values, additions.settings.version, [])
    if not (wanted.is_new or "formula" in values):  # it has cases or a text, which only the file can show
        fields = [field for field in fields if field.name != "formula"]
    names = formula_names(game, editable.kind, tables, editable.values, card if isinstance(card, Card) else None)
    return AdditionForm(fields, values, additions.settings.version, names)


def try_addition(state: State, wanted: Addition) -> Trial:
    """What it would come to on the open card. Nothing is written."""
    editable, additions = _opened(state, wanted)
    wanted, document = replace(wanted, name=wanted.name.strip() or _UNNAMED), editable.document
    try:
        project = _project(state, _changed(state, additions, wanted))
        own = documents.Document(document.node, Path(document.file))
        card, problems = state.files.linker(document.file, document.text).read(own, project)
    except CardgenError as error:
        card, problems = None, error.problems
    if not isinstance(card, Card):
        return Trial(problems_view(_unplaced(own, additions) for own in problems if own.severity == "error"))
    lines = working_of(card, project.games[editable.game]) if wanted.part == "stats" else []
    return Trial([], next((line for line in lines if line.name == _identifier(wanted.name)), None))


def save_addition(state: State, wanted: Addition) -> Reply:
    """What is removed is also taken out of the cards that give it, claim it or override it."""
    with state.store.lock:
        editable, additions = _opened(state, wanted)
        before, now = additions.settings, state.files.now()
        if not wanted.is_new and wanted.version != before.version:
            raise ChangedElsewhere(before.file)
        after = _changed(state, additions, wanted)
        try:
            project = _project(state, after)
        except CardgenError as error:
            raise CardgenError(*(_explained(own, additions, wanted) for own in error.problems)) from None
        changes, cleared = _cleared(state, now, editable, wanted) if wanted.values is None else ({}, [])
        if not wanted.agreed:
            _require_consent(now, replace(now, deck=load_under(project)), cleared)
        verb = "Remove" if wanted.values is None else "Add" if wanted.is_new else "Change"
        label = f"{verb} the {_NOUNS[wanted.part]} {_identifier(wanted.name)}"
        state.store.commit(Step(label, {before.file: Change(before.content, after.content)} | changes))
    return Reply()


def _opened(state: State, wanted: Addition) -> tuple[Editable, Additions]:
    editable, games = before_and_after(state, wanted.card)[1], state.files.settings()[0].games
    if editable.document.is_settings or not games[editable.game].kinds[editable.kind].projection:
        raise OptionError("only a card can have fields and stats of your own")
    additions = Additions(Document.read(state.store, state.files.settings_file), editable.game, editable.kind)
    if not wanted.is_new and wanted.name not in additions.of(wanted.part):
        raise refusal("", f"{quote(wanted.name)} is no longer in {additions.settings.file}")
    return editable, additions


def _changed(state: State, additions: Additions, wanted: Addition) -> Document:
    if not wanted.is_new and wanted.values is None:
        keeps_kind = additions.kind not in games_in(state.files.folder)[additions.game].kinds
        return additions.without(wanted.part, wanted.name, keeps_kind=keeps_kind)
    name, values = _identifier(wanted.name) if wanted.is_new else wanted.name, wanted.values or {}
    if not name:
        raise refusal("", f"the {_NOUNS[wanted.part]} has no name", "Give it a label, or a name for formulas.")
    if wanted.is_new and (taken := spelling.match(name, additions.of(wanted.part))):
        raise refusal("", f"you have a {_NOUNS[wanted.part]} named {quote(taken)} already", "Choose another name.")
    return additions.with_values(wanted.part, name, values)


def _project(state: State, settings: Document) -> Project:
    project, problems = state.files.settings_from(settings.text)
    if has_errors(problems):
        raise CardgenError(*problems)
    return project


def _identifier(name: str) -> str:
    return "_".join(name.replace("-", " ").split())


def _unplaced(problem: Problem, additions: Additions) -> Problem:
    """Its lines are those of a text that has not been written."""
    hint = [line for line in problem.hint.splitlines() if f" at {additions.settings.file}:" not in line]
    return replace(problem, location=Location(""), hint=" ".join(hint))


def _explained(problem: Problem, additions: Additions, wanted: Addition) -> Problem:
    if wanted.values is None:
        message = f"{quote(wanted.name)} is still in use. Without it, {problem.message}"
        return Problem(Location(""), message, f"First change what uses it, here or in {additions.settings.file}.")
    return _unplaced(problem, additions)


def _cleared(state: State, now: Reading, like: Editable, wanted: Addition) -> tuple[dict[str, Change], list[Entry]]:
    """The changes that take it out of each card of this kind, and the cards that they change."""
    name, changes, cleared = _identifier(wanted.name), dict[str, Change](), []
    keys = [(name,)] if wanted.part == "fields" else [("expect", name), ("override", name)]
    for entry in (own for own in now.entries if own.node and (own.game, own.kind) == (like.game, like.kind)):
        # A file that the editor may not change is left to report the name.
        with suppress(CardgenError):
            document = Document.read(state.store, entry.file, entry.index)
            written = editable_of(state, document).written.values
            if edits := [Edit("remove", key) for key in keys if key[-1] in (at(written, key[:-1]) or ())]:
                so_far = changes.get(entry.file, Change(document.content, document.content))
                edited = replace(document, content=so_far.after).edited(edits, like.rule)
                changes[entry.file] = Change(so_far.before, edited.content)
                cleared.append(entry)
    return changes, cleared


def _require_consent(before: Reading, after: Reading, cleared: list[Entry]) -> None:
    """`after` has the new settings, but the cards as they are on the disk."""
    mended = {(entry.file, entry.index) for entry in cleared}
    owners = {problem: entry for entry in after.entries for problem in entry.problems}
    known = Counter((own.location, own.message) for own in before.deck.problems)
    broken: dict[str, str] = {}
    for problem in (own for own in after.deck.problems if own.severity == "error"):
        entry = owners.get(problem)
        if not known[problem.location, problem.message] and not (entry and (entry.file, entry.index) in mended):
            broken.setdefault(entry.name if entry else str(problem.location), problem.message)
    warnings = [f"It would also be taken out of {_listed([entry.name for entry in cleared])}"] if cleared else []
    if broken:
        name, message = next(iter(broken.items()))
        warnings.append(f"{_listed(list(broken))} would then need mending. In {name}, {message.removesuffix('.')}")
    if warnings:
        raise NeedsConsent(Problem(Location(""), ". ".join(warnings)))


def _listed(names: list[str]) -> str:
    *others, last = (
        names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], counted(len(names) - _MOST_NAMED, "other")]
    )
    return f"{', '.join(others)} and {last}" if others else last
