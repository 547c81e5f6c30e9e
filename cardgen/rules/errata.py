"""A card whose rules were misprinted must get a new revision code, though none of its figures change."""

from cardgen.rules.revision import Contents


def corrections(*rules: object) -> Contents:
    """For a card's contents, where `diff` shows them. Write each as `condition and "rule"`, and never reword one."""
    named = [rule for rule in rules if rule and isinstance(rule, str)]
    return {"corrected": named} if named else {}
