"""Writes the types of the web app's requests and replies for its JavaScript: python -m scripts.page_types"""

import json
from inspect import signature
from pathlib import Path

from msgspec import inspect

import cardgen.web
from cardgen.web.drawing.tasks import Report
from cardgen.web.server.actions import EDITING, READ_ONLY

FILE = Path(cardgen.web.__file__).with_name("static") / "server.d.ts"
HEADING = "// Made from the server's records by `python -m scripts.page_types`. Do not edit it.\n"
PLAIN = {
    inspect.AnyType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


class Declarations:
    def __init__(self):
        self.records, self.lines = {}, {}

    def of(self, annotation):
        return self._spelt(inspect.type_info(annotation))

    def _spelt(self, kind):
        match kind:
            case inspect.StructType():
                return self._record(kind)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self._spelt, kind.types)))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.TupleType():
                return f"[{', '.join(map(self._spelt, kind.item_types))}]"
            case inspect.DictType():
                return f"Record<string, {self._spelt(kind.value_type)}>"
            case inspect.CollectionType():
                item = self._spelt(kind.item_type)
                return f"({item})[]" if " " in item else f"{item}[]"
        return PLAIN[type(kind)]

    def _record(self, kind):
        name = kind.cls.__name__
        if name not in self.records:
            self.records[name] = kind.cls
            fields = "; ".join(self._field(field, kind.cls.__struct_config__.omit_defaults) for field in kind.fields)
            self.lines[name] = f"export type {name} = {{{fields}}};\n"
        assert self.records[name] is kind.cls, f"two records are named {name}"
        return name

    def _field(self, field, omits_defaults):
        spelt = self._spelt(field.type)
        if omits_defaults and field.default is None:
            spelt = spelt.removesuffix(" | null")
        return f"{field.encode_name}{'' if field.required else '?'}: {spelt}"


def declarations():
    found, actions = Declarations(), []
    for name, action in (READ_ONLY | EDITING).items():
        _state, *given = signature(action).parameters.values()
        request = found.of(given[0].annotation) if given else "undefined"
        actions.append(f"  {name}: {{request: {request}; reply: {found.of(signature(action).return_annotation)}}};\n")
    for report in Report.__subclasses__():
        found.of(report)
    return "".join([HEADING, "export type Actions = {\n", *actions, "};\n", *sorted(found.lines.values())])


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
