"""Monsters and ships from a pasted or dropped stat block: first for review, and then into the project."""

from itertools import count
from typing import Any

from cardgen.core.problems import OptionError, counted, refusal
from cardgen.core.record import Record
from cardgen.read.spelling import fold, sentence
from cardgen.rules.card import Card
from cardgen.rules.pasted import PastedCard
from cardgen.rules.registry import DEFAULT_GAME, game_named
from cardgen.web.actions.checking import subject_of, try_out
from cardgen.web.actions.consent import require_consent
from cardgen.web.actions.creating import free_file, new_content
from cardgen.web.actions.gallery import problems_view
from cardgen.web.files.documents import Document
from cardgen.web.files.reading import name_in
from cardgen.web.files.store import Change, Step
from cardgen.web.forms.edits import at
from cardgen.web.forms.fields import label_of, layout
from cardgen.web.state import Reply, Workshop
from cardgen.write import rewriting

MOST_AT_ONCE = 200
# Where the form's own label or value would not make a sentence.
_LABELS = {
    "attacks.name": "The attack",
    "weapons.type": "The weapon",
    "weapons.at": "Place",
    "magic": "It is moved by magic",
    "engine": "It has an engine",
    "sails": "It has sails",
    "oars": "The kind of oars",
    "flock": "It is a flock",
    "flight": "The means of flight",
}


class Upload(Record):
    name: str = ""  # a dropped file's


class Accepted(Record):
    texts: list[str]
    agreed: bool = False  # to their standing in for other cards of their names


def review(shop: Workshop, upload: Upload, content: bytes) -> Reply:
    convert = game_named(DEFAULT_GAME).convert
    assert convert
    pasted = convert(content, upload.name, shop.library.sound_settings().project.tables(DEFAULT_GAME))
    if len(pasted.cards) > MOST_AT_ONCE:
        message = f"this holds {len(pasted.cards):,} stat blocks, and at most {MOST_AT_ONCE} can be reviewed here"
        raise refusal("", message, "Paste fewer at a time.")
    return {"monsters": [_reviewed(shop, card) for card in pasted.cards], "problems": problems_view(pasted.problems)}


def add(shop: Workshop, accepted: Accepted) -> Reply:
    """A name that is taken gets a number. One Undo takes them all back."""
    if not 0 < len(accepted.texts) <= MOST_AT_ONCE:
        raise OptionError(f"1 to {MOST_AT_ONCE} cards can be added at once")
    with shop.store.lock:
        names = {fold(entry.name) for entry in shop.library.now().entries if entry.game == DEFAULT_GAME}
        changes: dict[str, Change] = {}
        made = []
        for text in accepted.texts:
            subject = subject_of(shop, document := _unsaved(text))
            wanted = name_in(document.node)
            name = next(own for n in count(1) if fold(own := wanted if n == 1 else f"{wanted[:75]} {n}") not in names)
            names.add(fold(name))
            file = free_file(shop, subject.game, subject.kind, name, changes)
            renamed = rewriting.set_value(document.text, 0, ("name",), name, rule=subject.rule)
            changes[file] = Change(None, new_content(shop, file, renamed))
            made.append({"file": file, "index": 0, "name": name})
        if not accepted.agreed:
            require_consent(shop, changes)
        shop.store.commit(Step(f"Add {counted(len(made), 'card') if made[1:] else made[0]['name']}", changes))
    return {"made": made}


def _reviewed(shop: Workshop, pasted: PastedCard) -> Reply:
    subject = subject_of(shop, _unsaved(pasted.yaml))
    trial, values = try_out(shop, subject), subject.values
    guesses = [_guess(field, reason, values) for field, reason in pasted.guesses]
    guesses += [{"key": [], "words": warning} for warning in pasted.warnings]
    # One that the rules refuse has no card yet, and its form will say why.
    key = shop.studio.order(trial.definition, trial.printing) if isinstance(trial.definition, Card) else None
    return {"kind": pasted.kind, "name": pasted.name, "text": pasted.yaml, "key": key, "guesses": guesses}


def _guess(field: str, reason: str, values: dict[str, Any]) -> Reply:
    """Such as "Range of Spikes is 0-1. A guess: the stat block gives no range." """
    key = tuple(int(part) if part.isdigit() else part for part in field.split("."))
    value, names = at(values, key), [part for part in key if isinstance(part, str) and part != "value"]
    owner = at(values, (*key[:-1], "name")) or at(values, (*key[:-1], "type")) if key[2:] else None
    label = _LABELS.get(".".join(names)) or label_of(*names)
    if owner == value:
        subject = f"{label} {value}"
    elif isinstance(value, str) and value != "true":
        subject = f"{label}{f' of {owner}' if owner else ''} is {layout().choices.get(names[-1], {}).get(value, value)}"
    else:
        subject = label
    return {"key": key, "words": f"{subject}. {sentence(reason).removesuffix('.')}."}


def _unsaved(text: str) -> Document:
    return Document("pasted.yaml", 0, text.encode(errors="replace"))
