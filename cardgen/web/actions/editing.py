"""Opening a form, trying its edits, and saving them, or keeping them until they can be saved."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from msgspec import to_builtins
from msgspec.structs import asdict, replace

from cardgen.core.problems import refusal
from cardgen.core.record import Record
from cardgen.rules.card import Card
from cardgen.web.actions.checking import Subject, subject_of, trial_view, try_out
from cardgen.web.actions.consent import require_consent
from cardgen.web.actions.references import following_name
from cardgen.web.actions.unused_art import unused_picture
from cardgen.web.drawing.illustrations import choice_picture
from cardgen.web.files.art import for_cropping, kept
from cardgen.web.files.documents import Address, Document, find
from cardgen.web.files.reading import name_in
from cardgen.web.files.store import Change, Step
from cardgen.web.files.unsaved import Base, UnsavedForm
from cardgen.web.forms.edits import Edit
from cardgen.web.forms.fields import definition_form, label_of, layout_of
from cardgen.web.forms.merging import merged
from cardgen.web.state import Reply, Workshop


class Draft(Record):
    """Edits to one version of a document."""

    file: str
    version: str
    index: int = 0
    edits: tuple[Edit, ...] = ()
    group: str = ""
    size: Literal["small", "medium"] = "small"  # of the card's pictures
    agreed: bool = False  # to its standing in for another card, under a new name


class Conflict(Record):
    """A form's values when it was last saved, and now."""

    address: Address
    base: dict[str, Any]
    mine: dict[str, Any]


class Picture(Record):
    file: str  # the definition's
    name: str
    group: str = ""


def open_form(shop: Workshop, address: Address) -> Reply:
    subject = subject_of(shop, find(shop.store, address))
    opened = _state(subject) | {"unsaved": to_builtins(shop.unsaved.of(subject.document))}
    if subject.document.is_settings:
        return opened
    game, kind, project = subject.game, subject.kind, shop.library.settings()[0]
    sections = definition_form(subject.rule, game, kind, project.tables(game).values)
    pictured = layout_of(game, kind).pictures
    for field in (field for section in sections for field in section["fields"] if field["name"] == pictured):
        for choice in field["choices"]:
            choice["key"] = choice_picture(shop.studio, project, game, kind, pictured, choice["value"])
    return opened | {"game": game, "kind": kind, "sections": sections}


def try_draft(shop: Workshop, draft: Draft) -> Reply:
    return trial_view(shop, try_out(shop, _before_and_after(shop, draft)[1]), draft.size)


def save_draft(shop: Workshop, draft: Draft) -> Reply:
    """A draft that would put a new error in the file stays a draft, so that the deck can always be printed."""
    with shop.store.lock:
        version = shop.library.version()
        before, after = _before_and_after(shop, draft)
        old, new = before.document, after.document
        if is_renamed := name_in(old.node) != name_in(new.node):
            shop.library.now()  # so that the trial knows of every name
        trial = try_out(shop, after)
        is_sound = not trial.errors or not Counter(trial.errors) - Counter(try_out(shop, before).errors)
        if is_sound:
            changes = {old.file: Change(old.content, new.content)}
            if is_renamed and not draft.agreed:
                require_consent(shop, changes, renamed=Address(old.file, old.index, name_in(old.node)))
            if is_renamed:
                changes = following_name(shop, old, new, name_in(new.node))
            changes |= unused_picture(shop, before.picture, changes)
            shop.store.commit(Step(_described(old, draft.edits), changes, draft.group))
        # By these the page knows the change for its own, and does not try the form again.
        versions = [version, shop.library.version()]
    return {
        "saved": _state(after) if is_sound else None,
        "trial": trial_view(shop, trial, draft.size),
        "versions": versions,
    }


def merge_draft(shop: Workshop, conflict: Conflict) -> Reply:
    """The definition as it is now, and the edits that make the form's changes to that. Nothing is written."""
    subject = subject_of(shop, find(shop.store, conflict.address))
    edits = merged(conflict.base, conflict.mine, subject.values, subject.rule)
    return {"saved": _state(subject), "edits": to_builtins(list(edits))}


def keep_draft(shop: Workshop, form: UnsavedForm) -> Reply:
    shop.unsaved.keep(form)
    return {"unsaved": shop.unsaved.places()}


def add_picture(shop: Workshop, picture: Picture, data: bytes) -> Reply:
    """Gives the path for the form's `art`. With the same `group`, one Undo takes back both."""
    file, content = kept(data, picture.name)
    with shop.store.lock:
        if shop.store.read(file) != content:
            shop.store.commit(Step(f"Add a picture for {picture.name}", {file: Change(None, content)}, picture.group))
    return {"art": seen_from(picture.file, file)}


def own_picture(shop: Workshop, draft: Draft) -> Reply:
    """For choosing its crop again."""
    card = try_out(shop, _before_and_after(shop, draft)[1]).definition
    if not (isinstance(card, Card) and card.art):
        raise refusal("", "the card cannot be drawn as it stands", "Mend its form first.")
    return {"content": for_cropping(card.art), "focus": card.art.focus, "fit": card.art.fit, "zoom": card.art.zoom}


def seen_from(file: str, other: str) -> str:
    return "../" * file.count("/") + other


def _before_and_after(shop: Workshop, draft: Draft) -> tuple[Subject, Subject]:
    before = subject_of(shop, Document.read(shop.store, draft.file, draft.index, draft.version))
    edited = before.edited(draft.edits)
    has_new_base = any(edit.key == ("like",) for edit in draft.edits)
    return before, subject_of(shop, edited) if has_new_base else replace(before, document=edited)


def _state(subject: Subject) -> Reply:
    document = subject.document
    base = Base(document.file, document.index, len(document.nodes), document.version, subject.values, document.own_text)
    return asdict(base)


def _described(document: Document, edits: Sequence[Edit]) -> str:
    fields = ", ".join(dict.fromkeys(label_of(str(edit.key[0])).lower() for edit in edits))
    return f"Change {fields} of {'the project' if document.is_settings else name_in(document.node)}"
