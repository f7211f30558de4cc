from tests.side_games.pages import do, edit, press_undo
from tests.side_games.tags.factories import DeedFactory, StatusFactory, TagFactory
from tests.table import fresh


def test_power_that_was_spent_is_named_before_the_ruling_that_gave_it_is_undone(gm, player, hero):
    deed = DeedFactory(bearer=hero, power=1)
    ruling = edit(gm, "tags_overrule", deed, granted=2)
    do(player, "tags_spend", deed, "create", target=hero.ref, name="rope", size="3")
    asked = press_undo(gm, ruling)
    assert asked.status_code == 409
    assert "spends 3 Power" in asked.text


def test_power_that_came_back_and_was_spent_again_is_not_spent_twice_by_a_redo(player, hero):
    deed = DeedFactory(bearer=hero)
    rope = do(player, "tags_spend", deed, "create", target=hero.ref, name="rope", size="tag")
    taken_back = do(player, "undo", rope)
    do(player, "tags_spend", deed, "create", target=hero.ref, name="ladder", size="tag")
    assert press_undo(player, taken_back).status_code != 204
    assert fresh(deed).spent == 2


def test_a_removed_tag_does_not_return_beside_one_of_its_name(player, hero):
    removed = do(player, "tags_remove_tag", TagFactory(bearer=hero, name="Rope"))
    do(player, "tags_add", hero, helpful="rope")
    assert "cannot bear two tags of one name" in press_undo(player, removed).text


def test_nor_does_a_status(player, hero):
    gone = do(player, "tags_nudge", StatusFactory(bearer=hero, name="tired", boxes=1), delta=-1)
    do(player, "tags_add", hero, hindering="tired-2")
    assert "cannot bear two statuses of one name" in press_undo(player, gone).text
