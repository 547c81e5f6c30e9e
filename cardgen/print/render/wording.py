"""The words and pictures on a card or a sheet. A revision code is their digest."""

import hashlib

from cardgen.core.record import Record

# Crockford's base 32, in which no letter can be mistaken for another in small print.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 5


class Wording(Record):
    lines: tuple[str, ...]
    pictures: str  # a digest

    @property
    def digest(self) -> str:
        """Where the lines break does not count."""
        return hashlib.sha256(f"{' '.join(self.lines)}\n{self.pictures}".encode()).hexdigest()[:32]

    @property
    def code(self) -> str:
        return "".join(_DIGITS[byte % 32] for byte in bytes.fromhex(self.digest)[:_LENGTH])
