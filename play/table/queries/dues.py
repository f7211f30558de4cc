"""What is still to be done before a game session ends, and where each thing is done."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse

from campaigns.access import visible
from campaigns.models import Campaign, Clock, Entry, Member
from campaigns.queries import table_clocks
from factions.queries import measures
from kingdoms.queries.sheet import KingdomSheet
from play.free_time.queries import budgets as free_time
from play.game_sessions.queries.advancement import unreviewed
from play.progress.queries import subjects as progress_subjects
from play.table.queries.now import Now
from princesses.queries import Card, awaiting_successors

_MOVES_A_CLOCK_ON = ("roll_big_picture", "tick_clock")


@dataclass(frozen=True)
class Link:
    label: str
    url: str
    is_dialog: bool = False


@dataclass(frozen=True)
class Due:
    text: str
    links: list[Link]


def _page(campaign: Campaign, label: str, name: str, *args: str) -> Link:
    return Link(label, reverse(name, args=[campaign.slug, *args]))


def _dialog(campaign: Campaign, label: str, name: str, *args: str) -> Link:
    return Link(label, reverse(name, args=[campaign.slug, *args]), is_dialog=True)


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def kingdom_dues(now: Now, cards: list[Card]) -> list[Due]:
    """Losses first, then what is to be spent, then the game session's own close."""
    found = [*_shields(now), *_owed(now, cards), *_free_time(now, cards), *_gains(now, cards), *_closing(now)]
    return [due for due in found if due.links]


def _shields(now: Now) -> Iterator[Due]:
    kingdom = now.kingdom
    sheet = [_page(kingdom.campaign, "See to the shields", "kingdom", kingdom.ref)]
    faults = ["damage"] * kingdom.shield_damaged
    faults += [_count(kingdom.shield_problems, "problem")] * bool(kingdom.shield_problems)
    if faults:
        yield Due(f"Unmended shields ({' and '.join(faults)}): Shield drops by 1 at the end", sheet)
    if now.shields == "critical":
        yield Due("The shields are critical", sheet)


def _owed(now: Now, cards: list[Card]) -> Iterator[Due]:
    owing = {
        ("A heart scar is owed", "take_scar"): [card for card in cards if card.princess.scars_owed],
        ("Must retire", "retire"): [card for card in cards if card.must_retire],
        ("An obsession is owed", "choose_obsession"): [
            card for card in cards if card.princess.obsessions_owed
        ],
    }
    for (text, name), hers in owing.items():
        yield Due(text, [_dialog(now.kingdom.campaign, c.princess.name, name, c.princess.ref) for c in hers])


def _free_time(now: Now, cards: list[Card]) -> Iterator[Due]:
    kingdom = now.kingdom
    if (affair := progress_subjects.subjects_free_time(kingdom)) is None:
        return
    table = reverse("kingdom_table", args=[kingdom.campaign.slug, kingdom.ref])
    party = [(c.princess, c.sheet) for c in cards if c.princess.is_lent or not c.princess.is_npc]
    yield Due(
        "Unspent Free Time",
        [
            Link(
                f"{each.princess.name}: {_count(each.left, 'action')}", f"{table}#budget-{each.princess.ref}"
            )
            for each in free_time.budgets(kingdom, affair, party)
            if each.left
        ],
    )
    idle = [subject for subject, has_acted in free_time.subject_turns(kingdom) if not has_acted]
    yield Due("Subjects who can still act", [Link(each.name, f"{table}#turn-{each.ref}") for each in idle])


def _gains(now: Now, cards: list[Card]) -> Iterator[Due]:
    kingdom, campaign = now.kingdom, now.kingdom.campaign
    advances, dots = [], []
    for card in cards:
        name, ref = card.princess.name, card.princess.ref
        advances += [
            _dialog(campaign, f"{name}: {track.name.capitalize()}", "advance", ref, track.name)
            for track in card.tracks
            if track.advances
        ]
        dots += [
            _dialog(campaign, f"{name}: {boon.name}", "place_bonus_dot", ref, boon.kind, boon.slug)
            for boon in card.bonus_dots
        ]
    yield Due("Advances to spend", advances)
    yield Due("Dots to place", dots)
    banked = {
        "advance": kingdom.advances,
        "improvement": kingdom.improvements_owed,
        "subject group": kingdom.subjects_owed,
    }
    yield Due(
        "The kingdom has yet to take",
        [_page(campaign, _count(n, thing), "kingdom", kingdom.ref) for thing, n in banked.items() if n],
    )
    sheet = KingdomSheet(now.viewer, kingdom)
    if sheet.tier_needs and sheet.can_advance:
        yield Due(
            f"Tier {kingdom.tier + 1} is within reach", [_page(campaign, "Advance", "kingdom", kingdom.ref)]
        )


def _closing(now: Now) -> Iterator[Due]:
    kingdom, campaign = now.kingdom, now.kingdom.campaign
    if kingdom.founding:
        yield Due("The founding is not finished", [_page(campaign, "Resume it", "founding", kingdom.ref)])
    if now.has_discussion:
        yield Due(
            "A discussion is open", [_page(campaign, "Reveal the choices", "kingdom_table", kingdom.ref)]
        )
    yield Due(
        "Measures that end with this game session",
        [
            _page(campaign, each.entry.name, "kingdom_factions", kingdom.ref)
            for each in measures(now.viewer, kingdom)
            if each.measure.last_session is not None and each.measure.last_session <= campaign.game_session
        ],
    )
    yield Due("XP to review", [_dialog(campaign, her.name, "review", her.ref) for her in unreviewed(kingdom)])


def campaign_dues(viewer: Member) -> list[Due]:
    """Those that belong to no one kingdom."""
    campaign = viewer.campaign
    board = reverse("factions", args=[campaign.slug])
    found = [
        Due(
            "Big picture clocks not yet rolled or ticked",
            [Link(clock.name, f"{board}#clock-{clock.ref}") for clock in _untouched_matters(viewer)],
        ),
        Due(
            "Retired, with no successor yet",
            [
                _page(campaign, her.name, "princess", her.ref)
                for her in awaiting_successors(viewer)
                if not her.is_npc
            ],
        ),
    ]
    return [due for due in found if due.links]


def _untouched_matters(viewer: Member) -> list[Clock]:
    moves = visible(viewer, Entry).filter(
        game_session=viewer.campaign.game_session, kind__in=_MOVES_A_CLOCK_ON, undone=False
    )
    touched = {
        line["about"][1]
        for lines in moves.values_list("lines", flat=True)
        for line in lines
        if "about" in line
    }
    matters = table_clocks(viewer).filter(kind=Clock.Kind.BIG_PICTURE)
    return [clock for clock in matters if clock.filled < clock.segments and clock.ref not in touched]
