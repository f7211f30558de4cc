from django.urls import URLPattern, path

from campaigns.models import Role
from campaigns.web.guard import View
from side_games.realm.models import Bond, Edge, Effect, Holding, Leader, Realm, SpyNetwork
from side_games.realm.sheet.forms import possessions as lists
from side_games.realm.sheet.forms.realms import OverrideRealmForm
from side_games.realm.sheet.forms.ruling import GiftForm, LeaderForm, NewLeaderForm
from side_games.realm.sheet.moves import leaders, possessions
from side_games.realm.sheet.moves.overrides import override_realm
from side_games.realm.sheet.moves.ruling import give_funding
from side_games.realm.sheet.views import actions, pages
from side_games.realm.sheet.views.actions import button, dialog

_OWN_SCORES = "These are its own scores, before modifiers and Size."
_HANDSHAKE = "A handshake deal takes no action, and only the two realms hear of it."

# Each is served at sheet/<ref>/<name>/, under the URL name realm_sheet_<name>. A title's {} is its row.
_ON_A_ROW: dict[str, View] = {
    "check": actions.check,
    "gift": dialog(
        Role.PLAYER, Realm, GiftForm, give_funding, "Give Funding", intro=_HANDSHAKE, button="Give it"
    ),
    "override": dialog(Role.GM, Realm, OverrideRealmForm, override_realm, "Change {}", intro=_OWN_SCORES),
    "new_leader": dialog(Role.PLAYER, Realm, NewLeaderForm, leaders.add_leader, "A leader for {}"),
    "leader": dialog(Role.PLAYER, Leader, LeaderForm, leaders.edit_leader, "{}", "realm_sheet_remove_leader"),
    "remove_leader": button(Role.PLAYER, Leader, leaders.remove_leader),
    "new_effect": dialog(Role.GM, Realm, lists.NewEffectForm, possessions.grant_effect, "A modifier for {}"),
    "effect": dialog(
        Role.GM, Effect, lists.EffectForm, possessions.override_modifier, "{}", "realm_sheet_remove_effect"
    ),
    "remove_effect": button(Role.GM, Effect, possessions.take_away),
    "new_edge": dialog(Role.GM, Realm, lists.NewEdgeForm, possessions.grant_edge, "An edge for {}"),
    "edge": dialog(
        Role.GM, Edge, lists.EdgeForm, possessions.override_modifier, "{}", "realm_sheet_remove_edge"
    ),
    "remove_edge": button(Role.GM, Edge, possessions.take_away),
    "new_holding": dialog(
        Role.GM, Realm, lists.HoldingForm, possessions.grant_holding, "A law or discovery for {}"
    ),
    "remove_holding": button(Role.GM, Holding, possessions.take_away),
    "new_bond": dialog(Role.GM, Realm, lists.BondForm, possessions.make_bond, "A bond for {}"),
    "remove_bond": button(Role.GM, Bond, possessions.break_bond),
    "new_network": dialog(
        Role.GM, Realm, lists.NewNetworkForm, possessions.plant_network, "A spy network for {}"
    ),
    "network": dialog(
        Role.GM,
        SpyNetwork,
        lists.NetworkForm,
        possessions.override_network,
        "A spy network",
        "realm_sheet_remove_network",
    ),
    "remove_network": button(Role.GM, SpyNetwork, possessions.remove_network),
}

urlpatterns: list[URLPattern] = [
    path("", pages.realm_page, name="realm"),
    path("realms/<slug:ref>/", pages.realm_page, name="realm_page"),
    path("realms/<slug:ref>/report/<int:turn>/", pages.report, name="realm_sheet_report"),
    path("news/<int:turn>/", pages.report, name="realm_sheet_news"),
    path("sheet/found/", actions.found, name="realm_sheet_found"),
    *(
        path(f"sheet/<slug:ref>/{name.replace('_', '-')}/", view, name=f"realm_sheet_{name}")
        for name, view in _ON_A_ROW.items()
    ),
]
