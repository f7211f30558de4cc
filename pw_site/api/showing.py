"""From rows that a viewer may see to what the API says of them."""

from collections.abc import Iterable
from dataclasses import asdict

from campaigns.models import Entry, Member
from campaigns.moves.clocks import tick_clock
from campaigns.notes.queries import gm_text
from campaigns.queries import ShownClock, author_of, show_clock
from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import ref_about
from catalogue.queries import book_of
from catalogue.rules.entries import Rule
from factions.queries import relations
from kingdoms.models import Kingdom
from kingdoms.queries.sheet import KingdomSheet, shown_stats
from play.table.queries.now import Now
from princesses.queries import Card, private_note
from princesses.rules.sheet import MOST_SPARK
from pw_site.api import shapes
from pw_site.api.shapes import Track


def _rule(rule: Rule) -> shapes.Rule:
    return shapes.Rule(key=rule.key, name=rule.name)


def clock(shown: ShownClock) -> shapes.Clock:
    return shapes.Clock(**asdict(shown) | {"kind": shown.kind or None})


def _kind(viewer: Member, row: Entry) -> str:
    """All that a player sees of a secret roll is the clock that it moved."""
    headline = row.lines[0]
    if ref_about(headline, "roll") and not viewer.sees(headline["audience"]):
        return tick_clock.kind
    return row.kind


def entry(viewer: Member, row: Entry) -> shapes.Entry:
    lines = [
        shapes.Line(
            text=line["text"],
            is_secret=line["audience"] != EVERYONE,
            reasons=line.get("reasons", []),
            dice=line.get("dice"),
        )
        for line in row.lines
        if viewer.sees(line["audience"])
    ]
    return shapes.Entry(
        ref=row.ref,
        kind=_kind(viewer, row),
        created_at=row.created_at,
        game_session=row.game_session,
        undone=row.undone,
        actor=author_of(viewer, row),
        lines=lines,
    )


def kingdom(row: Kingdom) -> shapes.Kingdom:
    return shapes.Kingdom(
        ref=row.ref,
        name=row.name,
        fallen=row.fallen,
        focus=_rule(book_of(row.campaign)[row.focus]),
        stats={name: Track(value=stat.value, limit=stat.cap) for name, stat in shown_stats(row).items()},
    )


def kingdom_sheet(viewer: Member, row: Kingdom) -> shapes.KingdomSheet:
    sheet = KingdomSheet(viewer, row)
    now = Now(viewer, row)
    held = {
        kind: [_rule(each.entry) for each in assets for _ in range(each.copies)]
        for kind, assets in sheet.assets.items()
    }
    return shapes.KingdomSheet(
        **dict(kingdom(row)),
        coterie=row.coterie,
        terrain=row.terrain,
        castle=row.castle,
        notes=row.notes,
        step=now.step,
        waits_for=[each.ref for each in now.waits_for],
        improvements=held["improvement"],
        boons=held["boon"],
        measures=held["measure"],
        subjects=[
            shapes.Subjects(
                ref=each.ref,
                name=each.name,
                trait=each.trait,
                harm=each.harm,
                quality=group.quality.total,
                scale=group.scale.total,
            )
            for each, group in sheet.groups
        ],
        relations=[
            shapes.Relation(
                name=str(each),
                level=each.level,
                clock=clock(show_clock(viewer, each.clock)) if viewer.sees(each.clock.audience) else None,
            )
            for each in relations(row)
        ],
        projects=[
            shapes.Project(name=each.name, clocks=list(map(clock, stages))) for each, stages in sheet.projects
        ],
    )


def _traits(held: Iterable[tuple[object, Rule]]) -> list[shapes.Rule]:
    return [_rule(rule) for _, rule in held]


def princess(card: Card) -> shapes.Princess:
    row = card.princess
    traits = card.traits
    return shapes.Princess(
        ref=row.ref,
        name=row.name,
        pronouns=row.pronouns,
        is_npc=row.is_npc,
        kingdom=row.kingdom.ref,
        player=row.player.name if row.player else None,
        court=_rule(book_of(row.campaign)[row.court]),
        is_retired=bool(row.retirement),
        stress=Track(value=row.stress, limit=card.sheet.stress_limit.total),
        spark=Track(value=row.spark, limit=MOST_SPARK),
        harm=[shapes.Harm(level=harm.level, text=harm.text) for harm, _ in card.harms],
        actions=dict(card.sheet.dots),
        attributes={track.name: track.rating for track in card.tracks if track.rating is not None},
        xp={track.name: Track(value=track.xp, limit=track.length) for track in card.tracks},
        abilities=_traits(traits["ability"]),
        scars=_traits(traits["scar"]),
        companions=_traits(traits["companion"]),
    )


def princess_sheet(viewer: Member, card: Card) -> shapes.PrincessSheet:
    row = card.princess
    return shapes.PrincessSheet(
        **dict(princess(card)),
        specialty=row.specialty,
        weapon=row.weapon,
        indulgence=row.indulgence,
        notes=row.notes,
        beliefs=[shapes.Belief(text=each.text, is_shattered=each.is_shattered) for each in row.beliefs.all()],
        items=[shapes.Item(name=each.name, is_fine=each.is_fine) for each in row.items.all()],
        holds=[shapes.Hold(name=each.name, count=each.count) for each in row.holds.all()],
        private_notes=private_note(viewer, row).text,
        gm_text=gm_text(viewer, row),
    )
