from princesses.models import Princess
from side_games.tarot.models import Challenge, Deathblow, Excursion, Gift, Participant, Petition
from side_games.tarot.moves import challenges, deathblows, deck, downtime, excursions, gifts, participants


def _contest(game):
    return game.any(Challenge, result="", second__isnull=False)


def join_party(game):
    return game.play(participants.join_party, game.any(Princess), cups=2)


def invite_guest(game):
    return game.play(participants.invite_guest, "Marquis", swords=3)


def edit_participant(game):
    return game.play(
        participants.edit_participant, game.any(Participant), game.edits(cups=[1, 5], archetype=["The Heir"])
    )


def cross_stars(game):
    return game.play(participants.cross_stars, game.any(Participant), game.delta())


def reshuffle_deck(game):
    return game.play(deck.reshuffle_deck)


def face_challenge(game):
    return game.play(
        challenges.face_challenge,
        game.any(Participant),
        "cups",
        7,
        is_dangerous=True,
        card=game.pick(None, 0, 1),
    )


def answer_major(game):
    return game.play(
        challenges.answer_major, game.any(Challenge, result="", second=None), game.pick(True, False)
    )


def start_contest(game):
    return game.play(
        challenges.start_contest, game.any(Participant), game.any(Participant), is_dangerous=True
    )


def draw_in_contest(game):
    return game.play(challenges.draw_in_contest, _contest(game), game.pick("first", "second"), "swords")


def call_off_contest(game):
    return game.play(challenges.call_off_contest, _contest(game))


def rule_on_challenge(game):
    return game.play(challenges.rule_on_challenge, game.any(Challenge), game.pick("first", "second"))


def add_gift(game):
    return game.play(gifts.add_gift, game.any(Participant), game.pick("blessing", "curse"), "Slippers")


def edit_gift(game):
    return game.play(gifts.edit_gift, game.any(Gift), game.edits(name=["Wings", "Thorns"]))


def remove_gift(game):
    return game.play(gifts.remove_gift, game.any(Gift))


def tell_curse(game):
    return game.play(gifts.tell_curse, game.any(Gift, kind="curse"), None)


def use_blessing(game):
    return game.play(gifts.use_blessing, game.any(Gift, kind="blessing"))


def invoke_curse(game):
    curse = game.any(Gift, kind="curse")
    return game.play(gifts.invoke_curse, curse, game.any(Challenge, first=curse.participant, ruling=""))


def aim_deathblow(game):
    return game.play(deathblows.aim_deathblow, game.any(Participant))


def speak_last_words(game):
    return game.play(deathblows.speak_last_words, game.any(Deathblow), "Alas", "The Penitent")


def join_shift(game):
    return game.play(deathblows.join_shift, game.any(Deathblow), game.any(Participant))


def stay_deathblow(game):
    return game.play(deathblows.stay_deathblow, game.any(Deathblow))


def land_deathblow(game):
    return game.play(deathblows.land_deathblow, game.any(Deathblow))


def start_excursion(game):
    return game.play(excursions.start_excursion, "the mill", "Barnaby", 4, [game.any(Participant)])


def tick_excursion(game):
    return game.play(excursions.tick_excursion, game.any(Excursion), game.delta())


def end_excursion(game):
    return game.play(excursions.end_excursion, game.any(Excursion))


def request_downtime(game):
    return game.play(downtime.request_downtime, game.any(Participant), "A ball", [game.any(Participant)])


def withdraw_request(game):
    return game.play(downtime.withdraw_request, game.any(Petition, helps=None))


def draw_spread(game):
    return game.play(downtime.draw_spread, game.any(Petition, helps=None), [game.any(Participant)])


def read_spread(game):
    return game.play(downtime.read_spread, game.any(Petition), game.edits(reading=["Good", "Ill"]))


MOVES = [
    join_party,
    invite_guest,
    edit_participant,
    cross_stars,
    reshuffle_deck,
    face_challenge,
    answer_major,
    start_contest,
    draw_in_contest,
    call_off_contest,
    rule_on_challenge,
    add_gift,
    edit_gift,
    remove_gift,
    tell_curse,
    use_blessing,
    invoke_curse,
    aim_deathblow,
    speak_last_words,
    join_shift,
    stay_deathblow,
    land_deathblow,
    start_excursion,
    tick_excursion,
    end_excursion,
    request_downtime,
    withdraw_request,
    draw_spread,
    read_spread,
]
