"""What keeps a phase open."""

from side_games.realm.models import Realm
from side_games.realm.models.realm import Phase
from side_games.realm.proclamations.queries.speeches import sentences_of
from side_games.realm.queries.atlas import Atlas


def waits_for(atlas: Atlas) -> list[Realm]:
    active = [realm for realm in atlas.realms if realm.state == Realm.State.ACTIVE]
    return [realm for realm in active if realm.ready_at != atlas.world.moment]


def awaits_reading(atlas: Atlas) -> bool:
    """Players choose what their sentences do, so the GM reads them before they take effect."""
    if atlas.world.phase != Phase.PROCLAMATIONS:
        return False
    return any(sentences_of(atlas, realm) for realm in atlas.realms)
