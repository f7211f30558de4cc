from django.db import IntegrityError

from campaigns import picture_files
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused, digest
from campaigns.models import Member
from campaigns.rules import audience
from catalogue.moves import save_homebrew
from catalogue.queries import book_of
from kingdoms.models import Kingdom
from princesses.models import Portrait, Princess, PrivateNote
from princesses.moves.holding import set_claimable
from pw_site.archives.princess_files import PrincessFile, fitted_to
from pw_site.archives.queries import without_players


@move_kind("import_princess")
def import_princess(move: Move, file: PrincessFile, kingdom: Kingdom, holder: Member | None) -> str:
    """The princess as the file has her, with no costs or cascades. No existing rule entry is changed."""
    move.allow(move.actor.is_gm or holder is move.actor, "Only a GM brings a princess for someone else.")
    move.require_room(Princess)
    book = book_of(move.campaign)
    file = fitted_to(book, file)
    lacking = [each.rule for each in file.rules if each.rule.key not in book]
    names = ", ".join(rule.name for rule in lacking)
    if lacking and not move.actor.is_gm:
        raise Refused(
            f"She needs homebrew that this campaign lacks: {names}. Only a GM adds rules, "
            "so send the file to yours, who can import her for you.",
            "file",
        )
    for rule in lacking:
        save_homebrew(move, rule)
    try:
        with move.attempt():
            princess = _create_princess(move, file, kingdom, holder)
    except IntegrityError as error:
        cause = str(error).splitlines()[0]
        message = f"The file is damaged: a number is out of range, or a row repeats another ({cause})."
        raise Refused(message, "file") from None
    move.say(f"{princess.name} comes to {kingdom.name} from a princess file", about=princess)
    if lacking:
        move.say(f"New homebrew comes with her: {names}")
    for each in file.rules:
        ours = book[each.rule.key]
        if each.rule.key in book and not each.is_shipped and ours.as_data() != each.rule.as_data():
            move.say(f"She follows this campaign's {ours.name}, which differs from her file's", rule=ours.key)
    return princess.get_absolute_url()


def _create_princess(move: Move, file: PrincessFile, kingdom: Kingdom, holder: Member | None) -> Princess:
    for picture in file.pictures:
        picture_files.keep(move.campaign, picture)
    stamp = next((digest(each["picture"])[:12] for each in file.parts[Portrait]), "")
    princess = move.create(Princess, kingdom=kingdom, holder=holder, portrait_stamp=stamp, **file.values)
    readers = audience.only(holder.ref) if holder else audience.GMS
    for model, rows in file.parts.items():
        for values in rows:
            if model is PrivateNote:
                move.create(model, princess=princess, audience=readers, **values)
            else:
                move.create(model, princess=princess, **values)
    return princess


@move_kind("open_all_to_claim")
def open_all_to_claim(move: Move) -> None:
    move.require_gm()
    for princess in move.all(without_players(move.actor)):
        # The page that has this button warns of their private notes.
        set_claimable(move, princess, True)
