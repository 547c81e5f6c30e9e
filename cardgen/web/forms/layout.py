"""How forms are worded and arranged.

A form is made from its kind's schema, so a new field or kind has one with no work here: `label` and `help` in the
field's `meta` word it. To arrange it, add to `editor` in the game.yaml, or to editor.yaml in the folder of a game that
is written in Python. `Layout` describes their keys. layout.yaml has the same keys, and holds what all games share.
A new type of control goes in static/forms/controls.js.
"""

from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.core.record import Record, typed
from cardgen.read.schema.rule import load_bundled
from cardgen.read.spelling import sentence
from cardgen.rules.game import Game
from cardgen.web.forms.editor_section import editor_section

Places = list[list[dict[str, Any] | None]]


class Plan(Record):
    list: str  # the field whose entries are placed on the deck plan
    name: str  # the field that names an entry
    places: str  # one of `Layout.plans`


class KindLayout(Record):
    sections: dict[str, list[str]] = {}  # headings, with their fields
    pictures: str = ""  # the field that is chosen by picture
    plan: Plan | None = None
    up_front: dict[str, list[str]] = {}  # for each list, the fields of its entries that are always in view
    if_given: tuple[str, ...] = ()  # fields that repeat another, and so appear only where a file has them
    not_blank: tuple[str, ...] = ()  # what a blank definition leaves out of the game's starter
    in_blank: dict[str, str] = {}  # what a blank definition has in place of the starter's values


class StatWords(Record):
    """Words for a line of a card's working that does not speak for itself."""

    title: str = ""
    heads: tuple[str, ...] = ()  # of its columns, if it is a table
    sentences: dict[str, str] = {}  # one for each figure that it quotes. {n} is the figure, and {s} a plural's "s"


class Layout(Record):
    """A path names a field with dots, as in sails.masts."""

    kinds: dict[str, KindLayout] = {}
    first: dict[str, list[str]] = {}  # the sections that begin every form
    last: dict[str, list[str]] = {}  # and those that end it
    folded: list[str] = []  # the sections that start closed
    hidden: list[str] = []  # the fields that no form shows
    labels: dict[str, str] = {}  # by path or by name. Any other label is made from the name
    initials: list[str] = []  # the words of a name that are written in capitals
    help: dict[str, str] = {}  # by path, where the schema's own help speaks of the file
    controls: dict[str, str] = {}  # by path, where the field's type does not say enough
    choices: dict[str, dict[str, str]] = {}  # by name, the labels of its choices
    blanks: dict[str, str] = {}  # by name, what it means to make no choice
    nouns: dict[str, str] = {}  # by a list's name, what one entry is called
    steps: dict[str, float] = {}  # by name, what + and − add
    least: dict[str, int] = {}  # by name, where the rules ask for more than the schema does
    limits: dict[str, str] = {}  # by path, the table that holds its least and most
    swatches: list[str] = []  # the colours on offer
    plans: dict[str, Places] = {}  # what a click gives a weapon. Rows run from port to starboard, columns aft to fore
    guesses: dict[str, str] = {}  # by path, how a sentence on a guessed field begins, if not with its label
    tables: dict[str, str] = {}  # a line on each rule table, for the House rules screen
    working: dict[str, StatWords] = {}  # by a stat's name
    shared_labels: list[str] = []  # the small print files several lines under each, so those go by their own names

    def of_kind(self, kind: str) -> KindLayout:
        return self.kinds.get(kind) or KindLayout()

    def label(self, *path: str) -> str:
        if found := self.labels.get(".".join(path[-2:])) or self.labels.get(path[-1]):
            return found
        return sentence(" ".join(word.upper() if word in self.initials else word for word in path[-1].split("_")))


@lru_cache(maxsize=128)
def layout(game: Game[Any] | None = None, kind: str = "") -> Layout:
    """The shared layout, with the game's own added to it if it has one."""
    shared = load_bundled(Path(__file__).with_suffix(".yaml"))
    layers = [shared["common"]]
    if not game or (kind and not game.kinds[kind].projection):
        layers.append(shared["not_cards"])
    if game and game.is_data:
        layers.append(editor_section(game)[0])
    elif game and (file := game.folder / "editor.yaml").exists():
        layers.append(load_bundled(file))
    parts: dict[str, Any] = {}
    for name, own in (pair for layer in layers for pair in layer.items()):
        parts[name] = parts.get(name, []) + own if isinstance(own, list) else parts.get(name, {}) | own
    return typed(parts, Layout)
