from django.urls import path

from side_games.realm.economics import views

urlpatterns = [
    path("economics/<ref>/order/<slug:kind>/", views.give_order, name="realm_order"),
    path("economics/<ref>/defend/", views.defend, name="realm_defend"),
    path("economics/<ref>/routes/<other>/close/", views.close_route, name="realm_close_route"),
    path("orders/<ref>/withdraw/", views.withdraw_order, name="realm_withdraw_order"),
    path("orders/<ref>/result/", views.force_result, name="realm_force_order"),
    path("orders/<ref>/answer/", views.answer_deal, name="realm_answer_deal"),
    path("economics/resources/<ref>/move/", views.move_resource, name="realm_move_resource"),
    path("economics/networks/<ref>/disband/", views.disband_network, name="realm_disband_network"),
]
