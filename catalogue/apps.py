from django.apps import AppConfig

from campaigns import registry


class CatalogueConfig(AppConfig):
    name = "catalogue"

    def ready(self) -> None:
        from catalogue import sources

        registry.sources += sources.SOURCES
