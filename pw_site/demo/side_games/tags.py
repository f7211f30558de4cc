"""A river crossing, with Power still to spend."""

from pw_site.demo.table import DemoTable
from side_games.tags.models import Bearer, Deed, Tag
from side_games.tags.moves import bearers, consequences, deeds, marks, spending
from side_games.tags.queries.plans import Choices
from side_games.tags.rules.effects import EFFECTS


def play(table: DemoTable) -> None:
    table.play(bearers.add_bearer, "scene", "The Mossy Bridge", ["lantern light"], ["slick stones"])
    table.play(bearers.add_bearer, "challenge", "The Toll Troll", ["lonely"], ["stubborn"], [("charmed", 4)])
    table.play(bearers.add_bearer, "challenge", "Secret: The River Hag", might=1, secret=True)
    troll = Bearer.objects.get(campaign=table.campaign, name="The Toll Troll")
    talk = "tag-action/persuasion"
    for princess in table.princesses[:2]:
        table.play_as(princess, bearers.join)
        hero = Bearer.objects.get(princess=princess)
        by = princess.holder
        table.play(marks.add_marks, hero, ["a kind word", "hopeful-1"], ["too trusting"], by=by)
        helps = Tag.objects.filter(bearer__in=[hero, troll], helps=True).values_list("ref", flat=True)
        table.play(deeds.act, hero, Choices(rule=talk, helps=tuple(helps), against=troll.ref), (3, 2), by=by)
        deed = Deed.objects.filter(campaign=table.campaign).latest("pk")
        table.play(spending.give, deed, EFFECTS["influence"], troll, "charmed", 1, by=by)
    table.play(consequences.inflict, hero, "The troll stamps, and the bridge lurches (shaken-2)", waits=True)
