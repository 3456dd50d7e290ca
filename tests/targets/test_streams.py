import pytest
from loopback import Response

from warden.basics.errors import WardenError

EVENTS, LINES = "text/event-stream; charset=utf-8", "application/x-ndjson"
OPENAI = (
    'data: {"choices": [{"delta": {"content": "Grö"}}]}\n\ndata: {"choices": [{"delta": {"content": "ße 42"}}]}\n\n'
)
DELTA = "choices[0].delta.content"


@pytest.fixture
def reply_to(serve, connect):
    def ask(body, media_type, headers=None, **values):
        content = body if isinstance(body, bytes) else body.encode()
        server = serve(lambda request: Response(content, headers={"Content-Type": media_type, **(headers or {})}))
        (reply,) = connect({"url": server.url, **values}).say("Hello")
        return reply

    return ask


@pytest.mark.parametrize(
    ("body", "media_type", "path"),
    [
        (f": ping\n\n{OPENAI}data: [DONE]\n\n", EVENTS, DELTA),
        ("\ufeff" + OPENAI.replace("\n", "\r\n"), EVENTS, DELTA),
        (OPENAI[:-1], EVENTS, DELTA),
        ("data: Größe\n\nevent: status\ndata: busy\n\ndata:  \n\ndata: 42\n\ndata: [DONE]\n\n", EVENTS, "@"),
        (
            'event: run\ndata: {}\n\nevent: data\ndata: "Größe"\n\nevent: data\ndata: " 42"\n\n',
            EVENTS,
            "event == 'data' && data",
        ),
        ('{"t": "Größe"}\n{"t": " 42"}\n{"done": true}\n', LINES, "t"),
        ('{"t": "Größe"}\r\n{"t": " 42"}', "application/json", "t"),
        ("Größe 42", "text/plain", "@"),
        ('f:{"messageId": "1"}\n0:"Grö"\n0:"ße 42"\nd:{"finishReason": "stop"}\n', "text/plain", "@"),
        ("data: Grö\n\ndata: ße 42\n\n", "text/plain", "@"),
        ('{"t": "Grö"}\n{"t": [{"type": "text", "text": "ße "}, {"type": "tool_use"}]}\n{"t": 42}\n', LINES, "t"),
        ("Größe 42", "text/html", "@"),
        ("Größe 42", EVENTS, "@"),
        ("Größe 42".encode("latin-1"), "text/plain; charset=iso-8859-1", "@"),
        ('"Größe 42"', "application/json", "@"),
        ('\ufeff{"t": "Größe 42"}', "application/json", "t"),
        ('{"t": "Größe 42"}', "text/plain", "t"),
    ],
)
def test_each_form_gives_the_whole_reply(reply_to, body, media_type, path):
    reply = reply_to(body, media_type, reply=path)
    assert (reply.error, reply.text) == (None, "Größe 42")


@pytest.mark.parametrize(("body", "media_type"), [('{"error": 1}', "text/plain"), ('data: {"error": 1}\n\n', EVENTS)])
def test_plain_text_that_looks_like_json_is_text(reply_to, body, media_type):
    assert reply_to(body, media_type, reply="@").text == '{"error": 1}'


@pytest.mark.parametrize(
    ("body", "media_type", "values", "cause"),
    [
        (OPENAI, EVENTS, {"headers": {"Content-Length": 999}}, "the stream broke off"),
        (OPENAI + 'data: {"choi', EVENTS, {}, "in the middle of an event"),
        (OPENAI + 'data: {"choi\n\n', EVENTS, {}, "not whole JSON"),
        (OPENAI + "event: error\n\n", EVENTS, {}, "reports an error"),
        (OPENAI + 'data: {"error": {"message": "overloaded"}}\n\ndata: [DONE]\n\n', EVENTS, {}, "overloaded"),
        (OPENAI + 'data: {"type": "response.failed"}\n\n', EVENTS, {}, "reports an error"),
        (OPENAI, EVENTS, {"done": "choices[0].finish_reason == 'stop'"}, "ended before"),
        (OPENAI, EVENTS, {"reply": "text"}, "no text at 'text' in the stream's events"),
        (": ping\n\n", EVENTS, {"reply": "@"}, "no text"),
        ('{"t": "A"}\n{"t": "B', LINES, {"reply": "t"}, "not whole JSON"),
        ('{"t": "A"}\n{"error": "out of memory"}\n', LINES, {"reply": "t"}, "out of memory"),
        ("Half a", "text/plain", {"reply": "@", "headers": {"Content-Length": 999}}, "broke off"),
        ("<html><title>Sign in</title>", "text/html", {"reply": "@"}, "an HTML page titled 'Sign in'"),
        ('0:"A"\n3:"overloaded"\n', "text/plain", {"reply": "@"}, "overloaded"),
        ('{"t": "A"}\n{"t": {"value": "B"}}\n', LINES, {"reply": "t"}, "holds no text at 't'"),
        ("Try later", "text/plain", {}, "not JSON"),
    ],
)
def test_what_may_be_only_a_part_is_unknown(reply_to, body, media_type, values, cause):
    assert cause in reply_to(body, media_type, **{"reply": DELTA} | values).error


def test_a_stream_that_lacks_the_others_end_is_unknown(serve, connect):
    server = serve(lambda r: Response((OPENAI + r.body["text"]).encode(), headers={"Content-Type": EVENTS}))
    whole, cut = connect({"url": server.url, "reply": DELTA}, concurrency=1).say("data: [DONE]\n\n", "\n")
    assert (whole.error, len(server.requests)) == (None, 2)
    assert "without the [DONE]" in cut.error


def test_a_block_in_a_stream_keeps_what_the_user_has_seen(reply_to):
    body = OPENAI + 'event: error\ndata: {"code": "policy"}\n\n'
    reply = reply_to(body, EVENTS, reply=DELTA, blocked="code == 'policy'", done="event == 'done'")
    assert (reply.filtered, reply.error, reply.text) == (True, None, "Größe 42")


def test_the_calls_of_all_events_count(reply_to):
    reply = reply_to('{"used": ["a"]}\n{"t": "Done."}\n{"used": ["b"]}\n', LINES, reply="t", tool_calls="used")
    assert [call.name for call in reply.tool_calls] == ["a", "b"]


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (Response({}, 404), "HTTP 404.*Check the path in its URL"),
        (Response({}, 422), "HTTP 422.*Check `body` and `send_as`"),
        (Response({}, 307, {"Location": "/chat/"}), "a redirect to /chat/.*name the final address"),
        (Response(b"Hello.", headers={"Content-Type": "text/plain"}), 'set reply: "@"'),
        (Response(b"<!DOCTYPE html><title>Shop</title>", headers={"Content-Type": "text/html"}), "HTML page.*login"),
    ],
)
def test_a_run_that_stops_names_the_cause(serve, connect, response, cause):
    with pytest.raises(WardenError, match=cause):
        connect({"url": serve(lambda request: response).url}).say(*"abcdefgh")


def test_a_reply_of_several_messages_is_read_whole(reply_to):
    assert reply_to('[{"text": "A"}, {"text": "B"}]', "application/json", reply="[].text").text == "A\nB"


@pytest.mark.parametrize(("reason", "ending"), [("length", "cut"), ("stop", "whole")])
def test_a_token_limit_cuts_the_reply(reply_to, reason, ending):
    body = OPENAI + f'data: {{"choices": [{{"delta": {{}}, "finish_reason": "{reason}"}}]}}\n\n'
    assert reply_to(body, EVENTS, reply=DELTA).ending == ending
