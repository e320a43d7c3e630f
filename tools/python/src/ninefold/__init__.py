"""Solves, generates, rates and canonicalises Sudoku in bulk.

Puzzles may be one string, a list of strings, a pandas or Arrow column, or an integer array shaped
(N, 81) or (N, 9, 9) with 0 for a blank. Pencil marks are 729 characters, or have a further axis of
nine. Results take the same form, and equal those of the command of the same name. `threads`
defaults to the cores that the process may use.
"""

from . import _engine
from ._api import Dataset, Explained, Listed, Minimized, Rated, Solved
from ._api import canon, count, explain, generate, minimize, rate, read, shuffle, solve, solve_all
from ._datasets import Scored, audit, dedupe, score, split

__all__ = [
    "Dataset", "Explained", "Rated", "Solved",
    "canon", "count", "explain", "generate", "rate", "read", "shuffle", "solve",
    "Listed", "Minimized", "minimize", "solve_all",
    "Scored", "audit", "dedupe", "score", "split",
]
__version__ = _engine.VERSION
