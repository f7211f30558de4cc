from django.apps import AppConfig

from campaigns import registry


class ArchivesConfig(AppConfig):
    name = "pw_site.archives"

    def ready(self) -> None:
        from pw_site.archives import queries

        registry.facts[registry.Fact.PRINCESSES_WITHOUT_PLAYERS] = queries.count_without_players
