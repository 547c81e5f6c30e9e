"""Jobs to faces, from the cache where it can be, in workers where it pays."""

import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import field
from msgspec.structs import replace

from cardgen.core.cache import Cache
from cardgen.core.files import digest_of
from cardgen.core.problems import CardgenError, Problem, refusal
from cardgen.core.record import Mutable
from cardgen.core.workers import in_parallel, usable_cores
from cardgen.language.messages import speaking
from cardgen.print.render import fingerprint
from cardgen.print.render.deck_files import DeckFiles
from cardgen.print.render.faces import Face, LayerPool
from cardgen.print.render.jobs import Job, Rendered, card_wording_job
from cardgen.print.render.limits import drawing_limit, within_limits
from cardgen.print.render.own_fonts import adopt
from cardgen.print.render.pango import require_pango
from cardgen.print.render.substitutes import font_warnings
from cardgen.print.render.template_files import OwnTemplates, TemplateFiles, templates_in
from cardgen.print.render.wording import Wording

if TYPE_CHECKING:
    from cardgen.print.render.compositor import Compositor
    from cardgen.print.render.filler import Filler

Outcome = Rendered | CardgenError
Attempt = Callable[[Job], Outcome]

# Fewer than this are drawn sooner than a worker starts.
_JOBS_FOR_A_WORKER = 6
_WORDINGS_FOR_A_WORKER = 40


class Renderer(Mutable):
    cache: Cache = field(default_factory=Cache.of_user)
    workers: int | None = None  # one for each core, if not given
    # Told how many are drawn, and how many need to be.
    progress: Callable[[int, int], None] = lambda _done, _total: None
    # Told once of each font that another stood in for.
    warn: Callable[[Problem], None] = lambda problem: print(problem, file=sys.stderr)
    # The templates of jobs that must be looked at in every run, since they warn or cannot be kept in the cache.
    unrepeatable: set[str] = set()
    _warned: set[str] = set()

    def aside(self) -> "Renderer":
        """For small jobs that are no part of the progress that the user sees."""
        return replace(self, workers=1, progress=lambda _done, _total: None)

    def render(self, jobs: Sequence[Job], templates: Path | None = None) -> list[list[Face]]:
        """The faces of each job, in order. Every failure is reported, not only the first."""
        for look in {job.look for job in jobs}:
            adopt(look, self.cache)  # even cached faces need their fonts, to be put in a PDF
        faces = self._results(jobs, templates, self.progress)
        for problem in font_warnings(zip((job.location for job in jobs), faces, strict=True)):
            self.unrepeatable.update(job.template for job in jobs)
            if problem.message not in self._warned:
                self._warned.add(problem.message)
                self.warn(problem)
        return faces

    def wordings(self, jobs: Sequence[Job], templates: Path | None = None) -> list[Wording]:
        """For jobs that are `words_only`. These need neither WeasyPrint nor Pango."""
        return self._results(jobs, templates, lambda _done, _total: None) if jobs else []

    def _results(self, jobs: Sequence[Job], templates: Path | None, progress: Callable[[int, int], None]) -> list[Any]:
        """The jobs of each own game that has templates are done by themselves."""
        with_templates = {own for own in {job.game_folder for job in jobs} if own and templates_in(own.resolve())}
        folders = [job.game_folder if job.game_folder in with_templates else None for job in jobs]
        results, problems = {}, []
        for folder in dict.fromkeys(folders):
            try:
                alike = [job for job, own in zip(jobs, folders, strict=True) if own == folder]
                results[folder] = iter(self._results_with(alike, OwnTemplates(templates, folder), progress))
            except CardgenError as error:
                problems += error.problems
        if problems:
            raise CardgenError(*dict.fromkeys(problems))
        return [next(results[folder]) for folder in folders]

    def _results_with(
        self, jobs: list[Job], templates: OwnTemplates, progress: Callable[[int, int], None]
    ) -> list[Any]:
        templates_digest = fingerprint.templates(TemplateFiles(templates.deck, templates.game))
        key_of = partial(fingerprint.job_key, surroundings=fingerprint.toolchain() + templates_digest)
        pool, kept = LayerPool(), ((job, self.cache.get(key_of(job))) for job in jobs)
        results = [own if own is None or job.words_only else pool.faces(own) for job, own in kept]
        missing = [index for index, found in enumerate(results) if found is None]
        failures: dict[int, list[Problem]] = {}
        attempt = partial(_attempt, templates, templates_digest, self.cache.folder)
        with closing(self._draw(attempt, [jobs[index] for index in missing], templates)) as outcomes:
            for done, (position, outcome) in enumerate(outcomes, 1):
                job = jobs[index := missing[position]]
                if isinstance(outcome, CardgenError):
                    failures[index] = outcome.problems
                else:
                    results[index] = outcome.wording if job.words_only else pool.faces(outcome.faces)
                    if outcome.cacheable:
                        self.cache.put(key_of(job), results[index])
                        if outcome.wording and not job.words_only:
                            self.cache.put(key_of(card_wording_job(job.cards[0])), outcome.wording)
                    else:
                        self.unrepeatable.add(job.template)
                progress(done, len(missing))
        self.cache.trim()
        if failures:
            raise CardgenError(*dict.fromkeys(problem for index in sorted(failures) for problem in failures[index]))
        return results

    def _draw(
        self, attempt: Attempt, jobs: list[Job], templates: OwnTemplates
    ) -> Generator[tuple[int, Outcome], None, None]:
        if not jobs:
            return
        if not jobs[0].words_only:
            require_pango()
        share = _WORDINGS_FOR_A_WORKER if jobs[0].words_only else _JOBS_FOR_A_WORKER
        count = min(self.workers or usable_cores(), len(jobs) // share)
        if templates:
            yield from within_limits(attempt, jobs, max(1, count), templates)
        else:
            yield from in_parallel(attempt, jobs, count) if count > 1 else enumerate(map(attempt, jobs))


def warnings_of(job: Job, faces: list[Face]) -> list[Problem]:
    return font_warnings([(job.location, faces)])


def _attempt(templates: OwnTemplates, templates_digest: str, cache: Path | None, job: Job) -> Outcome:
    try:
        look_digest = fingerprint.look(job.look)
        fonts = tuple(adopt(job.look, Cache(cache)).items())
        with drawing_limit(job), speaking(job.language):
            if job.words_only:
                filler = _filler(templates, templates_digest)
                rendered = Rendered([], filler.wording(job), cacheable=not filler.loaded_a_deck_file)
            else:
                rendered = _compositor(templates, templates_digest, fonts, cache).render(job)
        # A file that was saved during the drawing is not the one in the key.
        if templates and fingerprint.own_templates_changed(templates, templates_digest):
            _compositor.cache_clear()
            _filler.cache_clear()
            return replace(rendered, cacheable=False)
    except CardgenError as error:
        return error
    except OSError as error:  # WeasyPrint copies its fonts to the temporary folder
        _compositor.cache_clear()
        advice = "Make room on the disk that holds the temporary folder, and check that it can be written to."
        return refusal("", f"cannot draw: {error.strerror or error}", advice)
    if fingerprint.look(job.look) != look_digest:
        return replace(rendered, cacheable=False)
    if any(card.art and digest_of(card.art.files) != card.art.digest for card in job.cards):
        return replace(rendered, cacheable=False)
    return rendered


@lru_cache(maxsize=2)  # the slips in a page's margin never have the deck's fonts
def _compositor(
    templates: OwnTemplates, templates_digest: str, fonts: tuple[tuple[str, str], ...], cache: Path | None
) -> "Compositor":
    """It holds templates and stylesheets, so a change to any of them makes a new one."""
    require_pango()
    from cardgen.print.render.compositor import Compositor

    surroundings = fingerprint.toolchain() + templates_digest + repr(fonts)
    return Compositor(DeckFiles(templates, dict(fonts)), Cache(cache), surroundings)


@lru_cache(maxsize=2)
def _filler(templates: OwnTemplates, templates_digest: str) -> "Filler":
    from cardgen.print.render.filler import Filler

    return Filler(TemplateFiles(templates.deck, templates.game))
