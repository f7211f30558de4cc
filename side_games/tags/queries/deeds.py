"""Recent results, and what can still be done about them."""

from dataclasses import dataclass

from campaigns.models import Member
from side_games.tags.models import Deed
from side_games.tags.queries.actions import suggested
from side_games.tags.queries.board import borne_in_play
from side_games.tags.rules import effects, statuses
from side_games.tags.rules.rolls import Mode, Result

RECENT = 4


@dataclass(frozen=True)
class ShownDeed:
    deed: Deed
    result: Result
    may_spend: bool
    likely: list[effects.Effect]
    """The Effects that its action suggests."""
    others: list[effects.Effect]
    feats: tuple[str, ...]
    consequences: list[tuple[str, bool]]
    """Each with whether it ends in a status."""


def _shown(viewer: Member, deed: Deed) -> ShownDeed:
    def facts(name: str) -> tuple[str, ...]:
        return suggested(viewer.campaign, deed.rule, name)

    allowed = effects.open_to(Mode(deed.mode), Result(deed.result))
    names = {name.casefold() for name in facts("effects")}
    # With no suggestions, any is likely. Lessen is what a reaction is for, whatever its action suggests.
    likely = [each for each in allowed if not names or each.name.casefold() in {"lessen", *names}]
    consequences = []
    if viewer.is_gm:
        for line in facts("consequences"):
            _, tier = statuses.status_in(line)
            consequences.append((line, tier > 0))
    return ShownDeed(
        deed,
        Result(deed.result),
        may_spend=deed.is_open_to(viewer) and deed.left.total > 0,
        likely=likely,
        others=[each for each in allowed if each not in likely],
        feats=facts("feats") if effects.EFFECTS["extra-feat"] in allowed else (),
        consequences=consequences,
    )


def recent_deeds(viewer: Member) -> list[ShownDeed]:
    """Newest first."""
    return [_shown(viewer, deed) for deed in borne_in_play(viewer, Deed).order_by("-pk")[:RECENT]]
