"""The challenges on the table."""

from dataclasses import dataclass
from itertools import zip_longest

from django.db.models import Q

from campaigns.access import visible
from campaigns.models import Member
from catalogue.queries import book_of
from side_games.queries import may_use_real_dice
from side_games.tarot.models import Challenge, Draw, Gift, Participant
from side_games.tarot.queries.party import NameTag, Party, ShownGift
from side_games.tarot.rules import challenges as rules
from side_games.tarot.rules.meanings import question_of

RECENT = 4


@dataclass(frozen=True)
class Side:
    name: str
    tag: NameTag
    rival: Participant | None
    draws: list[Draw]
    is_due: bool
    """It is this side's turn to draw."""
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
    """What the Major of a solo challenge asks."""
    allows_real_cards: bool

    @property
    def rounds(self) -> list[ShownRound]:
        return [ShownRound(*pair) for pair in zip_longest(*(side.draws for side in self.sides))]

    @property
    def score(self) -> str:
        first, second = rules.score([each.played for each in self.rounds if each.played])
        return f"{first}–{second}"

    @property
    def colour(self) -> str:
        """The core outcome that the result looks like. A contest has a winner, whichever side it is."""
        if self.row.result not in rules.SIDES:
            return "partial"
        if self.row.result == rules.SECOND and not self.row.second_id:
            return "failure"
        return "success"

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
        powers = []
        for state, power in (("blessed", "Blessing"), ("cursed", "Curse")):
            for side in self.sides:
                if side.name in row.sides_that_are(state):
                    powers.append(f"{side.tag.who}'s {power}")
        if powers:
            return " and ".join(powers)
        if row.answer is None:
            return ""
        return "The answer was yes" if row.answer else "The answer was no"


def _can_use(viewer: Member, row: Challenge, side: str, gift: ShownGift) -> bool:
    """Any player may invoke a Curse that she knows of. A GM may overrule what stops a Blessing."""
    state = "cursed" if gift.row.is_curse else "blessed"
    if row.ruling or side in row.sides_that_are(state):
        return False
    if gift.row.is_curse:
        return viewer.plays
    return viewer.is_gm or gift.can_use


def _show(viewer: Member, party: Party, row: Challenge) -> ShownChallenge:
    draws = {side: [each for each in row.draws.all() if each.side == side] for side in rules.SIDES}
    sides = []
    for name, who in row.sides.items():
        # Another move may have added this participant since the party was read.
        tag = party.get(who.pk) or NameTag(who, can_act=False, is_mine=False)
        is_due = not row.result and len(draws[name]) <= len(draws[rules.OTHER[name]])
        powers = [gift.row for gift in tag.gifts if _can_use(viewer, row, name, gift)]
        rival = row.sides.get(rules.OTHER[name])
        sides.append(Side(name, tag, rival, draws[name], is_due, powers))
    question = ""
    majors = [each.face for each in draws[rules.FIRST] if each.face.is_major]
    if majors and not row.second_id:
        question = question_of(book_of(viewer.campaign), majors[0])
    return ShownChallenge(row, sides, question, allows_real_cards=may_use_real_dice(viewer))


def recent_challenges(viewer: Member, party: Party) -> list[ShownChallenge]:
    """Newest first: the undecided, the last few, and the viewer's own latest however old it is."""
    newest = visible(viewer, Challenge).order_by("-pk")
    mine = [pk for pk, tag in party.items() if tag.is_mine]
    undecided = Q(result__in=[rules.OPEN, rules.DISRUPTED])
    last_few = Q(pk__in=newest.values("pk")[:RECENT])
    own_latest = Q(pk__in=newest.filter(Q(first__in=mine) | Q(second__in=mine)).values("pk")[:1])
    rows = newest.filter(undecided | last_few | own_latest)
    rows = rows.select_related("first__princess", "second__princess").prefetch_related("draws")
    return [_show(viewer, party, row) for row in rows]
