import codecs

import pytest

from cardgen.core.problems import CardgenError
from cardgen.read.schema.reader import Reader
from cardgen.read.schema.rule import Rule
from cardgen.read.text import decode
from cardgen.read.yaml.nodes import parse
from cardgen.write.rewriting import (
    add_document,
    document_text,
    encode,
    insert_item,
    move_item,
    remove_document,
    remove_value,
    set_value,
)

TEXT = {"type": "string"}
GUN = {"type": "dict", "meta": {"shorthand": "type"}, "schema": {"type": TEXT, "at": TEXT}}
RULE = Rule(
    {
        "type": "dict",
        "schema": {
            "name": TEXT,
            "armor": {"type": "number"},
            "text": {"type": "string", "meta": {"multiline": True, "aliases": ["description"]}},
            "guns": {"type": "list", "schema": GUN, "meta": {"aliases": ["weapons"]}},
            "ranges": {"type": "list", "schema": {"type": "integer"}},
            "main": GUN,
        },
    }
)


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        ("Armour:   3   # thick\nname: A\n", ("armor",), 4, "Armour:   4   # thick\nname: A\n"),
        ("armor: 3", ("armor",), 1e-7, "armor: 0.0000001"),
        ("name: 'A'\n", ("name",), "Odin's", "name: 'Odin''s'\n"),
        ('name: "A"\n', ("name",), "B", 'name: "B"\n'),
        ("name: A\n", ("name",), "Ship #3", 'name: "Ship #3"\n'),
        ("name: A #3\n", ("name",), "B", 'name: "B" #3\n'),
        ("name:  # later\n", ("name",), "no", 'name: "no"  # later\n'),
        ("name: Yes\n", ("name",), False, "name: no\n"),
        ("description: a\n", ("text",), "b\nc", "description: |-\n  b\n  c\n"),
        ("text: | # why\n    a\n\nname: A\n", ("text",), "b\nc", "text: | # why\n    b\n    c\n\nname: A\n"),
        ("text: >\n  a\n", ("text",), "b\nc", "text: >\n  b\n\n  c\n"),
        ("text: a\n    # note\n", ("text",), "b\nc", 'text: "b\\nc"\n    # note\n'),
        ("", ("main", "at"), "fore", "main:\n  at: fore\n"),
        ("# Mine\n", ("name",), "A", "# Mine\nname: A\n"),
        ("---\n", ("name",), "A", "---\nname: A\n"),
        ("main:\n    type: a\n    # at: x\n", ("name",), "A", "main:\n    type: a\n    # at: x\nname: A\n"),
        ("main: { type: a }\n", ("main", "at"), "b, c", 'main: { type: a, at: "b, c" }\n'),
        ("main: none\n", ("main", "at"), "b", "main:\n  at: b\n"),
        ("main: a # c\n", ("main", "type"), "b", "main: b # c\n"),
        ("main: a\n", ("main", "type"), "none", "main: {type: none}\n"),
        ("weapons: a # c\n", ("guns", 0, "at"), "b", "weapons: {type: a, at: b} # c\n"),
        ("guns: a\n", ("guns", 1), "b", "guns: [a, b]\n"),
        ("guns:\n  type: a\n  at: b\n", ("guns", 1, "type"), "c", "guns:\n  - type: a\n    at: b\n  - type: c\n"),
        ("guns:\n-\n- a\n", ("guns", 0, "type"), "b", "guns:\n-\n- b\n"),
        ("guns: [type: a]\n", ("guns", 0, "at"), "b", "guns: [{type: a, at: b}]\n"),
        ("ranges: 1 2 3\n", ("ranges", 1), 5, "ranges: [1, 5, 3]\n"),
        ("ranges: [1,2]\n", ("ranges", 1), 200, "ranges: [1, 200]\n"),
        ("ranges:\n- 1 # a\n- 2 # b\n- 3 # c\n", ("ranges",), [1, 3], "ranges:\n- 1 # a\n- 3 # c\n"),
        ("main:\n  Type: a # c\n  at: b\n", ("main",), {"type": "d"}, "main:\n  Type: d # c\n"),
        ("```yaml\nname: A\n```\n", ("armor",), 1, "```yaml\nname: A\narmor: 1\n```\n"),
        ("name: &n A\ntext: *n\n", ("name",), "B", "name: B\ntext: A\n"),
        ("name: &n A\ntext: *n\n", ("text",), "B", "name: A\ntext: B\n"),
        ("main: &m {at: a}\nguns: [*m]\n", ("main", "at"), "b", "main: &m {at: b}\nguns: [{at: a}]\n"),
        ("main: &m {at: a}\nguns: [*m]\n", ("guns", 0, "at"), "b", "main: &m {at: a}\nguns: [{at: b}]\n"),
        ("main: &m {at: a}\nguns: {<<: *m}\n", ("guns", 0, "at"), "b", "main: &m {at: a}\nguns: {<<: *m, at: b}\n"),
    ],
)
def test_setting(before, key, value, after):
    assert set_value(before, 0, key, value, rule=RULE) == after
    reader = Reader()
    reader.read(parse(after, "")[0], RULE)
    assert reader.problems == []


@pytest.mark.parametrize(
    ("before", "key", "after"),
    [
        ("# top\nname: A # its own\n# next\narmor: 1\n", ("name",), "# top\n# next\narmor: 1\n"),
        ("name: A\n", ("main", "at"), "name: A\n"),
        ("name: A\nName: B\narmor: 1\n", ("name",), "armor: 1\n"),
        ("guns:  # few\n  - a\nname: A\n", ("guns", 0), "guns: []  # few\nname: A\n"),
        ("guns: a\n", ("guns", 0), "guns: []\n"),
        ("guns:\n  - type: a\n    at: b\n", ("guns", 0, "type"), "guns:\n  - at: b\n"),
        ("guns: [\n  a, # x\n  b  # y\n]\n", ("guns", 0), "guns: [\n  b  # y\n]\n"),
        ("ranges: [1,2,300]\n", ("ranges", 1), "ranges: [1, 300]\n"),
        (
            "main: &m {type: a, at: b}\nguns: {<<: *m}\n",
            ("guns", 0, "at"),
            "main: &m {type: a, at: b}\nguns: {<<: {type: a}}\n",
        ),
    ],
)
def test_removing(before, key, after):
    assert remove_value(before, 0, key, rule=RULE) == after


@pytest.mark.parametrize(
    ("before", "index", "after"),
    [
        ("name: A\n", 0, "name: A\nguns:\n  - {type: z}\n"),
        ("guns: []  # few\n", 0, "guns:  # few\n  - {type: z}\n"),
        ("guns: a\n", 0, "guns: [{type: z}, a]\n"),
        ("guns:\n- type: a\n# big\n- type: b\n", 1, "guns:\n- type: a\n- type: z\n# big\n- type: b\n"),
        ("guns: [\n  a  # x\n]\n", 1, "guns: [\n  a,  # x\n  {type: z}\n]\n"),
    ],
)
def test_inserting(before, index, after):
    assert insert_item(before, 0, ("guns",), index, {"type": "z"}, rule=RULE) == after


def test_a_moved_item_takes_its_comments_along():
    before = "guns:\n  - a # x\n\n  # big\n  - type: b\n    at: c\n"
    assert move_item(before, 0, ("guns",), 1, 0) == "guns:\n  # big\n  - type: b\n    at: c\n\n  - a # x\n"
    assert move_item("guns: [&a x, y, *a]", 0, ("guns",), 0, 2) == "guns: [y, x, x]"


def test_documents():
    text = "# My ships\n\n# first\nname: A\n---\n---\n# second\nname: B\n...\n--- {name: C}\n"
    assert [document_text(text, index) for index in (1, 2)] == ["# second\nname: B\n", "{name: C}\n"]
    assert set_value(text, 1, ("name",), "D") == text.replace("B", "D")
    assert remove_document(text, 0) == "# My ships\n\n---\n# second\nname: B\n...\n--- {name: C}\n"
    assert remove_document(text, 1) == "# My ships\n\n# first\nname: A\n---\n--- {name: C}\n"
    assert add_document(text, {"name": "D", "ranges": [1]}) == text + "---\nname: D\nranges: [1]\n"
    assert add_document("name: A", "# copy\nname: B\n") == "name: A\n---\n# copy\nname: B"
    assert add_document("", {"name": "A"}) == "name: A\n"


@pytest.mark.parametrize(
    ("text", "document", "key", "value", "message"),
    [
        ("a: 1\n---\nname: A\nName: B\n", 1, ("name",), "C", "f:4:1: error: 'name' is given twice"),
        ("name: A\n", 0, ("name", "first"), "C", "f:1:7: error: this is not a group"),
        ("guns: [a]\n", 0, ("guns", 2), "C", "f:1:7: error: this list has no item 3"),
        ("name: A\n", 1, ("name",), "C", "f: error: there is no definition 2"),
        ("name: A\n", 0, ("name",), "\a", "f:1:7: error: .* unprintable character U.0007"),
        ("name: [A\n", 0, ("name",), "C", "f:.*: error"),
    ],
)
def test_refusals_say_where(text, document, key, value, message):
    with pytest.raises(CardgenError, match=message):
        set_value(text, document, key, value, rule=RULE, file="f")


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [
        ("utf-8", b""),
        ("utf-8", codecs.BOM_UTF8),
        ("utf-16-be", codecs.BOM_UTF16_BE),
        ("utf-16-le", b""),
        ("cp1252", b""),
    ],
)
def test_a_file_is_saved_in_utf_8_and_changes_only_at_the_edit(encoding, mark):
    saved = "name: Fée\r\narmor:\u00a03  # 3\u00a0in\nranges: [1]\r\n\x1a"
    before = mark + saved.encode(encoding)
    edited = set_value(set_value(decode(before), 0, ("armor",), 4), 0, ("text",), "é")
    meant = "name: Fée\r\narmor:\u00a04  # 3\u00a0in\nranges: [1]\r\ntext: é\r\n\x1a"
    assert encode(edited, before) == meant.encode()


def test_damaged_bytes_are_not_saved_over():
    before = b"a: 1\nb: \x98\x81\n"
    with pytest.raises(CardgenError, match="2: error: an unreadable character"):
        encode(decode(before), before)


def test_comments_in_an_older_encoding_are_kept():
    saved = "# Быстрый корабль для дальних походов\narmor: 3\n"
    before = saved.encode("cp1251")
    assert encode(set_value(decode(before), 0, ("armor",), 4), before) == saved.replace("3", "4").encode()
