from campaigns import registry
from campaigns.world import places
from play.people import figures, following, queries


def register() -> None:
    registry.facts[registry.Fact.FIGURES] = figures.princesses_and_factions
    registry.facts[registry.Fact.PARTS_PLAYED] = queries.PartsPlayed
    registry.handlers[registry.Event.ENTRY_CHANGED].append(following.follow_person)
    registry.handlers[registry.Event.ENTRY_LEAVING].append(following.release_person)
    registry.limits.append(places.NO_LOOPS)
