"""Fills in what a drawn row refers to."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.access import onlooker
from campaigns.engine.move import Move
from catalogue.queries import book_of
from catalogue.rules.book import Row
from catalogue.rules.references import Filler
from dice.service import roll_die
from kingdoms.models import Kingdom
from play.rolls.queries.campaign_words import CampaignWords


def filled(move: Move, row: Row, kingdom: Kingdom | None) -> Row:
    """It names only what everyone knows, since even a secret draw may be revealed later."""

    def pick(choices: Sequence[str]) -> str:
        if len(choices) == 1:
            return choices[0]
        return choices[roll_die(len(choices), move.rng) - 1]

    words = CampaignWords(onlooker(move.campaign), kingdom)
    filler = Filler(book_of(move.campaign), words.meanings, pick)
    return replace(row, text=filler.fill(row.text))
