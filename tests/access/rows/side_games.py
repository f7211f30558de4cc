from side_games.games import GAMES
from tests.access.table import GM, MEMBERS, form, page, tap
from tests.access.world import thing


@thing
def games_on(world):
    """For a row's `needs`."""
    world.campaign.side_games = sorted(GAMES)
    world.campaign.save()
    return world.campaign


ROWS = [
    page("side_games", who=MEMBERS),
    form("carry_result", who=GM),
    *(tap("switch_game", game, who=GM, data={"is_on": True}) for game in GAMES),
]
