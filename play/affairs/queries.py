"""Who and what is in an affair."""

from django.db.models import F, Q, QuerySet

from campaigns.access import visible
from campaigns.models import Clock, Member
from campaigns.notes.rendering import render_notes
from campaigns.registry import path_to
from campaigns.rules.audience import EVERYONE
from kingdoms.models import Kingdom
from play.models import Affair, Participant, PlannedScene, Prop, ScenePart
from princesses.models import Princess


def party_of(affair: Affair) -> list[Princess]:
    return [each.princess for each in affair.party.select_related("princess__kingdom")]


def guest_kingdoms(affair: Affair, party: list[Princess]) -> list[Kingdom]:
    """The other kingdoms that the party's princesses come from, each once."""
    homes = [princess.kingdom for princess in party if princess.kingdom_id != affair.kingdom_id]
    return list(dict.fromkeys(homes))


def host_ref(viewer: Member) -> str:
    """That of the kingdom whose affair the viewer's princess is on as a guest, if she is."""
    outings = Participant.objects.filter(princess__holder=viewer, affair__step="affair")
    abroad = outings.exclude(affair__kingdom=F("princess__kingdom"))
    return abroad.values_list("affair__kingdom__ref", flat=True).last() or ""


def notes_for(viewer: Member, affair: Affair) -> str:
    """As HTML. Only a GM may read them, even once the affair itself is revealed."""
    return render_notes(viewer, affair.notes, is_secret=True) if viewer.is_gm else ""


def props_of(viewer: Member, affair: Affair) -> list[Prop]:
    """Without those that wait in a prepared scene, where a GM finds them."""
    waits = Q(kind=ScenePart.Kind.CAST) | Q(scene__state=PlannedScene.State.WAITING)
    waiting = ScenePart.objects.filter(waits, prop__affair=affair).values("prop")
    return list(visible(viewer, Prop).filter(Q(audience=EVERYONE) | ~Q(pk__in=waiting), affair=affair))


def clocks_of(affair: Affair) -> QuerySet[Clock]:
    """Those that are on the table, secret or not."""
    return Clock.objects.filter(pk__in=affair.props.values("clock"), put_away=False).order_by("pk")


def hidden_stakes(affair: Affair) -> QuerySet[Prop]:
    """The threats and rewards that Rewards Earned leaves out, since they were never revealed."""
    return affair.props.exclude(kind=Prop.Kind.CLOCK).exclude(audience=EVERYONE)


def worst_threat(affair: Affair) -> int | None:
    """The highest Tier among the threats that were revealed."""
    revealed = affair.props.filter(kind=Prop.Kind.THREAT, audience=EVERYONE)
    return max((threat.as_now.tier for threat in revealed), default=None)


def affair_url(affair: Affair, row: Affair | Prop) -> str:
    """The page that shows the affair now: its preparation, the table, or a recap."""
    if row.audience != EVERYONE:
        return path_to(row, "prepare", affair.ref)
    if affair.step == "prepared":
        return path_to(row, "affairs", anchor=f"affair-{affair.ref}")
    if affair.step == "done" and 0 < affair.game_session <= row.campaign.game_session:
        return path_to(row, "recap", affair.game_session)
    return path_to(row, "kingdom_table", affair.kingdom.ref)
