"""Faces as PNG files, made when they are wanted and kept while there is room."""

import gc
import io
from collections import OrderedDict
from collections.abc import Collection, Sequence

from cardgen.core.cache import Cache
from cardgen.core.files import MEGABYTE
from cardgen.core.printing import INCH
from cardgen.print.pages.images import face_images
from cardgen.print.render.faces import Face

# Twice as wide as the page shows them, for dense screens.
PIXELS_ACROSS = {"small": 480, "medium": 680, "large": 900}
_MOST_BYTES = 32 * MEGABYTE


class Pictures:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._kept: OrderedDict[tuple[str, str], list[bytes]] = OrderedDict()

    def ready(self, key: str, size: str) -> list[bytes] | None:
        """Any thread may ask this."""
        return self._kept.get((key, size))

    def make(self, key: str, faces: Sequence[Face], size: str) -> list[bytes]:
        """Only for the painter's thread."""
        if files := self.ready(key, size):
            return files
        files = []
        for image in face_images(faces, PIXELS_ACROSS[size] * INCH / faces[0].width, self._cache):
            # They travel no further than this machine, so speed matters and size does not.
            image.save(file := io.BytesIO(), "PNG", compress_level=1)
            files.append(file.getvalue())
        self._kept[key, size] = files
        while sum(len(file) for kept in self._kept.values() for file in kept) > _MOST_BYTES:
            self._kept.popitem(last=False)
        return files

    def keep_only(self, keys: Collection[str]) -> None:
        """Let go of the cards that have been redrawn. Only for the painter's thread."""
        for entry in [entry for entry in self._kept if entry[0] not in keys]:
            del self._kept[entry]
        # Drawing leaves a photograph in a cycle of so few objects that Python would be slow to look for it.
        gc.collect(1)
