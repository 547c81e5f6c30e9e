"""The page that walks a beginner through one round of a game's first scenario."""

from cardgen.core.printing import Printing
from cardgen.core.problems import refusal
from cardgen.language.messages import deferred, gettext, speaking
from cardgen.print.pages.imposition import Page
from cardgen.print.pages.pdf import check_pdf, save_pdf
from cardgen.print.pages.sharing import document_pages
from cardgen.print.render.jobs import page_job
from cardgen.print.render.renderer import Renderer
from cardgen.print.views.words import edition_words
from cardgen.project.deck import Deck
from cardgen.project.lookup import Lookup
from cardgen.project.settings import Project
from cardgen.read.spelling import quote
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.rules.scenario import Scenario
from cardgen.rules.stat import Standing
from cardgen.write.disk.target import Target

TITLE = deferred("Your first battle")
_MODULE = "reports.first_battle"


def build_first_battle(
    deck: Deck, project: Project, output: Target, printing: Printing, renderer: Renderer, game: str = DEFAULT_GAME
) -> int:
    """Returns the number of pages. The user's own ships and scenario, if they have those names, take part."""
    check_pdf(output)
    if not (name := project.games[game].first_battle):
        raise refusal("", f"{project.games[game].title} has no first battle to print", "Leave out --first-battle.")
    lookup = Lookup(deck)
    lookup.project = project
    if (scenario := lookup.scenario(name)).game != game:
        raise refusal("", f"your own {quote(name)} is a battle of another game", "Give your scenario another name.")
    pages = first_battle_pages(scenario, project, printing, renderer)
    with speaking(printing.language):
        save_pdf(output, pages, renderer.cache, title=gettext(TITLE))
    return len(pages)


def is_first_battle(scenario: Scenario, project: Project) -> bool:
    """A user's own scenario may have the name, and be another kind of battle."""
    game = project.games[scenario.game]
    return scenario.name == game.first_battle and bool(game.module(_MODULE).can_teach(scenario))


def first_battle_pages(scenario: Scenario, project: Project, printing: Printing, renderer: Renderer) -> list[Page]:
    """One, unless house rules make the round long. Raises CardgenError if the game cannot teach from this scenario."""
    name = scenario.game
    game, tables = project.games[name], project.tables(name)
    has_house_rules = any(entry.standing == Standing.HOUSE_RULE for entry in tables.entries.values())
    with speaking(printing.language):
        edition = edition_words(project.edition, has_house_rules=has_house_rules)
        report = game.module(_MODULE).first_battle(scenario, game.typed_tables(tables), edition)
    (faces,) = renderer.render([page_job(f"{name}/first-battle.html", [], printing, report=report)], printing.templates)
    return document_pages(faces, printing)
