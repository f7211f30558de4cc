from django.http import HttpResponse

from campaigns.access import find
from campaigns.models import JournalEntry, Role
from campaigns.web.guard import Request, campaign_view
from campaigns.web.submit import submit
from play.people import forms, moves


@campaign_view(Role.GM)
def make_threat(request: Request, ref: str) -> HttpResponse:
    person = find(request.viewer, JournalEntry, ref)
    title = f"{person.name} as a threat"
    return submit(
        request, forms.ThreatForm(request), moves.make_threat, person, title=title, button="Add her"
    )


@campaign_view(Role.GM)
def make_contact(request: Request, ref: str) -> HttpResponse:
    person = find(request.viewer, JournalEntry, ref)
    title = f"{person.name} as a contact"
    return submit(
        request, forms.ContactForm(request), moves.make_contact, person, title=title, button="Add her"
    )


@campaign_view(Role.GM)
def join_person(request: Request, ref: str) -> HttpResponse:
    person = find(request.viewer, JournalEntry, ref)
    return submit(
        request,
        forms.JoinForm(request, person),
        moves.join_person,
        person,
        title=f"Join {person.name} with another record",
        intro="If she was entered twice, this makes the two one. The chronicle can undo it.",
        button="Join them",
    )
