from campaigns.engine.edits import Edits, revise
from campaigns.engine.kinds import move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.registry import Event
from princesses.models import Belief, Princess
from princesses.moves.tracks import mark_xp, owner_of, pay_stress, require_holder
from princesses.rules.beliefs import SHATTERING, forming_cost


def _use_this_game_session(move: Move, princess: Princess) -> None:
    if princess.believed_in == move.campaign.game_session:
        move.object_to("She has already formed or altered a belief this game session.")
    move.rely_on(move.campaign, "game_session")
    move.set(princess, believed_in=move.campaign.game_session)


def _require_unshattered(move: Move, belief: Belief) -> Princess:
    """Returns the princess who believes it."""
    princess = owner_of(move, belief)
    if belief.is_shattered:
        raise Refused("That belief has shattered.")
    move.rely_on(belief)
    return princess


@move_kind("form_belief")
def form_belief(move: Move, princess: Princess, text: str) -> None:
    require_holder(move, princess)
    move.require_room(Belief)
    _use_this_game_session(move, princess)
    first = princess.beliefs.first()
    after_a_shattering = princess.shattered_in == move.campaign.game_session
    cost = forming_cost(is_first=first is None, after_a_shattering=after_a_shattering)
    if after_a_shattering:
        move.rely_on(princess, "shattered_in")
    elif first:
        move.rely_on(first)
    move.create(Belief, princess=princess, text=text)
    move.say(f"{princess.name} forms a belief: “{text}”", about=princess)
    pay_stress(move, princess, cost)
    move.emit(Event.PRINCESS_TALLY, princess, "belief")


@move_kind("alter_belief")
def alter_belief(move: Move, belief: Belief, edits: Edits) -> None:
    princess = _require_unshattered(move, belief)
    if before := revise(move, belief, edits):
        _use_this_game_session(move, princess)
        move.say(f"{princess.name} alters a belief: “{before['text']}” → “{belief.text}”", about=princess)


@move_kind("act_on_belief")
def act_on_belief(move: Move, belief: Belief) -> None:
    princess = _require_unshattered(move, belief)
    move.say(f"{princess.name} acts on her belief: “{belief.text}”", about=princess)
    move.emit(Event.PRINCESS_TALLY, princess, "belief")


@move_kind("shatter_belief")
def shatter_belief(move: Move, belief: Belief) -> None:
    princess = _require_unshattered(move, belief)
    move.set(belief, is_shattered=True)
    move.rely_on(move.campaign, "game_session")
    move.set(princess, shattered_in=move.campaign.game_session)
    move.say(f"{princess.name}'s belief shatters: “{belief.text}”", about=princess)
    pay_stress(move, princess, SHATTERING)
    mark_xp(move, princess, "heart", SHATTERING)


@move_kind("erase_belief")
def erase_belief(move: Move, belief: Belief) -> None:
    """A correction: it costs and earns nothing."""
    princess = owner_of(move, belief)
    move.delete(belief)
    if not princess.beliefs.exists():
        # Her next belief is a first one again, and free. Forming it sets this, and so bars an undo.
        move.set(princess, believed_in=0)
        move.rely_on(princess, "believed_in")
    move.say(f"{princess.name}'s sheet is corrected: “{belief.text}” is removed", about=princess)
