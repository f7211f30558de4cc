"""Putting something on every screen."""

import time

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.journal.moves import reveal_entry
from campaigns.models import CampaignRow, JournalEntry, Picture
from campaigns.search_items import key_of


def put_on_show(move: Move, row: CampaignRow, text: str, links_to: CampaignRow) -> None:
    move.require_gm()
    move.rely_on(row)
    # In milliseconds, so that a later stamp sorts after an earlier one.
    stamp = f"{time.time_ns() // 1_000_000:012x}"
    move.set(move.campaign, showing=key_of(row), showing_stamp=stamp)
    move.say(f"On show: {text}", about=links_to, leads_to=key_of(links_to), headline=True)


def _reveal(move: Move, entry: JournalEntry) -> None:
    reveal_entry(move, entry)
    move.rely_on(entry, "audience")


@move_kind("show_entry")
def show_entry(move: Move, entry: JournalEntry) -> None:
    _reveal(move, entry)
    put_on_show(move, entry, entry.name, links_to=entry)


@move_kind("show_picture")
def show_picture(move: Move, picture: Picture) -> None:
    move.require_gm()
    entry = move.get(JournalEntry, picture.entry_id)
    if entry.is_secret:
        move.confirm(
            f"Showing this picture reveals all of {entry.name}, with its text and its other pictures.",
            button="Reveal and show",
        )
    _reveal(move, entry)
    put_on_show(move, picture, f"a picture of {picture.caption or entry.name}", links_to=entry)


@move_kind("take_down")
def take_down(move: Move) -> None:
    move.require_gm()
    move.set(move.campaign, showing="", showing_stamp="")
    if move.changes:
        move.say("Nothing is on show now")
