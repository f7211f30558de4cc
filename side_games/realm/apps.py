from django.apps import AppConfig


class RealmConfig(AppConfig):
    name = "side_games.realm"

    def ready(self) -> None:
        from side_games.games import add_game
        from side_games.realm.game import GAME

        add_game(GAME)
