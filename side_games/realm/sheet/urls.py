from django.urls import URLPattern, path

from campaigns.models import Role
from campaigns.web.guard import View
from side_games.realm.models import Bond, Edge, Effect, Holding, Leader, Realm, SpyNetwork
from side_games.realm.moves.turn import close_phase
from side_games.realm.sheet.forms import possessions as lists
from side_games.realm.sheet.forms.realms import OverrideRealmForm
from side_games.realm.sheet.forms.ruling import GiftForm, LeaderForm, NewLeaderForm
from side_games.realm.sheet.moves import leaders, possessions, rewinding
from side_games.realm.sheet.moves.overrides import override_realm
from side_games.realm.sheet.moves.ruling import give_funding
from side_games.realm.sheet.views import actions, pages
from side_games.realm.sheet.views.actions import button, dialog

GM, PLAYER = Role.GM, Role.PLAYER
_BASE = "These are its own scores, before modifiers and Size."
_HANDSHAKE = "A handshake deal takes no action, and only the two realms hear of it."

_ON_A_ROW: dict[str, View] = {
    "ready": actions.ready,
    "check": actions.check,
    "gift": dialog(PLAYER, Realm, GiftForm, give_funding, "Give Funding", intro=_HANDSHAKE, button="Give it"),
    "override": dialog(GM, Realm, OverrideRealmForm, override_realm, "Change {}", intro=_BASE),
    "new_leader": dialog(PLAYER, Realm, NewLeaderForm, leaders.add_leader, "A leader for {}"),
    "leader": dialog(PLAYER, Leader, LeaderForm, leaders.edit_leader, "{}", "realm_sheet_remove_leader"),
    "remove_leader": button(PLAYER, Leader, leaders.remove_leader),
    "new_effect": dialog(GM, Realm, lists.NewEffectForm, possessions.grant_effect, "A modifier for {}"),
    "effect": dialog(
        GM, Effect, lists.EffectForm, possessions.override_modifier, "{}", "realm_sheet_remove_effect"
    ),
    "remove_effect": button(GM, Effect, possessions.take_away),
    "new_edge": dialog(GM, Realm, lists.NewEdgeForm, possessions.grant_edge, "An edge for {}"),
    "edge": dialog(GM, Edge, lists.EdgeForm, possessions.override_modifier, "{}", "realm_sheet_remove_edge"),
    "remove_edge": button(GM, Edge, possessions.take_away),
    "new_holding": dialog(
        GM, Realm, lists.HoldingForm, possessions.grant_holding, "A law or discovery for {}"
    ),
    "remove_holding": button(GM, Holding, possessions.take_away),
    "new_bond": dialog(GM, Realm, lists.BondForm, possessions.make_bond, "A bond for {}"),
    "remove_bond": button(GM, Bond, possessions.break_bond),
    "new_network": dialog(GM, Realm, lists.NewNetworkForm, possessions.plant_network, "A spy network for {}"),
    "network": dialog(
        GM,
        SpyNetwork,
        lists.NetworkForm,
        possessions.override_network,
        "A spy network",
        "realm_sheet_remove_network",
    ),
    "remove_network": button(GM, SpyNetwork, possessions.remove_network),
}

urlpatterns: list[URLPattern] = [
    path("", pages.realm_page, name="realm"),
    path("realms/<slug:ref>/", pages.realm_page, name="realm_page"),
    path("realms/<slug:ref>/report/<int:turn>/", pages.report, name="realm_sheet_report"),
    path("news/<int:turn>/", pages.report, name="realm_sheet_news"),
    path("sheet/found/", actions.found, name="realm_sheet_found"),
    path("sheet/close-phase/", actions.turn_button(close_phase), name="realm_sheet_close"),
    path("sheet/undo-turn/", actions.turn_button(rewinding.undo), name="realm_sheet_undo"),
    *(
        path(f"sheet/<slug:ref>/{name.replace('_', '-')}/", view, name=f"realm_sheet_{name}")
        for name, view in _ON_A_ROW.items()
    ),
]
