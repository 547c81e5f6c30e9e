"""Problems as a form shows them: at a field, and in words that need no knowledge of the file."""

import re
from typing import Literal

from cardgen.core.problems import Problem
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import sentence
from cardgen.rules.stat import value_text
from cardgen.web.forms.edits import Edit
from cardgen.web.forms.fields import label_of
from cardgen.web.forms.layout import Layout
from cardgen.web.forms.rewording import form_words
from cardgen.web.forms.written import Written, as_text, rule_at
from cardgen.web.replies import Address, ProblemView, Reply

_PATH = re.compile(r"([\w .\[\]-]+?)(?=:| (?:must|cannot|is|has|needs|would|may|can)\b)")
_WAIVER = re.compile(r"add waive: \{(.+): your reason\}")
_LACKING = re.compile(r"has no '(\w+)'")


class Mend(Reply):
    """An edit that one click can make."""

    label: str
    edit: Edit


class Note(Reply):
    key: Key
    severity: Literal["error", "warning"]
    message: str
    hint: str
    mends: list[Mend]


def field_note(problem: Problem, written: Written, words: Layout) -> Note:
    key, message, hint = written.places.get(problem.location, ()), problem.message, problem.hint
    named = found[1] if (found := _PATH.match(message)) else ""
    # A group begins where its first field does, so the place alone cannot tell them apart.
    key = next((own for own in written.keys if named and _named(own) == named), key)
    if named in (_named(key), "this definition") and (lacking := _LACKING.search(message)) and " or " not in message:
        key, hint = (*key, lacking[1]), ""
        message = f"{_label(key, written, words)} is needed"
    elif key and named == _named(key):
        message = _label(key, written, words) + message.removeprefix(named)
    # The form shows the help already.
    hint = hint.removesuffix(rule.meta.get("help", "")) if key and (rule := rule_at(written.rule, key)) else hint
    if _is_failed_claim(problem):
        message = _claim_words(problem, words)
    message, hint = form_words(message, words, key), form_words(hint, words, key)
    message = sentence(message.removesuffix(".")) + "."
    if not key and written.lies_elsewhere(problem.location):
        message = f"{problem.location}: {message}"  # no box holds it, so it is mended in a text editor
    return Note(key, problem.severity, message, sentence(hint), _mends(problem, key, written))


def form_problem(problem: Problem, words: Layout, form: Address) -> ProblemView:
    """For a list outside any form. It leads to the form that mends it, in place of advice on the file."""
    message = _claim_words(problem, words) if _is_failed_claim(problem) else problem.message
    message, hint = (sentence(form_words(text, words)) for text in (message, problem.hint))
    return ProblemView(problem.location.file, form.name, problem.severity, message, hint, form=form)


def _is_failed_claim(problem: Problem) -> bool:
    return "derived" in problem.facts and problem.message.startswith("expected ")


def _claim_words(problem: Problem, words: Layout) -> str:
    stat = ", ".join(map(words.label, problem.facts["stat"].split(".")))
    return (
        f"{stat} is claimed to be {value_text(problem.facts['claimed'])}, but{problem.message.rpartition(', but')[2]}"
    )


def _mends(problem: Problem, key: Key, written: Written) -> list[Mend]:
    if key in written.strays:
        return [Mend("Remove that field", Edit("remove", key))]
    if _is_failed_claim(problem) and key[:1] == ("expect",):
        update = Edit("set", key, as_text(problem.facts["derived"]))
        return [Mend("Update the claim", update), Mend("Drop all claims", Edit("remove", key[:1]))]
    if waiver := _WAIVER.search(problem.hint):
        return [Mend("Waive this check", Edit("set", ("waive", waiver[1]), "By design."))]
    return []


def _named(key: Key) -> str:
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in key)[1:]


def _label(key: Key, written: Written, words: Layout) -> str:
    return label_of(rule_at(written.rule, key), words, *(part for part in key if isinstance(part, str)))
