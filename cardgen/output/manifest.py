"""The record of its own cards that a built PDF carries."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardgen.problems import refusal
from cardgen.rules.card import REFERENCE, Card
from cardgen.rules.revision import FORMAT, Contents

MANIFEST_KEY = "/CardgenManifest"

Settings = dict[str, Any]  # an edition and house rules, as a cardgen.yaml has them


@dataclass(frozen=True)
class Printed:
    """A card as it was printed."""

    contents: Contents
    revision: str
    copies: int
    # For its record sheet, which also repeats rules of play. The first release recorded neither.
    settings: Settings | None = field(default=None, compare=False)
    model: str = field(default="", compare=False)  # a digest: where two agree, so do the sheets
    art_aliases: tuple[str, ...] = field(default=(), compare=False)  # never stored

    @classmethod
    def of(cls, card: Card) -> "Printed":
        return cls(card.contents, card.revision, card.copies, art_aliases=card.art.aliases if card.art else ())

    def as_known_to(self, other: "Printed") -> "Printed":
        """An older PDF may know the same picture by another digest."""
        if self.contents.get("art") in other.art_aliases:
            return replace(self, contents=self.contents | {"art": other.contents["art"]})
        return self

    def says_the_same_as(self, other: "Printed") -> bool:
        # As JSON, since a card read back from a PDF has lists where it had tuples.
        own, others = self.as_known_to(other).contents, other.as_known_to(self).contents
        return json.dumps(own, sort_keys=True) == json.dumps(others, sort_keys=True)

    @property
    def is_reference(self) -> bool:
        return bool(self.contents["kind"] == REFERENCE)

    @property
    def identity(self) -> tuple[str, bool, str]:
        return self.contents["game"], self.is_reference, self.contents["name"].casefold()


def encode_manifest(cards: Iterable[Printed]) -> bytes:
    """Cards share their settings, so each names its own by number."""
    settings: list[Settings] = []
    records = []
    for card in cards:
        records.append(record := {"contents": card.contents, "revision": card.revision, "copies": card.copies})
        if card.settings is not None:
            if card.settings not in settings:
                settings.append(card.settings)
            record |= {"settings": settings.index(card.settings), "model": card.model}
    return json.dumps({"format": FORMAT, "cards": records, "settings": settings}, separators=(",", ":")).encode()


def read_manifest(path: Path) -> list[Printed]:
    import pikepdf

    advice = "Give a PDF as cardgen build or sheet wrote it, not one saved again by another program."
    try:
        with pikepdf.open(path) as pdf:
            if MANIFEST_KEY not in pdf.Root:
                raise refusal(path, "this PDF holds no record of its cards", advice)
            manifest = json.loads(pdf.Root[MANIFEST_KEY].read_bytes())
        if manifest["format"] > FORMAT:
            raise refusal(path, "this PDF was built by a newer cardgen", "Upgrade cardgen to read it.")
        cards = [_decoded(card, manifest) for card in manifest["cards"]]
        return list({card.identity: card for card in cards}.values())
    except OSError as error:
        raise refusal(path, f"cannot read this file: {error.strerror}", "Check its name and permissions.") from None
    except (
        pikepdf.PdfError,
        pikepdf.PasswordError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
    ):
        raise refusal(path, "this is not a PDF that cardgen can read", advice) from None


def _decoded(card: dict[str, Any], manifest: dict[str, Any]) -> Printed:
    settings = dict(manifest["settings"][card["settings"]]) if "settings" in card else None
    return Printed(card["contents"], card["revision"], int(card["copies"]), settings, card.get("model", ""))
