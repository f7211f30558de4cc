"""The pages of an archive that any browser opens, with no site and no script."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from campaigns.access import stand_in, visible
from campaigns.models import Campaign, Entry, JournalEntry, Member, Picture, Role
from campaigns.rules.markup import to_html
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from kingdoms.models import Kingdom
from play.game_sessions.queries.recaps import ShownRecap
from play.models import Recap
from play.print.queries.kingdom import kingdom_paper
from play.print.queries.princess import princess_paper
from princesses.models import Portrait, PrivateNote
from princesses.queries import cards
from pw_site.archives.carried import Model
from pw_site.archives.queries import left_out


def picture_path(model: Model, ref: str) -> str:
    return f"pictures/{model._meta.model_name}-{ref}.webp"


def _page_of(row: Any) -> str:
    return f"{row._meta.model_name}-{row.ref}.html"


def pages(campaign: Campaign) -> Iterator[tuple[str, str]]:
    """Each file's name and text, as a GM sees things."""
    gm = stand_in(campaign, Role.GM)

    def draw(template: str, title: str, **context: Any) -> str:
        return render_to_string(
            f"archives/plain/{template}", {"campaign": campaign, "title": title, **context}
        )

    sheets = cards(gm)
    kingdoms = list(visible(gm, Kingdom))
    portraits = dict(visible(gm, Portrait).values_list("princess", "ref"))
    private = dict(visible(gm, PrivateNote).values_list("princess", "text"))
    for card in sheets:
        princess = card.princess
        portrait = princess.pk in portraits and picture_path(Portrait, portraits[princess.pk])
        notes = {"Notes": princess.notes, "Private notes": private.get(princess.pk, "")}
        paper = princess_paper(gm, card)
        # An archive names whose she was, even if that seat is empty, as all are after an import.
        paper.facts["Player"] = princess.holder.name if princess.holder else ""
        yield (
            _page_of(princess),
            draw("sheet.html", princess.name, princess=paper, portrait=portrait, notes=notes),
        )
    for each in kingdoms:
        notes = {"Terrain": each.terrain, "Castle": each.castle, "Notes": each.notes}
        yield (
            _page_of(each),
            draw("sheet.html", each.name, kingdom=kingdom_paper(gm, each, True), notes=notes),
        )
    sheets_of: dict[str, list[Any]] = {"Kingdoms": kingdoms, "Princesses": [card.princess for card in sheets]}
    places = {key_of(row): _page_of(row) for rows in sheets_of.values() for row in rows}
    yield "journal.html", draw("journal.html", "Journal", entries=_journal(gm, places))
    yield "recaps.html", draw("recaps.html", "Recaps", recaps=_recaps(gm))
    links = {title: [(row.name, _page_of(row)) for row in rows] for title, rows in sheets_of.items()}
    yield "index.html", draw("index.html", "Contents", links=links, left_out=left_out(gm))
    yield "style.css", _style()


def _style() -> str:
    folder = settings.ASSET_DIR / "static" / "css"
    css = "".join((folder / name).read_text(encoding="utf-8") for name in ("paper.css", "archive.css"))
    return re.sub(r"@font-face \{.*?\}\n", "", css)


def _recaps(gm: Member) -> list[tuple[ShownRecap, list[tuple[Kingdom, list[str], list[str]]]]]:
    # A group that moved in from paper has nothing to tell of its first game sessions.
    told_of = {gm.campaign.game_session}
    for rows in (visible(gm, Entry), visible(gm, Recap)):
        told_of.update(rows.order_by().values_list("game_session", flat=True).distinct())
    tellings = (ShownRecap(gm, number) for number in sorted(told_of))
    # Changes come in the order of a JSON object's keys, which neither Postgres nor an editor keeps.
    return [
        (each, [(kingdom, sorted(changes), still_open) for kingdom, changes, still_open in each.kingdoms])
        for each in tellings
    ]


def _journal(gm: Member, sheets: dict[str, str]) -> list[tuple[JournalEntry, str, list[tuple[str, Picture]]]]:
    entries = sorted(visible(gm, JournalEntry), key=lambda entry: fold_name(entry.name))
    by_key = sheets | {key_of(entry): f"#entry-{entry.ref}" for entry in entries}
    by_name = {fold_name(entry.name): by_key[key_of(entry)] for entry in entries}
    pictures = defaultdict(list)
    for each in visible(gm, Picture).defer("data"):
        pictures[each.entry_id].append((picture_path(Picture, each.ref), each))

    def text_of(entry: JournalEntry) -> str:
        def draw_link(name: str, label: str) -> str:
            folded = fold_name(name)
            place = by_key.get(entry.links.get(folded, "")) or by_name.get(folded)
            return format_html('<a href="{}">{}</a>', place, label) if place else format_html("{}", label)

        return mark_safe(to_html(entry.text, draw_link))

    return [(entry, text_of(entry), pictures[entry.pk]) for entry in entries]
