from django.apps import AppConfig

from campaigns import registry


class FactionsConfig(AppConfig):
    name = "factions"

    def ready(self) -> None:
        from factions import moves, queries

        registry.handlers[registry.Event.CLOCK_FILLED].append(moves.on_clock_filled)
        registry.facts["wars"] = lambda kingdom: len(queries.enemies(kingdom))
        registry.facts["allies"] = queries.count_allies
