"""The words of a kind of card that is written as data: its labels, units and choices, and its formulas' texts."""

from collections.abc import Iterable, Iterator, Mapping

from cardgen.language.placeholders import as_message
from cardgen.read.spelling import in_words
from cardgen.rules.data_games.kind_reading import style_of
from cardgen.rules.data_games.kind_rules import KindRules
from cardgen.rules.data_games.parts import CardRules, Cerberus, ListPath, SheetRules, StatRule, Style, WeaponRules
from cardgen.rules.data_games.unit_words import UNIT, singular_of
from cardgen.rules.data_games.ways import PLACES
from cardgen.rules.formulas.syntax import Formula
from cardgen.write.translations.in_formulas import English, FormulaTexts, as_phrase
from cardgen.write.translations.phrase import Phrase

_COMMON_COUNTERS = ("moved", "attacked", "fire", "altitude", "boarding", "crew", "crisis", "repair", "effect")


def unit_phrases(unit: str, file: str) -> Iterator[Phrase]:
    yield from (Phrase(english, file, note="A unit.") for english in as_phrase(unit))
    if (singular := singular_of(unit)) != unit:
        note = "It follows a figure. If this is left empty, the unit's own translation follows every figure."
        yield Phrase((as_message(singular), as_message(unit)), file, UNIT, note)


class KindWords:
    """Once its `phrases` are read, `whole_tables` has the names of the tables whose rows it may print by name."""

    def __init__(self, rules: KindRules, file: str, *, has_template: bool) -> None:
        self.whole_tables: set[str] = set()
        self._rules, self._parts, self._file, self._has_template = rules, rules.parts, file, has_template
        self._card, self._sheet = rules.parts.card or CardRules(), rules.parts.sheet or SheetRules()
        self._texts = FormulaTexts(rules.parts.stats)
        self._named = dict(self._named_by_the_faces())

    def phrases(self) -> Iterator[Phrase]:
        parts = self._parts
        if not self._rules.is_python:
            yield from self._words([parts.printed_label], "A kind of card.")
        yield from self._fields(parts.fields, ())
        yield from self._faces()
        if parts.cost:  # a roster looks it up as it is spelt
            yield from self._words([in_words(parts.cost.name)] * self._has_no_label(parts.cost.name), "A card's cost.")
        for stat in parts.stats:
            yield from self._stat(stat)
        for check in (check for check in parts.checks if not check.firm):
            yield from self._formulas([check.says], 'A broken rule, which follows "Against the rules:".')
            yield from self._words([check.source], "Where a rule is from.")
        self.whole_tables |= self._texts.names_in_full

    def _named_by_the_faces(self) -> Iterator[tuple[ListPath, list[str]]]:
        """What the card or the sheet names is printed, even if it is not shown otherwise. Each has its captions."""
        card, found = self._card, dict[ListPath, list[str]]()
        for named in filter(None, (self._parts.cost, card.badge, *(card.figures or ()))):
            found.setdefault((named.name,), []).append(named.label)
        for face in (card, self._sheet):
            for named in face.stats or ():
                found.setdefault((named.name,), []).append(named.label)
            for title, columns in face.lists or ():
                found.setdefault((title.name,), [])
                for named in columns:
                    found.setdefault((title.name, named.name), []).append(named.label)
        for track in self._rules.tracks:
            if not track.label:
                found.setdefault((track.subject,), [])
        yield from found.items()

    def _fields(self, fields: Mapping[str, Cerberus], within: ListPath) -> Iterator[Phrase]:
        for name, rule in fields.items():
            path, style = (*within, name), style_of(name, rule.get("meta", {}))
            if name not in self._rules.stats_at(within):
                is_a_name = bool(within) and name in ("name", "type") and rule["type"] == "string"
                yield from self._style(style, path, style.show and not is_a_name, rule)
            yield from self._values(rule, path)

    def _values(self, rule: Cerberus, path: ListPath) -> Iterator[Phrase]:
        self.whole_tables.add(rule.get("meta", {}).get("choices", ""))
        texts = (own for own in (*rule.get("allowed", ()), rule.get("default")) if isinstance(own, str))
        if rule.get("meta", {}).get("form", "value") == "value":
            yield from self._words(texts, f"One that {self._subject(path)} can be.")
        if rule["type"] == "list":
            yield from self._values(rule["schema"], path)
        elif rule["type"] == "dict":
            yield from self._fields(rule.get("schema", {}), path)
            yield from self._values(rule["keysrules"], path) if "keysrules" in rule else ()
            yield from self._values(rule["valuesrules"], (*path, "*")) if "valuesrules" in rule else ()

    def _stat(self, stat: StatRule) -> Iterator[Phrase]:
        path, style = (*stat.each, stat.name), stat.style
        is_printed, note = bool(stat.rule) or style.show or path in self._named, f"In {self._subject(path)}."
        yield from self._style(style, path, is_printed, stat.rule or {})
        if stat.footnote and not stat.hidden and (stat.each or not is_printed):
            yield from self._words([self._rules.small_print_label(stat)], "The name of a figure, in small print.")
        yield from self._values(stat.rule, path) if stat.rule else ()
        if is_printed:
            yield from self._formulas([stat.prints] if stat.prints else [case.formula for case in stat.cases], note)
        if self._has_template and not stat.hidden:
            yield from self._formulas([case.formula for case in stat.cases], note, is_whole=False)

    def _style(self, style: Style, path: ListPath, is_shown: bool, rule: Cerberus) -> Iterator[Phrase]:
        if is_shown or path in self._named:
            note = f"The label of {self._subject(path)}. {rule.get('meta', {}).get('help', '')}"
            yield from self._words([style.label], note.strip())
            yield from unit_phrases(style.unit, self._file)

    def _faces(self) -> Iterator[Phrase]:
        card, sheet, weapons = self._card, self._sheet, self._parts.weapons or WeaponRules()
        for path, captions in self._named.items():
            yield from self._words(captions, f"A short caption for {self._subject(path)}.")
            if path[1:] and self._rules.fields.get(path[0], {}).get("type") in ("list", "dict") and not any(captions):
                is_a_column = path[1] not in self._rules.items_names
                yield from self._words([path[1].replace("_", " ")] * is_a_column, "The head of a column.")
        yield from self._formulas([card.subtitle, card.details], "Under a card's name.")
        yield from self._formulas([card.corner], "In the corner of a card. It has room for 15 characters.")
        for track in self._rules.tracks:
            note = "Over boxes to cross off, on a record sheet."
            yield from self._formulas([track.label, track.parts], note)
            if not (track.label or track.subject.isidentifier()):  # its formula stands for a label
                yield from self._words([track.subject.replace("_", " ")], note)
            yield from self._formulas([track.remark, *(mark.label for mark in track.marks)], "Under such boxes.")
            if not track.parts:
                yield from self._formulas([track.boxes], note)
        yield from self._formulas(sheet.logs or (), "What a record sheet notes round by round.")
        counters = (name.replace("_", " ") for name in sheet.counters or () if name not in _COMMON_COUNTERS)
        yield from self._words(counters, "On a small counter.")
        if self._parts.weapons or "weapons" in self._parts.fields:
            yield from self._formulas([weapons.name], "A weapon's name.")
            yield from self._formulas([weapons.items], "Of a weapon.", is_whole=False)
            yield from self._words((*PLACES, "midship"), "Where a weapon stands or faces.")

    def _has_no_label(self, name: str) -> bool:
        stat = self._rules.stats_at(()).get(name)
        style = stat.style if stat else style_of(name, self._rules.fields.get(name, {}).get("meta", {}))
        return style.label == name.replace("_", " ")

    def _subject(self, path: ListPath) -> str:
        return f"the {self._parts.printed_label}'s {'.'.join(path)}"

    def _words(self, texts: Iterable[str], note: str) -> Iterator[Phrase]:
        return self._phrases((english for text in texts for english in as_phrase(text)), note)

    def _formulas(self, formulas: Iterable[Formula | None], note: str, *, is_whole: bool = True) -> Iterator[Phrase]:
        found = (self._texts.of(formula.tree, is_whole=is_whole) for formula in formulas if formula)
        return self._phrases((english for own in found for english in own), note)

    def _phrases(self, found: Iterable[English], note: str) -> Iterator[Phrase]:
        return (Phrase(english, self._file, note=note) for english in found)
