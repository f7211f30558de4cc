from django.http import HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import Request, campaign_view
from campaigns.web.submit import nudge_view, submit, tap_view
from kingdoms.forms.subjects import NewSubjectForm, SubjectForm
from kingdoms.models import Kingdom, Subject
from kingdoms.moves import subjects as moves

nudge_harm = nudge_view(Role.GM, Subject, moves.nudge_harm)
replace_subjects = tap_view(Role.GM, Subject, moves.replace_subjects)
remove_subjects = tap_view(Role.GM, Subject, moves.remove_subjects)


@campaign_view(Role.GM)
def add_subjects(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = NewSubjectForm(request, kingdom)
    return submit(request, form, moves.add_subjects, kingdom, title="New subjects", button="Add")


@campaign_view(Role.GM)
def edit_subjects(request: Request, ref: str) -> HttpResponse:
    subject = find(request.viewer, Subject, ref)
    form = SubjectForm(request, subject)
    return submit(
        request, form, moves.edit_subjects, subject, template="kingdoms/subject.html", title=subject.name
    )
