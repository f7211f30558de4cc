"""The Proclamations phase. Every realm takes each step before the next, so order favours nobody."""

from django.utils import dateformat, timezone

from side_games.realm.models import Bounty, Flag, Proclamation, Realm, Sentence, Speech
from side_games.realm.moves.checks import Check, make_check
from side_games.realm.moves.council import Council
from side_games.realm.proclamations.moves import bounties, powers, silence
from side_games.realm.proclamations.queries import speeches
from side_games.realm.proclamations.rules import TREASURY_POWERS


def begin(council: Council) -> None:
    """A new turn has begun."""
    for bounty in council.all(Bounty):
        if council.get(Realm, bounty.realm_id).state == Realm.State.ENDED:
            council.delete(bounty)
    for realm in council.realms:
        silence.decay(council, realm)


def resolve(council: Council) -> None:
    """Every proclamation is in."""
    war_silence = {realm: speeches.war_silence(council, realm) for realm in council.realms}
    heeded = [(realm, sentence) for realm in council.realms for sentence in _speak(council, realm)]
    for realm, sentence in heeded:
        if sentence.power not in (*TREASURY_POWERS, "war", "peace"):
            powers.carry_out(council, realm, sentence)
    powers.declare(council, [each for each in heeded if each[1].power in ("war", "peace")])
    bounties.roll(council, war_silence)
    drafts: list[Sentence | Speech] = [*council.all(Sentence), *council.all(Speech)]
    for row in drafts:
        council.delete(row)


def end(council: Council) -> None:
    """The turn is over, and its flags are about to go."""
    for realm in council.realms:
        powers.judge_promises(council, realm)
        for bounty in speeches.bounties_of(council, realm):
            if bounty.is_fulfilled:
                bounties.settle(council, realm, bounty, min(bounty.offer, realm.funding))
        if any(each.realm_id == realm.pk and each.name.startswith("took-") for each in council.all(Flag)):
            silence.note_presence(council, realm)


def _speak(council: Council, realm: Realm) -> list[Sentence]:
    """Returns the sentences that the people heed."""
    speech = speeches.speech_of(council, realm)
    sentences = speeches.spoken(council, realm)
    if speech or realm.ready_at == council.world.moment:
        silence.note_presence(council, realm)
    if not (speech and sentences):
        silence.stagnate(council, realm)
        if speech and speech.is_skipped:
            silence.skip(council, realm)
        return []
    text = " ".join(each.text for each in sentences)
    date = dateformat.format(timezone.localdate(), "j F Y")
    council.create(Proclamation, realm=realm, turn=council.world.turn, date=date, text=text)
    council.tell(None, f"{realm.name} proclaims: “{text}”")
    council.move.set(realm, silent_turns=0)
    if sentences[0].power in TREASURY_POWERS:
        powers.carry_out(council, realm, sentences[0])
    dc = speeches.difficulty(council, realm)
    more = speeches.penalties(council, realm)
    if len(dc.reasons) > 1:
        council.tell(realm, f"Its troubles raise the proclamation's DC to {dc.total}", dc)
    check = Check(realm, "loyalty", "The proclamation", ("proclamation",), more=more, boost=speech.boost)
    if make_check(council, check, dc.total).succeeded:
        return sentences
    if sentences[1:]:
        council.tell(realm, "The people heed only the first sentence")
    return sentences[:1]
