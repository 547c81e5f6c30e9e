"""A value as YAML that every reader takes the same way."""

import json
import re
from decimal import Decimal
from typing import Any

# Dice and words are safe bare. Whatever might be a number, a date, a switch or syntax gets quotes.
_BARE = re.compile(r"(?:[^\W\d_]|\d+d\d)[\w ,.;()+/'’–-]*(?<! )|5e")
_SWITCHES = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
# JSON leaves these as they are, but YAML forbids them or takes them for line breaks.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def yaml_text(value: Any, *, in_block: bool = False) -> str:
    """A value on one line. `in_block` promises that it is not inside { } or [ ], where a comma would end it."""
    if isinstance(value, list):
        return f"[{', '.join(map(yaml_text, value))}]"
    if isinstance(value, float):
        return f"{Decimal(repr(value)):f}"  # never with an exponent
    is_plain = isinstance(value, str) and _BARE.fullmatch(value) and value.lower() not in _SWITCHES
    if is_plain and (in_block or "," not in value):
        return str(value)
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
