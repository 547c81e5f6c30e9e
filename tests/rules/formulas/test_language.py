"""Expected values are worked by hand, or by Python's own fractions."""

from contextlib import nullcontext, suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.core.problems import Location
from cardgen.rules.formulas.evaluation import Evaluation
from cardgen.rules.formulas.functions import FUNCTIONS, LAZY, arguments_of
from cardgen.rules.formulas.limits import FormulaError, TooMuchWork, counting_steps
from cardgen.rules.formulas.shapes import UNKNOWN, shape_of
from cardgen.rules.formulas.syntax import Formula, parsed, parsed_words
from cardgen.rules.formulas.values import as_data, choice, words

SIZES = ["small", "medium", "large"]
NAMES = {
    "crew": 40,
    "cargo": 35,
    "class": "Frigate",
    "größe": 3,
    "missing": None,
    "size": choice("medium", SIZES, lambda: {"tons": 4}),
    "guns": [{"arc": "fore", "tons": 2}, {"arc": "aft", "tons": Fraction(1, 2)}, {"arc": "fore"}],
    "bridge": {"up to 200": 10, "300 to 1,000": 20, "over 2000": 60},
    "steps": {"0": "none", "10": "some", "100": "many"},
    "grid": {"A": {"100": 2}, "B": {"100": 4, "200": 2}},
}


class Names:
    uncited = nullcontext

    def named(self, name):
        return NAMES.get(name)

    def shown(self, name):
        return words(NAMES[name])


def evaluated(text, parse=parsed):
    with counting_steps():
        shape_of(parse(text), lambda _: UNKNOWN)
        return Evaluation(Formula(text, parse(text), Location("")), Names())


@pytest.mark.parametrize(
    ("formula", "result"),
    [
        ("crew * 2 + ceil(cargo / 10)", "84"),
        ("=CEIL(cargo ÷ 10) × 2 − 1", "7"),
        ("0.1 + 0.2 = 0.3", "yes"),
        ("38.81 * 0.9", "34.929"),
        ("1 / 3 * 3", "1"),
        ("2 / 3", "0.67"),
        ("1 / 3000", "0.00033"),
        (
            "[round(0.5), round(1.5), round(2.5), round(-2.5), round(2.675, 2), round(1250, -2)]",
            "1, 2, 3, −2, 2.68, 1300",
        ),
        ("[floor(-1.5), ceil(-1.5), floor(17, 5), ceil(17, 5), abs(-3), mod(17, 5)]", "−2, −1, 15, 20, 3, 2"),
        (
            "[2 ^ 10, 2 ^ -2, -2 ^ 2, 8 ^ (1/3), sqrt(2.25), sqrt(2), log(1000), log(8, 2)]",
            "1024, 0.25, −4, 2, 1.5, 1.41, 3, 3",
        ),
        ("floor(1000 ^ (1/3)) + floor(log(1000))", "13"),
        ("crew * 10% + 12500", "12,504"),
        ('if(crew > 10 and not cargo < 5, "big", "small")', "big"),
        ("1 if (crew <> 40) else 2", "2"),
        ("IF(AND(crew >= 40; OR(false; true)); 1; 1 / 0)", "1"),
        ("1 < crew <= 40", "yes"),
        ('class = "frigate"', "yes"),
        ("größe & ' t'", "3 t"),
        ("[missing or 5, first(missing, 0, 1), given(missing), missing = blank]", "5, 0, no, yes"),
        (
            '[size.tons, position(size), size > "small", max(size, "large"), min(size, "large")]',
            "4, 2, yes, large, medium",
        ),
        ("[sum(guns.tons), count(guns), count(guns.tons), max(guns.tons), average(guns.tons)]", "2.5, 3, 2, 2, 1.25"),
        ('sum(gun.tons for gun in guns if gun.arc = "fore")', "2"),
        ("{arc: count(guns.arc, arc) for arc in unique(guns.arc)}", "fore 2, aft 1"),
        ("[bridge[200], bridge[300], bridge[1000], bridge[2001]]", "10, 20, 20, 60"),
        ("[band(steps, 0), band(steps, 99.5), band(steps, 100)]", "none, some, many"),
        (
            '[grid["B"][200], grid["a", 100], has(grid, "A", 200), "B" in grid, given(grid[missing][100])]',
            "2, 2, no, yes, no",
        ),
        (
            "[2d6 + 1d6 - 1, 1d8 * 2, dice(crew / 20, 6), average(2d6 + 1), highest(2d6), lowest(2d6)]",
            "3d6−1, 2d8, 2d6, 8, 12, 2",
        ),
        (
            '[dice("2d6 x 10") * 2, dice("(1d4+1)×3") * 1, average(dice("2d6x10")), lowest(dice("2d6x10"))]',
            "4d6×10, (1d4+1)×3, 70, 20",
        ),
        ('[grid["A"][200] or 7, given(grid["C"]), first(bridge[250], 8), grid["B"][200] or 7]', "7, no, 8, 2"),
        ('["B" < "c", sort(["oak", "Elm", "ash"])]', "yes; ash, Elm, oak"),
        ("runs([1, 1, 2])", "faces 1, 2, result 1; faces 3, result 2"),
        ('join(sort(["b", "c", "a"], [2, 1, 3]), "/")', "c/b/a"),
        ('counted(1, "sail") & ", " & counted(2, "hex", "hexes") & ", " & signed(0)', "1 sail, 2 hexes, +0"),
        ('fixed(1, 1) & " " & fixed(2.345, 2) & " " & fixed(-2.5, 0)', "1.0 2.35 −3"),
    ],
)
def test_formulas(formula, result):
    assert words(evaluated(formula).value) == result


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("crew +", "cannot read 'crew +' to its end"),
        ("(crew + 1", "a ( has no )"),
        ("crew cargo", "from 'cargo' on"),
        ("if crew then 1 else 2", "if(test, value if so, value if not)"),
        ("1,250 * crew", "a comma stands inside a number"),
        ("max(crew, 1,000)", "a comma stands inside a number"),
        ("crew % 2", "mod(a, b)"),
        ('"fore', "no closing quote"),
        ("celing(crew)", "Did you mean 'ceil'?"),
        ("abs(1, 2)", "abs(…) takes 1 value, not 2"),
        ("crew / (cargo - 35)", "40 is divided by zero"),
        ("crew + missing", "'missing' is blank"),
        ("crew + class", "Join texts with &"),
        ("guns.tons * 2", "Use sum(…)"),
        ("(crew > 1) * 2", "if(test, 1, 0)"),
        ("2d6 / 2", "Use average(…)"),
        ("bridge[250]", "has nothing for '250'"),
        ('grid["A"][200]', "has nothing for '200'"),
        ('0 or grid["A"][200]', "has nothing for '200'"),
        ('"large" > "small"', "have no order"),
        ('dice("2d6x10") + 1d6', "cannot add 2d6×10 and 1d6"),
        ("band(steps, -1)", "has nothing for '−1'"),
        ("guns[0]", "Items count from 1"),
        ("guns[1:2]", "cannot say"),
        ("9 ^ 9 ^ 9", "too many digits"),
        ("(-8) ^ 0.5", "has no power"),
        ("numbers(1, 1000000)", "at most 1,000"),
        ("(" * 300 + "1" + ")" * 300, "nested more than 100 deep"),
        ("-" * 1500 + "1", "nested more than 100 deep"),
        ("1" + " + 1" * 600, "over the limit of 2,000 characters"),
        ("__import__('os')", "there is no function '__import__'"),
        ("crew.__class__", "40 has no '__class__'"),
        ("class.upper()", "cannot say"),
        ("lambda: 1", "cannot read"),
    ],
)
def test_mistakes_are_told_with_a_fix(formula, cause):
    with pytest.raises(FormulaError) as refused:
        evaluated(formula)
    assert cause in f"{refused.value.message} {refused.value.hint}"


@pytest.mark.parametrize(
    "formula",
    [
        "[a * b * c for a in numbers(1, 1000) for b in numbers(1, 1000) for c in numbers(1, 1000)]",
        "[d for a in [numbers(1, 1000)] for b in [[a for x in a]] for c in [[b for x in a]] for d in [[c for x in a]]]",
        "[unique(numbers(1, 1000)) for x in numbers(1, 1000)]",
    ],
)
def test_work_is_bounded(formula):
    with pytest.raises(TooMuchWork):
        evaluated(formula)


@pytest.mark.parametrize(
    ("formula", "working"),
    [
        ("crew * 2 + ceil(cargo / 10)", "crew * 2 + ceil(cargo / 10) = 40 * 2 + ceil(35 / 10)"),
        ("if(größe > 5, crew, size.tons)", "if(größe > 5, crew, size.tons) = if(3 > 5, crew, 4)"),
        ("sum(g.tons for g in guns if g.tons)", "sum(g.tons for g in guns if g.tons) = sum(2, 0.5)"),
        ("=12", "12"),
    ],
)
def test_the_working_fills_in_what_was_used(formula, working):
    assert evaluated(formula).working == working


def test_words_take_formulas_in_braces():
    assert evaluated("{{{crew}}} is {crew - cargo} over.", parsed_words).value == "{40} is 5 over."


@pytest.mark.parametrize(
    ("value", "style", "decimals", "text"),
    [
        (Fraction(-3, 2), "fraction", None, "−1 1/2"),
        (Fraction(1, 3), "fraction", None, "1/3"),
        (Fraction(1, 8), "percent", None, "12.5%"),
        (2, "signed", 1, "+2.0"),
        (Fraction(-1, 1000), "", 1, "0.0"),
        (12345, "plain", None, "12345"),
    ],
)
def test_formats(value, style, decimals, text):
    assert words(value, style, decimals) == text


def test_arithmetic_is_exact():
    decimals = st.integers(1, 99_999).map(lambda n: (f"{n // 1000}.{n % 1000:03}", Fraction(n, 1000)))
    signs = {"+": Fraction.__add__, "-": Fraction.__sub__, "*": Fraction.__mul__}

    def joined(parts):
        (left, first), sign, (right, second) = parts
        return f"({left} {sign} {right})", signs[sign](first, second)

    @given(
        st.recursive(
            decimals, lambda inner: st.tuples(inner, st.sampled_from(list(signs)), inner).map(joined), max_leaves=8
        )
    )
    def holds(pair):
        assert evaluated(f"{pair[0]} / 7").value == pair[1] / 7

    holds()


ATOMS = [
    *NAMES,
    "0",
    "1",
    "-3",
    "0.5",
    "99999999",
    "2d6",
    '"a"',
    '""',
    "true",
    "blank",
    "[]",
    "{}",
    "[1, 2]",
    "reach(2, 6)",
]
SIGNS = ["+", "-", "*", "/", "^", "&", "=", "<", "in", "and", "or"]


def calls(inner):
    def call(name):
        least, most = arguments_of(name)
        arguments = st.lists(inner, min_size=least, max_size=int(min(most, 3)))
        return arguments.map(lambda values: f"{name}({', '.join(values)})")

    return st.sampled_from([*FUNCTIONS, *LAZY]).flatmap(call)


FORMULAS = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: (
        calls(inner)
        | st.tuples(inner, st.sampled_from(SIGNS), inner).map(lambda parts: f"({' '.join(parts)})")
        | st.tuples(inner, inner).map(lambda parts: "{}[{}]".format(*parts))
        | st.tuples(inner, inner).map(lambda parts: "[{} for crew in {}]".format(*parts))
        | inner.map("({}).tons".format)
    ),
    max_leaves=6,
)
NOISE = st.lists(st.sampled_from([*ATOMS, *SIGNS, *"()[]{},:.'\"%\\\0é ", "if", "for", "not", "else"]), max_size=12)


@settings(max_examples=600)
@given(FORMULAS | NOISE.map(" ".join) | st.text(max_size=30))
def test_any_text_gives_a_value_or_an_error_with_a_fix(formula):
    with suppress(TooMuchWork):
        try:
            result = evaluated(formula)
            as_data(result.value)
            told = result.working
        except FormulaError as error:
            told = error.message and error.hint
        assert told
