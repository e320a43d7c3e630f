"""Seeded replies in the styles of language models, each built around a known final answer."""

import json
import random

from dataset_rows import rearranged
from program import CLASSIC, CLASSIC_SOLUTION, ROOT

SAMPLES = list(map(json.loads, (ROOT / "tests/cli/replies.jsonl").read_text().splitlines()))

PROSE = [
    "Let me check row 4 again.",
    "Each row, column and 3x3 box holds 1-9.",
    "Row 4 is 4 5 1 2 3 7 9 8 6, which is fine.",
    "Cell r3c2 could be 1, 2, 4, 5, 7 or 8, so I used box 1.",
    "1. Rows are fine.\n2. Columns are fine.",
    "The digits 1, 2, 3, 4, 5, 6, 7, 8, 9 each appear once!",
    "检查完毕。",
    "---",
    "-" * 81,
]
LEADS = ["", "Final answer:\n", "**Solution:**\n\n", "### Answer\n", "The answer is: ", "答案：\n"]
ENDS = ["", "\n", "<|im_end|>", "</s>", "<｜end▁of▁sentence｜>", "<|eot_id|>", " [EOS]"]


def rows_of(grid):
    return [list(grid[start : start + 9]) for start in range(0, len(grid), 9)]


def lines(rows, between, line="{1}"):
    return "\n".join(line.format(i + 1, between.join(row)) for i, row in enumerate(rows))


def styled(rows, rng, *styles):
    style = rng.choice(["{}", *styles])
    return [[style.format(c) if c != "." and rng.random() < 0.6 else c for c in r] for r in rows]


def boxed(rows, bar, rule):
    drawn = [f" {bar} ".join(map(" ".join, (row[:3], row[3:6], row[6:]))) for row in rows]
    return f"\n{rule}\n".join("\n".join(drawn[at : at + 3]) for at in range(0, len(rows), 3))


def latex(rows, rng):
    rows = styled(rows, rng, "\\mathbf{{{}}}", "\\textcolor{{red}}{{{}}}", "{{\\color{{blue}}{}}}")
    end = rng.choice([" \\\\\n", " \\\\ ", " \\\\ \\hline\n", " \\\\[2pt]\n"])
    start, name = rng.choice([("{array}{|*{9}{c|}}\\hline\n", "{array}"), ("{bmatrix}",) * 2])
    body = f"\\begin{start} {end.join(' & '.join(row) for row in rows)}\n\\end{name}"
    return rng.choice(["$${}$$", "\\[\n{}\n\\]", "\\boxed{{{}}}"]).format(body)


def markdown(rows, rng):
    header = rng.choice([[f"C{i}" for i in range(1, 10)], list("123456789"), [" "] * 9])
    rows = styled(rows, rng, "**{}**", "*{}*", "`{}`", "<b>{}</b>")
    return lines([header, [":-:"] * 9, *rows], " | ", "| {1} |")


def drawn(rows, rng):
    """Takes any number of rows, of any length."""
    numbers = [[0 if cell == "." else int(cell) for cell in row] for row in rows]
    digits = "".join(map("".join, rows))
    cells = "".join("<tr><td>" + "</td><td>".join(row) + "</td></tr>\n" for row in rows)
    layouts = [
        lambda: rng.choice(["{}", "`{}`", "**{}**", "\\boxed{{{}}}", '"{}"']).format(digits),
        lambda: lines(rows, rng.choice(["", " ", ",", ", ", "\t"])),
        lambda: lines(styled(rows, rng, "**{}**"), rng.choice(["", " "])),
        lambda: "**" + lines(rows, " ") + "**",
        lambda: "```" + rng.choice(["", "text"]) + "\n" + lines(rows, " ") + "\n```",
        lambda: lines(rows, " ", rng.choice(["Row {0}: {1}", "- **R{0}:** {1}", "> {1}"])),
        lambda: lines(rows, " ").replace("\n", rng.choice(["\r\n", "<br>", "\\n", "\n\n"])),
        lambda: boxed(rows, *rng.choice([("|", "------+-------+------"), ("│", "──────┼─────")])),
        lambda: json.dumps(numbers, indent=rng.choice([None, 1])),
        lambda: json.dumps({"solution": numbers, "confidence": 0.9}),
        lambda: "[\n" + lines(rows, ", ", "  [{1}],")[:-1] + "\n]",
        lambda: f"<table>\n{cells}</table>",
        lambda: latex(rows, rng),
        lambda: markdown(rows, rng),
    ]
    return rng.choice(layouts)()


def spoilt(solution, rng):
    """The rows of a wrong answer. Most would be right if they were mended."""
    rows, row, cell = rows_of(solution), rng.randrange(9), rng.randrange(9)
    kind = rng.randrange(7)
    if kind == 0:
        rows[row][cell] = str(int(rows[row][cell]) % 9 + 1)
    elif kind == 1:
        rows[row][cell] = "."
    elif kind == 2:
        del rows[row]
    elif kind == 3:
        del rows[row][cell]
    elif kind == 4:
        rows.insert(rng.choice([0, row, 9]), rng.sample("123456789", 9))
    elif kind == 5:
        rows[row].insert(rng.randrange(1, 9), "5")
    else:
        del rows[rng.randrange(4, 9) :]
    return rows


def cut(text, rng):
    """Stops within the grid: after its first few digits, and before its last row ends."""
    places = [at for at, character in enumerate(text) if character in "123456789"]
    return text[: rng.randrange(places[14], places[-3])]


def reply_to(puzzle, solution, rng):
    """A reply, and whether its final answer is whole and right."""

    def some(*makers):
        parts = [rng.choice(makers)() for _ in range(rng.randrange(3))]
        return "".join(f"\n\n{part}\n\n" for part in parts)

    def prose():
        return rng.choice(PROSE)

    def echo():
        return "The puzzle:\n" + drawn(rows_of(puzzle), rng)

    def draft():
        rows = rows_of(solution) if rng.random() < 0.7 else spoilt(solution, rng)
        return f"A draft:\n{drawn(rows, rng)}\nLet me look again."

    def columns():
        return lines(zip(*rows_of(solution)), ", ", "Column {0}: {1}")

    def cut_echo():
        return "\n\nThe puzzle:\n" + lines(rows_of(puzzle[: rng.randrange(9, 80)]), " ")

    fate = rng.choice(["right", "right", "right", "wrong", "wrong", "cut", "missing"])
    rows = spoilt(solution, rng) if fate == "wrong" else rows_of(solution)
    final = rng.choice(LEADS) + drawn(rows, rng)
    thinking = rng.choice(["", "<think>", "<think>"]) + some(prose, echo, draft)
    before = (thinking + "</think>" if rng.random() < 0.5 else "") + some(prose, echo, draft)
    tagged = rng.random() < 0.5
    if tagged:
        before += rng.choice(["", f"<answer>{solution}</answer> No, wait.\n"]) + "<answer>"
    if fate == "cut":
        return before + cut(final, rng), False
    if fate == "missing":
        endings = [f"<think>{draft()}", f"<think>{draft()}</think>{some(prose, echo)}"]
        return rng.choice([*endings, f"{draft()}<answer>None exists.</answer>{draft()}"]), False
    after = "</answer>" + some(prose, echo, draft) if tagged else some(prose, echo, columns)
    return before + final + after + rng.choice([*ENDS, cut_echo()]), fate == "right"


def replies(count, seed=1):
    """Each is a puzzle, a reply, and whether it is correct."""
    rng = random.Random(seed)
    for _ in range(count):
        puzzle, solution = rearranged(rng.random(), CLASSIC, CLASSIC_SOLUTION)
        yield (puzzle, *reply_to(puzzle, solution, rng))
