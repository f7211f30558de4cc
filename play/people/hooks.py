from campaigns import registry
from play.people import figures


def register() -> None:
    registry.facts[registry.Fact.FIGURES] = figures.princesses_and_factions
