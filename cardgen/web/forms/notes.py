"""Problems as a form shows them: at a field, and in words that need no knowledge of the file."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from cardgen.core.problems import Location, Problem
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import sentence
from cardgen.rules.stat import value_text
from cardgen.web.files.reading import Entry
from cardgen.web.forms.fields import label_of
from cardgen.web.forms.rewording import form_words, page_problems
from cardgen.web.forms.written import Written, as_text, rule_at

_PATH = re.compile(r"([\w .\[\]-]+?)(?=:| (?:must|cannot|is|has|needs|would|may|can)\b)")
_LACKING = re.compile(r"has no '(\w+)'")


def field_note(problem: Problem, written: Written) -> dict[str, Any]:
    """The type `Note` in static/types.js."""
    key, message, hint = written.places.get(problem.location, ()), problem.message, problem.hint
    named = found[1] if (found := _PATH.match(message)) else ""
    # A group begins where its first field does, so the place alone cannot tell them apart.
    key = next((own for own in written.keys if named and _named(own) == named), key)
    if named in (_named(key), "this definition") and (lacking := _LACKING.search(message)) and " or " not in message:
        key, hint = (*key, lacking[1]), ""
        message = f"{_label(key)} is needed"
    elif key and named == _named(key):
        message = _label(key) + message.removeprefix(named)
    # The form shows the help already.
    hint = hint.removesuffix(rule.meta.get("help", "")) if key and (rule := rule_at(written.rule, key)) else hint
    if _is_failed_claim(problem):
        message = _claim_words(problem)
    message, hint = form_words(message, key), form_words(hint, key)
    return {
        "key": key,
        "severity": problem.severity,
        "message": sentence(message.removesuffix(".")) + ".",
        "hint": sentence(hint),
        "mends": _mends(problem, key, written),
    }


def linked_problems(problems: Iterable[Problem], entries: Sequence[Entry]) -> list[dict[str, Any]]:
    """For a list outside any form. Each has the address of the form that mends it, in place of advice on the file."""
    listed = []
    for problem in sorted(problems, key=lambda own: own.severity != "error"):
        [view] = page_problems([problem])
        if entry := _entry_at(problem.location, entries):
            message = _claim_words(problem) if _is_failed_claim(problem) else problem.message
            view |= {
                "place": entry.name,
                "message": sentence(form_words(message)),
                "hint": sentence(form_words(problem.hint)),
                "advice": "",
                "form": {"file": entry.file, "index": entry.index, "name": entry.name},
            }
        listed.append(view)
    return listed


def _entry_at(place: Location, entries: Sequence[Entry]) -> Entry | None:
    file = Path(place.file).as_posix()
    above = [own for own in entries if own.file == file and own.node and own.node.location.line <= place.line]
    return max(above, key=lambda own: own.index, default=None)


def _is_failed_claim(problem: Problem) -> bool:
    return "derived" in problem.facts and problem.message.startswith("expected ")


def _claim_words(problem: Problem) -> str:
    stat = ", ".join(map(label_of, problem.facts["stat"].split(".")))
    return (
        f"{stat} is claimed to be {value_text(problem.facts['claimed'])}, but{problem.message.rpartition(', but')[2]}"
    )


def _mends(problem: Problem, key: Key, written: Written) -> list[dict[str, Any]]:
    """Edits that one click can make."""
    if key in written.strays:
        return [{"label": "Remove that field", "edit": {"op": "remove", "key": key}}]
    if _is_failed_claim(problem) and key[:1] == ("expect",):
        return [
            {
                "label": "Update the claim",
                "edit": {"op": "set", "key": key, "value": as_text(problem.facts["derived"])},
            },
            {"label": "Drop all claims", "edit": {"op": "remove", "key": key[:1]}},
        ]
    return []


def _named(key: Key) -> str:
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in key)[1:]


def _label(key: Key) -> str:
    return label_of(*(part for part in key if isinstance(part, str)))
