"""What a game.yaml says, once it is read. grammar.yaml has the same names, and the guide has their meanings."""

from typing import Any

from cardgen.core.problems import Location
from cardgen.core.record import Record
from cardgen.read.yaml.nodes import Node
from cardgen.rules.formulas.syntax import Formula
from cardgen.rules.stat import Standing
from cardgen.rules.tables import Tables

Cerberus = dict[str, Any]
ANY_VALUE: Cerberus = {"type": ["string", "number", "boolean"], "maxlength": 2000, "meta": {"form": "value"}}
ListPath = tuple[str, ...]  # the lists or groups that lead to an item, as in ("turrets", "weapons"). Empty for the card


class Style(Record):
    """How a field or a stat prints."""

    label: str
    unit: str = ""
    show: bool = True
    format: str = ""
    decimals: int | None = None


class Case(Record):
    formula: Formula
    when: Formula | None
    explain: Formula | None
    standing: Standing
    source: str


class StatRule(Record):
    name: str
    each: ListPath
    location: Location
    cases: tuple[Case, ...]  # with none, it is the field of the same name
    style: Style
    prints: Formula | None
    # What a claim or an override must be. None for a line of working and for an item's stat, which take neither.
    rule: Cerberus | None
    footnote: bool  # whether the card's small print names it for a house default or a house rule
    hidden: bool  # a line of working that `explain` leaves out

    @property
    def full_name(self) -> str:
        return ".".join((*self.each, self.name))

    @property
    def formulas(self) -> list[Formula]:
        return [own for case in self.cases for own in (case.when, case.formula, case.explain) if own]


class Loop(Record):
    """A check is held once for each of these values, which its formulas know by this name."""

    name: str
    values: Formula


class Check(Record):
    name: str
    each: ListPath
    test: Formula
    is_error: bool
    loop: Loop | None = None
    when: Formula | None = None
    says: Formula | None = None
    fix: Formula | None = None
    at: Formula | None = None
    firm: bool = False  # no definition can waive it
    source: str = ""


class WeaponFigure(Record):
    formula: Formula
    when: Formula | None = None


class WeaponRules(Record):
    items: Formula | None = None
    name: Formula | None = None
    count: Formula | None = None
    at: Formula | None = None
    facing: Formula | None = None
    fan: Formula | None = None
    pivot: tuple[str, ...] = ()
    alike: Formula | None = None
    figures: dict[str, WeaponFigure] | None = None


class Named(Record):
    """A field or a stat that a card or a sheet names."""

    name: str
    location: Location
    label: str = ""


class MarkRule(Record):
    at: Formula  # one number, or a list
    label: Formula | None = None


class TrackRule(Record):
    boxes: Formula
    name: str = ""
    label: Formula | None = None
    parts: Formula | None = None
    rows: Formula | None = None
    marks: tuple[MarkRule, ...] = ()
    remark: Formula | None = None

    @property
    def subject(self) -> str:
        """The formula of its boxes, which is most often the name of a field or a stat."""
        return self.boxes.text.removeprefix("=").strip()


class DiagramRule(Record):
    type: str = ""
    small: bool = False
    armor: Formula | None = None
    speeds: Formula | None = None
    track: TrackRule | None = None

    @property
    def kind(self) -> str:
        """Empty if cardgen is to choose."""
        return self.type or ("arcs" if self.armor else "wind" if self.speeds else "track" if self.track else "")


class FaceRules(Record):
    """None leaves it to cardgen, which shows all the stats and lists that there are."""

    stats: tuple[Named, ...] | None = None
    lists: tuple[tuple[Named, tuple[Named, ...]], ...] | None = None  # each with its columns


class CardRules(FaceRules):
    subtitle: Formula | None = None
    details: Formula | None = None
    corner: Formula | None = None
    color: Formula | None = None
    badge: Named | None = None
    figures: tuple[Named, ...] | None = None
    picture: dict[str, Formula] = {}
    diagram: DiagramRule = DiagramRule()


class SheetRules(FaceRules):
    tracks: tuple[TrackRule, ...] | None = None
    logs: tuple[Formula, ...] | None = None
    counters: dict[str, Formula] | None = None
    compass: int = 0


class KindParts(Record):
    name: str
    location: Location
    label: str = ""
    folder: str = ""
    vessel: bool | None = None
    cost: Named | None = None
    fields: dict[str, Cerberus] = {}
    places: dict[str, Location] = {}  # of the fields
    stats: tuple[StatRule, ...] = ()  # and the lines of working
    checks: tuple[Check, ...] = ()
    weapons: WeaponRules | None = None
    card: CardRules | None = None
    sheet: SheetRules | None = None
    examples: tuple[Node, ...] = ()

    @property
    def printed_label(self) -> str:
        return self.label or self.name.replace("-", " ")


class GameParts(Record):
    """A whole game, or what cardgen.yaml adds to one."""

    tables: Tables
    house_rules: dict[str, Cerberus]  # for each table, what a house rule may put in it
    kinds: tuple[KindParts, ...]
    title: str = ""
    credit: str = ""
    reference: dict[str, dict[str, Any]] = {}
    editions: dict[int, Node] = {}
    examples: tuple[Node, ...] = ()
    editor: Node | None = None
