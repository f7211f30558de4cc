"""Ties, as far as one viewer may know of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from django.db.models import Q
from django.http import Http404

from campaigns.access import find, visible
from campaigns.models import CampaignRow, Member, Tie
from campaigns.registry import SearchItem, path_to
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from campaigns.world.figures import Figure, Kind, figures, figures_among
from campaigns.world.ties import rules

TOPICS = "ties journal princesses factions kingdoms clocks"


@dataclass(frozen=True)
class ShownTie:
    tie: Tie
    """It is not saved if it only says that a person belongs to her faction."""
    source: Figure
    target: Figure

    def __str__(self) -> str:
        return f"{self.source.name} {self.tie.words} {self.target.name}"

    @property
    def is_secret(self) -> bool:
        return self.tie.is_secret or self.source.is_secret or self.target.is_secret


def _between(ties: list[Tie], known: dict[str, Figure]) -> list[ShownTie]:
    whole = [tie for tie in ties if tie.source in known and tie.target in known]
    return [ShownTie(tie, known[tie.source], known[tie.target]) for tie in whole]


def shown_ties(viewer: Member, of: str = "") -> list[ShownTie]:
    """All of them, or those that have the key `of` at one end."""
    rows = visible(viewer, Tie)
    if of:
        rows = rows.filter(Q(source=of) | Q(target=of))
    ties = list(rows)
    ends = {end for tie in ties for end in (tie.source, tie.target)}
    return _between(ties, figures_among(viewer, ends))


def find_tie(viewer: Member, ref: str) -> ShownTie:
    """A tie to someone secret is as absent as a secret tie."""
    for shown in _between([find(viewer, Tie, ref)], figures(viewer)):
        return shown
    raise Http404


def search_items(viewer: Member) -> Iterator[SearchItem]:
    for shown in shown_ties(viewer):
        url = partial(path_to, shown.tie, "ties", anchor=f"tie-{shown.tie.ref}")
        yield SearchItem(key_of(shown.tie), str(shown), url, is_secret=shown.is_secret)


@dataclass
class TiesOf:
    """What `campaigns/world/_ties.html` shows of one princess, person or faction."""

    viewer: Member
    row: CampaignRow

    topics = TOPICS

    @property
    def key(self) -> str:
        return key_of(self.row)

    @cached_property
    def all(self) -> list[ShownTie]:
        return shown_ties(self.viewer, self.key)


def _memberships(known: dict[str, Figure]) -> list[ShownTie]:
    factions = {figure.ref: figure for figure in known.values() if figure.kind is Kind.FACTION}
    members = [figure for figure in known.values() if figure.faction in factions]
    return [ShownTie(Tie(words="belongs to"), member, factions[member.faction]) for member in members]


@dataclass
class WebPage:
    viewer: Member
    around: str = ""
    """The key of the one whose near ties are wanted. Without it, all are."""

    topics = TOPICS

    @cached_property
    def _known(self) -> dict[str, Figure]:
        return figures(self.viewer)

    @property
    def centre(self) -> Figure | None:
        return self._known.get(self.around)

    @cached_property
    def all(self) -> list[ShownTie]:
        ties = _between(list(visible(self.viewer, Tie)), self._known) + _memberships(self._known)
        if self.centre:
            near = rules.near(self.around, [(each.source.key, each.target.key) for each in ties])
            ties = [each for each in ties if each.source.key in near and each.target.key in near]
        return sorted(ties, key=lambda each: fold_name(str(each)))

    @cached_property
    def web(self) -> rules.Web:
        threads = [
            rules.Thread(each.source.key, each.target.key, each.tie.words, each.is_secret)
            for each in self.all
        ]
        return rules.weave(threads)

    @property
    def drawings(self) -> list[tuple[str, rules.Drawing, list[tuple[Figure, rules.Point]]]]:
        """Each with its name, and with who stands at each of its points."""
        named = {"wide": self.web.wide, "tall": self.web.tall}
        return [
            (name, drawing, [(self._known[key], point) for key, point in drawing.points.items()])
            for name, drawing in named.items()
        ]
