"""Every shipped entry against every kind of roll. A cell that the table leaves out must be empty.

The table follows the rules' wording of each entry. What depends on the story is an offer, and is left
off a kind of roll only when that kind's fixed purpose rules the story out.
"""

from dataclasses import dataclass

import pytest
from django.db import transaction

from catalogue.rules.actions import ACTIONS, ACTIONS_OF
from catalogue.shipped import shipped_rules
from play.rolls.registry import KINDS
from tests.play.rolls.every_roll import CASES, CIRCUMSTANCES, Planner, hold, set_the_table

INSIGHT, PROWESS, RESOLVE = (" ".join(ACTIONS_OF[name]) for name in ("insight", "prowess", "resolve"))

# Wren holds the entry. These are her rolls of an Action.
ROLLED_SPELLS = {"spell", "healing"}
RISKY = {"action", "leading", "set-up"} | ROLLED_SPELLS
IN_A_SCENE = RISKY | {"command", "gather", "fumble", "explosion", "spark"}
PROJECTS = {"project", "shields", "mending"}
REACHING_OUT = {"reach-out", "sway", "support"}
RECOVERING = {"recover", "she-treats"}
IN_FREE_TIME = PROJECTS | REACHING_OUT | RECOVERING | {"calm", "investigate", "report"}
HERS = IN_A_SCENE | IN_FREE_TIME
OUT_AND_ABOUT = HERS - RECOVERING
ANY_PURPOSE = {"action", "leading", "set-up", "spell", "gather", "fumble", "investigate"} | PROJECTS
# Isolde's part in Wren's group action shows what reaches a princess who does not hold it.
FRIEND = {"following"}
SPELLS = ROLLED_SPELLS | {"unrolled-spell"}
RESISTING = {"resist", "protect"}
# The subjects' rolls of their quality.
THEIR_SCENES = {"commanded", "led", "alone"}
THEIR_PROJECTS = {"their-project", "their-shields"}
THEIRS = THEIR_SCENES | THEIR_PROJECTS | {"they-treat"}
ASKED = THEIRS - {"led", "alone"}
BEYOND_HER_ABILITIES = THEIRS | {"luck", "fortune", "border", "expert-treats", "submit-report"}

HAVE_A_POSITION = RISKY | FRIEND | THEIR_SCENES
NO_EFFECT = {"set-up", "command", "fumble", "spark", "led", "unrolled-spell"}


@dataclass(frozen=True)
class Does:
    change: str
    cases: set[str]
    actions: str = ""
    """It needs one of these. A resistance roll counts as the Actions of its Attribute."""
    given: str = ""
    """It needs all of these circumstances."""
    how: str = ""


def offers(change, cases, actions="", given=""):
    return Does(change, cases, actions, given, "offer")


def reminds(cases, actions="", given=""):
    return Does("reminder", cases, actions, given)


def but(action):
    return " ".join(each for each in ACTIONS if each != action)


ABILITIES = {
    "arcane-exploit": [offers("+1d, +1 Position", OUT_AND_ABOUT, INSIGHT)],
    "arcane-push": [Does("-1 Stress", HERS, INSIGHT, "push")],
    "bombastic-magic": [reminds(HERS, INSIGHT, "magic")],
    "crowdbreaker": [reminds(HERS, INSIGHT, "magic push")],
    "especially-special": [reminds(HERS, given="specialty")],
    "flashy-devil": [Does("+1d, +1 Effect, reminder", HERS, INSIGHT, "magic bargain")],
    "weapon-mastery": [reminds(HERS, "flowing", "weapon")],
    "arcane-composure": [Does("+1d", RESISTING, INSIGHT)],
    "book-casting": [offers("rolls 3", HERS, "lofty flowing supple", "magic")],
    "eternal-spark": [Does("+3 Spark regained", {"regain-spark"}, INSIGHT)],
    "find-weakness": [reminds({"gather"}, "solid"), offers("+1d", {"engagement"})],
    "spark-summon": [
        offers("+1d, -1 Spark", OUT_AND_ABOUT),
        offers("rolls 3, -1 Spark", ANY_PURPOSE - SPELLS),
    ],
    "full-tilt": [reminds(HERS, "swift pulse", "push")],
    "magic-in-motion": [reminds(HERS, PROWESS, "push")],
    "mighty": [offers("+2 Effect", ANY_PURPOSE, "flash"), offers("+1 Effect", OUT_AND_ABOUT)],
    "my-moment": [offers("+1d", RISKY - {"leading"})],
    "poised-push": [Does("-1 Stress", HERS, PROWESS, "push")],
    "unflinching": [Does("+1d, +1 Effect", HERS, given="harm")],
    "aware": [offers("+1 Effect", OUT_AND_ABOUT, "pulse"), offers("+1 Position", RISKY, "pulse")],
    "beastcaller": [reminds(ANY_PURPOSE, "pulse")],
    "best-friend-forever:isolde": [
        Does("+1d", {"set-up", "healing", "she-treats", "protect"}),
        offers("+1d", ANY_PURPOSE - {"set-up"}),
    ],
    "evasion": [reminds(HERS, "grace", "push")],
    "guardian": [Does("+1d", {"protect"})],
    # It ends with the affair.
    "how-dare-you": [offers("+1 Effect", IN_A_SCENE)],
    "many-forms": [offers("+1 Effect", HERS)],
    "my-very-best-friend:isolde": [Does("-1 Stress", {"protect"})],
    "poised-composure": [Does("+1d", RESISTING, PROWESS)],
    "very-very-sneaky": [reminds(ANY_PURPOSE, given="push")],
    "center-stage": [reminds(OUT_AND_ABOUT, given="push")],
    "charming-push": [Does("-1 Stress", HERS, RESOLVE, "push")],
    # A patient makes her treatment's roll, and cannot spend her carer's Stress.
    "dramatic-license": [offers("rolls 3, +2 Stress", HERS - {"she-treats"})],
    "lead-voice": [offers("rolls 2", {"leading"}, but("stylish"))],
    "misdirect": [reminds(RESISTING)],
    "rally-hearts": [reminds(ANY_PURPOSE, "stylish"), offers("+1 Effect", OUT_AND_ABOUT)],
    "shining-heart": [offers("+1 Effect", OUT_AND_ABOUT | FRIEND), offers("+1 Position", RISKY | FRIEND)],
    "star-power": [offers("+1 Effect", OUT_AND_ABOUT)],
    "best-party-ever": [offers("rolls 2", {"indulge"})],
    "charming-composure": [Does("+1d", RESISTING, RESOLVE)],
    "hearts-whisper": [reminds(OUT_AND_ABOUT - {"explosion"}, "foxy"), offers("+1 Position", RISKY)],
    "many-faces": [offers("+1d", OUT_AND_ABOUT - {"explosion"}), reminds({"engagement"})],
    "merchant-heart": [offers("+1d", OUT_AND_ABOUT - {"explosion"}, "foxy")],
    "shared-heart": [Does("+1d", FRIEND)],
    "steady-heart": [reminds(HERS, "tender", "push")],
    "well-connected": [Does("+1d", IN_FREE_TIME | {"gather"}, RESOLVE)],
    "beast-heart": [offers("rolls 2", OUT_AND_ABOUT), offers("+2 Spark", SPELLS)],
    "open-defiance": [offers("-1 Stress", HERS, given="push")],
    "underdog": [
        Does("+1d", IN_A_SCENE, given="higher-tier"),
        offers("+1d", IN_FREE_TIME - REACHING_OUT, given="higher-tier"),
    ],
    "wild-battler": [Does("+1 Effect", HERS, given="wild-dice"), offers("+1 Position", RISKY)],
    "wild-harmony": [Does("+1d", HERS, given="wild-dice"), offers("-1 Chaos", {"explosion"})],
    "wild-push": [offers("-2 Stress, +1 Chaos", HERS, given="push")],
    "chaos-lightning-rod": [offers("-1 Chaos", RESISTING)],
    "crafty-creator": [
        offers("+1 Effect", OUT_AND_ABOUT - PROJECTS - {"report"}, "supple"),
        Does("+2 ticks", PROJECTS | {"report"}, "supple"),
    ],
    "gadget-spark:A wand": [
        offers("rolls 2", HERS - SPELLS, but("supple"), "magic"),
        offers("rolls 2, +2 Spark", ROLLED_SPELLS),
        offers("+2 Spark", {"unrolled-spell"}),
    ],
    "gadget-specialty:Bees": [offers("+1d", HERS)],
    "gadget-weapon": [offers("rolls 2", HERS, but("supple"), "weapon")],
    "maverick-weapon": [reminds(HERS, given="weapon")],
    "rebel-heart": [
        Does("+1d", RESISTING | {"regain-spark"}),
        offers("after the dice", RESISTING | {"regain-spark"}),
    ],
}
BOONS = {
    "elemental-experts": [
        offers("+1d, +1 Effect", OUT_AND_ABOUT - {"explosion"} | FRIEND),
        Does("+1d, +1 Effect", {"explosion"}),
        offers("+1d", {"borrow"}),
    ],
    "noble-resilience": [Does("+1d", RESISTING | {"regain-spark"})],
    "friends-to-all": [Does("+1 Effect", HERS | FRIEND, given="social")],
    "wild-connection": [offers("+1d, +1 Effect", OUT_AND_ABOUT - REACHING_OUT | FRIEND)],
    "conflict-bloom": [offers("+1 Effect", HERS | FRIEND, given="enemy")],
    "healing-breeze": [Does("+1d, +1 Effect", RECOVERING | {"they-treat", "expert-treats"})],
    "chaos-engine": [
        offers("+2 Effect", HERS - REACHING_OUT - {"explosion"} | FRIEND, given="higher-tier"),
        Does("+2 Effect, -1 Chaos", {"explosion"}),
        # These roll the kingdom's Tier.
        offers("+1d, +2 Effect", THEIRS | {"border"}, given="higher-tier"),
    ],
    "fairy-circles": [offers("+1d", ANY_PURPOSE | FRIEND, "flowing solid"), Does("+1 result", {"borrow"})],
    "small-comforts": [Does("+1 shift", {"indulge"})],
    "highly-placed-friend": [
        offers("+1d", REACHING_OUT | {"borrow"}),
        offers("+1 Effect", REACHING_OUT),
        offers("+1 result", {"borrow"}),
    ],
    "overprotective": [Does("+1 Spark", SPELLS, given="shield")],
    "illusionists": [Does("+1 Effect", SPELLS, given="illusion")],
    "speedsters": [Does("+1 Effect", SPELLS, given="movement")],
    "scry-the-planet": [Does("+1 Effect", SPELLS, given="divination")],
    "elementally-attuned": [Does("+1 Effect", SPELLS, given="elemental")],
}
IMPROVEMENTS = {
    "once-per-day": [offers("+2 Spark", SPELLS)],
    "skilled-subjects:charm": [Does("+1d", THEIRS)],
    "local-expert:medicine": [
        offers("+2d", HERS | FRIEND | THEIRS | {"borrow"}),
        Does("+2d", {"expert-treats"}),
    ],
    "quality-gear:tools": [offers("+1 Effect", HERS | FRIEND)],
    "workshop": [
        offers("+1d", {"project", "their-project"}),
        Does("+1d", {"shields", "mending", "their-shields"}),
    ],
    "library": [Does("+1d", {"investigate", "report"}), offers("+1d", PROJECTS | THEIR_PROJECTS)],
    "tea-room": [Does("+1d", {"reach-out"}), offers("+1d", {"project", "their-project"})],
    "party-plaza": [reminds({"engagement"}, given="party")],
    "border-defences": [Does("+1 Effect", {"shields", "their-shields"})],
    "improved-border-defences": [
        Does("+1d, +1 Effect", {"border"}),
        Does("+1d", {"shields", "their-shields"}),
    ],
}
STRENGTHS = {
    "crafty": [Does("+1 Effect", THEIRS, given="no-effect")],
    "smart": [Does("+1d", ASKED)],
    "independent": [Does("+1d", THEIRS), Does("refused", {"led"})],
    "attentive": [Does("+1d", {"command"})],
    "smitten": [Does("+1d", {"led"})],
    "polite": [offers("+1d", THEIRS - {"they-treat"})],
}
WEAKNESSES = {
    "cowardly": [offers("-1d", THEIRS - {"they-treat"})],
    "dense": [Does("-1d", {"command"})],
    "panicky": [Does("-1d", THEIR_SCENES)],
    "difficult": [Does("refused", ASKED | {"led"})],
    "stubborn": [reminds(ASKED | {"led"})],
    "comfy": [Does("refused", THEIRS, given="abroad")],
    "nervous": [Does("refused", THEIR_SCENES, given="trade")],
    "unlucky": [Does("-1d", {"luck"})],
    "uncouth": [offers("-2 Effect", HERS | FRIEND, given="social"), reminds({"engagement"}, given="party")],
    "clumsy": [Does("-1 Effect", THEIRS)],
    "wild": [Does("+1 Effect, -1 Position", THEIR_SCENES)],
    "useless": [Does("-1d", THEIRS), Does("refused", ASKED | {"led"})],
}
TABLE = {
    "ability": ABILITIES,
    "boon": BOONS,
    "improvement": IMPROVEMENTS,
    "strength": STRENGTHS,
    "weakness": WEAKNESSES,
}


def expected(claims, name, action, circumstances):
    case = CASES[name]
    holding = {each for each in circumstances if case.has(each)} | set(case.always)
    by_itself = set()
    found = set()
    for claim in claims:
        is_its_action = not claim.actions or case.action(action) in claim.actions.split()
        if name not in claim.cases or not is_its_action or not holding >= set(claim.given.split()):
            continue
        words = set(claim.change.split(", "))
        if name in NO_EFFECT:
            words = {each for each in words if "Effect" not in each}
        if name not in HAVE_A_POSITION:
            words = {each for each in words if "Position" not in each}
        if claim.how:
            found.add((claim.how, frozenset(words)))
        else:
            by_itself |= words
    return {(how, words) for how, words in [*found, ("", frozenset(by_itself))] if words}


def cells(claims, names):
    """Each of these rolls with all that the entry needs; then one with each Action, and lacking each need."""
    action = next((claim.actions.split()[0] for claim in claims if claim.actions), "grace")
    needs = tuple(dict.fromkeys(each for claim in claims for each in claim.given.split()))
    yield from ((name, action, needs) for name in names)
    first = next(name for name in CASES if name in claims[0].cases)
    if CASES[first].open_fields & {"action", "attribute"}:
        yield from ((first, other, needs) for other in ACTIONS if other != action)
    yield from ((first, action, tuple(each for each in needs if each != lacking)) for lacking in needs)


def wrong_cells(wren, rows):
    """`rows` pair the entries to hold with what they should do, and the cells to look at."""
    plain = Planner()
    before = {}
    for _, _, places in rows:
        for name, *said in set(places) - before.keys():
            before[name, *said] = plain.plan(CASES[name], CASES[name].choices(*said))
    wrong = []
    for keys, claims, places in rows:
        with transaction.atomic():
            for key in keys:
                hold(wren, *key.split(":"))
            planner = Planner()
            for name, *said in places:
                got = planner.changes(CASES[name], CASES[name].choices(*said), before[name, *said])
                right = expected(claims, name, *said)
                if got != right:
                    wrong.append(f"{keys[0]} on {name} {said}: {in_words(got)}, not {in_words(right)}")
            transaction.set_rollback(True)
    return wrong


def in_words(changes):
    return (
        "; ".join(sorted(f"{how} {', '.join(sorted(words))}".strip() for how, words in changes)) or "nothing"
    )


@pytest.fixture(autouse=True)
def _table(wren, isolde):
    set_the_table(wren, isolde)


def test_the_table_has_every_kind_of_roll():
    assert {case.kind for case in CASES.values()} == KINDS.keys()


def test_each_entry_reaches_the_rolls_that_its_rule_covers_and_no_others(wren):
    rows = []
    for kind, entries in TABLE.items():
        for slug, claims in entries.items():
            names = [name for name in CASES if kind != "ability" or name not in BEYOND_HER_ABILITIES]
            rows.append(([f"{kind}/{slug}"], claims, list(cells(claims, names))))
    wrong = wrong_cells(wren, rows)
    assert not wrong, "\n".join(wrong)


def test_no_ability_changes_a_roll_that_no_princess_throws(wren):
    places = [
        (name, "grace", said) for name in BEYOND_HER_ABILITIES for said in ((), ("higher-tier", "trade"))
    ]
    wrong = wrong_cells(wren, [([f"ability/{slug}" for slug in ABILITIES], [], places)])
    assert not wrong, "\n".join(wrong)


def test_no_other_entry_changes_a_roll_before_its_dice(wren):
    listed = {f"{kind}/{slug.partition(':')[0]}" for kind, entries in TABLE.items() for slug in entries}
    others = [rule.key for rule in shipped_rules() if rule.modifiers and rule.key not in listed]
    places = [(name, "grace", ()) for name in CASES]
    places += [("action", action, (each,)) for action, each in zip(ACTIONS * 2, CIRCUMSTANCES, strict=False)]
    wrong = wrong_cells(wren, [(others, [], places)])
    assert not wrong, "\n".join(wrong)
