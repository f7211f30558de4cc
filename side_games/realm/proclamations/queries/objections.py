"""Why a sentence cannot have its effect. Asked when it is tagged, and again when it is spoken."""

from typing import NamedTuple

from side_games.realm.models import Realm, Sentence
from side_games.realm.proclamations.queries import speeches
from side_games.realm.proclamations.rules import FUNDING_PER_POINT, POWERS
from side_games.realm.queries.atlas import Atlas


class Objection(NamedTuple):
    reason: str
    field: str
    """The detail at fault."""


def objection(atlas: Atlas, realm: Realm, sentence: Sentence) -> Objection | None:
    power = sentence.power
    needs = POWERS[sentence.power].needs
    if power == "invest" and realm.funding < FUNDING_PER_POINT:
        return Objection(
            f"A point costs {FUNDING_PER_POINT} Funding, and the treasury holds {realm.funding}.", "amount"
        )
    if power == "cash" and getattr(realm, sentence.stat) < 1:
        return Objection(f"There is no {sentence.stat.capitalize()} left to sell.", "stat")
    if "subject" in needs and not speeches.subject_of(atlas, realm, sentence):
        return Objection("What it names has changed or gone.", "subject")
    if "law" in needs and sentence.law not in {law.key for law in speeches.new_laws(atlas, realm)}:
        return Objection("That law is in force already, or no longer in the rules.", "law")
    if "old_law" in needs and sentence.old_law not in {law.key for law in atlas.held(realm, "realm-law")}:
        return Objection("That law is not in force.", "old_law")
    if "places" in needs and {each.ref for each in speeches.explorable(atlas, realm)}.isdisjoint(
        sentence.places.split()
    ):
        return Objection("No known path leads to anything new there.", "places")
    return None
