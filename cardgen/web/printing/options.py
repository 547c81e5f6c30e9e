"""The options on the print form. A product offers some of them, and is made with those alone."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from cardgen.core.printing import CHOICES, INCH, MILLIMETRE, MOST_SPACING, PRINT_SCHEMA, Printing
from cardgen.core.record import Record
from cardgen.print.products.export import PRESETS
from cardgen.print.products.kit import PARTS
from cardgen.print.products.tokens import USUAL_TILE
from cardgen.read.schema.rule import Rule
from cardgen.web.forms.fields import Choice, Field, describe
from cardgen.web.forms.layout import layout
from cardgen.web.printing import languages

UNITS = {"inches": INCH, "millimetres": MILLIMETRE}
UNUSED_BY_LAYOUT = {"fold": ("back_offset",), "cards": ("paper", "back_offset", "gap")}
_SCHEMA: dict[str, Any] = {
    **PRINT_SCHEMA,
    "reference": {"type": "boolean", "default": False, "meta": {"help": "Adds the rule cards of each game."}},
    "hex": {"type": "number", "min": 0.1, "meta": {"help": "From side to side."}},
    "unit": {"type": "string", "allowed": list(UNITS), "default": "inches"},
    "without": {"type": "list", "schema": {"type": "string", "allowed": list(PARTS)}},
    "preset": {"type": "string", "allowed": list(PRESETS), "meta": {"help": "A print shop's size, with bleed."}},
    "base_url": {"type": "string", "meta": {"help": "Where you will upload the images, so that others see them."}},
}


class Options(Record):
    """The options of one product. Each method's `usual` is the project's `print:` settings."""

    names: tuple[str, ...] = ()
    layouts: tuple[str, ...] = CHOICES["layout"]

    @property
    def has_language(self) -> bool:
        """A spreadsheet has no options, and holds the definitions as they were written."""
        return bool(self.names)

    @property
    def rule(self) -> Rule:
        schema = _SCHEMA | {"layout": _SCHEMA["layout"] | {"allowed": list(self.layouts)}}
        offered = {name: schema[name] for name in self.names}
        return Rule({"type": "dict", "schema": offered | (languages.SCHEMA if self.has_language else {})})

    def fields(self, usual: Mapping[str, Any]) -> list[Field]:
        """The default of each is what is printed if it is left alone, or emptied."""
        defaults = _as_typed(Printing.chosen(self._offered(usual))) | {"hex": f"{USUAL_TILE / INCH:g}"}
        fields = []
        rules = self.rule.fields
        for name in self.names:
            field = describe(rules[name], layout(), name)
            default, choices = defaults.get(name, field.default), field.choices
            if field.open and choices and all(choice.value != default for choice in choices):
                choices = [*choices, Choice(default, default)]
            fields.append(replace(field, default=default, choices=choices))
        return fields

    def printing(self, usual: Mapping[str, Any], chosen: Mapping[str, Any]) -> Printing:
        settings = self._offered(usual) | {name: chosen[name] for name in PRINT_SCHEMA if name in chosen}
        unused = UNUSED_BY_LAYOUT.get(settings.get("layout", ""), ())
        return Printing.chosen({name: value for name, value in settings.items() if name not in unused})

    def _offered(self, usual: Mapping[str, Any]) -> dict[str, Any]:
        """The deck's templates and look are no options, and apply to every product."""
        offered = {name: value for name, value in usual.items() if name in self.names or name not in PRINT_SCHEMA}
        return {name: value for name, value in offered.items() if name != "layout" or value in self.layouts}


def _as_typed(printing: Printing) -> dict[str, str]:
    typed = {name: getattr(printing, name) for name in CHOICES}
    for name in MOST_SPACING:
        # So small a figure is refused without its unit, since it might be inches.
        distance = getattr(printing, name)
        typed[name] = f"{distance:g}{'mm' if 0 < distance < 0.5 else ''}"
    return typed | {"back_offset": "{:g}, {:g}".format(*printing.back_offset)}
