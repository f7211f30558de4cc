"""Seeded choices for one realm's proclamation and bounties."""

from typing import Any

from pw_site.demo.table import DemoTable
from side_games.realm.models import Realm, Sentence
from side_games.realm.models.realm import Phase
from side_games.realm.proclamations.moves import bounties, drafting
from side_games.realm.proclamations.queries import speeches
from side_games.realm.proclamations.rules import MOST_SENTENCES, POWERS, PROMISES
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.stats import STATS

SAYINGS = {
    "words": "May every window have a lantern in it.",
    "invest": "The treasury shall be opened for the good of all.",
    "cash": "We must tighten our sashes and fill the coffers.",
    "announce": "Before the moon turns, you shall see us act.",
    "explore": "Our scouts will learn what lies past the last milestone.",
    "enact": "From today there is a new law in the land.",
    "alter": "An old law shall be made anew.",
    "abolish": "A tiresome law is hereby torn up.",
    "bounty-explore": "A purse awaits whoever maps the far country.",
    "bounty-monster": "A purse awaits whoever shoos the beasts away.",
    "bounty-other": "A purse awaits whoever does the crown a small favour.",
    "raise-bounty": "The purse that we promised has grown heavier.",
    "cancel-bounty": "The purse that we promised is withdrawn.",
    "war": "Our patience with our neighbour is at an end.",
    "address": "Take heart, for this war will not last for ever.",
    "peace": "Let the quarrel end, and the kettle go on.",
    "dismiss": "A faithful servant has earned a very long holiday.",
    "ruling": "There shall be a festival in every square.",
}
# Wars are rare and peace is welcome, or every realm would soon be fighting every other.
WEIGHTS = {"war": 0.3, "dismiss": 0.2, "peace": 4, "invest": 4}


def _details(table: DemoTable, atlas: Atlas, realm: Realm, power: str) -> dict[str, Any]:
    options: dict[str, list[Any]] = {
        "stat": list(STATS),
        "amount": [1, 1, 2],
        "turns": [1, 2],
        "action": list(PROMISES),
        "law": [law.key for law in speeches.new_laws(atlas, realm)],
        "old_law": [law.key for law in atlas.held(realm, "realm-law")],
        "subject": [each.ref for each in speeches.subjects(atlas, realm, power)],
        "places": [" ".join(each.ref for each in speeches.explorable(atlas, realm)[:3])],
        "words": ["Dame Quill", "Old Marigold"] if power == "dismiss" else ["Find the lost royal goose"],
    }
    return {name: table.rng.choice(options[name]) for name in POWERS[power].needs}


def choose(table: DemoTable, realm: Realm) -> None:
    """Call it in every phase: bounties are paid after Proclamations. It never marks the realm done."""
    atlas = Atlas(table.campaign)
    rng = table.rng
    realm = atlas.get(Realm, realm.pk)
    for bounty in speeches.bounties_of(atlas, realm):
        if bounty.is_fulfilled and rng.random() < 0.5:
            table.attempt(bounties.pay, bounty, rng.choice([bounty.offer, bounty.offer, 0]))
    if atlas.world.phase != Phase.PROCLAMATIONS or rng.random() < 0.05:
        return
    if rng.random() < 0.1:
        table.attempt(drafting.set_skipped, realm, True)
        return
    possible = [name for name in POWERS if speeches.is_possible(atlas, realm, name)]
    for number in range(rng.randint(1, MOST_SENTENCES)):
        powers = [name for name in possible if not (number and POWERS[name].is_first_only)]
        [power] = rng.choices(powers, [WEIGHTS.get(name, 1) for name in powers])
        possible.remove(power)
        if table.attempt(drafting.add_sentence, realm, SAYINGS[power]):
            sentence = Sentence.objects.filter(speech__realm=realm).latest("pk")
            table.attempt(drafting.tag_sentence, sentence, power, **_details(table, atlas, realm, power))
    if rng.random() < 0.15:
        table.attempt(drafting.set_boost, realm, 1)
