"""The demo's kingdom gets its looks."""

from campaigns.engine.edits import Edits
from kingdoms.scenery import moves
from pw_site.demo.table import DemoTable


def add(table: DemoTable) -> None:
    kingdom = table.kingdom
    first, second, third, fourth = table.players
    table.play(moves.choose_terrain, kingdom, "orchard", by=first)
    table.play(moves.choose_crest, kingdom, "shield", "violet", "lantern", "gold", by=second)
    vault = kingdom.assets.get(rule="improvement/vault")
    table.play(moves.arrange_building, vault, Edits({"name": "The Piggy Bank"}), by=third)
    park = kingdom.assets.get(rule="improvement/park")
    table.play(moves.arrange_building, park, Edits({"name": "Moth Green"}), 5, by=fourth)
