from typing import Any

from django import template

from campaigns.models import Member
from side_games.realm.models import Proclamation, Realm
from side_games.realm.proclamations import queries, rules
from side_games.realm.proclamations.moves.powers import PEACE
from side_games.realm.proclamations.objections import objection
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.checks import BOOST_PRICE

register = template.Library()
RECENT = 3


@register.simple_tag
def proclamation_draft(atlas: Atlas, realm: Realm, viewer: Member) -> dict[str, Any]:
    speech, sentences = queries.speech_of(atlas, realm), queries.sentences_of(atlas, realm)
    powers = [
        (name, power)
        for name, power in rules.POWERS.items()
        if queries.is_possible(atlas, realm, name) and (viewer.is_gm or name != "ruling")
    ]
    boost = min(speech.boost if speech else 0, realm.funding // BOOST_PRICE)
    return {
        "speech": speech,
        "sentences": [
            {
                "row": each,
                "meaning": queries.describe(atlas, realm, each),
                "fault": objection(atlas, realm, each),
                "suggests": rules.suggested_stats(each.text),
                "may_change": viewer.is_gm or not each.is_ruled,
                "powers": [(name, power) for name, power in powers if not (number and power.is_first_only)],
            }
            for number, each in enumerate(sentences)
        ],
        "has_room": len(sentences) < rules.MOST_SENTENCES,
        "modifier": (atlas.modifier(realm, "loyalty") + queries.penalties(atlas, realm)).plus(
            "Funding", boost
        ),
        "dc": queries.difficulty(atlas, realm),
        "peacemakers": [
            other.name
            for other in atlas.partners(realm, "war")
            if any(flag.against_id == realm.pk for flag in atlas.flags(other, PEACE))
        ],
    }


@register.simple_tag
def proclamation_standing(atlas: Atlas, realm: Realm) -> dict[str, Any]:
    return {
        "bounties": queries.bounties_of(atlas, realm),
        "stagnation": sum(each.amount for each in atlas.effects(realm) if each.cause == rules.STAGNATION),
        "promises": [
            label for name, label in rules.PROMISES.items() if atlas.flags(realm, f"promised-{name}")
        ],
    }


@register.simple_tag
def proclamation_history(atlas: Atlas, realm: Realm, viewer: Member) -> dict[str, Any]:
    latest = list(Proclamation.objects.filter(realm=realm).order_by("-turn")[: RECENT + 1])
    return {
        "recent": latest[:RECENT],
        "has_more": len(latest) > RECENT,
        "may_claim": realm.state == Realm.State.ABANDONED
        and (viewer.is_gm or queries.is_free_to_claim(atlas, viewer)),
    }
