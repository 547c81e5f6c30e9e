"""Guarding text in a CSV file with a leading apostrophe.

A CSV file cannot say that a cell is text, so a spreadsheet runs =1+1 and makes a date of 2-6. An apostrophe in front
stops that, and survives being opened and saved again.
"""

import re

from cardgen.project.spreadsheets.values import is_error

DASHES = ("-", "–", "—", "n/a", "N/A")  # what people put where there is nothing to say
CLEARED = "~"  # in a variant, takes away what the base has
# As spreadsheets write a ticked box, and an empty one, in the languages that translate them.
TICKED = ("true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "prawda", "истина")
UNTICKED = ("false", "falsch", "faux", "falso", "onwaar", "fałsz", "ложь")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|#(?![0-9a-fA-F]{6}$)")
# The words that may stand in a number, a time or a date: exponents, halves of the day, and months in some languages.
_IN_A_FIGURE = re.compile(
    r"[etap]|[ap]m|(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrt|mrz|a[pbv]r|ma[iyg]|mei|ju[nli]|giu|lug|aug|ago|aoû|se[pt]"
    r"|o[ckut]t|nov|d[eéi][cz])\w{0,7}",
    re.IGNORECASE,
)


def guarded(text: str) -> str:
    return f"'{text}" if _is_at_risk(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _is_at_risk(text) else text


def _is_at_risk(text: str) -> bool:
    # Text that only looks guarded needs a guard too, or it would lose its own apostrophe.
    text = text.lstrip("'")
    if _FORMULA.match(text) or is_error(text) or text in (*DASHES, CLEARED) or text.lower() in TICKED + UNTICKED:
        return True
    return bool(re.search(r"\d", text)) and all(map(_IN_A_FIGURE.fullmatch, re.findall(r"[^\W\d_]+", text)))
