from django.urls import path

from side_games.realm.turn import views

urlpatterns = [
    path("sheet/close-phase/", views.close_phase, name="realm_sheet_close"),
    path("sheet/undo-turn/", views.undo_turn, name="realm_sheet_undo"),
    path("sheet/<slug:ref>/ready/", views.say_ready, name="realm_sheet_ready"),
]
