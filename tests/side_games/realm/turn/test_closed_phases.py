"""Undo against the turn: a phase that has closed, the limits on orders, and who runs a realm."""

import pytest
from bs4 import BeautifulSoup

from pw_site.api import showing
from side_games.realm.models import Order, Realm, Sentence, World
from tests.factories import PrincessFactory
from tests.side_games.pages import do, edit, press_undo
from tests.side_games.realm.economics.table import change, hex_at, report, town
from tests.side_games.realm.pages import region
from tests.table import Browser, fresh, told


def close_phase(gm):
    return do(gm, "realm_sheet_close", moment=World.objects.get().moment)


def undo_turn(gm):
    return do(gm, "realm_sheet_undo", moment=World.objects.get().moment)


@pytest.fixture
def orders_are_open(gm, world, ours, theirs):
    change(world, phase="orders")
    change(hex_at(5), explored_by=ours.ref)


def steal(member, realm, target):
    return do(member, "realm_order", realm, "steal", target=target.ref)


@pytest.mark.usefixtures("orders_are_open")
class TestOrders:
    def test_a_withdrawn_siege_does_not_return_once_orders_has_closed(self, gm, player, ours, theirs):
        do(player, "realm_order", ours, "siege", subject=town(theirs).ref)
        withdrawal = do(player, "realm_withdraw_order", Order.objects.get())
        steal(player, ours, theirs)
        close_phase(gm)
        refusal = press_undo(player, withdrawal)
        assert refusal.status_code == 403
        assert "Orders closes" in refusal.text
        assert not Order.objects.filter(kind="siege").exists()

    def test_a_steal_stands_once_its_target_is_warned(self, gm, player, ours, theirs):
        order = steal(player, ours, theirs)
        close_phase(gm)
        assert press_undo(player, order).status_code == 403
        assert Order.objects.count() == 1

    def test_the_gm_undoes_it_only_together_with_the_warning(self, gm, player, world, ours, theirs):
        order = steal(player, ours, theirs)
        close_phase(gm)
        assert "Orders closes" in press_undo(gm, order).text
        do(gm, "undo", order)
        assert (fresh(world).phase, Order.objects.count(), report(theirs)) == ("orders", 0, "")

    def test_a_withdrawn_order_does_not_return_as_a_fourth_action(self, gm, player, ours, theirs):
        do(player, "realm_order", ours, "taxation")
        withdrawal = do(player, "realm_withdraw_order", Order.objects.get())
        for _ in range(3):
            steal(player, ours, theirs)
        for member in (player, gm):
            assert "A realm has 3 actions" in press_undo(member, withdrawal).text
        assert Order.objects.count() == 3

    def test_it_returns_while_there_is_room(self, player, ours, theirs):
        do(player, "realm_order", ours, "taxation")
        withdrawal = do(player, "realm_withdraw_order", Order.objects.get())
        for _ in range(2):
            steal(player, ours, theirs)
        assert press_undo(player, withdrawal).status_code == 204

    def test_a_target_hears_of_the_gms_changes_in_defence(self, gm, player, teammate, world, ours, theirs):
        steal(player, ours, theirs)
        steal(teammate, theirs, ours)
        close_phase(gm)
        do(teammate, "realm_sheet_ready", theirs, moment="1:defence", is_ready="True")
        do(gm, "realm_withdraw_order", Order.objects.get(realm=ours))
        do(gm, "realm_order", ours, "siege", subject=town(theirs).ref)
        do(player, "realm_sheet_ready", ours, moment="1:defence", is_ready="True")
        assert "Called off: Steal" in report(theirs)
        assert "Coming: Siege" in report(theirs)
        assert "Lanternfall" not in told(teammate).replace("against Lanternfall", "")
        assert fresh(world).phase == "defence"

    def test_the_last_target_to_finish_defence_is_named_only_to_the_gm(
        self, gm, player, teammate, world, ours, theirs
    ):
        steal(player, ours, theirs)
        close_phase(gm)
        closing = do(teammate, "realm_sheet_ready", theirs, moment="1:defence", is_ready="True")
        assert fresh(world).phase != "defence"
        browser = Browser(player)
        log = BeautifulSoup(browser.open("chronicle").text, "html.parser").select_one(".log").text
        for page in (log, browser.open("chronicle_csv").getvalue().decode()):
            assert "Defence closes" in page
            assert teammate.name not in page
        assert "· The table" in browser.open("search", q="Defence closes").text
        assert "Defence closes" not in browser.open("chronicle", person=teammate.ref).text
        assert showing.entry(player, closing).actor == "The table"
        assert "Defence closes" in Browser(gm).open("chronicle", person=teammate.ref).text

    @pytest.mark.parametrize(("stability", "is_offered"), [(1, False), (2, False), (3, True)])
    def test_a_raid_is_offered_only_with_an_army_to_send(self, player, ours, stability, is_offered):
        change(ours, stability=stability)
        link = Browser(player).url("realm_order", ours, "raid")
        assert (link in region("now", player, ours)) == is_offered

    def test_a_fourth_action_is_offered_only_to_the_gm(self, gm, player, ours, theirs):
        for _ in range(3):
            steal(player, ours, theirs)
        link = Browser(player).url("realm_order", ours, "taxation")
        assert [link in region("now", member, ours) for member in (player, gm)] == [False, True]


def test_a_struck_sentence_does_not_return_as_a_fifth(player, ours):
    do(player, "realm_add_sentence", ours, text="Rejoice.")
    struck = do(player, "realm_strike_sentence", Sentence.objects.get())
    for _ in range(4):
        do(player, "realm_add_sentence", ours, text="Rejoice again.")
    assert "at most 4 sentences" in press_undo(player, struck).text


def test_a_second_law_that_the_gm_allows_stays_as_secret_as_the_draft(gm, player, teammate, ours, theirs):
    for _ in range(2):
        do(player, "realm_add_sentence", ours, text="Hear this.")
        edit(gm, "realm_tag_sentence", Sentence.objects.latest("pk"), "enact")
    assert "The GM overruled" in told(player)
    assert told(teammate) == ""


class TestWhoRunsARealm:
    @pytest.fixture
    def rivals(self, gm, player, teammate, world, kingdom):
        """Two realms in a campaign whose players share one kingdom."""
        for member in (player, teammate):
            PrincessFactory(kingdom=kingdom, holder=member)
        edit(gm, "realm_sheet_found", name="North", ruler="Wren", capital="Lampwick")
        edit(gm, "realm_sheet_found", name="South", ruler="Sloe", capital="Briar", kingdom="")
        return list(Realm.objects.order_by("pk"))

    def test_undoing_the_turn_leaves_each_realm_with_its_player(self, gm, player, teammate, rivals):
        north, south = rivals
        edit(gm, "realm_sheet_override", north, claimant=player.ref)
        edit(gm, "realm_sheet_override", south, claimant=teammate.ref)
        close_phase(gm)
        undo_turn(gm)
        assert [fresh(each).claimant for each in rivals] == [player, teammate]
        close_phase(gm)
        steal(player, north, south)
        assert "Steal against" not in told(teammate) + Browser(teammate).open("realm_page", north).text

    def test_it_does_even_if_one_edit_also_changed_a_number(self, gm, player, rivals):
        north = rivals[0]
        edit(gm, "realm_sheet_override", north, claimant=player.ref, funding=9)
        undone = undo_turn(gm)
        assert (fresh(north).claimant, fresh(north).funding) == (player, 5)
        do(gm, "undo", undone)
        assert (fresh(north).claimant, fresh(north).funding) == (player, 9)

    def test_it_is_chosen_at_founding(self, gm, player, teammate, world):
        edit(gm, "realm_sheet_found", name="North", ruler="Wren", capital="Lampwick", claimant=player.ref)
        north = Realm.objects.get()
        opened = [Browser(each).open("realm_sheet_check", north).status_code for each in (player, teammate)]
        assert opened == [200, 403]
