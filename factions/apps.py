from django.apps import AppConfig

from campaigns import registry
from catalogue.rules.conditions import Count


class FactionsConfig(AppConfig):
    name = "factions"

    def ready(self) -> None:
        from factions import queries, sources
        from factions.moves import measures, relations

        registry.handlers[registry.Event.CLOCK_FILLED] += [
            relations.on_clock_filled,
            measures.on_clock_filled,
        ]
        registry.handlers[registry.Event.CLOCK_EMPTIED].append(relations.on_clock_emptied)
        registry.facts[registry.Fact.ENEMIES] = queries.enemies
        registry.facts[Count.WARS] = lambda kingdom: len(queries.enemies(kingdom))
        registry.facts[Count.ALLIES] = queries.count_allies
        registry.sources += sources.SOURCES
