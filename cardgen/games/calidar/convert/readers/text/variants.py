"""Several creatures in one old-school block: side by side in columns, or as "8 / 12 / 16" hit dice."""

import re

from cardgen.games.calidar.convert.common.model import Pairs
from cardgen.games.calidar.convert.common.values import joined
from cardgen.games.calidar.convert.readers.field_names import field_of

_NEXT_FIGURE = re.compile(
    r"(\([^()]*\)|\[[^\[\]]*\]|(?:[,;/+×:&-]|\b(?:and|or|to|fly|flying:|fl|x)) )| (?=[-−–]?\d)", re.I
)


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


def run_together(heads: str, pairs: Pairs, family: str) -> list[tuple[str, Pairs]]:
    """Columns that were copied from a PDF with nothing between them. Empty unless every figure parts cleanly."""
    armor = next((value for label, value in pairs if field_of(label) == "armor"), "")
    count, names = len(_figures(armor)), heads.split()
    if count < 2 or len(names) != count or "|" in armor:
        return []
    columns = []
    for label, value in pairs:
        is_figure = field_of(label) in ("armor", "hit_dice", "speed", "routine", "damage")
        cells = _figures(value) if is_figure else _halved(value.split(), count)
        if is_figure and len(cells) != count:
            return []
        columns.append([(label, _pick(cells, at, count, value)) for at in range(count)])
    return [(joined(", ", family, name), [column[at] for column in columns]) for at, name in enumerate(names)]


def _figures(text: str) -> list[str]:
    """Each figure starts with a number that nothing joins to the one before."""
    return _NEXT_FIGURE.sub(lambda found: found[1] or "\n", text).split("\n")


def _halved(words: list[str], count: int) -> list[str]:
    each, odd = divmod(len(words), count)
    return [] if odd else [" ".join(words[at * each : (at + 1) * each]) for at in range(count)]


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
