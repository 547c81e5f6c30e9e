"""Opening a form, checking its edits, and saving them, or keeping them until they can be saved."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

from msgspec.structs import asdict, replace

from cardgen.core.problems import CardgenError, refusal
from cardgen.core.record import Record
from cardgen.rules.card import Card
from cardgen.rules.data_games.assembly import DataRules
from cardgen.web.actions.checking import CheckView, Editable, PictureSize, check, check_view, editable_of
from cardgen.web.actions.consent import require_consent
from cardgen.web.actions.objectives import following_into_objectives
from cardgen.web.actions.references import following_name
from cardgen.web.actions.unused_art import unused_picture
from cardgen.web.drawing.illustrations import choice_picture
from cardgen.web.files.additions import Additions, Part
from cardgen.web.files.art import for_cropping, imported
from cardgen.web.files.documents import Document, find
from cardgen.web.files.reading import name_in
from cardgen.web.files.store import Change, Step
from cardgen.web.files.unsaved import Saved, UnsavedForm, UnsavedPlace
from cardgen.web.files.unsaved_results import UnsavedResults, unsaved_places
from cardgen.web.forms.edits import Edit
from cardgen.web.forms.fields import Section, definition_form, label_of
from cardgen.web.forms.merging import merged
from cardgen.web.replies import Address, Reply
from cardgen.web.state import State


class EditRequest(Record):
    """Edits to one version of a document."""

    file: str
    version: str
    index: int = 0
    edits: tuple[Edit, ...] = ()
    group: str = ""  # saves in a row that share one are undone together
    size: PictureSize = "small"  # of the card's pictures
    agreed: bool = False  # the user has agreed that under its new name it takes the place of another card


class Conflict(Record):
    """A form's values when it was last saved, and now."""

    address: Address
    base: dict[str, Any]
    mine: dict[str, Any]


class Picture(Record):
    file: str  # the definition's
    name: str
    group: str = ""


class Added(Reply):
    """A field or a stat that cardgen.yaml gives the kind."""

    part: Part
    name: str
    formula: str


class Opened(Saved, kw_only=True):
    game: str
    kind: str
    sections: list[Section]
    added: list[Added]
    unsaved: list[UnsavedForm]


class SaveResult(Reply):
    saved: Saved | None
    check: CheckView
    versions: list[str]  # the project's, before and after. By these the page knows the change for its own


class Merged(Reply):
    saved: Saved
    edits: list[Edit]


class StillUnsaved(Reply):
    unsaved: list[UnsavedPlace]


class AddedPicture(Reply):
    art: str


class PictureToCrop(Reply):
    content: str  # in base 64
    focus: tuple[float, float] | None
    fit: Literal["cover", "contain"] | None
    zoom: float


class Undone(Reply):
    label: str  # empty if there was nothing to undo or redo


def open_form(state: State, address: Address) -> Opened:
    editable = editable_of(state, find(state.store, address))
    game, kind, unsaved = editable.game, editable.kind, state.unsaved.of(editable.document)
    sections = [] if editable.document.is_settings else _sections(state, editable)
    added = _added(state, editable) if any(section.is_own for section in sections) else []
    return Opened(**asdict(_saved(editable)), game=game, kind=kind, sections=sections, added=added, unsaved=unsaved)


def _added(state: State, editable: Editable) -> list[Added]:
    with suppress(CardgenError):  # the settings may lie above the project, where the editor changes nothing
        own = Additions(Document.read(state.store, state.files.settings_file), editable.game, editable.kind)
        parts: list[Part] = ["fields", "stats"]
        return [Added(part, name, own.values(part, name).get("formula", "")) for part in parts for name in own.of(part)]
    return []


def _sections(state: State, editable: Editable) -> list[Section]:
    game, kind, project = editable.game, editable.kind, state.files.settings()[0]
    own = project.games[game].kinds[kind]
    added = own.own.rules.added if isinstance(own.own, DataRules) else () if own.projection else None
    sections = definition_form(editable.rule, kind, editable.layout, project.tables(game).values, added)
    for field in (field for section in sections for field in section.fields):
        if field.control == "pictures" and field.choices:
            field.choices[:] = [
                replace(own, key=choice_picture(state.drawer, project, game, kind, field.name, own.value))
                for own in field.choices
            ]
    return sections


def check_edits(state: State, request: EditRequest) -> CheckView:
    return check_view(state, check(state, before_and_after(state, request)[1]), request.size)


def save_edits(state: State, request: EditRequest) -> SaveResult:
    """Edits that would put a new error in the file are not saved, so that the deck can always be printed."""
    with state.store.lock:
        version = state.files.version()
        before, after = before_and_after(state, request)
        old, new = before.document, after.document
        if is_renamed := name_in(old.node) != name_in(new.node):
            state.files.now()  # so that the check knows of every name
        checked = check(state, after)
        is_sound = not checked.errors or not Counter(checked.errors) - Counter(check(state, before).errors)
        if is_sound:
            changes = {old.file: Change(old.content, new.content)}
            if is_renamed and not request.agreed:
                require_consent(state, changes, renamed=Address(old.file, old.index, name_in(old.node)))
            if is_renamed:
                changes = following_name(state, old, new, name_in(new.node))
            if is_renamed or before.kind == "fleet":
                changes = following_into_objectives(state, changes, name_in(old.node))
            changes |= unused_picture(state, before.picture, changes)
            state.store.commit(Step(_described(before, request.edits), changes, request.group))
            if is_renamed and before.kind == "scenario":
                old_results, new_results = (UnsavedResults(state.unsaved, name_in(own.node)) for own in (old, new))
                old_results.move_to(new_results)
        versions = [version, state.files.version()]
    return SaveResult(_saved(after) if is_sound else None, check_view(state, checked, request.size), versions)


def undo(state: State) -> Undone:
    return Undone(step.label if (step := state.store.undo()) else "")


def redo(state: State) -> Undone:
    return Undone(step.label if (step := state.store.redo()) else "")


def merge_edits(state: State, conflict: Conflict) -> Merged:
    """The definition as it is now, and the edits that make the form's changes to that. Nothing is written."""
    editable = editable_of(state, find(state.store, conflict.address))
    edits = merged(conflict.base, conflict.mine, editable.values, editable.rule)
    return Merged(_saved(editable), list(edits))


def keep_unsaved(state: State, form: UnsavedForm) -> StillUnsaved:
    state.unsaved.keep(form)
    return StillUnsaved(unsaved_places(state.unsaved, state.files))


def add_picture(state: State, picture: Picture, data: bytes) -> AddedPicture:
    """Gives the path for the form's `art`. With the same `group`, one Undo takes back both."""
    file, content = imported(data, picture.name)
    with state.store.lock:
        if state.store.read(file) != content:
            state.store.commit(Step(f"Add a picture for {picture.name}", {file: Change(None, content)}, picture.group))
    return AddedPicture(seen_from(picture.file, file))


def own_picture(state: State, request: EditRequest) -> PictureToCrop:
    """For choosing its crop again."""
    card = check(state, before_and_after(state, request)[1]).definition
    if not (isinstance(card, Card) and card.art):
        raise refusal("", "the card cannot be drawn as it stands", "Mend its form first.")
    return PictureToCrop(for_cropping(card.art), card.art.focus, card.art.fit, card.art.zoom)


def seen_from(file: str, other: str) -> str:
    return "../" * file.count("/") + other


def before_and_after(state: State, request: EditRequest) -> tuple[Editable, Editable]:
    before = editable_of(state, Document.read(state.store, request.file, request.index, request.version))
    edited = before.edited(request.edits)
    has_new_base = any(edit.key == ("like",) for edit in request.edits)
    return before, editable_of(state, edited) if has_new_base else replace(before, document=edited)


def _saved(editable: Editable) -> Saved:
    own = editable.document
    return Saved(own.file, own.index, len(own.nodes), own.version, editable.values, own.own_text)


def _described(editable: Editable, edits: Sequence[Edit]) -> str:
    document, names = editable.document, dict.fromkeys(str(edit.key[0]) for edit in edits)
    fields = ", ".join(label_of(editable.rule.fields.get(name), editable.layout, name).lower() for name in names)
    return f"Change {fields} of {'the project' if document.is_settings else name_in(document.node)}"
