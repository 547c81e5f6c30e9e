"""The record of its own cards that a built PDF carries."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cardgen.problems import refusal
from cardgen.rules.card import REFERENCE, Card
from cardgen.rules.revision import FORMAT, Contents

MANIFEST_KEY = "/CardgenManifest"


class Printed(NamedTuple):
    """A card as it was printed."""

    contents: Contents
    revision: str
    copies: int

    @classmethod
    def of(cls, card: Card) -> "Printed":
        return cls(card.contents, card.revision, card.copies)

    def says_the_same_as(self, other: "Printed") -> bool:
        # As JSON, since a card read back from a PDF has lists where it had tuples.
        return json.dumps(self.contents, sort_keys=True) == json.dumps(other.contents, sort_keys=True)

    @property
    def is_reference(self) -> bool:
        return bool(self.contents["kind"] == REFERENCE)

    @property
    def identity(self) -> tuple[str, bool, str]:
        return self.contents["game"], self.is_reference, self.contents["name"].casefold()


def encode_manifest(cards: Iterable[Printed]) -> bytes:
    return json.dumps({"format": FORMAT, "cards": [card._asdict() for card in cards]}, separators=(",", ":")).encode()


def read_manifest(path: Path) -> list[Printed]:
    import pikepdf

    advice = "Give a PDF as cardgen build wrote it, not one saved again by another program."
    try:
        with pikepdf.open(path) as pdf:
            if MANIFEST_KEY not in pdf.Root:
                raise refusal(path, "this PDF holds no record of its cards", advice)
            manifest = json.loads(pdf.Root[MANIFEST_KEY].read_bytes())
        if manifest["format"] > FORMAT:
            raise refusal(path, "this PDF was built by a newer cardgen", "Upgrade cardgen to read it.")
        cards = [Printed(card["contents"], card["revision"], int(card["copies"])) for card in manifest["cards"]]
        return list({card.identity: card for card in cards}.values())
    except OSError as error:
        raise refusal(path, f"cannot read this file: {error.strerror}", "Check its name and permissions.") from None
    except (pikepdf.PdfError, pikepdf.PasswordError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise refusal(path, "this is not a PDF that cardgen can read", advice) from None
