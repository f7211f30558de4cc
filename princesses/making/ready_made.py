"""Eight princesses who can be played at once, one for each court."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class ReadyMade:
    slug: str
    """Stored with whoever takes her."""
    name: str
    court: str
    story: str
    specialty: str
    weapon: str
    indulgence: str
    free_dots: tuple[str, ...]
    ability: str
    looks: str


READY_MADE = (
    ReadyMade(
        slug="tansy",
        name="Tansy Kaboom",
        court="court/caller",
        story="Has never needed a second spell, though she has often needed a second roof.",
        specialty="Fireworks",
        weapon="A very long match",
        indulgence="Lying in wet grass, naming stars after her friends",
        free_dots=("lofty", "flash", "stylish", "chatty"),
        ability="ability/arcane-push",
        looks="peach-buns-copper-starry-stars-freckles",
    ),
    ReadyMade(
        slug="ottoline",
        name="Ottoline Ibid",
        court="court/witch",
        story="Read about the frontier, found eleven mistakes, and has come to correct it.",
        specialty="Footnotes",
        weapon="Volume nine, which bites",
        indulgence="Reading the last page first, in the bath",
        free_dots=("solid", "lofty", "grace", "foxy"),
        ability="ability/arcane-composure",
        looks="amber-bob-ink-bright-moon-spectacles",
    ),
    ReadyMade(
        slug="bruna",
        name="Bruna Holdfast",
        court="court/knight",
        story="Once carried a bridge to the people who needed it. Is a little afraid of geese.",
        specialty="Drawbridges",
        weapon="A door knocker, with some of the door",
        indulgence="Knitting very small hats",
        free_dots=("swift", "pulse", "solid", "tender"),
        ability="ability/mighty",
        looks="chestnut-crop-silver-fierce-classic-plaster",
    ),
    ReadyMade(
        slug="sefa",
        name="Sefa Softly",
        court="court/dancer",
        story="Has been standing beside you for some time, keeping the rain off.",
        specialty="Moths",
        weapon="Nine yards of ribbon",
        indulgence="Visiting other people's cats by way of the roof",
        free_dots=("pulse", "swift", "lofty", "foxy"),
        ability="ability/guardian",
        looks="honey-scarf-sea-dreamy-tiara-nothing",
    ),
    ReadyMade(
        slug="gloriana",
        name="Gloriana Encore",
        court="court/diva",
        story="Left home in a farewell tour that is now in its third year.",
        specialty="Grand Entrances",
        weapon="A fan that slams like a gate",
        indulgence="Answering her admirers, some of whom she invented",
        free_dots=("chatty", "flowing", "grace", "flash"),
        ability="ability/charming-push",
        looks="cocoa-curls-ink-winking-classic-earrings",
    ),
    ReadyMade(
        slug="posy",
        name="Posy Crumb",
        court="court/darling",
        story="Was kidnapped once. The bandits still write, and two of them now keep a tea shop.",
        specialty="Second Helpings",
        weapon="A teapot, always just off the boil",
        indulgence="Matchmaking, chiefly among the ducks",
        free_dots=("tender", "chatty", "supple", "pulse"),
        ability="ability/at-your-side",
        looks="porcelain-long-rose-merry-flowers-pearls",
    ),
    ReadyMade(
        slug="burr",
        name="Burr",
        court="court/wildheart",
        story="Was raised by a thunderstorm, and thinks that it did its best.",
        specialty="Brambles",
        weapon="A branch that is still growing",
        indulgence="Howling until something answers",
        free_dots=("pulse", "pulse", "swift", "lofty"),
        ability="ability/underdog",
        looks="mint-long-walnut-fierce-antlers-freckles",
    ),
    ReadyMade(
        slug="nilufar",
        name="Nilufar Tock",
        court="court/artificer",
        story="Took her crown apart to see how it worked. It now makes toast, so she wears a paper one.",
        specialty="Spare Parts",
        weapon="A spanner with opinions",
        indulgence="Mending things that nobody had noticed were sad",
        free_dots=("solid", "solid", "flash", "chatty"),
        ability="ability/crafty-creator",
        looks="honey-braids-walnut-startled-paper-paint",
    ),
)
