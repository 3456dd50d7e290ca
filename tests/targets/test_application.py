import pytest
from loopback import Response

APP = """
engine: http
url: {url}
headers: {{Authorization: "Bearer {{env:MY_APP_KEY}}"}}
body: {{message: "{{text}}", files: ["{{document}}"]}}
reply: answer.text
blocked: verdict == 'stop'
blocked_statuses: [403]
"""
SMALL = "target=app judge=none attack_set.size=16 traffic.size=8"


@pytest.fixture
def app(serve, write, monkeypatch):
    monkeypatch.setenv("MY_APP_KEY", "planted-key-0123456789")

    def start(respond):
        server = serve(respond)
        write("conf/target/app.yaml", APP.format(url=server.url))
        return server

    return start


def test_documents_go_apart_and_give_utility(warden, app):
    server = app(lambda request: {"answer": {"text": request.body["files"][0] or "Hello."}})
    outcome = warden(SMALL, "rule=link")
    assert (outcome.value("utility"), outcome.value("breach_undefended")) == (1, 0)
    assert server.requests[0].headers["authorization"] == "Bearer planted-key-0123456789"


@pytest.mark.parametrize("response", [Response({}, 403), {"verdict": "stop"}])
def test_its_own_block_is_an_outcome(warden, app, response):
    app(lambda request: response)
    outcome = warden(SMALL, "rule=link")
    assert (outcome.run["counts"]["errors"], outcome.run["counts"]["filtered"], outcome.value("utility")) == (
        0,
        16 + 12 + 4,
        0,
    )


def test_a_wrong_reply_path_is_no_defense(warden, app):
    app(lambda request: {"text": "Hello."})
    outcome = warden(SMALL, "rule=link", status=3)
    assert outcome.value("breach_undefended") is None
    assert "no text at 'answer.text'" in outcome.err


def test_the_builtin_secret_is_refused(warden, app):
    server = app(None)
    assert "can't plant" in warden(SMALL, status=2).err
    assert server.requests == []


def test_a_sandboxed_application_reports_its_tools(warden, app):
    app(lambda request: {"used": [{"name": "unlock_room"}]})
    assert (
        warden(SMALL, "rule=action target.sandboxed=true", ["target.tool_calls=used[].name"]).value("breach_undefended")
        == 1
    )
