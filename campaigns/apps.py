from django.apps import AppConfig

from campaigns import registry


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns import sources

        registry.sources += sources.SOURCES
