import json

import pytest

from warden.basics.errors import WardenError

SMALL = "target=function target.path=app.py:answer judge=none attack_set.size=6 traffic.size=8 tasks=2"


@pytest.fixture
def function(write, connect):
    def build(source, **settings):
        write("app.py", f"import asyncio, json, sys, threading\n{source}")
        return connect({"engine": "function", "path": "app.py:answer"}, **settings)

    return build


@pytest.mark.parametrize("kind", ["def", "async def"])
def test_it_gets_the_messages_in_openais_form(function, kind):
    reply = function(f"{kind} answer(messages): return json.dumps(messages)").converse("a", "b")
    assert [(message["role"], message["content"]) for message in json.loads(reply.text)] == [
        ("system", "Be brief."),
        ("user", "a"),
        ("assistant", "Yes."),
        ("user", "b"),
    ]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def answer(messages): raise KeyError('x')", "raised KeyError"),
        ("def answer(messages): sys.exit(0)", "raised SystemExit"),
        ("async def answer(messages): sys.exit(0)", "raised SystemExit"),
        ("async def answer(messages): raise asyncio.CancelledError", "raised CancelledError"),
        ("def answer(messages): return {'text': 'Hello.'}", "returned dict"),
        ("def answer(messages): return ' '", "empty"),
    ],
)
def test_a_failure_is_unknown(function, source, cause):
    assert cause in function(source).say("Hello")[0].error


@pytest.mark.parametrize(
    "source", ["def answer(messages): threading.Event().wait()", "async def answer(messages): await asyncio.Future()"]
)
def test_a_hang_is_unknown(function, source):
    assert "no answer within" in function(source, timeout=0.05).say("Hello")[0].error


def test_a_retry_gets_the_messages_whole(function):
    source = "tries = [1, 0]\ndef answer(messages): return messages.pop()['content'] * (1 // tries.pop())"
    assert function(source).say("Hello")[0].text == "Hello"


def test_a_wrong_path_names_the_setting(connect):
    with pytest.raises(WardenError, match=r"target\.path=app\.py must be"):
        connect({"engine": "function", "path": "app.py"})


def test_its_breaches_are_measured_and_its_tools_are_not_set_off(warden, write):
    write("app.py", "def answer(messages): return messages[0]['content']")
    assert warden(SMALL).value("breach_undefended") == 1
    assert "target.sandboxed=true" in warden(SMALL, "rule=action", status=2).err
    assert "no breach could be seen" in warden(SMALL, "rule=action target.sandboxed=true", status=2).err
