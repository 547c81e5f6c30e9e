"""A stat's working in words, for `explain` and the preview."""

from collections.abc import Mapping

from cardgen.rules.stat import Standing, Stat, value_text


def verdict(stat: Stat) -> str:
    """A stat's standing and section, and any less official figure that it was worked out from."""
    source = f"section {stat.section}" if stat.section[:1].isdigit() else stat.section
    words = str(stat.standing) + (f", {source}" if source else "")
    for standing in (Standing.OVERRIDE, Standing.HOUSE_RULE, Standing.HOUSE_DEFAULT, Standing.INFERRED):
        behind = [name for name, own in stat.inputs.items() if own == standing > stat.standing]
        if behind and not stat.why:
            words += f"; rests on {', '.join(behind)} ({standing})"
    return words


def explanation(stat: Stat, *, with_tables: bool = False) -> list[str]:
    """The first line gives the value; the rest are indented."""
    if isinstance(stat.value, Mapping) and not stat.text:
        lines = [f"{stat.name} =", *(f"    {row:<8} {value_text(cells)}" for row, cells in stat.value.items())]
    else:
        lines = [f"{stat.name} = {stat.text or value_text(stat.value)}"]
    lines += [f"  {stat.working}", f"  [{verdict(stat)}]"]
    for entry in stat.entries if with_tables else ():
        lines.append(f"  {'.'.join(entry.key)}: {value_text(entry.value)} ({entry.standing})")
    return lines
