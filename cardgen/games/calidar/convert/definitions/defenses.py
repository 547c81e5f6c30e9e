"""A stat block's immunities and resistances as effects, where they are to an element of this game."""

import re

from cardgen.games.calidar.convert.common.values import joined
from cardgen.games.calidar.convert.definitions.yaml_lines import YamlField
from cardgen.games.calidar.rules import elements

_HEADING = re.compile(r"(?:damage )?(?:(immun)(?:e|ity|ities)|resist(?:ant|ances?)?)", re.I)
_ONLY_SOMETIMES = re.compile(r"\b(?:while|when|if|unless|except|only|in|or)\b|\(", re.I)


def as_effects(name: str, text: str) -> tuple[YamlField | None, str]:
    """The effects of a paragraph such as "Immune: fire, poison", and the rest of its text.

    Whatever has a condition stays text. So does a resistance such as "fire 10", which does not halve the damage.
    """
    if not (heading := _HEADING.fullmatch(name)):
        return None, text
    found, clauses = set(), []
    for clause in (own.strip() for own in text.rstrip(". ").split(";")):
        terms = {term: elements.named(term.removesuffix(" damage")) for term in re.split(r",? and |, ?", clause)}
        if any(terms.values()) and not _ONLY_SOMETIMES.search(clause):
            found |= set(filter(None, terms.values()))
            clause = ", ".join(term for term, element in terms.items() if not element)
        clauses.append(clause)
    if not found:
        return None, text
    effect = YamlField("immune" if heading[1] else "resists", elements.Elements(found))
    return YamlField("effects", [effect]), (rest := joined("; ", *clauses)) and f"Also {rest}."
