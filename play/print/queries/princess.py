"""A princess as plain values, for `play/print/_princess.html`."""

from dataclasses import dataclass

from campaigns.models import Member
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS_OF
from play.game_sessions.rules.advancement import HER_TRIGGERS
from play.print.rules import Fitted, Item, clip, fit, listed
from princesses.models import Princess
from princesses.queries import Card, Track, private_note
from princesses.rules.sheet import HARM_LEVELS, HEALING_CLOCK, MOST_DOTS, MOST_SPARK, XP_TRACKS, Sheet


@dataclass(frozen=True)
class PrincessPaper:
    name: str
    facts: dict[str, str]
    tracks: list[Track]
    stress: tuple[int, int]
    spark: tuple[int, int]
    healing: tuple[int, int]
    scars: tuple[int, int]
    harm: list[tuple[int, str, str]]
    """Each box's level, its cost and what is written in it."""
    fitted: Fitted

    most_dots = MOST_DOTS
    triggers = tuple(HER_TRIGGERS.values())


_FACTS = ("Court", "Kingdom", "Player", "Pronouns", "Specialty", "Weapon", "Indulgence")


def blank_princess() -> PrincessPaper:
    sheet = Sheet({})
    return PrincessPaper(
        name="",
        facts=dict.fromkeys(_FACTS, ""),
        tracks=[
            Track(name, 0, length, 0, actions=tuple((action, 0) for action in ACTIONS_OF.get(name, ())))
            for name, length in XP_TRACKS.items()
        ],
        stress=(0, sheet.stress_limit.total),
        spark=(0, MOST_SPARK),
        healing=(0, HEALING_CLOCK),
        scars=(0, sheet.scar_limit(began_with_one=False).total),
        harm=[(level, cost, "") for level, cost in reversed(HARM_LEVELS.items())],
        fitted=Fitted({}),
    )


def _belongings(her: Princess) -> list[Item]:
    items = [
        Item(
            item.name,
            listed(
                "fine" * item.is_fine,
                "" if item.quality is None else f"quality {item.quality}",
                "for the affair" * item.lasts_the_affair,
            ),
        )
        for item in her.items.all()
    ]
    return items + [Item(hold.name, f"{hold.count} hold") for hold in her.holds.all()]


def _notes(viewer: Member, card: Card) -> list[Item]:
    # A GM may read a player's private notes, but the sheet that she prints could go to anyone.
    is_own = card.is_mine or (viewer.is_gm and card.princess.holder is None)
    private = private_note(viewer, card.princess).text if is_own else ""
    notes = {"": card.princess.notes, "Private": private}
    return [Item(name, summary=clip(text)) for name, text in notes.items() if text]


def princess_paper(viewer: Member, card: Card) -> PrincessPaper:
    her = card.princess
    facts = (
        book_of(viewer.campaign)[her.court].name,
        her.kingdom.name,
        her.holder.name if her.holder else "",
        her.pronouns,
        her.specialty,
        her.weapon + " (lost)" * her.weapon_lost,
        her.indulgence,
    )
    sections = {
        "abilities": [Item(rule.name, choice, rule.summary) for _, rule, choice in card.abilities],
        "companions": [
            Item(
                trait.name or rule.name,
                listed(rule.name * bool(trait.name), *trait.options, "a gem" * trait.is_gem),
                rule.summary,
            )
            for trait, rule, _ in card.companions
        ],
        "scars": [
            Item(rule.name, "from the start" * trait.from_the_start, rule.summary)
            for trait, rule in card.traits["scar"]
        ],
        "beliefs": [Item(belief.text) for belief in her.beliefs.filter(is_shattered=False)],
        "belongings": _belongings(her),
        "notes": _notes(viewer, card),
    }
    return PrincessPaper(
        name=her.name,
        facts=dict(zip(_FACTS, facts, strict=True)),
        tracks=card.tracks,
        stress=(her.stress, card.sheet.stress_limit.total),
        spark=(her.spark, MOST_SPARK),
        healing=(her.healing, HEALING_CLOCK),
        scars=(card.scars.in_play, card.scars.limit.total),
        harm=[
            (level, cost, (harm.text or "Marked") if harm else "") for level, cost, harm in card.harm_boxes
        ],
        fitted=fit(sections),
    )
