"""A realm's speech, and what its sentences could be about."""

from collections.abc import Sequence

from campaigns.models import CampaignRow, Member, Role
from campaigns.rules.sums import Sum, counted, signed
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from side_games.realm.models import Bond, Bounty, Hex, Leader, Realm, Sentence, Speech
from side_games.realm.proclamations import rules
from side_games.realm.queries.atlas import Atlas
from side_games.realm.queries.ownership import realms_run_by
from side_games.realm.rules.stats import ALL


def speech_of(atlas: Atlas, realm: Realm) -> Speech | None:
    return next((each for each in atlas.all(Speech) if each.realm_id == realm.pk), None)


def sentences_of(atlas: Atlas, realm: Realm) -> list[Sentence]:
    speech = speech_of(atlas, realm)
    return [each for each in atlas.all(Sentence) if speech and each.speech_id == speech.pk]


def spoken(atlas: Atlas, realm: Realm) -> list[Sentence]:
    speech = speech_of(atlas, realm)
    return [] if speech and speech.is_skipped else sentences_of(atlas, realm)


def bounties_of(atlas: Atlas, realm: Realm) -> list[Bounty]:
    return [each for each in atlas.all(Bounty) if each.realm_id == realm.pk]


def at_war(atlas: Atlas, realm: Realm) -> bool:
    return bool(atlas.partners(realm, Bond.Kind.WAR))


def difficulty(atlas: Atlas, realm: Realm) -> Sum:
    """Effects of one name from one turn are one source, however many stats they touch."""
    sources = dict.fromkeys(
        (each.name, 0 if each.is_war_scar else each.began) for each in atlas.effects(realm) if each.amount < 0
    )
    return rules.difficulty(
        [
            *(name for name, _ in sources),
            *(f"Monsters at {each}" for each in atlas.land(realm) if each.has_monster),
            *(f"The siege of {each.name}" for each in atlas.spaces(realm) if each.siege),
        ]
    )


def war_silence(atlas: Atlas, realm: Realm) -> Sum:
    speech = speech_of(atlas, realm)
    powers = [each.power for each in spoken(atlas, realm)]
    return rules.war_silence(at_war(atlas, realm), powers, bool(speech and speech.is_skipped))


def penalties(atlas: Atlas, realm: Realm) -> Sum:
    rebellions = [each.name for each in atlas.settlements(realm) if each.in_rebellion]
    return rules.unrest(at_war(atlas, realm), rebellions) + war_silence(atlas, realm)


def explorable(atlas: Atlas, realm: Realm) -> list[Hex]:
    known = {each.place for each in atlas.all(Hex) if each.is_known_to(realm)}
    places = rules.frontier((each.place for each in atlas.land(realm)), known)
    return sorted((each for each in atlas.all(Hex) if each.place in places), key=lambda each: each.place)


def new_laws(atlas: Atlas, realm: Realm) -> list[Rule]:
    held = {law.key for law in atlas.held(realm, "realm-law")}
    return [law for law in book_of(atlas.campaign).of("realm-law") if law.key not in held]


def subjects(atlas: Atlas, realm: Realm, power: str) -> Sequence[CampaignRow]:
    """What a sentence with this power may name."""
    enemies = atlas.partners(realm, Bond.Kind.WAR)
    match power:
        case "war":
            return [each for each in atlas.realms if each != realm and each not in enemies]
        case "peace":
            return enemies
        case "dismiss":
            return [each for each in atlas.all(Leader) if each.realm_id == realm.pk]
        case "bounty-explore":
            return sorted(
                (each for each in atlas.all(Hex) if not each.is_known_to(realm)), key=lambda h: h.place
            )
        case "bounty-monster":
            return [each for each in atlas.all(Hex) if each.has_monster and each.is_known_to(realm)]
        case "raise-bounty" | "cancel-bounty":
            return [each for each in bounties_of(atlas, realm) if not each.is_fulfilled]
    return []


def subject_of(atlas: Atlas, realm: Realm, sentence: Sentence) -> CampaignRow | None:
    return next(
        (each for each in subjects(atlas, realm, sentence.power) if each.ref == sentence.subject), None
    )


def is_possible(atlas: Atlas, realm: Realm, power: str) -> bool:
    needs = rules.POWERS[power].needs
    return not (
        ("subject" in needs and not subjects(atlas, realm, power))
        or ("places" in needs and not explorable(atlas, realm))
        or ("law" in needs and not new_laws(atlas, realm))
        or ("old_law" in needs and not atlas.held(realm, "realm-law"))
        or (power == "address" and not at_war(atlas, realm))
    )


def describe(atlas: Atlas, realm: Realm, sentence: Sentence) -> str:
    book = book_of(atlas.campaign)
    places = sentence.places.split()
    power = rules.POWERS[sentence.power]
    is_funding = "bounty" in sentence.power
    if is_funding:
        amount = f"{sentence.amount} Funding"
    elif sentence.power == "cash":
        amount = signed(-sentence.amount)
    else:
        amount = signed(sentence.amount)
    details = {
        "stat": "all stats" if sentence.stat == ALL else sentence.stat.capitalize(),
        "amount": amount,
        "turns": f"this turn and {counted(sentence.turns, 'more turn')}",
        "action": rules.PROMISES.get(sentence.action, ""),
        "law": ("into " if sentence.old_law else "") + book[sentence.law].name,
        "old_law": book[sentence.old_law].name,
        "subject": str(subject_of(atlas, realm, sentence) or "no longer possible"),
        "places": ", ".join(str(each) for each in atlas.all(Hex) if each.ref in places),
        "words": sentence.words if is_funding else f"succeeded by {sentence.words}",
    }
    if not power.needs:
        return power.label
    return f"{power.label}: {', '.join(details[name] for name in power.needs)}"


def is_free_to_claim(atlas: Atlas, member: Member) -> bool:
    """A player who runs no realm, or only one that lies abandoned."""
    ruled = [each for each in realms_run_by(atlas, member) if each.state == Realm.State.ACTIVE]
    return member.role == Role.PLAYER and member.removed_at is None and not ruled
