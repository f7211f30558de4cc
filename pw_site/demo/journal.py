"""What the demo's group has written down."""

from campaigns.engine.edits import Edits
from campaigns.journal import moves
from campaigns.moves.stars import star
from campaigns.safety import moves as safety
from campaigns.showing.moves import show_entry
from play.table.moves import talk
from pw_site.demo.table import DemoTable

_LIGHTHOUSE = """\
The castle of [[Lanternfall]], forty miles from any sea. It leans a little further after each [[Chaos|chaotic]] week.

## Who lives where
- **The lamp room:** [[Wren]], who says that she sleeps better with the light on
- **The cellar:** the [[Lamplighters]], and their ladders
- **The ninth landing:** nobody. We think.

[[Bramble]] wants to [[Build the glasshouse|build a glasshouse]] against the sunny side."""
_ODILE = """\
Keeps the bees, and the keys to [[the leaning lighthouse]]. She came over from [[Honeycombe]] in [[Game session 1]].

> Never thank a bee. It only encourages them.

She will not talk about [[the Drowned Orchard]]."""
_LANTERNS = """\
They ripen in autumn, from green to gold, and burn for a year once picked. The [[Noble Traders]] pay well for the seeds.

[[Isolde]] has proved that they are *not* afraid of thunder."""
_WELL = """\
[[Odile Fauré]] buried the first lantern seed here, and it has been growing **downwards** ever since.

When [[Something stirs in the well]] fills, the roots reach [[The Leaning Lighthouse]], and call [[Wren]] by name."""


def write_journal(table: DemoTable) -> None:
    first, second, third, _ = table.players
    table.play(moves.write_entry, "The Leaning Lighthouse", "place", "Our castle. It leans.", by=first)
    lighthouse = table.campaign.journalentry_set.get(name="The Leaning Lighthouse")
    table.play(moves.edit_entry, lighthouse, Edits({"text": _LIGHTHOUSE}), by=third)
    table.play(moves.write_entry, "Odile Fauré", "person", _ODILE)
    table.play(moves.write_entry, "Lantern trees", "lore", _LANTERNS, by=second)
    table.play(moves.write_entry, "Secret: what is in the well", "lore", _WELL, secret=True)


def talk_at_the_table(table: DemoTable) -> None:
    first, second, *_ = table.players
    table.play(safety.add_boundary, "line", "Harm to animals", by=first)
    table.play(safety.add_boundary, "veil", "Anything with too many legs", by=second)
    table.play(show_entry, table.campaign.journalentry_set.get(name="Odile Fauré"))
    table.play(talk, "I am sure that the teapot is a spy. Ask [[Odile Fauré]].", table.princesses[0])
    table.play(star, table.campaign.entry_set.latest("pk"), True, by=second)
