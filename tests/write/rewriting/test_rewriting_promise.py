"""A save changes only the edited value. PyYAML's own loader and a plain Python edit say what is right."""

import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.core import bundled
from cardgen.project.selectors import game_of, kind_of
from cardgen.project.settings import Project
from cardgen.read.schema.reader import Reader
from cardgen.read.text import decode
from cardgen.read.yaml.nodes import parse
from cardgen.rules.registry import Games
from cardgen.write import rewriting

NAMES = ["hull", "crew", "armor", "realm", "speed", "deck plan"]
WORDS = st.sampled_from(["a", "Fée", "no", "12", "a, b", "a: b", "#1", "it's", '"q"', "- x", "*x", "a\nb", "“a”", "Ω"])
VALUES = st.recursive(
    WORDS | st.text(st.characters(categories=["Lu", "Nd", "P", "S"], max_codepoint=0x17F), min_size=1, max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=3),
    max_leaves=5,
)


class Typist:
    """Writes a document in a mixture of styles. Each comment is numbered, so that it can be followed."""

    def __init__(self, random, sharing):
        self.random, self.sharing, self.comments, self.anchors = random, sharing, 0, []

    def comment(self):
        self.comments += 1
        return self.random.choice(["", "", f"  # note {self.comments}\u00a0é;"])

    def between(self, column):
        self.comments += 1
        return self.random.choice(["", "", "", "\n", f"{' ' * column}# note {self.comments};\n"])

    def inline(self, depth, column):
        pick = self.random.choice
        if self.anchors and pick([0, 0, 1]):
            return "*" + pick(self.anchors)[0] + " "
        shape = pick(["scalar", "scalar", "list", "mapping"]) if depth < 3 else "scalar"
        if shape == "scalar":
            return pick(["oak", "7", "two words", "'single'", '"dou\\"ble"', "!!str 5"])
        gap = pick(["", " ", " ", None])
        names = self.random.sample(NAMES, pick([0, 1, 2, 3]))
        parts = [(f"{name}: " if shape == "mapping" else "") + self.inline(depth + 1, column) for name in names]
        if gap is None:
            lines = [f"\n{' ' * (column + 2)}{part},{self.comment()}" for part in parts]
            inner = "".join(lines) + "\n" + " " * (column + 1)
        else:
            inner = f",{gap}".join(parts)
        return self.anchor(shape) + (f"[{inner}]" if shape == "list" else f"{{{inner}}}")

    def anchor(self, shape):
        if not self.sharing or self.random.choice([0, 1]):
            return ""
        self.comments += 1
        self.anchors.append((f"a{self.comments}", shape))
        return f"&a{self.comments} "

    def value(self, depth, column, in_list):
        pick = self.random.choice
        style = pick(["inline", "inline", "text", "list", "mapping"]) if depth < 3 else "inline"
        if style == "inline":
            return pick([" ", "   "]) + self.inline(depth, column) + self.comment() + "\n"
        if style == "text":
            return f" {pick('|>')}-{self.comment()}\n" + f"{' ' * (column + 3)}some text\n" * pick([1, 2])
        if in_list and pick([0, 1]):
            return " " + "".join(self.block(style, depth + 1, column + 2, compact=True)).lstrip()
        inner = column + pick([2, 4, 0] if style == "list" and not in_list else [2, 4])
        comment, lines = self.comment(), "".join(self.block(style, depth + 1, inner))
        return f" {self.anchor(style)}".rstrip() + f"{comment}\n{lines}"

    def block(self, shape, depth, column, compact=False):
        parents = [name for name, kind in self.anchors if kind == "mapping"]
        if shape == "mapping" and parents and self.random.choice([0, 1]):
            yield f"{' ' * column}<<: *{self.random.choice(parents)}\n"
        for index, name in enumerate(self.random.sample(NAMES, self.random.choice([1, 2, 3]))):
            sign = "-" if shape == "list" else self.random.choice([name, name.title(), f"'{name}'"]) + ":"
            above = "" if compact and not index else self.between(column)
            yield f"{above}{' ' * column}{sign}{self.value(depth, column, shape == 'list')}"

    def document(self):
        self.anchors = []
        return list(self.block("mapping", 0, 0))


def plain(value):
    if not isinstance(value, dict):
        return [plain(item) for item in value] if isinstance(value, list) else value
    own = {name.lower(): plain(part) for name, part in value.items() if name != "<<"}
    return plain(value["<<"]) | own if "<<" in value else own


def loaded(text):
    return [plain(document) for document in yaml.load_all(text, yaml.CBaseLoader)]


def keys_of(value, key=()):
    yield key, value
    if not isinstance(value, str):
        for part in value if isinstance(value, dict) else range(len(value)):
            yield from keys_of(value[part], (*key, part))


def edit(random, text, document, data, value):
    """Make one edit both ways. Returns the text, the key edited, and whether nothing was taken out."""
    places = dict(keys_of(data))
    key = random.choice(list(places))
    target, action = places[key], random.choice(["set", "remove", "add", "add", "move"])
    if action == "move" and isinstance(target, list) and target:
        old, new = random.randrange(len(target)), random.randrange(len(target))
        target.insert(new, target.pop(old))
        return rewriting.move_item(text, document, key, old, new), key, True
    if action == "add" and isinstance(target, list):
        target.insert(index := random.randint(0, len(target)), value)
        return rewriting.insert_item(text, document, key, index, value), key, True
    if not key or (action == "add" and isinstance(target, dict)):
        target["new"] = {"inner": value}
        return rewriting.set_value(text, document, (*key, "new", "inner"), value), (*key, "new"), True
    if action == "remove":
        del places[key[:-1]][key[-1]]
        return rewriting.remove_value(text, document, key), key, False
    places[key[:-1]][key[-1]] = value
    return rewriting.set_value(text, document, key, value), key, isinstance(target, str)


@settings(max_examples=500)
@given(st.randoms(use_true_random=True), VALUES, st.booleans(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_an_edit_of_a_messy_file_changes_nothing_else(random, value, sharing, encoding):
    typist = Typist(random, sharing)
    documents = [typist.document() for _ in range(random.randint(1, 3))]
    endings = random.choice([["\n"], ["\r\n"], ["\n", "\r\n"]])
    documents = [[re.sub("\n", lambda _: random.choice(endings), field) for field in fields] for fields in documents]
    saved = f"---{endings[0]}".join(map("".join, documents))
    before = saved.encode(encoding)
    text = decode(before)
    assert rewriting.encode(text, before) == saved.encode()
    expected, document = loaded(text), random.randrange(len(documents))

    edited, key, only_added = edit(random, text, document, expected[document], value)

    assert loaded(edited) == expected, f"{key}\n{text}\n{edited}"
    written = rewriting.encode(edited, before)
    assert decode(written) == edited
    rest = written.decode()
    if only_added:
        assert sorted(re.findall("# note.*?;", rest)) == sorted(re.findall("# note.*?;", saved))
    for number, fields in enumerate(documents):
        for field in fields:
            is_edited = number == document and ("*" in field or key[0] in loaded(field)[0])
            if not is_edited:
                assert field in rest
                rest = rest[rest.index(field) + len(field) :]


def leaves(value, key=()):
    if isinstance(value, dict | list):
        for part in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[part], (*key, part))
    else:
        yield key, value


BUNDLED = sorted(file for folder in bundled.DEFINITIONS for file in folder.rglob("*.yaml"))


@pytest.mark.parametrize("file", BUNDLED, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_each_word_and_number_of_a_bundled_card_can_be_changed_alone(file):
    text = decode(file.read_bytes())
    node = parse(text, "")[0]
    game = game_of(node, Games())
    rule = game.definition_rule(kind_of(node, game).name, Project().tables(game.name))
    reader = Reader(game.forms)
    fields = reader.read(node, rule)
    for key, old in leaves(fields):
        if key not in reader.places or type(old) not in (int, str) or key[0] in ("game", "kind"):
            continue
        new = old + 1 if isinstance(old, int) else f"{old}: #1, too"
        edited = rewriting.set_value(text, 0, key, new, rule=rule)
        again = Reader(game.forms)
        read = again.read(parse(edited, "")[0], rule)
        if not again.problems:  # else the new value is out of range, or no choice
            assert dict(leaves(read)) == dict(leaves(fields)) | {key: new}
        line = reader.places[key].line
        assert edited != text
        assert edited.splitlines()[: line - 1] == text.splitlines()[: line - 1]
        later = [place.line for place in reader.places.values() if place.line > line]
        assert edited.endswith("".join(text.splitlines(keepends=True)[min(later, default=10_000) - 1 :]))
