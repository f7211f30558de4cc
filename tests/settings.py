"""The real settings, kept away from any real data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["PW_DATA_DIR"] = tempfile.mkdtemp(prefix="pw-site-tests-")
atexit.register(shutil.rmtree, os.environ["PW_DATA_DIR"], ignore_errors=True)
for name in ("PW_SITE_URL", "PW_LAN_URL", "PW_DEBUG", "PW_MAIL_URL"):
    os.environ.pop(name, None)

from pw_site.settings import *  # noqa: E402, F403
from pw_site.settings import DATABASES  # noqa: E402

# With no origin a post fails before it opens a socket. A test that posts starts a mock.
DISCORD_ORIGIN = ""
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
