from campaigns.rules.audience import only
from side_games.tarot.models import Challenge, Deathblow, Draw, Excursion, Petition, Traveller
from tests.access.table import GM, HOLDER, MEMBERS, PLAYERS, form, page, tap, the
from tests.access.world import thing
from tests.side_games.tarot.factories import GiftFactory, ParticipantFactory


def _make(world, model, **fields):
    return model.objects.create(campaign=world.campaign, **fields)


@thing
def tarot_princess(world):
    return ParticipantFactory(campaign=world.campaign, princess=world.princess)


@thing
def tarot_guest(world):
    return ParticipantFactory(campaign=world.campaign)


@thing
def tarot_blessing(world):
    return GiftFactory(participant=world.tarot_princess)


@thing
def tarot_curse(world):
    return GiftFactory(participant=world.tarot_princess, kind="curse", audience=only(world.holder.ref))


@thing
def tarot_question(world):
    challenge = _make(world, Challenge, first=world.tarot_princess, difficulty=3)
    _make(world, Draw, challenge=challenge, side="first", card=0, suit="cups", skill=0, stars_lost=0)
    return challenge


@thing
def tarot_contest(world):
    return _make(world, Challenge, first=world.tarot_princess, second=world.tarot_guest)


@thing
def tarot_blow_at_her(world):
    return _make(world, Deathblow, target=world.tarot_princess, shift="The Penitent")


@thing
def tarot_her_blow(world):
    return _make(world, Deathblow, target=world.tarot_guest, striker=world.tarot_princess)


@thing
def tarot_excursion(world):
    excursion = _make(world, Excursion, name="the mill", driver="Barnaby")
    _make(world, Traveller, excursion=excursion, participant=world.tarot_princess)
    return excursion


@thing
def tarot_request(world):
    asker = {"participant": world.tarot_princess, "audience": only(world.holder.ref)}
    return _make(world, Petition, game_session=1, wish="A ball", **asker)


ON = {"needs": (the.games_on,)}
BUSY = (
    the.games_on,
    the.tarot_question,
    the.tarot_contest,
    the.tarot_her_blow,
    the.tarot_excursion,
    the.tarot_request,
    the.tarot_curse,
)
ROWS = [
    *(
        page(name, who=MEMBERS, needs=BUSY)
        for name in ("tarot", "tarot_deck", "tarot_downtime", "tarot_name_tags")
    ),
    tap("tarot_reshuffle", who=GM, **ON),
    *(form(f"tarot_{name}", who=PLAYERS, **ON) for name in ("join", "ask")),
    *(form(f"tarot_{name}", who=GM, **ON) for name in ("guest", "set_out")),
    *(
        form(f"tarot_{name}", the.tarot_princess, who=HOLDER, **ON)
        for name in ("edit", "add_gift", "solo", "contest")
    ),
    tap("tarot_stars", the.tarot_princess, who=HOLDER, data={"delta": 1}, **ON),
    form("tarot_edit_gift", the.tarot_blessing, who=HOLDER, **ON),
    *(tap(f"tarot_{name}", the.tarot_blessing, who=HOLDER, **ON) for name in ("remove_gift", "use_blessing")),
    form("tarot_tell_curse", the.tarot_curse, who=HOLDER, secret=True, **ON),
    form("tarot_draw", the.tarot_contest, "first", who=HOLDER, data={"suit": "cups"}, **ON),
    form("tarot_draw", the.tarot_contest, "second", who=GM, data={"suit": "cups"}, **ON),
    tap("tarot_answer", the.tarot_question, who=HOLDER, data={"answer": True}, **ON),
    tap("tarot_interrupt", the.tarot_contest, the.tarot_blessing, who=HOLDER, **ON),
    tap("tarot_interrupt", the.tarot_contest, the.tarot_curse, who=HOLDER, secret=True, **ON),
    tap("tarot_call_off", the.tarot_contest, who=HOLDER, **ON),
    form("tarot_rule", the.tarot_contest, who=GM, **ON),
    form("tarot_aim", the.tarot_guest, who=PLAYERS, **ON),
    form("tarot_speak", the.tarot_blow_at_her, who=HOLDER, **ON),
    form("tarot_shift", the.tarot_blow_at_her, who=PLAYERS, **ON),
    tap("tarot_stay", the.tarot_her_blow, who=HOLDER, **ON),
    tap("tarot_land", the.tarot_her_blow, who=GM, **ON),
    tap("tarot_tick", the.tarot_excursion, who=GM, data={"delta": 1}, **ON),
    tap("tarot_turn_back", the.tarot_excursion, who=HOLDER, **ON),
    tap("tarot_withdraw", the.tarot_request, who=HOLDER, secret=True, **ON),
    *(form(f"tarot_{name}", the.tarot_request, who=GM, **ON) for name in ("spread", "reading")),
]
