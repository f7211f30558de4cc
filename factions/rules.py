WAR = -3
ALLIED = 3
CLOCK_SEGMENTS = 6

_MOODS = {-3: "at war", -2: "hostile", -1: "cool", 0: "neutral", 1: "warm", 2: "friendly", 3: "allied"}


def mood(level: int) -> str:
    return _MOODS[level]


MONSTER_SEGMENTS = 10
MONSTER_START = 5
STANCES = {-1: "opposes", 0: "is neutral", 1: "supports"}


def neighbour_relations(face: int) -> int:
    """The founding's fortune roll for the neighbour in the controlled lands."""
    return -1 if face <= 3 else 0 if face <= 5 else 1
