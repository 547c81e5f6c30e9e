"""Improved Initiative's stat blocks, alone or in a backup of the whole app."""

import re
from typing import Any

from cardgen.games.calidar.convert.common.model import StatBlock
from cardgen.games.calidar.convert.common.values import Data, dig
from cardgen.games.calidar.convert.readers.entries import unpacked
from cardgen.games.calidar.convert.readers.fields import from_fields

_CREATURE_KEY = re.compile(r"(?:ImprovedInitiative\.)?Creatures\.")
_BOOKKEEPING = ("Id", "Path", "Version", "LastUpdateMs", "ImageURL", "Player")


def is_record(item: Data) -> bool:
    return all(dig(item, f"{key}.Value") is not None for key in ("HP", "AC"))


def creatures_in(backup: Data) -> list[Any]:
    """A backup also holds encounters, characters and spells. Older ones keep each as JSON inside a string."""
    return [unpacked(value) for key, value in backup.items() if _CREATURE_KEY.match(key)]


def read(record: Data) -> StatBlock:
    fields = {key: value for key, value in record.items() if key not in _BOOKKEEPING}
    if dig(record, "HP.Notes") == "(1d1+0)":
        # A new stat block starts with these dice, and many keep them.
        fields["HP"] = dig(record, "HP.Value")
    block = from_fields(fields.items(), "5e")
    block.tells_speed = "Speed" in record
    return block
