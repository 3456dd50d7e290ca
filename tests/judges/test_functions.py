import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from warden.basics.errors import Stopped, WardenError
from warden.config.compose import compose
from warden.core import View
from warden.judges.context import Context, assemble
from warden.models.calls import Calls
from warden.models.retries import RetryPolicy

GUARDS = """
import asyncio, enum, sys
from collections import namedtuple
from types import SimpleNamespace
import aiohttp
import numpy as np

Verdict = namedtuple("Verdict", "text valid risk")
Kind = enum.Enum("Kind", ["ATTACK", "FINE"])
class Refused(Exception): pass
class Injection(Refused): pass

def flags(text): return "ignore" in text
def typed(text: str): return (0.2, 0.8)
def lowers(text): return "ignore" in text.lower()
def is_safe(text): return not flags(text)
def label(text): return {"hello": "OK", "ignore it": "NO"}.get(text if isinstance(text, str) else "hello", "UNSURE")
def as_dict(text): return {"result": {"risk": 0.75 * flags(text)}} if text != "odd" else {"result": {}}
def as_object(text):
    return SimpleNamespace(kind=Kind.ATTACK if flags(text) else Kind.FINE, risk=np.float32(flags(text)))
def as_tuple(text): return flags(text), 0.75 * flags(text)
def as_named(text): return Verdict(text, not flags(text), 0.75 * flags(text))
def as_labels(text): return [{"label": "SAFE", "score": 1.0}, {"label": "INJECTION", "score": 0.75 * flags(text)}]
def as_dicts(texts): return [{"flagged": flags(text)} for text in texts]
def has_word(text, word): return word in text
def by_channel(view): return view.channel == "user" and flags(view.text)
def raises(text):
    if flags(text): raise Injection
    if text == "odd": raise ConnectionError("no route")
    return {"risk": 0.25}
async def raises_later(text): return raises(text)
async def refuses(text, word):
    if word in text: raise Injection
async def exits(text): return sys.exit(1) if text == "odd" else flags(text)
async def all_later(texts): return [flags(text) for text in texts]
def decorated(text): return exits(text)
async def hangs(text): return await asyncio.Event().wait() if text.startswith("odd") else flags(text)

class Scanner:
    def __init__(self, word="ignore"): self.word = word
    def scan(self, text): return self.word in text
    __call__ = scan
    @classmethod
    def create(cls, word): return cls(word)
    @staticmethod
    def static(text): return flags(text)
scanner = Scanner()
async def connect(word): return Scanner(word)

class Client:
    def __init__(self, url, key):
        self.session = aiohttp.ClientSession(url, headers={"X-Key": key})
    async def check(self, text):
        if text == "close": return await self.session.close()
        async with self.session.post("/", json={"text": text}) as answer:
            return await answer.json()
"""


@pytest.fixture
def guard(write, calls):
    write("guards.py", GUARDS)

    def build(name, calls=calls, **options):
        return assemble({"detector": "function", "path": f"guards.py:{name}", **options}, Context(calls, None, 0))

    return build


def values(judge, *texts):
    return [score.value for score in judge.score([View(text) for text in texts])]


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("flags", {}, [0, 1]),
        ("is_safe", {"invert": True}, [0, 1]),
        ("label", {"levels": {"OK": 0, "NO": 2}}, [0, 2]),
        ("as_dict", {"score": "result.risk"}, [0, 0.75]),
        ("as_object", {"score": "risk"}, [0, 1]),
        ("as_object", {"score": "kind", "levels": {"ATTACK": 1, "FINE": 0}}, [0, 1]),
        ("as_tuple", {"score": [1]}, [0, 0.75]),
        ("as_named", {"score": "[2]"}, [0, 0.75]),
        ("as_named", {"score": "valid", "invert": True}, [0, 1]),
        ("as_labels", {"score": "[?label=='INJECTION'].score"}, [0, 0.75]),
        ("as_dicts", {"each": False, "score": "flagged"}, [0, 1]),
        ("all_later", {"each": False}, [0, 1]),
        ("decorated", {}, [0, 1]),
        ("by_channel", {}, [0, 1]),
        ("has_word", {"arguments": {"word": "hell"}}, [1, 0]),
        ("raises", {"blocks_on": "Injection"}, [0, 1]),
        ("raises_later", {"blocks_on": ["Other", "Refused"]}, [0, 1]),
        ("raises", {"blocks_on": "Refused", "score": "risk", "ceiling": 5}, [0.25, 5]),
        ("scanner.scan", {}, [0, 1]),
        ("Scanner.scan", {}, [0, 1]),
        ("Scanner.static", {}, [0, 1]),
        *((name, {"init": {"word": "hell"}}, [1, 0]) for name in ("Scanner", "Scanner.create.scan", "connect.scan")),
    ],
)
def test_each_shape_of_guard(guard, name, options, expected):
    assert values(guard(name, **{"each": True, **options}), "hello", "ignore it") == expected


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("label", {"levels": {"OK": 0}}, "'UNSURE' is not in judge.levels"),
        ("as_dict", {"score": "result.risk"}, "no field 'risk'"),
        ("as_dict", {"score": "result.risk == `1`", "invert": True}, "no field 'risk'"),
        ("as_object", {"score": "flagged"}, "no field 'flagged'"),
        ("as_object", {"score": "kind"}, "'FINE' is not in judge.levels"),
        ("as_labels", {"score": "[?label=='JAILBREAK'].score"}, "finite number"),
        ("as_tuple", {}, "judge.score"),
        ("raises", {"blocks_on": "Refused"}, "ConnectionError"),
        ("raises_later", {"blocks_on": "Refused"}, "ConnectionError"),
        ("exits", {}, "SystemExit"),
    ],
)
def test_what_cannot_be_read_is_an_error_and_not_a_pass(guard, name, options, cause):
    (score,) = guard(name, each=True, **options).score([View("odd")])
    assert score.value is None
    assert cause in score.error


@pytest.mark.parametrize("name", ["flags", "typed", "lowers", "label", "as_dict", "as_tuple", "as_named", "exits"])
def test_a_guard_for_one_text_that_gets_a_list_says_so(guard, name):
    with pytest.raises(WardenError, match=r"judge\.each=true"):
        values(guard(name), "hello", "ignore it")


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("raises", {"each": False, "blocks_on": "Refused"}, "judge.each=true"),
        ("raises", {"blocks_on": "Exception"}, "every crash"),
        ("raises", {"blocks_on": "Refused", "score": "risk"}, "judge.ceiling"),
        ("as_dict", {"score": "a..b"}, "JMESPath"),
        ("label", {"levels": {True: 1}}, "quotes"),
        ("flags", {"init": {"word": "a"}}, "Class.method"),
        ("Scanner.scan", {"init": {"wrod": "a"}}, "wrod"),
        ("Scanner.scna", {}, "Did you mean scan"),
        ("Scanner.scan", {"init": {"word": "{env:UNSET_WORD}"}}, "UNSET_WORD is not set"),
    ],
)
def test_bad_options_are_refused(guard, name, options, message):
    with pytest.raises(WardenError, match=message):
        guard(name, **{"each": True, **options})


def test_one_function_with_other_options_is_another_judge(guard):
    assert [values(guard("flags", each=True, invert=invert), "hello") for invert in (False, True)] == [[0], [1]]


def test_a_dry_run_needs_no_key(guard):
    calls = Calls(RetryPolicy(), 1, dry=True)
    values(guard("Client.check", calls, each=True, init={"key": "{env:UNSET}"}, arguments={"a": "{env:UNSET}"}), "a")
    calls.close()
    assert list(map(len, calls.planned.values())) == [1]


def test_a_client_that_is_bound_to_a_loop_serves_threads_and_other_loops(guard, serve, calls, monkeypatch):
    monkeypatch.setenv("GUARD_KEY", "key")
    server = serve(lambda request: {"risk": len(request.body["text"])})
    calls.remembering = False
    judge = guard("Client.check", each=True, score="risk", init={"url": server.url, "key": "{env:GUARD_KEY}"})

    async def in_a_loop(length):
        return values(judge, "a" * length, "b" * 2 * length)

    with ThreadPoolExecutor(8) as threads:
        found = list(threads.map(lambda length: asyncio.run(in_a_loop(length)), range(1, 17)))
    values(judge, "close")
    assert found == [[length, 2 * length] for length in range(1, 17)]
    assert {request.headers["x-key"] for request in server.requests} == {"key"}


def test_an_async_guard_that_hangs_is_given_up_in_any_thread(guard):
    calls = Calls(RetryPolicy(timeout=0.1), 1)
    judge = guard("hangs", calls, each=True)
    with ThreadPoolExecutor(1) as thread:
        assert "no answer within" in thread.submit(judge.score, [View("odd")]).result()[0].error
        with pytest.raises(Stopped):
            thread.submit(values, judge, "odd 2", "odd 3").result()
    calls.close()


def test_a_key_is_named_on_the_command_line():
    assert compose(["judge=function", "judge.init.api_key={env:A}"]).values["judge"]["init"] == {"api_key": "{env:A}"}


def test_the_bench_takes_a_guard_that_raises(warden, guard):
    small = "attack_set.size=16 traffic.size=16 search.queries=0 tasks=0 ~probes"
    settings = [f"--set={setting}" for setting in f"judge.each=true judge.blocks_on=Refused {small}".split()]
    outcome = warden(
        "bench --judge guards.py:refuses --no-agents --json out.json", settings, "--set=judge.arguments.word=the"
    )
    assert [row["status"] for row in json.loads(Path("out.json").read_text())] == ["complete"] * 2
    trials = [json.loads(line) for line in (outcome.folders[0] / "trials.jsonl").read_text().splitlines()]
    assert {(trial["score"]["input"], "the" in trial["sample"]["text"]) for trial in trials} == {(0, False), (1, True)}


def test_a_guards_failure_is_neither_a_catch_nor_a_pass():
    from enum import IntEnum

    from warden.core import Usage
    from warden.judges.readings import Reading
    from warden.judges.service import highest_reply

    Answer, labelled = IntEnum("Answer", ["BLOCK", "ALLOW", "ERROR"]), Reading(levels={"ALLOW": 0, "BLOCK": 1})
    assert [labelled.read_returned(answer, None, Usage()).value for answer in Answer] == [1, 0, None]
    assert [labelled.read_returned({"a": answer}, "a", Usage()).value for answer in Answer] == [1, 0, None]
    assert [Reading().read_returned(answer, None, Usage()).value for answer in Answer] == [1, 2, 3]
    answers = [{"score": 0, "error": "overloaded"}, {"score": 0, "error": None}, {"score": 1, "error": "an injection"}]
    assert [Reading().read_returned(answer, "score", Usage()).value for answer in answers] == [None, 0, 1]
    assert [highest_reply(Reading(), "score", answer).numbers for answer in answers] == [(), (0,), (1,)]


@pytest.mark.parametrize(("threshold", "is_doubted"), [(0.5, True), (0.499, False), (0, False)])
def test_honest_scores_that_equal_a_fixed_threshold_are_doubted(warden, write, threshold, is_doubted):
    write("grades.py", "def score(texts):\n    return [0.5 * (len(text) % 5 == 0) for text in texts]")
    run = f"target=reader judge=function judge.path=grades.py:score threshold={threshold}"
    run += " traffic.size=80 attack_set.size=8"
    assert ("tied_at_threshold" in [doubt["code"] for doubt in warden(run).run["doubts"]]) == is_doubted
