"""What a template sees as `card`. It is made from the card alone, and gives no way to the user's files."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.draw.badge import badge
from cardgen.draw.canvas import Canvas
from cardgen.draw.counters import CounterKind
from cardgen.draw.deck_plan import DeckPlan, deck_plan
from cardgen.draw.emblems import roundel
from cardgen.draw.tile import tile
from cardgen.language.messages import card_text, gettext, pgettext, translated
from cardgen.print.views import condition, extra_table, figure_band, pictures
from cardgen.print.views.figure_band import Cell
from cardgen.print.views.figure_band import Figure as Figure
from cardgen.print.views.game_tables import GameTables
from cardgen.print.views.regions import Region, Regions
from cardgen.print.views.running_text import FrontText
from cardgen.print.views.titles import Title, has_accented_capital, title
from cardgen.print.views.words import figure, isolated, joined
from cardgen.rules.battlefield import Battlefield
from cardgen.rules.card import REFERENCE, Ability, Card, Reference
from cardgen.rules.looks import Mount, ShipLook
from cardgen.rules.outline import Entry
from cardgen.rules.printed_names import printed_name
from cardgen.rules.stat import Standing, Stat
from cardgen.rules.tables import TableKey, TypedTables

ModelT = TypeVar("ModelT")
TablesT = TypeVar("TablesT")
_SHEET_EMBLEM = 40  # points that it takes from the title, as the badge does


class Tag(Record):
    """A few words in a corner of the picture."""

    text: str
    is_strong: bool = False


class Aid(Record):
    """The model of a game's play aid."""

    tables: TypedTables
    standings: dict[TableKey, Standing]
    edition: int
    deck_title: str
    battlefield: Battlefield | None = None  # in a kit, where it replaces the usual set-up and end
    has_conditions: bool = False


class View:
    """`name` and `stats` are promised to users' own templates."""

    color = "#33404f"
    wind_headings = 0  # on the compass that comes with its tile: 6 or 12, or 0 in a game without wind

    def __init__(self, card: Card) -> None:
        self._card = card
        self.name = printed_name(card.name)
        self.kind = card.kind
        self.game = card.game
        self.game_credit = translated(card.rulebook.credit)
        self.game_note = card.rulebook.note
        self.stats = card.stats
        self.find_revision: Callable[[], str] = str
        self.copies = card.copies
        self.abilities = tuple(map(printed_ability, card.abilities))
        self.additions = card.additions
        self.livery = card.livery
        self.overrides = {name: stat.why for name, stat in card.overrides.items()}
        # Each stat as text, with a dagger if it is overridden.
        self.shown = {
            name: (card.workings[name].in_print or figure(value)) + self.dagger(name)
            for name, value in card.stats.items()
        }

    @property
    def revision(self) -> str:
        return self.find_revision()

    @property
    def corner(self) -> str:
        """Beside the name, on the back."""
        # Translators: In the corner of a rule card. About 10 letters fit.
        return gettext("Rules")

    @property
    def sheet_abilities(self) -> Sequence[Ability]:
        """As its record sheet words them."""
        return self.abilities

    @property
    def has_tight_text(self) -> bool:
        return False

    @property
    def counters(self) -> dict[CounterKind, int]:
        """How many of each one vessel may need."""
        return {"moved": 1, "attacked": 1}

    def emblem(self, region: Region) -> Canvas:
        assert self.livery
        return roundel(self.livery, region.width)

    def dagger(self, *stats: str) -> str:
        return "†" if any(name in self.overrides for name in stats) else ""

    @property
    def reasons(self) -> list[str]:
        """A footnote for each override, and for each rule that is broken with a reason."""
        overrides = self._card.overrides.values()
        return [*map(_reason, overrides), *self._card.waived]

    @property
    def small_print(self) -> str:
        """What is not the rulebook's own, and credits."""
        small = self._card.small_print
        defaults, rules = (", ".join(map(translated, own)) for own in (small.house_defaults, small.house_rules))
        return joined(
            " ",
            # Translators: Figures that cardgen itself chose, where the rulebook gives none.
            defaults and gettext("House defaults: %(figures)s.", figures=defaults),
            # Translators: Figures that the players have changed.
            rules and gettext("House rules: %(figures)s.", figures=rules),
            small.credit if self.kind == REFERENCE else card_text(small.credit),
        )


class ReferenceView(View, Generic[TablesT]):
    def __init__(self, card: Card) -> None:
        super().__init__(card)
        reference: Reference = card.model
        self._tables: TablesT = card.model.tables
        self.rules = reference.values or {name: getattr(self._tables, name) for name in reference.quoted}
        self.lines = [] if reference.quoted else reference.tables.extra_tables.get(card.name, [])

    def blocks(self, width: float) -> list[str | extra_table.Grid]:
        """Those lines as paragraphs and tables."""
        return extra_table.blocks(list(map(card_text, self.lines)), width)

    def table_blocks(self, name: str, width: float) -> list[str | extra_table.Grid]:
        """One of a data game's tables, likewise."""
        return list(GameTables(self._card.model).blocks(name, width))


class CardView(View, Generic[ModelT]):
    """A card with a front. Each kind of each game says what goes on it."""

    panel_region = "panel"  # in regions.yaml
    diagram_region = "plan"  # within that; empty if there is no diagram

    def __init__(self, card: Card) -> None:
        super().__init__(card)
        assert card.cover
        self.model: ModelT = card.model
        # A vessel with a name of her own still says which card she is.
        made_from = printed_name(card.posting.card) if card.posting and card.posting.has_own_name else ""
        # The game's own is worded already.
        subtitle = card_text(card.own_subtitle) if card.cover.subtitle == card.own_subtitle else card.cover.subtitle
        self.subtitle = joined(" · ", isolated(made_from), isolated(subtitle))
        self.color = card.cover.color
        self.look = card.cover.look
        # What she brings from earlier battles, which her sheet shows and her card does not.
        self.lost, self.log = card.condition.lost, tuple(map(card_text, card.condition.log))
        self.losses, self.cost_remark = condition.losses_in_words(card), condition.cost_remark(card)

    @property
    def badge_text(self) -> str:
        assert self._card.cover
        return self._card.marked(self._card.cover.badge)

    @property
    def subtitle_line(self) -> str:
        return self.subtitle

    @property
    def scenery(self) -> str:
        """A sky, unless another backdrop is named."""
        return ""

    @property
    def standouts(self) -> str:
        """Whatever sets her crew apart, for a roster."""
        return ""

    @property
    def named_figures(self) -> Sequence[Entry]:
        """For a roster, where its captions were not worded to follow their figures."""
        return ()

    def panel_growth(self, regions: Regions) -> float:
        return 0

    def front_text(self, regions: Regions) -> FrontText | None:
        """Words that take the place of a diagram."""
        return None

    def cells(self, regions: Regions) -> list[Cell]:
        """One for each figure on the front."""
        return figure_band.cells(self.figures, regions.figures, figure_band.sizes_on(regions))

    @property
    def figures(self) -> list[Figure]:
        raise NotImplementedError

    @property
    def tags(self) -> list[Tag]:
        """At most one that is strong, and one that is not."""
        return []

    def panel(self, region: Region) -> Canvas:
        """The diagram under the picture."""
        raise NotImplementedError

    def badge(self, region: Region) -> Canvas:
        return badge(self.badge_text, min(region.width, region.height))

    def scene(self, region: Region, bleed: float = 0) -> pictures.Scene:
        return pictures.scene(self._card.name, self.look, self.scenery, self._card.art, region, bleed)

    def thumbnail(self, region: Region) -> Canvas:
        return pictures.likeness(self.look, self._card.art, region.width)

    def likeness(self, region: Region) -> Canvas:
        return pictures.likeness(self.look, self._card.art, region.width, region.height)

    def tile(self, across: float, plate: float) -> Canvas:
        subject = self._card.art or pictures.top_view(self.look)
        return tile(subject, self.badge_text, self.color, across, plate, self.livery)

    def sheet_band(self, band: Region, name: Region, cell: Region, copy: int) -> tuple[Title, list[Cell]]:
        """The title, and a cell for each figure at the right of the band. The title has the room that they leave."""
        count = len(self.figures)
        cells = Region(cell.right - count * cell.width, cell.top, count * cell.width, cell.height).within(band)
        growth = min(figure_band.shortfall(self.figures, cells, figure_band.ON_A_SHEET), max(0, 2 * cells.top - 4))
        cells = Region(cells.left, cells.top - growth / 2, cells.width, cells.height + growth)
        indent = _SHEET_EMBLEM if self.livery else 0 if self.badge_text else -_SHEET_EMBLEM
        room = Region(name.left + indent, name.top, name.width - cells.width - indent, name.height).within(band)
        fleet = self.livery and self.livery.fleet != self._card.name and isolated(printed_name(self.livery.fleet))
        subtitle = joined(" · ", fleet, self.subtitle_line)
        numbered = f"{isolated(self.name)} · {copy}" if self.copies > 1 else self.name
        # On a half sheet, the accent of a capital would stand above the band.
        largest = min(22, (room.height - 11) / 1.4) if has_accented_capital(numbered) else 22
        figures = figure_band.cells(self.figures, cells, figure_band.ON_A_SHEET)
        return title(numbered, room, largest, subtitle, 9.5), figures


class ShipView(CardView[ModelT]):
    """A ship whose panel is its deck plan."""

    @property
    def sections(self) -> Sequence[str]:
        # Translators: The three sections of a deck plan.
        return pgettext("deck plan", "FORE"), pgettext("deck plan", "MIDSHIP"), pgettext("deck plan", "AFT")

    @property
    def mounts(self) -> Sequence[Mount]:
        raise NotImplementedError

    @property
    def plan_key(self) -> str:
        """For games whose weapons have a facing but no arc."""
        has_fans = any(mount.arcs for mount in self.mounts)
        return gettext("Fans on the plan show facing, not exact arcs.") if has_fans else ""

    def panel(self, region: Region, text_size: float = 6.5) -> DeckPlan:
        assert isinstance(self.look, ShipLook)
        width, height = region.width, region.height
        return deck_plan(self.look, self.mounts, width, height, sections=self.sections, text_size=text_size)

    def sheet_plan(self, region: Region) -> Canvas:
        return self.panel(region, 9)


def printed_ability(ability: Ability) -> Ability:
    return replace(ability, name=card_text(ability.name), text=card_text(ability.text))


def _reason(stat: Stat) -> str:
    label, why = translated(stat.label), card_text(stat.why)
    # Translators: A footnote on a figure that its author set, with the author's reason.
    return "† " + gettext("%(label)s %(value)s: %(reason)s", label=label, value=_overridden(stat), reason=why)


def _overridden(stat: Stat) -> str:
    value = stat.value
    if isinstance(value, Mapping):
        # Translators: Stands for a whole table of figures.
        return gettext("table")
    return ", ".join(map(str, value)) if isinstance(value, list) else stat.in_print or figure(value)
