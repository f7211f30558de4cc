from dataclasses import dataclass

from campaigns.models import Member


@dataclass
class Week:
    viewer: Member

    topics = ""
