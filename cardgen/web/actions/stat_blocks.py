"""Monsters and ships from a pasted or dropped stat block: first for review, and then into the project."""

from itertools import count
from typing import Any

from cardgen.core.problems import OptionError, counted, refusal
from cardgen.core.record import Record
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import fold, sentence
from cardgen.rules.card import Card
from cardgen.rules.pasted import PastedCard
from cardgen.rules.registry import DEFAULT_GAME, bundled_game
from cardgen.web.actions.checking import check, editable_of
from cardgen.web.actions.consent import require_consent
from cardgen.web.actions.creating import free_file, new_content
from cardgen.web.files.documents import Document
from cardgen.web.files.reading import name_in
from cardgen.web.files.store import Change, Step
from cardgen.web.forms.edits import at
from cardgen.web.forms.layout import layout
from cardgen.web.replies import Address, ProblemView, Reply, problems_view
from cardgen.web.state import State
from cardgen.write import rewriting

MOST_AT_ONCE = 200


class Upload(Record):
    name: str = ""  # a dropped file's


class Accepted(Record):
    texts: list[str]
    agreed: bool = False  # the user has agreed that they take the place of other cards of their names


class Guess(Reply):
    key: Key
    words: str


class Converted(Reply):
    kind: str
    name: str
    text: str
    key: str | None  # None if the rules refuse it, in which case its form will say why
    guesses: list[Guess]


class Review(Reply):
    cards: list[Converted]
    problems: list[ProblemView]


def review(state: State, upload: Upload, content: bytes) -> Review:
    convert = bundled_game(DEFAULT_GAME).convert
    assert convert
    pasted = convert(content, upload.name, state.files.sound_settings().project.tables(DEFAULT_GAME))
    if len(pasted.cards) > MOST_AT_ONCE:
        message = f"this holds {len(pasted.cards):,} stat blocks, and at most {MOST_AT_ONCE} can be reviewed here"
        raise refusal("", message, "Paste fewer at a time.")
    return Review([_reviewed(state, card) for card in pasted.cards], problems_view(pasted.problems))


def add(state: State, accepted: Accepted) -> list[Address]:
    """A name that is taken gets a number. One Undo takes them all back."""
    if not 0 < len(accepted.texts) <= MOST_AT_ONCE:
        raise OptionError(f"1 to {MOST_AT_ONCE} cards can be added at once")
    with state.store.lock:
        names = {fold(entry.name) for entry in state.files.now().entries if entry.game == DEFAULT_GAME}
        changes: dict[str, Change] = {}
        made = []
        for text in accepted.texts:
            editable = editable_of(state, document := _unsaved(text))
            wanted = name_in(document.node)
            name = next(own for n in count(1) if fold(own := wanted if n == 1 else f"{wanted[:75]} {n}") not in names)
            names.add(fold(name))
            file = free_file(state, editable.game, editable.kind, name, changes)
            renamed = rewriting.set_value(document.text, 0, ("name",), name, rule=editable.rule)
            changes[file] = Change(None, new_content(state, file, renamed))
            made.append(Address(file, 0, name))
        if not accepted.agreed:
            require_consent(state, changes)
        state.store.commit(Step(f"Add {counted(len(made), 'card') if made[1:] else made[0].name}", changes))
    return made


def _reviewed(state: State, pasted: PastedCard) -> Converted:
    editable = editable_of(state, _unsaved(pasted.yaml))
    checked, values = check(state, editable), editable.values
    guesses = [_guess(field, reason, values) for field, reason in pasted.guesses]
    guesses += [Guess((), warning) for warning in pasted.warnings]
    key = state.drawer.card_key(checked.definition, checked.printing) if isinstance(checked.definition, Card) else None
    return Converted(pasted.kind, pasted.name, pasted.yaml, key, guesses)


def _guess(field: str, reason: str, values: dict[str, Any]) -> Guess:
    """Such as "Range of Spikes is 0-1. A guess: the stat block gives no range." """
    key = tuple(int(part) if part.isdigit() else part for part in field.split("."))
    value, names = at(values, key), [part for part in key if isinstance(part, str) and part != "value"]
    owner = at(values, (*key[:-1], "name")) or at(values, (*key[:-1], "type")) if key[2:] else None
    words = layout(bundled_game(DEFAULT_GAME))
    label = words.guesses.get(".".join(names)) or words.label(*names)
    if owner == value:
        fact = f"{label} {value}"
    elif isinstance(value, str) and value != "true":
        fact = f"{label}{f' of {owner}' if owner else ''} is {words.choices.get(names[-1], {}).get(value, value)}"
    else:
        fact = label
    return Guess(key, f"{fact}. {sentence(reason).removesuffix('.')}.")


def _unsaved(text: str) -> Document:
    return Document("pasted.yaml", 0, text.encode(errors="replace"))
