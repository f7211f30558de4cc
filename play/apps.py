from django.apps import AppConfig

from campaigns import registry


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play import sources
        from play.affairs import roll_kinds as affair_rolls
        from play.aftermath.moves import at_once, ending, troubles
        from play.free_time import roll_kinds as free_time_rolls
        from play.game_sessions import limits
        from play.game_sessions.queries import scenery
        from play.people import figures, following
        from play.people.queries import PartsPlayed
        from play.progress import moves as marks
        from play.rolls import limits as scene_limits
        from play.rolls import roll_kinds as scene_rolls
        from play.rolls.queries.rolls import follow_ups
        from play.rolls.registry import register
        from play.table.queries import table
        from play.week.dates import DATE_LIMITS
        from play.week.pages import Week

        registry.handlers[registry.Event.CHAOS_OVERFLOWED].append(troubles.surge_through)
        registry.handlers[registry.Event.AFFAIR_LEFT].append(ending.close_aftermath)
        registry.handlers[registry.Event.AT_ONCE].append(at_once.on_at_once)
        registry.handlers[registry.Event.TALLY].append(marks.mark)
        registry.handlers[registry.Event.PRINCESS_TALLY].append(marks.mark_princess)
        registry.handlers[registry.Event.ENTRY_CHANGED].append(following.follow_person)
        registry.handlers[registry.Event.ENTRY_LEAVING].append(following.release_person)
        # Before any handler that would copy her name.
        registry.handlers[registry.Event.MOVE_ENDING].insert(0, following.part_from_secret_people)
        registry.facts[registry.Fact.FIGURES] = figures.princesses_and_factions
        registry.facts[registry.Fact.PARTS_PLAYED] = PartsPlayed
        registry.facts[registry.Fact.FOLLOW_UPS] = follow_ups
        registry.facts[registry.Fact.KINGDOM_HISTORY] = scenery.KingdomHistory
        registry.facts[registry.Fact.NEIGHBOURS] = scenery.neighbours
        registry.facts[registry.Fact.LATEST_ROLL] = table.latest_roll
        registry.facts[registry.Fact.SCENE_TERMS] = table.scene_terms
        registry.facts[registry.Fact.WEEK] = Week
        registry.limits.append(DATE_LIMITS)
        registry.limits += limits.LIMITS
        registry.limits += scene_limits.LIMITS
        registry.sources += sources.SOURCES

        register(scene_rolls.KINDS)
        register(affair_rolls.KINDS)
        register(free_time_rolls.KINDS)
