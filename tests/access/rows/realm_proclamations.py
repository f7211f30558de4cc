from campaigns.rules import audience
from side_games.realm.models import Bounty, Proclamation, Realm, Sentence, Speech, World
from tests.access.table import GM, HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing


@thing
def proclamations_realm(world):
    World.objects.get_or_create(campaign=world.campaign)
    realm, _ = Realm.objects.get_or_create(
        campaign=world.campaign, kingdom=world.princess.kingdom, defaults={"name": "Lanternfall"}
    )
    return realm


def _secret(world):
    return {
        "campaign": world.campaign,
        "realm": world.proclamations_realm,
        "audience": audience.only(world.holder.ref),
    }


@thing
def proclamations_sentence(world):
    return Sentence.objects.create(
        campaign=world.campaign, speech=Speech.objects.create(**_secret(world)), text="Hark."
    )


@thing
def proclamations_bounty(world):
    return Bounty.objects.create(name="Find the goose", task="other", **_secret(world))


@thing
def proclamations_past(world):
    return Proclamation.objects.create(
        campaign=world.campaign, realm=world.proclamations_realm, turn=1, date="Midsummer", text="Hark."
    )


ON = {"needs": (the.games_on,)}
ROWS = [
    page("realm_proclamations", the.proclamations_realm, who=MEMBERS, **ON),
    form("realm_add_sentence", the.proclamations_realm, who=HOLDER, **ON),
    form("realm_boost_proclamation", the.proclamations_realm, who=HOLDER, **ON),
    tap("realm_skip_proclamation", the.proclamations_realm, who=HOLDER, **ON),
    form("realm_claim_abandoned", the.proclamations_realm, who=PLAYERS, **ON),
    form("realm_amend_proclamation", the.proclamations_past, who=GM, **ON),
    form("realm_tag_sentence", the.proclamations_sentence, "invest", who=HOLDER, secret=True, **ON),
    tap("realm_strike_sentence", the.proclamations_sentence, who=HOLDER, secret=True, **ON),
    form("realm_pay_bounty", the.proclamations_bounty, who=HOLDER, secret=True, **ON),
    tap("realm_overrule_bounty", the.proclamations_bounty, who=GM, **ON),
]
