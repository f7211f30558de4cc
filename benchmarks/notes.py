"""Importing a vault, and drawing Markdown that swells: `python -m benchmarks.notes`.

Each step goes through its page. "Locked" is its longest transaction: on SQLite, every campaign's moves wait
that long.
"""

import random
import re
import sys
import time
import tracemalloc
import zipfile
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import Any

import django
from PIL import Image

from benchmarks.sites import played_site

WORDS = ["the", "mill", "turns", "slowly,", "and", "nobody", "minds", "a", "*polite*", "goose", "by", "it."]
SWELLING = {
    "wide tables": ("|a" * 250 + "|\n" + "|-" * 250 + "|\n" + "b\n" * 250 + "\n") * 66,
    "a long link, 2,700 times": f"[a]: https://example.org/{'x' * 9000}\n\n" + "[a] " * 2700,
}


def _vault(notes: int, pictures: int) -> bytes:
    """Notes of about 5,000 characters, and pictures of 1.5 megapixels."""
    rng = random.Random(1)
    with zipfile.ZipFile(out := BytesIO(), "w", zipfile.ZIP_DEFLATED) as file:
        for number in range(notes):
            lines = [f"---\naliases: [Alias {number}]\ntags: [tag{number % 12}]\nseason: winter\n---"]
            for _ in range(10):
                lines.append(f"{' '.join(rng.choices(WORDS, k=80))} [[Note {rng.randrange(notes)}]]\n")
            lines.append("> [!note]- Rumour\n> It is haunted.\n\n%%It is not.%%\n")
            lines.append("| d6 | Find |\n|-|-|\n" + "| 1 | A kettle |\n" * 6)
            if number < pictures:
                lines.append(f"![[{number}.jpg]]")
                blotches = Image.frombytes("RGB", (150, 100), rng.randbytes(150 * 100 * 3))
                blotches.resize((1500, 1000)).save(photo := BytesIO(), "JPEG")
                file.writestr(f"Vault/Files/{number}.jpg", photo.getvalue())
            folder = ("NPCs", "Places", "Lore")[number % 3]
            file.writestr(f"Vault/{folder}/Note {number}.md", "\n".join(lines))
    return out.getvalue()


def _timed(name: str, step: Callable[[], Any], status: int) -> Any:
    from django.db import connection

    locked = [0.0]

    def watch(execute: Any, sql: str, *rest: Any) -> Any:
        result = execute(sql, *rest)
        if connection.in_atomic_block and not connection.run_on_commit:
            began = time.perf_counter()
            connection.on_commit(lambda: locked.append(time.perf_counter() - began))
        return result

    began = time.perf_counter()
    cpu_before = time.process_time()
    with connection.execute_wrapper(watch):
        reply = step()
        size = len(reply.getvalue())
    if reply.status_code != status:
        raise RuntimeError(f"{name} answered {reply.status_code}: {reply.text[:300]}")
    seconds = time.perf_counter() - began
    cpu = time.process_time() - cpu_before
    print(f"{name:44}{seconds:8.2f}{cpu:8.2f}{max(locked):8.2f}{size / 1000:9.0f}")
    return reply


def _measure(notes: int, pictures: int) -> None:
    django.setup()
    from django.core.files.uploadedfile import SimpleUploadedFile
    from django.test import Client

    from campaigns.models import Campaign, Role

    campaign = Campaign.objects.get(slug="demo")
    gm = campaign.member_set.filter(role=Role.GM).earliest("pk")
    assert gm.user
    client = Client(headers={"Host": "localhost"})
    client.force_login(gm.user, "django.contrib.auth.backends.ModelBackend")
    client.get("/c/demo/journal/")

    def post(path: str, **data: Any) -> Any:
        return client.post(f"/c/demo/{path}", data, headers={"HX-Request": "true"})

    def undo_latest(name: str) -> None:
        ref = campaign.entry_set.exclude(kind="undo").filter(undone=False).latest("pk").ref
        _timed(name, lambda: post(f"chronicle/{ref}/undo/"), 204)

    print(f"{'':44}{'Seconds':>8}{'CPU':>8}{'Locked':>8}{'Reply kB':>9}")
    upload = SimpleUploadedFile("vault.zip", _vault(notes, pictures))
    _timed(f"Read {notes} notes and {pictures} pictures", lambda: post("journal/import/", file=upload), 204)
    preview = _timed("Preview", lambda: client.get("/c/demo/journal/import/preview/"), 200)
    answers = dict(re.findall(r'name="(upload|plan)" value="([^"]*)"', preview.text))
    _timed("Import", lambda: post("journal/import/preview/", **answers), 204)
    _timed("The journal's page", lambda: client.get("/c/demo/journal/"), 200)
    _timed("Export", lambda: client.get("/c/demo/journal.zip"), 200)
    confirmed = re.findall(r'name="confirmed" value="([^"]*)"', post("journal/reveal/").text)
    _timed("Reveal them all", lambda: post("journal/reveal/", confirmed=confirmed), 204)
    undo_latest("Undo the reveal")
    undo_latest("Undo the import")

    entry = campaign.journalentry_set.earliest("pk")
    for name, text in SWELLING.items():
        _timed(f"Refuse {name}", partial(post, "journal/new/", name="Big", kind="lore", text=text), 422)
        campaign.journalentry_set.filter(pk=entry.pk).update(text=text)
        _timed(f"Draw stored {name}", partial(client.get, entry.get_absolute_url()), 200)
        tracemalloc.start()
        client.get(entry.get_absolute_url())
        print(f"  at a peak of {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")
        tracemalloc.stop()


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.notes", description="Measure an import of notes.")
    parser.add_argument("--notes", type=int, default=500)
    parser.add_argument("--pictures", type=int, default=20)
    parser.add_argument("--in-site", action="store_true", help=SUPPRESS)
    options = parser.parse_args()
    if options.in_site:
        _measure(options.notes, options.pictures)
        return
    with played_site(2) as site:
        print(site.python("-m", "benchmarks.notes", "--in-site", *sys.argv[1:]))


if __name__ == "__main__":
    main()
