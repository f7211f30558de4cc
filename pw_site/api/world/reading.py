from typing import Annotated

from django.http import Http404
from ninja import Router
from ninja.params.functions import Query

from campaigns import limits
from campaigns.access import find, visible
from campaigns.maps.queries import maps_of
from campaigns.models import JournalEntry, Map, Picture
from campaigns.pictures import Size
from campaigns.world.places import Places
from campaigns.world.ties.queries import shown_ties
from factions.models import Faction
from factions.queries import factions
from kingdoms.models import Kingdom
from kingdoms.scenery.queries import picture_of
from pw_site.api.errors import answers
from pw_site.api.guard import Call, reader
from pw_site.api.reading import CAMPAIGN, PublicOnly
from pw_site.api.world import shapes, showing

router = Router(tags=["The world"])
ImageSize = Annotated[
    Size, Query(description="`face` is a small square, and `full` the largest that is kept.")
]
AfterGameSession = Annotated[
    int | None,
    Query(description="As this game session left it; now if left out.", ge=1, le=limits.GAME_SESSIONS),
]


@router.get(
    CAMPAIGN + "/kingdoms/{slug:ref}/picture",
    operation_id="read_kingdom_picture",
    response=answers(shapes.KingdomPicture),
)
def read_kingdom_picture(
    request: Call,
    slug: str,
    ref: str,
    game_session: AfterGameSession = None,
    night: bool = False,
    public_only: PublicOnly = False,
) -> shapes.KingdomPicture:
    """As SVG and in words. It answers 404 for a game session of which nothing is known."""
    viewer = reader(request, slug, public_only)
    picture = picture_of(viewer, find(viewer, Kingdom, ref), game_session)
    if picture is None:
        raise Http404
    return showing.kingdom_picture(picture, night)


@router.get(CAMPAIGN + "/journal", operation_id="list_journal", response=answers(list[shapes.JournalEntry]))
def list_journal(request: Call, slug: str, public_only: PublicOnly = False) -> list[shapes.JournalEntry]:
    """Its people, places and lore, without their text."""
    viewer = reader(request, slug, public_only)
    places = Places(viewer)
    return [showing.entry(each, places) for each in visible(viewer, JournalEntry).defer("text", "links")]


@router.get(
    CAMPAIGN + "/journal/{slug:ref}", operation_id="read_journal_entry", response=answers(shapes.JournalPage)
)
def read_journal_entry(
    request: Call, slug: str, ref: str, public_only: PublicOnly = False
) -> shapes.JournalPage:
    """A whole entry."""
    viewer = reader(request, slug, public_only)
    return showing.entry_page(viewer, find(viewer, JournalEntry, ref))


@router.get(
    CAMPAIGN + "/journal-pictures/{slug:ref}",
    operation_id="read_journal_picture",
    response=answers(shapes.Image),
)
def read_journal_picture(
    request: Call, slug: str, ref: str, size: ImageSize = "page", public_only: PublicOnly = False
) -> shapes.Image:
    """One of an entry's pictures."""
    viewer = reader(request, slug, public_only)
    return showing.image(viewer, find(viewer, Picture, ref).data, size)


@router.get(CAMPAIGN + "/ties", operation_id="list_ties", response=answers(list[shapes.Tie]))
def list_ties(request: Call, slug: str, public_only: PublicOnly = False) -> list[shapes.Tie]:
    """Between princesses, people and factions."""
    viewer = reader(request, slug, public_only)
    return [showing.tie(each) for each in shown_ties(viewer)]


@router.get(CAMPAIGN + "/factions", operation_id="list_factions", response=answers(list[shapes.Faction]))
def list_factions(request: Call, slug: str, public_only: PublicOnly = False) -> list[shapes.Faction]:
    """Neighbours and contacts too."""
    viewer = reader(request, slug, public_only)
    return [showing.faction(each) for each in factions(viewer)]


@router.get(
    CAMPAIGN + "/factions/{slug:ref}", operation_id="read_faction", response=answers(shapes.FactionPage)
)
def read_faction(request: Call, slug: str, ref: str, public_only: PublicOnly = False) -> shapes.FactionPage:
    """With its relations and their history, its members, stances and measures."""
    viewer = reader(request, slug, public_only)
    return showing.faction_page(viewer, find(viewer, Faction, ref))


@router.get(CAMPAIGN + "/maps", operation_id="list_maps", response=answers(list[shapes.Map]))
def list_maps(request: Call, slug: str, public_only: PublicOnly = False) -> list[shapes.Map]:
    """By name."""
    viewer = reader(request, slug, public_only)
    return [showing.map_listed(each) for each in maps_of(viewer)]


@router.get(CAMPAIGN + "/maps/{slug:ref}", operation_id="read_map", response=answers(shapes.MapPage))
def read_map(request: Call, slug: str, ref: str, public_only: PublicOnly = False) -> shapes.MapPage:
    """With its pins."""
    viewer = reader(request, slug, public_only)
    return showing.map_page(viewer, find(viewer, Map, ref))


@router.get(
    CAMPAIGN + "/maps/{slug:ref}/picture", operation_id="read_map_picture", response=answers(shapes.Image)
)
def read_map_picture(
    request: Call, slug: str, ref: str, size: ImageSize = "page", public_only: PublicOnly = False
) -> shapes.Image:
    """A map's picture."""
    viewer = reader(request, slug, public_only)
    return showing.image(viewer, find(viewer, Map, ref).picture, size)
