"""All that a table needs for one battle, as one double-sided print job."""

from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from cardgen.core.cache import key_for
from cardgen.core.language import ENGLISH
from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError, OptionError
from cardgen.core.record import Record
from cardgen.language.codes import base_of
from cardgen.language.messages import deferred, gettext, speaking, spoken
from cardgen.print.pages.double_sided import Sheet, gathered, one_sided, two_sided
from cardgen.print.pages.imposition import FLIPS, PRINTING_ADVICE, Grid, Page
from cardgen.print.pages.pdf import check_pdf, save_pdf
from cardgen.print.pages.sharing import Handout, document_pages, on_paper, shared_pages
from cardgen.print.products.aid import aid_pages, has_aid
from cardgen.print.products.cards import card_pages
from cardgen.print.products.first_battle import TITLE as FIRST_BATTLE
from cardgen.print.products.first_battle import first_battle_pages, is_first_battle
from cardgen.print.products.sheets import record_sheets
from cardgen.print.products.table_map import chart_of, check_map_size, map_pages
from cardgen.print.products.tokens import USUAL_TILE, check_tiles, token_pages
from cardgen.print.render.jobs import page_job, paper_job
from cardgen.print.render.renderer import Renderer
from cardgen.print.revisions.changes import copies_to_reprint
from cardgen.print.revisions.earlier import earlier_manifest
from cardgen.print.revisions.manifest import Paper, encode_manifest
from cardgen.print.revisions.records import Recorder
from cardgen.print.views.briefing import Content, Odds, briefing_of, odds_of
from cardgen.print.views.roster import roster_of
from cardgen.project.reference_cards import reference_cards
from cardgen.project.settings import Project
from cardgen.rules.battlefield import terrain_title
from cardgen.rules.card import Card
from cardgen.rules.odds import Simulation, Tally
from cardgen.rules.printed_names import printed_name
from cardgen.rules.scenario import Scenario
from cardgen.write.disk.target import Target

PARTS = ("briefing", "odds", "rosters", "aid", "first-battle", "cards", "sheets", "tiles", "counters", "map")
_CARDS, _SHEETS = deferred("Cards"), deferred("Record sheets")
# Translators: The first page of a kit, with the story of the battle and its set-up.
_BRIEFING = deferred("Briefing")
_PIECES = {
    # Translators: The hexagonal pieces that stand for vessels on the map.
    ("tiles",): deferred("Tiles"),
    ("counters",): deferred("Counters"),
    ("tiles", "counters"): deferred("Tiles and counters"),
}
_VESSELS_FOR_ODDS = 4000  # added up over the battles, which keeps the wait to some seconds


class Part(Record):
    """Its title and its advice are `deferred` messages. The manifest knows it by its English title."""

    title: str
    advice: str
    sheets: list[Sheet]
    handouts: list[Handout] = []  # what its sheets are cut into, if they are handed out


class Kit(Record):
    scenario: Scenario
    project: Project
    printing: Printing
    across: float = USUAL_TILE  # a hex
    parts: Collection[str] = PARTS

    @property
    def cards(self) -> list[Card]:
        return self.scenario.cards

    @property
    def vessels(self) -> list[Card]:
        return [card for card in self.cards if card.is_vessel]

    @property
    def has_own_aid(self) -> bool:
        return has_aid(self.project.games[self.scenario.game], self.printing)

    @property
    def rule_cards(self) -> list[Card]:
        """A game with no aid has these in its place."""
        is_wanted = "aid" in self.parts and not self.has_own_aid
        return reference_cards(self.project, [self.scenario.game]) if is_wanted else []

    @property
    def has_first_battle(self) -> bool:
        """Only the kit of the scenario that it teaches has that page."""
        return "first-battle" in self.parts and is_first_battle(self.scenario, self.project)

    @property
    def has_briefing(self) -> bool:
        """A fleet by itself has no battle to be briefed on."""
        return "briefing" in self.parts and len(self.scenario.sides) > 1

    @property
    def simulation(self) -> Simulation | None:
        """None if its odds are not wanted, or cannot be had."""
        with suppress(CardgenError):
            return self._simulation()
        return None

    @property
    def simulation_for_briefing(self) -> Simulation | None:
        return None if self.why_no_odds else self._simulation()

    @property
    def why_no_odds(self) -> str:
        """Empty unless its game has a simulator, which cannot fight these sides or judge who wins."""
        try:
            simulation = self._simulation()
        except CardgenError as error:
            if base_of(spoken().code) == ENGLISH:  # the only language that errors come in
                return f"There are no odds, since {error.problems[0].message}."
            return gettext("There are no odds, since the simulator cannot fight these sides.")
        if simulation and self.scenario.conditions:
            return gettext(
                "There are no odds, since the special conditions are only words, which the simulator cannot judge."
            )
        return ""

    def _simulation(self) -> Simulation | None:
        game = self.project.games[self.scenario.game]
        if game.simulate and len(self.scenario.sides) == 2 and self.has_briefing and "odds" in self.parts:
            return game.simulate(self.scenario, game.typed_tables(self.project.tables(game.name)))
        return None

    @property
    def usual_battles(self) -> int:
        return max(100, min(1000, _VESSELS_FOR_ODDS // len(self.vessels) // 100 * 100))

    def check(self, output: Target) -> None:
        """Refuses at once what would fail after the battles were fought."""
        check_pdf(output)
        if not (self.has_briefing or set(self.parts) - {"briefing", "odds"}):
            raise OptionError("that leaves nothing to print")
        Grid.for_printing(self.double_sided)
        if "tiles" in self.parts:
            check_tiles(self.vessels, self.across, self.printing.paper)
        if "map" in self.parts:
            check_map_size(chart_of(self.scenario, self.across), self.printing)

    @property
    def double_sided(self) -> Printing:
        """A project may fold its cards, but a kit is always flipped."""
        return self.printing if self.printing.layout in FLIPS else replace(self.printing, layout="duplex")


def build_kit(
    kit: Kit, output: Target, renderer: Renderer, tally: Tally | None = None, changed_since: Path | None = None
) -> list[Content]:
    """`tally` has the odds. Returns where each part lies. The renderer's progress counts parts.

    Writes nothing if `changed_since` leaves nothing to print.
    """
    kit.check(output)
    before = earlier_manifest(changed_since, output.path) if changed_since else None
    press = _Press(replace(kit, printing=kit.double_sided), Renderer(renderer.cache, renderer.workers))
    parts = press.parts(renderer.progress)
    if not (parts or kit.has_briefing):
        raise OptionError("that leaves nothing to print, since this game has no rule cards")
    if kit.has_briefing:
        # It lists the pages of the other parts, which follow from its own length.
        briefing = Part(_BRIEFING, "", [])
        for length in range(1, 10):
            briefing = replace(briefing, sheets=press.briefing(_contents(parts, length), tally))
            if len(briefing.sheets) <= length:
                break
        parts.insert(0, briefing)
    recorder = Recorder(renderer, kit.printing.templates)
    recorded = recorder.records([*kit.cards, *kit.rule_cards], kit.project, with_sheets="sheets" in kit.parts)
    paper = {part.title: list(map(_digest, part.handouts or part.sheets)) for part in parts}
    if before:
        earlier, printed = before.cards, before.paper
        # Changed cards and handouts are laid out anew. Anything else is replaced a whole sheet of paper at a time.
        counts = copies_to_reprint(earlier if _CARDS in printed or not printed else [], recorded)
        cards = [card for card, count in zip(kit.cards, counts, strict=False) if count]
        parts = [
            replace(part, sheets=press.cards(cards) if part.title == _CARDS else press.unprinted(part, printed))
            for part in parts
        ]
        if not (parts := [part for part in parts if part.sheets]):
            return []
        # A part that is left out this time still lies on the table as it was.
        recorded = earlier if {_CARDS, _SHEETS} & (printed.keys() - paper.keys()) else recorded
        paper = printed | paper
    blank, pages, manifest = press.blank(), [], encode_manifest(recorded, paper)
    with speaking(kit.printing.language):
        for part in parts:
            own = gathered(part.sheets, blank)
            pages += [replace(first, part=gettext(part.title)) for first in own[:1]] + own[1:]
        title, layout = kit.scenario.title, kit.double_sided.layout
        save_pdf(output, pages, renderer.cache, title=title, layout=layout, manifest=manifest)
    return _contents(parts)


def _digest(piece: Sheet | Handout) -> str:
    return key_for(piece)[:16]


def _contents(parts: list[Part], sheets_before: int = 0) -> list[Content]:
    contents = []
    for part in parts:
        first, sheets_before = 2 * sheets_before + 1, sheets_before + len(part.sheets)
        contents.append(Content(part.title, f"{first}–{2 * sheets_before}", part.advice))
    return contents


class _Press(Record):
    kit: Kit
    renderer: Renderer

    def parts(self, progress: Callable[[int, int], None]) -> list[Part]:
        wanted, has_own_aid = self.kit.parts, self.kit.has_own_aid
        pieces = _PIECES.get(tuple(part for part in ("tiles", "counters") if part in wanted), "")
        # Translators: "Them" are cards, or tiles and counters.
        cut_out = deferred("Cut them out.")
        makers: list[tuple[object, str, str, Callable[[], list[Sheet] | list[Handout]]]] = [
            # Translators: The parts of a kit, each with what to do with it. A roster lists one side's vessels.
            (
                "rosters" in wanted,
                deferred("Rosters"),
                deferred("Cut on any dashes. Each side gets its own."),
                self._rosters,
            ),
            (
                "aid" in wanted and has_own_aid,
                deferred("Rules of battle"),
                deferred("Keep it beside the map."),
                self._aid,
            ),
            ("aid" in wanted and not has_own_aid, deferred("Rule cards"), cut_out, self._rule_cards),
            (self.kit.has_first_battle, FIRST_BATTLE, deferred("Follow it before you play."), self._first_battle),
            ("cards" in wanted, _CARDS, deferred("Cut them out, from the front."), lambda: self.cards(self.kit.cards)),
            ("sheets" in wanted, _SHEETS, deferred("Cut on any dashes, and hand them out."), self._sheets),
            (pieces, pieces, cut_out, self._tokens),
            ("map" in wanted, deferred("Map"), deferred("Trim and join its pages."), self._map),
        ]
        chosen, parts = [maker for maker in makers if maker[0]], []
        for _, title, advice, make in chosen:
            made = make()
            handouts = [own for own in made if isinstance(own, Handout)]
            sheets = [own for own in made if not isinstance(own, Handout)] + self._handed_out(handouts)
            parts.append(Part(title, advice, sheets, handouts))
            progress(len(parts), len(chosen))
        return [part for part in parts if part.sheets]  # a game may have no rule cards

    def unprinted(self, part: Part, printed: Paper) -> list[Sheet]:
        digests = {digest for own in printed.values() for digest in own}
        if part.handouts:
            return self._handed_out([handout for handout in part.handouts if _digest(handout) not in digests])
        return [sheet for sheet in part.sheets if _digest(sheet) not in digests]

    def briefing(self, contents: list[Content], tally: Tally | None) -> list[Sheet]:
        scenario, project, printing = self.kit.scenario, self.kit.project, self.kit.printing
        tables = project.games[scenario.game].typed_tables(project.tables(scenario.game))
        with speaking(printing.language):
            odds = odds_of(tally, simulation) if tally and (simulation := self.kit.simulation_for_briefing) else None
            odds = Odds([], why) if (why := self.kit.why_no_odds) else odds
            how_to_print = gettext(PRINTING_ADVICE[printing.layout])
            briefing = briefing_of(scenario, tables, project.edition, odds, contents, how_to_print)
        job = page_job("kit/briefing.html", [], printing, report=briefing)
        return self._to_read(document_pages(self.renderer.render([job], printing.templates)[0], printing))

    def blank(self) -> Page:
        """It has a line of text, since some printers skip an empty page, and would turn all later sheets over."""
        printing = self.kit.printing
        return Page.of(self.renderer.render([paper_job("kit/blank.html", printing)], printing.templates)[0][0])

    def _rosters(self) -> list[Handout]:
        scenario, jobs = self.kit.scenario, []
        with speaking(self.kit.printing.language):
            names = [printed_name(side.name) for side in scenario.sides]
            for side, start in zip(scenario.sides, scenario.battlefield.starts, strict=True):
                roster = roster_of(side, start, scenario.title) if scenario.sides[1:] else roster_of(side, None, "")
                jobs.append(page_job("kit/roster.html", side.cards, self.kit.printing, report=roster))
        return list(map(Handout, names, self.renderer.render(jobs, self.kit.printing.templates)))

    def _aid(self) -> list[Sheet]:
        kit = self.kit
        scenario = kit.scenario if kit.scenario.sides[1:] else None
        return self._to_read(aid_pages(kit.project, kit.scenario.game, kit.printing, self.renderer, scenario))

    def _first_battle(self) -> list[Sheet]:
        return self._to_read(first_battle_pages(self.kit.scenario, self.kit.project, self.kit.printing, self.renderer))

    def _rule_cards(self) -> list[Sheet]:
        return self.cards(self.kit.rule_cards)

    def cards(self, cards: list[Card]) -> list[Sheet]:
        """Imposition has already turned the backs."""
        return two_sided(card_pages(cards, [1] * len(cards), self.kit.printing, self.renderer)[1]) if cards else []

    def _sheets(self) -> list[Handout]:
        return record_sheets(self.kit.vessels, self.kit.printing, self.renderer)

    def _tokens(self) -> list[Sheet]:
        kit, battlefield = self.kit, self.kit.scenario.battlefield
        pages = token_pages(
            kit.vessels,
            kit.printing,
            self.renderer,
            kit.across,
            with_tiles="tiles" in kit.parts,
            with_counters="counters" in kit.parts,
            # On a map of one's own, the terrain needs tiles.
            terrain=[] if "map" in kit.parts else sorted(battlefield.terrain.values(), key=terrain_title),
            has_wind=bool(battlefield.wind_from or battlefield.wind_strength),
            how_to_print=deferred("Print at actual size (100%%)."),
        )
        return one_sided(pages)

    def _map(self) -> list[Sheet]:
        return one_sided(map_pages(chart_of(self.kit.scenario, self.kit.across), self.kit.printing, self.renderer))

    def _to_read(self, pages: list[Page]) -> list[Sheet]:
        return two_sided(pages, self.kit.printing.layout)

    def _handed_out(self, handouts: list[Handout]) -> list[Sheet]:
        """Only a handout that has a sheet to itself runs on to the back, so no cut crosses any words."""
        printing = self.kit.printing
        shared = shared_pages(handouts, printing)
        if printing.is_large:
            return one_sided(on_paper([page for pages in shared for page in pages], printing))
        return [sheet for pages in shared for sheet in self._to_read(pages)]
