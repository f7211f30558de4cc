"""How a draw reads as an entry of the journal."""

from dataclasses import dataclass, field

from play.inspiration.kinds import Draw, name_and_description
from play.rolls.queries.campaign_words import MONSTER_TAG, NEIGHBOUR_TAG


@dataclass(frozen=True)
class DrawnEntry:
    name: str
    kind: str
    text: str = ""
    gm_text: str = ""
    facts: dict[str, str | int] = field(default_factory=dict)
    tags: tuple[str, ...] = ()
    faction: str = ""
    """As a sentence names it."""


def paragraphs(*texts: str) -> str:
    return "\n\n".join(text for text in texts if text)


def _line(label: str, text: str) -> str:
    return f"**{label}:** {text}"


def _highborn(name: str, draw: Draw, text: str = "") -> DrawnEntry:
    facts: dict[str, str | int] = {
        "epithet": draw["title"],
        "wants": draw["wants"],
        "tier": int(draw["tier"]),
    }
    return DrawnEntry(name, "person", text, facts=facts, faction=draw["faction"])


def _princess(draw: Draw) -> DrawnEntry:
    text = paragraphs(_line("Look", draw["look"]), _line("Quirk", draw["quirk"]))
    return _highborn(draw["name"], draw, text)


def villain(draw: Draw) -> DrawnEntry:
    return _highborn(draw["villain"], draw)


def _subject(draw: Draw) -> DrawnEntry:
    text = paragraphs(_line("Trade", draw["trade"]), _line("Quirk", draw["quirk"]))
    return DrawnEntry(draw["name"], "person", text, facts={"wants": draw["wants"]})


def _monster(draw: Draw) -> DrawnEntry:
    name, description = name_and_description(draw["name"])
    facts: dict[str, str | int] = {"wants": draw["wants"], "tier": int(draw["tier"])}
    return DrawnEntry(name, "person", description, _line("Weakness", draw["weakness"]), facts, (MONSTER_TAG,))


def _place(draw: Draw) -> DrawnEntry:
    name, description = name_and_description(draw["name"])
    text = paragraphs(description, _line("Danger", draw["danger"]))
    return DrawnEntry(name, "place", text, _line("Hidden here", draw["find"]))


def _neighbour(draw: Draw) -> DrawnEntry:
    name, description = name_and_description(draw["name"])
    text = paragraphs(description, _line("Patron", draw["patron"]), _line("Tier", draw["tier"]))
    return DrawnEntry(name, "place", text, _line("Wants", draw["design"]), tags=(NEIGHBOUR_TAG,))


def _treasure(draw: Draw) -> DrawnEntry:
    name, description = name_and_description(draw["name"])
    text = paragraphs(description, _line("Worth", f"{draw['worth']} Treasure"))
    return DrawnEntry(name, "lore", text, _line("The catch", draw["catch"]))


def _party(draw: Draw) -> DrawnEntry:
    name, description = name_and_description(draw["name"])
    text = paragraphs(description, _line("Given by", draw["host"]))
    return DrawnEntry(name, "lore", text, _line("Twist", draw["twist"]))


AS_AN_ENTRY = {
    "princess": _princess,
    "subject": _subject,
    "monster": _monster,
    "place": _place,
    "neighbour": _neighbour,
    "treasure": _treasure,
    "party": _party,
}
"""By the slug of a kind."""
