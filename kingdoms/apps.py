from django.apps import AppConfig

from campaigns import registry


class KingdomsConfig(AppConfig):
    name = "kingdoms"

    def ready(self) -> None:
        from kingdoms import sources
        from kingdoms.moves import caps, projects
        from kingdoms.queries import breaches

        registry.handlers[registry.Event.CLOCK_FILLED].append(projects.on_clock_filled)
        registry.handlers[registry.Event.MOVE_ENDING].append(caps.on_move_ending)
        registry.limits += breaches.LIMITS
        registry.sources += sources.SOURCES
