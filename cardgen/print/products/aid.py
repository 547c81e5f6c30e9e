"""The play aid: all the rules of battle, with a project's own tables."""

from pathlib import Path

from msgspec.structs import replace

from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError, Location, has_errors
from cardgen.print.pages.imposition import Page
from cardgen.print.pages.pdf import check_pdf, save_pdf
from cardgen.print.render.jobs import page_job
from cardgen.print.render.renderer import Renderer
from cardgen.print.views.view import Aid
from cardgen.project.boundary import PROJECT_FILES
from cardgen.project.loading import load_deck
from cardgen.project.settings import Project, Projects, Ruleset
from cardgen.rules.card import Card, SmallPrint
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.rules.scenario import Scenario
from cardgen.write.disk.target import Target

LAYOUT = "duplex"


def project_here(rules: Ruleset) -> Project:
    """That of the deck that `build` would print. Errors in definitions do not matter, but those in settings do."""
    own, deck = Projects(rules).of(Path()), load_deck(rules=rules)
    if has_errors(in_settings := [found for found in deck.problems if _is_settings(found.location)]):
        raise CardgenError(*in_settings)
    # A deck with no readable file has met no settings.
    return deck.project if deck.is_bundled or deck.project.folder else own


def build_aid(project: Project, output: Target, printing: Printing, renderer: Renderer) -> int:
    """Returns the number of pages."""
    check_pdf(output)
    pages = aid_pages(project, printing, renderer)
    save_pdf(output, pages, renderer.cache, title=project.title or "Rules of battle", layout=LAYOUT)
    return len(pages)


def aid_pages(project: Project, printing: Printing, renderer: Renderer, scenario: Scenario | None = None) -> list[Page]:
    """Two, unless house rules need more. Those for a `scenario` give its own map and ways to win."""
    game = project.games[scenario.game if scenario else DEFAULT_GAME]
    tables = project.tables(game.name)
    standings = {key: entry.standing for key, entry in tables.entries.items()}
    aid = Aid(game.typed_tables(tables), standings, project.edition, project.title)
    if scenario:
        aid = replace(aid, battlefield=scenario.battlefield, has_conditions=bool(scenario.conditions))
    card = Card(
        "Rules of Battle",
        "aid",
        game.name,
        Location(""),
        aid,
        game.rulebook,
        small_print=SmallPrint(),
        folder=project.folder or Path.cwd(),
    )
    (faces,) = renderer.render([page_job(f"{game.name}/aid.html", [card], printing)], printing.templates)
    return [Page.of(face) for face in faces]


def _is_settings(place: Location) -> bool:
    return Path(place.file).name.lower() in PROJECT_FILES
