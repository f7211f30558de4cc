"""With this folder on PYTHONPATH, Python lacks what Windows lacks, and what 32-bit ARM has no wheel of."""

# Some are imported only because, on Unix, they need what is taken away below.
# ruff: noqa: F401
import asyncio
import os
import subprocess
import sys
import uuid
import warnings
import zoneinfo

import platformdirs
import uvicorn.loops.asyncio

for module in ("fcntl", "resource", "termios", "psycopg", "psycopg_binary", "pi_heif"):
    sys.modules[module] = None
for function in ("fork", "geteuid", "getuid", "chown", "fwalk", "statvfs", "killpg"):
    delattr(os, function)
zoneinfo.reset_tzpath([])
# A file that the site opens with no encoding would be read as cp1252 there.
OURS = "pw_site|side_games|play|princesses|factions|kingdoms|catalogue|campaigns|dice"
warnings.filterwarnings("error", category=EncodingWarning, module=OURS)


def _unsupported(*args, **kwargs):
    raise OSError("Not supported here.")


os.link = _unsupported
asyncio.SelectorEventLoop.add_signal_handler = _unsupported
# Left to choose, uvicorn takes the Proactor loop on Windows, which psycopg refuses.
uvicorn.loops.asyncio.asyncio_loop_factory = _unsupported
