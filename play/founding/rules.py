"""The questions that a group answers together, in order. Each belongs to a step of the guide."""

from dataclasses import dataclass

from kingdoms.rules.founding import START


@dataclass(frozen=True)
class Question:
    slug: str
    """Stored with votes and decisions."""
    step: str
    label: str
    asks: str
    """`{it}` stands for the answer to the question that this one follows."""
    hint: str = ""
    takes: str = "card"
    """A `card`, a `name`, a `story` of a sentence or two, or the group's `wishes`."""
    follows: str = ""
    """It is not asked if that question was skipped."""
    ideas: tuple[str, ...] = ()
    """What a random draw picks from, where there are no cards."""


TONE = "tone"
TONES = ("Cosy", "Silly", "Daring", "Spooky", "Heartfelt", "Scheming")
UNNAMED = "The New Kingdom"
MOST_IDEAS = 30
"""For one question."""
NAMES = ("Lanternfall", "Marzipan Reach", "Thimbledown", "Larkspur", "Little Tempest", "Dewhollow")
NEIGHBOURS = ("friend", "rival", "settled")

_ALL = (
    Question(
        TONE,
        START,
        "Tone",
        "What kind of story shall we tell?",
        "Add a tone that you hope for, a line that stays out of the story, or a veil that stays out of "
        "sight. Nobody is told who added what, not even a GM.",
        takes="wishes",
    ),
    Question("focus", START, "Focus", "What is our kingdom for?", "Living up to it earns Kingdom XP."),
    Question("patron", START, "Patron", "Who backs us?", "Relations with our patron start at +1."),
    Question("opposed", START, "Opposed", "Who tried to stop us?", "Relations with them start at −1."),
    Question(
        "jealous",
        START,
        "Jealous",
        "If we are the favourite of {it}, who resents it?",
        "Our patron then starts at +2, and this faction drops by 1. Skip it to be nobody's favourite.",
        follows="patron",
    ),
    Question("name", START, "Name", "What is our kingdom called?", takes="name", ideas=NAMES),
    Question("landscape", "home", "Land", "What sort of land have we claimed?"),
    Question(
        "terrain",
        "home",
        "Terrain",
        "How did the land get this way, and where do the wilds begin?",
        takes="story",
        ideas=(
            "It grew overnight from a dropped picnic. The wilds begin where the blanket ended.",
            "Somebody dreamed it and has not woken. The edges blur when she turns over.",
            "It was the only calm patch for miles. A low hedge keeps the rest out, mostly.",
        ),
    ),
    Question(
        "castle",
        "home",
        "Castle",
        "A visitor comes up the road. What castle does she see?",
        "It is small and a bit crooked, and it is ours.",
        takes="story",
        ideas=(
            "One tall tower, propped up by two short ones.",
            "A windmill with battlements, which still grinds on Tuesdays.",
            "A beached galleon, with a drawbridge where the plank was.",
            "A teapot the size of a barn. The guards watch from the spout.",
        ),
    ),
    Question(
        "rooms",
        "home",
        "Indoors",
        "Who sleeps where, and where do we make plans and meet our subjects?",
        takes="story",
        ideas=(
            "Bunks for all. Plans are made in the pantry, and subjects knock at its window.",
            "A turret each, and one staircase, on which all business is done.",
            "Hammocks above the throne room, so that audiences begin early.",
        ),
    ),
    Question(
        "view",
        "home",
        "From the top",
        "Climb to the very top. What is out there, and what is odd about this place?",
        takes="story",
        ideas=(
            "Lights far out in the wilds, which blink back if we wave.",
            "Tomorrow's weather, and a door in the roof that has no key.",
            "Another castle exactly like ours, which cannot be seen from the ground.",
        ),
    ),
    Question(
        "friend",
        "neighbours",
        "Friendly neighbour",
        "One frontier kingdom nearby likes us. What is it called?",
        "It is Tier 1, and relations start at +1.",
        takes="name",
        ideas=NAMES,
    ),
    Question(
        "friend_story",
        "neighbours",
        "Why they like us",
        "Who rules {it}, and how did we win them over?",
        "You might also say what it is like there, what they live for, and which faction backs them.",
        takes="story",
        follows="friend",
        ideas=(
            "Twin beekeepers. We brought back their swarm, and apologised to it.",
            "A very new princess, who thinks that we know what we are doing.",
            "Three retired monster hunters, who enjoy the noise that we make.",
        ),
    ),
    Question(
        "rival",
        "neighbours",
        "Unfriendly neighbour",
        "Another one cannot stand us. What is it called?",
        "It is Tier 1, and relations start at −1.",
        takes="name",
        ideas=NAMES,
    ),
    Question(
        "rival_story",
        "neighbours",
        "Why they do not",
        "Who rules {it}, and what do they hold against us?",
        "Have we so much as met? Are they in league with the faction that tried to stop us?",
        takes="story",
        follows="rival",
        ideas=(
            "A perfectionist, who had picked out our land for her croquet lawn.",
            "Two cousins whom we have never met. They have heard things.",
            "An old schoolmate, whose invitation to our founding went astray.",
        ),
    ),
    Question(
        "settled",
        "neighbours",
        "Settled neighbour",
        "An older kingdom lies behind us, in the controlled lands. What is it called?",
        "It is Tier 2. A fortune roll will say how it feels about us.",
        takes="name",
        ideas=NAMES,
    ),
    Question(
        "settled_story",
        "neighbours",
        "What they want",
        "What does {it} want from us, and what do we envy there?",
        "Did they welcome us, or were they leaned on? Who backs them? What is peculiar about them?",
        takes="story",
        follows="settled",
        ideas=(
            "They want the monsters to reach us first. They have hot running water.",
            "They want somewhere to send a difficult niece. Their library has a slide.",
            "They want quiet after nine. Every road there runs downhill.",
        ),
    ),
    Question("favour", "favour", "First improvement", "What do we build first?"),
    Question("favour_choice", "favour", "Its kind", "{it}: which kind?", follows="favour"),
    Question(
        "favour_group",
        "favour",
        "Helped by",
        "{it}: which faction lent a hand?",
        "Relations with them rise by 1. Skip it if we managed alone.",
        follows="favour",
    ),
    Question("grudge", "grudge", "Second improvement", "What do we build next?"),
    Question("grudge_choice", "grudge", "Its kind", "{it}: which kind?", follows="grudge"),
    Question(
        "grudge_group",
        "grudge",
        "It upset",
        "{it}: whose toes did we tread on?",
        "Choose a neighbour, or the faction behind one. Relations with them drop by 1.",
        follows="grudge",
    ),
    Question("boon", "boon", "Boon", "What is our kingdom blessed with?"),
    Question("boon_choice", "boon", "Its kind", "{it}: which kind?", follows="boon"),
    Question(
        "subjects",
        "subjects",
        "Subjects",
        "Who has come to live here?",
        "Name one sort of folk, such as Bakers or Miners.",
        takes="name",
        ideas=("Beekeepers", "Cartographers", "Cloud Herders", "Puppeteers", "Tinkers", "Jam Makers"),
    ),
    Question("trait", "subjects", "Their trait", "What are the {it} known for?", follows="subjects"),
)
QUESTIONS = {question.slug: question for question in _ALL}

_SUITED_PATRONS = {
    "focus/monster-hunters": (
        "hunter-guild",
        "exploration-unlimited",
        "speculation-wildhearts",
        "silver-masks",
    ),
    "focus/treasure-guardians": ("noble-traders", "luxury-seekers", "exploration-unlimited"),
    "focus/magic-researchers": ("scientific-promotion-society", "universal-librarians", "silver-masks"),
    "focus/wild-claimers": ("brave-new-lands", "royal-architects", "strongwall-group", "kingdom-defenders"),
    "focus/social-climbers": ("afternoon-tea-time", "luxury-seekers", "noble-traders"),
}


def patrons_for(focus: str) -> list[str]:
    """The keys of the factions that suit it. A homebrew focus has none."""
    return [f"faction/{slug}" for slug in _SUITED_PATRONS.get(focus, ())]


def questions_of(step: str) -> list[Question]:
    return [question for question in _ALL if question.step == step]
