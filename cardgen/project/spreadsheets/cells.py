"""One cell to the tree that YAML would have given for its field."""

import re
from decimal import Decimal

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, Location
from cardgen.project.spreadsheets.grid import AS_TEXT, CellValue
from cardgen.project.spreadsheets.guarding import CLEARED, DASHES, TICKED, UNTICKED, unguarded
from cardgen.project.spreadsheets.notation import CellNotation, Tree
from cardgen.read.schema.rule import Rule
from cardgen.read.schema.scalars import Unreadable
from cardgen.read.spelling import fold, match, quote
from cardgen.read.yaml.nodes import Node, parse

JUST_ONE = "exactly 1"  # how to write the number 1 where a bare 1 could be a tick
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_MONTH = r"[^\W\d_]{3,9}\.?"
# As a spreadsheet writes a date to CSV, or shows it once the cell has lost its format.
_DATE = re.compile(rf"\d{{1,4}}([-/.])\d\d?\1\d{{2,4}}(?:[ T][\d:]+)?|\d\d?(?:[-/]|\. ?){_MONTH}|{_MONTH}-\d\d")
_DAY_NUMBER = re.compile(r"4[3-9]\d{3}")
_LENGTHS = re.compile(r"(?:in )?(m|met(?:er|re)s?|ft|feet|foot|['’′])\.?(?: ?(?:/|per |a ) ?round)?", re.IGNORECASE)
_MEASURES = re.compile(
    r"\b(?:[kcm]?m|(?:kilo)?met(?:er|re)s?|ft|feet|yds?|yards?|miles?|mph|kph|knots|kg|kilos?|lbs?|pounds|gp|gold"
    r"|thousands|hundreds|tens|k|x?10+s?)\b",
    re.IGNORECASE,
)
_SWITCHES = dict.fromkeys((*TICKED, "1", "x", "✓", "✔"), "yes") | dict.fromkeys((*UNTICKED, "0"), "no")
_SHORT = 12  # text of no more than this many characters is a figure, not words


def is_empty(value: CellValue, rule: Rule) -> bool:
    return value.text in DASHES and not (_is_words(rule) and rule.required) and rule.form != "shots"


def read_cell(value: CellValue, rule: Rule, unit: str, notation: CellNotation, place: Location) -> Node:
    """Raises Unreadable. `unit` is the one in the column's heading."""
    if value.fault:
        raise Unreadable(*value.fault)
    if found := _UNPRINTABLE.search(value.text):
        raise Unreadable(f"unreadable character U+{ord(found[0]):04X}", "Retype it, and save as CSV UTF-8 or .xlsx.")
    if value.text == CLEARED:
        return Node("scalar", place)
    text = unguarded(value.text)
    is_figure = (rule.types == ["string"] and not _is_words(rule)) or rule.form == "fraction"
    if text == value.text and not _is_words(rule) and _is_date(text, is_figure):
        raise Unreadable(f"{quote(text)} looks like a date", f"A spreadsheet makes one of 2-6 or 1/2. {AS_TEXT}")
    if {"list", "dict"} & set(rule.types) and text.startswith(("[", "{")):
        return _moved(_yaml(text), place)
    if {"integer", "number"} & set(rule.types) and re.fullmatch(r"-?\d(?:[.,]\d+)?[Ee][-+]\d\d?", text):
        text = f"{Decimal(text.replace(',', '.')).normalize():f}"
    for measure in filter(None, (value.unit, unit)):
        text = _with_unit(text, measure, rule)
    if rule.form == "value":  # a claim on a stat of any type, where 1 is a number
        text = _SWITCHES[text.lower()] if text.lower() in (*TICKED, *UNTICKED) else text
    elif "boolean" in rule.types:
        text = _switch_or_count(text) if "integer" in rule.types else _SWITCHES.get(text.lower(), text)
    return node_of(notation.read(text, rule), place)


def node_of(tree: Tree, place: Location) -> Node:
    if isinstance(tree, str):
        return Node("scalar", place, tree, quoted=True)
    parts = tree if isinstance(tree, list) else [part for pair in tree.items() for part in pair]
    return Node("list" if isinstance(tree, list) else "mapping", place, children=[node_of(p, place) for p in parts])


def _switch_or_count(text: str) -> str:
    """In a column of ticks, 1 is a tick. In a column of numbers, it is one."""
    if re.fullmatch(r"0*1(?:[.,]0+)?", text):
        advice = f"Write 'yes' for the usual number, or '{JUST_ONE}' for one."
        raise Unreadable(f"{quote(text)} is ambiguous: it could mean yes, or just one", advice)
    if text.lower() == JUST_ONE:
        return "1"
    return text if text.isdigit() else _SWITCHES.get(text.lower(), text)


def _is_words(rule: Rule) -> bool:
    """Whether the field holds free text, as opposed to a figure or a choice."""
    is_text = rule.types == ["string"] and rule.form == "string" and not rule.choices
    return is_text and rule.cerberus.get("maxlength", _SHORT + 1) > _SHORT


def _is_date(text: str, is_figure: bool) -> bool:
    if is_figure and _DAY_NUMBER.fullmatch(text):
        return True
    # A 6-pounder has the shape of 6-Feb.
    word = re.search(r"[^\W\d_]{2,}", text)
    return bool(_DATE.fullmatch(text)) and (not word or (len(word[0]) <= 4 and fold(word[0]) not in ("pdr", "inch")))


def _with_unit(text: str, unit: str, rule: Rule) -> str:
    """The number with its unit. A unit typed in the cell wins over its format's, and that over the heading's."""
    if _is_words(rule) or not re.fullmatch(r"[-+]?[\d.,]+(?: ?[-–] ?\d+)?", text):
        return text
    if rule.form == "length":
        known = _LENGTHS.fullmatch(unit)
        return f"{text} {known[1] if known else unit}"
    if own := rule.meta.get("unit"):
        if not match(re.sub("^in ", "", unit), [own]):
            raise Unreadable(
                f"this cannot be given in {quote(unit)}", f"Give it in {own}, and write that unit or none."
            )
    elif (found := _MEASURES.search(unit)) and found[0].lower() not in rule.meta.get("help", "").lower():
        advice = f"Give it as the game does, and take the unit away. {rule.meta.get('help', '')}".strip()
        raise Unreadable(f"this cannot be given in {quote(unit)}", advice)
    return text


def _yaml(text: str) -> Node:
    try:
        (document,) = parse(text, "")
    except CardgenError as error:
        raise Unreadable(error.problems[0].message, error.problems[0].hint) from None
    except ValueError:
        raise Unreadable("this cell holds several YAML documents", "Remove the line of ---.") from None
    return document


def _moved(node: Node, place: Location) -> Node:
    return replace(node, location=place, children=[_moved(child, place) for child in node.children])
