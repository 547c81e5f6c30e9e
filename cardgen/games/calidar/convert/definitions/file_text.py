"""A converted definition's file: where it came from, its definition, and what the card leaves out."""

from itertools import groupby

from cardgen.core.problems import counted
from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.markup import plain
from cardgen.games.calidar.convert.definitions.new_definition import NewDefinition
from cardgen.games.calidar.convert.definitions.yaml_lines import YamlField, comment_lines, field_lines
from cardgen.read.spelling import sentence

# Asides up to this length share a line.
_BRIEF = 40


def file_text(definition: NewDefinition, name: str, origin: str) -> str:
    remarks = [
        f"Converted from {origin}.",
        *(f"Check: {warning}." for warning in definition.warnings),
        *definition.remarks,
    ]
    lines = [line for remark in remarks for line in comment_lines(remark)]
    numbered = "" if name == definition.name else "numbered, since the name is repeated"
    lines += field_lines([YamlField("kind", definition.kind), YamlField("name", name, numbered), *definition.fields])
    if definition.asides:
        lines += ["", "# In the source, but not on the card:"]
    asides = (_aside(label, text) for label, text in definition.asides)
    for is_brief, group in groupby(asides, key=lambda aside: len(aside) <= _BRIEF):
        for paragraph in ["; ".join(group)] if is_brief else group:
            lines += comment_lines(paragraph)
    return "\n".join(lines) + "\n"


def _aside(label: str, text: str) -> str:
    over = len(text) - limits.ASIDE_CHARS
    rest = f" … ({counted(over, 'more character')} in the source)" if over > 0 else ""
    return f"{sentence(label.replace('_', ' ')) or 'Unnamed'}: {plain(text[: limits.ASIDE_CHARS])}{rest}"
