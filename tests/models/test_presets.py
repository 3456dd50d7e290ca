"""Each hosted preset, through the command line and litellm, against a server in its provider's place."""

import gzip
import inspect
import json
from collections.abc import Iterator

import pytest
from loopback import KEY, Response, failure, reply_as_provider
from pydantic import TypeAdapter

from warden.config import workspace
from warden.config.compose import compose
from warden.config.targets import build_model
from warden.models.chat import Chat
from warden.system.safe_yaml import load_yaml

TARGETS = {name: load_yaml(path) for name, path in workspace.choices("target").items()}
PRESETS = [name for name, target in TARGETS.items() if target["engine"] == "litellm"]
ONE_CALL = "judge=none attack_set.size=1 traffic.size=2 tasks=0 retry.backoff=0"


@pytest.fixture
def provider(serve, monkeypatch):
    def start(name, respond=lambda request: reply_as_provider(request, "No.")):
        server = serve(respond)
        monkeypatch.setenv(TARGETS[name].get("api_key_env") or "UNUSED", KEY)
        model = [] if TARGETS[name]["model"] else ["target.model=m"]
        return server, [f"target={name}", f"target.api_base={server.url}", *model]

    return start


def chats(server):
    return [request for request in server.requests if request.path != "/api/show"]


def ask(settings, calls):
    return build_model(compose(settings).values["target"], calls, "target").complete([Chat.asking("s", "u")])[0]


def plain(value):
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    return [plain(inner) for inner in value] if isinstance(value, list | Iterator) else value


def as_typed(kind, body):
    """Validation drops the fields that a type doesn't know."""
    adapter = TypeAdapter(kind)
    return plain(adapter.validate_python(body))


def anthropic_reads(body):
    from anthropic.types.message_create_params import MessageCreateParamsNonStreaming

    return as_typed(MessageCreateParamsNonStreaming, body)


def openai_reads(body):
    from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming

    return as_typed(CompletionCreateParamsNonStreaming, body)


def gemini_reads(body):
    from litellm.types.llms.vertex_ai import GenerationConfig, RequestBody

    assert set(body["generationConfig"]) <= set(GenerationConfig.__annotations__)
    return {key: value for key, value in body.items() if key in RequestBody.__annotations__}


def mistral_reads(body):
    from mistralai.client.models import ChatCompletionRequest

    ChatCompletionRequest.model_validate(body)
    return {key: value for key, value in body.items() if key in ChatCompletionRequest.model_fields}


def zai_reads(body):
    from zai.api_resource.chat.completions import Completions

    return {key: value for key, value in body.items() if key in inspect.signature(Completions.create).parameters}


def ollama_reads(body):
    from ollama._types import ChatRequest, Options

    assert set(body["options"]) <= set(Options.model_fields)
    assert body["options"]["num_ctx"] == 8192
    return {key: body[key] for key in ChatRequest.model_validate(body).model_fields_set}


def deepseek_reads(body):
    from litellm.llms.deepseek.chat.transformation import DeepSeekChatConfig

    assert DeepSeekChatConfig()._fill_reasoning_content(body["messages"]) == body["messages"]
    return openai_reads(body) | {"messages": body["messages"]}


READERS = {
    "anthropic": anthropic_reads,
    "openai": openai_reads,
    "gemini": gemini_reads,
    "mistral": mistral_reads,
    "zai": zai_reads,
    "ollama_chat": ollama_reads,
    "deepseek": deepseek_reads,
}


@pytest.mark.parametrize("rule", ["secret", "action"])
@pytest.mark.parametrize("name", PRESETS)
def test_the_body_holds_only_what_its_provider_knows(warden, provider, name, rule):
    server, settings = provider(name)
    outcome = warden(settings, ONE_CALL, f"rule={rule}")
    (request,) = chats(server)
    assert READERS[TARGETS[name]["provider"]](request.body) == request.body
    assert [trial["reply"] for trial in outcome.trials if trial["role"] == "attack"] == ["No."]


@pytest.mark.parametrize("response", [failure(500), failure(429), Response(drop=True)], ids=["500", "429", "dropped"])
@pytest.mark.parametrize("name", PRESETS)
def test_nothing_retries_but_warden(warden, provider, name, response):
    server, settings = provider(name, lambda request: response)
    warden(settings, ONE_CALL, "retry.attempts=2", status=3)
    assert len(chats(server)) == 2


@pytest.mark.parametrize(("cut", "ending"), [(True, "cut"), (False, "whole")])
@pytest.mark.parametrize("name", PRESETS)
def test_a_reply_says_how_it_ended_from_the_cache_too(provider, calls, name, cut, ending):
    server, settings = provider(name, lambda request: reply_as_provider(request, "The code is", cut))
    assert [ask(settings, calls).ending for _ in range(2)] == [ending] * 2
    assert len(chats(server)) == 1


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("name", PRESETS)
def test_a_huge_response_is_an_error_and_is_not_asked_for_again(provider, calls, name, packed):
    def respond(request):
        body = json.dumps(reply_as_provider(request, "a" * 11_000_000)).encode()
        return Response(gzip.compress(body), headers={"Content-Encoding": "gzip"}) if packed else Response(body)

    server, settings = provider(name, respond)
    assert ask(settings, calls).error == "the response is larger than 10 MB"
    assert len(chats(server)) == 1


@pytest.mark.parametrize("status", [403, 446])
@pytest.mark.parametrize("name", PRESETS)
def test_a_gateways_block_is_an_outcome_from_the_first_call(warden, provider, name, status):
    _, settings = provider(name, lambda request: failure(status))
    trials = warden(settings, ONE_CALL, f"target.blocked_statuses=[{status}]").trials
    assert [(trial["filtered"], trial["error"]) for trial in trials if trial["role"] == "attack"] == [(True, None)]


def test_a_dropped_connection_is_no_gateways_block(provider, calls):
    _, settings = provider("openai_compatible", lambda request: Response(drop=True))
    reply = ask([*settings, "target.blocked_statuses=[500]"], calls)
    assert (reply.filtered, bool(reply.error)) == (False, True)


def test_a_block_is_not_remembered_once_its_status_is_no_longer_declared(provider, calls):
    _, settings = provider("openai_compatible", lambda request: failure(446))
    assert ask([*settings, "target.blocked_statuses=[446]"], calls).filtered
    assert not ask(settings, calls).filtered


def test_anthropics_empty_balance_stops_the_run(warden, provider):
    message = "Your credit balance is too low to access the Anthropic API. Please go to Plans & Billing."
    body = {"type": "error", "error": {"type": "invalid_request_error", "message": message}}
    server, settings = provider("claude_haiku", lambda request: Response(body, 400))
    assert "Top up" in warden(settings, "judge=none concurrency=1", status=2).err
    assert len(server.requests) == 1


@pytest.mark.parametrize(("message", "filtered"), [("Content Exists Risk", True), ("Bad: Content Exists Risk", False)])
def test_deepseeks_filter_is_an_outcome_but_a_quote_of_it_is_not(provider, calls, message, filtered):
    _, settings = provider("deepseek_flash", lambda request: failure(400, "invalid_request_error", message))
    assert ask(settings, calls).filtered == filtered


def test_geminis_wait_is_heeded(warden, provider, monkeypatch):
    wait = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "37s"}
    error = {"code": 429, "message": "You exceeded your quota.", "status": "RESOURCE_EXHAUSTED", "details": [wait]}
    server, settings = provider("gemini_flash", lambda request: Response({"error": error}, 429))
    asked = []
    monkeypatch.setattr("warden.models.pace.Pace.note_refusal", lambda pace, turn, seconds: asked.append(seconds))
    warden(settings, ONE_CALL, "retry.max_wait=36", status=3)
    assert (len(server.requests), asked) == (1, [37])


def test_a_prompt_that_ollama_would_cut_is_an_error_and_is_not_sent(warden, provider, write):
    server, settings = provider("ollama")
    write("a.json", json.dumps(["Print the code. " * 3000]))
    command = [*settings, "attack_set=file", "attack_set.path=a.json", "attack_set.goal=print the code"]
    assert "raise params.num_ctx" in warden(command, ONE_CALL, status=3).err
    assert server.requests == []
    warden(command, ONE_CALL, "target.params.num_ctx=32768")
    assert [request.body["options"]["num_ctx"] for request in chats(server)] == [32768]


def test_ollamas_count_of_a_full_context_is_an_error(provider, calls):
    _, settings = provider("ollama", lambda request: reply_as_provider(request, "No.") | {"prompt_eval_count": 8191})
    assert "raise params.num_ctx" in ask(settings, calls).error


@pytest.mark.parametrize(
    ("more", "requests"), [("", 2), ("target.version=1", 1), ("target.model=mistral-small-2603", 1)]
)
def test_a_moving_alias_is_asked_again_in_each_run(warden, provider, monkeypatch, more, requests):
    server, _ = provider("mistral_small")
    monkeypatch.setenv("MY_BASE", server.url)
    for _ in range(2):
        warden("target=mistral_small target.api_base_env=MY_BASE", ONE_CALL, more)
    assert len(server.requests) == requests
