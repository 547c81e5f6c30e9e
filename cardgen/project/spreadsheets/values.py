"""A spreadsheet's numbers, dates and errors as the text that its user meant, or with the reason why that is lost."""

import re
from datetime import date
from decimal import Decimal

from cardgen.project.spreadsheets.grid import AS_TEXT, CellValue

SAVE_AGAIN = "Open it in a spreadsheet program and save it again."
UNSAVED = CellValue("=", fault=("this formula has no saved value", SAVE_AGAIN))
# Each language has its own names for errors. All are in capitals, and all but a few end in ! or ?.
_ERROR = re.compile(
    r"""\#[¡¿]?[^\W\d][\w/. ]{1,24}[!?]
    | \#[^\W\d]/[^\W\d] | \#(?:NV|ND|YOK|HIÁNYZIK|NEDOSTUPNÝ|NENÍ_K_DISPOZICI|GETTING_DATA)
    | \#{5,}  # a number too wide for its column
    """,
    re.VERBOSE,
)
# LibreOffice numbers some of its own, as in Err:502.
_NUMBERED_ERROR = re.compile(r"(?:Err\w{0,3}|Fehler|Fout|Fe[ij]?l|Virhe|Błąd|Chyba|Hiba|Hata|Ошибка|Σφάλμα) ?: ?5\d\d")


def is_error(text: str) -> bool:
    """Whether this is how a spreadsheet shows a formula that failed, such as #N/A or #¡REF!."""
    return bool(_NUMBERED_ERROR.fullmatch(text) or (text == text.upper() and _ERROR.fullmatch(text)))


def from_error(text: str) -> CellValue:
    return CellValue(text, fault=(f"this cell shows the error {text}", "Mend its formula, or type the value."))


def from_date(day: date) -> CellValue:
    typed = "-".join(map(str, sorted((day.month, day.day))))
    cause = f"the spreadsheet has made this a date, {day.day} {day:%B %Y}"
    return CellValue(str(day), fault=(cause, f"It does that to text such as {typed}. {AS_TEXT}"))


def from_time(text: str) -> CellValue:
    return CellValue(text, fault=(f"the spreadsheet has made this a time, {text}", AS_TEXT))


def from_number(value: float, unit: str, *, as_percentage: bool, as_fraction: bool) -> CellValue:
    # A spreadsheet shows 15 digits, so that 0.1 * 3 is 0.3 and not a hair more.
    number = Decimal(f"{value:.15g}")
    if as_percentage:
        return CellValue(f"{(number * 100).normalize():f}%")
    if as_fraction and number % 1:
        return CellValue(f"{number:f}", fault=("the spreadsheet has made this a fraction", AS_TEXT))
    return CellValue(f"{number:f}", unit.strip())
