"""Checks the output of `explain --format jsonl` from its stated reasons alone. It solves nothing.

    ninefold explain puzzles.txt --format jsonl | python3 tests/cli/step_checker.py
"""

import json
import re
import sys
from collections import Counter

NINE = range(1, 10)
CELLS = [(r, c) for r in NINE for c in NINE]
UNITS = {}
for r, c in CELLS:
    for name in (f"row {r}", f"column {c}", f"box {(r - 1) // 3 * 3 + (c + 2) // 3}"):
        UNITS.setdefault(name, set()).add((r, c))
PEERS = {cell: set().union(*(u for u in UNITS.values() if cell in u)) - {cell} for cell in CELLS}
SIZES = {"pair": 2, "triple": 3, "quad": 4, "x-wing": 2, "swordfish": 3, "jellyfish": 4}


class Wrong(Exception):
    pass


def require(holds, fault):
    if not holds:
        raise Wrong(fault)


class Board:
    """`marks` has the candidates of the cells that are not `filled`."""

    def __init__(self, marks, filled):
        self.marks = {cell: set(digits) for cell, digits in marks.items()}
        self.filled = dict(filled)

    @classmethod
    def of(cls, puzzle):
        if len(puzzle) == 81:
            lists = [ch if ch in "123456789" else "123456789" for ch in puzzle]
        else:
            lists = [puzzle[i:i + 9].replace(".", "") for i in range(0, 729, 9)]
        board = cls({cell: map(int, digits) for cell, digits in zip(CELLS, lists)}, {})
        for cell, digits in zip(CELLS, lists):
            if len(digits) == 1:
                board.place(cell, int(digits))
        return board

    def copy(self):
        return Board(self.marks, self.filled)

    def has(self, cell, digit):
        return digit in self.marks.get(cell, ())

    def places(self, digit, unit):
        require(all(self.filled.get(cell) != digit for cell in UNITS[unit]), "it is placed there")
        return {cell for cell in UNITS[unit] if self.has(cell, digit)}

    def place(self, cell, digit):
        require(self.has(cell, digit), "the digit placed is no candidate")
        del self.marks[cell]
        self.filled[cell] = digit
        for peer in PEERS[cell] & self.marks.keys():
            self.marks[peer].discard(digit)

    def apply(self, step):
        for r, c, digit in step["placements"]:
            self.place((r, c), digit)
        for r, c, digit in step["eliminations"]:
            require(self.has((r, c), digit), "the digit removed is no candidate")
            self.marks[r, c].remove(digit)


def kinds(units):
    return {unit.split()[0] for unit in units}


def cells_of(units):
    return set().union(*(UNITS[unit] for unit in units))


def entailed(board, step):
    """The placements and the eliminations that the step's reason allows."""
    technique, units, covers = step["technique"], step["units"], step["covers"]
    cells, digits = [tuple(cell) for cell in step["cells"]], set(step["digits"])
    size = SIZES.get(technique) or SIZES.get(technique.split("-")[-1])
    require(all(cell in board.marks for cell in cells), "a cell named is filled")
    stated = set().union(*(board.marks[cell] for cell in cells))
    places = set().union(*(board.places(digit, unit) for digit in digits for unit in units))
    require(not units or places == set(cells), "those are not the places")
    digit = min(digits, default=None)

    def each(victims, gone):
        return set(), {(*cell, d) for cell in victims for d in gone}

    if technique in ("hidden-single", "naked-single"):
        require(len(cells) == len(digits) == 1, "a single is one digit in one cell")
        require(len(units) == 1 if technique[0] == "h" else stated == digits, "it is not alone")
        return {(*cells[0], digit)}, set()
    if technique == "no-digit":
        require(len(cells) == 1 and not stated, "the cell has a digit")
        return set(), set()
    if technique == "no-place":
        require(len(units) == len(digits) == 1 and not places, "the digit has a place")
        return set(), set()
    if technique in ("pointing", "claiming", "x-wing", "swordfish", "jellyfish"):
        require(len(digits) == 1 and len(set(units)) == len(covers) == (size or 1), "wrong size")
        require(len(kinds(units)) == len(kinds(covers)) == 1, "units of one kind do not overlap")
        require((kinds(units) == {"box"}) == (technique == "pointing"), "misnamed")
        require((kinds(covers) == {"box"}) == (technique == "claiming"), "misnamed")
        require(places <= cells_of(covers), "a place lies outside")
        return each(cells_of(covers) - cells_of(units), digits)
    if technique.startswith("naked-"):
        require(len(set(cells)) == len(digits) == size and stated == digits, "no such subset")
        require(len(covers) == 1 and set(cells) <= cells_of(covers), "the cells share no unit")
        return each(cells_of(covers) - set(cells), digits)
    if technique.startswith("hidden-"):
        require(len(units) == 1 and len(cells) == len(digits) == size, "no such subset")
        return each(cells, set(NINE) - digits)
    if technique in ("xy-wing", "xyz-wing"):
        pivot, one, other = (board.marks[cell] for cell in cells)
        require(len(one) == len(other) == 2 and len(one & other) == 1, "no pincers")
        require(pivot == (one ^ other if technique == "xy-wing" else one | other), "no pivot")
        require(set(cells[1:]) <= PEERS[cells[0]] and stated == digits, "no such wing")
        holders = cells[1:] if technique == "xy-wing" else cells
        return each(set.intersection(*(PEERS[cell] for cell in holders)), one & other)
    require(technique == "contradiction" and len(cells) == len(digits) == 1, "unknown technique")
    check_chain(board, step, step["chain"])
    return each(cells, digits)


def check_chain(board, step, chain):
    assumed = board.copy()
    assumed.place(tuple(step["cells"][0]), step["digits"][0])
    require(chain and chain[-1]["technique"] in ("no-digit", "no-place"), "no rule breaks")
    for link in chain:
        check_step(assumed, link)


def check_step(board, step):
    """Also takes the step."""
    placements, eliminations = entailed(board, step)
    require(set(map(tuple, step["placements"])) == placements, "the placement does not follow")
    require(set(map(tuple, step["eliminations"])) <= eliminations, "a removal does not follow")
    require(step["technique"].startswith("no-") or placements or step["eliminations"], "no result")
    check_text(step)
    board.apply(step)


def check_text(step):
    """The sentence says what the fields do."""
    reason, _, result = step["text"].partition(" Remove ")
    removed = [
        [int(r), int(c), int(part[0])]
        for part in result.split("; ")
        for r, c in re.findall(r"r(\d)c(\d)", part)
    ]
    require(sorted(removed) == sorted(step["eliminations"]), "the text removes others")
    if step["technique"] in SIZES:
        for units in (step["units"], step["covers"]):
            numbers = [unit[-1] for unit in units]
            lines = f"{units[0][:-2]}s {', '.join(numbers[:-1])} and {numbers[-1]}"
            require(lines in reason, "the text lacks a line")
    else:
        names = [f"r{r}c{c}" for r, c in step["cells"]] + step["units"] + step["covers"]
        require(all(name in reason for name in names), "the text lacks a cell or unit")
    bare = re.sub(r"r\dc\d|(row|column|box) \d", "", reason)
    require(all(str(digit) in bare for digit in step["digits"]), "the text lacks a digit")


def check(puzzle, steps):
    """Returns the solution that the steps reach."""
    board = Board.of(puzzle)
    for number, step in enumerate(steps, 1):
        try:
            check_step(board, step)
        except Wrong as fault:
            raise Wrong(f"{puzzle}, step {number}: {fault}: {step['text']}") from None
    for unit in UNITS.values():
        require({board.filled.get(cell) for cell in unit} == set(NINE), f"{puzzle} is not solved")
    return "".join(str(board.filled[cell]) for cell in CELLS)


def nesting(steps):
    return max((1 + nesting(step["chain"]) for step in steps if "chain" in step), default=0)


if __name__ == "__main__":
    seen = Counter()
    for row in map(json.loads, sys.stdin):
        check(row["puzzle"], row["steps"])
        seen.update(["puzzles", f"nested {nesting(row['steps'])} deep"])
        seen.update(step["technique"] for step in row["steps"])
    print(*(f"{count:,} {what}" for what, count in seen.most_common()), sep="\n")
