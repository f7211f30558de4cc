"""Keeps a worker small."""

import ctypes
import gc
import platform
import sys

_M_ARENA_MAX = -8


def before_loading() -> None:
    """Call it before any thread starts."""
    # httpx loads its own command line, and with it 5 MB of rich and pygments, wherever those are installed.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    if platform.libc_ver()[0] == "glibc":
        # Each thread would have a heap of its own, and what one request freed the next could not use.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def after_loading() -> None:
    """A full collection waits until the heap has grown by a quarter, so the code is left out of that count."""
    gc.collect()
    gc.freeze()
