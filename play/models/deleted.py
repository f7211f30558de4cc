from django.db import models

from campaigns.models import Member
from campaigns.models.deleted import DeletedRow


class DeletedPrincess(DeletedRow):
    topic = "princesses"

    holder = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")

    class Meta(DeletedRow.Meta):
        verbose_name_plural = "deleted princesses"

    def is_open_to(self, member: Member) -> bool:
        return member.is_gm or (member.plays and self.holder_id == member.pk)
