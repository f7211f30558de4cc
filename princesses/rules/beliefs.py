from campaigns.rules.sums import Sum

BELIEF = "topic/belief"
SHATTERING = Sum.of("A belief shattered", 1, BELIEF)
"""In Stress, and again in Heart XP."""


def forming_cost(is_first: bool, after_a_shattering: bool) -> Sum:
    """In Stress."""
    if is_first or after_a_shattering:
        return Sum()
    return Sum.of("Another belief", 1, BELIEF)
