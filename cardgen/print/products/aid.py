"""The play aid: all the rules of battle, with a project's own tables."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError, Location, has_errors, refusal
from cardgen.language.messages import gettext, speaking
from cardgen.print.pages.double_sided import two_sided
from cardgen.print.pages.imposition import Page
from cardgen.print.pages.pdf import check_pdf, save_pdf
from cardgen.print.pages.sharing import document_pages
from cardgen.print.products.cards import card_pages
from cardgen.print.render.jobs import page_job
from cardgen.print.render.renderer import Renderer
from cardgen.print.render.template_files import TemplateFiles
from cardgen.print.views.view import Aid
from cardgen.project.boundary import PROJECT_FILES
from cardgen.project.deck import Deck
from cardgen.project.loading import load_deck
from cardgen.project.reference_cards import reference_cards
from cardgen.project.settings import Project, Projects, Ruleset
from cardgen.rules.card import Card, Reference, SmallPrint
from cardgen.rules.game import Game
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.rules.scenario import Scenario
from cardgen.write.disk.target import Target

LAYOUT = "duplex"


def project_here(rules: Ruleset) -> Project:
    return deck_here(rules)[1]


def deck_here(rules: Ruleset) -> tuple[Deck, Project]:
    """The deck that `build` would print, and its project. Only errors in its settings matter."""
    own, deck = Projects(rules).of(Path()), load_deck(rules=rules)
    if has_errors(in_settings := [found for found in deck.problems if _is_settings(found.location)]):
        raise CardgenError(*in_settings)
    # A deck with no readable file has met no settings.
    return deck, deck.project if deck.is_bundled or deck.project.folder else own


def has_aid(game: Game[Any], printing: Printing) -> bool:
    """A game that is written as data has one if the user has given it a template."""
    files = TemplateFiles(printing.templates, game.rulebook.templates)
    return game.has_aid or bool(files.template(f"{game.name}/aid.html"))


def build_aid(
    project: Project, output: Target, printing: Printing, renderer: Renderer, game: str = DEFAULT_GAME
) -> int:
    """Returns the number of pages. A game with no aid has its rule cards in its place."""
    check_pdf(output)
    if has_aid(project.games[game], printing):
        sheets = two_sided(aid_pages(project, game, printing, renderer), LAYOUT)
        pages = [page for sheet in sheets for page in sheet if page]
    elif cards := reference_cards(project, [game]):
        pages = card_pages(cards, [1] * len(cards), replace(printing, layout=LAYOUT), renderer)[1]
    else:
        advice = "List rule cards under reference in its game.yaml, or put an aid.html beside that."
        raise refusal("", f"{project.games[game].title} has no rules to print", advice)
    with speaking(printing.language):
        save_pdf(output, pages, renderer.cache, title=project.title or gettext("Rules of battle"), layout=LAYOUT)
    return len(pages)


def aid_pages(
    project: Project, name: str, printing: Printing, renderer: Renderer, scenario: Scenario | None = None
) -> list[Page]:
    """Two, unless house rules need more. Those for a `scenario` give its own map and ways to win."""
    game, tables = project.games[name], project.tables(name)
    aid: Aid | Reference
    if game.is_data:
        aid = Reference(f"{name}/aid", game.typed_tables(tables), tuple(tables.values), tables.values)
    else:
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
        language=project.language,
    )
    (faces,) = renderer.render([page_job(f"{game.name}/aid.html", [card], printing)], printing.templates)
    return document_pages(faces, printing)


def _is_settings(place: Location) -> bool:
    return Path(place.file).name.lower() in PROJECT_FILES
