"""The demo's prep: scenes for the affair that is under way, and one more affair for next time."""

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.models import JournalEntry
from campaigns.rules.audience import GMS
from kingdoms.models import Kingdom
from play.models import Affair
from play.prep import building
from play.rolls.queries.plans import scene_of
from pw_site.demo import adventure, people
from pw_site.demo.table import DemoTable


def _entry(move: Move, name: str) -> JournalEntry:
    return move.campaign.journalentry_set.get(name=name)


@move_kind("plan_scenes")
def _plan_tonight(move: Move, affair: Affair) -> None:
    move.say(f"Secret: scenes and secrets for {affair.name}", to=GMS)
    odile = _entry(move, "Odile Fauré")
    first = building.add_scene(
        move,
        affair,
        "Secret: lanterns going out",
        "Secret: the trees go dark row by row, towards [[The Leaning Lighthouse]]. "
        "[[Odile Fauré]] is out in her nightgown, **not** looking surprised.",
        place=_entry(move, people.ORCHARDS),
        position=scene_of(affair.kingdom_id).position,
    )
    # The table is in this scene already.
    move.set(first, state="running")
    building.add_cast(move, first, affair.props.filter(kind="threat").earliest("pk"), is_faced=True)
    building.add_cast(move, first, odile)
    note = "Secret: *Gone to borrow the light. Back by the next new moon. Do not water anything.*"
    building.add_handout(move, first, building.add_entry(move, "Secret: a note on a twig", "lore", note))

    second = building.add_scene(
        move,
        affair,
        "Secret: up the stairs",
        "Secret: there is one more landing than there was this morning.",
        place=_entry(move, "The ninth landing"),
    )
    building.add_cast(move, second, building.add_threat(move, affair, "Secret: the brooms", 1), is_faced=True)
    building.add_clock(move, affair, "Secret: the last lantern gutters", 4, scene=second)

    third = building.add_scene(
        move, affair, "Secret: a voice in the well", "Secret: she would rather bargain.", position="desperate"
    )
    building.add_cast(move, third, _entry(move, "Secret: the Root Duchess"), is_faced=True)
    building.add_cast(move, third, odile)
    for text in (
        "Secret: the lanterns are not being put out. They are being picked.",
        "Secret: Odile has a key to a door that is not there yet.",
        "Secret: every root in the orchard points at the well.",
    ):
        building.add_secret(move, affair, text)


@move_kind("plan_affair")
def _plan_next_time(move: Move, kingdom: Kingdom) -> None:
    notes = "Secret: the bees have elected a queen, and it is [[Wren]]. They will not hear of a recount."
    affair = building.add_affair(move, kingdom, "Secret: the coronation of the bees", notes)
    hive = building.add_entry(move, "Secret: the Parliament of Wax", "place", "Secret: it hums in committee.")
    summons = building.add_scene(
        move,
        affair,
        "Secret: a summons at breakfast",
        "Secret: it is spelled out in bees.",
        position="controlled",
    )
    building.add_cast(move, summons, _entry(move, "Odile Fauré"))
    debate = building.add_scene(move, affair, "Secret: the great debate", place=hive)
    building.add_cast(
        move, debate, building.add_threat(move, affair, "Secret: the Opposition", 2), is_faced=True
    )
    building.add_clock(move, affair, "Secret: the motion to swarm", 6, scene=debate)
    building.add_secret(move, affair, "Secret: the old queen rigged the vote. She wants a holiday.")
    building.add_reward(move, affair, "Secret: a crown of royal jelly", treasure=2)


def add(table: DemoTable) -> None:
    affair = adventure.current(table)
    table.play(_plan_next_time, table.kingdom)
    table.play(_plan_tonight, affair)
