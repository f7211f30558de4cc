"""What waits for one member. Nothing is stored: it is read from the sheets and the table as they are."""

from collections.abc import Iterator

from campaigns import registry
from campaigns.access import visible
from campaigns.models import Member
from campaigns.registry import Reach, Todo, path_to
from campaigns.rules.audience import EVERYONE
from campaigns.rules.sums import counted
from campaigns.web.paths import path_of
from play.free_time.queries.budgets import budgets
from play.models import Aid, Consequence, GroupAction, Proposal
from play.progress.queries.evening import game_session_of
from play.progress.queries.subjects import subjects_free_time
from play.rolls.queries.waiting import waiting
from play.week import dates
from play.week.dates import Schedule
from princesses.models import Princess
from princesses.queries import Card

_OWN_TOPICS = f"princesses kingdoms affairs factions scene {dates.TOPICS}"


def _sources(viewer: Member) -> list[registry.TodoSource]:
    return [source for source in registry.todo_sources if source.game in viewer.campaign.side_games]


def topics(viewer: Member) -> str:
    """Those that can change the viewer's list."""
    return " ".join([_OWN_TOPICS, *(source.topics for source in _sources(viewer))])


def todos(viewer: Member, schedule: Schedule | None = None) -> list[Todo]:
    """What holds others up comes first. Nothing waits for a watcher."""
    if not viewer.plays:
        return []
    found = [*_in_the_scene(viewer), *_dates(viewer, schedule or Schedule(viewer))]
    for card in _own_cards(viewer):
        found += [*_on_her_sheet(card), *_free_time(card)]
    for source in _sources(viewer):
        found += source.todos(viewer)
    return found


def _own_cards(viewer: Member) -> list[Card]:
    held = visible(viewer, Princess).filter(holder=viewer, retirement="", kingdom__isnull=False)
    rows = held.select_related("kingdom").prefetch_related("traits", "harms", "bonus_dots")
    return [Card(viewer, princess) for princess in rows]


def _on_her_sheet(card: Card) -> Iterator[Todo]:
    princess = card.princess

    def todo(text: str, button: str, url_name: str, *args: str) -> Todo:
        return Todo(
            key=":".join([url_name, princess.ref, *args]),
            text=f"{princess.name} {text}",
            button=button,
            url=path_to(princess, url_name, princess.ref, *args),
            is_dialog=url_name != "princess",
            is_on_table=True,
        )

    if princess.scars_owed:
        yield todo("has a heart scar to choose", "Choose it", "take_scar")
    if card.is_at_stress_limit:
        yield todo("is at her Stress limit, which has fallen", "See her sheet", "princess")
    if card.must_retire:
        yield todo("must retire", "Choose her path", "retire")
    if princess.obsessions_owed:
        yield todo("has an obsession to choose", "Choose it", "choose_obsession")
    for track in card.tracks:
        if track.advances:
            advances = counted(track.advances, f"{track.name.capitalize()} advance")
            yield todo(f"has {advances} to spend", "Advance", "advance", track.name)
    for boon in card.bonus_dots:
        yield todo(
            f"has a dot to place, from {boon.name}", "Place it", "place_bonus_dot", boon.kind, boon.slug
        )


def _free_time(card: Card) -> Iterator[Todo]:
    princess = card.princess
    kingdom = princess.kingdom
    kingdom.campaign = princess.campaign
    affair = subjects_free_time(kingdom)
    if affair is None or kingdom.fallen or (princess.is_npc and not princess.is_lent):
        return
    [budget] = budgets(kingdom, affair, [(princess, card.sheet)])
    if budget.left:
        yield Todo(
            key=f"free-time:{princess.ref}:{affair.ref}",
            text=f"{princess.name} has {counted(budget.left, 'Free Time action')} to spend",
            button="Spend Free Time",
            url=path_to(princess, "week", anchor=f"free-time-{princess.ref}"),
            is_on_table=affair.step == "free-time" and game_session_of(kingdom).phase == "play",
            budget=budget,
        )


def _question(row: Proposal | Aid | Consequence | GroupAction) -> str:
    """It leaves out what was typed, since reminders repeat it."""
    if isinstance(row, GroupAction):
        return f"{row.leader.name}'s group action is waiting"
    if isinstance(row, Consequence):
        return f"{row.princess.name} faces a consequence"
    if isinstance(row, Aid):
        return f"An offer of help to {row.princess.name} needs an answer"
    if row.is_set:
        return f"{row.princess.name} has a roll to make"
    return f"{row.princess.name} proposes a roll, and needs its terms"


def _in_the_scene(viewer: Member) -> Iterator[Todo]:
    for each in waiting(viewer):
        if each.is_for_me:
            yield Todo(
                key=f"scene:{each.row.ref}:{viewer.is_gm}",
                text=_question(each.row),
                button="Answer",
                url=path_to(viewer, "table", anchor=f"waiting-{each.row.ref}"),
                is_on_table=True,
                reach=Reach.CHANNEL if each.row.audience_for(()) == EVERYONE else Reach.SITE,
            )


def _dates(viewer: Member, schedule: Schedule) -> Iterator[Todo]:
    def todo(key: str, text: str, button: str) -> Todo:
        url = f"{path_of('week', viewer.campaign.slug)}#next-game-session"
        return Todo(key=f"{key}:{viewer.ref}", text=text, button=button, url=url, is_about_dates=True)

    offers = schedule.offers
    if offers:
        newest = max((offer.date for offer in offers), key=lambda date: date.pk)
        if viewer.is_gm:
            yield todo(f"pick:{newest.ref}", "Pick a time for the next game session", "See the answers")
        elif not all(offer.own_reply for offer in offers):
            yield todo(f"offers:{newest.ref}", "Say which times suit you for the next game session", "Answer")
    elif schedule.next and not schedule.next.own_reply and not viewer.is_gm:
        moment = schedule.next.date.starts_at.isoformat()
        yield todo(f"answer:{moment}", "Say whether you can come to the next game session", "Answer")
