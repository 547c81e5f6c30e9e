"""New values as YAML, laid out as a person would."""

import math
import re
import textwrap
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import OptionError
from cardgen.read.yaml.quoting import yaml_text
from cardgen.write.rewriting.pieces import Piece

WIDTH = 100
_MEASURE = re.compile(r"\d+(\.\d+)? [a-z]+")


def piece_of(value: Any) -> Piece:
    if isinstance(value, Mapping):
        return Piece("mapping", children=[piece_of(part) for pair in value.items() for part in pair], flow=True)
    if isinstance(value, list | tuple):
        return Piece("list", children=[piece_of(item) for item in value], flow=True)
    if isinstance(value, str):
        text = re.sub("\r\n?", "\n", value)
        return Piece("scalar", text, "" if _MEASURE.fullmatch(text) or yaml_text(text, in_block=True) == text else '"')
    if isinstance(value, float) and math.isfinite(value):
        return Piece("scalar", format(Decimal(repr(value)), "f"))  # the schema reader knows no exponents
    if value is None or isinstance(value, int):
        return Piece("scalar", yaml_text(value))
    raise OptionError(f"{value!r} cannot be written in a definition")


def in_blocks(piece: Piece) -> Piece:
    """The same group, to be written a field to a line."""
    return replace(piece, flow=False) if piece.shape == "mapping" else piece


def inline(piece: Piece, in_flow: bool) -> str:
    """On one line. `in_flow` is for inside { } or [ ]."""
    if piece.shape == "scalar":
        if piece.style or re.search(r"[\n,\[\]{}:?]" if in_flow else "\n", piece.text):
            return double_quoted(piece.text)
        return piece.text or "~"
    parts = [inline(child, True) for child in piece.children]
    if piece.shape == "list":
        return f"[{', '.join(parts)}]"
    return "{" + ", ".join(f"{name}: {value}" for name, value in zip(parts[::2], parts[1::2], strict=True)) + "}"


def double_quoted(text: str) -> str:
    written = yaml_text(text)
    return written if written.startswith('"') else f'"{written}"'


def after_sign(piece: Piece, column: int, step: int, in_list: bool) -> str:
    """What follows the colon or hyphen of an entry that starts at `column`. `step` is the file's indent."""
    if piece.shape == "scalar" and "\n" in piece.text and fits_a_block(piece.text):
        return " |-" + block_lines(piece.text, column + step)
    if not _needs_lines(piece, column):
        return " " + inline(piece, False)
    inner = column + (2 if in_list else step)
    return (" " if in_list else "\n" + " " * inner) + ("\n" + " " * inner).join(entries(piece, inner, step))


def entries(piece: Piece, column: int, step: int) -> Iterator[str]:
    """Each entry of a group or list in block style, without the indent of its first line."""
    if piece.shape == "list":
        yield from ("-" + after_sign(item, column, step, True) for item in piece.children)
    else:
        for name, value in zip(piece.children[::2], piece.children[1::2], strict=True):
            yield f"{inline(name, False)}:{after_sign(value, column, step, False)}"


def fits_a_block(text: str) -> bool:
    return bool(text) and text == text.strip() and text.replace("\n", "").isprintable()


def block_lines(text: str, column: int, fold_at: int = 0) -> str:
    """The lines under a | sign, or under a > sign if they are to be folded."""
    lines = text.split("\n")
    if fold_at:
        wrapper = textwrap.TextWrapper(max(40, fold_at - column), break_long_words=False, break_on_hyphens=False)
        lines = [part for line in lines for part in (*wrapper.wrap(line), "")][:-1]
    return "".join("\n" + (line and " " * column + line) for line in lines)


def _needs_lines(piece: Piece, column: int) -> bool:
    if not piece.children:
        return False
    nested = any(child.shape == "mapping" or "\n" in child.text for child in piece.children)
    return not piece.flow or nested or column + len(inline(piece, False)) > WIDTH - 10
