from campaigns.engine.move import Move
from kingdoms.models import Kingdom
from play.models import Mark, Sitting
from play.progress.queries.evening import sitting_of
from princesses.models import Princess


def mark(move: Move, kingdom: Kingdom, name: str, amount: int = 1, detail: str = "") -> None:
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


def own_sitting(move: Move, kingdom: Kingdom) -> Sitting:
    sitting = sitting_of(kingdom)
    if sitting.pk:
        return move.own(sitting)
    return move.create(Sitting, kingdom=kingdom, game_session=sitting.game_session, phase=sitting.phase)
