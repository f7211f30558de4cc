from campaigns.models import CampaignRow
from side_games.tarot.rules.cards import DECK

LAST_CARD = len(DECK) - 1


class TarotRow(CampaignRow):
    topic = "tarot"

    class Meta(CampaignRow.Meta):
        abstract = True
        # Other games have challenges and participants too.
        default_related_name = "tarot_%(model_name)s_set"
