"""The realms whose turn waits for a member."""

from collections.abc import Iterator

from campaigns.models import Member
from campaigns.registry import Reach, Todo, path_to
from campaigns.rules.audience import GMS
from side_games.realm.models.realm import Phase
from side_games.realm.queries.atlas import Atlas
from side_games.realm.turn.queries import waits_for

_TASKS = {
    Phase.PROCLAMATIONS: ("has a proclamation to make", "Proclaim"),
    Phase.ORDERS: ("has orders to give", "Give orders"),
    Phase.DEFENCE: ("has its defence to settle", "Defend"),
    Phase.DIFFICULTY: ("has its difficulties to face", "Face them"),
}


def realm_todos(viewer: Member) -> Iterator[Todo]:
    atlas = Atlas(viewer.campaign)
    for realm in waits_for(atlas):
        circle = atlas.circle(realm)
        # A GM runs every realm, but is waited for only by those that no player runs.
        is_hers = circle == GMS if viewer.is_gm else viewer.sees(circle)
        if is_hers:
            task, button = _TASKS[Phase(atlas.world.phase)]
            yield Todo(
                key=f"realm:{realm.ref}:{atlas.world.moment}",
                text=f"The realm of {realm.name} {task} in turn {atlas.world.turn}",
                button=button,
                url=path_to(viewer, "realm_page", realm.ref),
                # Only its circle knows whether a realm is ready.
                reach=Reach.MAIL,
            )
