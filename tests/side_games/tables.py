"""Each side game laid out close to its limits, with those limits as the manual states them."""

from collections import Counter

from campaigns.models import Campaign
from side_games.facets import models as facets
from side_games.realm import models as realm
from side_games.realm.models.realm import Phase
from side_games.tags import models as tags
from side_games.tags.rules.rolls import Mode, Result, to_spend
from side_games.tarot import models as tarot
from tests.side_games.facets.factories import CombatantFactory, ConflictFactory, FacetFactory
from tests.side_games.tags.factories import BearerFactory, DeedFactory, StatusFactory, TagFactory
from tests.side_games.tarot.factories import GiftFactory, ParticipantFactory
from tests.table import Browser


def beyond_one(things):
    return Counter({thing: count - 1 for thing, count in Counter(things).items()})


class Table:
    slug = ""
    pages = ()
    taps = ()
    """Words of the URL names that are played."""
    of_a_phase = ()
    """The names of those whose moves belong to the phase that they are made in."""

    def __init__(self, gm, players):
        self.gm = gm
        self.campaign = gm.campaign
        Campaign.objects.filter(pk=self.campaign.pk).update(side_games=[self.slug])
        self.starts = [Browser(gm).url(name) for name in self.pages]
        self.lay_out(players)

    def phase(self):
        """Later phases are greater."""
        return 0

    def closing(self):
        """The path and the fields of the GM's tap that closes the phase."""
        return

    def belongs_to_its_phase(self, tap):
        return tap.name in self.of_a_phase


class Facets(Table):
    slug = "facets"
    pages = ("facets",)
    taps = ("facets",)
    of_a_phase = (
        *("facets_engage", "facets_distance", "facets_exchange", "facets_settle", "facets_end"),
        *("facets_expose", "facets_face", "facets_end_danger", "facets_turn", "facets_scene"),
    )

    def lay_out(self, players):
        foe = CombatantFactory(campaign=self.campaign, kind="greater")
        for player in players:
            hero = CombatantFactory(
                campaign=self.campaign, name=player.name, kind="hero", holder=player, condition_slots=1
            )
            FacetFactory(combatant=hero, name="Dizzy", kind="condition")
            ConflictFactory(hero=hero, foe=foe)

    def phase(self):
        tempo = facets.Tempo.objects.first() or facets.Tempo()
        return tempo.scene, tempo.turn

    def closing(self):
        return Browser(self.gm).url("facets_turn"), {}

    def excesses(self):
        over = beyond_one(facets.Conflict.objects.values_list("hero", "foe"))
        for who in facets.Combatant.objects.all():
            over[who.pk, "slots"] = who.facets.exclude(kind="facet").count() - who.condition_slots
            over[who.pk, "scratches"] = who.scratches - who.scratch_slots
            over[who.pk, "steps"] = who.steps - who.last_step
        return +over


class Tags(Table):
    slug = "tags"
    pages = ("tags",)
    taps = (
        "tags_spend",
        "tags_overrule",
        "tags_nudge",
        "tags_tag",
        "tags_remove_tag",
        "tags_add",
        "tags_act",
    )

    def lay_out(self, players):
        BearerFactory(campaign=self.campaign)
        for player in players:
            hero = BearerFactory(campaign=self.campaign, kind="hero", name=player.name, holder=player)
            TagFactory(bearer=hero)
            StatusFactory(bearer=hero, boxes=1)
            DeedFactory(bearer=hero)

    def excesses(self):
        over = Counter()
        for model in (tags.Tag, tags.Status):
            over += beyond_one((model, row.bearer_id, row.name.casefold()) for row in model.objects.all())
        for deed in tags.Deed.objects.all():
            earned = to_spend(Mode(deed.mode), Result(deed.result), deed.power).total + deed.granted
            over[deed.pk, "Power"] = deed.spent - max(0, earned)
        return +over


class Tarot(Table):
    slug = "tarot"
    pages = ("tarot", "tarot_downtime")
    taps = ("tarot",)
    of_a_phase = ("tarot_ask", "tarot_withdraw", "tarot_use_blessing", "end_game_session")

    def lay_out(self, players):
        for player in players:
            GiftFactory(participant=ParticipantFactory(campaign=self.campaign, holder=player, stars_lost=2))
        ParticipantFactory(campaign=self.campaign, stars_lost=4)

    def phase(self):
        return Campaign.objects.get(pk=self.campaign.pk).game_session

    def closing(self):
        return Browser(self.gm).url("end_game_session", self.phase()), {}

    def excesses(self):
        over = beyond_one(("request", *each) for each in self._requests())
        contests = tarot.Challenge.objects.filter(result="", second__isnull=False)
        over += beyond_one(map(frozenset, contests.values_list("first", "second")))
        for contest in tarot.Challenge.objects.filter(second__isnull=False):
            draws = tarot.Draw.objects.filter(challenge=contest)
            hers, his = (
                list(draws.filter(side=side).values_list("round", flat=True)) for side in contest.sides
            )
            over[contest.pk, "cards ahead"] = abs(len(hers) - len(his)) - 1
            over[contest.pk, "rounds missed"] = sum(max(own, default=0) - len(own) for own in (hers, his))
        for blow in tarot.Deathblow.objects.all():
            over[blow.pk, "stars left"] = 4 - blow.target.stars_lost
        return +over

    def _requests(self):
        return tarot.Petition.objects.values_list("participant", "game_session")


class Realm(Table):
    slug = "realm"
    pages = ("realm",)
    taps = ("realm",)
    first_phase = Phase.PROCLAMATIONS

    def lay_out(self, players):
        realm.World.objects.create(campaign=self.campaign, phase=self.first_phase)
        for column, player in zip((0, 3), players, strict=True):
            ruled = realm.Realm.objects.create(
                campaign=self.campaign, name=f"Realm {column}", claimant=player, stability=8, funding=12
            )
            land = [
                realm.Hex.objects.create(
                    campaign=self.campaign,
                    column=column + step,
                    row=0,
                    terrain="realm-terrain/marsh",
                    owner=ruled,
                )
                for step in range(3)
            ]
            realm.Settlement.objects.create(campaign=self.campaign, name=f"Town {column}", hex=land[1])
            self.starts.append(Browser(self.gm).url("realm_page", ruled))
        realm.Hex.objects.update(explored_by=" ".join(realm.Realm.objects.values_list("ref", flat=True)))

    def phase(self):
        world = realm.World.objects.get()
        return world.turn, Phase.values.index(world.phase)

    def closing(self):
        return Browser(self.gm).url("realm_sheet_close"), {"moment": realm.World.objects.get().moment}

    def belongs_to_its_phase(self, tap):
        # Who runs a realm is no part of a turn, and nor is the wording of an old proclamation.
        return tap.name not in ("realm_sheet_override", "realm_amend_proclamation")

    def excesses(self):
        turn = self.phase()[0]
        over = beyond_one(realm.Holding.objects.values_list("realm", "rule"))
        over += beyond_one(
            (bond.kind, frozenset((bond.one_id, bond.other_id))) for bond in realm.Bond.objects.all()
        )
        for ruled in realm.Realm.objects.all():
            orders = realm.Order.objects.filter(realm=ruled)
            armies = [order for order in orders if order.sort.front == "military"]
            doubles = sum(
                (order.kind in ("heist", "discovery")) + (order.cover == "action") for order in orders
            )
            inspired = realm.Flag.objects.filter(realm=ruled, name="inspired").exists()
            actions = len(orders) - len(armies) + bool(armies) + doubles - inspired
            sentences = realm.Sentence.objects.filter(speech__realm=ruled)
            over[turn, ruled.pk, "actions"] = actions - 3
            over[turn, ruled.pk, "taxations"] = orders.filter(kind="taxation").count() - 2
            over[turn, ruled.pk, "sentences"] = sentences.count() - 4
            over[turn, ruled.pk, "laws"] = (
                sentences.filter(power__in=("enact", "alter", "abolish")).count() - 1
            )
            over[turn, ruled.pk, "rulers"] = ruled.leaders.filter(is_ruler=True).count() - 1
        return +over


class RealmOrders(Realm):
    """Only orders and defences, so that they get in each other's way."""

    pages = ()
    taps = ("realm_order", "realm_withdraw_order", "realm_defend", "realm_answer_deal")
    first_phase = Phase.ORDERS

    def closing(self):
        if realm.World.objects.get().phase == Phase.ORDERS and not realm.Order.objects.exists():
            return None
        return super().closing()
