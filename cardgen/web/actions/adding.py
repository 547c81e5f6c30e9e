"""Adding an own field or stat to the kind of the open card, trying it out, changing it and removing it."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, Location, OptionError, Problem, has_errors, refusal
from cardgen.core.record import Record
from cardgen.project import documents
from cardgen.project.own_games import games_in
from cardgen.project.settings import Project
from cardgen.read import spelling
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import quote
from cardgen.rules.card import Card
from cardgen.web.actions.affected_cards import cleared_of, require_consent_for
from cardgen.web.actions.checking import Editable, check
from cardgen.web.actions.editing import EditRequest, before_and_after
from cardgen.web.files.additions import Additions, Part, rule_of
from cardgen.web.files.documents import Document
from cardgen.web.files.store import Change, ChangedElsewhere, Step
from cardgen.web.forms.fields import Field, describe
from cardgen.web.forms.formula_names import Names, formula_names
from cardgen.web.forms.layout import Layout
from cardgen.web.forms.working import WorkingLine, working_of
from cardgen.web.replies import ProblemView, Reply, problems_view
from cardgen.web.state import State

_NOUNS = {"fields": "field", "stats": "stat"}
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

    @property
    def is_removal(self) -> bool:
        return self.values is None and not self.is_new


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
        card, problems = state.files.linker({document.file: document.text}).read(own, project)
    except CardgenError as error:
        card, problems = None, error.problems
    if not isinstance(card, Card):
        return Trial(problems_view(_without_place(own, additions) for own in problems if own.severity == "error"))
    lines = working_of(card, project.games[editable.game]) if wanted.part == "stats" else []
    return Trial([], next((line for line in lines if line.name == _identifier(wanted.name)), None))


def save_addition(state: State, wanted: Addition) -> Reply:
    """What is removed is also taken out of the cards that give it, claim it or override it."""
    with state.store.lock:
        editable, additions = _opened(state, wanted)
        before = additions.settings
        if not wanted.is_new and wanted.version != before.version:
            raise ChangedElsewhere(before.file)
        after = _changed(state, additions, wanted)
        try:
            project = _project(state, after)
        except CardgenError as error:
            raise CardgenError(*(_explained(own, additions, wanted) for own in error.problems)) from None
        name = _identifier(wanted.name)
        keys: list[Key] = [(name,)] if wanted.part == "fields" else [("expect", name), ("override", name)]
        changes, cleared = cleared_of(state, editable, keys) if wanted.is_removal else ({}, [])
        if not wanted.agreed:
            require_consent_for(state, project, changes, cleared)
        verb = "Remove" if wanted.is_removal else "Add" if wanted.is_new else "Change"
        label = f"{verb} the {_NOUNS[wanted.part]} {name}"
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
    if wanted.is_removal:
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


def _without_place(problem: Problem, additions: Additions) -> Problem:
    """Its lines are those of a text that has not been written."""
    hint = [line for line in problem.hint.splitlines() if f" at {additions.settings.file}:" not in line]
    return replace(problem, location=Location(""), hint=" ".join(hint))


def _explained(problem: Problem, additions: Additions, wanted: Addition) -> Problem:
    if wanted.is_removal:
        message = f"{quote(wanted.name)} is still in use. Without it, {problem.message}"
        return Problem(Location(""), message, f"First change what uses it, here or in {additions.settings.file}.")
    return _without_place(problem, additions)
