"""Two maps, of which one opens from the other."""

from campaigns.journal.links import LinkDirectory
from campaigns.maps import moves
from campaigns.models import Map, Member
from campaigns.models.maps import SPAN
from campaigns.rules.text import fold_name
from pw_site.demo import map_art
from pw_site.demo.table import DemoTable


def add(table: DemoTable) -> None:
    table.play(moves.add_map, "The Lantern Coast", map_art.frontier())
    table.play(moves.add_map, "Around the lighthouse", map_art.lanternfall())
    coast, home = table.campaign.map_set.order_by("pk")
    directory = LinkDirectory(table.gm)

    def pin(map: Map, x: float, y: float, name: str = "", label: str = "", by: Member | None = None) -> None:
        """At a place on the drawing's own sheet."""
        table.play(
            moves.add_pin,
            map,
            x=round(SPAN * x / map_art.WIDTH),
            y=round(SPAN * y / map_art.HEIGHT),
            target=directory.key_for(fold_name(name)),
            label=label,
            secret=label.startswith("Secret:"),
            by=by,
        )

    pin(coast, 73, 79, "Around the lighthouse", "Lanternfall")
    pin(coast, 26, 57, "faction: Honeycombe")
    pin(coast, 119, 72, "faction: Thornmere")
    pin(coast, 98, 29, "faction: Old Aurelia")
    pin(coast, 47.5, 62, label="The wobbly bridge", by=table.players[0])
    pin(coast, 128, 36, label="Secret: a door in a tree")
    pin(home, 103, 74, "The Leaning Lighthouse")
    pin(home, 30, 32, "Lantern trees", by=table.players[1])
    pin(home, 53, 77, "Odile Fauré")
    pin(home, 91, 43, "Wren", "Wren's cottage", by=table.players[0])
    # This pin is not itself secret, and shows as soon as its entry is revealed.
    pin(home, 68, 54, "Secret: what is in the well")
    pin(home, 121, 27, label="Secret: the key is under a lily pad")
