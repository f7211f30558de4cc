from django.apps import AppConfig

from campaigns import registry


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns import sources
        from campaigns.world.ties import queries as ties

        registry.sources += sources.SOURCES
        registry.sources.append(registry.ListSource(heading="Ties", rank=44, items=ties.search_items))
