import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cardgen
from cardgen.core import bundled
from tests.support import ship

LAUGHS = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(30))
SAMPLES = [path.read_bytes() for folder in bundled.DEFINITIONS for path in sorted(folder.rglob("*.yaml"))]
SCRAPS = [
    *(bytes([mark]) for mark in b":{}[],#&*!|>'\"-\t\n \\\xff\x000"),
    *(b"null", b"true", b"[]", b"{}", b"-1", b"9" * 30, b"1e999", b"<<: ", b"? ", b"\n---\n", "²".encode()),
]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#" * (2 * 1024 * 1024 + 1), "over the limit of 2 MB"),
        ("name: " + "[" * 100, "more than 20 levels"),
        ("name: " + "[" * 100_000, "nest"),
        (LAUGHS, "20,000 values"),
        ("name: &a [*a]", "refers to nothing"),
        ("name: x\n---\n" * 5001, "5,000 definitions"),
        ("---\n".join(ship(name=f"S{n}", copies=100) for n in range(101)), "10,000 cards"),
        (ship(name="x" * 81), "at most 80"),
        (ship(length=10**400), "not a number"),
        (ship(weapons=[{"type": "ram", "at": "fore"}] * 61), "at most 60"),
    ],
    ids=range(10),
)
def test_input_past_a_limit_is_refused(write, text, words):
    (problem,) = cardgen.check(write("a.yaml", text))
    assert words in problem.message


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.integers(0, 600), st.integers(0, 9), st.sampled_from(SCRAPS)), max_size=3),
)
def test_a_damaged_definition_gives_a_card_or_located_problems(write, sample, damage):
    for place, removed, scrap in damage:
        place %= len(sample)
        sample = sample[:place] + scrap + sample[place + removed :]
    problems = cardgen.check(write("a.yaml", sample))
    assert all(problem.location.file == "a.yaml" and problem.location.line for problem in problems)
    assert problems or cardgen.load("a.yaml")
