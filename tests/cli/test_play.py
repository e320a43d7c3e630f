"""The server behind `play`. The page itself is tested in tests/browser."""

import gzip
import http.client
import json
import re
import subprocess
from pathlib import Path

import pytest

from program import CLASSIC, CLASSIC_SOLUTION, NINEFOLD, run

START = dict(step=0, placements=0, rejections=0, path=[])
SEARCH = {"solver": "reference", "puzzle": CLASSIC, "from": START}


@pytest.fixture(scope="module")
def port():
    with subprocess.Popen([NINEFOLD, "play", "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            yield int(re.fullmatch(rb"http://127\.0\.0\.1:(\d+)/\n", server.stdout.readline())[1])
        finally:
            server.terminate()


def send(port, method, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=300)
    connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
    with connection.getresponse() as response:
        return response.status, response.read().decode(), response.headers


def ask(port, route, **request):
    status, text, _ = send(port, "POST", f"/api/{route}", json.dumps(request))
    assert status == 200, text
    return json.loads(text)


def test_the_page_may_load_only_from_its_own_server(port):
    status, text, headers = send(port, "GET", "/?puzzle=1")
    assert status == 200 and "<title>Ninefold</title>" in text
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert send(port, "GET", "/../CMakeLists.txt")[:2] == (404, "there is no such file")


def test_a_range_gets_the_whole_file(port):
    assert send(port, "GET", "/", Range="bytes=5-999999")[:2] == send(port, "GET", "/")[:2]


def test_it_listens_on_loopback_alone(port):
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    listening = [row[1] for row in rows if row[1].endswith(f":{port:04X}") and row[3] == "0A"]
    assert listening == [f"0100007F:{port:04X}"]


def test_a_port_in_use_or_out_of_range_is_explained(port):
    assert f"port {port} is in use" in run("play", "--port", port, status=2).stderr
    assert "65535" in run("play", "--port", 65536, status=2).stderr


def test_other_commands_do_not_load_the_http_library():
    loaded = run("solvers", env={"LD_DEBUG": "files"}).stderr
    assert "libc.so" in loaded and "httplib" not in loaded


@pytest.mark.parametrize("header, value", [
    ("Host", "example.test:{}"),
    ("Host", "127.0.0.1.example.test:{}"),
    ("Host", "127.0.0.1"),
    ("Origin", "http://example.test:{}"),
    ("Origin", "http://127.0.0.1"),
    ("Origin", "null"),
])
def test_a_foreign_host_or_origin_is_refused(port, header, value):
    for method, path in [("GET", "/"), ("POST", "/api/new")]:
        reply = send(port, method, path, **{header: value.format(port)})
        assert reply[:2] == (403, f"the {header} is not this server")


def test_localhost_is_no_foreigner(port):
    host = f"localhost:{port}"
    assert send(port, "GET", "/", Host=host, Origin=f"http://{host}")[0] == 200


def test_a_body_is_capped_however_it_arrives(port):
    status, text, _ = send(port, "POST", "/api/read", json.dumps({"text": " " * 70000}))
    assert status == 413 and "64 KiB" in text
    assert send(port, "POST", "/api/read", Transfer_Encoding="chunked")[0] == 411
    packed = gzip.compress(b" " * 70000)
    assert send(port, "POST", "/api/read", packed, Content_Encoding="gzip")[0] == 415
    assert send(port, "PUT", "/api/read")[0] == 405


@pytest.mark.parametrize("route, body, cause", [
    ("solve", "{", "parse error"),
    pytest.param("solve", "[" * 30000 + "]" * 30000, "array", id="deep"),
    ("solve", {}, "'board' not found"),
    ("solve", {"board": 5}, "must be string"),
    ("solve", {"board": "123"}, "81 cells"),
    ("new", {"difficulty": "minimal"}, "easy, medium, hard or expert"),
    ("hint", {"board": CLASSIC_SOLUTION}, "full"),
    ("read", {"text": ""}, "no puzzle"),
    ("read", {"text": f"{CLASSIC}\n{CLASSIC[:80]}"}, "line 2: "),
    ("survey", {**SEARCH, "solver": "dlx"}, "cannot be watched"),
    ("survey", {**SEARCH, "from": {**START, "path": [dict(cell=900, digit=-1)]}}, "path"),
    ("events", {**SEARCH, "skip": 10**12}, "must start within"),
    ("events", {**SEARCH, "skip": 100000}, "ends before"),
])
def test_a_bad_request_gets_400_and_its_cause(port, route, body, cause):
    text = body if isinstance(body, str) else json.dumps(body)
    status, message, _ = send(port, "POST", f"/api/{route}", text)
    assert status == 400 and cause in message


def test_pasted_text_is_never_taken_for_a_path(port, tmp_path):
    (tmp_path / "puzzle").write_text(CLASSIC)
    body = json.dumps({"text": str(tmp_path / "puzzle")})
    status, message, _ = send(port, "POST", "/api/read", body)
    assert status == 400 and "/proc" not in message


@pytest.mark.parametrize(
    "level, fewest, most", [("easy", 40, 50), ("medium", 50, 55), ("hard", 55, 60)]
)
def test_a_new_game_has_one_solution(port, level, fewest, most):
    puzzles = {ask(port, "new", difficulty=level)["puzzle"] for _ in range(3)}
    assert len(puzzles) == 3 and all(fewest <= puzzle.count(".") <= most for puzzle in puzzles)
    assert run("count", "--solver", "dlx", *puzzles).stdout == "1\n" * 3


def test_the_lab_gets_the_events_that_trace_prints(port):
    lines = run("trace", CLASSIC, "--format", "jsonl").stdout.splitlines()
    assert ask(port, "survey", **SEARCH)["end"]["step"] == len(lines)
    page = ask(port, "events", **SEARCH, skip=2048)
    assert page["events"] == [json.loads(line) for line in lines[2048:3072]]
    events = [json.loads(line) for line in lines]
    placed = [event["step"] for event in events if event["event"] == "place"]
    page = ask(port, "events", **SEARCH, skip=256, by="placement")
    assert page["events"] == events[placed[255]:placed[255 + 129]]
