"""The print form's language and units. Unlike its other options, they change how the cards are worked out."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

from cardgen.core.language import ENGLISH, UNITS
from cardgen.core.problems import CardgenError
from cardgen.language.codes import own_name
from cardgen.print.revisions.earlier import in_its_language
from cardgen.print.revisions.manifest import read_manifest
from cardgen.project.own_language import LANGUAGE_FIELDS, known_languages
from cardgen.project.settings import Project, Ruleset
from cardgen.web.forms.fields import Choice, Field

SCHEMA = {name: LANGUAGE_FIELDS[name] for name in ("language", "units")}
_AS_BEFORE = "As in that PDF"


def language_fields(project: Project, home: Path, *, follows_a_pdf: bool) -> list[Field]:
    """A reprint has no default but the one that the settings name."""
    language, named = project.language, project.language_choice
    codes = dict.fromkeys([*known_languages(home), language.code])
    languages = [Choice(code, "English" if code == ENGLISH else own_name(code)) for code in codes]
    units = [Choice(own, own.title()) for own in UNITS]
    field = Field("language", "Language", "", "choice", required=False, default=None, step=1, blank=_AS_BEFORE)
    return [
        replace(field, choices=languages, default=language.code if named.language or not follows_a_pdf else None),
        replace(
            field,
            name="units",
            label="Lengths and weights",
            choices=units,
            default=language.units if named.units or not follows_a_pdf else None,
        ),
    ]


def ruleset_for(options: Mapping[str, Any], earlier: bytes) -> Ruleset:
    rules = Ruleset(language=options.get("language"), units=options.get("units"))
    # Whatever reprints a faulty PDF says what is wrong with it.
    with suppress(CardgenError), TemporaryDirectory(prefix="cardgen-") as folder:
        if earlier:
            (file := Path(folder, "earlier.pdf")).write_bytes(earlier)
            return in_its_language(rules, read_manifest(file).cards, None)
    return rules
