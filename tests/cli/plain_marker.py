"""Seeded answers of every kind, and their marks by the plainest means."""

import json
import random

from dataset_rows import labelled

UNITS = [
    *([9 * row + column for column in range(9)] for row in range(9)),
    *([9 * row + column for row in range(9)] for column in range(9)),
    *([b // 3 * 27 + b % 3 * 3 + i // 3 * 9 + i % 3 for i in range(9)] for b in range(9)),
]
PEERS = [{peer for unit in UNITS if cell in unit for peer in unit} - {cell} for cell in range(81)]


def solutions_of(grid):
    choices = [
        (set("123456789") - {grid[peer] for peer in PEERS[cell]}, cell)
        for cell in range(81)
        if grid[cell] == "."
    ]
    if not choices:
        return [grid]
    digits, cell = min(choices, key=lambda choice: len(choice[0]))
    return [s for d in sorted(digits) for s in solutions_of(grid[:cell] + d + grid[cell + 1 :])]


def marked(puzzle, solutions, answer):
    """The mark, the blank cells, and those that are right. `answer` is 81 cells, or None."""
    blanks = [cell for cell in range(81) if puzzle[cell] == "."]
    if answer is None:
        return "unreadable", len(blanks), 0
    right = max(sum(answer[cell] == one[cell] for cell in blanks) for one in solutions)
    if any("." != given != said != "." for given, said in zip(puzzle, answer)):
        mark = "given-changed"
    elif any(answer[c] == answer[peer] != "." for c in range(81) for peer in PEERS[c]):
        mark = "rule-broken"
    else:
        mark = "blanks-left" if "." in answer else "correct"
    return mark, len(blanks), right


def spoilt(grid, rng):
    cells = list(grid)
    symbols = rng.choice(["123456789", "123456789", ".", "123456789."])
    for cell in rng.sample(range(81), rng.choice([0, 0, 1, 2, 5, 60])):
        cells[cell] = rng.choice(symbols)
    return "".join(cells)


def written(grid, rng):
    rows = [grid[start : start + 9] for start in range(0, 81, 9)]
    numbers = [[int(cell) for cell in row.replace(".", "0")] for row in rows]
    bars = [" | ".join(" ".join(row[start : start + 3]) for start in (0, 3, 6)) for row in rows]
    return rng.choice(
        [
            grid,
            grid.replace(".", "0"),
            "\n".join(rows),
            "\n".join(map(" ".join, rows)),
            "\n".join(",".join(map(str, row)) for row in numbers),
            "\n------+-------+------\n".join("\n".join(bars[i : i + 3]) for i in (0, 3, 6)),
            json.dumps(numbers),
            json.dumps(numbers, indent=1),
            json.dumps(sum(numbers, [])),
        ]
    )


def cases(count, seed=1):
    """Each is a puzzle, a reply and what `marked` gives. Some of the puzzles are ambiguous."""
    rng = random.Random(seed)
    puzzles = []
    for _, solution in labelled(40):
        givens = set(rng.sample(range(81), 38))
        puzzle = "".join(digit if cell in givens else "." for cell, digit in enumerate(solution))
        puzzles.append((puzzle, solutions_of(puzzle)))
    for _ in range(count):
        puzzle, solutions = rng.choice(puzzles)
        answer = spoilt(rng.choice(solutions), rng)
        reply = rng.choice(
            [
                "{0}",
                "{0}",
                "The answer is:\n{0}\nI hope that helps!",
                "You asked:\n{1}\n\nSo:\n```\n{0}\n```",
                'First try:\n{2}\n\nNo, "wait", 3 rows clash. Final:\n<answer>\n{0}\n</answer>',
            ]
        ).format(*(written(grid, rng) for grid in (answer, puzzle, solutions[0])))
        if rng.random() < 0.15:
            full = solutions[0]
            answer, reply = None, rng.choice(["", "I cannot, sorry.", full[1:], full + "1", "=1+1"])
        yield puzzle, reply, marked(puzzle, solutions, answer)
