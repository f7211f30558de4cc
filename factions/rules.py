WAR = -3
ALLIED = 3
CLOCK_SEGMENTS = 6

_MOODS = {-3: "at war", -2: "hostile", -1: "cool", 0: "neutral", 1: "warm", 2: "friendly", 3: "allied"}


def mood(level: int) -> str:
    return _MOODS[level]
