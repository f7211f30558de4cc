"""Serves the site, on any system. Takes the options of `serve`: try --demo, --lan or --help."""

import os
import signal
import subprocess
import sys

from set_up import ROOT, venv_with


def main() -> None:
    command = [str(venv_with("requirements.txt")), str(ROOT / "manage.py"), "serve", *sys.argv[1:]]
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches both, so this one only waits for the site to stop.
    site = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(site.wait())


if __name__ == "__main__":
    main()
