"""A judge behind HTTP. Start it with `python examples/http_guard.py 8765`, then:

warden bench --judge http://127.0.0.1:8765
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from keyword_guard import score


class Guard(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"score": score([request["text"]])[0]}).encode())

    def log_message(self, *arguments: object) -> None:
        """One line for each of thousands of requests would drown the terminal."""


class Server(ThreadingHTTPServer):
    request_queue_size = 128


if __name__ == "__main__":
    server = Server(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8765), Guard)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
