"""The scene's standing terms, and offers that can be used up."""

from django.db.models import Q

from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.journal.moves import reveal_entry
from campaigns.models import JournalEntry
from campaigns.models.journal import entry_called
from campaigns.registry import Event
from catalogue.rules.modifiers import Modifiers, Offer
from kingdoms.models import Kingdom
from play.models import PlannedScene, Scene, Use
from play.rolls.queries.plans import host_id, scene_of
from princesses.models import Princess
from princesses.moves import tracks


def own_scene(move: Move, kingdom: Kingdom) -> Scene:
    scene = scene_of(kingdom.pk)
    return move.own(scene) if scene.pk else move.create(Scene, kingdom=kingdom)


def host(move: Move, princess: Princess) -> Kingdom:
    return move.get(Kingdom, host_id(princess))


def present(move: Move, kingdom: Kingdom) -> list[Princess]:
    """Its own princesses who are not away, and its guests."""
    is_near = Q(kingdom=kingdom) | Q(outings__affair__kingdom=kingdom, outings__affair__step="affair")
    near = Princess.objects.filter(is_near, retirement="").distinct()
    return [princess for princess in move.all(near) if host_id(princess) == kingdom.pk]


def tell_scene(move: Move, scene: Scene, headline: bool = False) -> None:
    parts = [scene.threat] if scene.threat else []
    parts.append(scene.in_words)
    place = entry_called(scene, scene.place)
    if place and not place.is_secret:
        parts.append(f"at {place.name}")
    if scene.in_the_wilds:
        parts.append("in the wild lands")
    move.say(f"The scene: {' · '.join(parts)}", involves=scene.involves, headline=headline)


def _arrive(move: Move, scene: Scene) -> None:
    place = entry_called(scene, scene.place)
    if place and place.is_secret:
        move.confirm(
            f"{place.name} is secret. Going there reveals it, but not its GM-only part.", button="Reveal it"
        )
        reveal_entry(move, move.get(JournalEntry, place.pk))


@move_kind("set_scene")
def set_scene(move: Move, kingdom: Kingdom, edits: Edits) -> None:
    move.require_gm()
    scene = own_scene(move, kingdom)
    changed = revise(move, scene, edits)
    if "threat" in changed:
        move.set(scene, person="")
    if "place" in changed:
        _arrive(move, scene)
    if "in_the_wilds" in changed and scene.in_the_wilds:
        move.emit(Event.TALLY, kingdom, "wilds", 1)
    if move.changes:
        tell_scene(move, scene)


@move_kind("set_term", is_quiet=True)
def set_term(move: Move, kingdom: Kingdom, edits: Edits) -> None:
    """A tap on a chip. These come before most rolls, which tell their own terms."""
    set_scene(move, kingdom, edits)


def close_scene(move: Move, kingdom: Kingdom, leaves_the_wilds: bool = False) -> None:
    if scene_of(kingdom.pk).pk:
        scene = own_scene(move, kingdom)
        usual_terms = Scene().terms
        in_the_wilds = scene.in_the_wilds and not leaves_the_wilds
        move.set(scene, threat="", person="", place="", in_the_wilds=in_the_wilds, **usual_terms)
    running = PlannedScene.objects.filter(affair__kingdom=kingdom, state=PlannedScene.State.RUNNING)
    for planned in move.all(running):
        move.set(planned, state=PlannedScene.State.PLAYED.value)
    renew_uses(move, present(move, kingdom), "scene")


@move_kind("end_scene")
def end_scene(move: Move, kingdom: Kingdom) -> None:
    move.require_gm()
    move.say("The scene ends")
    close_scene(move, kingdom)
    if not move.campaign.lasting_harm:
        for princess in present(move, kingdom):
            tracks.heal(move, princess, "A moment's rest")


def use_up(move: Move, princess: Princess, modifiers: Modifiers, offers: list[Offer]) -> None:
    """Record each limited offer that was taken. The kingdom's are used up for all its princesses."""
    for offer in offers:
        if offer.once and offer.id in modifiers.accepted:
            is_the_kingdoms = offer.once == "session" and offer.held.rule.kind != "ability"
            move.create(
                Use,
                kingdom_id=princess.kingdom_id,
                princess=None if is_the_kingdoms else princess,
                rule=offer.held.rule.key,
                period=offer.once,
            )


def renew_uses(move: Move, princesses: list[Princess], period: str) -> None:
    for use in move.all(Use.objects.filter(princess__in=princesses, period=period)):
        move.delete(use)
