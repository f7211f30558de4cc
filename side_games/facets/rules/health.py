"""The health track: marking it, losing scale, and mending."""

from dataclasses import dataclass, replace

from side_games.facets.rules.scales import HERO, SCRATCH, WOUND

INCAPACITATED = "Incapacitated"
TRACK = ("Healthy", "Bruised", "Injured", "Mauled", INCAPACITATED, "Dead")
SHORT_TRACK = ("Healthy", "Injured", "Dead")
# How long one of each takes to mend, at rest.
SCRATCH_WEEKS = 1
WOUND_WEEKS = 4
CONDITION_WEEKS = 12


def track_of(kind: str) -> tuple[str, ...]:
    return SHORT_TRACK if kind == "lesser" else TRACK


@dataclass(frozen=True)
class Health:
    kind: str = HERO
    steps: int = 0
    scratches: int = 0
    scratch_slots: int = 3
    conditions: int = 0
    """With scars."""
    condition_slots: int = 3
    numbers: int = 0
    is_dead: bool = False


def steps_for(level: int) -> int:
    """A wound and a condition mark one step each; every level past that marks one more."""
    return 0 if level < WOUND else max(1, level - WOUND)


def marked(health: Health, steps: int = 0, scratches: int = 0, conditions: int = 0) -> Health:
    """Whatever finds no free slot marks a health step instead."""
    scratched = min(scratches, max(0, health.scratch_slots - health.scratches))
    written = min(conditions, max(0, health.condition_slots - health.conditions))
    last = len(track_of(health.kind)) - 1
    is_full = conditions > 0 and health.conditions + written >= health.condition_slots
    is_lone_hero = health.kind == HERO and not health.numbers
    steps += scratches - scratched
    if is_lone_hero:
        steps += conditions - written
    after = replace(
        health,
        steps=min(last, health.steps + steps),
        scratches=health.scratches + scratched,
        conditions=health.conditions + written,
    )
    # A lone hero goes on to face Death. Anyone else who is beaten loses a step of scale, or dies.
    if is_lone_hero or not (is_full or after.steps == last):
        return after
    if health.numbers:
        return replace(after, numbers=health.numbers - 1, steps=0 if after.steps == last else after.steps)
    return replace(after, is_dead=True)


def harmed(health: Health, level: int, conditions: int) -> Health:
    scratches = 1 if level == SCRATCH else 0
    return marked(health, steps_for(level), scratches, conditions)


def steps_after_death(kind: str, left: str) -> int:
    """Where a survivor stands, counted back from Dead so that a short track works too."""
    return len(track_of(kind)) - len(TRACK) + TRACK.index(left.capitalize())


@dataclass(frozen=True)
class Recovery:
    half_weeks: int
    """Of rest since the combatant was last harmed."""
    scratches: int
    steps: int
    conditions: int


def recovery(half_weeks: int, weeks: int, resting: bool) -> Recovery:
    """The three sorts mend side by side, one of each at a time. Without rest it takes twice as long."""
    after = half_weeks + weeks * (2 if resting else 1)

    def mended(weeks_each: int) -> int:
        period = 2 * weeks_each
        return after // period - half_weeks // period

    return Recovery(
        # The shorter periods divide the longest, so the count can start again after it.
        half_weeks=after % (2 * CONDITION_WEEKS),
        scratches=mended(SCRATCH_WEEKS),
        steps=mended(WOUND_WEEKS),
        conditions=mended(CONDITION_WEEKS),
    )
