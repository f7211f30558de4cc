from campaigns import queries
from campaigns.access import stand_in
from campaigns.forms.base import MoveForm, RowField, offer_rows
from campaigns.models import Member, Role
from campaigns.web.guard import Request


def _label(member: Member) -> str:
    return member.name if member.plays else f"{member.name} (watcher)"


class ViewAsForm(MoveForm):
    member = RowField(label="Whose view?")

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        others = queries.members(self.viewer).exclude(role=Role.GM).order_by("role", "pk")
        choices = [*others, stand_in(self.viewer.campaign, Role.PLAYER)]
        offer_rows(self, "member", choices, label=_label)
        self.initial["member"] = choices[0].ref
