from typing import Any

from django import forms

from campaigns import limits
from campaigns.forms.base import Chips, MoveForm, Name, Number, RowField, offer_rows
from campaigns.web.guard import Request
from side_games.tags.models import Bearer, Deed, Limit, Status, Tag, Threat
from side_games.tags.queries.board import borne_in_play, in_play
from side_games.tags.rules import statuses
from side_games.tags.rules.effects import TAG_COST, Effect


def _with_bearer(row: Tag | Status | Threat) -> str:
    label = f"{row.bearer}: {row}"
    if isinstance(row, Threat):
        return f"{label} (a threat)"
    if isinstance(row, Tag) and row.scratched:
        return f"{label} (scratched)"
    return label


def _likely_target(deed: Deed, effect: Effect, bearers: list[Bearer]) -> Bearer:
    if effect.is_hostile or effect.slug == "advance":
        for bearer in bearers:
            if bearer.kind == Bearer.Kind.CHALLENGE:
                return bearer
    return deed.bearer


def _likely_size(deed: Deed, effect: Effect) -> str:
    """The most that the Power left will buy."""
    left = deed.left.total
    if effect.slug in ("bestow", "create"):
        return "tag" if left >= TAG_COST else "once"
    return str(max(1, min(6, left)))


class GiveForm(MoveForm):
    target = RowField(label="On", widget=Chips)
    name = Name(label="Tag or status")
    size = forms.ChoiceField(
        label="As",
        widget=Chips,
        choices=[
            *((str(box), f"Tier {box}") for box in statuses.BOXES),
            ("tag", "Tag"),
            ("once", "Single-use tag"),
        ],
        help_text=f"A status costs its tier, a tag {TAG_COST}, and a single-use tag 1.",
    )

    def __init__(self, request: Request, deed: Deed, effect: Effect) -> None:
        super().__init__(request)
        bearers = list(in_play(self.viewer))
        offer_rows(self, "target", bearers)
        known = [*borne_in_play(self.viewer, Limit), *borne_in_play(self.viewer, Status)]
        self.names = sorted({each.name for each in known})
        self.fields["name"].widget.attrs["list"] = "tag-names"
        self.initial = {
            "target": _likely_target(deed, effect, bearers).ref,
            "size": _likely_size(deed, effect),
        }

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        # A tier that was typed, as in wounded-2, outranks the one that was ticked in advance.
        name, tier = statuses.read(data["name"])
        if not tier and data["size"].isdigit():
            tier = int(data["size"])
        return {"target": data["target"], "name": name, "tier": tier, "single_use": data["size"] == "once"}


class TakeForm(MoveForm):
    what = RowField(label="Which")
    tiers = Number(
        1, 6, required=True, initial=1, help_text=f"1 Power each. A tag has none, and costs {TAG_COST}."
    )

    def __init__(self, request: Request, deed: Deed, effect: Effect) -> None:
        super().__init__(request)
        held = list(borne_in_play(self.viewer, Status))
        tags = borne_in_play(self.viewer, Tag)
        rows: list[Tag | Status | Threat]
        if effect.does == "lessen":
            rows = [*borne_in_play(self.viewer, Threat), *(each for each in held if not each.helps)]
        elif effect.slug == "weaken":
            rows = [*held, *tags.filter(scratched=False)]
        elif effect.is_hostile:
            rows = [*held]
        else:
            # Restore wins back a helpful tag that is scratched, or sheds a hindering one that is not.
            rows = [*held, *(tag for tag in tags if tag.scratched == tag.helps)]
        # The hero's own come last for a hostile Effect, and first for any other.
        rows.sort(key=lambda row: (row.bearer_id == deed.bearer_id) == effect.is_hostile)
        offer_rows(self, "what", rows, "" if rows else "Nothing in play fits", _with_bearer)


class NarrateForm(MoveForm):
    text = Name(limits.SENTENCE, label="What it is", required=False, help_text="Or just say it aloud.")

    def __init__(self, request: Request, deed: Deed, effect: Effect) -> None:
        """It takes what the other spending forms take, so that one view serves them all."""
        super().__init__(request)


class ConsequenceForm(MoveForm):
    text = Name(
        limits.SENTENCE, label="What happens", help_text="End with a status to give it: She slips (bruised-2)"
    )
    target = RowField(label="To", widget=Chips)
    tag = RowField(label="It also scratches", required=False)
    waits = forms.BooleanField(label="Let her react first", required=False)

    def __init__(self, request: Request) -> None:
        super().__init__(request, initial=request.GET.dict())
        offer_rows(self, "target", in_play(self.viewer))
        tags = borne_in_play(self.viewer, Tag).filter(scratched=False)
        offer_rows(self, "tag", tags, "No tag", _with_bearer)
