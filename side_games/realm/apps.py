from django.apps import AppConfig

BLURB = (
    "A monthly strategy game for kingdoms that share a hex map. "
    "Give orders when you have time, and the site does the sums."
)


class RealmConfig(AppConfig):
    name = "side_games.realm"

    def ready(self) -> None:
        from campaigns.registry import Event, ModelSource, TodoSource, handlers, path_to, todo_sources
        from side_games.games import Game, add_game
        from side_games.realm.models import Realm, Settlement
        from side_games.realm.moves import news
        from side_games.realm.rules.entries import ENTRY_KINDS
        from side_games.realm.sheet.queries.limits import LIMITS
        from side_games.realm.turn.todos import realm_todos

        # Searched by name alone: names are public, and the rest of a realm is for those who run it.
        sources = [
            ModelSource(
                model=Realm,
                heading="Realms",
                label="realm",
                url=lambda realm: path_to(realm, "realm_page", realm.ref),
                rank=80,
            ),
            ModelSource(
                model=Settlement,
                heading="Settlements",
                label="settlement",
                url=lambda settlement: path_to(settlement, "realm_map"),
                only={"part_of": None},
                rank=81,
            ),
        ]
        add_game(Game("realm", "Realm turns", BLURB, ENTRY_KINDS, sources, LIMITS))
        handlers[Event.MOVE_ENDING].append(news.on_move_ending)
        todo_sources.append(TodoSource(game="realm", topics="realm", todos=realm_todos))
