"""A giant and a band of goblins at the ford, one turn in."""

from typing import Any

from pw_site.demo.table import DemoTable
from side_games.facets.models import Combatant, Conflict
from side_games.facets.moves import combatants, conflicts, dangers
from side_games.facets.queries.plans import Choices, Throw, facets_on


def play(table: DemoTable) -> None:
    def add(weapon: str, armour: str, **sheet: Any) -> Combatant:
        sheet |= {"weapon": f"facets-weapon/{weapon}", "armour": f"facets-armour/{armour}"}
        table.play(combatants.add_combatant, **sheet)
        return Combatant.objects.filter(campaign=table.campaign).latest("pk")

    first, second = table.princesses[:2]
    knight = add(
        "broadsword", "chainmail", princess=first, agility=3, shield=True, facets=("Melee", "Protector")
    )
    archer = add("bow", "padded-leather", princess=second, agility=3, facets=("Keen eye",))
    giant = add(
        "giant-club",
        "hides",
        name="The giant of the ford",
        kind="greater",
        size=1,
        facets=("Battle-hardened", "Fast"),
    )
    goblins = add("dagger", "clothing", name="Reed goblins", kind="lesser", numbers=1, facets=("Sneaky",))
    table.play(combatants.add_facet, giant, "Secret: feels no pain", hidden=True)
    table.play(conflicts.engage, archer, goblins, 2)
    table.play(conflicts.engage, knight, giant)
    table.play(dangers.expose, archer, "facets-danger/cold")
    duel = Conflict.objects.get(hero=knight)
    ticked = tuple(each.ref for each in facets_on(knight, giant))
    table.play(conflicts.roll_exchange, duel, Choices("agility", ticked), Throw((6,)))
