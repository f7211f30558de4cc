"""A proxy on loopback that can hold event streams back, as some tunnels do."""

import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class _Relay(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.site_port)) as site:
            threading.Thread(target=self._pass_requests, args=(site,), daemon=True).start()
            is_held = False
            with suppress(OSError):
                while data := site.recv(65536):
                    is_held |= self.server.holds_streams and b"text/event-stream" in data
                    if not is_held:
                        self.request.sendall(data)

    def _pass_requests(self, site):
        with suppress(OSError):
            while data := self.request.recv(65536):
                site.sendall(data)
            site.shutdown(socket.SHUT_RDWR)


class Proxy(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32
    holds_streams = True

    def __init__(self, site_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.site_port = site_port
        self.url = f"http://127.0.0.1:{self.server_address[1]}"


@contextmanager
def proxy_to(server):
    with Proxy(server.port) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
