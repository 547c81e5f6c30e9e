"""Deleting a definition to the project's trash folder, and restoring it from there.

Each deletion leaves up to four files with one stem: the definition, a record of where it was, its picture, and the ids
of its unsaved forms.
"""

import secrets
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path, PurePosixPath

import msgspec
from msgspec.structs import replace

from cardgen.core.files import safe_name
from cardgen.core.problems import CardgenError, OptionError, refusal
from cardgen.core.record import Record
from cardgen.project.settings import holds_only_settings
from cardgen.read.spelling import quote
from cardgen.web.actions.checking import editable_of
from cardgen.web.actions.consent import require_consent
from cardgen.web.actions.creating import art_edits, free_file, is_read, taken_by
from cardgen.web.actions.references import naming
from cardgen.web.actions.unused_art import unused_picture
from cardgen.web.files.documents import Document, Gone, find
from cardgen.web.files.reading import name_in
from cardgen.web.files.store import TRASH, Change, ChangedElsewhere, Step, Store
from cardgen.web.files.unsaved import FORMS_SUFFIX, ids_text
from cardgen.web.forms.edits import Edit
from cardgen.web.replies import Address, Reply
from cardgen.web.state import State
from cardgen.write import rewriting

_SUFFIXES = (".yaml", ".json", ".picture", FORMS_SUFFIX)
_ROOM_FOR_A_NAME = 65  # letters, so that " (restored 2)" still fits after it


class Deletion(Address):
    agreed: bool = False  # the user has agreed that another card of its name takes its place


class InTrash(Record):
    id: str
    agreed: bool = False  # the user has agreed that it takes the place of another card of its name


class Origin(Record):
    """What a deleted definition was, and where."""

    name: str
    game: str
    kind: str
    file: str
    index: int
    shared_its_file: bool
    picture: str
    deleted: datetime


class Deleted(Reply):
    id: str
    named_by: list[str]


class Trashed(Reply):
    id: str
    name: str
    kind: str
    deleted: str


class Restored(Reply):
    name: str


def delete(state: State, deletion: Deletion) -> Deleted:
    with state.store.lock:
        document = find(state.store, deletion)
        if document.is_settings or holds_only_settings(document.node):
            raise OptionError("settings cannot be deleted here")
        if name_in(document.node) != deletion.name:
            raise ChangedElsewhere(deletion.file)
        rest = document.with_text(rewriting.remove_document, document.index).content if document.nodes[1:] else None
        removal = {document.file: Change(document.content, rest)}
        if not deletion.agreed:
            require_consent(state, removal)
        named_by = [entry.name for entry, _ in naming(state, document)]
        id_ = f"{safe_name(deletion.name)}-{secrets.token_hex(4)}"
        # The trash is written first, so that no crash can leave the definition in neither place.
        state.store.commit(Step(f"Delete {deletion.name}", _into_trash(state, document, id_) | removal))
    return Deleted(id_, named_by)


def contents(state: State) -> list[Trashed]:
    """The latest comes first."""
    origins = sorted(_origins(state).items(), key=lambda pair: -pair[1].deleted.timestamp())
    return [Trashed(id_, origin.name, origin.kind, origin.deleted.isoformat()) for id_, origin in origins]


def size(state: State) -> int:
    """Quick, since it reads no file."""
    return len(_records(state.store))


def restore(state: State, wanted: InTrash) -> Restored:
    """It replaces nothing: if its name or its file has been taken meanwhile, it gets another."""
    store = state.store
    with store.lock:
        if not (origin := _origins(state).get(wanted.id)):
            raise refusal("", "this is no longer in the trash", "It may have been restored already.")
        name = _free_name(state, origin)
        changes = _put_back(state, origin, name, Document.read(store, _file(wanted.id, ".yaml")))
        if not wanted.agreed and name == origin.name:
            require_consent(state, changes)
        (file,), forms = changes, state.unsaved.in_trash(wanted.id)
        picture = store.read(_file(wanted.id, ".picture"))
        if picture and not store.is_taken(origin.picture):
            changes[origin.picture] = Change(None, picture)
        store.commit(Step(f"Restore {name}", changes | _out_of_trash(store, wanted.id)))
        for form in forms if (file, name) != (origin.file, origin.name) else ():
            state.unsaved.keep(form.moved(file, name))
    return Restored(name)


def empty(state: State) -> Reply:
    with state.store.lock:
        changes: dict[str, Change] = {}
        origins, forms = _origins(state), state.unsaved.in_trash()
        for id_ in origins:
            changes |= _out_of_trash(state.store, id_)
        for origin in origins.values():
            changes |= unused_picture(state, origin.picture, changes)
        state.store.commit(Step("Empty the trash", changes))
        for form in forms:
            state.unsaved.keep(replace(form, edits=()))
    return Reply()


def _file(id_: str, suffix: str) -> str:
    return f"{TRASH}/{id_}{suffix}"


def _into_trash(state: State, document: Document, id_: str) -> dict[str, Change]:
    editable, is_shared = editable_of(state, document), len(document.nodes) > 1
    copy = None
    # The picture stays where it is. A copy is kept as well, since the user may clear away pictures that no card shows.
    with suppress(CardgenError):
        copy = state.store.read(editable.picture)
    name, now = name_in(document.node), datetime.now(UTC)
    origin = Origin(name, editable.game, editable.kind, document.file, document.index, is_shared, editable.picture, now)
    text = document.own_text.encode() if is_shared else document.content
    held = (text, msgspec.json.encode(origin), copy, ids_text(state.unsaved.of(document)))
    return {_file(id_, suffix): Change(None, content) for suffix, content in zip(_SUFFIXES, held, strict=True)}


def _out_of_trash(store: Store, id_: str) -> dict[str, Change]:
    return {(file := _file(id_, suffix)): Change(store.read(file), None) for suffix in _SUFFIXES}


def _records(store: Store) -> list[Path]:
    with suppress(CardgenError):
        return list(store.path(TRASH).glob("*.json"))
    return []


def _origins(state: State) -> dict[str, Origin]:
    """By id. Whatever else is in the folder is left alone."""
    found, store, games = {}, state.store, state.files.settings()[0].games
    for path in _records(store):
        with suppress(CardgenError, ValueError, RecursionError):
            origin = msgspec.json.decode(store.read(_file(path.stem, ".json")) or b"", type=Origin)
            if origin.game in games.names and origin.kind in games[origin.game].kinds:
                found[path.stem] = origin
    return found


def _free_name(state: State, origin: Origin) -> str:
    if not taken_by(state, origin.game, origin.kind, origin.name):
        return origin.name
    stem = origin.name[:_ROOM_FOR_A_NAME]
    names = (f"{stem} (restored{f' {number}' if number > 1 else ''})" for number in count(1))
    return next(name for name in names if not taken_by(state, origin.game, origin.kind, name))


def _put_back(state: State, origin: Origin, name: str, kept: Document) -> dict[str, Change]:
    if not kept.exists:
        raise Gone(kept.file)
    home = Document.read(state.store, origin.file)
    if home.is_settings:
        raise refusal(kept.file, f"{quote(origin.name)} cannot go back into the settings", "Move it out by hand.")
    own = Document(origin.file, 0, kept.content)
    if name != origin.name:
        own = editable_of(state, own).edited([Edit("set", ("name",), name)])
    if home.content is None and is_read(PurePosixPath(origin.file)):
        return {origin.file: Change(None, own.content)}
    if home.content is not None and origin.shared_its_file:
        with suppress(CardgenError):  # its old file may no longer be valid YAML
            joined = home.with_text(rewriting.insert_document, origin.index, own.text)
            return {origin.file: Change(home.content, joined.content)}
    file, editable = free_file(state, origin.game, origin.kind, name), editable_of(state, own)
    return {file: Change(None, editable.edited(art_edits(editable, file)).content)}
