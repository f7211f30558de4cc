from campaigns.engine.move import Move
from kingdoms.models import Kingdom
from play.models import Mark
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
