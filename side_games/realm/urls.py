from django.urls import URLPattern

from side_games.realm.difficulty import urls as difficulty
from side_games.realm.economics import urls as economics
from side_games.realm.proclamations import urls as proclamations

urlpatterns: list[URLPattern] = [*proclamations.urlpatterns, *economics.urlpatterns, *difficulty.urlpatterns]
