"""A workbook, as Excel or LibreOffice saves it, as sheets."""

import io
import zipfile

from cardgen.core.files import MEGABYTE
from cardgen.core.problems import CardgenError, refusal
from cardgen.project.spreadsheets import SAVE_AS
from cardgen.project.spreadsheets.grid import Sheet
from cardgen.project.spreadsheets.ods import read_ods
from cardgen.project.spreadsheets.values import SAVE_AGAIN
from cardgen.read import limits

_ODS = b"application/vnd.oasis.opendocument.spreadsheet"


def read_workbook(data: bytes, file: str) -> list[Sheet]:
    """An .xlsx, .xlsm or .ods file. Sheets whose names start with # are left unread. Raises CardgenError."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
                message = f"unpacked, this workbook is over the limit of {limits.UNPACKED_BYTES // MEGABYTE} MB"
                raise refusal(file, message, "Copy the cards to a new workbook, or save their sheet as CSV.")
            parts = archive.namelist()
            if "mimetype" in parts and archive.read("mimetype").startswith(_ODS):
                if b"encryption-data" in archive.read("META-INF/manifest.xml"):
                    raise refusal(file, "this workbook has a password", "Save a copy without one.")
                with archive.open("content.xml") as content:
                    return read_ods(content, file)
        if "xl/workbook.bin" in parts:
            raise refusal(file, "this workbook is in Excel's binary .xlsb format", SAVE_AS)
        if not any(part.startswith("xl/") for part in parts):
            raise refusal(file, "this is an archive or a document, not a workbook", "Give an .xlsx, .ods or .csv file.")
        from cardgen.project.spreadsheets.xlsx import read_xlsx  # openpyxl is slow to import.

        return read_xlsx(data, file)
    except CardgenError:
        raise
    # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each with errors of its own.
    except Exception:
        raise refusal(file, "this workbook is damaged", SAVE_AGAIN) from None
