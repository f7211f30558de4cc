from django.urls import path

from side_games.realm.proclamations import views

urlpatterns = [
    path("proclamations/<str:ref>/", views.history, name="realm_proclamations"),
    path("proclamations/<str:ref>/add/", views.add_sentence, name="realm_add_sentence"),
    path("proclamations/<str:ref>/boost/", views.boost, name="realm_boost_proclamation"),
    path("proclamations/<str:ref>/skip/", views.skip, name="realm_skip_proclamation"),
    path("proclamations/<str:ref>/claim/", views.claim, name="realm_claim_abandoned"),
    path("proclaimed/<str:ref>/amend/", views.amend, name="realm_amend_proclamation"),
    path("sentences/<str:ref>/as/<slug:power>/", views.tag_sentence, name="realm_tag_sentence"),
    path("sentences/<str:ref>/strike/", views.strike_sentence, name="realm_strike_sentence"),
    path("bounties/<str:ref>/pay/", views.pay_bounty, name="realm_pay_bounty"),
    path("bounties/<str:ref>/overrule/", views.overrule_bounty, name="realm_overrule_bounty"),
]
