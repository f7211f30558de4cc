"""The one source of a roll's terms: its group action or its proposal, and else the scene."""

from campaigns.models import Campaign
from campaigns.reads import read_once
from kingdoms.models import Subject
from play.models import GroupAction, Proposal, Scene
from play.models.scene import Terms
from play.rolls.queries.plans import host_id, scene_of
from play.rolls.registry import KINDS
from princesses.models import Princess


def open_proposal(princess: Princess, ref: str = "") -> Proposal | None:
    """A campaign from an older release may hold several of hers, and then `ref` says which."""
    waiting = Proposal.objects.filter(princess=princess, is_open=True).order_by("pk")
    by_ref = {proposal.ref: proposal for proposal in waiting}
    return by_ref.get(ref) or next(reversed(by_ref.values()), None)


@read_once
def scene_around(princess: Princess) -> Scene:
    return scene_of(host_id(princess))


def terms_for(princess: Princess, kind: str, answers: str = "") -> Terms:
    asked: Terms | None = None
    if kind == "group":
        asked = GroupAction.objects.filter(campaign=princess.campaign_id, ref=answers).first()
    elif KINDS[kind].can_be_proposed:
        asked = open_proposal(princess, answers)
    return asked or scene_around(princess)


def terms_for_subjects(campaign: Campaign, ref: str) -> Terms:
    kingdom_id = Subject.objects.filter(campaign=campaign, ref=ref).values_list("kingdom", flat=True).first()
    return scene_of(kingdom_id) if kingdom_id else Scene()


def gms_terms(princess: Princess, kind: str, answers: str = "") -> Terms:
    """What she asked for is not the GM's word until the GM has set it."""
    terms = terms_for(princess, kind, answers)
    if isinstance(terms, Proposal) and not terms.is_set:
        return scene_around(princess)
    return terms
