"""The ways to say each beat. A recap takes them in turn."""

from dataclasses import dataclass

HOME = "home"
AFFAIR = "affair"
AFTERMATH = "aftermath"
FREE_TIME = "free time"


@dataclass(frozen=True)
class Wording:
    ways: tuple[str, ...]
    weight: int
    """A recap in brief keeps the heaviest."""
    chapter: str
    """A change of chapter starts a paragraph. With none, it belongs to whatever is going on."""
    opens_paragraph: bool


def _say(*ways: str, weight: int = 1, chapter: str = "", opens: bool = False) -> Wording:
    return Wording(ways, weight, chapter, opens)


WORDINGS = {
    # The kingdom.
    "founded": _say("{kingdom} was founded, a kingdom of {focus}", weight=8, chapter=HOME),
    "gained": _say("{kingdom} gained {items}", "{kingdom} could now boast {items}", weight=2),
    "settled": _say("{items} settled in {kingdom}", "{items} made their home in {kingdom}", weight=2),
    "tier": _say("{kingdom} rose to Tier {tier}", weight=8),
    "established": _say("{kingdom} was established at last, and joined the controlled lands", weight=9),
    "focus": _say("{kingdom} became a kingdom of {focus}", weight=4),
    "project": _say("{kingdom} began a new project, {name}", "In {kingdom}, work began on a project, {name}"),
    "finished": _say("The project {name} was finished at last", weight=5),
    "abandoned": _say("The project {name} was given up", weight=2),
    "measure": _say("{kingdom} came under a measure from {faction}: {name}", weight=2),
    "measure over": _say("{name} came to its end"),
    "reputation": _say("To {faction}, {kingdom} became known as {name}"),
    "war": _say("{sides} went to war", weight=8),
    "clock": _say("The clock “{name}” filled", "The last segment of “{name}” was filled", weight=3),
    "rumour": _say("A rumour went round: {words}", "People were whispering: {words}", weight=2),
    # The princesses.
    "arrived": _say("{items} came to {kingdom}", weight=4),
    "grew": _say("{who} {items}"),
    "scar": _say(
        "It was all too much for {who}, and it left a scar on her heart: {name}",
        "{who} was pushed past bearing, and carried a heart scar from then on: {name}",
        weight=8,
    ),
    "retired": _say("{who} laid down her crown and retired", weight=9),
    "belief": _say("{who} came to believe this: {words}", weight=2),
    "shattered": _say("{who} could no longer believe what she once had: {words}", weight=6),
    "obsession": _say("{who} went too far, and fell into an obsession: {name}", weight=4),
    # An affair.
    "began": _say(
        "The princesses set out on a new affair, “{name}”",
        "A new affair called the princesses away: “{name}”",
        "The princesses rode out on the affair that they would remember as “{name}”",
        weight=7,
        chapter=AFFAIR,
        opens=True,
    ),
    "joined": _say("{items} caught up with the others"),
    "engaged well": _say(
        "They took the {approach} approach, and began with the upper hand",
        "The {approach} approach served them well, and they started on a sure footing",
    ),
    "engaged": _say(
        "They took the {approach} approach, and were soon in the thick of it",
        "They chose the {approach} approach, knowing that it could go either way",
    ),
    "engaged badly": _say(
        "They tried the {approach} approach, and were in trouble from the start",
        "The {approach} approach went wrong almost at once",
    ),
    "went": _say(
        "Their way led to {place}", "They came to {place}", "The trail took them to {place}", weight=3
    ),
    "went on": _say("From there they went to {place}", "Next they came to {place}", weight=3, opens=True),
    "wilds": _say("They crossed into the wild lands", "They left the shields behind for the wild lands"),
    "faced": _say(
        "{name} stood in their way", "{name} was waiting for them", "{name} had to be faced", weight=7
    ),
    "met": _say("They met {items}", "They made the acquaintance of {items}", weight=3),
    "heard of": _say("They learned of {items}", "They came to know of {items}", weight=2),
    "discovered": _say("They made a discovery: {words}", "Something came to light: {words}", weight=6),
    "treasure": _say("{who} found {amount} Treasure along the way", "{who} gathered up {amount} Treasure"),
    "reward": _say("They found their reward: {name}", weight=2),
    "spell": _say("{who} cast {name}", "{who} called on her magic, and cast {name}"),
    "flashback": _say("As it turned out, {who} had planned for this: {words}", weight=2),
    "group": _say("{who} led {others} in a common effort{goal}", weight=2),
    "protected": _say(
        "{who} stepped in to protect {friend}", "{who} threw herself before {friend}", weight=4
    ),
    "gem": _say("{who}'s fairy gave her all, and turned into a gem", weight=6),
    "won": _say(
        "They won through, and “{name}” ended in success",
        "So “{name}” ended in success, and the princesses went home",
        "The dust settled, and “{name}” ended in success",
        weight=9,
        chapter=AFTERMATH,
    ),
    "lost": _say(
        "For all their efforts, “{name}” ended in failure",
        "It was not to be: “{name}” ended in failure",
        weight=9,
        chapter=AFTERMATH,
    ),
    # Rolls. `tried` is a clause such as "Wren tried to cross the bridge".
    "critical": _say(
        "{tried}, and succeeded beyond all hope",
        "{tried}, and it could not have gone better",
        "{tried}, and carried it off brilliantly",
        weight=5,
    ),
    "success": _say("{tried}, and did it", "{tried}, and it worked", "{tried}, and all went well", weight=2),
    "partial": _say(
        "{tried}, and managed it, at a price",
        "{tried}, and only just got away with it",
        "{tried}, and it worked, though not cleanly",
        weight=2,
    ),
    "failure": _say("{tried}, but it was no use", "{tried}, but luck ran out", weight=2),
    "fumble": _say(
        "{tried}, and it went horribly wrong", "{tried}, and it could hardly have gone worse", weight=5
    ),
    "harm 1": _say(
        "{who} came away a little the worse for it{harm}", "{who} took some slight Harm{harm}", weight=2
    ),
    "harm 2": _say("{who} was hurt{harm}", "{who} paid for it with real Harm{harm}", weight=4),
    "harm 3": _say("{who} was badly hurt{harm}", "{who} took grievous Harm{harm}", weight=6),
    "shrugged": _say(
        "{who} shrugged off the Harm that came her way", "{who} stood firm, and came to no Harm"
    ),
    "setback": _say("Trouble found {who}: {words}", "Things turned against {who}: {words}", weight=2),
    "bargain": _say(
        "{who} struck a Devil's Bargain{price}", "{who} took a Devil's Bargain to do it{price}", weight=4
    ),
    "surge": _say("The magic ran wild: {words}", "A wild surge broke loose: {words}", weight=5),
    "great surge": _say(
        "A surge swept the whole kingdom: {words}", "Wild magic surged across the kingdom: {words}", weight=6
    ),
    # Complications.
    "complication": _say(
        "Back in {kingdom}, a complication was waiting: {name}",
        "But {kingdom} had a new worry: {name}",
        "Meanwhile, trouble was brewing in {kingdom}: {name}",
        weight=6,
    ),
    "sprung": _say("Trouble arrived: {name}", weight=6),
    "Dealt with": _say("They dealt with the matter of {name}", "They put {name} to rights", weight=3),
    "Left to subjects": _say("They left {name} to the {subjects}", weight=3),
    "Ignored, at a cost": _say("They ignored {name}, and paid for it", weight=3),
    "Made a clock": _say("{name} would take time to put right, so they made a start", weight=3),
    "Made the next affair": _say("{name} would need an affair of its own", weight=3),
    "Bought off": _say("They spent some Standing to make {name} go away", weight=3),
    # Free Time.
    "first pastime": _say(
        "With time to herself at last, {who} {items}",
        "In the quiet days that followed, {who} {items}",
        "When there was time to breathe, {who} {items}",
        chapter=FREE_TIME,
    ),
    "pastime": _say("{who} {items}", chapter=FREE_TIME),
    "flashback pastime": _say("Earlier, as it turned out, {who} {items}"),
    "discussion": _say(
        "Winding down, they talked it over: {words}",
        "Late in the evening the talk turned to this: {words}",
        opens=True,
    ),
    # What the table marked.
    "said": _say("{who} said: {words}", weight=2),
    "noted": _say("{who} noted: {words}", weight=2),
    "starred": _say("One moment stood out: {words}", "Nobody would forget this: {words}"),
}

SEQUELS = frozenset({"harm 1", "harm 2", "harm 3", "shrugged", "setback", "bargain", "surge", "protected"})
"""These come of the roll that was told just before."""

PASTIMES = {
    "ask_for_support": "asked for money",
    "be_treated": "had her hurts seen to",
    "calm_the_wilds": "went out to calm the wilds",
    "indulge": "indulged herself",
    "petition_for_subjects": "petitioned for new subjects",
    "recover": "nursed her hurts",
    "replace_weapon": "replaced her weapon",
    "take_a_break": "took a break",
    "tend_shields": "tended the shields",
}
"""By the kind of move. The rest name something, so `pastimes` words them."""

FEATS = {"critical": ", with wonderful results", "fumble": ", which went dreadfully"}
"""How a Free Time roll went, where that is worth telling."""
