"""The buttons and small dialogs of a scene."""

from django.http import HttpResponse

from campaigns.access import find
from campaigns.models import Role
from campaigns.web.guard import WRITE, Request, campaign_view
from campaigns.web.submit import submit, tap_view
from kingdoms.models import Kingdom
from play.models import Aid, Consequence, GroupAction, Proposal, Roll
from play.rolls.forms import scene as forms
from play.rolls.moves import consequences, explosions, negotiation, rolls, scene, spark, teamwork
from play.rolls.queries.plans import scene_of
from play.rolls.queries.waiting import position_of_next_consequence
from play.rolls.rules.resistance import SUGGESTIONS
from princesses.models import Trait
from princesses.queries import own_princess

end_scene = tap_view(Role.GM, Kingdom, scene.end_scene)
withdraw_proposal = tap_view(Role.PLAYER, Proposal, negotiation.withdraw_proposal)
assist_anyway = tap_view(Role.PLAYER, Aid, negotiation.assist_anyway)
withdraw_aid = tap_view(Role.PLAYER, Aid, negotiation.withdraw_aid)
finish_group = tap_view(Role.PLAYER, GroupAction, teamwork.finish_group)
sacrifice_fairy = tap_view(Role.PLAYER, Trait, teamwork.sacrifice_fairy)
take_consequence = tap_view(Role.PLAYER, Consequence, consequences.take)
resist_with_harm = tap_view(Role.PLAYER, Consequence, consequences.resist_with_harm)
withdraw_consequence = tap_view(Role.GM, Consequence, consequences.withdraw)


@campaign_view(Role.GM)
def set_scene(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    form = forms.SceneForm(request, scene_of(kingdom.pk))
    intro = "Every roll starts from these, until you change them."
    return submit(request, form, scene.set_scene, kingdom, title="Set the scene", intro=intro)


@campaign_view(Role.GM, WRITE)
def set_term(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(request, forms.OneTermForm(request), scene.set_term, kingdom, title="Set the scene")


@campaign_view(Role.GM)
def call_for_roll(request: Request, ref: str) -> HttpResponse:
    form = forms.CallForm(request, initial=scene_of(find(request.viewer, Kingdom, ref).pk).terms)
    return submit(request, form, negotiation.call_for_roll, title="Call for a roll", button="Call")


@campaign_view(Role.GM)
def explode(request: Request, ref: str) -> HttpResponse:
    kingdom = find(request.viewer, Kingdom, ref)
    return submit(
        request,
        forms.UncalmedExplosionForm(request, kingdom),
        explosions.explode,
        kingdom,
        title="An explosion that nobody calms",
        intro="Chaos rises by the elemental's Tier. A princess who tries to calm it rolls from her own card.",
        button="It explodes",
    )


@campaign_view(Role.GM)
def set_terms(request: Request, ref: str) -> HttpResponse:
    proposal = find(request.viewer, Proposal, ref)
    form = forms.TermsForm(request, proposal)
    title = f"{proposal.princess.name}'s roll"
    return submit(
        request, form, negotiation.set_terms, proposal, title=title, intro=proposal.goal, button="Set"
    )


@campaign_view(Role.PLAYER)
def reply_to_proposal(request: Request, ref: str) -> HttpResponse:
    proposal = find(request.viewer, Proposal, ref)
    return submit(
        request,
        forms.ReplyForm(request),
        negotiation.reply_to_proposal,
        proposal,
        title="Reply",
        button="Send",
    )


@campaign_view(Role.PLAYER)
def reply_to_roll(request: Request, ref: str) -> HttpResponse:
    roll = find(request.viewer, Roll, ref)
    return submit(
        request, forms.ReplyForm(request), negotiation.reply_to_roll, roll, title="Reply", button="Send"
    )


@campaign_view(Role.PLAYER)
def offer_bargain(request: Request) -> HttpResponse:
    return submit(
        request,
        forms.BargainForm(request),
        negotiation.offer_bargain,
        title="A Devil's Bargain",
        button="Offer it",
    )


@campaign_view(Role.PLAYER)
def offer_assist(request: Request) -> HttpResponse:
    intro = "The roll gains a die. The Stress is marked when it is made."
    return submit(
        request,
        forms.AssistForm(request),
        negotiation.offer_assist,
        title="Assist",
        intro=intro,
        button="Assist",
    )


@campaign_view(Role.PLAYER)
def lead_group(request: Request, ref: str) -> HttpResponse:
    leader = own_princess(request.viewer, ref)
    form = forms.GroupForm(request, leader)
    intro = "The best roll counts. Each 1 to 3 costs the leader 1 Stress."
    return submit(
        request, form, teamwork.lead_group, leader, title="Lead a group action", intro=intro, button="Begin"
    )


@campaign_view(Role.PLAYER)
def name_consequence(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    roll = princess.rolls.filter(ref=request.GET.get("roll", "").replace("\0", "")).first()
    position = position_of_next_consequence(roll)
    if roll is None and request.GET.get("position") in SUGGESTIONS:
        position = request.GET["position"]
    return submit(
        request,
        forms.ConsequenceForm(request, roll, position),
        consequences.name_consequence,
        princess,
        title=f"A consequence for {princess.name}",
        intro=f"{position.capitalize()} suggests {SUGGESTIONS[position]}.",
        button="Name it",
        action=request.get_full_path(),
    )


@campaign_view(Role.PLAYER)
def protect(request: Request, ref: str) -> HttpResponse:
    faced = find(request.viewer, Consequence, ref)
    form = forms.ProtectForm(request, faced)
    intro = f"She then faces {faced}, and can resist it."
    return submit(
        request,
        form,
        consequences.protect,
        faced,
        title=f"Protect {faced.princess.name}",
        intro=intro,
        button="Protect",
    )


@campaign_view(Role.PLAYER)
def protect_companion(request: Request, ref: str) -> HttpResponse:
    protector = own_princess(request.viewer, ref)
    return submit(
        request,
        forms.ProtectCompanionForm(request, protector),
        consequences.protect_companion,
        protector,
        title="Protect a companion",
        intro=f"{protector.name} then faces the consequence, and can resist it.",
        button="Protect",
    )


@campaign_view(Role.PLAYER)
def produce_item(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    form = forms.ItemForm(request, princess)
    intro = f"She has {princess.spark} Spark. Any that she lacks costs Stress."
    return submit(
        request, form, spark.produce_item, princess, title="Produce an item", intro=intro, button="Pay for it"
    )


@campaign_view(Role.PLAYER, WRITE)
def use_ability(request: Request, ref: str) -> HttpResponse:
    return submit(
        request, forms.UseForm(request), spark.use_ability, find(request.viewer, Trait, ref), title="Use it"
    )


@campaign_view(Role.PLAYER)
def flash_back(request: Request, ref: str) -> HttpResponse:
    princess = own_princess(request.viewer, ref)
    intro = "Pay for it here, then make any roll that it needs."
    return submit(
        request,
        forms.FlashbackForm(request),
        spark.flash_back,
        princess,
        title="Flashback",
        intro=intro,
        button="Pay",
    )


@campaign_view(Role.PLAYER)
def roll_table(request: Request) -> HttpResponse:
    return submit(request, forms.TableForm(request), rolls.roll_table, title="Roll on a table", button="Roll")
