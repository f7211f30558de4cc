from campaigns.models import Campaign, Member, Role


def onlooker(campaign: Campaign) -> Member:
    """A viewer who is in no audience but everyone. She has no seat, so she can make no move."""
    return Member(campaign=campaign, ref="onlooker", role=Role.WATCHER)
