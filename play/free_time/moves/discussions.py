"""Downtime discussions."""

from collections import Counter

from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from catalogue.queries import book_of
from dice.service import roll_die
from kingdoms.models import Kingdom
from kingdoms.moves.stats import mark_kingdom_xp
from play.free_time.queries.discussions import has_talked, open_discussion, present_and_silent, waits_for
from play.free_time.rules import discussions
from play.models import Discussion, Mark, Reflection
from play.progress import moves as marks
from princesses.models import Princess
from princesses.moves import tracks


def _fresh_prompt(move: Move, kingdom: Kingdom) -> str:
    drawn = Mark.objects.filter(campaign=move.campaign, name="prompt").values_list("detail", flat=True)
    rows = discussions.freshest(book_of(move.campaign).rows("conversation-prompts"), Counter(drawn))
    prompt = rows[roll_die(len(rows), move.rng) - 1].text
    marks.mark(move, kingdom, "prompt", detail=prompt[: discussions.PROMPT_KEY])
    return prompt


@move_kind("start_discussion")
def start_discussion(move: Move, kingdom: Kingdom, prompt: str = "") -> None:
    if open_discussion(kingdom):
        raise Refused("A discussion is under way already.")
    previous = kingdom.discussions.last()
    if previous:
        move.rely_on(previous, "is_open")
    discussion = move.create(
        Discussion,
        kingdom=kingdom,
        game_session=move.campaign.game_session,
        prompt=prompt or _fresh_prompt(move, kingdom),
        is_further=has_talked(kingdom),
    )
    which = "further" if discussion.is_further else "downtime"
    move.say(f"A {which} discussion: {discussion.prompt}")


def _require_open(move: Move, discussion: Discussion) -> None:
    if not discussion.is_open:
        raise Refused("That discussion is over.")
    move.rely_on(discussion, "is_open")


@move_kind("change_prompt")
def change_prompt(move: Move, discussion: Discussion, prompt: str = "") -> None:
    """Without a prompt, another is drawn."""
    _require_open(move, discussion)
    move.set(discussion, prompt=prompt or _fresh_prompt(move, move.get(Kingdom, discussion.kingdom_id)))
    move.say(f"The talk turns: {discussion.prompt}")


@move_kind("reflect")
def reflect(move: Move, princess: Princess, track: str) -> None:
    """A princess joins in with her first choice. The chronicle names no track before the reveal."""
    tracks.require_holder(move, princess)
    discussion = open_discussion(tracks.home(move, princess))
    if discussion is None:
        raise Refused("No discussion is under way.")
    move.rely_on(discussion, "is_open")
    earlier = discussion.reflections.filter(princess=princess).first()
    if earlier:
        move.set(move.own(earlier), track=track)
    else:
        if princess.retirement:
            move.object_to(f"{princess.name} has retired.")
        move.create(Reflection, discussion=discussion, princess=princess, track=track)
    if move.changes:
        move.say(f"{princess.name} has decided what the talk was about", about=princess)
    if discussion.is_further and not earlier:
        tracks.pay_stress(move, princess, discussions.FURTHER_TALK)


def _finish(move: Move, kingdom: Kingdom, discussion: Discussion) -> None:
    missing = waits_for(kingdom)
    if missing:
        names = [f"{princess.name} has not chosen, and would mark no XP." for princess in missing]
        move.confirm("Not everyone has joined in.", names, "Reveal anyway")
    silent = len(present_and_silent(kingdom))
    move.set(discussion, is_open=False)
    move.gm_undo_only = True
    chosen = [(move.get(Princess, each.princess_id), each.track) for each in discussion.reflections.all()]
    told = ", ".join(f"{princess.name} chose {track.capitalize()}" for princess, track in chosen)
    move.say(f"The discussion ends: {told or 'nobody took part'}")
    for princess, track in chosen:
        tracks.mark_xp(move, princess, track, discussions.TALK_XP)
    mark_kingdom_xp(move, kingdom, discussions.agreement_xp([track for _, track in chosen], silent))


@move_kind("reveal")
def reveal(move: Move, discussion: Discussion) -> None:
    _require_open(move, discussion)
    _finish(move, move.get(Kingdom, discussion.kingdom_id), discussion)


def open_first(move: Move, kingdom: Kingdom) -> None:
    held = kingdom.discussions.filter(game_session=move.campaign.game_session)
    if not (held.exists() or open_discussion(kingdom)):
        start_discussion(move, kingdom)


@move_kind("finish_open")
def finish_open(move: Move, kingdom: Kingdom) -> None:
    discussion = open_discussion(kingdom)
    if discussion:
        _finish(move, kingdom, move.own(discussion))
