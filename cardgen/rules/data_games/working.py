"""Working out one definition by rules that are written as data: its stats, its checks, and what it prints."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from cardgen.core.language import PLAIN_ENGLISH
from cardgen.core.problems import Problem, has_errors
from cardgen.language.messages import card_text, gettext, speaking, spoken
from cardgen.read import spelling
from cardgen.read.schema.reader import Key
from cardgen.rules.cost import Cost
from cardgen.rules.data_games.bodies import additions_to, item_name, label_of
from cardgen.rules.data_games.kind_rules import KindRules
from cardgen.rules.data_games.outlining import model_of
from cardgen.rules.data_games.parts import Check, StatRule
from cardgen.rules.data_games.scopes import Calculation, Failure, Level, Line, Sources, WithValue
from cardgen.rules.formulas.evaluation import Scope
from cardgen.rules.formulas.limits import MOST_STEPS, FormulaError, TooMuchWork, counting_steps
from cardgen.rules.formulas.operators import is_true, listed
from cardgen.rules.formulas.syntax import Formula
from cardgen.rules.formulas.values import described, is_number, words
from cardgen.rules.formulas.wording import looked_up, printed_text, reworded, worded
from cardgen.rules.kind import Worked
from cardgen.rules.stat import Standing
from cardgen.rules.tables import Tables
from cardgen.rules.worksheet import AnySheet

_STEPS_TO_WORD = 10 * MOST_STEPS  # ample, since the English has done the same work within the limit


def work_out(
    rules: KindRules, sheet: AnySheet, fields: Mapping[str, Any], tables: Tables, lists: Mapping[str, Any]
) -> Worked | None:
    """None if it has errors, which are then among the sheet's problems."""
    try:
        with counting_steps():
            return _worked(Calculation(rules, sheet, fields, tables, lists), fields.get("waive", {}))
    except Failure as failure:
        sheet.problems.append(_problem(failure, sheet))
    except FormulaError as error:  # in wording a value, which is no one formula's doing
        sheet.error(("name",), error.message, error.hint)
    except (TooMuchWork, RecursionError):
        message = f"its formulas take over {MOST_STEPS:,} steps, or go round in a circle"
        advice = f"Shorten its lists, or simplify the formulas at {rules.parts.location}."
        sheet.error(("name",), message, advice)
    return None


def _worked(calculation: Calculation, waivers: Mapping[str, str]) -> Worked | None:
    rules, sheet, failures = calculation.rules, calculation.sheet, list[Failure]()
    # A game in Python has lines of working beside its stats, and which ones depends on the card.
    for stat in (stat for stat in rules.parts.stats if stat.full_name in sheet.workings):
        message = f"the game already works out a figure named {spelling.quote(stat.name)}"
        sheet.problems.append(Problem(stat.location, message, "Give your stat another name."))
    for stat in rules.in_order:
        for level in calculation.levels_at(stat.each):
            try:
                level.line(stat)
            except Failure as failure:
                failures.append(failure)
    waived: dict[str, list[str]] = {name: [] for name in waivers}
    for check in rules.parts.checks:
        for level in calculation.levels_at(check.each):
            try:
                for scope in _scopes(check, level):
                    _hold(check, level, scope, waivers, waived)
            except Failure as failure:
                failures.append(failure)
    # A broken rule is the likely cause of any formula's failure, and says it better.
    if failures and not has_errors(sheet.problems):
        sheet.problems += dict.fromkeys(_problem(failure, sheet) for failure in failures)
    if has_errors(sheet.problems):
        return None
    for name in (name for name, broken in waived.items() if not broken):
        sheet.warn(("waive", name), f"{name} is waived, but that check holds", "Remove this line.")
    with speaking(PLAIN_ENGLISH):
        with calculation.noting(Sources()):
            for stat in rules.parts.stats:
                _record(stat, calculation)
        with calculation.noting(printed := Sources()):
            model, additions = None if rules.is_python else model_of(calculation), additions_to(calculation)
        _record_printed_tables(printed, sheet)
        footnotes = tuple(note for notes in waived.values() for note in notes)
        worked = Worked(model, additions, footnotes, _cost(calculation), (*calculation.own_texts, *waivers.values()))
    return worked if spoken() == PLAIN_ENGLISH else _worded_anew(worked, calculation)


def _worded_anew(english: Worked, calculation: Calculation) -> Worked:
    """The English has settled that the card is sound, what leads on it, and what it rests on."""
    top, workings = calculation.top, calculation.sheet.workings
    with counting_steps(_STEPS_TO_WORD), top.uncited():
        for name, stat in top.stats.items():
            if stat.rule and name in workings and workings[name].text:
                workings[name] = replace(workings[name], in_print=printed_text(top.shown(name)))
        model = english.model and model_of(calculation, english.model)
        return replace(english, model=model, additions=additions_to(calculation))


def _cost(calculation: Calculation) -> Cost | None:
    named, top = calculation.rules.parts.cost, calculation.top
    with top.uncited():
        # Only a kind that is written in Python knows how its own stats count what it carries.
        if not named or named.name in calculation.rules.base_stats:
            return None
        if (value := top.get(named.name)) is None:
            return None
    if not is_number(value):
        advice = f"Make it a number, or name another cost at {named.location}."
        raise FormulaError(f"its cost, {named.name}, is {described(value)}", advice)
    return Cost(named.name, label_of(top, named.name), top.style(named.name).unit).of(value)


def _scopes(check: Check, level: Level) -> list[Scope]:
    if not check.loop:
        return [level]
    with level.blaming(check.loop.values, "a check"):
        values = listed(level.evaluated(check.loop.values, "a check").value)
    return [WithValue(level, check.loop.name, value) for value in values]


def _hold(check: Check, level: Level, scope: Scope, waivers: Mapping[str, str], waived: dict[str, list[str]]) -> None:
    def said(formula: Formula | None) -> str:
        text = worded(level.evaluated(formula, "a check", scope).value) if formula else ""
        return reworded(text, lambda own: " ".join(own.split()))

    if check.when and not is_true(level.evaluated(check.when, "a check", scope).value):
        return
    if is_true((test := level.evaluated(check.test, "a check", scope)).value):
        return
    sheet, says = level.calculation.sheet, said(check.says)
    if not check.firm and (reason := waivers.get(check.name)):
        waived[check.name].append(_footnote(check, printed_text(says), reason))
        return
    message = str(says or f"this does not hold: {check.test.text}") + (f" ({check.source})" if check.source else "")
    advice = str(said(check.fix)) or f"The rule is {', and here that is '.join(test.steps)}."
    if check.is_error and not check.firm:
        advice += f"\nTo print it as it is, add waive: {{{check.name}: your reason}}."
    key = _key_at(said(check.at), level) if check.at else level.key_for(check.test)
    (sheet.error if check.is_error else sheet.warn)(key, message, advice)


def _footnote(check: Check, says: str, reason: str) -> str:
    # Translators: The formula of a rule that a design breaks, where its game gives no words for it.
    broken = says or gettext("this does not hold: %(formula)s", formula=check.test.text)
    broken = f"{broken} ({looked_up(check.source)})" if check.source else broken.removesuffix(".")
    # Translators: A footnote. The rule is a clause such as "a ship can have at most 1 ram". The reason is a sentence.
    return gettext("Against the rules: %(rule)s. %(reason)s", rule=broken, reason=card_text(reason))


def _key_at(path: str, level: Level) -> Key:
    return *level.key, *filter(None, path.split("."))


def _record(stat: StatRule, calculation: Calculation) -> None:
    """Put a stat on the worksheet. An item's stat takes one line, for all the items that have it."""
    sheet = calculation.sheet
    lines = [
        (level, line) for level in calculation.levels_at(stat.each) if (line := level.line(stat)).value is not None
    ]
    if not lines or stat.hidden or (not stat.rule and all(line.data == [] for _, line in lines)):
        return
    for _, line in lines:
        sheet.cite_sources(line.sources.entries.values(), line.sources.inputs)
    first, label = lines[0][1], calculation.rules.small_print_label(stat)
    if stat.each:
        value, working = [line.data for _, line in lines], "; ".join(_item_workings(lines))
    else:
        value, working = first.data, first.working
    standing = max(line.case.standing if line.case else Standing.GIVEN for _, line in lines)
    source = first.case.source if first.case else ""
    sheet.derive(stat.full_name, value, working, source, standing, label, printed=stat.footnote)
    if stat.each and all(is_number(line.value) for _, line in lines):
        text = words([line.value for _, line in lines])
        sheet.workings[stat.full_name] = replace(sheet.workings[stat.full_name], text=text)
    elif not stat.each and (stat.prints or not isinstance(first.value, Mapping)):
        text = calculation.top.shown(stat.name)
        sheet.workings[stat.name] = replace(sheet.workings[stat.name], text=text, in_print=text)


def _item_workings(lines: list[tuple[Level, Line]]) -> Iterator[str]:
    for number, (level, line) in enumerate(lines, 1):
        name = f"item {number}"
        with suppress(Failure):
            name = item_name(level)[1] or name
        yield f"{name}: {line.working}"


def _record_printed_tables(printed: Sources, sheet: AnySheet) -> None:
    """A house rule that reaches the card without passing through any stat must be owned up to as well."""
    named = {entry.key for stat in sheet.workings.values() if stat.printed for entry in stat.entries}
    others = [entry for key, entry in printed.entries.items() if entry.standing > Standing.OWN and key not in named]
    for table in dict.fromkeys(entry.key[0] for entry in others):
        entries = [entry for entry in others if entry.key[0] == table]
        sheet.cite_sources(entries, {})
        value = {".".join(entry.key[1:]) or table: entry.value for entry in entries}
        sheet.derive(f"tables.{table}", value, "printed on the card", label=table.replace("_", " "))


def _problem(failure: Failure, sheet: AnySheet) -> Problem:
    message = f"{failure.subject} cannot be worked out: {failure.error.message}"
    formula = f"The formula is {spelling.quote(failure.formula.text)}, at {failure.formula.location}."
    return Problem(sheet.place(failure.key), message, f"{failure.error.hint}\n{formula}")
