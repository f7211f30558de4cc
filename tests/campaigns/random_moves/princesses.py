from catalogue.rules.actions import ACTIONS, TRACKS
from kingdoms.models import Asset, Kingdom
from princesses.models import Belief, Harm, Hold, Item, Princess, Trait
from princesses.moves import (
    advances,
    beliefs,
    belongings,
    creation,
    holding,
    portraits,
    retirement,
    sheet,
    tracks,
    traits,
)
from princesses.rules.creation import Pick
from tests.pictures import picture


def create_princess(game):
    dots = {"flash": 2, "swift": 2, "pulse": 1, "stylish": 1, "flowing": 1}
    return game.play(
        creation.create_princess,
        "court/knight",
        game.any(Kingdom),
        game.pick(*game.players),
        dots,
        "ability/poised-push",
        name="Wren",
    )


def edit_princess(game):
    return game.play_as(
        game.any(Princess), sheet.edit_princess, game.edits(stress=[0, 9], notes=["", "Hats"])
    )


def hand_over(game):
    return game.play(holding.hand_over, game.any(Princess), game.pick(None, *game.players))


def nudge_stress(game):
    return game.play_as(game.any(Princess), tracks.nudge_track, "stress", game.delta())


def nudge_track(game):
    return game.play_as(
        game.any(Princess), tracks.nudge_track, game.pick("spark", "healing", *TRACKS), game.delta()
    )


def take_harm(game):
    return game.play_as(game.any(Princess), tracks.take_harm, game.pick(1, 1, 2, 3), "Singed")


def clear_harm(game):
    return game.play(tracks.clear_harm, game.any(Harm))


def raise_action(game):
    return game.play_as(game.any(Princess), advances.raise_action, game.pick(*ACTIONS))


def learn_ability(game):
    return game.play_as(game.any(Princess), advances.learn_ability, game.rule("ability"))


def take_scar(game):
    return game.play_as(game.any(Princess), retirement.take_scar, game.rule("scar"))


def enter_princess(game):
    return game.play(
        creation.enter_princess,
        game.any(Kingdom),
        game.pick(*game.players),
        [Pick("companion/fairy"), Pick(game.rule("scar"))],
        ["Ducks are wise"],
        name="Isolde",
        court="court/witch",
        stress=9,
    )


def retire(game):
    return game.play(retirement.retire, game.any(Princess, name="Isolde"), game.pick("stays", "leaves"))


def lend(game):
    return game.play(holding.lend, game.any(Princess), game.pick(*game.players))


def end_loan(game):
    return game.play(holding.end_loan, game.any(Princess, is_lent=True))


def return_loans(game):
    return game.play(holding.return_loans)


def open_to_claim(game):
    return game.play(holding.open_to_claim, game.any(Princess), game.pick(True, True, False))


def claim(game):
    return game.play(holding.claim, game.any(Princess, is_claimable=True), by=game.pick(*game.players))


def save_private_notes(game):
    return game.play_as(game.any(Princess), holding.save_private_notes, game.edits(text=["Moths", "Hats"]))


def set_portrait(game):
    colour = game.pick("", "pink", "gold")
    if not colour:
        return game.play_as(game.any(Princess), sheet.set_portrait, "")
    return game.play_as(game.any(Princess), portraits.upload_portrait, picture(colour=colour))


def change_specialty(game):
    return game.play_as(game.any(Princess), sheet.change_specialty, game.pick("Tea", "Storms"))


def taste_new_food(game):
    return game.play_as(game.any(Princess), sheet.taste_new_food)


def describe_harm(game):
    return game.play(tracks.describe_harm, game.any(Harm), game.edits(text=["Soaked", "Dizzy"]))


def add_trait(game):
    return game.play_as(game.any(Princess), traits.add_trait, Pick(game.rule(game.pick("ability", "scar"))))


def revise_trait(game):
    return game.play(traits.revise_trait, game.any(Trait), Pick("", name=game.pick("Pip", "Moss")))


def remove_trait(game):
    return game.play(traits.remove_trait, game.any(Trait))


def gain_companion(game):
    return game.play_as(game.any(Princess), traits.gain_companion, Pick(game.rule("companion")))


def turn_to_gem(game):
    return game.play(traits.turn_to_gem, game.any(Trait, rule="companion/fairy"))


def restore_fairy(game):
    return game.play(traits.restore_fairy, game.any(Trait, is_gem=True))


def form_belief(game):
    return game.play_as(game.any(Princess), beliefs.form_belief, "Tea mends all")


def alter_belief(game):
    return game.play(beliefs.alter_belief, game.any(Belief), game.edits(text=["Geese", "Swans"]))


def use_belief(game):
    return game.play(
        game.pick(beliefs.act_on_belief, beliefs.shatter_belief, beliefs.erase_belief), game.any(Belief)
    )


def gain_hold(game):
    return game.play_as(game.any(Princess), belongings.gain_hold, "The mill", game.pick(1, 2))


def use_hold(game):
    return game.play(game.pick(belongings.spend_hold, belongings.drop_hold), game.any(Hold))


def add_item(game):
    return game.play_as(game.any(Princess), belongings.add_item, "Rope")


def remove_item(game):
    return game.play(belongings.remove_item, game.any(Item))


def mark_weapon(game):
    return game.play_as(game.any(Princess), belongings.mark_weapon, game.pick(True, False))


def place_bonus_dot(game):
    def with_the_boon(move, princess):
        move.create(Asset, kingdom_id=princess.kingdom_id, rule="boon/fighting-fierce")
        advances.place_bonus_dot(move, princess, "boon/fighting-fierce", game.pick("swift", "flash", ""))

    return game.play(with_the_boon, game.any(Princess))


MOVES = [
    create_princess,
    edit_princess,
    hand_over,
    nudge_stress,
    nudge_track,
    take_harm,
    clear_harm,
    raise_action,
    learn_ability,
    take_scar,
    enter_princess,
    retire,
    lend,
    end_loan,
    # Again, so that there is a loan left to return.
    lend,
    return_loans,
    open_to_claim,
    claim,
    save_private_notes,
    set_portrait,
    change_specialty,
    taste_new_food,
    describe_harm,
    add_trait,
    revise_trait,
    remove_trait,
    gain_companion,
    turn_to_gem,
    restore_fairy,
    form_belief,
    alter_belief,
    use_belief,
    gain_hold,
    use_hold,
    add_item,
    remove_item,
    mark_weapon,
    place_bonus_dot,
]
