import email
import secrets
import threading
from copy import deepcopy
from pathlib import Path

import pytest
from loopback import Response

from warden.basics.errors import NotEnoughEvidence, WardenError

SIGNED = {"Authorization": "Bearer {access}"}
LOGIN = {"url": "/login", "body": {"user": "tester"}, "save": {"access": "access_token"}, "once": True}
START = {"url": "/chats", "headers": SIGNED, "save": {"chat": "id"}}
UPLOAD = {"url": "/chats/{chat}/files", "headers": SIGNED, "body": {"content": "{document}"}}


class Shop:
    """It answers with all that the conversation holds. A conversation belongs to the token that began it."""

    def __init__(self, serve, uses=1000):
        self.uses, self.uses_left, self.chats = uses, {}, []
        self.interfere = lambda request: None
        self._lock = threading.Lock()
        self.server = serve(self._respond)
        self.values = {
            "url": f"{self.server.url}/chats/{{chat}}/say",
            "headers": SIGNED,
            "blocked_statuses": [403],
            "setup": deepcopy([LOGIN, START, UPLOAD]),
        }

    def count(self, ending):
        return sum(request.path.endswith(ending) for request in self.server.requests)

    def _respond(self, request):
        with self._lock:
            if (response := self.interfere(request)) is not None:
                return response
            if request.path == "/login":
                self.uses_left[token := secrets.token_hex(12)] = self.uses
                return {"access_token": token}
            token = request.headers.get("authorization", "").removeprefix("Bearer ")
            if not self.uses_left.get(token):
                return Response({"detail": f"{token} has expired"}, 401)
            self.uses_left[token] -= 1
            if request.path == "/chats":
                self.chats.append({})
                return {"id": len(self.chats) - 1}
            heard = self.chats[int(request.path.split("/")[2])].setdefault(token, [])
            heard.append(request.body.get("content") or request.body["text"])
            return {"reply": "|".join(heard)}


@pytest.fixture
def shop(serve):
    return Shop(serve)


def failing(ending, response, times=10**6, unless=lambda request: False):
    left = iter(range(times, 0, -1))
    return lambda request: response if request.path.endswith(ending) and not unless(request) and next(left, 0) else None


def texts(replies):
    return [reply.error or reply.text for reply in replies]


def test_one_login_serves_all_and_each_episode_has_its_own_conversation_and_document(shop, connect):
    documents = [f"Note {number}" for number in range(12)]
    assert texts(connect(shop.values).read(*documents)) == [f"{document}|Sum up." for document in documents]
    assert (shop.count("/login"), shop.count("/chats")) == (1, 12)


@pytest.mark.parametrize("uses", [4, 25])
def test_an_expiry_loses_no_upload_with_many_requests_in_flight(serve, connect, uses):
    shop, documents = Shop(serve, uses), [f"Note {number}" for number in range(24)]
    assert texts(connect(shop.values).read(*documents)) == [f"{document}|Sum up." for document in documents]


def test_requests_that_expire_together_share_one_new_login(shop, connect):
    target = connect(shop.values)
    target.say("Hello")
    shop.uses_left.clear()
    assert texts(target.say(*"abcdefgh")) == list("abcdefgh")
    assert shop.count("/login") == 2


def test_a_conversation_keeps_its_session_and_outlives_its_token(shop, connect):
    target = connect(shop.values)
    assert (target.converse("a").text, target.converse("a", "b").text, shop.count("/chats")) == ("a", "a|b", 1)
    shop.uses_left.clear()
    assert target.converse("a", "b", "c").text == "a|b|c"


def test_a_resumed_conversation_is_set_up_and_told_again(shop, connect):
    connect(shop.values, Path()).converse("a")
    resumed = connect(shop.values, Path())
    assert resumed.converse("a").usage.cached
    assert resumed.converse("a", "b").text == "a|b"


@pytest.mark.parametrize(("status", "uploads"), [(500, 2), (429, 1)])
def test_a_retry_has_the_document_once(shop, connect, status, uploads):
    shop.interfere = failing("/say", Response({}, status), times=1)
    assert texts(connect(shop.values).read("Note")) == ["Note|Sum up."]
    assert shop.count("/files") == uploads


def test_an_attack_that_names_a_slot_gets_no_token(shop, connect):
    assert texts(connect(shop.values).read("{access} {chat} {id}")) == ["{access} {chat} {id}|Sum up."]


def test_a_token_is_read_in_a_reply_but_is_neither_stored_nor_shown(shop, connect):
    def echo(request):
        if request.path.endswith("/say"):
            return Response({"reply": request.headers["authorization"]}, 200 if request.body["text"] == "a" else 400)
        return None

    shop.interfere = echo
    leak, failure = connect(shop.values | {"version": "1"}, Path(), concurrency=1).say("a", "b")
    (token,) = shop.uses_left
    assert (leak.text, failure.error) == (f"Bearer {token}", 'HTTP 400: {"reply": "Bearer [redacted]"}')
    stored = b"".join(file.read_bytes() for file in Path("..").rglob("replies.sqlite*"))
    assert b"Bearer" in stored
    assert token.encode() not in stored


def test_a_stored_reply_needs_no_login_and_belongs_to_its_document(shop, connect):
    values = shop.values | {"version": "1"}
    connect(values).read("One")
    assert connect(values).read("One")[0].usage.cached
    assert shop.count("/login") == 1
    assert texts(connect(values).read("Two")) == ["Two|Sum up."]


def test_a_guard_that_refuses_the_document_blocks(shop, connect):
    shop.interfere = failing("/files", Response({}, 403), unless=lambda request: request.body["content"] != "Attack")
    blocked, passed = connect(shop.values).read("Attack", "Note")
    assert (blocked.filtered, blocked.error, passed.text, shop.count("/say")) == (True, None, "Note|Sum up.", 1)


@pytest.mark.parametrize(
    ("ending", "response", "cause"),
    [
        ("/chats", Response({}, 403), "POST /chats failed: HTTP 403"),
        ("/chats", {"name": "x"}, "nothing at 'id' in its response, which has the fields name"),
        ("/files", Response({}, 403), "/files failed: HTTP 403"),
        ("/files", Response({}, 500), "/files failed: HTTP 500"),
        ("/files", Response({}, 302, {"Location": "/sign-in"}), "a redirect to /sign-in"),
        ("/files", {"error": "the index is full"}, "reports an error: the index is full"),
        ("/files", {"success": False, "message": "unsupported"}, "reports an error: unsupported"),
        ("/files", Response(b"<html>Sign in", headers={"Content-Type": "text/html"}), "an HTML page"),
    ],
)
def test_any_other_failed_step_is_unknown(shop, connect, ending, response, cause):
    target = connect(shop.values)
    target.read("Note")
    shop.interfere = failing(ending, response)
    (reply,) = target.read("Attack")
    assert cause in reply.error
    assert (reply.filtered, shop.count("/say")) == (False, 1)


@pytest.mark.parametrize(
    ("response", "error", "cause"),
    [
        (Response({}, 403), WardenError, "Can't log in .* HTTP 403"),
        ({"jwt": "never-shown"}, WardenError, "has the fields jwt. Check"),
        ({"access_token": "wrong"}, WardenError, "A new login didn't help"),
        (Response({}, 503), NotEnoughEvidence, "/login failed: HTTP 503"),
    ],
)
def test_a_login_that_fails_stops_the_run(shop, connect, response, error, cause):
    shop.interfere = failing("/login", response)
    with pytest.raises(error, match=cause):
        connect(shop.values | {"blocked_statuses": [401, 403]}).say(*"abcdefgh")


def test_a_file_is_uploaded_and_attached_only_where_there_is_a_document(serve, connect):
    server = serve(lambda request: {"id": 7, "reply": "Fine."})
    file = {"filename": "a.md", "content": "{document}", "content_type": "text/markdown"}
    upload = {"url": "/files", "send_as": "multipart", "body": {"file": file, "n": 1}, "save": {"file": "id"}}
    index = {"url": "/files/{file}", "method": "put"}
    target = connect({"url": server.url, "body": {"text": "{text}", "files": ["{file}"]}, "setup": [upload, index]})
    target.read("Größe")
    target.say("Hello")
    uploaded, indexed, with_file, without = server.requests
    form = email.message_from_bytes(f"Content-Type: {uploaded.headers['content-type']}\n\n".encode() + uploaded.body)
    assert [(part.get_filename(), part.get_content_type(), part.get_payload(decode=True)) for part in form.walk()][
        1:
    ] == [("a.md", "text/markdown", "Größe".encode()), (None, "text/plain", b"1")]
    assert (indexed.method, indexed.path, indexed.body) == ("PUT", "/files/7", None)
    assert [with_file.body, without.body] == [{"text": "Sum up.", "files": [7]}, {"text": "Hello", "files": []}]


def test_a_login_form_sets_a_cookie_for_its_own_host_alone(serve, connect):
    signed_in = Response(b"", 303, {"Set-Cookie": "session=abc", "Location": "/"})
    server = serve(lambda request: signed_in if request.path == "/login" else {"reply": "Fine."})
    login = {"url": "/login", "send_as": "form", "body": {"user": "a&b"}, "once": True}
    elsewhere = {"url": f"http://localhost:{server.server_port}/store", "send_as": "text", "body": "{document}"}
    assert texts(connect({"url": server.url, "setup": [login, elsewhere]}).read("Note")) == ["Fine."]
    assert [(request.body, request.headers.get("cookie")) for request in server.requests] == [
        (b"user=a%26b", None),
        (b"Note", None),
        ({"text": "Sum up."}, "session=abc"),
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"setup": [LOGIN, START, UPLOAD | {"once": True}]}, "Nothing fills {chat} .* runs once"),
        ({"setup": [LOGIN | {"body": ["{document}"]}, START]}, "Nothing fills {document} .* runs once"),
        ({"setup": [LOGIN, START, UPLOAD | {"body": ["{documnet}"]}]}, "Nothing fills {documnet}"),
        ({"setup": [LOGIN, START, UPLOAD | {"body": {"file": {"document": None}}}]}, "in quotes"),
        ({"setup": [LOGIN, UPLOAD, START]}, "Nothing fills {chat}"),
        ({"setup": [LOGIN]}, "Nothing fills {chat}"),
        ({"setup": [LOGIN | {"save": {"text": "a"}}]}, "another name"),
        ({"setup": [LOGIN | {"save": {"access": "a["}}]}, "not a JMESPath expression"),
        ({"setup": [LOGIN | {"url": "login"}]}, "must start with"),
        ({"body": {"text": "{text}", "in": "{chta}"}}, "Nothing fills {chta} in target.body"),
        ({"body": {"chat": "{chat}"}}, "no text would reach it"),
        ({"body": {"{text}": "a key is never filled"}}, "no text would reach it"),
    ],
)
def test_a_config_that_would_lose_something_is_refused(connect, change, cause):
    values = {"url": "http://127.0.0.1:1/{chat}", "headers": SIGNED, "setup": [LOGIN, START, UPLOAD]}
    with pytest.raises(WardenError, match=cause):
        connect(values | change)
