import pytest

from campaigns.models import Clock, Entry, JournalEntry
from kingdoms.models import DeletedKingdom
from play.models import Affair, PlannedScene, ScenePart, Secret
from play.prep import building
from play.prep.outline import Outline
from tests.api.bot import Bot
from tests.archives.files import exported, imported
from tests.campaigns.open_pages import Streams, comparable
from tests.campaigns.test_secret_properties import discord_posts
from tests.discord.conftest import connect
from tests.play.evening import words
from tests.table import fresh


def plan(host, affair, **fields):
    host.do("plan_scene", affair, **host.form("plan_scene", affair) | fields)
    return Outline(affair).scenes[-1]


def edit(host, scene, **fields):
    return host.do("edit_planned_scene", scene, **host.form("edit_planned_scene", scene) | fields)


def in_brief(affair):
    outline = Outline(affair)
    scenes = [
        (
            scene.row.name,
            scene.place and scene.place.name,
            [member.who.name for member in scene.cast],
            [each.clock.name for each in scene.clocks],
            [handout.name for handout in scene.handouts],
        )
        for scene in outline.scenes
    ]
    return scenes, [secret.text for secret in outline.secrets]


def test_preparing_an_affair_leads_to_its_page(host, kingdom):
    response = host.send("start_preparing", kingdom, name="Geese", notes="Ask [[Lanternfall|home]]")
    page = host.get(response["HX-Redirect"])
    assert "Geese" in words(page)
    assert "[[" not in words(page)


def test_one_form_makes_a_scene_with_new_secret_people_a_place_a_clock_and_a_handout(host, ball):
    new = {"new_place": "The roof", "new_threat": "Owl", "new_threat_tier": 3, "new_people": "Pim\nvesper"}
    scene = plan(host, ball, name="Up", clock_name="Dawn", new_handout="A map", new_handout_text="X", **new)
    assert in_brief(ball)[0][-1] == ("Up", "The roof", ["Owl", "Pim", "Vesper"], ["Dawn"], ["A map"])
    assert (scene.faced.who.tier, scene.faced.person) == (3, None)
    assert not JournalEntry.objects.filter(audience="*").exists()
    host.insist("undo", Entry.objects.last())
    assert (ball.scenes.count(), JournalEntry.objects.count()) == (2, 3)


def test_a_title_that_is_taken_is_refused_at_its_field(host, ball):
    sent = host.form("plan_scene", ball) | {"name": "Up", "new_handout": "Vesper"}
    assert 'data-for="new_handout">The journal already has' in host.refused("plan_scene", ball, **sent)
    assert ball.scenes.count() == 2


def test_saving_a_scene_as_it_stands_changes_nothing(host, ball):
    before = Entry.objects.last()
    assert edit(host, ball.scenes.first()) == before


def test_an_edit_drops_what_was_unticked_and_keeps_what_another_gm_added(host, ball):
    dance = ball.scenes.first()
    stale = host.form("edit_planned_scene", dance)
    edit(host, dance, new_people="Pim", notes="Theirs")
    footmen = ball.props.get(name="Footmen")
    host.do("edit_planned_scene", dance, **stale | {"cast": [], "handouts": [], "threat": footmen.ref})
    scene = Outline(ball).scenes[0]
    assert sorted(member.who.name for member in scene.cast) == ["Footmen", "Pim"]
    assert (scene.faced.who, scene.handouts, scene.row.notes) == (footmen, [], "Theirs")


def test_scenes_are_reordered_and_removed_with_their_unused_clocks(host, ball):
    dance, cellar = ball.scenes.all()
    host.do("reorder_scene", cellar, delta=-1)
    host.do("reorder_scene", cellar, delta=-1)
    assert list(ball.scenes.all()) == [cellar, dance]
    host.do("remove_planned_scene", dance)
    assert [clock.name for clock in Clock.objects.all()] == ["Flood"]


def test_an_affair_holds_only_so_many_scenes(host, ball, monkeypatch):
    monkeypatch.setattr(building, "MOST_SCENES", 2)
    sent = host.form("plan_scene", ball) | {"name": "Up"}
    assert "at most 2 scenes" in host.refused("plan_scene", ball, **sent)


def test_a_player_can_remove_her_entry_from_under_a_scene_and_undo_that(host, hers, ball):
    hers.do("new_journal_entry", name="Pim", kind="person")
    pim = JournalEntry.objects.get(name="Pim")
    plan(host, ball, name="Up", threat=pim.ref)
    removal = hers.insist("remove_journal_entry", pim)
    assert Outline(ball).scenes[-1].cast == []
    hers.do("undo", removal)
    assert Outline(ball).scenes[-1].faced.who == pim


def test_a_gm_finds_scenes_and_secrets_by_search(host, ball):
    assert f"#scene-{ball.scenes.last().ref}" in host.open("search", q="cellar").text
    assert f"#secret-{ball.secrets.get().ref}" in host.open("search", q="fears the dark").text


def test_prep_survives_an_export_and_an_import(campaign, ball):
    imported(exported(campaign))
    assert in_brief(Affair.objects.exclude(campaign=campaign).get()) == in_brief(ball)


def test_prep_goes_and_returns_with_its_kingdom(host, kingdom, ball):
    before = in_brief(ball)
    host.insist("delete_kingdom", kingdom)
    assert not any(model.objects.exists() for model in (PlannedScene, ScenePart, Secret, Clock))
    host.insist("take_back_kingdom", DeletedKingdom.objects.get())
    assert in_brief(fresh(ball)) == before


def test_discarding_an_affair_takes_its_scenes_and_leaves_its_page(host, ball):
    assert host.send("discard_open_affair", ball)["HX-Redirect"] == host.url("prep")
    assert not any(model.objects.exists() for model in (PlannedScene, ScenePart, Secret))


@pytest.mark.parametrize("is_under_way", [False, True])
def test_preparing_changes_nothing_that_a_player_sees(host, hers, ball, wren, is_under_way):
    connect(host.member, "rolls", "recaps", "waits")
    if is_under_way:
        host.insist("begin_prepared", ball, **host.form("begin_prepared", ball))
        host.do("start_planned_scene", ball.scenes.first())
    hers.do("new_journal_entry", name="Pim", kind="person")
    pim = JournalEntry.objects.get(name="Pim")
    bot = Bot(hers.member)

    def channels():
        pages = ("table", "display", "affairs", "chronicle", "latest_recap", "journal", "old_clocks")
        seen = [hers.open(name).text for name in pages]
        seen += [hers.open("search", q="hush").text, hers.open("journal_entry", pim).text]
        return [*map(comparable, seen), *(bot.read(path) for path in ("clocks", "chronicle", "journal"))]

    before = channels()
    discord_before = discord_posts()
    streams = Streams()
    listener = streams.connect(hers, hers.url("stream"))
    streams.heard_by(listener)

    new = {"new_place": "Hush: roof", "clock_name": "Hush: dawn", "new_handout": "Hush: map"}
    scene = plan(host, ball, name="Hush: up", notes="Hush [[Pim]]", threat=pim.ref, **new).row
    edit(host, ball.scenes.first(), name="Hush: waltz", position="controlled", clock_name="Hush: tide")
    host.do("reorder_scene", scene, delta=-1)
    host.do("add_secret", ball, text="Hush: a wig")
    host.do("edit_secret", Secret.objects.last(), text="Hush: two wigs")
    host.do("edit_prop", ball.props.get(kind="reward"), name="Hush: jam", treasure=1)
    host.do("remove_planned_scene", ball.scenes.get(name="Hush: cellar"))
    host.do("undo", Entry.objects.last())

    assert channels() == before
    assert not streams.heard_by(listener)
    assert discord_posts() == discord_before


@pytest.mark.parametrize("field", ["new_place", "new_people", "new_handout"])
def test_a_name_that_no_link_could_hold_is_refused(host, ball, field):
    sent = host.form("plan_scene", ball) | {"name": "Up", field: "Inn [old]"}
    assert f'data-for="{field}">A name cannot hold' in host.refused("plan_scene", ball, **sent)


def test_a_secret_cannot_hold_a_comment_that_telling_it_would_read_out(host, ball):
    assert "take out the comment" in host.refused("add_secret", ball, text="He lies %%really the queen%%")


def test_saving_a_scenes_notes_keeps_a_threat_that_another_gm_chose_meanwhile(host, ball):
    scene = ball.scenes.first()
    drawn_earlier = host.form("edit_planned_scene", scene)
    edit(host, scene, new_threat="Rats")
    host.do("edit_planned_scene", scene, **drawn_earlier | {"notes": "Slowly."})
    assert Outline(ball).scenes[0].faced.who.name == "Rats"


def test_a_scene_that_is_saved_while_its_place_and_threat_are_gone_gets_them_back(host, ball):
    scene = ball.scenes.first()
    gone = JournalEntry.objects.filter(name__in=["Lamp Hall", "Vesper"])
    removals = [host.insist("remove_journal_entry", entry) for entry in gone]
    edit(host, scene, notes="Slowly.")
    for removal in removals:
        host.do("undo", removal)
    dance = Outline(ball).scenes[0]
    assert (dance.place.name, dance.faced.who.name) == ("Lamp Hall", "Vesper")


def test_discarding_an_affair_leaves_none_of_its_unused_clocks(host, ball):
    host.insist("discard_affair", ball)
    assert not Clock.objects.filter(name__in=["Midnight", "Flood"]).exists()


def test_an_affairs_file_links_to_a_renamed_person_by_her_new_name(host, ball):
    vesper = JournalEntry.objects.get(name="Vesper")
    host.do("edit_journal_entry", vesper, **host.form("edit_journal_entry", vesper) | {"name": "Queen Moth"})
    assert b"see [[Queen Moth" in host.open("export_affair", ball).getvalue()
