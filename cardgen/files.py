"""Reading within a limit, writing all or nothing, and file names that are safe everywhere."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardgen.problems import refusal

MEGABYTE = 1024 * 1024
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def read_limited(path: Path, limit: int, advice: str = "") -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise refusal(path, f"cannot read this file: {error.strerror}", "Check its name and permissions.") from None
    if len(data) > limit:
        raise refusal(path, f"this file is over the limit of {limit // MEGABYTE} MB", advice)
    return data


def digest_of(files: Iterable[Path]) -> str:
    """Changes whenever their contents do."""
    digest = hashlib.sha256()
    for path in files:
        with suppress(OSError), path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:32]


def write_atomically(path: Path, content: bytes | str) -> None:
    """The new file takes the place of any old one only once it is whole."""
    try:
        if path.exists() and not path.is_file():
            raise refusal(path, "cannot write here: this is not an ordinary file", "Give the name of a file.")
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{os.urandom(6).hex()}.part")
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        advice = "Choose another place, or close the program that has it open."
        raise refusal(path, f"cannot write this file: {error.strerror}", advice) from None


def safe_name(name: str) -> str:
    """A file name's stem for a card: "Odin's Eye" gives "odins-eye"."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    stem = re.sub(r"[\W_]+", "-", re.sub("['’]", "", letters)).strip("-")
    stem = stem.encode()[:120].decode(errors="ignore").strip("-") or "card"
    # cardgen.yaml is the project's settings, never a definition.
    return f"{stem}-card" if _RESERVED_ON_WINDOWS.fullmatch(stem) or stem == "cardgen" else stem
