"""Writing a proclamation, which is secret until the phase closes."""

from typing import Any

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.rules.sums import counted
from side_games.realm.models import Proclamation, Realm, Sentence, Speech
from side_games.realm.models.realm import Phase
from side_games.realm.moves.council import Council
from side_games.realm.proclamations.queries import speeches
from side_games.realm.proclamations.queries.objections import objection
from side_games.realm.proclamations.rules import FUNDING_PER_POINT, LAW_POWERS, MOST_SENTENCES, POWERS
from side_games.realm.rules.checks import BOOST_PRICE

_NO_DETAILS = {"amount": 0, "turns": 0} | dict.fromkeys(
    ("stat", "action", "law", "old_law", "subject", "places", "words"), ""
)


def _open(move: Move, realm: Realm) -> tuple[Council, Speech]:
    council = Council(move)
    council.require_ruler(realm, Phase.PROCLAMATIONS)
    speech = speeches.speech_of(council, realm) or council.create(
        Speech, realm=realm, audience=council.circle(realm)
    )
    move.set(speech, audience=council.circle(realm))
    return council, speech


def _reopen(move: Move, sentence: Sentence) -> tuple[Council, Realm]:
    realm = move.get(Realm, move.get(Speech, sentence.speech_id).realm_id)
    council, _ = _open(move, realm)
    if sentence.is_ruled and not move.actor.is_gm:
        raise Refused("The GM has ruled on this sentence, so only a GM can change it.")
    return council, realm


@move_kind("add_sentence")
def add_sentence(move: Move, realm: Realm, text: str) -> None:
    council, speech = _open(move, realm)
    if len(speeches.sentences_of(council, realm)) >= MOST_SENTENCES:
        raise Refused(f"A proclamation has at most {MOST_SENTENCES} sentences.", "text")
    move.set(speech, is_skipped=False)
    council.create(Sentence, speech=speech, text=text)
    move.say(f"{realm.name} drafts “{text}”", to=speech.audience)


@move_kind("tag_sentence")
def tag_sentence(
    move: Move, sentence: Sentence, power: str, text: str = "", is_ruled: bool = False, **details: Any
) -> None:
    council, realm = _reopen(move, sentence)
    if power == "ruling" or is_ruled:
        move.require_gm()
    sentences = speeches.sentences_of(council, realm)
    if POWERS[power].is_first_only and sentence != sentences[0]:
        raise Refused("Only the first sentence can do that.")
    if power in LAW_POWERS and any(each.power in LAW_POWERS for each in sentences if each != sentence):
        move.object_to("Only one law can change in a turn.", to=council.circle(realm))
    is_ruled = is_ruled or power == "ruling"
    move.set(sentence, power=power, text=text or sentence.text, is_ruled=is_ruled, **_NO_DETAILS | details)
    if fault := objection(council, realm, sentence):
        raise Refused(fault.reason, fault.field)
    if power == "invest":
        most = realm.funding // FUNDING_PER_POINT
        if sentence.amount > most:
            raise Refused(f"The treasury can pay for {counted(most, 'point')}.", "amount")
    elif power == "cash":
        most = getattr(realm, sentence.stat)
        if sentence.amount > most:
            raise Refused(f"The realm has {counted(most, 'point')} of its own to sell.", "amount")
    meaning = speeches.describe(council, realm, sentence)
    move.say(f"{realm.name} drafts “{sentence.text}” ({meaning})", to=council.circle(realm))


@move_kind("strike_sentence")
def strike_sentence(move: Move, sentence: Sentence) -> None:
    council, realm = _reopen(move, sentence)
    move.say(f"{realm.name} strikes out “{sentence.text}”", to=council.circle(realm))
    council.delete(sentence)


@move_kind("set_boost")
def set_boost(move: Move, realm: Realm, boost: int) -> None:
    _, speech = _open(move, realm)
    move.set(speech, boost=boost)
    move.say(
        f"{realm.name} sets aside {BOOST_PRICE * boost} Funding for its proclamation's check",
        to=speech.audience,
    )


@move_kind("set_skipped")
def set_skipped(move: Move, realm: Realm, is_skipped: bool) -> None:
    """Its sentences are kept, in case it thinks again."""
    _, speech = _open(move, realm)
    move.set(speech, is_skipped=is_skipped)
    move.say(f"{realm.name} will {'skip' if is_skipped else 'make'} its proclamation", to=speech.audience)


@move_kind("amend")
def amend(move: Move, proclamation: Proclamation, date: str, text: str) -> None:
    move.require_gm()
    move.set(proclamation, date=date, text=text)
    move.say(
        f"{proclamation.realm.name}'s proclamation of turn {proclamation.turn} is amended, and dated {date}"
    )
