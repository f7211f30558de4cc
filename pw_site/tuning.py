"""Sets Python and its allocator up for a long-running server with a few threads."""

import ctypes
import gc
import platform
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """glibc gives each thread a heap of its own, and what one has freed is no use to the others.

    Python runs one thread at a time, so sharing costs nothing. Call this before any thread starts.
    """
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def settle() -> None:
    """Call this once the site is loaded."""
    # What is loaded stays for good. Left out of collections, it keeps them short.
    gc.collect()
    gc.freeze()
    # A page makes thousands of objects that are gone by its end. By default every 700 start a collection.
    gc.set_threshold(10_000, 5, 5)
    # A move gives way to other threads at each query, and waits this long to run again. The default is 5 ms.
    sys.setswitchinterval(0.001)
