"""A princess as plain values, for `play/print/_princess.html`."""

from dataclasses import dataclass

from campaigns.models import Member
from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS_OF
from catalogue.rules.entries import Rule
from play.game_sessions.rules.advancement import PRINCESS_TRIGGERS
from play.print.rules import Fitted, Item, fit, listed
from princesses.models import Harm, Princess, Trait
from princesses.queries import Card, Track, private_note
from princesses.rules.sheet import HARM_LEVELS, HEALING_CLOCK, MOST_DOTS, MOST_SPARK, XP_TRACKS, Sheet


@dataclass(frozen=True)
class PrincessPaper:
    name: str
    facts: dict[str, str]
    tracks: list[Track]
    # Each of these four is what is marked, and the length of its track.
    stress: tuple[int, int]
    spark: tuple[int, int]
    healing: tuple[int, int]
    scars: tuple[int, int]
    harm: list[tuple[int, str, str]]
    """Each box's level, its cost and what is written in it."""
    fitted: Fitted

    most_dots = MOST_DOTS
    triggers = tuple(PRINCESS_TRIGGERS.values())


_FACTS = ("Court", "Kingdom", "Player", "Pronouns", "Specialty", "Weapon", "Indulgence")


def blank_princess_paper() -> PrincessPaper:
    sheet = Sheet({})
    return PrincessPaper(
        name="",
        facts=dict.fromkeys(_FACTS, ""),
        tracks=[
            Track(name, 0, length, 0, actions=tuple((action, 0, "") for action in ACTIONS_OF.get(name, ())))
            for name, length in XP_TRACKS.items()
        ],
        stress=(0, sheet.stress_limit.total),
        spark=(0, MOST_SPARK),
        healing=(0, HEALING_CLOCK),
        scars=(0, sheet.scar_limit(began_with_one=False).total),
        harm=[(level, cost, "") for level, cost in reversed(HARM_LEVELS.items())],
        fitted=Fitted({}),
    )


def _belongings(princess: Princess) -> list[Item]:
    belongings = []
    for item in princess.items.all():
        details = []
        if item.is_fine:
            details.append("fine")
        if item.quality is not None:
            details.append(f"quality {item.quality}")
        if item.lasts_the_affair:
            details.append("for the affair")
        belongings.append(Item(item.name, listed(*details)))
    for hold in princess.holds.all():
        belongings.append(Item(hold.name, f"{hold.count} hold"))
    return belongings


def _companion(trait: Trait, rule: Rule) -> Item:
    details = []
    if trait.name:
        # Its own name heads the item, so the details say what kind of companion it is.
        details.append(rule.name)
    details += trait.options
    if trait.is_gem:
        details.append("a gem")
    return Item(trait.name or rule.name, listed(*details), rule.summary)


def _scar(trait: Trait, rule: Rule) -> Item:
    detail = "from the start" if trait.from_the_start else ""
    return Item(rule.name, detail, rule.summary)


def _harm_text(harm: Harm | None) -> str:
    if harm is None:
        return ""
    return harm.text or "Marked"


def _notes(viewer: Member, card: Card) -> dict[str, str]:
    # A GM may read a player's private notes, but a sheet that the GM prints could go to anyone.
    is_own = card.is_mine or (viewer.is_gm and card.princess.holder is None)
    private = private_note(viewer, card.princess).text if is_own else ""
    return {"": card.princess.notes, "Private": private}


def princess_paper(viewer: Member, card: Card) -> PrincessPaper:
    princess = card.princess
    facts = (
        book_of(viewer.campaign)[princess.court].name,
        princess.kingdom.name,
        princess.player.name if princess.player else "",
        princess.pronouns,
        princess.specialty,
        f"{princess.weapon} (lost)" if princess.weapon_lost else princess.weapon,
        princess.indulgence,
    )
    sections = {
        "abilities": [Item(rule.name, choice, rule.summary) for _, rule, choice in card.abilities],
        "companions": [_companion(trait, rule) for trait, rule, _ in card.companions],
        "scars": [_scar(trait, rule) for trait, rule in card.traits["scar"]],
        "beliefs": [Item(belief.text) for belief in princess.beliefs.filter(is_shattered=False)],
        "belongings": _belongings(princess),
    }
    return PrincessPaper(
        name=princess.name,
        facts=dict(zip(_FACTS, facts, strict=True)),
        tracks=card.tracks,
        stress=(princess.stress, card.sheet.stress_limit.total),
        spark=(princess.spark, MOST_SPARK),
        healing=(princess.healing, HEALING_CLOCK),
        scars=(card.scars.in_play, card.scars.limit.total),
        harm=[(level, cost, _harm_text(harm)) for level, cost, harm in card.harm_boxes],
        fitted=fit(sections, _notes(viewer, card)),
    )
