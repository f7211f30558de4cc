"""Realm turns: a monthly strategy game on a hex map.

`rules`, `models`, `queries` and `moves` hold what every feature shares. Each feature has the same layers,
and imports only from the features on the lines below its own:

    sheet
    turn
    map, proclamations, economics, difficulty
"""
