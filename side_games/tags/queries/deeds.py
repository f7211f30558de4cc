"""Recent results, and what can still be done about them."""

from dataclasses import dataclass

from campaigns.access import visible
from campaigns.models import Entry, Member
from campaigns.queries import ShownEntry, show_entry
from side_games.tags.models import TOPIC, Deed
from side_games.tags.queries.actions import suggested
from side_games.tags.queries.board import borne_in_play
from side_games.tags.rules import effects, statuses
from side_games.tags.rules.rolls import Mode, Result

RECENT = 4
LOGGED = 12


@dataclass(frozen=True)
class ShownDeed:
    deed: Deed
    result: Result
    may_spend: bool
    likely: list[effects.Effect]
    others: list[effects.Effect]
    feats: tuple[str, ...]
    consequences: list[tuple[str, bool]]
    """Each with whether it ends in a status."""


def _shown(viewer: Member, deed: Deed) -> ShownDeed:
    def facts(name: str) -> tuple[str, ...]:
        return suggested(viewer.campaign, deed.rule, name)

    allowed = effects.open_to(Mode(deed.mode), Result(deed.result))
    names = {name.casefold() for name in facts("effects")}
    likely = [each for each in allowed if not names or each.name.casefold() in {"lessen", *names}]
    return ShownDeed(
        deed,
        Result(deed.result),
        deed.is_open_to(viewer) and deed.left.total > 0,
        likely,
        [each for each in allowed if each not in likely],
        facts("feats") if effects.EFFECTS["extra-feat"] in allowed else (),
        [(line, bool(statuses.status_in(line)[1])) for line in facts("consequences") if viewer.is_gm],
    )


def recent_deeds(viewer: Member) -> tuple[list[ShownDeed], list[ShownDeed]]:
    """Those in sight, and the earlier ones. A friend's roll does not hide Power that a player has yet to spend."""
    recent = [_shown(viewer, deed) for deed in borne_in_play(viewer, Deed).order_by("-pk")[:RECENT]]
    hers = [each for each in recent if not viewer.is_gm and each.deed.is_open_to(viewer)][:1]
    in_sight = [each for each in recent if each is recent[0] or (each in hers and each.may_spend)]
    return in_sight, [each for each in recent if each not in in_sight]


def recent_entries(viewer: Member) -> list[ShownEntry]:
    entries = visible(viewer, Entry).filter(news__topics__has_key=TOPIC).order_by("-pk")
    return [show_entry(viewer, each) for each in entries.select_related("actor").defer("undo_data")[:LOGGED]]
