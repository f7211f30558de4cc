import pytest

from tests.factories import ClockFactory
from tests.table import Browser, fresh, told


def carry(gm, becomes, amount, **rows):
    named = {name: row.ref for name, row in rows.items()}
    return Browser(gm).send("carry_result", cause="The duel", becomes=becomes, amount=amount, **named)


def test_a_result_becomes_ticks_stress_harm_or_standing(gm, princess):
    clock = ClockFactory(campaign=gm.campaign)
    standing = princess.kingdom.standing
    carry(gm, "ticks", 2, clock=clock)
    carry(gm, "stress", 3, princess=princess)
    carry(gm, "harm", 2, princess=princess)
    carry(gm, "standing", 1, kingdom=princess.kingdom)
    assert (fresh(clock).filled, fresh(princess).stress) == (2, 3)
    assert list(princess.harms.values_list("level", "text")) == [(2, "The duel")]
    assert fresh(princess.kingdom).standing == standing + 1


@pytest.mark.parametrize(
    ("becomes", "amount", "message"),
    [("harm", 9, "Harm has levels"), ("stress", 0, "change nothing"), ("ticks", 1, "Choose a clock")],
)
def test_a_mistake_is_named(gm, princess, becomes, amount, message):
    response = carry(gm, becomes, amount, princess=princess)
    assert response.status_code == 422
    assert message in response.text


def test_a_secret_clock_keeps_its_cause_secret(gm, player):
    carry(gm, "ticks", 1, clock=ClockFactory(campaign=gm.campaign, audience=""))
    assert told(gm)
    assert told(player) == ""
