"""The limits of time and memory on a deck's own templates, which may come from a stranger.

A template can loop without end in Jinja or in its layout, so all of its drawing is done in a process that can be ended.
"""

import atexit
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext

from cardgen.core.files import MEGABYTE
from cardgen.core.problems import CardgenError, refusal
from cardgen.core.workers import Outcome, Overrun, Workers, is_watched, time_limit
from cardgen.print.render.jobs import Job
from cardgen.print.render.template_files import OwnTemplates

MOST_MEMORY = 1500 * MEGABYTE  # the largest picture that a card may have takes about 1,000 to draw
FILLING_SECONDS = 6
DRAWING_SECONDS = 60
_USUAL_TEXT = 50_000  # characters; a job gets as long again for each such amount that its cards hold

# They are kept, since one takes longer to start than to draw a card.
_WATCHED = Workers(MOST_MEMORY)
atexit.register(_WATCHED.close)


def within_limits(
    attempt: Callable[[Job], Outcome], jobs: Sequence[Job], count: int, templates: OwnTemplates
) -> Iterator[tuple[int, Outcome]]:
    """The first job that goes past a limit stops them all, since the others would each take as long."""
    try:
        yield from _WATCHED.run(attempt, jobs, count)
    except Overrun as overrun:
        raise _blame(overrun, jobs[overrun.index], templates) from None


def filling_limit(job: Job) -> AbstractContextManager[None]:
    return time_limit(FILLING_SECONDS * _weight(job)) if is_watched() else nullcontext()


def drawing_limit(job: Job) -> AbstractContextManager[None]:
    return time_limit(DRAWING_SECONDS * _weight(job)) if is_watched() else nullcontext()


def _weight(job: Job) -> float:
    return 1 + sum(len(repr((card.model, card.abilities))) for card in job.cards) / _USUAL_TEXT


def _blame(overrun: Overrun, job: Job, templates: OwnTemplates) -> CardgenError:
    excess = "takes too long" if overrun.resource == "time" else f"takes over {MOST_MEMORY // MEGABYTE:,} MB of memory"
    folders = [folder for folder in (templates.deck, templates.game) if folder]
    own = {path: folder for folder in folders for path in sorted(folder.rglob("*")) if path.suffix in (".html", ".css")}
    advice = "Look for a loop that runs too often, or a size that is far too large."
    named = [path for path in own if path.as_posix().endswith(f"/{job.template}")] or list(own) * (len(own) == 1)
    if named:
        return refusal(named[0], f"this template {excess}, so it was stopped", advice)
    names = ", ".join(path.relative_to(folder).as_posix() for path, folder in list(own.items())[:10])
    return refusal(folders[0], f"{job.template} {excess} with these templates: {names}", advice)
