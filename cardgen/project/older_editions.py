"""Telling a user whose claims were written for an older edition how to keep that edition."""

from collections.abc import Callable

from msgspec.structs import replace

from cardgen.core.problems import Location, Problem
from cardgen.project.derivation import Outcome
from cardgen.project.settings import Project


def with_edition_hints(problems: list[Problem], project: Project, read: Callable[[Project], Outcome]) -> list[Problem]:
    """Add to the hint of each failed claim that an older edition would satisfy, unless the user chose an edition.

    `read` works the same definition out again under another project.
    """
    unexplained = set() if project.names_edition else _failed_claims(problems)
    for edition in range(project.edition - 1, 0, -1):
        if not (unexplained and (older := project.in_edition(edition))):
            continue
        definition, older_problems = read(older)
        holding = unexplained - _failed_claims(older_problems) if definition else set()
        unexplained -= holding
        problems = [
            replace(problem, hint=f"{problem.hint.removesuffix('.')}. {_advice(edition, project)}")
            if _claim(problem) in holding
            else problem
            for problem in problems
        ]
    return problems


def _claim(problem: Problem) -> tuple[Location, str | None]:
    return problem.location, problem.facts.get("stat")


def _failed_claims(problems: list[Problem]) -> set[tuple[Location, str | None]]:
    return {_claim(problem) for problem in problems if "claimed" in problem.facts}


def _advice(edition: int, project: Project) -> str:
    place = "cardgen.yaml" if project.folder else "a cardgen.yaml beside your files"
    return (
        f"This holds in edition {edition}, but no edition is named, so edition {project.edition} applies. "
        f"To keep the older figures, put edition: {edition} in {place}."
    )
