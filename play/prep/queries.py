from campaigns.access import visible
from campaigns.models import Member
from play.models import Affair


def prepared(viewer: Member) -> list[Affair]:
    return list(visible(viewer, Affair).filter(step="prepared").select_related("kingdom"))
