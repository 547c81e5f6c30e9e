"""Jobs to faces, from the cache where it can be, in workers where it pays."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.cache import Cache
from cardgen.files import digest_of
from cardgen.problems import CardgenError, Problem
from cardgen.render import fingerprint
from cardgen.render.faces import Face, Rendered
from cardgen.render.jobs import Job
from cardgen.render.pango import require_pango
from cardgen.render.template_files import TemplateFiles
from cardgen.workers import in_parallel, usable_cores

if TYPE_CHECKING:
    from cardgen.render.compositor import Compositor

Outcome = Rendered | CardgenError
Attempt = Callable[[Job], Outcome]

# Fewer than this are drawn sooner than a worker starts.
_JOBS_FOR_A_WORKER = 6


@dataclass
class Renderer:
    cache: Cache = field(default_factory=Cache.of_user)
    workers: int | None = None  # one for each core, if not given
    # Told how many are drawn, and how many need to be.
    progress: Callable[[int, int], None] = lambda _done, _total: None

    def render(self, jobs: Sequence[Job], templates: Path | None = None) -> list[list[Face]]:
        """The faces of each job, in order. Every failure is reported, not only the first."""
        templates_digest = fingerprint.templates(TemplateFiles(templates))
        surroundings = fingerprint.toolchain() + templates_digest
        keys = [fingerprint.job_key(job, surroundings) for job in jobs]
        faces = [self.cache.get(key) for key in keys]
        missing = [index for index, found in enumerate(faces) if found is None]
        failures: dict[int, list[Problem]] = {}
        attempt = partial(_attempt, templates, templates_digest, self.cache.folder)
        with closing(self._draw(attempt, [jobs[index] for index in missing])) as outcomes:
            for done, (position, outcome) in enumerate(outcomes, 1):
                index = missing[position]
                if isinstance(outcome, CardgenError):
                    failures[index] = outcome.problems
                else:
                    faces[index] = outcome.faces
                    if outcome.cacheable:
                        self.cache.put(keys[index], outcome.faces)
                self.progress(done, len(missing))
        self.cache.trim()
        if failures:
            raise CardgenError(*dict.fromkeys(problem for index in sorted(failures) for problem in failures[index]))
        return faces

    def _draw(self, attempt: Attempt, jobs: list[Job]) -> Generator[tuple[int, Outcome], None, None]:
        if not jobs:
            return
        require_pango()
        count = min(self.workers or usable_cores(), len(jobs) // _JOBS_FOR_A_WORKER)
        yield from in_parallel(attempt, jobs, count) if count > 1 else enumerate(map(attempt, jobs))


def _attempt(templates: Path | None, templates_digest: str, cache: Path | None, job: Job) -> Outcome:
    try:
        rendered = _compositor(templates, templates_digest, cache).render(job)
        # A file that was saved during the drawing is not the one in the key.
        if templates and fingerprint.templates(TemplateFiles(templates)) != templates_digest:
            _compositor.cache_clear()
            return rendered._replace(cacheable=False)
    except CardgenError as error:
        return error
    if any(card.art and digest_of(card.art.files) != card.art.digest for card in job.cards):
        return rendered._replace(cacheable=False)
    return rendered


@lru_cache(maxsize=1)
def _compositor(templates: Path | None, templates_digest: str, cache: Path | None) -> "Compositor":
    """It holds templates and stylesheets, so a change to any of them makes a new one."""
    require_pango()
    from cardgen.render.compositor import Compositor

    # Users' templates may be saved in mid-build, so passages from those are kept in memory alone.
    kept = Cache(None if templates else cache)
    return Compositor(TemplateFiles(templates), kept, fingerprint.toolchain() + templates_digest)
