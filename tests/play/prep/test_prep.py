import pytest

from play.affairs import moves as affairs
from play.models import Affair, Prop, Scene
from play.prep import moves as preparing
from tests.table import Browser, fresh, play


def seen_by(member):
    return "".join(
        Browser(member).open(page).text for page in ("table", "affairs", "chronicle", "latest_recap")
    )


def test_a_prepared_affair_is_revealed_piece_by_piece(gm, player, wren):
    play(gm, preparing.prepare_affair, wren.kingdom, "Goose day", "They honk")
    affair = Affair.objects.get()
    for kind, name, numbers in (
        ("threat", "Gander", {"tier": 2, "scale": 1}),
        ("clock", "Stampede", {}),
        ("reward", "Gold egg", {"treasure": 3}),
    ):
        play(gm, preparing.add_prop, affair, kind, name, **numbers)
    secrets = ("Goose day", "They honk", "Gander", "Stampede", "Gold egg")
    assert not any(word in seen_by(player) for word in secrets)
    play(gm, affairs.begin_prepared, affair)
    play(gm, preparing.reveal_prop, Prop.objects.get(kind="threat"))
    assert [word for word in secrets if word in seen_by(player)] == ["Goose day", "Gander"]
    assert (Scene.objects.get().their_tier, Scene.objects.get().scale) == (2, -1)
    assert Browser(gm).open("end_affair", affair).context["form"].initial["threat_tier"] == 2


@pytest.fixture
def hidden_affair(host, kingdom):
    host.do("prepare_affair", kingdom, name="Goose day")
    return Affair.objects.get()


def add(host, affair, kind, name, **numbers):
    host.do("add_prop", affair, kind, **host.form("add_prop", affair, kind) | {"name": name, **numbers})
    return Prop.objects.get(name=name)


@pytest.mark.parametrize("kind", ["clock", "threat", "reward"])
def test_revealing_one_piece_of_a_hidden_affair_keeps_its_name_secret(host, player, hidden_affair, kind):
    host.do("reveal_prop", add(host, hidden_affair, kind, "Stampede"))
    assert "Stampede" in seen_by(player)
    assert "Goose day" not in seen_by(player)


def test_discarding_an_affair_asks_about_its_clock_on_the_table(host, player, hidden_affair):
    prop = add(host, hidden_affair, "clock", "Stampede")
    host.do("reveal_prop", prop)
    assert "Stampede would go to Old clocks" in host.asked("discard_affair", hidden_affair)
    host.insist("discard_affair", hidden_affair)
    assert fresh(prop.clock).put_away
    assert "Goose day" not in seen_by(player)


@pytest.mark.parametrize(("is_counted", "stats"), [(False, (2, 2)), (True, (5, 6))])
def test_the_end_of_an_affair_asks_about_what_is_still_hidden(host, player, kingdom, is_counted, stats):
    host.begin()
    affair = host.affair
    props = [add(host, affair, "threat", "Gander", tier=3), add(host, affair, "reward", "Egg", treasure=4)]
    form = host.form("end_affair", affair)
    question = host.asked("end_affair", affair, **form)
    assert "Gander" in question
    assert "Egg" in question
    if is_counted:
        host.do("end_affair", affair, **form | {"counted": [prop.ref for prop in props]})
    else:
        host.insist("end_affair", affair, **form)
    host.apply("rewards")
    assert (fresh(kingdom).standing, fresh(kingdom).treasure) == stats
    assert ("Gander" in seen_by(player)) == is_counted
