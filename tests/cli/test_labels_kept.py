"""Labels and fields survive in layouts that are not tables, and may come from a second array."""

import json

import pytest
from dataset_rows import labelled, rows_of
from layouts import npy, npz, saved_files
from program import run

FILES = saved_files(2)
NOT_TABLES = ["json", "json with a title", "jsonl of lists", "xml", "paired grids", "npz"]
PUZZLES, SOLUTIONS = zip(*labelled(20))
SWAPPED = [*SOLUTIONS[:5], SOLUTIONS[6], SOLUTIONS[5], *SOLUTIONS[7:]]


def audit(*args, status=0, **options):
    return json.loads(run("audit", "--json", "-", *args, status=status, **options).stdout)


def save(layout, folder):
    path = folder / FILES[layout].name
    path.write_bytes(FILES[layout].content)
    return path


def assert_holds_every_row(layout, paths):
    written = "".join(path.read_text() for path in paths)
    rows = FILES[layout].rows
    assert all(row[key] in written for row in rows for key in ("id", "author") if key in row)
    report = audit(*paths)
    assert report["passed"] == len(rows)
    assert report["labelled"] == sum("solution" in row for row in rows)


@pytest.mark.parametrize("layout", NOT_TABLES)
@pytest.mark.parametrize("command", ["dedupe", "shuffle", "solve --only unique", "sample -n 9"])
def test_a_filter_keeps_labels_and_fields(command, layout, tmp_path):
    run(*command.split(), save(layout, tmp_path), "-o", tmp_path / "out")
    assert_holds_every_row(layout, [tmp_path / "out"])


@pytest.mark.parametrize("layout", NOT_TABLES)
def test_so_do_the_parts_of_a_split(layout, tmp_path):
    run("split", save(layout, tmp_path), "--fractions", "0.5,0.5", cwd=tmp_path)
    assert_holds_every_row(layout, list(tmp_path.glob("d.part*")))


def test_a_json_list_stays_one_in_place_and_in_its_parts(tmp_path):
    path, rows = save("json", tmp_path), FILES["json"].rows
    path.write_text(json.dumps(rows * 2))
    run("dedupe", path, "-o", path)
    assert json.loads(path.read_text()) == rows
    run("split", path, "--fractions", "1,0", cwd=tmp_path)
    assert [json.loads((tmp_path / f"d.part{n}.json").read_text()) for n in (1, 2)] == [rows, []]


@pytest.mark.parametrize("files", [["both.npz"], ["x.npy", "--labels", "y.npy"]], ids=" ".join)
@pytest.mark.parametrize("names", [("puzzles", "solutions"), ("x", "y"), ("arr_0", "arr_1")])
def test_a_second_array_is_checked_as_labels(files, names, tmp_path):
    (tmp_path / "both.npz").write_bytes(npz(**dict(zip(names, (PUZZLES, SWAPPED)))))
    (tmp_path / "x.npy").write_bytes(npy(PUZZLES))
    (tmp_path / "y.npy").write_bytes(npy(SWAPPED))
    report = audit(*files, "--clean", "clean.csv", cwd=tmp_path, status=1)
    assert (report["rows"], report["labelled"]) == (20, 20)
    found = [(finding["kind"], finding["index"]) for finding in report["findings"]]
    assert found == [("wrong-label", 5), ("wrong-label", 6)]
    clean = [row["solution"] for row in rows_of(tmp_path / "clean.csv")]
    assert clean == [*SOLUTIONS[:5], *SOLUTIONS[7:]]


@pytest.mark.parametrize(
    "line, labels",
    [
        ("audit x.npy", SOLUTIONS[:19]),
        ("audit x.npy", SOLUTIONS * 2),
        ("dedupe x.npy -o x.npy", SOLUTIONS),
        ("dedupe x.npy -o y.npy", SOLUTIONS),
    ],
)
def test_arrays_that_are_out_of_step_or_would_be_are_refused(line, labels, tmp_path):
    arrays = {tmp_path / "x.npy": npy(PUZZLES), tmp_path / "y.npy": npy(labels)}
    for path, content in arrays.items():
        path.write_bytes(content)
    assert ".npy" in run(*line.split(), "--labels", "y.npy", cwd=tmp_path, status=2).stderr
    assert all(path.read_bytes() == content for path, content in arrays.items())


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.txt"])
@pytest.mark.parametrize(
    "layout", ["npy", "lines", "81 fields", "lines with words", "grids", "json of strings"]
)
def test_a_filter_writes_the_labels_of_a_second_file(layout, name, tmp_path):
    (tmp_path / "y.npy").write_bytes(npy([row["solution"] for row in FILES["csv"].rows]))
    run("shuffle", save(layout, tmp_path), "--labels", "y.npy", "-o", name, cwd=tmp_path)
    assert audit(tmp_path / name)["labelled"] == len(FILES[layout].rows)
    assert all(row.get("id", "") in (tmp_path / name).read_text() for row in FILES[layout].rows)


@pytest.mark.parametrize("late", [False, True])
def test_rows_lack_labels_wherever_the_labelled_ones_stand(late):
    bare = [puzzle for puzzle, _ in labelled(600, seed=2)]
    full = [f"{puzzle},{solution}" for puzzle, solution in labelled(20)]
    report = audit(stdin="\n".join(bare + full if late else full + bare), status=1)
    assert report["counts"]["missing-label"] == 600
    assert report["labelled"] == report["passed"] == 20
