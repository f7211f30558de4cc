"""Who a princess is: the words on her sheet, her Specialty and her portrait."""

from campaigns.engine.edits import Edits, describe, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused, digest
from campaigns.registry import Event
from campaigns.rules.sums import Sum
from campaigns.showing.moves import put_on_show
from catalogue.queries import book_of
from princesses.models import Portrait, Princess
from princesses.moves.tracks import mark_stress, require_holder


@move_kind("edit_princess")
def edit_princess(move: Move, princess: Princess, edits: Edits) -> None:
    require_holder(move, princess)
    before = revise(move, princess, edits)
    if old := before.pop("court", None):
        book = book_of(move.campaign)
        change = f"{book[old].name} → {book[princess.court].name}"
        move.say(f"{princess.name}'s court is corrected: {change}", about=princess)
    if before:
        move.say(f"{princess.name}'s sheet is edited: {describe(princess, before)}", about=princess)


@move_kind("change_specialty")
def change_specialty(move: Move, princess: Princess, specialty: str, story: str = "") -> None:
    require_holder(move, princess)
    before = princess.specialty
    if specialty != before:
        move.set(princess, specialty=specialty)
        was = f" from {before}" if before else ""
        how = f". {story}" if story else ""
        move.say(f"{princess.name}'s Specialty changes{was} to {specialty}{how}", about=princess)


@move_kind("set_portrait")
def set_portrait(move: Move, princess: Princess, picture: str) -> None:
    """The picture is a digest from `picture_files.keep`. An empty one takes the portrait down."""
    require_holder(move, princess)
    stamp = digest(picture)[:12] if picture else ""
    if stamp == princess.portrait_stamp:
        return
    for old in move.all(Portrait.objects.filter(princess=princess)):
        move.delete(old)
    if picture:
        move.create(Portrait, princess=princess, picture=picture)
    move.set(princess, portrait_stamp=stamp)
    what = "a new portrait" if picture else "no portrait"
    move.say(f"{princess.name} has {what}", about=princess)


@move_kind("taste_new_food")
def taste_new_food(move: Move, princess: Princess) -> None:
    require_holder(move, princess)
    if princess.tasted_in == move.campaign.game_session:
        move.object_to("New food has already cheered her this game session.")
    move.rely_on(move.campaign, "game_session")
    move.set(princess, tasted_in=move.campaign.game_session)
    move.say(f"{princess.name} tastes something new and delicious", about=princess)
    mark_stress(move, princess, Sum.of("New and delicious food", -1, "topic/stress"))
    move.emit(Event.PRINCESS_TALLY, princess, "tasted")


@move_kind("show_portrait")
def show_her_portrait(move: Move, princess: Princess) -> None:
    if not princess.portrait_stamp:
        raise Refused(f"{princess.name} has no portrait.")
    put_on_show(move, princess, f"the portrait of {princess.name}", links_to=princess)
