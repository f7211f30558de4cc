"""A realm's random, legal answers to its difficulties."""

from pw_site.demo.table import DemoTable
from side_games.realm.difficulty.moves import choices, overrides
from side_games.realm.difficulty.queries import troubles
from side_games.realm.models import Affliction, Dilemma, Realm
from side_games.realm.models.realm import Phase
from side_games.realm.queries.atlas import Atlas


def choose(table: DemoTable, realm: Realm) -> None:
    rng = table.rng
    atlas = Atlas(table.campaign)
    if atlas.world.phase != Phase.DIFFICULTY:
        return
    # Each move can end what the next would have acted on, so the world is read afresh for each.
    for dilemma in troubles.rows_of(atlas, Dilemma, realm):
        table.attempt(
            choices.decide, dilemma, rng.choice(troubles.options(Atlas(table.campaign), dilemma)).key
        )
    atlas = Atlas(table.campaign)
    if troubles.may_try_peace(atlas, realm):
        boost = rng.randint(0, min(3, atlas.get(Realm, realm.pk).funding // 2))
        table.attempt(choices.end_rebellion, realm, rng.choice(troubles.rebels(atlas, realm)), boost)
    for trouble in troubles.rows_of(atlas, Affliction, realm):
        if trouble.kind == Affliction.Kind.ASSASSIN:
            table.attempt(
                overrides.assassin_succeeds if rng.random() < 0.2 else overrides.end_trouble, trouble
            )
        elif trouble.kind == Affliction.Kind.DEMAND and rng.random() < 0.2:
            table.attempt(overrides.end_trouble, trouble)
    settled = {each.hex_id for each in atlas.spaces(realm)}
    for lair in troubles.lairs(atlas, realm):
        if rng.random() < 0.4:
            flees = lair.pk not in settled and rng.random() < 0.3
            table.attempt(choices.give_up_lair if flees else overrides.rout_monsters, realm, lair)
    if rng.random() < 0.15:
        table.attempt(choices.set_boost, realm, rng.choice((0, 0, 1, 2)))
