"""A stat block that was pasted or dropped, converted without touching any file."""

from collections.abc import Iterator

from cardgen.core.files import MEGABYTE
from cardgen.core.problems import CardgenError, Location, Problem, refusal
from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.conversion import Conversion, SourceFile
from cardgen.games.calidar.convert.definitions.file_text import file_text
from cardgen.games.calidar.convert.definitions.yaml_lines import YamlFields
from cardgen.rules.pasted import Pasted, PastedCard
from cardgen.rules.tables import Tables


def convert_pasted(content: bytes, name: str, tables: Tables) -> Pasted:
    """Monsters that do not fly are taken too. `name` is a dropped file's, or empty. Raises if nothing converts."""
    label = name or "pasted text"
    if len(content) > limits.FILE_BYTES:
        raise refusal(label, f"this is over the limit of {limits.FILE_BYTES // MEGABYTE} MB", "Split it.")
    conversion = Conversion(tables.values, take_all=True, has_options=False)
    cards = []
    for converted in conversion.definitions([SourceFile(label, label, lambda: content)]):
        definition = converted.definition
        text = file_text(definition, definition.name, converted.origin)
        cards.append(
            PastedCard(
                definition.kind, definition.name, text, list(_guesses(definition.fields, "")), definition.warnings
            )
        )
    problems = [Problem(_line_of(p), p.message, p.hint, p.severity) for p in conversion.problems]
    if not cards:
        nothing = refusal("", "found no stat block here", "Paste a whole one, from its name down.")
        raise CardgenError(*(problems or nothing.problems))
    return Pasted(cards, problems)


def _line_of(problem: Problem) -> Location:
    """The problem's place without a file name, which pasted text does not have."""
    return Location(f"Line {problem.location.line}" if problem.location.line else "")


def _guesses(fields: YamlFields, prefix: str) -> Iterator[tuple[str, str]]:
    for field in fields:
        if "guess" in field.comment and field.value:
            yield prefix + field.key, field.comment
        if isinstance(field.value, list):
            yield from _guesses(field.value, f"{prefix}{field.key}.")
        elif isinstance(field.value, tuple):
            for at, group in enumerate(field.value):
                yield from _guesses(group, f"{prefix}{field.key}.{at}.")
