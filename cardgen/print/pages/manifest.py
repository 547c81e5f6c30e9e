"""The record of its own cards that a built PDF carries."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import refusal
from cardgen.core.record import Record, as_written, typed
from cardgen.rules.card import REFERENCE, Card
from cardgen.rules.livery import Battle
from cardgen.rules.revision import FORMAT, Contents
from cardgen.write.disk.receipts import is_own_pdf

MANIFEST_KEY = "/CardgenManifest"
_NEVER_RECORDED = (
    "Only cards, record sheets and kits have one, and older versions of cardgen left it out of sheets and kits. "
    "Give the PDF of the cards from the same printing, or print this one again."
)

Settings = dict[str, Any]  # an edition and house rules, as a cardgen.yaml has them
Paper = dict[str, list[str]]  # for each part of a kit, a digest of each of its sheets of paper
# Its game, whether it is a reference card, and its name; then a vessel's fleet and scenario.
Identity = tuple[str, bool, str, str, str]


class Printed(Record):
    """A card as it was printed."""

    contents: Contents
    revision: str
    copies: int
    # For its record sheet, which also repeats rules of play. The first release recorded neither.
    settings: Settings | None = None
    model: str = ""  # a digest: where two agree, so do the sheets
    art_aliases: tuple[str, ...] = ()  # never stored
    battle: Battle | None = None  # for one of a fleet's vessels

    @classmethod
    def of(cls, card: Card) -> "Printed":
        aliases = card.art.aliases if card.art else ()
        return cls(card.contents, card.revision, card.copies, art_aliases=aliases, battle=card.battle)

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
    def identity(self) -> Identity:
        name, fleet = (self.contents.get(key, "").casefold() for key in ("name", "fleet"))
        return self.contents["game"], self.is_reference, name, fleet, self.battle.scenario if self.battle else ""

    @property
    def title(self) -> str:
        name, fleet = self.contents["name"], self.contents.get("fleet")
        return str(name if fleet in (None, name) else f"{name} of {fleet}")

    @property
    def rounds(self) -> int | None:
        return self.battle.rounds if self.battle else None


def encode_manifest(cards: Iterable[Printed], paper: Paper | None = None) -> bytes:
    """Cards share their settings, so each names its own by number."""
    settings: list[Settings] = []
    records = []
    for card in cards:
        records.append(record := {"contents": card.contents, "revision": card.revision, "copies": card.copies})
        if card.settings is not None:
            if card.settings not in settings:
                settings.append(card.settings)
            record |= {"settings": settings.index(card.settings), "model": card.model}
        if card.battle:
            record["battle"] = as_written(card.battle)
    manifest = {"format": FORMAT, "cards": records, "settings": settings} | ({"paper": paper} if paper else {})
    return json.dumps(manifest, separators=(",", ":")).encode()


def read_manifest(path: Path) -> list[Printed]:
    return _read(path)[0]


def read_paper_digests(path: Path) -> Paper:
    return _read(path)[1]


def _read(path: Path) -> tuple[list[Printed], Paper]:
    import pikepdf

    advice = "Give a PDF as cardgen build, sheet or kit wrote it, not one saved again by another program."
    try:
        with pikepdf.open(path) as pdf:
            if MANIFEST_KEY not in pdf.Root:
                raise refusal(
                    path, "this PDF holds no record of its cards", _NEVER_RECORDED if is_own_pdf(path) else advice
                )
            manifest = json.loads(pdf.Root[MANIFEST_KEY].read_bytes())
        if manifest["format"] > FORMAT:
            raise refusal(path, "this PDF was built by a newer cardgen", "Upgrade cardgen to read it.")
        cards = [_decoded(card, manifest) for card in manifest["cards"]]
        return list({card.identity: card for card in cards}.values()), typed(manifest.get("paper", {}), Paper)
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
    battle = typed(card["battle"], Battle) if "battle" in card else None
    return Printed(card["contents"], card["revision"], int(card["copies"]), settings, card.get("model", ""), (), battle)
