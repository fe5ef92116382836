"""A value for each cell, with its whole history."""

from array import array
from bisect import bisect_right
from typing import Any

import numpy as np
from numpy.typing import NDArray


def view(column: "array[int]") -> NDArray[Any]:
    """The column as NumPy sees it. The column cannot grow while a view of it is kept."""
    return np.frombuffer(column, column.typecode)


class Layer:
    """Keeps every change with the value that it replaced, so that it can be replayed either way."""

    def __init__(self, rows: int, cols: int, typecode: str) -> None:
        self._shown = np.zeros((rows, cols), typecode)
        self._applied = 0
        self.latest = np.zeros(rows * cols, typecode).data
        self._steps, self._cells = array("i"), array("i")
        self._old, self._new = array(typecode), array(typecode)

    def set(self, step: int, cell: int, value: int) -> None:
        self._steps.append(step)
        self._cells.append(cell)
        self._old.append(self.latest[cell])
        self._new.append(value)
        self.latest[cell] = value

    def at(self, step: int) -> NDArray[Any]:
        """The values just after this step. The array is reused by the next call."""
        wanted, flat = bisect_right(self._steps, step), self._shown.ravel()
        if wanted > self._applied:
            span = slice(self._applied, wanted)
            flat.put(view(self._cells)[span], view(self._new)[span])
        elif wanted < self._applied:
            span = slice(wanted, self._applied)
            flat.put(view(self._cells)[span][::-1], view(self._old)[span][::-1])
        self._applied = wanted
        return self._shown
