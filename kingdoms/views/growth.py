from django.http import HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import Request, campaign_view
from campaigns.web.submit import submit, tap_view
from kingdoms.forms.projects import MoreClocksForm, ProjectForm
from kingdoms.forms.sheet import FocusForm
from kingdoms.models import Kingdom, Project
from kingdoms.moves import growth, projects
from kingdoms.rules.growth import FOCUS_COST

advance_tier = tap_view(Role.GM, Kingdom, growth.advance_tier)
damage_shields = tap_view(Role.GM, Kingdom, growth.damage_shields)
mend_shields = tap_view(Role.GM, Kingdom, growth.mend_shields)
finish_project = tap_view(Role.GM, Project, projects.finish_project)
abandon_project = tap_view(Role.GM, Project, projects.abandon_project)


@campaign_view(Role.GM)
def change_focus(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    intro = f"It costs {FOCUS_COST} Standing, and every princess must agree."
    return submit(
        request,
        FocusForm(request),
        growth.change_focus,
        kingdom,
        title="A new focus",
        intro=intro,
        button="Change",
    )


@campaign_view(Role.GM)
def start_project(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = ProjectForm(request, kingdom)
    return submit(request, form, projects.start_project, kingdom, title="A kingdom project", button="Begin")


@campaign_view(Role.GM)
def extend_project(request: Request, ref: str) -> HttpResponse:
    project = find(request.viewer, Project, ref)
    form = MoreClocksForm(request)
    return submit(
        request, form, projects.extend_project, project, title=project.name, button="Add the clocks"
    )
