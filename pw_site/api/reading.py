from typing import Annotated

from django.http import Http404
from ninja import Router
from ninja.params.functions import Query

from campaigns import queries
from campaigns.access import find, visible
from campaigns.models import Clock, Entry
from kingdoms.models import Kingdom
from kingdoms.queries.kingdoms import kingdoms
from princesses.queries import cards
from pw_site.api import shapes, showing
from pw_site.api.errors import Invalid, answers
from pw_site.api.guard import Call, reader, seats

router = Router(tags=["Reading"])
CAMPAIGN = "/campaigns/{slug:slug}"
PublicOnly = Annotated[bool, Query(description="Leave out all that is secret, even for a GM.")]
Cursor = Annotated[str, Query(description="An entry's ref.", pattern=r"^[\w-]{0,12}$")]
Limit = Annotated[int, Query(description="1 to 200 entries; 50 if left out.", ge=1, le=200)]


@router.get("/campaigns", operation_id="list_campaigns", response=answers(list[shapes.Campaign]))
def list_campaigns(request: Call) -> list[shapes.Campaign]:
    """Those that the token opens."""
    return [
        shapes.Campaign(
            slug=seat.campaign.slug,
            name=seat.campaign.name,
            game_session=seat.campaign.game_session,
            role=seat.role,
        )
        for seat in seats(request)
    ]


@router.get(CAMPAIGN + "/kingdoms", operation_id="list_kingdoms", response=answers(list[shapes.Kingdom]))
def list_kingdoms(request: Call, slug: str, public_only: PublicOnly = False) -> list[shapes.Kingdom]:
    """Each with its stats."""
    return [showing.kingdom(each) for each in kingdoms(reader(request, slug, public_only))]


@router.get(
    CAMPAIGN + "/kingdoms/{slug:ref}", operation_id="read_kingdom", response=answers(shapes.KingdomSheet)
)
def read_kingdom(request: Call, slug: str, ref: str, public_only: PublicOnly = False) -> shapes.KingdomSheet:
    """Its whole sheet, with its relations and the step that it is at."""
    viewer = reader(request, slug, public_only)
    return showing.kingdom_sheet(viewer, find(viewer, Kingdom, ref))


@router.get(CAMPAIGN + "/princesses", operation_id="list_princesses", response=answers(list[shapes.Princess]))
def list_princesses(request: Call, slug: str, public_only: PublicOnly = False) -> list[shapes.Princess]:
    """Each with her tracks, Harm and dots."""
    found = sorted(cards(reader(request, slug, public_only)), key=lambda card: card.princess.pk)
    return [showing.princess(card) for card in found]


@router.get(
    CAMPAIGN + "/princesses/{slug:ref}", operation_id="read_princess", response=answers(shapes.PrincessSheet)
)
def read_princess(
    request: Call, slug: str, ref: str, public_only: PublicOnly = False
) -> shapes.PrincessSheet:
    """A princess's whole sheet."""
    viewer = reader(request, slug, public_only)
    for card in cards(viewer, ref=ref):
        return showing.princess_sheet(viewer, card)
    raise Http404


@router.get(CAMPAIGN + "/clocks", operation_id="list_clocks", response=answers(list[shapes.Clock]))
def list_clocks(request: Call, slug: str, public_only: PublicOnly = False) -> list[shapes.Clock]:
    """Those on the table. The clocks of projects and relations are on a kingdom's sheet."""
    viewer = reader(request, slug, public_only)
    return [showing.clock(queries.show_clock(viewer, each)) for each in queries.table_clocks(viewer)]


@router.get(CAMPAIGN + "/clocks/{slug:ref}", operation_id="read_clock", response=answers(shapes.Clock))
def read_clock(request: Call, slug: str, ref: str, public_only: PublicOnly = False) -> shapes.Clock:
    """Any clock that you may see."""
    viewer = reader(request, slug, public_only)
    return showing.clock(queries.show_clock(viewer, find(viewer, Clock, ref)))


@router.get(CAMPAIGN + "/chronicle", operation_id="read_chronicle", response=answers(shapes.ChroniclePage))
def read_chronicle(
    request: Call,
    slug: str,
    before: Cursor = "",
    after: Cursor = "",
    limit: Limit = 50,
    public_only: PublicOnly = False,
) -> shapes.ChroniclePage:
    """The latest entries, or those just before or just after one."""
    viewer = reader(request, slug, public_only)
    if before and after:
        raise Invalid({"after": ["Send before or after, not both."]})
    seen = visible(viewer, Entry).select_related("actor").defer("undo_data", "news")
    if after:
        page = list(seen.filter(pk__gt=find(viewer, Entry, after).pk).order_by("pk")[:limit])
    else:
        earlier = seen
        if before:
            earlier = seen.filter(pk__lt=find(viewer, Entry, before).pk)
        page = list(earlier.order_by("-pk")[:limit])
        page.reverse()
    if not page:
        return shapes.ChroniclePage(entries=[], older=None, newer=after or None, has_newer=False)
    has_older = seen.filter(pk__lt=page[0].pk).exists()
    return shapes.ChroniclePage(
        entries=[showing.entry(viewer, each) for each in page],
        older=page[0].ref if has_older else None,
        newer=page[-1].ref,
        has_newer=seen.filter(pk__gt=page[-1].pk).exists(),
    )
