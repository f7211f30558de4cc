from campaigns import picture_files
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.pictures import ShrunkPicture
from princesses.models import Princess
from princesses.moves.sheet import set_portrait
from princesses.moves.tracks import require_holder


@move_kind(set_portrait.kind)
def upload_portrait(move: Move, princess: Princess, picture: ShrunkPicture) -> None:
    set_portrait(move, princess, picture_files.keep(move.campaign, picture))


@move_kind("change_looks")
def change_looks(move: Move, princess: Princess, looks: str) -> str:
    require_holder(move, princess)
    if looks != princess.drawn_looks:
        move.set(princess, looks=looks)
        move.say(f"{princess.name} has a new look", about=princess)
    return princess.get_absolute_url()
