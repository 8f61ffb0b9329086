"""The cells of an .xlsx file that fastexcel would fail on or misread, rewritten before it looks."""

import io
import re
import zipfile

UNCALCULATED = "uncalculated formula"

# fastexcel knows only the errors of old, and not #SPILL! or #CALC!.
_ERROR = re.compile(rb"<v>#(?!(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)<)[A-Z_/]+[!?]?</v>")
_FORMULA = re.compile(
    rb'<c r="(?P<column>[A-Z]+)(?P<row>\d+)"(?P<attributes>[^<>]*)>'
    rb"<f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v>(?P<value>[^<]*)</v>)?</c>"
)
_AS_TEXT = b'<c r="%s%s" t="inlineStr"><is><t>' + UNCALCULATED.encode() + b"</t></is></c>"


def mended(archive: zipfile.ZipFile) -> bytes | None:
    """The workbook with such cells rewritten, or None if it has none."""
    parts = {part: archive.read(part) for part in archive.namelist()}
    unopened = bool(re.search(rb'fullCalcOnLoad="(1|true)"', parts.get("xl/workbook.xml", b"")))
    sheets = {
        part: _mark_uncalculated(_ERROR.sub(b"<v>#N/A</v>", xml), unopened)
        for part, xml in parts.items()
        if part.startswith("xl/worksheets/")
    }
    if all(xml == parts[part] for part, xml in sheets.items()):
        return None
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for part, xml in (parts | sheets).items():
            copy.writestr(part, xml)
    return file.getvalue()


def _mark_uncalculated(xml: bytes, unopened: bool) -> bytes:
    """Scripts save a formula with no value, or with 0 and a request to calculate on opening."""
    if b"</f>" not in xml:
        return xml
    real = {cell["column"] for cell in _FORMULA.finditer(xml) if cell["value"] != b"0"}

    def mark(cell: re.Match[bytes]) -> bytes:
        no_value = not cell["value"] and b't="str"' not in cell["attributes"]
        placeholder = unopened and cell["column"] not in real
        return _AS_TEXT % (cell["column"], cell["row"]) if no_value or placeholder else cell[0]

    return _FORMULA.sub(mark, xml)
