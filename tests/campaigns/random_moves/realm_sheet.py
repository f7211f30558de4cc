"""Each sets up the realm that it needs within its own move."""

from side_games.realm.models import Realm
from side_games.realm.sheet.moves import leaders, overrides, possessions, ruling


def _realm(move):
    move.require_gm()
    realm = Realm.objects.filter(campaign=move.campaign).last()
    if realm is None:
        move.say("Thornmere appears")
    return move.own(realm) if realm else move.create(Realm, name="Thornmere")


def realm_sheet_rule(game):
    def rule(move):
        realm = _realm(move)
        game.pick(
            lambda: ruling.roll_realm_check(move, realm, "economy", boost=game.pick(0, 1)),
            lambda: leaders.add_leader(move, realm, "Wren", is_ruler=game.pick(True, False)),
            lambda: possessions.grant_effect(move, realm, "Fog", "all", -1, 2),
            lambda: overrides.override_realm(move, realm, game.edits(funding=(0, 9), loyalty=(1, 4))),
        )()

    return game.play(rule)


MOVES = [realm_sheet_rule]
