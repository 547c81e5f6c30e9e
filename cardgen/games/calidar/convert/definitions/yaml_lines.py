"""Fields as lines of commented YAML. PyYAML cannot write comments."""

import textwrap
from collections.abc import Iterator

from cardgen.core.record import Record
from cardgen.games.calidar.convert.common.markup import one_line, tidy
from cardgen.games.calidar.rules.elements import Elements
from cardgen.read.yaml.quoting import yaml_text

_WIDTH = 110


class YamlField(Record):
    """A field and its comment. A list value is a group, and a tuple is a list of groups.

    A field whose value is empty or False is not written.
    """

    key: str
    value: "str | int | Elements | YamlFields | tuple[YamlFields, ...]"
    comment: str = ""


YamlFields = list[YamlField]


def field_lines(fields: YamlFields) -> Iterator[str]:
    for field in fields:
        key, value = field.key, field.value
        if value is False or value in ("", ()):
            continue
        # A definition's reader takes "# 3" for part of the value, and warns.
        reason = one_line(f"from {field.comment}" if field.comment.lstrip()[:1].isdigit() else field.comment)
        comment = f"  # {reason}" if field.comment else ""
        if isinstance(value, list):
            yield f"{key}:{comment}"
            yield from (f"  {line}" for line in field_lines(value))
        elif isinstance(value, tuple):
            yield f"{key}:{comment}"
            for group in value:
                first, *rest = field_lines(group)
                yield f"  - {first}"
                yield from (line and f"    {line}" for line in rest)
        elif isinstance(value, Elements):
            yield f"{key}: [{', '.join(value.in_order)}]{comment}"
        elif isinstance(value, int):
            yield f"{key}: {yaml_text(value)}{comment}"
        elif "\n" in (text := tidy(value)) or len(text) > _WIDTH - 10:
            yield f"{key}: >-{comment}"
            yield from "\n\n".join(_filled(paragraph, "  ", "  ") for paragraph in text.split("\n")).split("\n")
        else:
            yield f"{key}: {yaml_text(text, in_block=True)}{comment}"


def comment_lines(text: str) -> Iterator[str]:
    for number, paragraph in enumerate(tidy(text).split("\n")):
        yield _filled(paragraph, "#   " if number else "# ", "#   ")


def _filled(text: str, first: str, others: str) -> str:
    if len(text) < _WIDTH:
        return first + text
    return textwrap.fill(
        text, _WIDTH, initial_indent=first, subsequent_indent=others, break_long_words=False, break_on_hyphens=False
    )
