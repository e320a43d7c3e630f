"""Solves, generates, rates and canonicalises Sudoku in bulk.

Puzzles may be one string, a list of strings, a pandas or Arrow column, or an integer array shaped
(N, 81) or (N, 9, 9) with 0 for a blank. A string or a chat may be a prompt that holds a puzzle.
The size, from 4×4 to 25×25, follows from the text or the shape. `box` gives the rows and columns of
a box where it does not, as in `box=(3, 2)`. Pencil marks are 9×9 only: they are 729 characters, or
have a further axis of nine.

Results take the same form, and equal those of the command of the same name. `threads` defaults to
the cores that the process may use.
"""

from . import _engine
from ._datasets import audit, dedupe, sample, split
from ._rating import Explained, Rated, RatedSe, RatedWithDepth, explain, rate, rate_se
from ._scoring import Scored, score
from ._solving import Listed, Minimized, Solved, canon, count, minimize, shuffle, solve, solve_all
from ._sources import Dataset, Neighbours, generate, read, vicinity

__all__ = [
    "audit", "dedupe", "sample", "split",
    "Explained", "Rated", "RatedSe", "RatedWithDepth", "explain", "rate", "rate_se",
    "Scored", "score",
    "Listed", "Minimized", "Solved", "canon", "count", "minimize", "shuffle", "solve", "solve_all",
    "Dataset", "Neighbours", "generate", "read", "vicinity",
]
__version__ = _engine.VERSION
