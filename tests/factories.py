"""Rows as a test wants them, with no costs or cascades."""

import factory
from factory.django import DjangoModelFactory, Password

from campaigns.models import Campaign, Clock, Member, Role
from factions.models import RELATIONS, Faction, Relation
from kingdoms.models import Asset, Kingdom, Quirk, Subject
from play.models import Affair
from princesses.models import Harm, Princess, Trait
from pw_site.accounts.models import User

PASSWORD = "a long enough password"


class UserFactory(DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("user{}".format)
    password = Password(PASSWORD)


class CampaignFactory(DjangoModelFactory):
    class Meta:
        model = Campaign

    name = "The Lanternfall Tales"
    slug = factory.Sequence("campaign-{}".format)


class MemberFactory(DjangoModelFactory):
    class Meta:
        model = Member

    campaign = factory.SubFactory(CampaignFactory)
    user = factory.SubFactory(UserFactory)
    name = factory.SelfAttribute("user.username")
    role = Role.PLAYER


class ClockFactory(DjangoModelFactory):
    class Meta:
        model = Clock

    campaign = factory.SubFactory(CampaignFactory)
    name = "Alarm"


class KingdomFactory(DjangoModelFactory):
    class Meta:
        model = Kingdom

    campaign = factory.SubFactory(CampaignFactory)
    name = "Lanternfall"
    focus = "focus/monster-hunters"


class OfKingdom(DjangoModelFactory):
    kingdom = factory.SubFactory(KingdomFactory)
    campaign = factory.SelfAttribute("kingdom.campaign")


class AssetFactory(OfKingdom):
    class Meta:
        model = Asset


class SubjectFactory(OfKingdom):
    class Meta:
        model = Subject
        skip_postgeneration_save = True

    name = "Bakers"
    trait = "charm"

    @factory.post_generation
    def quirks(self, create, keys, **kwargs):
        """Keys, each with its choice after a colon if it has one."""
        for key in keys or ():
            rule, _, choice = key.partition(":")
            Quirk.objects.create(campaign=self.campaign, subject=self, rule=rule, choice=choice)


def give(kingdom, *keys):
    for key in keys:
        rule, _, choice = key.partition(":")
        AssetFactory(kingdom=kingdom, rule=rule, choice=choice)
    return kingdom


class FactionFactory(DjangoModelFactory):
    class Meta:
        model = Faction

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence("Faction {}".format)


class RelationFactory(OfKingdom):
    class Meta:
        model = Relation

    faction = factory.SubFactory(FactionFactory, campaign=factory.SelfAttribute("..campaign"))
    clock = factory.SubFactory(
        ClockFactory, campaign=factory.SelfAttribute("..campaign"), segments=6, part_of=RELATIONS
    )


class AffairFactory(OfKingdom):
    class Meta:
        model = Affair

    name = "The moths that ate the moon"
    wilds = "none"


class PrincessFactory(OfKingdom):
    class Meta:
        model = Princess

    name = "Wren"
    court = "court/knight"


class OfPrincess(DjangoModelFactory):
    princess = factory.SubFactory(PrincessFactory)
    campaign = factory.SelfAttribute("princess.campaign")


class TraitFactory(OfPrincess):
    class Meta:
        model = Trait


class HarmFactory(OfPrincess):
    class Meta:
        model = Harm

    level = 1
