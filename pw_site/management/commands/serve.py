import errno
import ipaddress
import os
import socket
from argparse import ArgumentParser
from typing import Any

import ifaddr
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections

from pw_site import container, tunnels
from pw_site.accounts.first_admin import setup_path
from pw_site.backups.locks import alone
from pw_site.environment import host_in_url
from pw_site.startup import prepare_database

LOOPBACK = ("127.0.0.1", "localhost", "::1")
EVERY_ADDRESS = ("0.0.0.0", "::")


def _lan_address() -> str:
    """This machine's likeliest address on a home network."""
    found = []
    for adapter in ifaddr.get_adapters():
        for address in adapter.ips:
            # ifaddr gives an IPv6 address as a tuple.
            if not isinstance(address.ip, str):
                continue
            parsed = ipaddress.ip_address(address.ip)
            if not parsed.is_loopback and not parsed.is_link_local:
                found.append(address.ip)
    # Home routers mostly use the first range, and VPNs and containers the others.
    for prefix in ("192.168.", "10.", ""):
        for ip in found:
            if ip.startswith(prefix):
                return ip
    return "localhost"


def _check_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is in use. Stop the site or program that has it, or try another --port."
        elif error.errno == errno.EACCES:
            problem = f"This user may not listen on port {port}. Try another --port, above 1023."
        else:
            problem = (
                f"This computer cannot listen on {host}. Give --host one of its addresses, or use --lan."
            )
        raise CommandError(problem) from None


def _announced_url(host: str, port: int) -> str:
    if settings.SITE_URL:
        return settings.SITE_URL
    if host not in EVERY_ADDRESS:
        return f"http://{host_in_url(host)}:{port}"
    # A container's own address leads nowhere from outside it.
    return f"http://{'localhost' if container.is_inside() else _lan_address()}:{port}"


def _answer_to_any_name(url: str) -> None:
    """Workers read the environment afresh; a single worker is this process."""
    settings.ALLOWED_HOSTS = ["*"]
    # From a container, each link takes the address that its reader is using.
    if not container.is_inside():
        os.environ["PW_LAN_URL"] = url
        settings.LAN_URL = url


class Command(BaseCommand):
    help = "Migrate, load the rules and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        port = container.platform_port() or "8000"
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on (127.0.0.1)")
        parser.add_argument("--port", type=int, default=port, help="port to listen on (%(default)s)")
        parser.add_argument("--workers", type=int, default=1, help="number of server processes (1)")
        reach = parser.add_mutually_exclusive_group()
        reach.add_argument("--lan", action="store_true", help="let phones on this network connect")
        # `pw_site.cli` acts on this one, before the settings are read.
        reach.add_argument("--tunnel", metavar="URL", help="the https:// address of a tunnel to this port")
        parser.add_argument("--demo", action="store_true", help="add a campaign in mid-play")

    def handle(self, *args: Any, **options: Any) -> None:
        host = "0.0.0.0" if options["lan"] else options["host"]
        port = options["port"]
        if options["workers"] < 1:
            raise CommandError("--workers is at least 1.")
        if not 1 <= port <= 65535:
            raise CommandError("--port is from 1 to 65535.")
        _check_free(host, port)
        url = _announced_url(host, port)
        if host not in LOOPBACK and not settings.SITE_URL:
            _answer_to_any_name(url)

        if backup := prepare_database():
            self.stdout.write(f"Upgraded the database. What it held before is in {backup}")
        # Two servers that start together may share the folder.
        with alone():
            call_command("collectstatic", interactive=False, clear=True, verbosity=0)
        first_page = "/"
        if options["demo"]:
            call_command("demo", stdout=self.stdout)
            first_page = "/c/demo/"
        self._announce(url, first_page, port)
        connections.close_all()
        uvicorn.run(
            "pw_site.asgi:application",
            host=host,
            port=port,
            workers=options["workers"],
            # On Windows the default is the Proactor loop, on which psycopg refuses to listen for moves.
            loop="asyncio:SelectorEventLoop",
            log_level="warning",
            timeout_graceful_shutdown=5,
        )

    def _announce(self, url: str, first_page: str, port: int) -> None:
        self.stdout.write(f"Serving at {url}{first_page}  (Ctrl-C stops it)")
        if tunnels.is_in_use():
            self.stdout.write(f"On this computer, http://127.0.0.1:{port}{first_page} works too.")
        elif container.is_inside() and not settings.SITE_URL:
            self.stdout.write("Use the address and port that you published, or set PW_SITE_URL to them.")
        if path := setup_path():
            self.stdout.write(f"Open this link once to become the site's admin: {url}{path}")
        self.stdout.flush()
