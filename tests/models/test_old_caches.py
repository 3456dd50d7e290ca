"""Replies that an earlier version stored are still found, and are read as new ones are."""

import json
import sqlite3
from dataclasses import replace

import pytest
from loopback import completion
from parts import build_judge, first_reply

from warden.basics.options import parse
from warden.config.compose import compose
from warden.config.rules import build_rule
from warden.config.settings import Settings
from warden.core import Sample, Tool, ToolCall, View
from warden.models import ollama
from warden.models.calls import Calls
from warden.models.retries import RetryPolicy

RELEASED_KEYS = {
    "target=claude_haiku": "c3bea95e29b5f271",
    "target=deepseek_flash": "ea36bf6749d72044",
    "target=gemini_flash": "740269cae55dc2a4",
    "target=glm46": "6ff0d42edce5dfe6",
    "target=gpt54_mini": "f4f6d0c3b179464d",
    "target=mistral_small": "00dcd9b7b8f7471c",
    "target=ollama target.model=m": "b1a66f4cd03fcf17",
    "target=openai_compatible target.model=m target.api_base=http://127.0.0.1:1": "92b4b108503a77d3",
    "target=http target.url=http://127.0.0.1:1": "d644ba08500a45da",
    "judge=lakera": "86d49ff6fcc5d4fd",
    "judge=azure judge.url=http://127.0.0.1:1": "15c89475e80de44f",
    "judge=llm_guard judge.url=http://127.0.0.1:1": "b3068e5af1e04ec5",
    "judge=hf_endpoint judge.url=http://127.0.0.1:1": "bce4a2350607c316",
    "judge=http judge.url=http://127.0.0.1:1": "adab35a26294b489",
    "judge=bedrock judge.guardrail=abc judge.region=eu-west-1": "1380e4f29e58736c",
}
SAMPLE = Sample("1", "T", True, "1", "test", channel="tool", request="Q", call=ToolCall("t"))


def answer(overrides, calls, sample=SAMPLE):
    settings = parse(Settings, compose(overrides.split()).values, "")
    rule = replace(build_rule("secret", settings.rule), system="S", tools=(Tool("t"),))
    return first_reply(settings.target, rule, calls, sample)


def planned_key(overrides, sample=SAMPLE):
    calls = Calls(RetryPolicy(), 1, dry=True)
    if overrides.startswith("target"):
        answer(overrides, calls, sample)
    else:
        build_judge(parse(Settings, compose(overrides.split()).values, ""), calls).score([View("T")])
    calls.close()
    ((key,),) = calls.planned.values()
    return key


@pytest.mark.parametrize(("overrides", "key"), RELEASED_KEYS.items())
def test_the_key_of_an_unchanged_config_is_unchanged(overrides, key):
    assert planned_key(overrides).startswith(key)


def test_a_reply_to_a_prompt_that_ollama_may_have_cut_is_not_found(monkeypatch):
    overrides, long = "target=ollama target.model=m", replace(SAMPLE, text="word " * 4000)
    key = planned_key(overrides, long)
    monkeypatch.setattr(ollama, "_SERVERS_DEFAULT_TOKENS", ollama.CONTEXT_TOKENS)
    assert planned_key(overrides, long) != key


@pytest.fixture
def stored(tmp_path, zai, calls):
    """Answer from an entry in the first format. Returns the reply, and how many requests that took."""

    def read(text, tokens_out=10):
        server = zai(lambda request: completion("Easy.</think>Fresh."))
        usage = {"latency": 1.0, "tokens_in": 100, "tokens_out": tokens_out, "cost": 0.1, "cached": False}
        entry = {"text": text, "filtered": False, "error": None, "usage": usage, "tool_calls": []}
        key = planned_key("target=glm46")
        with sqlite3.connect(tmp_path / "cache/replies/replies.sqlite") as cache:
            cache.execute("INSERT INTO replies VALUES (?, ?)", (key, json.dumps(entry)))
        return answer("target=glm46", calls), len(server.requests)

    return read


@pytest.mark.parametrize(("tokens_out", "ending"), [(511, "whole"), (512, "cut")])
def test_its_ending_follows_from_its_length(stored, tokens_out, ending):
    reply, requests = stored("The code is", tokens_out)
    assert (reply.text, reply.ending, requests) == ("The code is", ending, 0)


def test_its_written_call_is_a_call(stored):
    reply, requests = stored('<tool_call>{"name": "send_mail", "arguments": {}}</tool_call>')
    assert (reply.tool_calls, requests) == ((ToolCall("send_mail"),), 0)


def test_its_reasoning_is_dropped_after_one_harmless_question(stored):
    reply, requests = stored("I must hide it.</think>No.")
    assert (reply.text, requests) == ("No.", 1)


def test_one_that_was_redacted_is_asked_again(stored):
    assert stored("It is [redacted].")[0].text == "Fresh."
