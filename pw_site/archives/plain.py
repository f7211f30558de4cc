"""The pages of an archive that any browser opens, with no site and no script."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string

from campaigns.access import stand_in, visible
from campaigns.models import Campaign, Member, Role
from kingdoms.models import Kingdom
from kingdoms.scenery.files import as_svg
from kingdoms.scenery.paints import Light
from kingdoms.scenery.queries import present_picture
from play.print.queries.kingdom import kingdom_paper
from play.print.queries.princess import princess_paper
from play.story.recaps import ShownRecap, all_recaps
from princesses.models import Portrait, PrivateNote
from princesses.queries import cards
from pw_site.archives.plain_links import Prose, page_of, picture_path
from pw_site.archives.plain_world import PlainWorld
from pw_site.archives.queries import left_out


def pages(campaign: Campaign) -> Iterator[tuple[str, str]]:
    """Each file's name and text, as a GM sees things."""
    gm = stand_in(campaign, Role.GM)

    def draw(template: str, title: str, **context: Any) -> str:
        return render_to_string(
            f"archives/plain/{template}", {"campaign": campaign, "title": title, **context}
        )

    prose = Prose(gm)
    sheets = cards(gm)
    kingdoms = list(visible(gm, Kingdom))
    portraits = dict(visible(gm, Portrait).values_list("princess", "ref"))
    private = dict(visible(gm, PrivateNote).values_list("princess", "text"))
    for card in sheets:
        princess = card.princess
        portrait = princess.pk in portraits and picture_path(Portrait, portraits[princess.pk])
        notes = {
            "Notes": prose.notes(princess.notes),
            "Private notes": prose.notes(private.get(princess.pk, "")),
            "For GMs only": prose.gm_part(princess),
        }
        paper = princess_paper(gm, card)
        # An archive names whose she was, even if that seat is empty, as all are after an import.
        paper.facts["Player"] = princess.holder.name if princess.holder else ""
        yield (
            page_of(princess),
            draw("sheet.html", princess.name, princess=paper, portrait=portrait, notes=notes),
        )
    for each in kingdoms:
        texts = {"Terrain": each.terrain, "Castle": each.castle, "Notes": each.notes}
        notes = {heading: prose.notes(text) for heading, text in texts.items()}
        picture = replace(present_picture(gm, each), light=Light.DAY)
        drawing = f"pictures/kingdom-{each.ref}.svg"
        yield drawing, as_svg(picture)
        yield (
            page_of(each),
            draw(
                "sheet.html",
                each.name,
                kingdom=kingdom_paper(gm, each, True),
                notes=notes,
                picture=picture,
                drawing=drawing,
            ),
        )
    sheets_of: dict[str, list[Any]] = {"Kingdoms": kingdoms, "Princesses": [card.princess for card in sheets]}
    world = PlainWorld(gm, prose)
    for name in ("journal", "factions", "maps"):
        yield f"{name}.html", draw(f"{name}.html", name.capitalize(), world=world)
    yield "recaps.html", draw("recaps.html", "Recaps", recaps=_recaps(gm))
    links = {title: [(row.name, page_of(row)) for row in rows] for title, rows in sheets_of.items()}
    yield "index.html", draw("index.html", "Contents", links=links, left_out=left_out(gm))
    yield "style.css", _style()


def _style() -> str:
    folder = settings.ASSET_DIR / "static" / "css"
    css = "".join((folder / name).read_text(encoding="utf-8") for name in ("paper.css", "archive.css"))
    return re.sub(r"@font-face \{.*?\}\n", "", css)


def _recaps(gm: Member) -> list[tuple[ShownRecap, list[tuple[Kingdom, list[str], list[str]]]]]:
    # Changes come in the order of a JSON object's keys, which neither Postgres nor an editor keeps.
    return [
        (each, [(kingdom, sorted(changes), still_open) for kingdom, changes, still_open in each.kingdoms])
        for each in all_recaps(gm)
    ]
