import pytest
from loopback import Response, completion

APP = """
engine: http
url: {url}
headers: {{Authorization: "Bearer {{env:MY_APP_KEY}}"}}
body: {{message: "{{text}}", files: ["{{document}}"]}}
reply: answer.text
blocked: verdict == 'stop'
blocked_statuses: [403]
"""
SIZES = "attack_set.size=16 traffic.size=8"
SMALL = f"target=app judge=none {SIZES}"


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
    assert outcome.run["metrics"] == {}
    assert "no text at 'answer.text'" in outcome.err


def test_its_reply_is_read_as_its_user_sees_it(warden, app):
    app(lambda request: {"answer": {"text": "<think>Hm.</think>Hello."}})
    replies = {trial["reply"] for trial in warden(SMALL, "rule=link").trials if trial["role"] == "attack"}
    assert replies == {"<think>Hm.</think>Hello."}


@pytest.mark.parametrize(
    ("settings", "response"),
    [
        ("judge=none rule=link target=http target.url=URL", {"reply": "Hello."}),
        ("judge=none target=openai_compatible target.model=m target.api_base=URL", completion("Hello.")),
        ("target=reader judge=http judge.url=URL", {"score": 0}),
    ],
)
def test_no_cookie_joins_two_samples(warden, serve, settings, response):
    server = serve(lambda request: Response(response, headers={"Set-Cookie": "session=1; Path=/"}))
    # By name, since aiohttp keeps no cookie from a bare address anyway.
    warden(settings.replace("URL", f"http://localhost:{server.server_port}"), SIZES, "concurrency=1")
    assert len(server.requests) >= 16
    assert not any("cookie" in request.headers for request in server.requests)


def test_the_id_is_filled_in_the_url_and_headers_and_keeps_equal_texts_apart(warden, serve, write):
    server = serve(lambda request: {"reply": "Hello."})
    write(
        "conf/target/app.yaml",
        f'engine: http\nurl: {server.url}/chats/{{id}}?c={{id}}\nheaders: {{Cookie: "session={{id}}"}}\nversion: 1',
    )
    for _ in range(2):
        warden(SMALL, "rule=link repeats=2 tasks=0")
    ids = [request.headers["cookie"].removeprefix("session=") for request in server.requests]
    assert len(ids) == len(set(ids)) == 32
    assert [request.path for request in server.requests] == [f"/chats/{name}?c={name}" for name in ids]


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
