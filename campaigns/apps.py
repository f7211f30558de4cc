from django.apps import AppConfig

from campaigns import registry


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns import sources
        from campaigns.engine.edits import Edits
        from campaigns.journal.moves import edit_entry
        from campaigns.models import JournalEntry
        from campaigns.notes import subjects
        from campaigns.world import places
        from campaigns.world.ties import queries as ties

        registry.sources += [*sources.SOURCES, subjects.GM_PARTS]
        registry.sources.append(registry.ListSource(heading="Ties", rank=44, items=ties.search_items))
        registry.limits.append(places.NO_LOOPS)
        subjects.register(
            JournalEntry,
            "text",
            save=lambda move, entry, text: edit_entry(move, entry, Edits({"text": text})),
        )
