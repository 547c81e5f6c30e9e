"""Lists and groups in one cell: `ballista midship both; 2 scorpion aft (crew: 3)`.

An entry is a count, a name, words that are choices of its fields, damage, and any other fields in brackets. Which
fields those are comes from the schema, so a new game or field needs nothing here.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cardgen.project.spreadsheets.field_roles import (
    MOST_WORDS,
    aside_field,
    choice_fields,
    chosen_by,
    damage_field,
    field_named,
    is_flag,
    lead_field,
    named_value,
    prose_field,
)
from cardgen.project.spreadsheets.passages import passages_in
from cardgen.project.spreadsheets.splitting import masked, split, unquoted
from cardgen.read import spelling
from cardgen.read.schema.rule import Rule
from cardgen.read.schema.scalars import Form, Unreadable
from cardgen.read.spelling import quote

Tree = str | list[Any] | dict[str, Any]

NOTHING = ("none", "no", "false")
_COMMA = r"(?<!\d),|,(?!\d)|,(?=\d+ )"
# The 6 of a 6 inch gun is no count.
_CALIBRE = r"(?:inch(?:es)?|in|pounders?|pdrs?|pounds?|lbs?|mm|cm|ft|foot|tons?)\b"
_COUNT = re.compile(rf"(\d{{1,4}})(?: ?[x×] | ?×| (?!{_CALIBRE}))", re.IGNORECASE)
_DICE = re.compile(r"\b\d*d\d", re.IGNORECASE)
_ADDED = re.compile(r"(?:[-+−(]|\b(?:plus|or|and)) ?$")
_MOST_PARTS = 500
_TIMES = re.compile(r" (?:x|× ?|x )(\d{1,4})\b(?!\S)")


class CellNotation:
    def __init__(self, forms: Mapping[str, Form]) -> None:
        self._forms = forms

    def read(self, text: str, rule: Rule) -> Tree:
        """Raises Unreadable. Whatever has no shape of its own stays text, for the schema to judge."""
        if spelling.fold(text) in NOTHING:
            return text
        if "list" in rule.types:
            return self._list(text, rule.item)
        if "dict" in rule.types:
            return self._fields(text, rule) or text
        return text

    def _list(self, text: str, item: Rule) -> Tree:
        if item.types == ["integer"]:
            return re.split(r"[,;]?\s+|;", text)
        text = re.sub(r"(?m)^ *[-–•*] +", "", text)
        if "list" in item.types:
            return [self._list(_unbracketed(part), item.item) for part in _parts(text)]
        if "number" in item.types:  # whose comma may be a decimal one
            return list(map(unquoted, split(text, rf"[;\n]|{_COMMA}")))
        if "dict" not in item.types:
            return list(map(unquoted, split(text, r"[;,\n]")))
        if prose := prose_field(item):
            return self._passages(text, item, prose)
        lines = _parts(text)
        if not lead_field(item):
            return [entry for line in lines for entry in self._nameless_entries(line, item, is_alone=not lines[1:])]
        return [entry for line in lines for entry in self._entries(line, item, has_semicolons=len(lines) > 1)]

    def _passages(self, text: str, rule: Rule, prose: str) -> list[dict[str, Any]]:
        """Each may end in its one group: `Rune Plating: It glows. (effects: ar 10; immune: fire)`."""
        passages: list[dict[str, Any]] = []
        aside, start = aside_field(rule), 0
        marks = re.finditer(rf"(?i)\({re.escape(aside)}:([^()]*)\)", masked(text, brackets=False)) if aside else ()
        for found in marks:
            assert aside
            if not (before := passages_in(text[start : found.start()].lstrip(".;, \n"), lead_field(rule), prose)):
                raise Unreadable(f"{quote(found[0])} follows no name", "Put it after the name and any text, once.")
            group = self.read(text[found.start(1) : found.end(1)].strip(), rule.fields[aside])
            passages += [*before[:-1], {**before[-1], aside: group}]
            start = found.end()
        return passages + passages_in(text[start:].lstrip(".;, \n") if start else text, lead_field(rule), prose)

    def _nameless_entries(self, line: str, rule: Rule, *, is_alone: bool) -> list[Tree]:
        """Each stands in brackets, unless it is a lone value or the only entry."""
        pieces = split(line, _COMMA)
        if all(piece != _unbracketed(piece) for piece in pieces):
            return [self._fields(_unbracketed(piece), rule) or _unbracketed(piece) for piece in pieces]
        if not (fields := self._fields(line, rule)):
            return list(pieces)
        if not is_alone and len(fields) == 1 < len(rule.fields):
            advice = "Put each entry in brackets, with ; between them, as in (a: 1, b: 2); (a: 3)."
            raise Unreadable(f"{quote(line)} could be an entry, or a part of one", advice)
        return [fields]

    def _entries(self, line: str, rule: Rule, *, has_semicolons: bool) -> list[dict[str, Any]]:
        """A comma starts a new entry, unless what follows only says more of the last one."""
        texts: list[str] = []
        for piece in split(line, _COMMA):
            if texts and not _COUNT.match(piece) and (piece[0] == "(" or self._piece(piece, rule, flags=False)):
                texts[-1] += f" {piece}"
            else:
                texts.append(piece.removeprefix("and ") if texts else piece)
        entries = [self._entry(text, rule) for text in texts]
        if has_semicolons and any(len(entry) == 1 for entry in entries[1:]):
            advice = "Put ; between entries, and quotes around text that has a comma."
            raise Unreadable(f"{quote(line)} could be one entry or {len(entries)}", advice)
        return entries

    def _entry(self, text: str, rule: Rule) -> dict[str, Any]:
        entry: dict[str, Any] = {}
        for found in reversed(list(re.finditer(r"\(_*\)", masked(text)))):
            inside = text[found.start() + 1 : found.end() - 1]
            if inside.isdigit():
                raise Unreadable(f"({inside}) does not say what it is", f"Name the field, as in (count: {inside}).")
            if fields := self._fields(inside, rule):
                _add(entry, fields)
                text = f"{text[: found.start()]} {text[found.end() :]}"
        text = " ".join(split(text, r"\s+"))
        counter = "count" if "count" in rule.fields else rule.meta.get("shorthand", "")
        if counter and rule.fields[counter].types == ["integer"]:
            if counter != "count" and text.isdigit():
                return _add(entry, {counter: text})
            if count := _COUNT.match(masked(text)) or _TIMES.search(masked(text)):
                _add(entry, {counter: count[1]})
                text = f"{text[: count.start()]} {text[count.end() :]}"
        words = split(text, r"\s+")
        while words[1:] and (end := self._ending(words, rule, entry)):
            _add(entry, end[1])
            del words[-end[0] :]
        if len(words) > 1 and (first := choice_fields(words[0], rule)):
            # As in "aft ballista", but only where the entry would be incomplete otherwise.
            needed = [name for name in first if rule.fields[name].required and name not in entry]
            entry |= {name: words.pop(0) for name in needed[:1]}
        if words and words[-1].isdigit() and (len(words) == 1 or damage_field(rule) not in (None, *entry)):
            advice = f"Name its field in brackets, as in (count: {words[-1]}), or put the whole name in quotes."
            raise Unreadable(f"{quote(' '.join(words))} does not say what its number is", advice)
        name = unquoted(" ".join(words).rstrip(": "))
        return _add({lead_field(rule): name}, entry) if name else entry

    def _ending(self, words: list[str], rule: Rule, entry: dict[str, Any]) -> tuple[int, dict[str, Any]] | None:
        """How many of the last words give fields, and those fields. The first word always belongs to the name."""
        if spelling.match(" ".join(words), rule.fields[lead_field(rule)].choices):
            return None
        for taken in (3, 2):
            pair = " ".join(words[-taken:])
            if words[taken:] and re.match(r"[-+]?\d", words[-1]) and (found := named_value(pair, rule)):
                return taken, {found[0]: found[1]}
        # A switch such as ram counts only after dice, since "iron ram" is a name.
        if is_flag(words[-1], rule) and _DICE.search(" ".join(words[1:])):
            return 1, self._piece(words[-1], rule)
        for taken in range(min(len(words) - 1, MOST_WORDS), 0, -1):
            end = words[-taken:]
            # In "Heavy Turret fore", the capital shows where the name ends.
            is_name = end[0][0].isupper() and end[-1].islower() and end[-1] not in ("side", "sides")
            if not is_name and (chosen := chosen_by(end, rule)) and entry.keys().isdisjoint(chosen):
                return taken, chosen
        for start in range(1, min(len(words), MOST_WORDS)):
            if (damage := self._damage(" ".join(words[start:]), rule)) and entry.keys().isdisjoint(damage):
                return len(words) - start, damage
        return None

    def _fields(self, text: str, rule: Rule) -> dict[str, Any]:
        """What stands in brackets, or in a group's cell. Empty if none of it is a field."""
        pieces: list[str] = []
        for part in _parts(text):
            runs_on = False
            for piece in split(part, _COMMA):
                label = re.match(r"([^:]+):", masked(piece))
                name = label and field_named(label[1], rule)
                if runs_on and not name:
                    pieces[-1] += f", {piece}"
                else:
                    pieces.append(piece)
                    field = rule.fields.get(name or "")
                    runs_on = field is not None and ("list" in field.types or "multiline" in field.meta)
        read = [self._piece(piece, rule) for piece in pieces]
        fields: dict[str, Any] = {}
        for piece, found in zip(pieces, read, strict=True):
            if not found and (any(read) or ":" in masked(piece)):
                close = spelling.suggest(re.split(r":| \d", piece)[0], rule.fields)
                raise Unreadable(f"{quote(piece)} names no field", f"Write field: value. {close}")
            _add(fields, found)
        return fields

    def _piece(self, text: str, rule: Rule, *, flags: bool = True) -> dict[str, Any]:
        """The fields that one phrase gives, such as "range: 2-6", "aft" or "x2". Empty if it gives none."""
        if pair := named_value(text, rule):
            name, value = pair
            field = rule.fields.get(name) or rule.other_fields
            assert field
            if field.types not in (["list"], ["dict"]):
                return {name: unquoted(value)}
            return {name: self.read(_unbracketed(value), field)}
        if chosen := chosen_by(text.split(), rule, from_tables=flags) or self._damage(text, rule):
            return chosen
        if not flags:
            return {}
        if is_flag(text, rule):
            return {field_named(text, rule) or text: "true"}
        if "count" in rule.fields and (count := re.fullmatch(r"[x×] ?(\d+)", text)):
            return {"count": count[1]}
        if (found := re.fullmatch(r"(\d+) (\D+)", text)) and (counted := field_named(found[2], rule)):
            return {counted: found[1]}
        return {}

    def _damage(self, text: str, rule: Rule) -> dict[str, str]:
        # A bare number is as likely part of a name, as in Mark 2.
        if (name := damage_field(rule)) and re.match(r"\d*[dD]\d|\d+[A-Z]|[A-Z]\w? ?[-+−]|[A-Z]\w?$", text):
            if any(not _ADDED.search(text[: dice.start()]) for dice in list(_DICE.finditer(text))[1:9]):
                raise Unreadable(f"{quote(text)} could be one entry or two", "Put ; between entries, + between dice.")
            if _DICE.match(text):
                return {name: text}
            with suppress(Unreadable):
                self._forms[rule.fields[name].form](text)
                return {name: text}
        return {}


def _unbracketed(text: str) -> str:
    return text[1:-1] if re.fullmatch(r"\(_*\)", masked(text)) else text


def _parts(text: str) -> list[str]:
    if len(re.findall(r"[;,\n(]", masked(text))) > _MOST_PARTS:
        raise Unreadable(f"this cell is over the limit of {_MOST_PARTS} parts", "Put quotes around long text.")
    return split(text, r"[;\n]")


def _add(entry: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    for name, value in fields.items():
        if isinstance(value, list) and isinstance(entry.get(name), list):
            value = entry[name] + value
        elif name in entry:
            raise Unreadable(f"'{name}' is given twice in one entry", "Keep one of them. Put ; between entries.")
        entry[name] = value
    return entry
