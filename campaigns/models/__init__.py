from campaigns.models.base import CampaignRow, Tracked, between
from campaigns.models.campaign import Campaign, Invitation, Member, Role
from campaigns.models.chronicle import Entry
from campaigns.models.clock import Clock

__all__ = ["Campaign", "CampaignRow", "Clock", "Entry", "Invitation", "Member", "Role", "Tracked", "between"]
