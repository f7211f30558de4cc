from django.apps import AppConfig

from campaigns import registry


class KingdomsConfig(AppConfig):
    name = "kingdoms"

    def ready(self) -> None:
        from kingdoms import sources
        from kingdoms.moves import projects

        registry.handlers[registry.Event.CLOCK_FILLED].append(projects.on_clock_filled)
        registry.sources += sources.SOURCES
