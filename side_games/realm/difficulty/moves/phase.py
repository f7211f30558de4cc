"""The Difficulty phase. No realm's dice touch another's, so their order favours nobody."""

from side_games.realm.difficulty.moves import calm, choices, demands, leaders, misfortunes
from side_games.realm.difficulty.moves.fate import BRIEF, Fate
from side_games.realm.difficulty.moves.outcomes import befall
from side_games.realm.difficulty.queries import troubles
from side_games.realm.difficulty.rules import outcome_of
from side_games.realm.models import Affliction, Bond, Dilemma, Effect, Omen, Realm
from side_games.realm.moves.checks import Check, report, throw
from side_games.realm.moves.council import Council

_SCANDALS = (Affliction.Kind.SCANDAL, Affliction.Kind.OUTCRY)


def _review(fate: Fate) -> None:
    """What the turn so far has done to older troubles."""
    council = fate.council
    realm = fate.realm
    # In war they stay, and the end of the turn adds them to its toll.
    if not council.partners(realm, Bond.Kind.WAR):
        for effect in council.effects(realm):
            if effect.cause == BRIEF:
                council.delete(effect)
                fate.tell(f"{effect.name} ends")
    demands.review_demands(fate)
    for trouble in troubles.rows_of(council, Affliction, realm):
        if trouble.kind in _SCANDALS:
            leaders.review_scandal(fate, trouble)


def _roll_again(fate: Fate) -> None:
    for trouble in troubles.rows_of(fate.council, Affliction, fate.realm):
        if trouble.kind == Affliction.Kind.PLAGUE:
            misfortunes.plague_again(fate, trouble)
        elif trouble.kind == Affliction.Kind.CRIMINAL:
            fate.council.delete(trouble)
            misfortunes.sensational_criminal(fate, again=True)
        elif trouble.kind == Affliction.Kind.HOMELESSNESS:
            fate.council.delete(trouble)
            misfortunes.homelessness(fate)


def _roll_the_table(fate: Fate) -> str:
    council = fate.council
    realm = fate.realm
    check = Check(
        realm, "stability", "The Difficulty check", ["difficulty"], boost=troubles.boost_of(council, realm)
    )
    thrown = throw(council, check)
    report(council, check, thrown)
    return outcome_of(thrown.total)


def _face_the_month(fate: Fate) -> None:
    omen = next(iter(troubles.rows_of(fate.council, Omen, fate.realm)), None)
    named, degree = (omen.outcome, omen.degree) if omen else ("", "")
    # The table comes first, so that an old trouble's new penalty does not count against it.
    outcome = named or _roll_the_table(fate)
    _roll_again(fate)
    fate.degree = degree
    befall(fate, outcome, by_gm=bool(named))
    if omen and fate.degree:
        fate.council.move.set(omen, outcome="")
    elif omen:
        fate.council.delete(omen)


def roll(council: Council) -> list[Realm]:
    """Returns the realms that have something to decide."""
    for realm in council.realms:
        fate = Fate(council, realm)
        _review(fate)
        if council.flags(realm, "rebelled"):
            fate.tell("The rebellion that the siege caused takes the place of the Difficulty check")
            calm.spend_calms(fate)
        else:
            _face_the_month(fate)
    return [
        realm
        for realm in council.realms
        if troubles.rows_of(council, Dilemma, realm) or troubles.may_try_peace(council, realm)
    ]


def _meddle_with_older_effects(fate: Fate) -> None:
    """Meddling that found nothing new to change falls on the latest timed modifier."""
    timed = [each for each in fate.council.effects(fate.realm) if each.turns_left is not None and each.amount]
    if timed:
        effect = timed[-1]
        turns = max(0, (effect.turns_left or 0) + fate.meddling("duration"))
        fate.council.move.set(effect, amount=max(-99, min(99, fate.meddled(effect.amount))), turns_left=turns)


def _ends_with(effect: Effect, turn: int) -> bool:
    if effect.turns_left is None:
        return False
    # The turn in which an effect begins is not counted against it.
    counted = 1 if effect.began < turn else 0
    return effect.turns_left <= counted


def _forget_spent_scandals(council: Council, realm: Realm) -> None:
    for trouble in troubles.rows_of(council, Affliction, realm):
        if trouble.kind != Affliction.Kind.SCANDAL:
            continue
        if all(_ends_with(each, council.world.turn) for each in troubles.effects_of(council, trouble)):
            council.delete(trouble)


def settle(council: Council) -> None:
    """Whatever is still undecided takes its first option."""
    for realm in council.realms:
        fate = Fate(council, realm)
        for dilemma in troubles.rows_of(council, Dilemma, realm):
            choices.take(fate, dilemma, troubles.options(council, dilemma)[0])
        if troubles.may_try_peace(council, realm):
            choices.sue_for_peace(council, realm, troubles.rebels(council, realm)[0])
        calm.spend_calms(fate)
        _meddle_with_older_effects(fate)
        _forget_spent_scandals(council, realm)
