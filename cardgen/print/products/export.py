"""Cards as images: for a screen, a print shop or Tabletop Simulator."""

import glob
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from PIL import Image

from cardgen.core.files import safe_name
from cardgen.core.printing import INCH, MILLIMETRE, SIZES, Printing
from cardgen.core.problems import OptionError
from cardgen.core.record import Record
from cardgen.language.messages import gettext, speaking
from cardgen.print.pages import tts
from cardgen.print.pages.images import DPI, face_images, pixels, png_bytes
from cardgen.print.products.cards import render_copies, to_print
from cardgen.print.render.faces import Face
from cardgen.print.render.renderer import Renderer
from cardgen.rules.card import Card
from cardgen.rules.printed_names import printed_name
from cardgen.write.disk.folder import File, publish_folder
from cardgen.write.disk.target import Target

_ENDINGS = ("-front.png", "-back.png")


class Preset(Record):
    bleed: float  # pixels on each side
    sizes: tuple[str, ...]  # those whose measurements at this shop are known
    endings: tuple[str, str] = _ENDINGS  # of the names of a card's two files


PRESETS = {
    # Its bulk upload pairs files by these endings. The 1 is a quantity, and each numbered copy has its own files.
    "game-crafter": Preset(DPI / 8, ("poker", "tarot", "jumbo"), ("[face,1].png", "[back].png")),
    "make-playing-cards": Preset(36, ("poker", "tarot")),
}
_ANY_FACE = [f"*{glob.escape(ending)}" for preset in PRESETS.values() for ending in preset.endings]


class Exported(Record):
    cards: int  # with copies and continuations
    files: list[str]
    leftovers: list[str]  # images in the folder that look like an earlier export's


def image_size(size: str, preset: str | None, bleed: float = 0) -> tuple[int, int]:
    margin = _margin(size, preset, bleed)
    return pixels(SIZES[size].width + 2 * margin, DPI), pixels(SIZES[size].height + 2 * margin, DPI)


def export_png(
    cards: Sequence[Card],
    folder: Target,
    printing: Printing,
    renderer: Renderer,
    preset: str | None = None,
    bleed: float = 0,
) -> Exported:
    """Each copy has files of its own, so that uploading the whole folder orders the whole deck.

    `bleed` is in millimetres. It is not the project's own, which is for paper.
    """
    cards, margin = to_print(cards), _margin(printing.size, preset, bleed)
    endings = PRESETS[preset].endings if preset else _ENDINGS
    # Copies differ only in the number on the front, so their other faces are drawn once.
    named: dict[str, tuple[Face, list[str]]] = {}
    for stem, copies in zip(file_stems(cards), render_copies(cards, printing, renderer), strict=True):
        for copy, leaves in zip(suffixes("copy", len(copies)), copies, strict=True):
            for part, leaf in zip(suffixes("card", len(leaves)), leaves, strict=True):
                for ending, face in zip(endings, leaf, strict=True):
                    named.setdefault(repr(face), (face, []))[1].append(f"{stem}{copy}{part}{ending}")

    def files() -> Iterator[File]:
        images = _images([face for face, _ in named.values()], renderer, margin)
        for (_, own_names), image in zip(named.values(), images, strict=True):
            content = png_bytes(image)
            yield from ((name, content) for name in own_names)

    names = publish_folder(folder.sparing(cards), files())
    return Exported(len(names) // 2, names, leftovers(folder.path, names, _ANY_FACE))


def export_tts(
    cards: Sequence[Card],
    folder: Target,
    printing: Printing,
    renderer: Renderer,
    title: str = "",
    base_url: str | None = None,
) -> Exported:
    cards, address = to_print(cards), tts.image_address(folder.path, base_url)
    named = []
    for card, copies in zip(cards, render_copies(cards, printing, renderer), strict=True):
        for part, leaves in enumerate(zip(*copies, strict=True), 1):
            name = _name_of_part(card, part, len(copies[0]))
            named += [tts.NamedCard(name, leaf, len(list(alike))) for leaf, alike in groupby(leaves)]
    faces = [face for card in named for face in card.leaf]
    images = _images(faces, renderer, dpi=tts.dpi_for(faces[0]))
    names = publish_folder(folder.sparing(cards), tts.deck_files(named, images, title, address))
    older = leftovers(folder.path, names, ["faces-*-*.png", "backs-*-*.png"])
    return Exported(sum(card.copies for card in named), names, older)


def _name_of_part(card: Card, part: int, parts: int) -> str:
    with speaking(card.language):
        name = printed_name(card.name)
        # Translators: A card whose text runs on to further cards.
        return gettext("%(name)s (%(part)s of %(parts)s)", name=name, part=part, parts=parts) if parts > 1 else name


def _images(faces: Sequence[Face], renderer: Renderer, bleed: float = 0, dpi: float = DPI) -> Iterator[Image.Image]:
    """These take as long as the cards did, so they count as progress too."""
    for done, image in enumerate(face_images(faces, dpi, renderer.cache, bleed), 1):
        renderer.progress(done, len(faces))
        yield image


def _margin(size: str, preset: str | None, bleed: float) -> float:
    """How much of an image lies beyond the cut, in points."""
    if preset is None:
        return bleed * MILLIMETRE
    if bleed:
        raise OptionError("a preset has its shop's own bleed: give --preset or --bleed, not both")
    if preset not in PRESETS:
        raise OptionError(f"preset cannot be {preset!r}: choose from {', '.join(PRESETS)}")
    if size not in (known := PRESETS[preset].sizes):
        raise OptionError(
            f"cardgen does not know the pixel size that {preset} wants for {size} cards: "
            f"use --size {' or '.join(known)}, or give the shop's --bleed in place of a preset"
        )
    return PRESETS[preset].bleed * INCH / DPI


def file_stems(cards: Sequence[Card]) -> Iterator[str]:
    """A safe name has no underscore, so nothing added after one can make another card's name."""
    seen: Counter[str] = Counter()
    for card in cards:
        stem = safe_name(card.name)
        # Some disks take an accented letter and a letter with an accent for the same.
        seen[key := unicodedata.normalize("NFD", stem)] += 1
        yield stem if seen[key] == 1 else f"{stem}_{seen[key]}"


def suffixes(word: str, count: int) -> list[str]:
    return [f"_{word}{number:0{len(str(count))}}" for number in range(1, count + 1)] if count > 1 else [""]


def leftovers(folder: Path, written: list[str], patterns: list[str]) -> list[str]:
    return sorted({path.name for pattern in patterns for path in folder.glob(pattern)} - set(written))
