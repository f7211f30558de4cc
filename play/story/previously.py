from dataclasses import dataclass

from campaigns.models import Member


@dataclass
class Previously:
    viewer: Member

    topics = ""
