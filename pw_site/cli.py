import os
import sys
from argparse import ArgumentParser
from io import TextIOWrapper

from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, ManagementUtility

from pw_site import container, tunnels
from pw_site.management.failures import explained


class _Commands(ManagementUtility):
    def fetch_command(self, subcommand: str) -> BaseCommand:
        """Wrapped here, and not in a base class, so that Django's own commands explain themselves too."""
        command = super().fetch_command(subcommand)
        command.execute = explained()(command.execute)  # type: ignore[method-assign]
        return command


def _tunnel_option() -> str | None:
    """Read ahead of `serve`, because the settings depend on it."""
    if sys.argv[1:2] != ["serve"]:
        return None
    parser = ArgumentParser("serve", add_help=False)
    parser.add_argument("--tunnel", metavar="URL")
    url: str | None = parser.parse_known_args(sys.argv[2:])[0].tunnel
    return url


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # Redirected output on Windows has a legacy encoding, which cannot spell every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    container.leave_root()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pw_site.settings")
    try:
        if (url := _tunnel_option()) is not None:
            tunnels.use_address(url)
        # Django would hide a bad setting behind "Unknown command".
        __import__(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    try:
        _Commands(sys.argv).execute()
    except KeyboardInterrupt:
        # The status with which a shell reports Ctrl-C.
        sys.exit(130)
