from django.apps import AppConfig

from campaigns import registry


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play.moves import troubles

        registry.handlers[registry.Event.CHAOS_OVERFLOWED].append(troubles.on_chaos_overflowed)
