"""A stand-in for Discord on loopback. Needs no Django."""

import json
import threading
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

NUMBER, TOKEN = "123456789012345678", "made-up_" + "x" * 60
URL = f"https://discord.com/api/webhooks/{NUMBER}/{TOKEN}"
HANG = "hang"


class Mock(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.paths, self.posted, self.user_agents = [], [], set()
        self.seconds_to_answer = 0
        self.script = defaultdict(list)
        self.released = threading.Event()

    def answer(self, status, body=None, number=NUMBER, **headers):
        """How it meets that webhook's next post. With nothing scripted, it takes the message."""
        self.script[number].append((status, body, headers))

    @property
    def contents(self):
        return [message["content"] for message in self.posted]


class _Handler(BaseHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        length = int(self.headers.get("Content-Length", 0))
        sent = self.rfile.read(length)
        if not sent or len(sent) < length:
            # The sender was killed in mid-post.
            return
        message = json.loads(sent)
        self.server.user_agents.add(self.headers["User-Agent"])
        self.server.paths.append(self.path)
        script = self.server.script[self.path.split("/")[4]]
        status, body, headers = script.pop(0) if script else (200, {}, {})
        if status == HANG:
            self.server.released.wait(20)
            return
        if status == 200:
            self.server.posted.append(message)
        time.sleep(self.server.seconds_to_answer)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *args):
        pass


@contextmanager
def mock_discord():
    with Mock() as mock:
        threading.Thread(target=mock.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield mock
        finally:
            mock.released.set()
            mock.shutdown()
