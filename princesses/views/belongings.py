from django.http import HttpResponse

from campaigns.models import Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap, tap_view
from princesses.forms import belongings as forms
from princesses.models import Belief, Hold, Item
from princesses.moves import beliefs, belongings
from princesses.queries import own_part, own_princess


@campaign_view(Role.PLAYER)
def form_belief(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    intro = (
        "She can form or alter one belief each game session. A new one costs 1 Stress, "
        "unless it is her first or another has shattered this game session."
    )
    form = forms.BeliefForm(request)
    return submit(
        request, form, beliefs.form_belief, princess, title="A new belief", intro=intro, button="Form it"
    )


@campaign_view(Role.PLAYER)
def alter_belief(request: Request, ref: str) -> HttpResponse:
    belief = own_part(request.viewer, Belief, ref)
    intro = "This costs no Stress, and takes the place of forming a belief this game session."
    form = forms.AlterBeliefForm(request, belief)
    return submit(request, form, beliefs.alter_belief, belief, title="Alter a belief", intro=intro)


@campaign_view(Role.PLAYER)
def gain_hold(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    intro = "Each point of hold is one question that she can put to the GM."
    return submit(
        request, forms.HoldForm(request), belongings.gain_hold, princess, title="Gain hold", intro=intro
    )


@campaign_view(Role.PLAYER)
def spend_hold(request: Request, ref: str) -> HttpResponse:
    hold = own_part(request.viewer, Hold, ref)
    form = forms.QuestionForm(request)
    title = f"Ask about {hold.name}"
    return submit(request, form, belongings.spend_hold, hold, title=title, button="Spend 1 hold")


@campaign_view(Role.PLAYER)
def add_item(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.ItemForm(request)
    intro = "Something that she found or was given. It costs no Spark."
    return submit(
        request, form, belongings.add_item, princess, title="Add an item", intro=intro, button="Add it"
    )


@campaign_view(Role.PLAYER, WRITE)
def mark_weapon(request: Request, ref: str, is_lost: bool) -> HttpResponse:
    return tap(request, belongings.mark_weapon, own_princess(request.viewer, ref), is_lost)


act_on_belief = tap_view(Role.PLAYER, Belief, beliefs.act_on_belief)
shatter_belief = tap_view(Role.PLAYER, Belief, beliefs.shatter_belief)
erase_belief = tap_view(Role.PLAYER, Belief, beliefs.erase_belief)
drop_hold = tap_view(Role.PLAYER, Hold, belongings.drop_hold)
remove_item = tap_view(Role.PLAYER, Item, belongings.remove_item)
