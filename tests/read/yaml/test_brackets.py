"""A text or a formula whose brackets YAML takes for its own is shown with the quotes that it needs."""

import pytest
import yaml

from cardgen.core.problems import CardgenError
from cardgen.read.yaml.nodes import parse


def problem_in(text):
    with pytest.raises(CardgenError) as caught:
        parse(f"title: T\n{text}\nlast: 1\n", "a.yaml")
    return caught.value.problems[0]


@pytest.mark.parametrize(
    ("around", "value"),
    [
        ("says: @", "{hull} is too small."),
        ("says: @  # why", "{hull}, with {guns} guns: too small"),
        ("says: @", "{max(a, t[b])} is too much"),
        ("says: @", "[Ancient] Bow"),
        ("list:\n  - @", "{hull} is too small."),
        ("list:\n  - says: @", "{a}/{b}"),
        ("row: {cost: @}", "=3 * sizes[frame.size].category"),
        ("row: {a: [1, 2], cost: @, b: 2}", '=max(1, sizes["a, b"][n]) + 2'),
        ("row: {a: {b: @}}", "t[x]"),
        ("row: {require: x, says: @}", "A {hull} is too small."),
        ("row: {says: @, fix: Grow.}", "{hull} is too small."),
        ("row: {cost: @, b: 2}", "=t[x] * 2"),
        ("row: {a: 1,\n  cost: @,\n  b: 2}", "=t[x] * 2"),
        ("says: @", "{hull} * 2 is too small"),
        ("row: [1, @, 3]", "=t[x] * 2"),
        ("row: {a: 1,\n  b: @}", "x in [1, 2]"),
    ],
)
def test_the_value_is_named_and_shown_with_quotes(around, value):
    problem, before = problem_in(around.replace("@", value)), around.split("@")[0].split("\n")
    assert problem.message.startswith(f"'{value}' needs quotes")
    assert (problem.location.line, problem.location.column) == (1 + len(before), 1 + len(before[-1]))
    mended = yaml.safe_load(problem.hint.removeprefix("Write it as "))
    assert value in (mended.values() if isinstance(mended, dict) else [mended])


@pytest.mark.parametrize(
    "text",
    [
        "sails: {sets: 3} masts: 3",
        "guns: [{type: a} {type: b}]",
        "rows: [[1, 2] [3, 4]]",
        "rows: {hunter [1, 2]}",
        "at: [0505], [0506]",
        "at: [0505]]",
        "row: {a: 1 b: [2]}",
        "row: {a: [1, 2}",
        "row: {a: 1",
    ],
)
def test_other_slips_with_brackets_are_not_called_text(text):
    assert "needs quotes" not in problem_in(text).message
