"""Saving the results of `balance` as a PDF of a heat map."""

from cardgen.core.cache import Cache
from cardgen.core.printing import Printing
from cardgen.games.calidar.battle.odds.balance import Balance
from cardgen.games.calidar.reports.heat_map import HeatMap
from cardgen.language.messages import speaking
from cardgen.print.pages.pdf import check_pdf, save_pdf
from cardgen.print.pages.sharing import document_pages
from cardgen.print.render.jobs import page_job
from cardgen.print.render.renderer import Renderer
from cardgen.write.disk.target import Target


def build_heat_map(balance: Balance, output: Target, printing: Printing) -> None:
    check_pdf(output)
    renderer, report = Renderer(Cache(None)), HeatMap(balance, printing.theme == "ink-saver")
    (faces,) = renderer.render([page_job("battle/heat-map.html", [], printing, report=report)], printing.templates)
    with speaking(printing.language):
        save_pdf(output, document_pages(faces, printing), renderer.cache, title=report.band.name)
