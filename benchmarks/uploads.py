"""A real server's peak memory while four photos are uploaded at once: `python -m benchmarks.uploads`.

It reads the peak from /proc, so it needs Linux. Making a HEIC needs pillow-heif, which the site does not.
"""

import random
import secrets
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any

import httpx
from PIL import Image

from benchmarks.sites import Site, played_site
from benchmarks.visitor import CSRF, Visitor

AT_ONCE = 4
MOST_MEGABYTES = 500
FORMATS: dict[str, dict[str, Any]] = {
    "JPEG": {"quality": 92},
    "PNG": {"compress_level": 3},
    "HEIF": {"quality": 50, "enc_params": {"preset": "ultrafast"}},
    "AVIF": {"speed": 10},
    "WEBP": {"method": 0},
}


def _photo(kind: str, megapixels: int) -> bytes:
    """Soft blotches, with as much detail as keeps a PNG of 24 megapixels within the limit on a file."""
    width = int((megapixels * 1_500_000) ** 0.5)
    blotches = Image.frombytes("RGB", (240, 160), random.Random(1).randbytes(240 * 160 * 3))
    photo = blotches.resize((width, width * 2 // 3), Image.Resampling.BILINEAR)
    photo.save(file := BytesIO(), kind, **FORMATS[kind])
    return file.getvalue()


def _upload(site: Site, photo: bytes, _number: int) -> None:
    reply = httpx.post(
        f"http://127.0.0.1:{site.port}{site.facts['add_picture']}",
        data={"csrfmiddlewaretoken": CSRF, "key": secrets.token_hex(8)},
        files={"picture": ("photo", photo)},
        headers={"Cookie": Visitor(site, "gm").cookie, "HX-Request": "true"},
        timeout=600,
        trust_env=False,
    )
    if reply.status_code != 204:
        raise RuntimeError(f"The upload answered {reply.status_code}: {reply.text[:300]}")


def _peak_megabytes(site: Site) -> float:
    status = Path(f"/proc/{site.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def _measure(site: Site, kind: str, megapixels: int) -> str:
    photo = _photo(kind, megapixels)
    # An entry holds only so many pictures.
    site.python("manage.py", "shell", "-v0", "-c", "Picture.objects.all().delete()")
    with site.serving(), ThreadPoolExecutor(AT_ONCE) as pool:
        Visitor(site, "gm").get(site.facts["pages"]["table"])
        before = _peak_megabytes(site)
        began = time.perf_counter()
        list(pool.map(partial(_upload, site, photo), range(AT_ONCE)))
        seconds = time.perf_counter() - began
        return f"{kind:6}{len(photo) / 1e6:9.1f}{before:11.0f}{_peak_megabytes(site):9.0f}{seconds:9.1f}"


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.uploads", description="Measure four uploads at once.")
    parser.add_argument("--megapixels", type=int, default=24)
    parser.add_argument("--format", choices=FORMATS, action="append", help="only this one; may be repeated")
    options = parser.parse_args()
    with suppress(ImportError):
        import_module("pillow_heif").register_heif_opener()
    Image.init()
    with played_site(2) as site:
        print(f"Aim: at most {MOST_MEGABYTES} MB at 24 megapixels")
        print("Format  File MB  Before MB  Peak MB  Seconds")
        for kind in options.format or FORMATS:
            if kind in Image.SAVE:
                print(_measure(site, kind, options.megapixels), flush=True)
            else:
                print(f"{kind:6}  skipped: install pillow-heif to make one")


if __name__ == "__main__":
    main()
