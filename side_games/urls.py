from django.urls import include, path

from side_games import views
from side_games.games import GAMES

urlpatterns = [
    path("games/", views.side_games, name="side_games"),
    path("games/carry/", views.carry_result, name="carry_result"),
    path("games/switch/<slug:game>/", views.switch_game, name="switch_game"),
    *(path(f"games/{slug}/", include(f"side_games.{slug}.urls")) for slug in GAMES),
]
