"""An objective in words, for a briefing, a log and the editor."""

from collections.abc import Sequence

from cardgen.rules.battlefield import Objective, number_of
from cardgen.rules.odds import Way

WAY_WORDS: dict[Way, str] = {
    "escape": "by escaping",
    "destroy": "by destroying its targets",
    "capture": "by capture",
    "survive": "by surviving",
    "hold": "by holding its hexes",
    "last_side": "as the last side in the fight",
    "points": "on points",
}


def task_of(objective: Objective) -> str:
    """What its side must do, as in "destroy Hammer and Tongs"."""
    vessels = _some_of([own.name for own in objective.vessels], objective.need)
    match objective.kind:
        case "escape":
            return f"escape by the {objective.edge} edge with {vessels}"
        case "destroy" | "capture":
            return f"{objective.kind} {vessels}"
        case "survive":
            return f"keep {vessels} safe until the battle ends"
    hexes = _some_of([f"hex {number_of(own)}" for own in objective.cells], objective.need)
    return f"hold {hexes} {f'for {objective.rounds} rounds in a row' if objective.rounds > 1 else 'for a round'}"


def _some_of(names: Sequence[str], need: int) -> str:
    if not names[1:]:
        return "".join(names)
    first, last = ", ".join(names[:-1]), names[-1]
    if need == len(names):
        return f"{first} and {last}"
    return f"{first} or {last}" if need == 1 else f"any {need} of {first} and {last}"
