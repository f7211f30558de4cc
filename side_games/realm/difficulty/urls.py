from django.urls import path

from side_games.realm.difficulty import views

urlpatterns = [
    path("dilemmas/<slug:ref>/", views.decide, name="realm_decide"),
    path("difficulty/<slug:ref>/boost/", views.boost, name="realm_difficulty_boost"),
    path("difficulty/<slug:ref>/peace/", views.end_rebellion, name="realm_try_peace"),
    path("difficulty/<slug:ref>/give-up/<slug:place>/", views.give_up_lair, name="realm_give_up_lair"),
    path("difficulty/<slug:ref>/rout/<slug:place>/", views.rout_monsters, name="realm_rout_monsters"),
    path("difficulty/<slug:ref>/pacify/<slug:town>/", views.pacify, name="realm_pacify"),
    path("difficulty/<slug:ref>/foretell/", views.foretell, name="realm_foretell"),
    path("difficulty/<slug:ref>/bring/", views.bring_outcome, name="realm_bring_outcome"),
    path("troubles/<slug:ref>/end/", views.end_trouble, name="realm_end_trouble"),
    path("troubles/<slug:ref>/kill/", views.assassin_succeeds, name="realm_assassin_succeeds"),
    path("troubles/<slug:ref>/reword/", views.reword_demand, name="realm_reword_demand"),
]
