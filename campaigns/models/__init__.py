from campaigns.models.base import CampaignRow, Tracked, between
from campaigns.models.campaign import Campaign, Invitation, Member, Role
from campaigns.models.chronicle import Entry
from campaigns.models.clock import Clock
from campaigns.models.dates import DateAnswer, GameDate
from campaigns.models.gm_parts import GmPart
from campaigns.models.journal import FormerName, JournalEntry, JournalWords, Revision
from campaigns.models.maps import Map, Pin
from campaigns.models.pictures import Picture, PictureFile
from campaigns.models.safety import Boundary
from campaigns.models.ties import Tie

__all__ = [
    "Boundary",
    "Campaign",
    "CampaignRow",
    "Clock",
    "DateAnswer",
    "Entry",
    "FormerName",
    "GameDate",
    "GmPart",
    "Invitation",
    "JournalEntry",
    "JournalWords",
    "Map",
    "Member",
    "Picture",
    "PictureFile",
    "Pin",
    "Revision",
    "Role",
    "Tie",
    "Tracked",
    "between",
]
