"""What ails a realm, and what it may choose."""

from dataclasses import dataclass
from typing import TypeVar

from side_games.realm.models import (
    Affliction,
    Dilemma,
    Effect,
    Hex,
    Leader,
    Omen,
    Precaution,
    Realm,
    Settlement,
)
from side_games.realm.queries.atlas import Atlas
from side_games.realm.rules.stats import STATS

Own = TypeVar("Own", Dilemma, Leader, Omen, Precaution, Affliction)
TRIED_PEACE = "tried-peace"


@dataclass(frozen=True)
class Option:
    deed: str
    label: str
    subject: str = ""
    """A stat, or a row's reference."""
    price: int = 0

    @property
    def key(self) -> str:
        return f"{self.deed}:{self.subject}"


def rows_of(atlas: Atlas, model: type[Own], realm: Realm) -> list[Own]:
    return [each for each in atlas.all(model) if each.realm_id == realm.pk]


def boost_of(atlas: Atlas, realm: Realm) -> int:
    return sum(each.boost for each in rows_of(atlas, Precaution, realm))


def effects_of(atlas: Atlas, trouble: Affliction) -> list[Effect]:
    return [each for each in atlas.all(Effect) if each.ref in trouble.effects.split()]


def rebels(atlas: Atlas, realm: Realm) -> list[Settlement]:
    return [each for each in atlas.settlements(realm) if each.in_rebellion]


def may_try_peace(atlas: Atlas, realm: Realm) -> bool:
    return bool(rebels(atlas, realm)) and not atlas.flags(realm, TRIED_PEACE)


def lairs(atlas: Atlas, realm: Realm) -> list[Hex]:
    return [each for each in atlas.land(realm) if each.has_monster]


def passing_penalties(atlas: Atlas, realm: Realm) -> list[Effect]:
    """Those of difficulties that left no trouble behind."""
    owned = {ref for each in rows_of(atlas, Affliction, realm) for ref in each.effects.split()}
    return [
        each
        for each in atlas.effects(realm)
        if each.is_difficulty and each.amount < 0 and each.ref not in owned
    ]


def cures(atlas: Atlas, realm: Realm) -> list[Option]:
    """What a political calm could end, gravest first. A lasting feud leaves it no choice."""
    troubles = [each for each in rows_of(atlas, Affliction, realm) if each.kind != Affliction.Kind.CALM]
    if feud := next((each for each in troubles if each.kind == Affliction.Kind.FEUD), None):
        return [Option("end", feud.get_kind_display(), feud.ref)]
    penalties = {each.name: each.ref for each in passing_penalties(atlas, realm)}
    return [
        *(Option("pacify", f"The rebellion in {each.name}", each.ref) for each in rebels(atlas, realm)),
        *(
            Option("end", f"{each.get_kind_display()}, since turn {each.began}", each.ref)
            for each in troubles
            if each.kind != Affliction.Kind.ASSASSIN
        ),
        *(Option("rout", f"The monsters at {each}", each.ref) for each in lairs(atlas, realm)),
        *(Option("lift", name, ref) for name, ref in penalties.items()),
    ]


def _payment(realm: Realm, price: int) -> list[Option]:
    return [Option("pay", f"Pay {price} Funding", price=price)] if realm.funding >= price else []


def _losses(atlas: Atlas, realm: Realm) -> list[Option]:
    spaces = atlas.spaces(realm)
    land = atlas.land(realm)
    settled = {each.hex_id for each in spaces}
    losses = [Option("ruin", "−2 to all stats")]
    losses += [Option("wreck", f"−4 {stat.capitalize()}", stat) for stat in STATS]
    if realm.funding > 6:
        losses.append(Option("pay", f"All {realm.funding} Funding", price=realm.funding))
    losses += [Option("shrink", f"A level of {each.name}", each.ref) for each in spaces if each.level > 1]
    if len(land) > 1:
        losses += [Option("cede", f"Hex {each}", each.ref) for each in land if each.pk not in settled]
    return losses


def options(atlas: Atlas, dilemma: Dilemma) -> list[Option]:
    """Never empty. The first is taken if the realm does not choose."""
    realm = atlas.get(Realm, dilemma.realm_id)
    match dilemma.kind:
        case Dilemma.Kind.QUARREL:
            sulks = [Option("sulk", f"−1 {stat.capitalize()} for 1d2 turns", stat) for stat in STATS]
            return sulks + _payment(realm, 2)
        case Dilemma.Kind.FEUD:
            return [Option("seethe", "−1 Loyalty for 2 turns"), *_payment(realm, 4)]
        case Dilemma.Kind.DISASTER:
            return _losses(atlas, realm)
        case Dilemma.Kind.SHELTERS:
            small = [each for each in atlas.spaces(realm) if each.level == 1]
            growth = [Option("grow", f"{each.name} grows to level 2", each.ref) for each in small]
            return [Option("cheer", "+2 Loyalty for good"), *growth]
        case Dilemma.Kind.HOMELESS:
            return [*_payment(realm, 4), Option("neglect", "−1 Stability for good")]
        case Dilemma.Kind.NEWCOMERS:
            return [
                Option("welcome", "Kin of a people who already live here", "kin"),
                Option("welcome", "A people new to the realm", "new"),
            ]
    return cures(atlas, realm) or [Option("wait", "Nothing yet: keep it for the next trouble")]
