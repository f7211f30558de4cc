from typing import Any

from django import template

from campaigns.models import Member
from side_games.realm.difficulty import queries
from side_games.realm.difficulty.rules import OUTCOMES
from side_games.realm.models import Affliction, Dilemma, Note, Omen, Realm
from side_games.realm.models.realm import Phase
from side_games.realm.queries.atlas import Atlas

register = template.Library()
IN_SIGHT = 8


@register.simple_tag
def difficulties(atlas: Atlas, realm: Realm, viewer: Member) -> dict[str, Any]:
    if not atlas.runs(viewer, realm) or realm.state == Realm.State.ENDED:
        return {}
    asked = [(each, queries.options(atlas, each)) for each in queries.rows_of(atlas, Dilemma, realm)]
    rebels, is_now = queries.rebels(atlas, realm), atlas.world.phase == Phase.DIFFICULTY
    return {
        "is_now": is_now,
        "outcomes": [f"realm-difficulty/{slug}" for slug in OUTCOMES if atlas.flags(realm, f"befell-{slug}")],
        "notes": Note.objects.filter(realm=realm, turn=atlas.world.turn, phase=Phase.DIFFICULTY),
        "dilemmas": [(each, options[:IN_SIGHT], options[IN_SIGHT:]) for each, options in asked],
        "troubles": [
            (each, queries.effects_of(atlas, each)) for each in queries.rows_of(atlas, Affliction, realm)
        ],
        "lairs": queries.lairs(atlas, realm),
        "rebels": rebels,
        "is_doomed": bool(rebels) and rebels == atlas.settlements(realm),
        "may_try_peace": queries.may_try_peace(atlas, realm),
        "is_inspired": bool(atlas.flags(realm, "inspired")),
        "boost": queries.boost_of(atlas, realm),
        "omens": queries.rows_of(atlas, Omen, realm) if viewer.is_gm else [],
    }
