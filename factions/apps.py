from django.apps import AppConfig

from campaigns import registry
from catalogue.rules.conditions import Count


class FactionsConfig(AppConfig):
    name = "factions"

    def ready(self) -> None:
        from campaigns.notes import subjects
        from factions import queries, sources
        from factions.models import Faction
        from factions.moves import big_picture, keeping_up, measures, relations

        registry.handlers[registry.Event.CLOCK_FILLED] += [
            relations.on_clock_filled,
            measures.on_clock_filled,
        ]
        registry.handlers[registry.Event.CLOCK_EMPTIED].append(relations.on_clock_emptied)
        registry.handlers[registry.Event.MOVE_ENDING] += [
            big_picture.tell_of_full_clocks,
            keeping_up.follow_renames,
            keeping_up.announce_ties,
        ]
        registry.facts[registry.Fact.ENEMIES] = queries.enemies
        registry.facts[Count.WARS] = lambda kingdom: len(queries.enemies(kingdom))
        registry.facts[Count.ALLIES] = queries.count_allies
        registry.sources += sources.SOURCES
        subjects.register(Faction, "notes")
