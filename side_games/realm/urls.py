from side_games.realm.difficulty import urls as difficulty
from side_games.realm.economics import urls as economics
from side_games.realm.map import urls as map_urls
from side_games.realm.proclamations import urls as proclamations
from side_games.realm.sheet import urls as sheet
from side_games.realm.turn import urls as turn

urlpatterns = [
    *sheet.urlpatterns,
    *turn.urlpatterns,
    *map_urls.urlpatterns,
    *proclamations.urlpatterns,
    *economics.urlpatterns,
    *difficulty.urlpatterns,
]
