"""Three realms on a small map, left while they give their orders."""

from typing import Any

from pw_site.demo.side_games import realm_difficulty, realm_economics, realm_proclamations
from pw_site.demo.table import DemoTable
from side_games.realm.economics.moves.orders import give_order
from side_games.realm.map.moves.making import generate_map
from side_games.realm.queries.atlas import Atlas
from side_games.realm.sheet.moves.founding import found_realm
from side_games.realm.turn.moves.phases import close_phase

NEIGHBOURS = (("Thornmere", "Briar Keep", "Queen Sloe"), ("Honeycombe", "Waxminster", "The Apiarch"))
TURNS = 1


def play_phase(table: DemoTable) -> None:
    """Each realm makes random choices that the rules allow, and the GM closes the phase."""
    atlas = Atlas(table.campaign)
    for realm in atlas.realms:
        for part in (realm_proclamations, realm_economics, realm_difficulty):
            part.choose(table, realm)
    table.play(close_phase, atlas.world.moment)


def play(table: DemoTable) -> None:
    strong: dict[str, Any] = {"economy": 7, "loyalty": 7, "stability": 9, "funding": 10}
    table.play(generate_map, 8, 7)
    table.play(found_realm, table.kingdom.name, "Lampwick", table.princesses[0].name, table.kingdom, **strong)
    for names in NEIGHBOURS:
        table.play(found_realm, *names, **strong)
    atlas = Atlas(table.campaign)
    while atlas.realms and (atlas.world.turn <= TURNS or atlas.world.phase != "orders"):
        play_phase(table)
        atlas = Atlas(table.campaign)
    if atlas.realms:
        table.attempt(give_order, atlas.realms[0], "taxation")
