"""Abilities and the like in one cell, whose text has punctuation of its own."""

import re

from cardgen.project.spreadsheets.splitting import masked, split, unquoted


def passages_in(text: str, lead: str, prose: str) -> list[dict[str, str]]:
    """`Name: text`, a line each. Commas and semicolons belong to the text, unless a new name follows."""
    passages: list[dict[str, str]] = []
    for line in split(text, r"\n|; *(?=[A-Z_][^\n:;,.]{0,40}:)", brackets=False):
        shape = masked(line, brackets=False)
        # Books end a name with a full stop.
        label = re.match(r"([^:.]{1,120}):\s*|((?:[^\s.]+ ){0,3}[^\s.]{4,})\. +(?=\S)|([^:]{1,40}):\s*", shape)
        if label:
            name, rest = line[: label.end(label.lastindex or 0)], unquoted(line[label.end() :])
            passages.append({lead: unquoted(name.strip())} | ({prose: rest} if rest else {}))
        elif passages and prose in passages[-1] and (shape.endswith((".", "!", "?")) or shape[0].islower()):
            passages[-1][prose] += f"\n{line}"
        else:
            passages += [{lead: unquoted(name)} for name in split(line, "[;,]")]
    return passages
