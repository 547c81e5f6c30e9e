"""Several creatures in one old-school block: side by side in columns, or as "8 / 12 / 16" hit dice."""

import re

from cardgen.convert.readers.fields import field_of

Pairs = list[tuple[str, str]]


def split_variants(name: str, pairs: Pairs, column_heads: str) -> list[tuple[str, Pairs]]:
    """Each creature's name and figures."""
    dice = next((value for label, value in pairs if field_of(label) == "hit_dice"), "")
    if len(columns := _cells(dice)) > 1:
        heads = _cells(column_heads)[-len(columns) :]
        titles = heads if len(heads) == len(columns) else [f"{column} HD" for column in columns]
        return [
            (f"{name} ({title})", [(label, _pick(_cells(value), at, len(titles), value)) for label, value in pairs])
            for at, title in enumerate(titles)
        ]
    levels = re.split(r" / |(?<!^1)/", dice.partition("(")[0].replace("*", "").strip())
    if len(levels) > 1 and all(re.fullmatch(r"\d{1,2}(?:[-+]\d)?", level) for level in levels):
        return [
            (f"{name} ({level} HD)", [(label, _level(label, value, at, levels)) for label, value in pairs])
            for at, level in enumerate(levels)
        ]
    return [(name, pairs)]


def _cells(text: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"\||(?:^| )& ", text) if cell.strip()]


def _pick(options: list[str], at: int, count: int, otherwise: str) -> str:
    return options[at].strip() if len(options) == count else otherwise


def _level(label: str, value: str, at: int, levels: list[str]) -> str:
    match field_of(label):
        case "hit_dice":
            return levels[at]
        case "speed":
            # Here a slash parts walking from flying.
            return value
        case "routine":
            return re.sub(r"(?<=\()[^()]+", lambda found: _pick(found[0].split("/"), at, len(levels), found[0]), value)
    return _pick(value.split("/"), at, len(levels), value)
