"""The limits that a realm's moves enforce, and so an undo must keep. A closed phase keeps the rest."""

from collections import Counter
from collections.abc import Callable, Sequence

from campaigns.models import Campaign, CampaignRow
from campaigns.registry import Limit
from campaigns.rules.text import fold_name
from side_games.limits import repeats
from side_games.realm.economics.queries import allowances, lookups
from side_games.realm.map.queries import towns
from side_games.realm.map.rules.specialisations import allowance
from side_games.realm.models import (
    Bond,
    Flag,
    Holding,
    Leader,
    Order,
    Realm,
    RealmDefence,
    Resource,
    Sentence,
    Specialisation,
    SpyNetwork,
)
from side_games.realm.proclamations.queries.speeches import sentences_of
from side_games.realm.proclamations.rules import LAW_POWERS, MOST_SENTENCES, POWERS
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.stats import MOST_LEADERS

Excesses = dict[str, int]


def _proclamation(atlas: Atlas, realm: Realm) -> Excesses:
    sentences = sentences_of(atlas, realm)
    laws = sum(each.power in LAW_POWERS for each in sentences)
    misplaced = sum(POWERS[each.power].is_first_only for each in sentences[1:])
    return {
        f"A proclamation has at most {MOST_SENTENCES} sentences.": len(sentences) - MOST_SENTENCES,
        "Only one law can change in a turn.": laws - 1,
        "Only the first sentence can buy, sell or announce.": misplaced,
    }


def _lists(atlas: Atlas, realm: Realm) -> Excesses:
    leaders = sum(each.realm_id == realm.pk for each in atlas.all(Leader))
    held = [each.rule for each in atlas.all(Holding) if each.realm_id == realm.pk]
    spied_on = [each.settlement_id for each in atlas.all(SpyNetwork) if each.realm_id == realm.pk]
    return {
        f"A realm has at most {MOST_LEADERS} leaders.": leaders - MOST_LEADERS,
        "It cannot have a law or a discovery twice.": repeats(held),
        "It cannot have two spy networks in one settlement.": repeats(spied_on),
    }


def _bonds(atlas: Atlas, realm: Realm) -> Excesses:
    own = [each for each in atlas.all(Bond) if realm.pk in (each.one_id, each.other_id)]
    bonds = [(each.kind, frozenset((each.one_id, each.other_id))) for each in own]
    trading_enemies = {*atlas.partners(realm, Bond.Kind.WAR)} & {*atlas.partners(realm, Bond.Kind.TRADE)}
    return {
        "Two realms cannot have the same bond twice.": repeats(bonds),
        "Realms at war have no trade route.": len(trading_enemies),
    }


def _resources(atlas: Atlas, realm: Realm) -> Excesses:
    return {
        f"{space} holds resources only up to its level.": -lookups.room_in(atlas, space)
        for space in atlas.spaces(realm)
    }


def _specialisations(atlas: Atlas, realm: Realm) -> Excesses:
    found = {}
    for heart in atlas.settlements(realm):
        skills = towns.specialisations(atlas, heart)
        places = allowance(heart.level, (each.level for each in towns.further_spaces(atlas, heart)))
        unplaced = Counter(each.rank for each in skills) - Counter(places)
        found[f"{heart} has no place free for that specialisation."] = unplaced.total()
        found[f"{heart} cannot be known for one thing twice."] = repeats(
            fold_name(each.name) for each in skills
        )
    return found


def _for_each_realm(
    models: Sequence[type[CampaignRow]], excesses: Callable[[Atlas, Realm], Excesses]
) -> Limit:
    def breaches(campaign: Campaign) -> Excesses:
        atlas = Atlas(campaign)
        found = {}
        for realm in atlas.realms:
            for limit, excess in excesses(atlas, realm).items():
                if excess > 0:
                    found[f"{realm.name}: {limit}"] = excess
        return found

    return Limit(models=models, breaches=breaches)


LIMITS = [
    _for_each_realm([Order, RealmDefence, Flag], allowances.excesses),
    _for_each_realm([Sentence], _proclamation),
    _for_each_realm([Leader, Holding, SpyNetwork], _lists),
    _for_each_realm([Bond], _bonds),
    _for_each_realm([Resource], _resources),
    _for_each_realm([Specialisation], _specialisations),
]
