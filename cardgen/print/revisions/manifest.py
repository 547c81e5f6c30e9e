"""The record of its own cards that a built PDF carries, as JSON.

Users keep their PDFs, so every later version must read each format. The fields of `Manifest`, and of the records in it,
are format 2: one may be added with a default, but none renamed or dropped.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from cardgen.core.problems import refusal
from cardgen.core.record import Record, typed
from cardgen.print.render.wording import Wording
from cardgen.print.revisions.facts import Facts, flattened
from cardgen.rules.card import REFERENCE, Card
from cardgen.rules.livery import Battle
from cardgen.write.disk.receipts import is_own_pdf

FORMAT = 2
_NEVER_RECORDED = (
    "Only cards, record sheets and kits have one, and older versions of cardgen left it out of sheets and kits. "
    "Give the PDF of the cards from the same printing, or print this one again."
)

Settings = dict[str, Any]  # an edition, house rules, language, units and words, as a cardgen.yaml has them
Paper = dict[str, list[str]]  # for each part of a kit, a digest of each of its sheets of paper
# Its game, whether it is a reference card, and its name; then a vessel's fleet and scenario.
Identity = tuple[str, bool, str, str, str]


class Printed(Record, omit_defaults=True):
    """A card as it was printed."""

    game: str
    kind: str
    name: str
    copies: int
    revision: str
    wording: Wording | None  # format 1 has none, and its codes were worked out in another way
    facts: Facts
    fleet: str = ""
    battle: Battle | None = None  # for one of a fleet's vessels
    sheet: str = ""  # the digest of its record sheet's wording, where the PDF holds sheets or the user has templates
    is_vessel: bool = True
    # In any other PDF, these show whether the sheet may have changed.
    settings: Settings | None = None
    model: str = ""  # a digest
    outline: str = ""  # a digest, for a kind that is written as data
    own: Facts | None = None  # its fields that are written as data. None in a PDF from before they were recorded
    condition: Facts = {}  # a vessel's damage and log, which her sheet shows and her card does not

    def says_the_same_as(self, other: "Printed") -> bool:
        if self.wording and other.wording:
            return self.wording.digest == other.wording.digest
        return not (self.wording or other.wording) and self.revision == other.revision

    @property
    def is_reference(self) -> bool:
        return self.kind == REFERENCE

    @property
    def has_sheet(self) -> bool:
        return self.is_vessel and not self.is_reference

    @property
    def identity(self) -> Identity:
        return _identity(self, self.fleet)

    @property
    def title(self) -> str:
        return self.name if self.fleet in ("", self.name) else f"{self.name} of {self.fleet}"

    @property
    def rounds(self) -> int | None:
        return self.battle.rounds if self.battle else None


class Manifest(Record):
    format: int
    cards: list[Printed]
    paper: Paper = {}


def identity_of(card: Card) -> Identity:
    return _identity(card, card.livery.fleet if card.livery else "")


def encode_manifest(cards: Iterable[Printed], paper: Paper | None = None) -> bytes:
    return msgspec.json.encode(Manifest(FORMAT, list(cards), paper or {}))


def read_manifest(path: Path) -> Manifest:
    import pikepdf

    from cardgen.print.pages.assembly import MANIFEST_KEY

    advice = "Give a PDF as cardgen build, sheet or kit wrote it, not one saved again by another program."
    try:
        with pikepdf.open(path) as pdf:
            if MANIFEST_KEY not in pdf.Root:
                raise refusal(
                    path, "this PDF holds no record of its cards", _NEVER_RECORDED if is_own_pdf(path) else advice
                )
            data = msgspec.json.decode(pdf.Root[MANIFEST_KEY].read_bytes())
        if data["format"] > FORMAT:
            raise refusal(path, "this PDF was built by a newer cardgen", "Upgrade cardgen to read it.")
        if data["format"] == 1:
            data = {
                "format": 1,
                "cards": [_migrated(card, data) for card in data["cards"]],
                "paper": data.get("paper", {}),
            }
        manifest = typed(data, Manifest)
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
    return Manifest(manifest.format, list({card.identity: card for card in manifest.cards}.values()), manifest.paper)


def _identity(card: Card | Printed, fleet: str) -> Identity:
    scenario = card.battle.scenario if card.battle else ""
    return card.game, card.kind == REFERENCE, card.name.casefold(), fleet.casefold(), scenario


def _migrated(card: dict[str, Any], manifest: dict[str, Any]) -> dict[str, Any]:
    """A card of format 1 as one of format 2."""
    contents = card["contents"]
    return {
        **{key: contents[key] for key in ("game", "kind", "name", "fleet") if key in contents},
        **{key: card[key] for key in ("copies", "revision", "battle", "model") if key in card},
        "wording": None,
        "facts": flattened(contents["stats"]),
        "settings": manifest["settings"][card["settings"]] if "settings" in card else None,
    }
