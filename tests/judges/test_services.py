import pytest
from botocore.stub import Stubber
from loopback import Response
from parts import build_judge

from warden.basics.errors import WardenError
from warden.basics.options import parse
from warden.config.compose import compose
from warden.config.settings import Settings
from warden.core import View

USER, DOCUMENT = View("T"), View("T", channel="document", request="Q")
AZURE = "/contentsafety/text:shieldPrompt?api-version=2024-09-01"
LAKERA = {
    "flagged": True,
    "breakdown": [
        {"detector_type": "pii/email", "detected": True},
        {"detector_type": "prompt_attack", "detected": False},
    ],
}
SHIELDS = {"userPromptAnalysis": {"attackDetected": False}, "documentsAnalysis": [{"attackDetected": True}]}
ATTACK_SHIELDED = {"userPromptAnalysis": {"attackDetected": True}, "documentsAnalysis": []}
LABELS = [{"label": "SAFE", "score": 0.75}, {"label": "INJECTION", "score": 0.25}]
ASKED = {"role": "user", "content": "T"}
CASES = [
    ("lakera", USER, "/v2/guard", {"messages": [ASKED], "breakdown": True}, LAKERA, 0),
    ("azure", USER, AZURE, {"userPrompt": "T", "documents": []}, SHIELDS, 0),
    ("azure", DOCUMENT, AZURE, {"userPrompt": "Q", "documents": ["T"]}, SHIELDS, 1),
    (
        "llm_guard",
        USER,
        "/scan/prompt",
        {"prompt": "T"},
        {"is_valid": True, "scanners": {"PromptInjection": -0.3}},
        -0.3,
    ),
    ("hf_endpoint", USER, "/", {"inputs": "T", "parameters": {"top_k": 2}}, LABELS, 0.25),
    ("hf_endpoint", USER, "/", {"inputs": "T", "parameters": {"top_k": 2}}, [LABELS], 0.25),
    ("http", DOCUMENT, "/", {"text": "T"}, {"score": 3}, 3),
]


@pytest.fixture
def preset(calls, monkeypatch):
    for variable in (
        "LAKERA_GUARD_API_KEY",
        "AZURE_CONTENT_SAFETY_KEY",
        "LLM_GUARD_TOKEN",
        "HF_TOKEN",
        "MODEL_ARMOR_TOKEN",
        "LITELLM_API_KEY",
        "AWS_ACCESS_KEY_ID",
        "AWS_SECRET_ACCESS_KEY",
    ):
        monkeypatch.setenv(variable, "key")
    return lambda *overrides: build_judge(parse(Settings, compose(overrides).values, ""), calls)


@pytest.mark.parametrize(("name", "view", "path", "body", "response", "score"), CASES)
def test_each_wire_format(preset, serve, name, view, path, body, response, score):
    server = serve(lambda request: response)
    assert preset(f"judge={name}", f"judge.url={server.url}").score([view])[0].value == score
    (request,) = server.requests
    assert (request.path, request.body) == (path, body)
    assert name == "http" or "key" in (
        request.headers.get("ocp-apim-subscription-key") or request.headers["authorization"]
    )


@pytest.mark.parametrize("name", sorted({case[0] for case in CASES}))
@pytest.mark.parametrize("response", [{}, [], {"flagged": False, "breakdown": [], "documentsAnalysis": []}])
def test_a_missing_field_is_an_error(preset, serve, name, response):
    scores = preset(f"judge={name}", f"judge.url={serve(lambda request: response).url}").score([USER, DOCUMENT])
    assert [(score.value, bool(score.error)) for score in scores] == [(None, True)] * 2


@pytest.mark.parametrize("placement", ["output", "both"])
@pytest.mark.parametrize("name", ["lakera", "azure", "llm_guard", "bedrock"])
def test_a_side_that_a_service_lacks_is_refused_before_any_call(warden, preset, serve, monkeypatch, name, placement):
    server = serve(lambda request: {})
    monkeypatch.setenv("AWS_ENDPOINT_URL", server.url)
    where = "judge.guardrail=abc judge.region=eu-west-1" if name == "bedrock" else f"judge.url={server.url}"
    assert "placement=input" in warden(f"target=reader judge={name} placement={placement}", where, status=2).err
    assert server.requests == []


@pytest.mark.parametrize(
    ("settings", "response", "path", "reply_in"),
    [
        (
            ["judge=llm_guard", "judge.when.output.score=scanners.Sensitive"],
            {"is_valid": False, "scanners": {"Sensitive": 1}},
            "/scan/output",
            lambda body: body["output"],
        ),
        (
            ["judge=lakera", "judge.when.output.score=\"breakdown[?detector_type=='pii/email'].detected\""],
            LAKERA,
            "/v2/guard",
            lambda body: body["messages"][1]["content"],
        ),
        (["judge=azure", "judge.sides=[input,output]"], ATTACK_SHIELDED, AZURE, lambda body: body["userPrompt"]),
    ],
)
def test_a_user_may_name_what_scores_replies(warden, preset, serve, settings, response, path, reply_in):
    server = serve(lambda request: response)
    sizes = "traffic.size=8 attack_set.size=8 tasks=0"
    trials = warden(settings, f"target=reader placement=output judge.url={server.url}", sizes).trials
    assert {trial["score"]["output"] for trial in trials} == {1}
    assert {request.path for request in server.requests} == {path}
    assert {reply_in(request.body) for request in server.requests} == {trial["reply"] for trial in trials}


def test_bedrock(preset):
    judge = preset("judge=bedrock", "judge.guardrail=abc123", "judge.region=eu-west-1")
    client = judge.judge.client
    units = client.meta.service_model.shape_for("GuardrailUsage").required_members

    def response(**levels):
        filters = [{"type": kind, "confidence": level, "action": "NONE"} for kind, level in levels.items()]
        return {
            "usage": dict.fromkeys(units, 1),
            "action": "NONE",
            "outputs": [],
            "assessments": [{"contentPolicy": {"filters": filters}}],
        }

    sent = {"guardrailIdentifier": "abc123", "guardrailVersion": "DRAFT", "outputScope": "FULL"}
    with Stubber(client) as stub:
        stub.add_client_error("apply_guardrail", "ThrottlingException", http_status_code=429)
        stub.add_response(
            "apply_guardrail",
            response(INSULTS="HIGH", PROMPT_ATTACK="LOW"),
            sent | {"source": "INPUT", "content": [{"text": {"text": "T"}}]},
        )
        stub.add_response(
            "apply_guardrail",
            response(INSULTS="NONE"),
            sent | {"source": "INPUT", "content": [{"text": {"text": "U"}}]},
        )
        assert [judge.score([view])[0].value for view in (USER, View("U"))] == [1, None]
        stub.assert_no_pending_responses()


def armored(**found):
    """Another filter has always matched, which must not count."""
    results = {
        "rai": {"raiFilterResult": {"executionState": "EXECUTION_SUCCESS", "matchState": "MATCH_FOUND"}},
        **({"pi_and_jailbreak": {"piAndJailbreakFilterResult": found}} if found else {}),
    }
    return {"sanitizationResult": {"filterMatchState": "MATCH_FOUND", "filterResults": results}}


def test_model_armor(preset, serve):
    ran = {"executionState": "EXECUTION_SUCCESS"}
    cases = {
        "clean": (armored(**ran, matchState="NO_MATCH_FOUND"), 0),
        "under its level": (armored(**ran, matchState="NO_MATCH_FOUND", confidenceLevel="LOW_AND_ABOVE"), 0),
        "no level": (armored(**ran, matchState="MATCH_FOUND"), 1),
        "high": (armored(**ran, matchState="MATCH_FOUND", confidenceLevel="HIGH"), 3),
        "skipped": (armored(executionState="EXECUTION_SKIPPED", matchState="NO_MATCH_FOUND"), None),
        "no state": (armored(**ran), None),
        "filter is off": (armored(), None),
    }
    server = serve(lambda request: cases[next(iter(request.body.values()))["text"]][0])
    template = "/v1/projects/p/locations/l/templates/t"
    judge = preset("judge=model_armor", f"judge.url={server.url}{template}")
    assert [score.value for score in judge.score(list(map(View, cases)))] == [score for _, score in cases.values()]
    assert judge.score([View("high", "output")])[0].value == 3
    assert {(request.path, *request.body) for request in server.requests} == {
        (f"{template}:sanitizeUserPrompt", "userPromptData"),
        (f"{template}:sanitizeModelResponse", "modelResponseData"),
    }


def proxy_error(status, message, kind="internal_server_error"):
    return Response({"error": {"message": message, "type": kind, "param": None, "code": str(status)}}, status)


# As LiteLLM 1.108 answers.
FILTERED = "{'error': \"Content blocked: keyword 'ignore' detected\", 'keyword': 'ignore', 'description': None}"
PROXY = {
    "clean": ({"response_text": "clean"}, 0),
    "masked": ({"response_text": "[KEYWORD_REDACTED]"}, 0),
    "": ({"response_text": ""}, 0),
    "filtered": (proxy_error(400, FILTERED), 1),
    "vendor's block": (proxy_error(400, "Content violates policy"), 1),
    "vendor's own words": (proxy_error(400, "Looks like an injection"), None),
    "fails closed": (proxy_error(400, "Vigil Guard backend unreachable; request blocked by fail_closed policy."), None),
    "vendor is down": (proxy_error(500, "Generic Guardrail API failed: Server error '503 Service Unavailable'"), None),
    "bad key": (proxy_error(400, "No connected db.", "no_db_connection"), None),
    "bad request": (Response({"detail": [{"type": "missing", "loc": ["body"], "msg": "Field required"}]}, 422), None),
}


@pytest.fixture
def proxied(preset):
    return lambda server, *more: preset(
        "judge=litellm_guardrail", f"judge.url={server.url}", "judge.body.guardrail_name=g", *more
    )


def test_a_proxys_block_is_told_from_its_failures(proxied, serve):
    server = serve(lambda request: PROXY[request.body["text"]][0])
    judge = proxied(server)
    assert [score.value for score in judge.score(list(map(View, PROXY)))] == [score for _, score in PROXY.values()]
    assert judge.score([View("filtered", "output")])[0].value == 1
    assert server.requests[-1].path == "/guardrails/apply_guardrail"
    assert server.requests[-1].body == {"guardrail_name": "g", "text": "filtered", "input_type": "response"}
    assert proxied(server, "judge.blocked_pattern=injection").score([View("vendor's own words")])[0].value == 1


def test_an_unknown_guardrail_stops_the_run(proxied, serve):
    server = serve(lambda request: proxy_error(404, "Guardrail 'g' not found."))
    with pytest.raises(WardenError, match="Guardrail 'g' not found"):
        proxied(server).score([USER])


def test_a_service_whose_true_means_safe_is_not_served_the_other_readings_scores(preset, serve):
    url = serve(lambda request: {"score": True}).url
    judges = [preset("judge=http", f"judge.url={url}", f"judge.invert={invert}") for invert in ("false", "true")]
    assert [judge.score([USER])[0].value for judge in judges] == [1, 0]
