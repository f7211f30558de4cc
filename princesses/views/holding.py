from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap, tap_view
from princesses.forms.sheet import HolderForm, LoanForm
from princesses.models import Princess
from princesses.moves import holding
from princesses.queries import own_princess


@campaign_view(Role.GM)
def hand_over(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = HolderForm(request, princess)
    return submit(request, form, holding.hand_over, princess, title=f"Who holds {princess.name}?")


@campaign_view(Role.GM)
def lend(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    title = f"Lend {princess.name}"
    intro = "She returns by herself when this game session ends."
    return submit(
        request, LoanForm(request), holding.lend, princess, title=title, intro=intro, button="Lend her"
    )


@campaign_view(Role.GM, WRITE)
def open_to_claim(request: Request, ref: str, is_open: bool) -> HttpResponse:
    return tap(request, holding.open_to_claim, own_princess(request.viewer, ref), is_open)


end_loan = tap_view(Role.PLAYER, Princess, holding.end_loan)
claim = tap_view(Role.PLAYER, Princess, holding.claim)
