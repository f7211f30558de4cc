from play.models import Aid, Consequence, GroupAction, Proposal, Roll, Trouble
from play.rolls.moves import consequences, negotiation, teamwork
from play.rolls.moves.rolls import roll_action, roll_fortune
from play.rolls.rules.choices import ActionChoices, FortuneChoices
from tests.access.table import GM, HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.factories import AffairFactory, KingdomFactory, TraitFactory
from tests.table import play


@thing
def roll_entry(world):
    return play(world.holder, roll_action, world.princess, ActionChoices("flash", "risky"), dice=(4, 4))


@thing
def roll(world):
    return Roll.objects.get(campaign=world.roll_entry.campaign)


@thing
def affair(world):
    return AffairFactory(kingdom=world.kingdom)


@thing
def ended_affair(world):
    return AffairFactory(kingdom=world.kingdom, step="free-time")


@thing
def trouble(world):
    return Trouble.objects.create(campaign=world.campaign, kingdom=world.kingdom, name="Moths", text="Many.")


@thing
def young_kingdom(world):
    return KingdomFactory(campaign=world.campaign, founding="grudge")


@thing
def proposal(world):
    play(world.holder, negotiation.propose, world.princess, ActionChoices("flash", "risky"))
    return Proposal.objects.get(campaign=world.campaign)


@thing
def aid(world):
    play(world.gm, negotiation.offer_bargain, world.princess, "Her hat")
    return Aid.objects.get(campaign=world.campaign)


@thing
def assist(world):
    play(world.holder, negotiation.offer_assist, world.second_princess, world.princess)
    return Aid.objects.get(campaign=world.campaign, kind="assist")


@thing
def secret_roll_entry(world):
    return play(world.gm, roll_fortune, FortuneChoices(1, secret=True))


@thing
def group_action(world):
    play(world.holder, teamwork.lead_group, world.princess, [world.second_princess], action="grace")
    return GroupAction.objects.get(campaign=world.campaign)


@thing
def consequence(world):
    play(world.gm, consequences.name_consequence, world.princess, "harm", 2)
    return Consequence.objects.get(campaign=world.campaign)


@thing
def fairy(world):
    return TraitFactory(princess=world.princess, rule="companion/fairy")


WAITING = (the.proposal, the.aid, the.group_action, the.consequence)
BUSY = (the.second_princess, the.harm, the.clock, the.project, the.roll, the.ended_affair, the.trouble)

ROWS = [
    page("table", who=MEMBERS),
    page("kingdom_table", the.kingdom, who=MEMBERS, needs=BUSY + WAITING),
    *(
        form("table_roll", kind, who=PLAYERS, needs=(the.subjects, the.princess))
        for kind in ("subjects", "border")
    ),
    *(
        form("roll", the.princess, kind, who=HOLDER, needs=(the.subjects, the.second_princess))
        for kind in ("group", "set-up", "command", "gather", "fumble", "explosion", "spark", "spell")
    ),
    form("roll_table", who=PLAYERS),
    form("set_scene", the.kingdom, who=GM),
    tap("end_scene", the.kingdom, who=GM),
    form("call_for_roll", the.kingdom, who=GM),
    form("explode", the.kingdom, who=GM),
    form("set_terms", the.proposal, who=GM),
    form("reply_to_proposal", the.proposal, who=PLAYERS, data={"text": "Careful!"}),
    tap("withdraw_proposal", the.proposal, who=HOLDER),
    form("reply_to_roll", the.roll, who=PLAYERS, data={"text": "Ouch"}),
    form("offer_bargain", who=PLAYERS),
    form("offer_assist", who=PLAYERS),
    tap("assist_anyway", the.assist, who=HOLDER),
    tap("withdraw_aid", the.aid, who=HOLDER),
    tap("finish_group", the.group_action, who=HOLDER),
    tap("take_consequence", the.consequence, who=HOLDER),
    form("protect", the.consequence, who=PLAYERS),
    tap("resist_with_harm", the.consequence, who=HOLDER),
    tap("withdraw_consequence", the.consequence, who=GM),
    tap("use_ability", the.fairy, who=HOLDER),
    tap("sacrifice_fairy", the.fairy, who=HOLDER),
    page("more_moves", the.princess, who=HOLDER, needs=(the.fairy, the.subjects)),
    form("lead_group", the.princess, who=HOLDER),
    form("name_consequence", the.princess, who=HOLDER),
    form("protect_companion", the.princess, who=HOLDER, needs=(the.fairy,)),
    form("produce_item", the.princess, who=HOLDER),
    form("flash_back", the.princess, who=HOLDER),
    form("found_kingdom", who=GM),
    form("move_in", who=GM),
    page("founding", the.young_kingdom, who=GM),
    form("founding_step", the.young_kingdom, "grudge", who=GM),
    tap("skip_founding_step", the.young_kingdom, "grudge", who=GM),
    form("set_up", the.kingdom, who=GM, needs=(the.relation, the.princess, the.clock)),
    form("fortune", who=PLAYERS, data={"pool": 2}),
    form("roll", the.princess, "action", who=HOLDER),
    form("roll", the.princess, "resist", who=HOLDER),
    form("roll", the.princess, "regain-spark", who=HOLDER),
    form("amend", the.roll_entry, who=GM),
    tap("reveal_roll", the.secret_roll_entry, who=GM),
    form("apply_roll", the.roll, who=PLAYERS),
]
