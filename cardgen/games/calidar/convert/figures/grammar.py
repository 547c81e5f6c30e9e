"""What the grammars of hit dice, speeds, lengths and attack lists share. Each reads a whole figure or none of it."""

import re
from fractions import Fraction
from typing import Any

from parsy import ParseError, Parser, regex

from cardgen.games.calidar.convert.common.values import whole_number

NUMBER = r"\d{1,6}(?:[.,]\d{1,3})?(?!\d)"
BRACKET = r"\(((?:[^()]|\([^()]*\))*+)\)"


def token(pattern: str, group: int | tuple[int, ...] = 0) -> Parser:
    """A parser for the pattern, which ignores case and skips any spaces after it."""
    return regex(pattern, re.I, group) << regex(" *")


def read_whole(grammar: Parser, text: str) -> Any:
    """Parse all of the text, or return None if any is left over."""
    try:
        return grammar.parse(text.strip())
    except ParseError:
        return None


number = token(r"(\d{0,3}) ?½", 1).map(lambda text: int(text or 0) + Fraction(1, 2)) | token(NUMBER).map(
    lambda text: Fraction(whole_number(text) or text.replace(",", "."))
)
bracket = token(BRACKET, 1) | token(r"\[([^\[\]]*)\]", 1)
unit = (
    token(r"'(?!')|(?:ft|feet|foot)\b\.?").result("ft")
    | token(r"(?:m|met(?:er|re)s?)\b(?!/s)\.?").result("m")
    | token(r"y(?:ar)?ds?\b\.?").result("yd")
)
