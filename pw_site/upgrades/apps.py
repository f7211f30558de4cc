from django.apps import AppConfig

from campaigns import registry


class UpgradesConfig(AppConfig):
    name = "pw_site.upgrades"

    def ready(self) -> None:
        from pw_site.upgrades import queries

        registry.facts[registry.Fact.SEATS_WITH_RULE_NEWS] = queries.seats_with_news
