import pytest
from botocore.stub import Stubber
from parts import build_judge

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
