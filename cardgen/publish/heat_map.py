"""Every card against every other, as a heat map."""

from pathlib import Path

from cardgen.battle.balance import Balance
from cardgen.cache import Cache
from cardgen.output.imposition import Page
from cardgen.output.pdf import save_pdf
from cardgen.printing import Printing
from cardgen.publish.cards import guard_output
from cardgen.render.jobs import page_job
from cardgen.render.renderer import Renderer
from cardgen.views.heat_map import HeatMap


def build_heat_map(balance: Balance, output: Path, printing: Printing) -> None:
    guard_output(output)
    renderer = Renderer(Cache(None))
    job = page_job("battle/heat-map.html", [], printing, report=HeatMap(balance, printing.theme == "ink-saver"))
    (faces,) = renderer.render([job], printing.templates)
    save_pdf(output, [Page.of(face) for face in faces], renderer.cache, title="Balance")
