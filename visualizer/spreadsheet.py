"""Tables for a spreadsheet."""

import csv
import io
from collections.abc import Iterable

_BEGIN_A_FORMULA = tuple("=+-@＝＋－＠")


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """The mark at its head tells Excel that it is UTF-8, and an apostrophe keeps any text from being a formula."""
    writer = csv.writer(text := io.StringIO())
    for row in rows:
        cells = (" ".join(str("" if value is None else value).split()) for value in row)
        writer.writerow("'" * cell.startswith(_BEGIN_A_FORMULA) + cell for cell in cells)
    return text.getvalue().encode("utf-8-sig", "replace")
