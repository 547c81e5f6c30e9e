"""Numbered columns of a table: Attack 1, Damage 1, Attack 2, Trait 1 and so on."""

import re

from cardgen.games.calidar.convert.common.model import Pairs
from cardgen.games.calidar.convert.common.values import bracketed
from cardgen.games.calidar.convert.readers.field_names import key_of
from cardgen.games.calidar.convert.readers.fields import is_prose

_ATTACK = re.compile(r"(?:attack|atk)(\d)(?:name)?")
_DAMAGE = re.compile(r"(?:attack|atk)(\d)(?:damage|dmg)|(?:damage|dmg)(\d)")
_ENTRY = re.compile(r"(trait|action)\d")


def merge_numbered_columns(pairs: Pairs) -> Pairs:
    """The same cells, with the numbered ones under the labels that every format shares."""
    rest: Pairs = []
    names: dict[str, str] = {}
    damages: dict[str, str] = {}
    for label, cell in pairs:
        key = key_of(label)
        if not cell or key.isalpha():
            rest.append((label, cell))
        elif (attack := _ATTACK.fullmatch(key)) and is_prose(cell):
            rest.append(("Actions", cell))
        elif attack and attack[1] not in names:
            names[attack[1]] = cell
        elif (damage := _DAMAGE.fullmatch(key)) and (damage[1] or damage[2]) not in damages:
            damages[damage[1] or damage[2]] = cell
        else:
            rest.append((entry[1] if (entry := _ENTRY.fullmatch(key)) else label, cell))
    blows = (bracketed(names.get(number, "Attack"), damages.get(number, "")) for number in sorted(names | damages))
    return [*rest, ("Attacks", ", ".join(blows))]
