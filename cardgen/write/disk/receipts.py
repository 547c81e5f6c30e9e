"""Recognising a file that is just as cardgen made it. Only such a file may be replaced without --force."""

import hashlib
from contextlib import suppress
from pathlib import Path

import platformdirs


def note_as_made(content: bytes) -> None:
    """A CSV file or a picture cannot carry a mark of its own, so its digest is kept among the user's settings."""
    with suppress(OSError):  # without the receipt, replacing the file takes --force
        receipt = _receipt(hashlib.sha256(content).hexdigest())
        receipt.parent.mkdir(parents=True, exist_ok=True)
        receipt.touch()


def is_as_made(path: Path) -> bool:
    with path.open("rb") as file:
        is_pdf = file.peek(5).startswith(b"%PDF-")
        receipt = _receipt(hashlib.file_digest(file, "sha256").hexdigest())
    with suppress(OSError):
        if receipt.exists():
            return True
    return is_pdf and is_own_pdf(path)


def is_own_pdf(path: Path) -> bool:
    """Whether cardgen made this PDF, on any machine, and no other program has saved it again since."""
    import pikepdf  # Slow to import, and a rebuild from the cache does without it.

    with (
        suppress(pikepdf.PdfError, pikepdf.PasswordError, AttributeError, ValueError, TypeError),
        pikepdf.open(path) as pdf,
    ):
        first_id, present_id = pdf.trailer.ID
        is_saved_again = first_id != present_id or "/Prev" in pdf.trailer or "/Producer" in pdf.docinfo
        return pdf.docinfo.get("/Creator") == "cardgen" and not is_saved_again
    return False


def _receipt(digest: str) -> Path:
    return platformdirs.user_state_path("cardgen") / "made" / digest[:32]
