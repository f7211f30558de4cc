from side_games.realm.difficulty import urls as difficulty
from side_games.realm.economics import urls as economics
from side_games.realm.map import urls as map_urls
from side_games.realm.proclamations import urls as proclamations
from side_games.realm.sheet import urls as sheet

urlpatterns = [
    each for part in (sheet, map_urls, proclamations, economics, difficulty) for each in part.urlpatterns
]
