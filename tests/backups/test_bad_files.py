import gzip
import random

import pytest
from django.core.management import CommandError
from django.utils import timezone

from pw_site.backups import folder, format
from pw_site.backups.format import BackupError, Header, Table
from tests.backups.tools import command, everything, rewrite


def unpacked(change):
    return lambda path: path.write_bytes(gzip.compress(change(gzip.decompress(path.read_bytes())), 1))


def without(name):
    def change(body):
        start = next(at for at, item in enumerate(body) if getattr(item, "table", "") == name)
        end = next(at for at in range(start + 1, len(body)) if isinstance(body[at], Table))
        return body[: start + 1] + body[end:]

    return change


SPOILED = [
    (lambda path: path.write_bytes(path.read_bytes()[:-900]), "cut short"),
    (unpacked(lambda text: text[: text.rindex(b'{"sha256')]), "cut short"),
    (unpacked(lambda text: text.replace(b"Alarm", b"Alarn")), "checksum does not match"),
    (unpacked(lambda text: text + text), "checksum does not match"),
    (unpacked(lambda text: text.replace(b"\n", b"\n" + b"[" * 100_000, 1)), "line 2 cannot be read"),
    (lambda path: rewrite(path, version=2), r"newer release \(format 2\)"),
    (lambda path: rewrite(path, migrations=[("play", "9999_later")]), "newer release .migration play.9999"),
    (lambda path: rewrite(path, without("campaigns_member")), "database refused"),
    (lambda path: rewrite(path, lambda body: [*body, ["short"]]), "cannot hold a row"),
    (lambda path: rewrite(path, lambda body: body[:1]), "lacks the table"),
    # This fails after every table has been dropped.
    (lambda path: rewrite(path, migrations=[("sessions", "0001_initial")]), "does not fit"),
    (lambda path: path.write_bytes(b""), "not a backup"),
    (lambda path: path.write_bytes(b"SQLite format 3\0\xff"), "not a backup"),
    (lambda path: path.unlink(), "Cannot read"),
]


def test_a_bad_file_is_named_with_its_fault_and_changes_nothing(alarm, file):
    command("backup", file)
    good, before = file.read_bytes(), everything()
    for spoil, cause in SPOILED:
        file.write_bytes(good)
        spoil(file)
        with pytest.raises(CommandError, match=cause):
            command("restore", file, "--overwrite")
        assert (everything(), folder.kept()) == (before, [])


@pytest.fixture
def small(file):
    body = [Table(table="t", columns=["id", "name"], last_id=9), [1, "Wren"], [2, None]]
    format.write(file, Header(made_at=timezone.now(), migrations=[("a", "0001")]), body)
    return body


def test_checking_a_file_needs_no_database_and_accepts_it_unpacked(small, file):
    file.write_bytes(gzip.decompress(file.read_bytes()))
    assert "is a whole backup" in command("restore", file, "--check")


def test_an_endless_line_is_refused_before_it_fills_memory(small, file, monkeypatch):
    monkeypatch.setattr(format, "LONGEST_LINE", 1 << 20)
    unpacked(lambda text: text.replace(b"Wren", b"n" * (2 << 20)))(file)
    with pytest.raises(BackupError, match="a line is over 1 MB"):
        format.verify(file)


@pytest.mark.parametrize("form", [bytes, gzip.decompress])
def test_a_mangled_file_is_refused_or_reads_as_it_was_written(small, file, form):
    rng, good, refused = random.Random(1), form(file.read_bytes()), 0
    header = format.header_of(file)
    for _ in range(1500):
        at = rng.randrange(len(good))
        noise = rng.choice([rng.randbytes(rng.randrange(3)), b"\n", b"{}", b"1", b'"', b"null\n"])
        file.write_bytes(good[:at] + noise + good[at + rng.choice([0, 1, 1, 8, 999]) :])
        try:
            assert (format.verify(file), list(format.body_of(file))) == (header, small)
        except BackupError:
            refused += 1
    assert refused > 1200
