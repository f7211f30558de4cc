from campaigns.models.base import CampaignRow, Tracked, between
from campaigns.models.campaign import Campaign, Invitation, Member, Role
from campaigns.models.chronicle import Entry
from campaigns.models.clock import Clock
from campaigns.models.journal import FormerName, JournalEntry, Picture, Revision
from campaigns.models.safety import Boundary

__all__ = [
    "Boundary",
    "Campaign",
    "CampaignRow",
    "Clock",
    "Entry",
    "FormerName",
    "Invitation",
    "JournalEntry",
    "Member",
    "Picture",
    "Revision",
    "Role",
    "Tracked",
    "between",
]
