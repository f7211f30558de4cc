from collections.abc import Iterator

from campaigns.access import visible
from campaigns.models import Member
from campaigns.registry import path_to
from campaigns.search_items import key_of
from campaigns.world.figures import Figure, Kind
from factions.models import Faction
from princesses import faces
from princesses.models import Princess


def princesses_and_factions(viewer: Member) -> Iterator[Figure]:
    needed = ("campaign", "ref", "name", "portrait_stamp", "court", "looks")
    for princess in visible(viewer, Princess).only(*needed):
        face_url = faces.face_url(viewer.campaign.slug, princess.court, princess.drawn_looks)
        if princess.portrait_stamp:
            face_url = f"{path_to(princess, 'portrait', princess.ref)}?size=face&v={princess.portrait_stamp}"
        url = princess.get_absolute_url()
        yield Figure(key_of(princess), Kind.PRINCESS, princess.name, url, face_url=face_url)
    for faction in visible(viewer, Faction).select_related("realm", "person"):
        is_secret = viewer.is_gm and faction.is_secret
        yield Figure(
            key_of(faction),
            Kind.FACTION,
            str(faction),
            faction.get_absolute_url(),
            is_secret,
            has_own_ties=faction.person_id is None,
        )
