"""Saving one battle as a PDF, with a map for each round."""

from collections.abc import Sequence

from cardgen.core.cache import Cache
from cardgen.core.printing import Printing
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.odds.sides import Side
from cardgen.games.calidar.reports.replay import replay_of
from cardgen.language.messages import speaking
from cardgen.print.pages.pdf import check_pdf, save_pdf
from cardgen.print.pages.sharing import document_pages
from cardgen.print.render.jobs import page_job
from cardgen.print.render.renderer import Renderer
from cardgen.write.disk.target import Target


def build_replay(
    battle: BattleState, sides: Sequence[Side], seed: int, edition: int, output: Target, printing: Printing
) -> int:
    """Returns the number of pages."""
    check_pdf(output)
    with speaking(printing.language):
        renderer, replay = Renderer(Cache(None)), replay_of(battle, sides, seed, edition)
        (faces,) = renderer.render([page_job("battle/replay.html", [], printing, report=replay)], printing.templates)
        pages = document_pages(faces, printing)
        save_pdf(output, pages, renderer.cache, title=replay.band.name)
    return len(pages)
