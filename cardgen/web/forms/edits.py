"""A form's edits, and what they do to its values."""

import copy
import re
from typing import Any, Literal

from cardgen.core.problems import refusal
from cardgen.read.schema.reader import Key
from cardgen.read.schema.rule import Rule
from cardgen.read.spelling import quote
from cardgen.web.forms.written import rule_at
from cardgen.web.replies import Reply

# Text pasted from a word processor or a PDF brings these along.
_LINE_BREAK = re.compile("\r\n|[\r\v\f\x85]")
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffd-\uffff]")
_FIGURE = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d{0,8}[1-9])?", re.ASCII)


class Edit(Reply):
    """For `insert` and `move`, the key ends in a place in a list. `move` takes it to the place given as `value`."""

    op: Literal["set", "remove", "insert", "move"]
    key: Key
    value: Any = None
    earlier: str = ""  # for a group that is switched on again: the definition's text from before it was switched off


def overlaid(inherited: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """A variant's values. A group keeps the members that it leaves out, as in `project.variants`."""
    groups = (name for name, value in own.items() if isinstance(value, dict) and isinstance(inherited.get(name), dict))
    return inherited | own | {name: inherited[name] | own[name] for name in groups}


def at(values: Any, key: Key) -> Any:
    for part in key:
        if isinstance(values, dict):
            values = values.get(part)
        else:
            values = values[part] if isinstance(values, list) and isinstance(part, int) and part < len(values) else None
    return values


def applied(values: dict[str, Any], edit: Edit) -> dict[str, Any]:
    """As `applied` does in static/logic/values.js."""
    changed: Any = copy.deepcopy(values)
    if edit.op == "remove" and at(values, edit.key) is None and isinstance(edit.key[-1], str):
        return values
    holder = changed
    for part, following in zip(edit.key, edit.key[1:], strict=False):
        if not isinstance(at(holder, (part,)), dict | list):
            holder[part] = [] if isinstance(following, int) else {}
        holder = holder[part]
    last = edit.key[-1]
    if isinstance(last, int) and not 0 <= last <= len(holder):
        raise IndexError(last)
    match edit.op:
        case "set":
            holder[last] = edit.value
        case "remove":
            del holder[last]
        case "insert":
            holder.insert(last, edit.value)
        case "move" if 0 <= edit.value < len(holder):
            holder.insert(edit.value, holder.pop(last))
    return dict(changed)


def plain(value: Any, rule: Rule | None) -> Any:
    """Figures are written as figures. Anything else stays as it was typed, for the reader to judge."""
    if isinstance(value, dict):
        return {name: plain(part, rule and rule_at(rule, (name,))) for name, part in value.items() if part is not None}
    if isinstance(value, list):
        return [plain(part, rule and rule_at(rule, (0,))) for part in value]
    takes_figures = rule and ({"integer", "number"} & {*rule.types} or "tallied" in rule.meta)
    if isinstance(value, str) and takes_figures and _FIGURE.fullmatch(value):
        return float(value) if "." in value else int(value)
    if isinstance(value, str) and (found := _UNREADABLE.search(value := _LINE_BREAK.sub("\n", value))):
        raise refusal("", f"{quote(value)} holds the unreadable character U+{ord(found[0]):04X}", "Retype it.")
    return value
