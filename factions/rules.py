"""Relations run from war to alliance, and a clock beside each one raises it."""

WAR = -3
ALLIED = 3
_MOODS = {-3: "at war", -2: "hostile", -1: "cool", 0: "neutral", 1: "warm", 2: "friendly", 3: "allied"}
CLOCK_SEGMENTS = 6

# The clock of Elementals & Monsters starts half full, since it counts both when it fills and when it empties.
MONSTER_SEGMENTS = 10
MONSTER_START = 5

STANCES = {-1: "opposes", 0: "is neutral", 1: "supports"}


def mood(level: int) -> str:
    return _MOODS[level]


def neighbour_relations(face: int) -> int:
    """The founding's fortune roll for the neighbour in the controlled lands."""
    if face <= 3:
        return -1
    if face <= 5:
        return 0
    return 1
