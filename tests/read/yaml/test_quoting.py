import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cardgen.read.yaml.quoting import yaml_text


@pytest.mark.parametrize(
    ("value", "written"),
    [
        ("Morning Star", "Morning Star"),
        ("2d6+3", "2d6+3"),
        ("5e", "5e"),
        ("No", '"No"'),
        ("1805", '"1805"'),
        ("1e3", '"1e3"'),
        ("2024-13-45", '"2024-13-45"'),
        ("Ship #3", '"Ship #3"'),
        ("Heron ", '"Heron "'),
        ("a\x85b", '"a\\u0085b"'),
        (["fore, aft", "port", 3, True], '["fore, aft", port, 3, true]'),
    ],
)
def test_only_what_could_be_misread_is_quoted(value, written):
    assert yaml_text(value) == written


def test_a_comma_is_bare_only_in_a_block():
    assert (yaml_text("fore, aft", in_block=True), yaml_text("fore, aft")) == ("fore, aft", '"fore, aft"')


@given(st.text() | st.text("ad1e5 ,.-+:#'no"))
def test_any_text_reads_back_wherever_it_stands(text):
    lines = f"block: {yaml_text(text, in_block=True)}\nflow: {{text: {yaml_text(text)}, list: {yaml_text([text])}}}"
    assert yaml.safe_load(lines) == {"block": text, "flow": {"text": text, "list": [text]}}
