"""What Discord is told. Everything here is read as an onlooker, who sees nothing secret."""

from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.urls import reverse

from campaigns.access import onlooker
from campaigns.models import Campaign, Entry
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import Dice, Line, meaning_of
from kingdoms.queries.kingdoms import kingdoms
from play.aftermath.rules import STEPPER
from play.rolls.moves.revealing import reveal_roll
from play.rolls.moves.rolls import roll_table
from play.story.recaps import recap_of
from play.table.queries.now import Now
from pw_site.discord.message import Card, Message, plain


def public_lines(entry: Entry) -> list[Line]:
    return [line for line in entry.lines if line["audience"] == EVERYONE]


def _is_public_roll(entry: Entry) -> bool:
    has_a_row = entry.kind in (roll_table.kind, reveal_roll.kind)
    return any("dice" in line or has_a_row for line in public_lines(entry))


def concerns_a_roll(entry: Entry) -> bool:
    """Whether it makes a public roll, or takes one back."""
    struck = [change["pk"] for change in entry.undo_data if change["model"] == Entry._meta.label_lower]
    return any(map(_is_public_roll, [entry, *Entry.objects.filter(pk__in=struck)]))


def _throw(dice: Dice) -> str:
    counted = dice.get("counted", ())
    faces = " ".join(f"**{face}**" if n in counted else str(face) for n, face in enumerate(dice["faces"]))
    parts = [f"🎲 {faces}"]
    meaning = meaning_of(dice)
    if meaning:
        parts.append(f"**{plain(meaning)}**")
    if dice.get("why"):
        parts.append(plain(dice["why"]))
    if dice.get("typed"):
        parts.append("real dice")
    return " · ".join(parts)


def as_logged(entry: Entry) -> Message | None:
    told = []
    for line in public_lines(entry):
        told.append(plain(line["text"]))
        if "dice" in line:
            told.append(_throw(line["dice"]))
    return Message("\n".join(told)) if told else None


def _bullets(texts: Iterable[str]) -> str:
    return "\n".join(f"• {plain(text)}" for text in texts)


def _link(name: str, *args: Any) -> str:
    if not settings.SITE_URL:
        return ""
    # The angle brackets keep Discord from adding a preview.
    return f"\n<{settings.SITE_URL}{reverse(name, args=args)}>"


def recap(campaign: Campaign, number: int, *, only_the_account: bool = False) -> Message:
    telling = recap_of(onlooker(campaign), number)
    cards = [Card("Our account", plain(telling.recap.account))]
    if not only_the_account:
        cards += [
            Card("What happened", "\n\n".join(map(plain, telling.prose))),
            Card("Rolls", " · ".join(f"{outcome.capitalize()} {times}" for outcome, times in telling.rolls)),
        ]
        for kingdom, changes, still_open in telling.kingdoms:
            parts = {"What changed": changes, "Still open": still_open}
            text = "\n".join(f"**{title}**\n{_bullets(items)}" for title, items in parts.items() if items)
            cards.append(Card(plain(kingdom.name), text))
    title = f" · {plain(telling.title)}" if telling.title else ""
    heading = (
        f"**{plain(campaign.name)}: game session {number}**{title}{_link('recap', campaign.slug, number)}"
    )
    return Message(heading, [card for card in cards if card.description.strip()])


def waits(campaign: Campaign) -> list[str]:
    """A sentence for each kingdom whose step waits for someone, as its table says."""
    viewer = onlooker(campaign)
    found = []
    for kingdom in kingdoms(viewer):
        now = Now(viewer, kingdom)
        if not kingdom.founding and not kingdom.fallen and now.step in STEPPER.keys() - {"affair"}:
            who = ", ".join(princess.name for princess in now.waits_for) or "the GM"
            found.append(f"{kingdom.name} · {STEPPER[now.step]} waits for {who}")
    return found
