from campaigns.engine.move import Move
from catalogue.queries import book_of
from kingdoms.models import Asset, Kingdom


def add_asset(move: Move, kingdom: Kingdom, rule: str, choice: str = "") -> None:
    move.require_gm()
    move.require_room(Asset)
    entry = book_of(move.campaign)[rule]
    takes = entry.details.takes
    if takes and kingdom.assets.filter(rule=rule).count() >= takes:
        move.object_to(f"A kingdom can take {entry.name} only {'once' if takes == 1 else f'{takes} times'}.")
    move.create(Asset, kingdom=kingdom, rule=rule, choice=choice)
    move.say(f"{kingdom.name} gains {entry.name}", about=kingdom)


def remove_asset(move: Move, asset: Asset) -> None:
    move.require_gm()
    kingdom = move.get(Kingdom, asset.kingdom_id)
    move.delete(asset)
    move.say(f"{kingdom.name} loses {book_of(move.campaign)[asset.rule].name}", about=kingdom)
