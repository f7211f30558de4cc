"""A realm as a page names it to someone who may not run it."""

from dataclasses import dataclass

from side_games.realm.models import Realm


@dataclass(frozen=True)
class PublicRealm:
    """The row also holds the realm's numbers, so a template gets this in its place."""

    ref: str
    name: str
    colour: int
    state: str
    is_run_by_gm: bool

    @classmethod
    def of(cls, realm: Realm) -> "PublicRealm":
        is_run_by_gm = realm.kingdom_id is None and realm.claimant_id is None
        return cls(realm.ref, realm.name, realm.colour, realm.state, is_run_by_gm)
