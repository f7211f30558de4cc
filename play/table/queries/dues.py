"""What is still to be done before a game session ends, and where each thing is done."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse

from campaigns.access import visible
from campaigns.models import Campaign, Clock, Entry, Member
from campaigns.moves.clocks import tick_clock
from campaigns.queries import table_clocks
from campaigns.rules.lines import ref_about
from campaigns.rules.sums import counted
from factions.queries import measures
from kingdoms.queries.sheet import KingdomSheet
from kingdoms.rules.stats import shield_state
from play.free_time.queries.budgets import budgets, subject_turns
from play.game_sessions.moves.advancement import roll_big_picture
from play.game_sessions.queries.advancement import unreviewed
from play.progress.queries.subjects import subjects_free_time
from play.table.queries.now import Now
from princesses.queries import Card, awaiting_successors

_MOVES_A_CLOCK_ON = (roll_big_picture.kind, tick_clock.kind)


@dataclass(frozen=True)
class Link:
    label: str
    url: str
    is_dialog: bool = False


@dataclass(frozen=True)
class Due:
    """With no links, it is not due."""

    text: str
    links: list[Link]


def _page(campaign: Campaign, label: str, url_name: str, *args: str) -> Link:
    return Link(label, reverse(url_name, args=[campaign.slug, *args]))


def _dialog(campaign: Campaign, label: str, url_name: str, *args: str) -> Link:
    return Link(label, reverse(url_name, args=[campaign.slug, *args]), is_dialog=True)


def kingdom_dues(now: Now, cards: list[Card]) -> list[Due]:
    """Losses first, then what is to be spent, then the game session's own close."""
    found = [
        *_shields(now),
        *_owed(now, cards),
        *_steps_left_behind(now),
        *_free_time(now, cards),
        *_princess_gains(now.kingdom.campaign, cards),
        *_kingdom_gains(now),
        *_closing(now),
    ]
    return [due for due in found if due.links]


def _shields(now: Now) -> Iterator[Due]:
    kingdom = now.kingdom
    sheet = [_page(kingdom.campaign, "See to the shields", "kingdom", kingdom.ref)]
    faults = []
    if kingdom.shield_damaged:
        faults.append("damage")
    if kingdom.shield_problems:
        faults.append(counted(kingdom.shield_problems, "problem"))
    if faults:
        yield Due(f"Unmended shields ({' and '.join(faults)}): Shield drops by 1 at the end", sheet)
    if shield_state(kingdom.shield, kingdom.land) == "critical":
        yield Due("The shields are critical", sheet)


def _owed(now: Now, cards: list[Card]) -> Iterator[Due]:
    def link(card: Card, url_name: str) -> Link:
        return _dialog(now.kingdom.campaign, card.princess.name, url_name, card.princess.ref)

    yield Due("A heart scar is owed", [link(card, "take_scar") for card in cards if card.princess.scars_owed])
    yield Due(
        "Stress is at a limit that has fallen",
        [
            _page(now.kingdom.campaign, card.princess.name, "princess", card.princess.ref)
            for card in cards
            if card.is_at_stress_limit
        ],
    )
    yield Due("Must retire", [link(card, "retire") for card in cards if card.must_retire])
    yield Due(
        "An obsession is owed",
        [link(card, "choose_obsession") for card in cards if card.princess.obsessions_owed],
    )


def _steps_left_behind(now: Now) -> Iterator[Due]:
    kingdom = now.kingdom
    table = reverse("kingdom_table", args=[kingdom.campaign.slug, kingdom.ref])
    labels = ["Chaos Sets The Stage"] if now.owed.has_stage else []
    labels += [f"{item.label}, after {item.affair.name}" for item in now.owed.steps]
    yield Due("To apply or waive", [Link(label, f"{table}#owed") for label in labels])


def _free_time(now: Now, cards: list[Card]) -> Iterator[Due]:
    kingdom = now.kingdom
    affair = subjects_free_time(kingdom)
    if affair is None:
        return
    table = reverse("kingdom_table", args=[kingdom.campaign.slug, kingdom.ref])
    party = [
        (card.princess, card.sheet) for card in cards if card.princess.is_lent or not card.princess.is_npc
    ]
    unspent = []
    for budget in budgets(kingdom, affair, party):
        if budget.left:
            label = f"{budget.princess.name}: {counted(budget.left, 'action')}"
            unspent.append(Link(label, f"{table}#budget-{budget.princess.ref}"))
    yield Due("Unspent Free Time", unspent)
    idle = [subject for subject, has_acted in subject_turns(kingdom) if not has_acted]
    yield Due("Subjects who can still act", [Link(each.name, f"{table}#turn-{each.ref}") for each in idle])


def _princess_gains(campaign: Campaign, cards: list[Card]) -> Iterator[Due]:
    advances = []
    dots = []
    for card in cards:
        princess = card.princess
        for track in card.tracks:
            if track.advances:
                label = f"{princess.name}: {track.name.capitalize()}"
                advances.append(_dialog(campaign, label, "advance", princess.ref, track.name))
        for boon in card.bonus_dots:
            label = f"{princess.name}: {boon.name}"
            dots.append(_dialog(campaign, label, "place_bonus_dot", princess.ref, boon.kind, boon.slug))
    yield Due("Advances to spend", advances)
    yield Due("Dots to place", dots)


def _kingdom_gains(now: Now) -> Iterator[Due]:
    kingdom = now.kingdom
    campaign = kingdom.campaign
    banked = {
        "advance": kingdom.advances,
        "improvement": kingdom.improvements_owed,
        "subject group": kingdom.subjects_owed,
    }
    labels = [counted(amount, thing) for thing, amount in banked.items() if amount]
    yield Due(
        "The kingdom has yet to take", [_page(campaign, label, "kingdom", kingdom.ref) for label in labels]
    )
    sheet = KingdomSheet(now.viewer, kingdom)
    if sheet.tier_needs and sheet.can_advance:
        yield Due(
            f"Tier {kingdom.tier + 1} is within reach", [_page(campaign, "Advance", "kingdom", kingdom.ref)]
        )


def _closing(now: Now) -> Iterator[Due]:
    kingdom = now.kingdom
    campaign = kingdom.campaign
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
    yield Due(
        "XP to review",
        [_dialog(campaign, princess.name, "review", princess.ref) for princess in unreviewed(kingdom)],
    )


def campaign_dues(viewer: Member) -> list[Due]:
    """Those that belong to no one kingdom."""
    campaign = viewer.campaign
    board = reverse("factions", args=[campaign.slug])
    found = [
        Due(
            "Big picture clocks not yet rolled or ticked",
            [Link(clock.name, f"{board}#clock-{clock.ref}") for clock in _untouched_big_picture(viewer)],
        ),
        Due(
            "Retired, with no successor yet",
            [
                _page(campaign, princess.name, "princess", princess.ref)
                for princess in awaiting_successors(viewer)
                if not princess.is_npc
            ],
        ),
    ]
    return [due for due in found if due.links]


def _untouched_big_picture(viewer: Member) -> list[Clock]:
    moves = visible(viewer, Entry).filter(
        game_session=viewer.campaign.game_session, kind__in=_MOVES_A_CLOCK_ON, undone=False
    )
    touched = {ref_about(line, "clock") for lines in moves.values_list("lines", flat=True) for line in lines}
    clocks = table_clocks(viewer).filter(kind=Clock.Kind.BIG_PICTURE)
    return [clock for clock in clocks if clock.filled < clock.segments and clock.ref not in touched]
