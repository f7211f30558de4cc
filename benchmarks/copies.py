"""Imports copies of the demo, each with accounts of its own, and prints their facts.

It runs in a process of its own, on a site's database: `python -m benchmarks.copies ARCHIVE COUNT`.
"""

import json
import sys
from pathlib import Path

import django

from benchmarks.backstage import facts_of


def _import(path: Path, slug: str) -> None:
    from pw_site.accounts.models import User
    from pw_site.archives import limits
    from pw_site.archives.importing import import_campaign
    from pw_site.archives.reading import read_archive

    with path.open("rb") as file:
        archive = read_archive(file, limits.CAMPAIGN)
    importer = import_campaign(archive, User.objects.create_user(f"{slug}-importer"), slug)
    # The old seats are filled again, so that each player holds her princess and knows her secrets.
    seats = importer.campaign.member_set
    for seat in seats.exclude(pk=importer.pk):
        seats.filter(pk=seat.pk).update(user=User.objects.create_user(f"{slug}-{seat.name}"), removed_at=None)
    importer.delete()


def main() -> None:
    django.setup()
    slugs = [f"table-{number}" for number in range(int(sys.argv[2]))]
    for slug in slugs:
        _import(Path(sys.argv[1]), slug)
    print(json.dumps([facts_of(slug) for slug in slugs]))


if __name__ == "__main__":
    main()
