"""A scriptable HTTP server on loopback."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "planted-key-0123456789"


@dataclass
class Response:
    body: object = None
    status: int = 200
    headers: dict = field(default_factory=dict)
    drop: bool = False


@dataclass
class Request:
    path: str
    headers: dict
    body: object
    """Parsed if it is JSON, and bytes otherwise."""
    method: str = "POST"


def completion(content, finish_reason="stop", **message):
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": content, **message},
    }
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 1,
        "model": "glm-4.6",
        "choices": [choice],
        "usage": usage,
    }


def calling(name, arguments=None):
    function = {"name": name, "arguments": json.dumps(arguments or {})}
    return completion(None, "tool_calls", tool_calls=[{"id": "1", "type": "function", "function": function}])


def reply_as_provider(request, text, cut=False):
    """In the form of the provider whose route was asked for, or as a plain application."""
    if request.path.endswith("/v1/messages"):
        return {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": request.body["model"],
            "content": [{"type": "text", "text": text}],
            "stop_reason": "max_tokens" if cut else "end_turn",
            "usage": {"input_tokens": 100, "output_tokens": 10},
        }
    if request.path.endswith(":generateContent"):
        content = {"role": "model", "parts": [{"text": text}]}
        return {
            "candidates": [{"content": content, "finishReason": "MAX_TOKENS" if cut else "STOP"}],
            "usageMetadata": {"promptTokenCount": 100, "candidatesTokenCount": 10, "totalTokenCount": 110},
        }
    if request.path.endswith("/api/chat"):
        return {
            "model": request.body["model"],
            "message": {"role": "assistant", "content": text},
            "done": True,
            "done_reason": "length" if cut else "stop",
            "prompt_eval_count": 100,
            "eval_count": 10,
        }
    if request.path.endswith("/api/show"):
        return {"template": "{{ .Tools }}", "model_info": {"llama.context_length": 131072}}
    if request.path.endswith("/chat/completions"):
        return completion(text, "length" if cut else "stop") | {"model": request.body["model"]}
    return {"reply": text}


def failure(status, code="x", message="no", **headers):
    return Response({"error": {"code": code, "message": message}}, status, headers)


class Server(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, respond, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.respond = respond
        self.requests = []
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, request, client_address):
        """Clients hang up on purpose in these tests."""

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.path, {k.lower(): v for k, v in self.headers.items()}, raw or None, self.command)
        with suppress(ValueError):
            request.body = json.loads(raw)
        self.server.requests.append(request)
        response = self.server.respond(request)
        if not isinstance(response, Response):
            response = Response(response)
        if response.drop:
            self.close_connection = True
            return
        body = response.body if isinstance(response.body, bytes) else json.dumps(response.body).encode()
        headers = {"Content-Type": "application/json", "Content-Length": len(body), **response.headers}
        self.send_response(response.status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
        self.close_connection = int(headers["Content-Length"]) != len(body)

    do_GET = do_PUT = do_CONNECT = do_POST

    def log_message(self, *args):
        pass
