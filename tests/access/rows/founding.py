from kingdoms.models import Idea
from tests.access.table import GM, MEMBERS, PLAYERS, form, tap, the
from tests.access.world import thing
from tests.factories import KingdomFactory


@thing
def founding_idea(world):
    return Idea.objects.create(campaign=world.campaign, question="name", value="Larkspur")


@thing
def described_kingdom(world):
    return KingdomFactory(campaign=world.campaign, founding="neighbours", founding_answers={"home": {}})


ROWS = [
    tap("founding_wish", who=MEMBERS),
    tap("remove_founding_idea", the.founding_idea, who=GM),
    tap("founding_vote", the.described_kingdom, "friend", who=PLAYERS),
    tap("founding_suggest", the.described_kingdom, "friend", who=PLAYERS),
    tap("founding_decide", the.described_kingdom, "friend", who=GM),
    tap("founding_ask_again", the.described_kingdom, "friend", who=GM),
    form("founding_correct", the.described_kingdom, "home", who=GM),
]
