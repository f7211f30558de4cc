"""What every command does differently inside the Docker image, which sets PW_CONTAINER."""

import os
import sys
from contextlib import suppress
from pathlib import Path

# The Dockerfile makes this user and its group.
SITE_USER = 10001

# Where a platform gives the service's public address, and how to make a URL of it.
_PLATFORM_ADDRESSES = {
    "RAILWAY_PUBLIC_DOMAIN": "https://{}",
    "RENDER_EXTERNAL_URL": "{}",
    "FLY_APP_NAME": "https://{}.fly.dev",
}


def is_inside() -> bool:
    return os.environ.get("PW_CONTAINER") == "1"


def platform_address() -> str:
    if is_inside():
        for name, form in _PLATFORM_ADDRESSES.items():
            if value := os.environ.get(name):
                return form.format(value)
    return ""


def platform_port() -> str:
    return os.environ.get("PORT", "").strip() if is_inside() else ""


def leave_root() -> None:
    """Give the data folder to the site's user, since a new volume is often root's, and become that user.

    The command does this, and not an ENTRYPOINT, because `docker exec` skips the entry point and would
    leave files that only root can open.
    """
    if sys.platform == "win32" or not is_inside() or os.geteuid() != 0:
        return
    folder = Path(os.environ.get("PW_DATA_DIR") or "/data").resolve()
    # A volume may be read-only or keep its owners. If the site then cannot write, the command says so.
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        os.chown(folder, SITE_USER, SITE_USER)
    try:
        _hand_over_contents(folder)
        os.setgroups([])
        os.setgid(SITE_USER)
        os.setuid(SITE_USER)
    except PermissionError:
        sys.exit(
            f"This container may not change its user. Start it with --user {SITE_USER}:{SITE_USER}, "
            "on a volume that this user owns."
        )
    # Postgres's client looks for certificates in the home folder, and fails if it may not look.
    os.environ["HOME"] = str(folder)


def _hand_over_contents(folder: Path) -> None:
    # The site's user can make links here, so none is followed.
    for _, folders, files, parent in os.fwalk(folder):
        for name in folders + files:
            with suppress(OSError):
                if os.stat(name, dir_fd=parent, follow_symlinks=False).st_uid != SITE_USER:
                    os.chown(name, SITE_USER, SITE_USER, dir_fd=parent, follow_symlinks=False)
