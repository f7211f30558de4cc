"""Marks of what happened in a game session, for the steps that ask about it later."""

from campaigns.engine.move import Move
from kingdoms.models import Kingdom
from play.models import Mark, Sitting
from play.progress.queries.evening import current_affair, game_session_of
from play.progress.queries.signs import WILDS_MARK
from princesses.models import Princess


def _affair_under_way(kingdom: Kingdom) -> str:
    affair = current_affair(kingdom)
    return affair.ref if affair and affair.step == "affair" else ""


def mark(move: Move, kingdom: Kingdom, name: str, amount: int = 1, detail: str = "") -> None:
    if name == WILDS_MARK and not detail:
        detail = _affair_under_way(kingdom)
    if amount:
        move.create(
            Mark,
            kingdom=kingdom,
            game_session=move.campaign.game_session,
            name=name,
            amount=amount,
            detail=detail,
        )


def mark_princess(move: Move, princess: Princess, name: str) -> None:
    session = move.campaign.game_session
    move.create(Mark, kingdom_id=princess.kingdom_id, princess=princess, game_session=session, name=name)


def own_game_session(move: Move, kingdom: Kingdom) -> Sitting:
    session = game_session_of(kingdom)
    if session.pk:
        return move.own(session)
    return move.create(Sitting, kingdom=kingdom, game_session=session.game_session, phase=session.phase)


def change_phase(move: Move, kingdom: Kingdom, phase: str) -> None:
    """A Stage that the table leaves unapplied is owed."""
    session = own_game_session(move, kingdom)
    leaves_the_stage = session.phase == "stage" and phase != "stage"
    has_dice = session.stage_dice or kingdom.chaos + kingdom.wild > 0
    if leaves_the_stage and has_dice:
        move.rely_on(session, "stage_applied")
        if not session.stage_applied:
            move.set(session, stage_owed=True)
    move.set(session, phase=phase)
