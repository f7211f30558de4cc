"""Plays the Economics phase. Each of the two usual realms rolls d20 + 1."""

from campaigns.models import Member, Role
from side_games.realm.economics.moves import defence, orders, phase
from side_games.realm.models import Effect, Hex, Holding, Note, Order, Settlement, World
from side_games.realm.moves.council import Council
from tests.table import play


def _gm(realm):
    return Member.objects.get(campaign=realm.campaign, role=Role.GM)


def change(row, **fields):
    type(row).objects.filter(pk=row.pk).update(**fields)


def order(realm, kind, by=None, **terms):
    World.objects.update(phase="orders")
    play(
        by or _gm(realm),
        orders.give_order,
        realm,
        kind,
        **{name: getattr(value, "ref", value) for name, value in terms.items()},
    )
    return Order.objects.latest("pk")


def defend(realm, *fronts, **more):
    World.objects.update(phase="defence")
    play(_gm(realm), defence.defend, realm, fronts, **more)


def accept(deal, answer="accepted"):
    World.objects.update(phase="defence")
    play(_gm(deal), defence.answer_deal, deal, answer)


def run(step, realm, *dice):
    play(_gm(realm), lambda move: (move.say("The phase goes on"), step(Council(move))), dice=dice)


def resolve(realm, *dice):
    run(phase.resolve, realm, *dice)


def report(realm):
    return "\n".join(f"{note.text} {note.why}" for note in Note.objects.filter(realm=realm))


def effects(realm):
    return list(Effect.objects.filter(realm=realm).values_list("stat", "amount", "turns_left"))


def hex_at(column):
    return Hex.objects.get(column=column, row=0)


def town(realm):
    return Settlement.objects.filter(hex__owner=realm).first()


def teach(realm, *slugs):
    for slug in slugs:
        Holding.objects.create(campaign=realm.campaign, realm=realm, rule=f"realm-discovery/{slug}")
