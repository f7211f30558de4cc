from campaigns.engine.edits import Edits
from campaigns.journal import moves as journal
from campaigns.models import JournalEntry, Tie
from campaigns.world.figures import figures
from campaigns.world.ties import moves as ties
from factions.models import Faction
from kingdoms.models import Kingdom
from play.models import Affair, Prop
from play.people import moves
from play.rolls.moves.scene import set_scene


def _anyone(game):
    return game.pick(game.gm, *game.players)


def _person(game):
    return game.any(JournalEntry, kind="person")


def write_person(game):
    name = f"Villain {game.rng.randrange(50)}"
    facts = {"tier": game.pick(0, 2), "gm_text": game.pick("", "Secret: a wig"), "tags": ["trouble"]}
    return game.play(journal.write_entry, name, "person", secret=game.pick(True, False), **facts)


def edit_person(game):
    edits = game.edits(name=[f"Rogue {game.rng.randrange(50)}"], tier=[1, 3], wants=["Jam"])
    return game.play(journal.edit_entry, _person(game), edits)


def move_house(game):
    edits = Edits({"within": game.any(JournalEntry, kind="place").ref})
    return game.play(journal.edit_entry, game.any(JournalEntry), edits)


def go_somewhere(game):
    return game.play(set_scene, game.any(Kingdom), Edits({"place": game.any(JournalEntry, kind="place").ref}))


def make_threat(game):
    return game.play(moves.make_threat, _person(game), game.any(Affair))


def make_contact(game):
    return game.play(moves.make_contact, _person(game), game.any(Kingdom), game.pick(-1, 2))


def join_person(game):
    person = _person(game)
    others = [
        *game.campaign.journalentry_set.exclude(pk=person.pk).exclude(kind="place"),
        *Prop.objects.filter(campaign=game.campaign, kind="threat"),
        *Faction.objects.filter(campaign=game.campaign, kind="person"),
    ]
    return game.play(moves.join_person, person, game.pick(*others))


def add_tie(game):
    keys = list(figures(game.gm))
    return game.play(ties.add_tie, game.pick(*keys), "owes", game.pick(*keys), secret=game.pick(True, False))


def edit_tie(game):
    return game.play(ties.edit_tie, game.any(Tie), game.edits(words=["fears", "adores"]), by=_anyone(game))


def reveal_tie(game):
    return game.play(ties.reveal_tie, game.any(Tie, audience=""))


def hide_tie(game):
    return game.play(ties.hide_tie, game.any(Tie, audience="*"))


def remove_tie(game):
    return game.play(ties.remove_tie, game.any(Tie), by=_anyone(game))


MOVES = [
    write_person,
    edit_person,
    move_house,
    go_somewhere,
    make_threat,
    make_contact,
    join_person,
    add_tie,
    edit_tie,
    reveal_tie,
    hide_tie,
    remove_tie,
]
