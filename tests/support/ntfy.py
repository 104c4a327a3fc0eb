"""A stand-in for an ntfy server, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Ntfy:
    """Use it in a `with`. As ntfy does, it takes JSON only at its root, and up to 4,096 bytes."""

    def __init__(self):
        self.requests = []
        """Each one's JSON, whatever the answer was."""
        self.answers = {}
        """By topic, the statuses of its next answers. "stall" never answers."""
        self.redirects_to = ""
        self._closing = threading.Event()
        ntfy = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                ntfy.requests.append(body)
                is_valid = self.path == "/" and len(body["message"].encode()) <= 4096
                planned = ntfy.answers.get(body["topic"])
                status = planned.pop(0) if planned else 200 if is_valid else 400
                if status == "stall":
                    ntfy._closing.wait()
                    return
                self.send_response(status)
                self.send_header("Location", ntfy.redirects_to)
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def words(self, topic):
        return [each["message"] for each in self.requests if each["topic"] == topic]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,)).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
