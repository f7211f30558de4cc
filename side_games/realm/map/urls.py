from django.urls import path

from side_games.realm.map.views import land, settlements

urlpatterns = [
    path("map/", land.whole_map, name="realm_map"),
    path("map/new/", land.new_map, name="realm_new_map"),
    path("map/paint/", land.paint, name="realm_paint"),
    path("map/hexes/<slug:ref>/", land.one_hex, name="realm_hex"),
    path("map/hexes/<slug:ref>/give-up/", land.give_up_hex, name="realm_give_up_hex"),
    path("map/hexes/<slug:ref>/clear/", land.clear_monster, name="realm_clear_monster"),
    path("map/hexes/<slug:ref>/settle/", settlements.place, name="realm_place_settlement"),
    path("map/settlements/<slug:ref>/", settlements.edit, name="realm_edit_settlement"),
    path("map/settlements/<slug:ref>/remove/", settlements.remove, name="realm_remove_settlement"),
    path("map/settlements/<slug:ref>/rebellion/", settlements.rule_on_rebellion, name="realm_set_rebellion"),
    path("map/settlements/<slug:ref>/secede/", settlements.secede, name="realm_secede"),
    path("map/settlements/<slug:ref>/specialise/", settlements.specialise, name="realm_specialise"),
    path("map/skills/<slug:ref>/drop/", settlements.drop_specialisation, name="realm_drop_specialisation"),
]
