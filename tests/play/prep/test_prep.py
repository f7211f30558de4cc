from play.affairs import moves as affairs
from play.models import Affair, Prop, Scene
from play.prep import moves as preparing
from tests.table import Browser, play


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
