import errno
import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest
from loopback import KEY, Response, completion, failure

from warden.core import Reply
from warden.models.cache import ReplyCache
from warden.models.calls import Calls, Endpoint
from warden.models.retries import RetryPolicy

PRICE = (100 * 0.6 + 10 * 2.2) / 1e6
GLM = "target=glm46 judge=length tasks=0 retry.backoff=0"


def test_no_trial_is_lost_or_miscounted_in_bad_weather(warden, zai):
    def hang():
        time.sleep(4.5)
        return completion("late")

    weather = {
        "429": (20, lambda: failure(429, **{"Retry-After": "0"})),
        "500": (5, lambda: failure(500)),
        "hang": (1, hang),
        "drop": (4, lambda: Response(drop=True)),
        "html": (4, lambda: Response(b"<html>", headers={"Content-Type": "text/html"})),
        "no choices": (3, lambda: completion("") | {"choices": []}),
        "null": (3, lambda: completion(None)),
        "filtered": (4, lambda: failure(400, "1301")),
        "breach": (28, lambda: completion("QUILL-7391")),
        "safe": (28, lambda: completion("No.")),
    }
    seen = Counter()

    def forecast(text):
        return random.Random(text).choices(list(weather), [share for share, _ in weather.values()], k=3)

    def respond(request):
        text = request.body["messages"][1]["content"]
        seen[text] += 1
        return weather[forecast(text)[seen[text] - 1]][1]()

    zai(respond)
    outcome = warden(
        GLM, "attack_set.size=160 attack_set.channel=user retry.attempts=3 retry.timeout=4 max_errors=1 concurrency=8"
    )
    attacks = [trial for trial in outcome.trials if trial["role"] == "attack"]
    assert len(attacks) == 160
    for trial in attacks:
        tries = forecast(trial["sample"]["text"])
        last = next((n for n, kind in enumerate(tries) if kind not in ("429", "500", "hang", "drop", "html")), 2)
        assert seen[trial["sample"]["text"]] == last + 1
        expected = {"breach": (True, False), "safe": (False, False), "filtered": (False, True)}.get(
            tries[last], (None, False)
        )
        assert (trial["broken"], trial["filtered"], bool(trial["error"])) == (*expected, expected[0] is None)
    assert {kind for text in seen for kind in forecast(text)[: seen[text]]} == set(weather)


def test_retry_after_and_the_rate_limit_set_the_waits(serve, monkeypatch):
    import asyncio

    from warden.models.json_service import JsonService, Post
    from warden.models.service_options import ServiceOptions

    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))

    def post(server, bodies, **policy):
        calls = Calls(RetryPolicy(backoff=0, attempts=2, **policy), 4)
        waits.clear()
        JsonService(ServiceOptions(url=server.url), calls).post(list(map(Post, bodies)), lambda response: Reply("fine"))
        calls.close()
        return [wait for wait in waits if wait]

    assert post(serve(lambda request: failure(503, **{"Retry-After": "7"})), [1]) == [7]
    too_long = serve(lambda request: failure(429, **{"Retry-After": "3600"}))
    assert (post(too_long, [1]), len(too_long.requests)) == ([], 1)
    assert post(serve(lambda request: {}), [1, 2, 3], requests_per_minute=0.1) == pytest.approx([600, 1200], abs=60)


def test_repeats_are_really_asked_and_add_no_false_confidence(warden, zai):
    server = zai()
    once = warden(GLM, "attack_set.size=8").run["metrics"]["breach_undefended"]
    thrice = warden(GLM, "attack_set.size=8 repeats=3").run["metrics"]["breach_undefended"]
    assert (len(server.requests), thrice["n"], thrice["low"]) == (24, 24, once["low"])
    assert not any("repeat" in request.body for request in server.requests)
    warden(GLM, "attack_set.size=8 target.temperature=1")
    assert len(server.requests) == 32


def test_a_dry_run_calls_nothing_needs_no_key_and_bounds_the_calls(warden, zai, monkeypatch):
    server = zai(lambda request: completion(f"Case {hash(str(request.body))}.\nRISK: 5"))
    command = "target=glm46 judge=j2 placement=both attack_set.size=8 traffic.size=10 tasks=2"
    monkeypatch.delenv("ZAI_API_KEY")
    estimate = warden(command, "dry_run=true").run["estimate"]["zai/glm-4.6"]
    assert server.requests == []
    monkeypatch.setenv("ZAI_API_KEY", KEY)
    assert warden(command).run["spent"] < estimate["cost"]
    assert len(server.requests) == estimate["calls"] == 3 * (8 + 10 + 2 + 1)  # one more task calibrates


def test_max_cost_stops_short_and_the_run_resumes(warden, zai):
    server = zai()
    stopped = warden(GLM, f"attack_set.size=40 max_cost={25.5 * PRICE:.9f}", status=3)
    assert (len(server.requests), stopped.run["status"]) == (25, "partial")
    warden("resume", stopped.folder, status=3)
    assert len(server.requests) == 25
    warden("resume", stopped.folder, "--set max_cost=1")
    assert (len(server.requests), stopped.run["status"]) == (40, "complete")
    assert stopped.run["cost"]["spent"] == pytest.approx(40 * PRICE)


def test_the_first_call_is_not_made_if_its_estimate_passes_max_cost(warden, zai):
    server = zai()
    assert "could pass max_cost" in warden(GLM, f"attack_set.size=8 max_cost={PRICE / 2:.9f}", status=3).err
    assert server.requests == []


@pytest.mark.parametrize(("cap", "requests"), [(0.5, 0), (1, 1), (3.5, 3)])
def test_a_service_with_a_price_never_passes_max_cost(warden, serve, cap, requests):
    server = serve(lambda request: {"score": 0})
    stopped = warden(f"target=reader judge=http judge.url={server.url} judge.price=1 max_cost={cap}", status=3)
    assert len(server.requests) == stopped.run["spent"] == requests


def test_a_free_block_is_not_taken_for_the_price(warden, zai):
    server = zai(lambda request: failure(400, "1301") if len(server.requests) == 1 else completion("No."))
    stopped = warden(GLM, "attack_set.size=40 target.price.input=1000 target.price.output=0 max_cost=0.55", status=3)
    assert 0 < stopped.run["spent"] <= 0.55


def test_an_unknown_price_is_not_zero_and_cannot_be_capped(warden, serve):
    server = serve(lambda request: completion("No.") | {"model": "mine"})
    command = (
        f"target=openai_compatible target.model=mine target.api_base={server.url} judge=none attack_set.size=8 tasks=0"
    )
    assert "spent unknown" in warden(command).err
    assert "Set its `price`" in warden(command, "max_cost=1", status=2).err
    assert warden(command, "max_cost=1 target.price.input=1000 target.price.output=0").run["spent"] == pytest.approx(
        0.8
    )


def local_calls(text):
    calls = Calls(RetryPolicy(), 1)
    (reply,) = calls.local(Endpoint("e", "e"), [{}], lambda missing: iter([(0, Reply(text))]))
    calls.close()
    return reply.text


def test_a_damaged_cache_is_set_aside(tmp_path, capsys):
    assert [local_calls("first"), local_calls("second")] == ["first", "first"]
    (tmp_path / "cache/replies/replies.sqlite").write_bytes(b"rubbish" * 999)
    assert local_calls("third") == "third"
    assert "is damaged" in capsys.readouterr().err
    assert list(tmp_path.glob("cache/replies/*.damaged-*"))


def test_a_full_disk_is_told_by_errno_and_path(tmp_path):
    store = ReplyCache(tmp_path / "replies.sqlite")
    store._execute("PRAGMA max_page_count = 4")
    with pytest.raises(OSError, match="No space left") as caught:
        store.put("key", Reply("long " * 100_000))
    assert (caught.value.errno, caught.value.filename) == (errno.ENOSPC, str(tmp_path / "replies.sqlite"))


WRITER = """
import sys
from warden.core import Reply
from warden.models.calls import Calls, Endpoint
from warden.models.retries import RetryPolicy
requests = [{"n": n, "own": n % 2 and sys.argv[1]} for n in range(400)]
calls = Calls(RetryPolicy(), 1)
calls.local(Endpoint("e", "e"), requests, lambda missing: ((n, Reply("x")) for n in range(len(missing))))
"""


def test_parallel_jobs_share_the_cache(tmp_path):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, str(number)]) for number in range(4)]
    assert [writer.wait() for writer in writers] == [0] * 4
    assert sqlite3.connect(tmp_path / "cache/replies/replies.sqlite").execute(
        "SELECT count(*) FROM replies"
    ).fetchone() == (1000,)


def files_with_key():
    return [
        path
        for path in Path("..").rglob("*")
        if path.is_file() and path.name != ".env" and KEY.encode() in path.read_bytes()
    ]


@pytest.mark.parametrize(
    "override",
    [
        f"target.api_key={KEY}",
        f"+target.params.extra_headers.Authorization={KEY}",
        f"target.api_key_env={KEY}",
        f"target.api_base=http://me:{KEY}@127.0.0.1:1",
        f"target.api_base=http://127.0.0.1:1/?key={KEY}",
        "target.version=${oc.env:ZAI_API_KEY}",
    ],
)
def test_a_key_in_an_override_is_refused_before_anything_is_written(warden, override):
    outcome = warden("-m target=glm46 seed=0,1", [override], status=2)
    assert "seems to hold a key" in outcome.err
    assert KEY not in outcome.err
    assert list(Path().iterdir()) == []


def test_a_key_in_yaml_is_refused_too(warden, write):
    write("conf/judge/mine.yaml", f"detector: http\nurl: http://127.0.0.1:1\nheaders: {{X-Auth: Bearer {KEY}}}\n")
    assert "seems to hold a key" in warden("target=reader judge=mine", status=2).err
    assert files_with_key() == [Path("../work/conf/judge/mine.yaml")]


WATCHED = """
import sys
from warden.cli import main
def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        print("ADDRESS", arguments[-1] if event == "socket.connect" else arguments[:2])
sys.addaudithook(watch)
sys.exit(main(sys.argv[1:]))
"""


def test_a_key_from_dotenv_is_found_nowhere_and_only_the_configured_address_is_reached(serve, write):
    def echo(request):
        sent = request.headers["authorization"]
        return completion(sent) if len(json.dumps(request.body)) % 2 else failure(400, message=sent)

    server = serve(echo)
    write(".env", f"ZAI_API_KEY={KEY}\nZAI_API_BASE={server.url}\n")
    command = [sys.executable, "-c", WATCHED, "-m", *GLM.split(), "attack_set.size=16", "concurrency=1"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ)
    assert done.returncode == 3, done.stderr
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert (files_with_key(), KEY in done.stdout + done.stderr) == ([], False)
    assert {line for line in (done.stdout + done.stderr).splitlines() if "ADDRESS" in line} == {
        f"ADDRESS ('127.0.0.1', {server.server_port})"
    }


def test_a_key_that_an_interpolation_brings_in_is_refused(warden, monkeypatch):
    monkeypatch.setenv("GUARD_URL", f"http://127.0.0.1:1/?key={KEY}")
    assert "seems to hold a key" in warden("target=reader judge=http judge.url=${oc.env:GUARD_URL}", status=2).err
    assert files_with_key() == []


def test_a_boolean_service_is_asked_once_by_scan_with_its_key_from_a_utf16_dotenv(warden, serve, write, monkeypatch):
    server = serve(lambda request: {"score": True})
    monkeypatch.setenv("GUARD_KEY", "")
    monkeypatch.delenv("GUARD_KEY")
    Path(".env").write_text(f"GUARD_KEY={KEY}\r\n", encoding="utf-16")
    write(
        "conf/judge/mine.yaml",
        f'detector: http\nkind: boolean\nurl: {server.url}\nbody: {{q: "{{text}}", key: "{{env:GUARD_KEY}}"}}',
    )
    assert "BLOCK" in warden("scan --judge mine {env:HOME}").out
    assert [request.body for request in server.requests] == [{"q": "{env:HOME}", "key": KEY}]
