"""Where each release keeps a sample of every kind of file that it writes."""

from pathlib import Path

_TESTS = Path(__file__).parents[1]
_PATTERNS = {
    "archive": "archives/samples/campaign-{}.zip",
    "princess": "archives/samples/princess-{}.json",
    "backup": "backups/samples/{}.jsonl.gz",
    "pack": "catalogue/samples/pack-{}.yaml",
    "affair": "play/ready/samples/affair-{}.yaml",
    "notes": "journal/vault/samples/notes-{}.zip",
}
KINDS = tuple(_PATTERNS)
RELEASES = ("0.2.0",)
"""Add each new one. The samples from before these are not of the demo, and have tests beside them."""


def sample(kind, release):
    return _TESTS / _PATTERNS[kind].format(release)
