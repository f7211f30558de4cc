from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Clock, Entry, JournalEntry
from catalogue.queries import book_of
from play.affairs.moves import engage
from play.models import Affair, Scene, ScenePart
from play.prep.outline import Outline
from play.prep.queries import Prep
from play.rolls.rules.choices import EngagementChoices
from tests.play.evening import words
from tests.table import fresh, play, told


def seen_by(seat):
    return "".join(seat.open(page).text for page in ("table", "chronicle", "latest_recap", "journal"))


def on_the_table():
    return {clock.name: clock.visibility for clock in Clock.objects.filter(put_away=False)}


def test_a_scenes_clocks_and_threats_wait_for_it(host, begun):
    assert on_the_table() == {}
    page = words(host.table())
    assert "Start: Hush: dance" in page
    assert "Footmen" not in page


def test_one_tap_starts_a_scene_and_shows_players_only_what_is_there(host, hers, begun):
    host.do("start_planned_scene", begun.scenes.first())
    scene = Scene.objects.get()
    assert (scene.threat, scene.their_tier, scene.scale, scene.position) == ("Vesper", 2, -1, "desperate")
    assert on_the_table() == {"Midnight": "public", "Hush: poison": "secret"}
    seen = seen_by(hers) + hers.open("journal_entry", scene.place).text
    assert all(word in seen for word in ("Vesper", "Lamp Hall", "It glitters.", "Midnight"))
    assert not any(word in seen for word in ("Hush", "Footmen", "Invitation", "Flood", "fears the dark"))
    at_hand = words(host.table())
    assert all(word in at_hand for word in ("Hush: see", "Footmen", "Invitation", "Next: Hush: cellar"))


def test_starting_a_scene_applies_once_and_is_one_undo(host, hers, begun):
    dance = begun.scenes.first()
    entry = host.do("start_planned_scene", dance)
    assert host.do("start_planned_scene", dance) == entry
    host.do("undo", entry)
    assert (fresh(dance).state, on_the_table()) == ("waiting", {})
    assert not JournalEntry.objects.filter(audience="*").exists()
    assert "Hush" not in seen_by(hers)


def test_the_next_scene_ends_the_last_and_puts_its_full_clocks_away(host, begun):
    dance, cellar = begun.scenes.all()
    host.do("start_planned_scene", dance)
    host.do("tick_clock", Clock.objects.get(name="Midnight"), delta=6)
    host.do("start_planned_scene", cellar)
    scene = Scene.objects.get()
    assert (scene.threat, scene.place, scene.position, scene.effect) == ("Footmen", "", "risky", 1)
    assert on_the_table() == {"Hush: poison": "secret", "Flood": "name-only"}
    assert [each.state for each in begun.scenes.all()] == ["played", "running"]


def test_the_first_scene_opens_at_the_engagement_rolls_position(host, begun):

    approach = book_of(begun.campaign).of("approach")[0].key
    play(host.member, engage, EngagementChoices(begun.ref, approach), dice=[6])
    host.do("start_planned_scene", begun.scenes.first())
    assert Scene.objects.get().position == "controlled"


def test_a_place_whose_title_a_player_has_taken_does_not_hold_up_the_scene(host, hers, begun):
    hers.do("new_journal_entry", name="Lamp Hall", kind="lore")
    host.do("start_planned_scene", begun.scenes.first())
    assert Scene.objects.values_list("threat", "place").get() == ("Vesper", "")
    assert "stays secret" in told(host.member)
    assert "stays secret" not in told(hers.member)


def test_a_threat_that_was_renamed_in_secret_keeps_the_name_that_players_know(host, hers, begun):
    dance, cellar = begun.scenes.all()
    host.do("start_planned_scene", dance)
    host.do("start_planned_scene", cellar)
    vesper = JournalEntry.objects.get(name="Vesper")
    host.do("edit_journal_entry", vesper, **host.form("edit_journal_entry", vesper) | {"name": "Hush: aunt"})
    host.do("start_planned_scene", dance)
    assert Scene.objects.get().threat == "Vesper"
    assert "Hush" not in seen_by(hers)


def test_the_cast_is_faced_and_a_secret_is_told_once(host, hers, begun):
    host.do("start_planned_scene", begun.scenes.first())
    host.do("face_cast", ScenePart.objects.filter(prop__name="Footmen").first())
    assert Scene.objects.get().threat == "Footmen"
    for _ in range(2):
        host.do("tell_secret", begun.secrets.get())
    assert told(hers.member).count("Discovered: She fears the dark.") == 1


def test_nothing_is_started_or_told_before_the_affair_begins(host, ball):
    assert "not under way" in host.refused("start_planned_scene", ball.scenes.first())
    assert "has not begun" in host.refused("tell_secret", ball.secrets.get())


def test_a_table_with_no_prep_asks_after_it_once_and_only_for_a_gm(host, hers):
    host.begin()
    for seat, expected in ((host, 1), (hers, 0)):
        with CaptureQueriesContext(connection) as queries:
            seat.table()
        # The table reads the affair's props in any case.
        others = [query["sql"] for query in queries if not query["sql"].startswith('SELECT "play_prop"')]
        assert sum("play_plannedscene" in sql or "play_secret" in sql for sql in others) == expected


def test_what_went_unused_is_carried_on_in_one_move(host, hers, begun):
    dance, cellar = begun.scenes.all()
    host.do("start_planned_scene", dance)
    host.do("face_cast", dance.parts.get(prop__name="Footmen"))
    host.insist("end_affair", begun, succeeded=True, wilds="none")
    assert [left.in_words for left in Prep(host.member).leftovers] == ["1 scene, 1 secret, 1 reward"]
    before = told(hers.member)

    entry = host.do("carry_leftovers", begun, **host.form("carry_leftovers", begun))
    sequel = Outline(Affair.objects.get(name="After The ball"))
    (scene,) = sequel.scenes
    assert (scene.row, scene.faced.who.name, scene.faced.who.is_revealed) == (cellar, "Footmen", False)
    assert {prop.name for prop in sequel.props} == {"Footmen", "Flood", "Hush: moonlight"}
    assert len(sequel.secrets) == 1
    assert begun.props.get(name="Footmen").is_revealed
    assert (Prep(host.member).leftovers, told(hers.member)) == ([], before)

    host.do("undo", entry)
    assert list(begun.scenes.all()) == [dance, cellar]


def test_some_leftovers_join_a_prepared_affair_and_the_rest_keep_their_cast(host, kingdom, begun):
    dance, cellar = begun.scenes.all()
    host.insist("end_affair", begun, succeeded=True, wilds="none")
    host.do("prepare_affair", kingdom, name="Geese")
    geese = Affair.objects.get(name="Geese")
    host.do("carry_leftovers", begun, chosen=[cellar.ref], into=geese.ref)
    for affair, scene in ((begun, dance), (geese, cellar)):
        assert list(affair.scenes.all()) == [scene]
        assert scene.parts.get(prop__name="Footmen").prop.affair == affair


def test_leftovers_are_dismissed_in_secret_and_stay_on_the_affairs_page(host, hers, begun):
    host.insist("end_affair", begun, succeeded=True, wilds="none")
    host.do("dismiss_leftovers", begun)
    assert Prep(host.member).leftovers == []
    assert not any(hers.member.sees(seen_by) for seen_by in Entry.objects.last().news["topics"].values())
    assert "Left unused: 2 scenes" in words(host.open("prepare", begun))
