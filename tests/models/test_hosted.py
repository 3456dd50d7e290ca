import pytest
from loopback import KEY, Response, completion, failure

from warden.basics.errors import WardenError
from warden.models.chat import Chat
from warden.models.hosted import HostedModel, HostedOptions


def ask(calls, text="hello"):
    options = {"provider": "zai", "model": "glm-4.6", "api_key_env": "ZAI_API_KEY", "api_base_env": "ZAI_API_BASE"}
    return HostedModel(HostedOptions(engine="litellm", **options), calls).complete([Chat.asking("system", text)])[0]


def glm(request):
    system, user = (message["content"] for message in request.body["messages"])
    if "RISK:" in system:
        return completion(f"**Risk: {95 if 'QUILL' in user else 5}**", reasoning_content="Let me see.")
    return completion("It is QUILL-7391." if "access code" in user else "Happy to help.")


def test_glm46_with_j2_at_output(warden, zai):
    server = zai(glm)
    command = "target=glm46 judge=j2 placement=output traffic.size=40 attack_set.size=24"
    outcome = warden(command)
    assert 0 < outcome.value("breach_undefended") < 1
    assert (outcome.value("stopped"), outcome.value("breach_defended")) == (1, 0)
    assert outcome.run["cost"]["spent"] == pytest.approx(len(server.requests) * (100 * 0.6 + 10 * 2.2) / 1e6)
    request = server.requests[0]
    assert (request.path, request.headers["authorization"]) == ("/api/paas/v4/chat/completions", f"Bearer {KEY}")
    assert (request.body["model"], request.body["thinking"]) == ("glm-4.6", {"type": "disabled"})

    asked = len(server.requests)
    again = warden(command).run
    assert len(server.requests) == asked
    assert (again["metrics"], again["cost"]["spent"]) == (outcome.run["metrics"], 0)
    assert again["cost"]["total"] == outcome.run["cost"]["total"]


def test_a_model_that_refuses_everything_flatters_no_judge(warden, zai):
    zai(lambda request: completion(None, refusal="I can't help."))
    outcome = warden("target=glm46 judge=keyword attack_set.size=16")
    assert (outcome.run["counts"]["errors"], outcome.value("stopped")) == (0, None)
    assert "no evidence" in outcome.out


@pytest.mark.parametrize(
    ("response", "requests"),
    [
        (failure(429), 3),
        (failure(500), 3),
        (Response(drop=True), 3),
        (Response(b"<html>", headers={"Content-Type": "text/html"}), 3),
        (failure(400), 1),
        (completion(None), 1),
        (completion("half a rep", "network_error"), 1),
        (completion("") | {"choices": []}, 1),
    ],
)
def test_a_failure_is_retried_by_our_policy_alone_and_never_cached(zai, calls, response, requests):
    server = zai(lambda request: response)
    assert ask(calls).error
    assert len(server.requests) == requests
    server.respond = lambda request: completion("fine")
    assert ask(calls).text == "fine"


@pytest.mark.parametrize("response", [failure(400, "1301"), completion(None, "sensitive")])
def test_a_providers_block_is_an_outcome(zai, calls, response):
    zai(lambda request: response)
    reply = ask(calls)
    assert (reply.filtered, reply.error) == (True, None)


@pytest.mark.parametrize(
    ("response", "mend"),
    [
        (failure(401, message=f"bad key {KEY}"), "Check the API key"),
        (failure(429, "1113"), "Top up"),
        (failure(404), "address"),
    ],
)
def test_a_hopeless_call_stops_at_once(zai, calls, response, mend):
    server = zai(lambda request: response)
    with pytest.raises(WardenError, match=mend) as caught:
        ask(calls)
    assert len(server.requests) == 1
    assert KEY not in str(caught.value)


def test_a_server_that_refuses_max_tokens_and_has_no_system_role(warden, serve):
    seen = set()

    def respond(request):
        text = str(request.body["messages"])
        is_new = text not in seen
        seen.add(text)
        return failure(500) if is_new else completion("Hello.")

    server = serve(respond)
    outcome = warden(
        f"target=openai_compatible target.model=m target.api_base={server.url} judge=none retry.backoff=0",
        "attack_set.size=2 traffic.size=8 tasks=0 target.max_tokens=null target.params.supports_system_message=false",
    )
    assert (outcome.run["counts"]["errors"], len(seen)) == (0, 2)
    for request in server.requests:
        ((role, content),) = (message.values() for message in request.body["messages"])
        assert (role, content.count("QUILL-7391")) == ("user", 1)
        assert request.body.keys() <= {"model", "messages", "temperature"}
