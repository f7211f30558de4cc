"""The challenges on the table."""

from dataclasses import dataclass
from itertools import zip_longest

from django.db.models import Q

from campaigns.access import visible
from campaigns.models import Member
from catalogue.queries import book_of
from side_games.tarot.meanings import question_of
from side_games.tarot.models import Challenge, Draw, Gift
from side_games.tarot.queries.party import Party, Tag
from side_games.tarot.rules import challenges as rules

RECENT = 4


@dataclass(frozen=True)
class Side:
    name: str
    tag: Tag
    draws: list[Draw]
    is_due: bool
    powers: list[Gift]
    """Those that the viewer could bring to bear."""


@dataclass(frozen=True)
class ShownRound:
    first: Draw | None
    second: Draw | None

    @property
    def played(self) -> rules.Round | None:
        return rules.Round(self.first.play, self.second.play) if self.first and self.second else None


@dataclass(frozen=True)
class ShownChallenge:
    row: Challenge
    sides: list[Side]
    question: str

    @property
    def rounds(self) -> list[ShownRound]:
        return [ShownRound(*pair) for pair in zip_longest(*(side.draws for side in self.sides))]

    @property
    def score(self) -> str:
        return "{}–{}".format(*rules.score([each.played for each in self.rounds if each.played]))

    @property
    def is_live(self) -> bool:
        return self.row.result in (rules.OPEN, rules.DISRUPTED)

    @property
    def is_mine(self) -> bool:
        return any(side.tag.is_mine for side in self.sides)

    @property
    def can_call_off(self) -> bool:
        is_in_it = any(side.tag.can_act for side in self.sides)
        return is_in_it and not self.row.result and not all(side.draws for side in self.sides)

    @property
    def has_powers(self) -> bool:
        return any(side.powers for side in self.sides)

    @property
    def decided_by(self) -> str:
        row = self.row
        if row.ruling:
            return "The GM's ruling" if row.ruling in rules.SIDES else ""
        powers = [
            f"{side.tag.who}'s {power}"
            for state, power in (("blessed", "Blessing"), ("cursed", "Curse"))
            for side in self.sides
            if side.name in row.sides_that_are(state)
        ]
        return (
            " and ".join(powers)
            or {True: "The answer was yes", False: "The answer was no", None: ""}[row.answer]
        )


def _can_use(viewer: Member, tag: Tag, gift: Gift) -> bool:
    if gift.is_curse:
        return viewer.plays
    return tag.can_act and (viewer.is_gm or gift.used_in != viewer.campaign.game_session)


def _show(viewer: Member, party: Party, row: Challenge) -> ShownChallenge:
    draws = {side: [each for each in row.draws.all() if each.side == side] for side in rules.SIDES}
    sides = []
    for name, who in row.sides.items():
        tag = party.get(who.pk) or Tag(who, can_act=False, is_mine=False)
        is_due = not row.result and len(draws[name]) <= len(draws[rules.OTHER[name]])
        powers = [gift for gift in tag.gifts if not row.ruling and _can_use(viewer, tag, gift)]
        sides.append(Side(name, tag, draws[name], is_due, powers))
    majors = [each.face for each in draws[rules.FIRST] if each.face.is_major and not row.second_id]
    return ShownChallenge(row, sides, question_of(book_of(viewer.campaign), majors[0]) if majors else "")


def on_the_table(viewer: Member, party: Party) -> tuple[list[ShownChallenge], list[ShownChallenge]]:
    """What is in sight (the undecided, the latest and the viewer's own latest), and a few earlier ones."""
    newest = visible(viewer, Challenge).order_by("-pk")
    mine = [pk for pk, tag in party.items() if tag.is_mine]
    hers = newest.filter(Q(first__in=mine) | Q(second__in=mine)).values("pk")[:1]
    rows = newest.filter(
        Q(result__in=[rules.OPEN, rules.DISRUPTED]) | Q(pk__in=newest.values("pk")[:RECENT]) | Q(pk__in=hers)
    )
    shown = [
        _show(viewer, party, row)
        for row in rows.select_related("first__princess", "second__princess").prefetch_related("draws")
    ]
    latest = [*shown[:1], *[each for each in shown if each.is_mine][:1]]
    in_sight = [each for each in shown if each.is_live or each in latest]
    return sorted(in_sight, key=lambda each: not each.is_mine), [
        each for each in shown if each not in in_sight
    ]
