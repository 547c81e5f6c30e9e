"""The words that suggest a ship's hull, drive and weapons, from `ship_hints.yaml`."""

from functools import cache
from pathlib import Path
from typing import Any

from cardgen.games.calidar.convert.common.values import mentions
from cardgen.read.schema.rule import load_bundled


@cache
def hints() -> Any:
    return load_bundled(Path(__file__).with_name("ship_hints.yaml"))


def suggested(table: str, text: str) -> list[str]:
    """Each row of a table whose words the text mentions, in the table's order."""
    return [value for value, patterns in hints()[table].items() if mentions(patterns, text)]
