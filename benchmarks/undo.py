"""The CPU time of undoing old moves. It runs in a process of its own, on a site's database.

The campaign is locked for as long as an undo takes, also when it only asks a question or refuses.
"""

import json
import time

import django

LATER_ENTRIES = 1500
TRIED = 50


def main() -> None:
    django.setup()
    from django.db import transaction

    from campaigns.engine.perform import CONFIRM_ALL, Attempt, perform
    from campaigns.engine.refusals import Refused
    from campaigns.engine.undo import undo
    from campaigns.models import Campaign, Role

    campaign = Campaign.objects.get(slug="demo")
    gm = campaign.member_set.filter(role=Role.GM).earliest("pk")
    newest_first = campaign.entry_set.order_by("-pk")
    # A short campaign has only its first moves to offer.
    later = min(LATER_ENTRIES, newest_first.count() - TRIED)
    seconds = []
    refused = 0
    for entry in newest_first[later : later + TRIED]:
        with transaction.atomic():
            began = time.process_time()
            try:
                perform(Attempt(gm, confirmed=CONFIRM_ALL), undo, entry)
            except Refused:
                refused += 1
            seconds.append(time.process_time() - began)
            transaction.set_rollback(True)
    figures = {
        "undo_cpu_seconds": max(seconds),
        "undo_later_entries": later,
        "undos_refused": refused,
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
