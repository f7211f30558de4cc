from campaigns import picture_files
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.pictures import ShrunkPicture
from princesses.models import Princess
from princesses.moves.sheet import set_portrait


@move_kind(set_portrait.kind)
def upload_portrait(move: Move, princess: Princess, picture: ShrunkPicture) -> None:
    set_portrait(move, princess, picture_files.keep(move.campaign, picture))
