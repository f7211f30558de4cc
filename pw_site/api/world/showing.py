"""From rows that a viewer may see to what the API says of them."""

import base64
from dataclasses import replace

from campaigns import picture_files
from campaigns.gallery.queries import pictures_of
from campaigns.maps.queries import pins_on
from campaigns.models import JournalEntry, Map, Member
from campaigns.notes.queries import gm_text
from campaigns.pictures import CONTENT_TYPE, Size
from campaigns.rules.comments import without_comments
from campaigns.world.figures import Figure
from campaigns.world.pages import InTheWorld
from campaigns.world.places import Places
from campaigns.world.ties.queries import ShownTie
from factions.models import Faction
from factions.page_objects import FactionPage
from kingdoms.scenery.files import as_svg
from kingdoms.scenery.paints import Light
from kingdoms.scenery.picture import Picture
from pw_site.api.shapes import Rule
from pw_site.api.showing import clock
from pw_site.api.world import shapes


def entry(row: JournalEntry, places: Places) -> shapes.JournalEntry:
    is_somewhere = row.kind != JournalEntry.Kind.LORE and row.within in places.by_ref
    return shapes.JournalEntry(
        ref=row.ref,
        name=row.name,
        kind=row.kind,
        is_secret=row.is_secret,
        tags=row.tags,
        aliases=row.aliases,
        within=row.within if is_somewhere else None,
    )


def _person(viewer: Member, row: JournalEntry) -> shapes.Person:
    faction = InTheWorld(viewer, row).faction
    return shapes.Person(
        title=row.epithet,
        wants=row.wants,
        tier=row.tier,
        scale=row.scale,
        faction=faction.ref if faction else None,
    )


def entry_page(viewer: Member, row: JournalEntry) -> shapes.JournalPage:
    return shapes.JournalPage(
        **dict(entry(row, Places(viewer))),
        text=row.text if viewer.is_gm else without_comments(row.text),
        gm_text=gm_text(viewer, row),
        person=_person(viewer, row) if row.is_person else None,
        pictures=[
            shapes.JournalPicture(ref=each.ref, caption=each.caption) for each in pictures_of(viewer, row)
        ],
    )


def image(viewer: Member, digest: str, size: Size) -> shapes.Image:
    data = picture_files.read(viewer.campaign_id, digest, size)
    return shapes.Image(data_url=f"data:{CONTENT_TYPE};base64,{base64.b64encode(data).decode()}")


def _figure(figure: Figure) -> shapes.Figure:
    return shapes.Figure(kind=figure.kind.value, ref=figure.ref, name=figure.name)


def tie(shown: ShownTie) -> shapes.Tie:
    return shapes.Tie(
        ref=shown.tie.ref,
        source=_figure(shown.source),
        words=shown.tie.words,
        target=_figure(shown.target),
        is_secret=shown.is_secret,
    )


def faction(row: Faction) -> shapes.Faction:
    return shapes.Faction(
        ref=row.ref,
        name=str(row),
        kind=row.kind,
        tier=row.current_tier,
        person=row.person.ref if row.person else None,
        glyph=row.emblem.glyph,
        colour=row.emblem.colour,
    )


def faction_page(viewer: Member, row: Faction) -> shapes.FactionPage:
    page = FactionPage(viewer, row)
    relations = [
        shapes.Dealings(
            kingdom=relation.kingdom.ref,
            level=relation.level,
            reputation=relation.reputation,
            history=[shapes.Shift.model_validate(shift, from_attributes=True) for shift in shifts],
        )
        for relation, shifts in page.relations
    ]
    return shapes.FactionPage(
        **dict(faction(row)),
        summary=page.entry.summary if page.entry else "",
        notes=row.notes,
        gm_text=gm_text(viewer, row),
        relations=relations,
        members=[person.ref for person, _face in page.members],
        stances=[
            shapes.Stance(clock=clock(shown), stance=stance.current, leads=stance.leads)
            for shown, stance in page.stances
        ],
        measures=[Rule(key=each.entry.key, name=each.entry.name) for each in page.measures],
    )


def map_listed(row: Map) -> shapes.Map:
    return shapes.Map.model_validate(row, from_attributes=True)


def map_page(viewer: Member, row: Map) -> shapes.MapPage:
    pins = [
        shapes.Pin(
            ref=shown.pin.ref,
            name=shown.name,
            across=shown.across,
            down=shown.down,
            kind=shown.kind or None,
            target=shown.pin.target.rpartition("/")[2] or None,
            is_secret=shown.is_hidden,
        )
        for shown in pins_on(viewer, row)
    ]
    return shapes.MapPage(**dict(map_listed(row)), pins=pins)


def kingdom_picture(picture: Picture, is_night: bool) -> shapes.KingdomPicture:
    return shapes.KingdomPicture(
        game_session=picture.game_session,
        terrain=picture.terrain.name,
        crest=str(picture.crest),
        summary=picture.summary,
        buildings=[
            shapes.Building(ref=each.ref, improvement=Rule(key=each.rule, name=each.kind), name=each.name)
            for each in picture.state.buildings
        ],
        svg=as_svg(replace(picture, light=Light.NIGHT if is_night else Light.DAY)),
    )
