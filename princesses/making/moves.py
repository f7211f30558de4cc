import random
from typing import Any

from campaigns import limits
from campaigns.engine.changes import model_of
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import Entry, Member, Tie
from campaigns.registry import path_to
from campaigns.search_items import key_of
from catalogue.queries import book_of
from kingdoms.models import Kingdom
from princesses.making.queries import NOT_HERS, ready_mades_taken, still_to_do
from princesses.making.ready_made import ReadyMade
from princesses.making.rules import STEPS, all_dots, by_chance, fitted
from princesses.models import Princess, PrincessDraft
from princesses.moves.creation import NPC_STAYS, create_princess


def _step_page(draft: PrincessDraft, step: str) -> str:
    return path_to(draft, "princess_step", draft.ref, step)


def _begin(move: Move, succeeds: str, **fields: Any) -> PrincessDraft:
    move.require_room(PrincessDraft)
    # A GM says at the last step whose she is.
    holder = None if move.actor.is_gm else move.actor
    return move.create(PrincessDraft, holder=holder, succeeds=succeeds, **fields)


def _drawn(move: Move) -> dict[str, Any]:
    fields = by_chance(book_of(move.campaign), move.rng or random.SystemRandom())
    if fields is None:
        raise Refused("No court has an ability to draw. Make her step by step instead.")
    return fields


@move_kind("begin_princess", is_quiet=True)
def begin_princess(move: Move, court: str, succeeds: str = "") -> str:
    draft = _begin(move, succeeds, court=court)
    move.say(f"{move.actor.name} begins a new princess")
    return _step_page(draft, "name")


@move_kind("surprise_princess", is_quiet=True)
def surprise_princess(move: Move, succeeds: str = "") -> str:
    draft = _begin(move, succeeds, is_surprise=True, **_drawn(move))
    move.say(f"{move.actor.name} draws a princess by chance: {draft}")
    return _step_page(draft, "review")


@move_kind(surprise_princess.kind)
def surprise_again(move: Move, draft: PrincessDraft) -> str:
    move.allow(draft.is_open_to(move.actor), NOT_HERS)
    if not draft.is_surprise:
        raise Refused("She has been worked on since she was drawn. Put her aside to draw another.")
    move.set(draft, **_drawn(move))
    move.say(f"{move.actor.name} draws a princess by chance: {draft}")
    return _step_page(draft, "review")


@move_kind("take_ready_princess", is_quiet=True)
def take_ready_princess(move: Move, her: ReadyMade, succeeds: str = "") -> str:
    fields = fitted(book_of(move.campaign), her)
    if fields is None:
        raise Refused(f"{her.name}'s court cannot be played in this campaign.")
    if taker := ready_mades_taken(move.actor).get(her.slug):
        raise Refused(f"{her.name} is taken by {taker}. Choose another.")
    draft = _begin(move, succeeds, **fields)
    move.say(f"{move.actor.name} chooses {draft}")
    kingdoms = move.all(move.campaign.kingdom_set.all())
    if move.actor.is_gm or succeeds or len(kingdoms) > 1:
        # The last step asks whose she is, whom she succeeds and where she lives.
        return _step_page(draft, "review")
    move.set(draft, is_finished=True)
    if kingdoms:
        move.then(arrive, draft, kingdoms[0])
    return move.campaign.get_absolute_url()


@move_kind("shape_princess", is_quiet=True)
def shape_princess(move: Move, draft: PrincessDraft, step: str, **fields: Any) -> None:
    move.allow(draft.is_open_to(move.actor), NOT_HERS)
    move.set(draft, **fields)
    if move.changes:
        move.set(draft, is_surprise=False)
        move.say(f"{move.actor.name} works on {draft.name or 'a princess'}: {STEPS[step].lower()}")


@move_kind("finish_princess", is_quiet=True)
def finish_princess(
    move: Move,
    draft: PrincessDraft,
    kingdom: Kingdom | None = None,
    predecessor: Princess | None = None,
    **whose: Any,
) -> str:
    """`whose` is a GM's choice of `holder` and `is_npc`."""
    move.allow(draft.is_open_to(move.actor), NOT_HERS)
    if whose:
        move.require_gm()
    if wanted := still_to_do(draft):
        raise Refused(" ".join(wanted.values()))
    move.set(draft, is_finished=True, is_surprise=False, **whose)
    if draft.is_npc and draft.holder and not draft.holder.is_gm:
        raise Refused(NPC_STAYS, "holder")
    move.say(f"{draft} is ready")
    if kingdom is None:
        return move.campaign.get_absolute_url()
    move.then(arrive, draft, kingdom, predecessor)
    return path_to(draft, "princess", draft.ref)


@move_kind("discard_princess_draft", is_quiet=True)
def discard_draft(move: Move, draft: PrincessDraft) -> str:
    move.allow(draft.is_open_to(move.actor), NOT_HERS)
    move.confirm(f"Put {draft.name or 'her'} aside?", ["The chronicle can undo this."], "Put her aside")
    move.say(f"{draft} is put aside")
    move.delete(draft)
    return path_to(draft, "choose_court")


@move_kind(create_princess.kind)
def arrive(move: Move, draft: PrincessDraft, kingdom: Kingdom, predecessor: Princess | None = None) -> None:
    holder = move.find(Member, draft.holder_id)
    if holder and (holder.removed_at or not holder.plays):
        holder = None
    create_princess(
        move,
        draft.court,
        kingdom,
        holder,
        all_dots(book_of(move.campaign)[draft.court], draft.free_dots),
        draft.ability,
        draft.companion,
        draft.scar,
        choice=draft.choice,
        companion_name=draft.companion_name,
        companion_options=draft.companion_options,
        is_npc=draft.is_npc and (holder is None or holder.is_gm),
        predecessor=predecessor,
        **{name: getattr(draft, name) for name in PrincessDraft.HANDED_ON},
    )
    if draft.tie_to and draft.tie_words:
        # If the other is still a draft, the tie stays unseen until she arrives too.
        source, target = (key_of(Princess(ref=ref)) for ref in (draft.ref, draft.tie_to))
        move.create(Tie, source=source, target=target, words=draft.tie_words)
    move.delete(draft)


def on_move_ending(move: Move) -> None:
    """Those who were waiting arrive in a kingdom that this move made, whichever move it is."""
    made = [
        change["pk"] for change in move.changes if change["op"] == "create" and model_of(change) is Kingdom
    ]
    # An undo only restores what was. Whoever it leaves waiting is one tap from arriving.
    if not made or any(model_of(change) is Entry for change in move.changes):
        return
    kingdom = move.get(Kingdom, made[0])
    for draft in move.all(move.campaign.princessdraft_set.filter(is_finished=True)):
        if not still_to_do(draft) and move.campaign.princess_set.count() < limits.ROWS:
            arrive(move, draft, kingdom)
