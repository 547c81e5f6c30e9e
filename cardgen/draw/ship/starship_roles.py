"""Which shape a starship has: by the words of its class, or else by its size."""

import re
from typing import Literal

from cardgen.rules.looks import ShipLook

Role = Literal["fighter", "corvette", "destroyer", "cruiser", "dreadnought", "carrier", "freighter", "station"]

_WORDS: dict[Role, str] = {
    "fighter": "fighter starfighter interceptor bomber drone shuttle",
    "corvette": "corvette picket gunboat gunship scout courier cutter patrol sloop yacht",
    "destroyer": "destroyer frigate escort raider",
    "cruiser": "cruiser",
    "dreadnought": "dreadnought dreadnaught superdreadnought battleship battlecruiser flagship monitor",
    "carrier": "carrier supercarrier mothership",
    "freighter": "freighter tender transport tanker hauler merchant merchantman trader cargo supply troopship liner",
    "station": "station starbase base platform outpost fortress",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_LONGEST: dict[Role, int] = {"fighter": 36, "corvette": 96, "destroyer": 168, "cruiser": 348}  # feet


def role_of(look: ShipLook) -> Role:
    """The last word that it knows decides: an escort carrier is a carrier."""
    words = (word.removesuffix("s") for word in re.findall(r"[a-z]+", look.role.lower()))
    if named := [_ROLES[word] for word in words if word in _ROLES]:
        return named[-1]
    return next((role for role, feet in _LONGEST.items() if look.length <= feet), "dreadnought")
