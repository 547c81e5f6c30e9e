"""Working out the formulas under a kind's `card` and `sheet`."""

import re
from typing import Any

from cardgen.read.spelling import quote, sentence
from cardgen.rules.data_games import pictures
from cardgen.rules.data_games.bodies import english_label, label_of
from cardgen.rules.data_games.scopes import Level
from cardgen.rules.formulas.limits import FormulaError
from cardgen.rules.formulas.operators import whole
from cardgen.rules.formulas.syntax import Formula
from cardgen.rules.formulas.values import Value
from cardgen.rules.formulas.wording import printed_text, reworded, with_wording, worded

_LONGEST_LOG = 40  # characters


class FaceScope:
    """The scope of a card's own words, in which an overridden stat has its dagger."""

    def __init__(self, top: Level) -> None:
        self.top, self.named, self.uncited = top, top.named, top.uncited

    def shown(self, name: str) -> str:
        dagger = "†" if name in self.top.calculation.sheet.overrides else ""
        return reworded(self.top.shown(name), lambda text: text + dagger)

    def value(self, formula: Formula) -> Value:
        return self.top.evaluated(formula, "the card", self).value

    def worded(self, formula: Formula | None) -> str:
        return reworded(worded(self.value(formula)), _on_one_line) if formula else ""

    def text(self, formula: Formula | None) -> str:
        return printed_text(self.worded(formula))

    def title(self, name: str) -> str:
        """A field's or a stat's label, for over its track."""
        return with_wording(sentence(english_label(self.top, name)), lambda: sentence(label_of(self.top, name)))

    def log(self, formula: Formula) -> str:
        with self.top.blaming(formula, "the sheet's log"):
            if len(text := self.worded(formula)) > _LONGEST_LOG:
                raise FormulaError(f"{quote(text)} is too long", f"Keep it to {_LONGEST_LOG} characters.")
        return printed_text(text)

    def setting(self, name: str, formula: Formula) -> Any:
        with self.top.blaming(formula, f"the card's {name}"):
            return pictures.setting(name, self.top.evaluated(formula, f"the card's {name}").value)

    def count(self, formula: Formula, most: int) -> int:
        with self.top.blaming(formula, "the sheet"):
            return as_count(self.value(formula), most)


def as_count(value: Value, most: int) -> int:
    if (count := whole(value or 0)) > most:
        raise FormulaError(f"{count:,} is over the limit of {most:,}", "Let each box or counter stand for more.")
    return max(0, count)


def _on_one_line(text: str) -> str:
    """A hard space stays hard."""
    return re.sub(r"\s+", " ", text, flags=re.ASCII).strip()
