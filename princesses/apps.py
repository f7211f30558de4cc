from django.apps import AppConfig

from campaigns import registry


class PrincessesConfig(AppConfig):
    name = "princesses"

    def ready(self) -> None:
        from campaigns.notes import subjects
        from princesses import breaches, queries, sources
        from princesses.making import moves as making
        from princesses.models import Princess
        from princesses.moves import holding, stress_limit

        registry.handlers[registry.Event.STOPPED_PLAYING].append(holding.on_stopped_playing)
        registry.handlers[registry.Event.MOVE_ENDING].append(stress_limit.on_move_ending)
        registry.handlers[registry.Event.MOVE_ENDING].append(making.on_move_ending)
        registry.limits += breaches.LIMITS
        registry.facts[registry.Fact.HOME_KINGDOM] = queries.home_kingdom_ref
        registry.facts[registry.Fact.PORTRAIT] = queries.portrait_on_show
        registry.sources += sources.SOURCES
        subjects.register(Princess, "notes")
