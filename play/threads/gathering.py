"""The loose threads of a campaign: what is unfinished, and who has been left out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.db.models import F, Q

from campaigns.access import visible
from campaigns.journal.moves import reveal_entry, write_entry
from campaigns.journal.queries import people_by_name
from campaigns.models import Clock, Entry, Member
from campaigns.registry import path_to
from campaigns.rules.clocks import STANDARD_EFFECT
from campaigns.rules.lines import ref_about
from campaigns.rules.markup import names_in_brackets
from campaigns.rules.sums import counted, signed
from campaigns.rules.text import fold_name
from campaigns.search_items import key_of
from campaigns.showing.moves import show_entry
from campaigns.sources import clock_url
from campaigns.world.figures import Kind
from campaigns.world.ties.queries import shown_ties
from catalogue.queries import book_of
from factions.models import Relation
from factions.rules import WAR
from play.models import Roll, Trouble
from princesses.models import Belief, Princess, Trait

A_WHILE = 2
"""Game sessions, not counting the one under way."""
MOST_UNSEEN = 6


@dataclass(frozen=True)
class Thread:
    key: str
    """Names it in a URL."""
    title: str
    """It becomes the name of the affair or the scene."""
    detail: str
    url: str
    notes: str
    """For the affair or the scene, with links."""
    kingdom_id: int | None = None
    person: str = ""
    """The reference of someone who belongs in its cast."""
    is_secret: bool = False


def _link(name: str, kind: str = "") -> str:
    """Only the name, if it holds a character that links use."""
    if set(name) & set("[]|"):
        return name
    return f"[[{kind}{name}|{name}]]" if kind else f"[[{name}]]"


def _troubles(viewer: Member) -> Iterator[Thread]:
    for trouble in visible(viewer, Trouble).filter(is_open=True).select_related("kingdom"):
        yield Thread(
            key=f"trouble-{trouble.ref}",
            title=trouble.name,
            detail=trouble.text,
            url=path_to(trouble, "kingdom_table", trouble.kingdom.ref, anchor=f"trouble-{trouble.ref}"),
            notes=trouble.text,
            kingdom_id=trouble.kingdom_id,
            is_secret=trouble.is_secret,
        )


def _clocks(viewer: Member) -> Iterator[Thread]:
    """Those that one ordinary result would fill, and those that are full and still on the table."""
    running = visible(viewer, Clock).filter(put_away=False, part_of="", filled__gt=0)
    close = running.alias(left=F("segments") - F("filled")).filter(left__lte=STANDARD_EFFECT)
    for clock in close.order_by("left", "pk"):
        count = f"At {clock.filled}/{clock.segments}."
        outcome = f" When it fills: {clock.when_full}" if clock.when_full else ""
        yield Thread(
            key=f"clock-{clock.ref}",
            title=clock.name,
            detail=count + outcome,
            url=clock_url(clock),
            notes=f"The clock {_link(clock.name, 'clock: ')} is about to fill.{outcome}",
            is_secret=clock.visibility == "secret",
        )


def _grudges(viewer: Member) -> Iterator[Thread]:
    sour = visible(viewer, Relation).filter(level__lt=0).order_by("level", "pk")
    for relation in sour.select_related("kingdom", "faction__realm", "faction__person"):
        faction = relation.faction
        standing = f"Relations with {relation.kingdom.name} are {signed(relation.level)}."
        if relation.reputation:
            standing += f" They think it “{relation.reputation}”."
        yield Thread(
            key=f"relation-{relation.ref}",
            title=f"War with {faction}" if relation.level == WAR else f"Bad blood with {faction}",
            detail=standing,
            url=faction.get_absolute_url(),
            notes=f"{_link(str(faction))}. {standing}",
            kingdom_id=relation.kingdom_id,
            person=faction.person.ref if faction.person else "",
        )


def _party(viewer: Member) -> list[Princess]:
    return list(visible(viewer, Princess).filter(retirement="", is_npc=False))


def _about(princess: Princess, key: str, title: str, detail: str, person: str = "") -> Thread:
    notes = f"For {_link(princess.name)}. {detail}"
    return Thread(key, title, detail, princess.get_absolute_url(), notes, princess.kingdom_id, person)


def _hearts(viewer: Member, party: list[Princess]) -> Iterator[tuple[Princess, list[Thread]]]:
    """Each princess's beliefs, scars and ties."""
    book = book_of(viewer.campaign)
    beliefs = list(visible(viewer, Belief).filter(is_shattered=False))
    scars = list(visible(viewer, Trait).filter(rule__startswith="scar/"))
    ties = shown_ties(viewer)
    for princess in party:
        threads = []
        for belief in beliefs:
            if belief.princess_id == princess.pk:
                title = f"A test of {princess.name}'s belief"
                threads.append(
                    _about(princess, f"belief-{belief.ref}", title, f"She believes: “{belief.text}”")
                )
        for scar in scars:
            if scar.princess_id == princess.pk:
                rule = book[scar.rule]
                threads.append(
                    _about(princess, f"scar-{scar.ref}", f"{princess.name}'s scar: {rule.name}", rule.summary)
                )
        for shown in ties:
            ends = [shown.source, shown.target]
            if key_of(princess) in [end.key for end in ends]:
                person = next((end.ref for end in ends if end.kind is Kind.PERSON), "")
                detail = f"{_link(shown.source.name)} {shown.tie.words} {_link(shown.target.name)}."
                thread = _about(princess, f"tie-{princess.ref}-{shown.tie.ref}", str(shown), detail, person)
                threads.append(replace(thread, detail="", is_secret=shown.is_secret))
        yield princess, threads


def _spotlight(viewer: Member, party: list[Princess]) -> Iterator[Thread]:
    """Whoever has rolled least in scenes, of late."""
    lately = visible(viewer, Roll).filter(game_session__gte=viewer.campaign.game_session - A_WHILE)
    rolls = Counter(lately.exclude(position="").values_list("princess", flat=True))
    fewest = min((rolls[princess.pk] for princess in party), default=0)
    most = max((rolls[princess.pk] for princess in party), default=0)
    for princess in party:
        if rolls[princess.pk] == fewest < most:
            detail = f"She has made {counted(fewest, 'roll')} of late, and the busiest princess {most}."
            if princess.specialty:
                detail += f" Her Specialty is {princess.specialty}."
            yield _about(princess, f"spotlight-{princess.ref}", f"A moment for {princess.name}", detail)


def _unseen(viewer: Member) -> Iterator[Thread]:
    """People whom the players know, and who have not been met, shown or spoken of for a while."""
    since = viewer.campaign.game_session - A_WHILE
    if since <= 1:
        return
    introductions = (write_entry.kind, reveal_entry.kind, show_entry.kind)
    may_name = Q(lines__icontains='"involves"') | Q(folded__contains="[[") | Q(kind__in=introductions)
    entries = visible(viewer, Entry).filter(may_name, game_session__gte=since, undone=False)
    seen: set[str] = set()
    for lines in entries.values_list("lines", flat=True):
        for line in lines:
            seen |= {
                *line.get("involves", ()),
                ref_about(line, "journalentry"),
                *names_in_brackets(line["text"]),
            }
    known = [person for person in people_by_name(viewer) if not person.is_secret]
    unseen = [person for person in known if person.ref not in seen and fold_name(person.name) not in seen]
    # A long list starts further on in each game session, so that everyone gets a turn.
    start = viewer.campaign.game_session * MOST_UNSEEN % len(unseen) if len(unseen) > MOST_UNSEEN else 0
    for person in (unseen[start:] + unseen[:start])[:MOST_UNSEEN]:
        wants = f"She wants: {person.wants}" if person.wants else ""
        yield Thread(
            key=f"person-{person.ref}",
            title=f"{person.name} returns",
            detail=wants,
            url=person.get_absolute_url(),
            notes=f"[[{person.name}]] has not been seen for a while. {wants}".strip(),
            person=person.ref,
        )


def loose_threads(viewer: Member) -> list[tuple[str, list[Thread]]]:
    """Under headings, none of them empty."""
    party = _party(viewer)
    groups = [
        ("Open complications", list(_troubles(viewer))),
        ("Clocks about to fill", list(_clocks(viewer))),
        ("Wars and grudges", list(_grudges(viewer))),
        ("Least in the spotlight", list(_spotlight(viewer, party))),
        ("Not seen for a while", list(_unseen(viewer))),
        *((princess.name, threads) for princess, threads in _hearts(viewer, party)),
    ]
    return [(heading, threads) for heading, threads in groups if threads]
