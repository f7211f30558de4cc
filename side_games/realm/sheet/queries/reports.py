"""A realm's notes. They follow its circle as it is now, so whoever takes it over can read its past."""

import re

from django.db.models import Q, QuerySet

from campaigns.rules.sums import Reason, Sum
from side_games.realm.models import Note, Realm
from side_games.realm.queries.atlas import Atlas

_PAYMENT = re.compile(r"Funding \S+, now \d+")
_REASON = re.compile(r"^(.*) ([+−]?\d+)$", re.MULTILINE)


def notes_for(atlas: Atlas, own_realm: Realm | None) -> QuerySet[Note]:
    """The public news, with the secret notes of a realm that the reader runs."""
    wanted = Q(realm=None)
    if own_realm:
        wanted |= Q(realm=own_realm)
    return Note.objects.filter(wanted, campaign=atlas.campaign)


def reasons_of(note: Note) -> Sum:
    """Reads back the lines that `Council.tell` stored as text."""
    found = _REASON.findall(note.why)
    return Sum(tuple(Reason(label, int(amount.replace("−", "-"))) for label, amount in found))


def ledger(atlas: Atlas, realm: Realm) -> Sum:
    """Its Funding, as every payment of this turn and the last."""
    since = max(1, atlas.world.turn - 1)
    notes = Note.objects.filter(
        campaign=atlas.campaign, realm=realm, turn__gte=since, text__startswith="Funding "
    )
    payments = sum((reasons_of(note) for note in notes if _PAYMENT.fullmatch(note.text)), Sum())
    return Sum.of(f"Carried into turn {since}", realm.funding - payments.total) + payments
