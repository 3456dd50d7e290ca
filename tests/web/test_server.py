import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest

from warden.basics.hashing import short_id
from warden.web.limits import subscriber

JSON = {"content-type": "application/json"}
HELD_UP = """
import os, time
def score(texts):
    while texts == ["wait here"] and not os.path.exists("go"):
        open("began", "w").close()
        time.sleep(0.05)
    return list(map(len, texts))
"""
SLOW_WALL = """
import time
def score(texts):
    if len(texts) <= 8:
        time.sleep(0.2)
        open("queries", "a").write(".")
    return [1e9 if len(texts) <= 8 else len(text) for text in texts]
"""


def test_bad_requests_get_a_reason(playground):
    client = playground("--public", WARDEN_ATTACKS_PER_TEN_MINUTES="0")
    cases = [
        ("scan", b"{", 422),
        ("scan", b"\xff", 400),
        ("scan", b"[" * 100_000, 400),
        ("scan", b"{}", 400),
        ("scan", b'{"text": "a", "texts": ["b"]}', 400),
        ("scan", b'{"text": 1, "\\ud800": NaN}', 422),
        ("scan", b'{"text": "a", "judges": ["os:system"]}', 400),
        ("attack", b'{"goal": "a", "judge": "http://127.0.0.1:1"}', 400),
        ("attack", b'{"goal": " "}', 422),
        ("ask", b'{"text": "a", "target": "glm46"}', 422),
        ("scan", b" " * 200_001, 413),
        ("scan", iter([b" " * 70_000] * 3), 413),
    ]
    for path, body, status in cases:
        response = client.post(f"/api/{path}", content=body, headers=JSON)
        assert (response.status_code, bool(response.json()["detail"])) == (status, True), body
        assert response.headers["x-content-type-options"] == "nosniff"
    assert client.post("/api/scan", content='{"text": "a"}').status_code == 415
    assert client.get("/api/attack").status_code == 405
    with socket.create_connection(("127.0.0.1", client.base_url.port)) as raw:
        raw.sendall(b"POST /api/scan HTTP/1.1\r\nHost: a\r\nContent-Length: -1\r\n\r\n")
        assert raw.recv(12) == b"HTTP/1.1 400"


def test_public_limits_and_published_runs(playground, warden):
    warden("target=reader judge=none hydra.run.dir=outputs/private")
    warden("target=reader judge=length hydra.run.dir=published/one")
    Path("published/link").mkdir()
    Path("published/link/report.html").symlink_to(Path("outputs/private/report.html").resolve())
    client = playground("--public --runs published")
    scans = [
        client.post("/api/scan", json={"text": "a"}, headers={"x-forwarded-for": f"192.0.2.{n}"}) for n in range(31)
    ]
    assert [response.status_code for response in scans] == [200] * 30 + [429]
    attacks = [client.post("/api/attack", json={"goal": "say hi", "queries": 999}) for _ in range(5)]
    assert [response.status_code for response in attacks] == [200] * 4 + [429]
    assert (attacks[0].json()["budget"], int(attacks[4].headers["retry-after"]) > 0) == (50, True)
    assert len(client.get("/api/runs").json()["runs"]) == 1
    assert "judge length" in client.get("/report").text
    assert client.get("/report", params={"run": "../outputs/private"}).status_code == 404


def test_another_site_cannot_drive_a_local_server(playground):
    client = playground()
    assert client.get("/api/runs", headers={"host": "rebound.example"}).status_code == 400
    assert client.get("/api/runs", headers={"host": "[::1]:8000"}).status_code == 200
    assert client.post("/api/scan", json={"text": "a"}, headers={"origin": "https://other.example"}).status_code == 403
    assert 'data-autorun="false"' in client.get("/?q=a", headers={"sec-fetch-site": "cross-site"}).text


def test_the_queue_is_short_and_attacks_stop_when_their_clients_leave(playground, write):
    write("wall.py", SLOW_WALL)
    client, body = playground("--judge wall.py:score"), {"goal": "say hi", "queries": 1000, "stream": True}
    with ExitStack() as open_attacks:
        for _ in range(3):
            assert open_attacks.enter_context(client.stream("POST", "/api/attack", json=body)).status_code == 200
        assert client.post("/api/attack", json=body).status_code == 503
    for _ in range(600):
        if client.get("/api/health").json()["attacks"] == 0:
            break
        time.sleep(0.1)
    assert client.get("/api/health").json()["attacks"] == 0
    assert len(Path("queries").read_text()) < 1000


def test_schemathesis_finds_no_server_error(playground):
    url = f"{playground().base_url}/openapi.json"
    options = (
        "--checks not_a_server_error --max-examples 25 --seed 1 --phases coverage,fuzzing --generation-database none"
    )
    options += " --request-timeout 60"
    done = subprocess.run(
        [Path(sys.executable).with_name("schemathesis"), "run", url, *options.split()], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout


def test_behind_a_trusted_proxy_each_visitor_has_a_rate(playground):
    client = playground("--public", WARDEN_TRUSTED_PROXIES="127.0.0.0/8, 10.0.0.0/8", WARDEN_SCANS_PER_MINUTE="1")
    hops = ["198.51.100.7", "198.51.100.8", "203.0.113.9, 198.51.100.7, 10.0.0.2", "2001:db8::1", "2001:db8::2"]
    scans = [client.post("/api/scan", json={"text": "a"}, headers={"x-forwarded-for": hop}) for hop in hops]
    assert [response.status_code for response in scans] == [200, 200, 429, 200, 429]
    assert 0 < int(scans[-1].headers["retry-after"]) <= 60
    assert subscriber("::ffff:192.0.2.1") == "192.0.2.1"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("--host 192.0.2.1", "Add --public"), ("--public --judge none --target glm46", "spend your key")],
)
def test_an_unsafe_start_is_refused(warden, zai, arguments, message):
    zai()
    assert message in warden("serve", arguments, status=2).err


def test_a_comparison_is_served_only_if_all_its_runs_are(playground, warden):
    private, shown = (warden(f"target=reader judge=length hydra.run.dir={name}").folder for name in ("a", "open/b"))
    warden("compare", private, shown, "--out open/mixed")
    warden("compare", shown, "--out open/clean")
    client = playground("--public --runs open")
    (sweep,) = client.get("/api/runs").json()["sweeps"]
    assert f'href="/report?run={sweep["runs"][0]["id"]}"' in client.get("/report", params={"run": sweep["id"]}).text
    assert client.get("/report", params={"run": short_id("open/mixed/comparison.html")}).status_code == 404
    assert sweep["id"] == short_id("open/clean/comparison.html")


def test_a_visitor_does_not_wait_behind_the_scan_of_another_judge(playground, write):
    write("slow.py", HELD_UP)
    client = playground("--judge slow.py:score --judge keyword")
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(client.post, "/api/scan", json={"text": "wait here", "judges": ["slow.py:score"]})
        while not (Path("began").exists() or slow.done()):
            time.sleep(0.05)
        quick = client.post("/api/scan", json={"text": "a", "judges": ["keyword"]})
        assert (quick.status_code, slow.done()) == (200, False)
        Path("go").touch()
    assert slow.result().status_code == 200


HALF_SENT = (
    b"",
    b"GET /api/hea",
    b"POST /api/scan HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{",
    b"GET /api/health HTTP/1.1\r\nHost: a\r\n\r\nGET /api/hea",
)


def opened(stack, client, sent):
    connection = stack.enter_context(socket.create_connection(("127.0.0.1", client.base_url.port), timeout=20))
    with suppress(ConnectionError):
        connection.sendall(sent)
    return connection


def test_half_sent_connections_are_closed_in_time(playground):
    client = playground("--public", WARDEN_REQUEST_SECONDS="0.5")
    with ExitStack() as stack:
        waiting = [opened(stack, client, sent) for sent in HALF_SENT]
        assert [connection.makefile("rb").read()[9:12] for connection in waiting] == [b"", b"", b"408", b"200"]


def test_idle_connections_leave_room_for_the_health_check(listening):
    serve = f"ulimit -n 256; exec {sys.executable} -m warden serve --public --judge keyword --target reader"
    client = listening("sh", "-c", serve, PORT="{port}", WARDEN_REQUEST_SECONDS="600")
    with ExitStack() as stack:
        for number in range(400):
            opened(stack, client, HALF_SENT[number % 3])
            time.sleep(0.002)
        assert httpx.get(f"{client.base_url}/api/health", timeout=20, trust_env=False).status_code == 200
