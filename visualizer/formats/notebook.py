"""Takes the text out of a Jupyter notebook."""

import json
from contextlib import suppress


def cells_of_notebook(text: str) -> str:
    """The source of its cells, one after another. Any other text stays as it is."""
    if text.lstrip().startswith("{") and '"nbformat"' in text:
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            return "\n\n".join("".join(cell["source"]) for cell in json.loads(text)["cells"])
    return text
