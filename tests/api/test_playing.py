import pytest

from campaigns.models import Entry
from play.models import Roll
from tests.api.bot import Bot
from tests.factories import ClockFactory, PrincessFactory
from tests.table import Browser, fresh, undo


@pytest.fixture
def wren(kingdom, player):
    return PrincessFactory(kingdom=kingdom, holder=player, flash=2)


def roll(bot, princess, **body):
    return bot.post(f"princesses/{princess.ref}/action-roll", **{"action": "flash", **body})


def test_an_action_roll_is_the_move_that_the_page_makes(wren, player, gm):
    choices = {"action": "flash", "position": "risky", "effect": 2, "push": "stress"}
    Browser(player).send("roll", wren, "action", **choices, faces="6 3")
    by_page = Entry.objects.get()
    undo(gm, by_page)
    entry = roll(Bot(player), wren, push="stress", faces=[6, 3]).json()["entry"]
    assert [line["text"] for line in entry["lines"]] == [line["text"] for line in by_page.lines]
    dice = next(line["dice"] for line in entry["lines"] if line["dice"])
    assert (dice["faces"], dice["outcome"], fresh(wren).stress) == ([6, 3], "success", 2)


def test_the_odds_come_from_her_sheet(wren, player):
    odds = Bot(player, "read").read(f"princesses/{wren.ref}/odds", action="flash")
    assert (odds["pool"], odds["chances"]["critical"]) == (2, pytest.approx(1 / 36))


@pytest.mark.parametrize("pool", [0, -1])
def test_a_pool_of_no_dice_rolls(player, pool):
    assert Bot(player).post("fortune-roll", pool=pool).status_code == 200
    assert Roll.objects.get().pool == pool


@pytest.mark.parametrize(
    "body",
    [
        {"action": "dance"},
        {"faces": [6]},
        {"faces": [6, 7]},
        {"faces": [63]},
        {"goal": "x" * 501},
        {"goal": "\0"},
        {"goal": "\ud800"},
        {"effect": True},
        {"wild": 10**30},
        {"clock": "nothing"},
        {"push_for_die": "stress"},
        {"pool": 9},
    ],
    ids=lambda body: ascii(body)[:30],
)
def test_bad_input_is_named_and_rolls_nothing(wren, player, body):
    response = roll(Bot(player), wren, **body)
    assert (response.status_code, list(response.json()["fields"])) == (422, list(body))
    assert not Entry.objects.exists()


@pytest.mark.parametrize(("body", "status"), [("{", 400), ("[]", 422), ("", 422), ("null", 422)])
def test_a_body_that_is_no_object_gets_a_message(player, body, status):
    bot = Bot(player)
    response = bot.client.post(bot.root + "fortune-roll", body, content_type="application/json")
    assert (response.status_code, bool(response.json()["message"])) == (status, True)


def test_a_players_secret_roll_is_refused_and_not_made_in_public(player):
    assert list(Bot(player).post("fortune-roll", pool=1, secret=True).json()["fields"]) == ["secret"]
    assert not Roll.objects.exists()


def test_house_rules_hold(player, campaign):
    campaign.real_dice = False
    campaign.save()
    answer = Bot(player).post("fortune-roll", pool=1, faces=[6]).json()
    assert (answer["error"], answer["message"]) == ("refused", "The GM has turned real dice off.")


def test_a_question_is_answered_by_sending_its_token(kingdom, gm):
    retired, bot = PrincessFactory(kingdom=kingdom, retirement="stays"), Bot(gm)
    asked = roll(bot, retired, key="one")
    assert (asked.status_code, asked.json()["error"], Roll.objects.count()) == (409, "needs_confirmation", 0)
    assert roll(bot, retired, key="one", confirmed=[asked.json()["confirm"]]).status_code == 200
    assert Roll.objects.count() == 1


def test_a_key_applies_once_and_fits_one_request(gm):
    clock, bot = ClockFactory(campaign=gm.campaign), Bot(gm)
    path = f"clocks/{clock.ref}/tick"
    first, again = bot.post(path, "k", delta=1), bot.post(path, "k", delta=1)
    assert (again.json(), again["Idempotent-Replayed"]) == (first.json(), "true")
    assert "Idempotency-Key" in bot.post(path, "k", delta=2).json()["fields"]
    assert bot.post(path, delta=1).json()["clock"]["filled"] == 2
    assert bot.post(path, delta=9).json()["clock"]["filled"] == 4
    assert bot.post(path, delta=1).json()["entry"] is None


def test_two_members_may_use_the_same_key(gm, player):
    for member in (gm, player):
        Bot(member).post("fortune-roll", "1", pool=1)
    assert Roll.objects.count() == 2


def test_the_wrong_method_is_told_so_in_json(player):
    response = Bot(player).get("fortune-roll")
    assert (response.status_code, response["Allow"], response.json()["error"]) == (
        405,
        "POST",
        "wrong_method",
    )
