from django.apps import AppConfig

from campaigns import registry


class PrincessesConfig(AppConfig):
    name = "princesses"

    def ready(self) -> None:
        from princesses import queries, sources

        registry.facts[registry.Fact.HOME_KINGDOM] = queries.home_kingdom_ref
        registry.sources += sources.SOURCES
