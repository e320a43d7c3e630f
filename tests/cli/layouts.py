"""One small dataset, saved in each layout, with the values that no command may lose."""

import gzip
import io
import json
import random
import zipfile
from dataclasses import dataclass

from dataset_rows import labelled, text


@dataclass
class Saved:
    name: str
    content: bytes
    rows: list  # each maps a field's name to its value
    extras: list  # values that belong to the file, and to no row


def npy(grids):
    header = str({"descr": "|u1", "fortran_order": False, "shape": (len(grids), 81)})
    cells = bytes(int(cell) for grid in grids for cell in grid.replace(".", "0"))
    return b"\x93NUMPY\1\0\x76\0" + header.ljust(117).encode() + b"\n" + cells


def npz(**arrays):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, grids in arrays.items():
            archive.writestr(f"{name}.npy", npy(grids))
    return buffer.getvalue()


def drawn(grid):
    return text(grid[start : start + 9] for start in range(0, 81, 9))


def saved_files(seed):
    """By the layout's name."""
    rng = random.Random(seed)
    blank = rng.choice(".0")
    keys = rng.sample(["id", "author", "puzzle", "solution"], 4)
    rows = []
    for puzzle, solution in rng.sample(labelled(150), 4):
        words = [stem + "".join(rng.choices("bcdfghjk", k=8)) for stem in ("id", "by")]
        row = dict(id=words[0], author=words[1], puzzle=puzzle.replace(".", blank))
        row["solution"] = solution
        rows.append({key: row[key] for key in keys})
    puzzles, solutions = ([row[key] for row in rows] for key in ("puzzle", "solution"))

    def saved(name, content, fields=keys, extras=(), rows=rows):
        content = content.encode() if isinstance(content, str) else content
        return Saved(name, content, [{key: row[key] for key in fields} for row in rows], extras)

    def separated(separator, header=True):
        return text([separator.join(keys)] * header + [separator.join(r.values()) for r in rows])

    def each(template):
        return "".join(template(**row) for row in rows)

    bare, pair, named = ["puzzle"], ["puzzle", "solution"], ["puzzle", "id"]
    games = each('<game data="{puzzle}" note="{id}"/>\n'.format).replace(".", "0")
    xml = f"<opensudoku><name>weekly</name>\n{games}</opensudoku>\n"
    sdk = f"#Aweekly\n[Puzzle]\n{drawn(puzzles[0])}"
    titled = text(f"Grid {row['id']}\n{drawn(row['puzzle'])}" for row in rows)
    lots = ["lotb", "lotc"]
    batches = [{"batch": lots[0], "items": rows[:2]}, {"batch": lots[1], "items": rows[2:]}]
    by_id = {row["id"]: row["puzzle"] for row in rows}
    return {
        "lines": saved("d.txt", text(puzzles), bare),
        "lines with words": saved("d.txt", each("{puzzle} {id}\n".format), named),
        "a late field": saved("d.txt", text(puzzles)[:-1] + ",latest\n", bare, ["latest"]),
        "paired lines": saved("d.txt", each("{puzzle}\n{solution}\n".format), pair),
        "csv": saved("d.csv", separated(",")),
        "csv.gz": saved("d.csv.gz", gzip.compress(separated(",").encode())),
        "csv with no header": saved("d.csv", separated(",", header=False)),
        "semicolons": saved("d.csv", separated(";")),
        "tsv": saved("d.tsv", separated("\t")),
        "spaces": saved("d.txt", separated(" ")),
        "81 fields": saved("d.csv", text(",".join([r["id"], *r["puzzle"]]) for r in rows), named),
        "grids": saved("d.txt", "\n".join(map(drawn, puzzles)), bare),
        "titled grids": saved("d.txt", titled, named),
        "paired grids": saved("d.txt", text(drawn(row[key]) for row in rows for key in pair), pair),
        "jsonl": saved("d.jsonl", text(map(json.dumps, rows))),
        "jsonl of lists": saved("d.jsonl", text(map(json.dumps, [rows[:2], rows[2:]]))),
        "jsonl of batches": saved("d.jsonl", text(map(json.dumps, batches)), keys, lots),
        "json": saved("d.json", json.dumps(rows, indent=1)),
        "json on one line": saved("d.json", json.dumps(rows)),
        "json of strings": saved("d.json", json.dumps(puzzles, indent=1), bare),
        "json by id": saved("d.json", json.dumps(by_id, indent=1), named),
        "json with a title": saved(
            "d.json", json.dumps({"title": "weekly", "games": rows}, indent=1), extras=["weekly"]
        ),
        "xml": saved("d.xml", xml, named, ["weekly"]),
        "sdk": saved("d.sdk", sdk, bare, ["weekly"], rows[:1]),
        "npy": saved("d.npy", npy(puzzles), bare),
        "npz": saved("d.npz", npz(puzzles=puzzles, solutions=solutions), pair),
    }
