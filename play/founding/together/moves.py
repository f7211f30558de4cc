"""Voting, suggesting and deciding. A vote relies on nothing, so it is never in the way of a GM's undo."""

import random
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.engine.kinds import AnyMove, move_kind
from campaigns.engine.move import Move
from campaigns.engine.refusals import Refused
from campaigns.models import JournalEntry
from campaigns.rules.text import fold_name
from factions.models import Faction
from kingdoms.models import Ballot, Decision, Idea, Kingdom
from play.founding import moves as guide
from play.founding import places
from play.founding.rules import MOST_IDEAS, NEIGHBOURS, QUESTIONS, TONE, TONES, Question
from play.founding.together.asking import Asking

_MOVED_ON = "The table has moved on to another question."
_NOT_ON_OFFER = "That is not one of the choices any more."
TONE_ENTRY = "The tone of our story"


def _asking(move: Move, kingdom: Kingdom | None) -> Asking:
    if kingdom is None and move.campaign.kingdom_set.exists():
        raise Refused(_MOVED_ON)
    return Asking(move.actor, kingdom)


def _present(asking: Asking, slug: str) -> Question:
    question = asking.present()
    if question is None or question.slug != slug:
        raise Refused(_MOVED_ON)
    return question


def _hangs_on(question: Question, earlier: str) -> bool:
    # A new patron may be the very faction that was opposed.
    return question.follows == earlier or (question.slug, earlier) == ("opposed", "patron")


def _require_on_offer(asking: Asking, question: Question, value: str) -> None:
    if value not in [option.value for option in asking.options(question)]:
        raise Refused(_NOT_ON_OFFER, "value")


def _cast(move: Move, asking: Asking, question: Question, value: str) -> None:
    if ballot := asking.rows(Ballot, question.slug).filter(voter=move.actor).first():
        move.set(move.own(ballot), value=value)
    else:
        move.create(
            Ballot, kingdom_ref=asking.kingdom_ref, question=question.slug, voter=move.actor, value=value
        )


def _add_idea(move: Move, asking: Asking, slug: str, value: str) -> str:
    """Returns it as it is on the list, where it may have been already."""
    ideas = list(asking.rows(Idea, slug))
    for idea in ideas:
        if fold_name(idea.value) == fold_name(value):
            return idea.value
    if len(ideas) >= MOST_IDEAS:
        raise Refused(f"A question takes at most {MOST_IDEAS} suggestions.", "value")
    move.create(Idea, kingdom_ref=asking.kingdom_ref, question=slug, value=value)
    return value


@move_kind("founding_vote", is_quiet=True)
def vote(move: Move, kingdom: Kingdom | None, slug: str, value: str) -> None:
    asking = _asking(move, kingdom)
    question = _present(asking, slug)
    if slug == TONE:
        raise Refused("Nobody votes on the tone. Add the one that you hope for.")
    _require_on_offer(asking, question, value)
    _cast(move, asking, question, value)
    if move.changes:
        move.say(f"A vote in the founding. {question.label}: {asking.name_of(question, value)}")


@move_kind("founding_suggestion", is_quiet=True)
def suggest(move: Move, kingdom: Kingdom | None, slug: str, value: str) -> None:
    """It counts as her vote too."""
    asking = _asking(move, kingdom)
    question = _present(asking, slug)
    if question.takes not in ("name", "story"):
        raise Refused("This question is answered with a card.")
    _cast(move, asking, question, _add_idea(move, asking, slug, value))
    if move.changes:
        move.say(f"A suggestion in the founding. {question.label}: {value}")


@move_kind("wish_for_tone", open_to_watchers=True, is_anonymous=True, is_quiet=True)
def wish_for_tone(move: Move, text: str) -> None:
    asking = _asking(move, None)
    _present(asking, TONE)
    _add_idea(move, asking, TONE, text)
    move.gm_undo_only = True
    if move.changes:
        move.say("Someone hopes for a tone")


@move_kind("remove_founding_idea", is_quiet=True)
def remove_idea(move: Move, idea: Idea) -> None:
    move.require_gm()
    move.delete(idea)
    move.say("A suggestion for the founding is removed")


@move_kind("decide_founding")
def decide(move: Move, kingdom: Kingdom | None, slug: str, value: str = "", way: str = "") -> None:
    """`way` is "draw" or "skip", in place of a value."""
    move.require_gm()
    asking = _asking(move, kingdom)
    question = _present(asking, slug)
    if slug == TONE:
        value = ""
        _settle_tone(move, asking, way)
    else:
        value = _chosen(move, asking, question, value, way)
    if slug == "landscape" and kingdom and value:
        move.set(kingdom, landscape=value)
    asking.decided[slug] = value
    if asking.present():
        for decision in asking.decisions:
            if _hangs_on(question, decision.question):
                move.rely_on(decision, "value")
        move.create(Decision, kingdom_ref=asking.kingdom_ref, question=slug, value=value)
        return
    # A step's last answer is not stored, so that undoing the step asks it again.
    for decision in asking.decisions:
        move.rely_on(decision, "value")
    _take_step(
        move, kingdom, asking.step, {each.slug: asking.decided[each.slug] for each in asking.questions()}
    )


def deciding(slug: str) -> AnyMove:
    """The name is the answer that makes the kingdom, and recaps know that move by its kind."""
    return replace(decide, kind=guide.found_kingdom.kind) if slug == "name" else decide


def _draw(move: Move, among: list[str]) -> str:
    if not among:
        raise Refused("There is nothing to draw from. Skip this question.")
    return (move.rng or random.SystemRandom()).choice(among)


def _chosen(move: Move, asking: Asking, question: Question, value: str, way: str) -> str:
    note = ""
    if way == "draw":
        value = _draw(move, asking.to_draw_from(question))
        note = ", drawn at random"
    elif way == "skip":
        value = asking.when_skipped(question)
        note = ", for now"
        if question.slug == "focus" and not value:
            raise Refused("A kingdom needs a focus, and the rules have none. Add one under Homebrew.")
    elif question.takes == "card":
        _require_on_offer(asking, question, value)
    # The founding itself is the headline of the move that names the kingdom.
    if question.slug == "name":
        return value
    if value:
        move.say(f"{question.label}{note}: {asking.name_of(question, value)}")
    else:
        move.say(f"The founding skips a question: {question.label}")
    return value


def _settle_tone(move: Move, asking: Asking, way: str) -> None:
    move.say("The founding begins")
    tones = [idea.value for idea in asking.rows(Idea, TONE)]
    if way == "draw":
        tones.append(_add_idea(move, asking, TONE, _draw(move, list(TONES))))
    if way == "skip" or not tones:
        return
    entry = places.public_entry_called(move, TONE_ENTRY)
    lines = entry.text.splitlines() if entry else []
    lines += [f"- {tone}" for tone in dict.fromkeys(tones) if f"- {tone}" not in lines]
    if entry:
        places.rewrite(move, entry, entry.name, "\n".join(lines))
    else:
        places.write_new(move, TONE_ENTRY, JournalEntry.Kind.LORE, "\n".join(lines))


def _take_step(move: Move, kingdom: Kingdom | None, step: str, answers: Mapping[str, str]) -> None:
    if kingdom is None:
        factions = [answers.get(part, "") for part in ("patron", "opposed", "jealous")]
        guide.found_kingdom(move, answers["name"], answers["focus"], *factions)
    elif step == "home":
        # What was written on the sheet in the meantime outlasts a skipped question.
        terrain = answers["terrain"] or kingdom.terrain
        castle = answers["castle"] or kingdom.castle
        stories = {"rooms": answers["rooms"], "view": answers["view"]}
        guide.describe_home(move, kingdom, terrain, castle, kingdom.coterie, stories)
    elif not any(answers.values()):
        guide.skip_step(move, kingdom, step)
    elif step == "neighbours":
        friend, rival, settled = (answers[part] for part in NEIGHBOURS)
        guide.meet_neighbours(move, kingdom, friend, rival, settled, stories=answers)
    elif step == "subjects":
        guide.first_subjects(move, kingdom, answers["subjects"], answers["trait"], {})
    else:
        _gain(move, kingdom, step, answers)


def _gain(move: Move, kingdom: Kingdom, step: str, answers: Mapping[str, str]) -> None:
    rule = answers[step]
    choice = answers.get(f"{step}_choice", "")
    if step == "boon":
        guide.first_boon(move, kingdom, rule=rule, choice=choice)
        return
    named = answers[f"{step}_group"]
    neighbour = move.campaign.faction_set.filter(ref=named).first()
    group: Faction | str = move.own(neighbour) if neighbour else named
    gain = guide.first_improvement if step == "favour" else guide.second_improvement
    gain(move, kingdom, group, rule=rule, choice=choice)


@move_kind("ask_founding_again")
def ask_again(move: Move, kingdom: Kingdom | None, slug: str) -> None:
    """A question of the present step, with those that hang on its answer. Its votes are still there."""
    move.require_gm()
    asking = _asking(move, kingdom)
    if slug not in asking.decided:
        raise Refused(_MOVED_ON)
    for decision in move.all(asking.decisions):
        if decision.question == slug or _hangs_on(QUESTIONS[decision.question], slug):
            move.delete(decision)
    move.say(f"The founding goes back to a question: {QUESTIONS[slug].label}")


def staying(make: AnyMove) -> AnyMove:
    """One of the guide's moves, without its leading on to the guide's next page."""

    def apply(*args: Any, **kwargs: Any) -> None:
        make(*args, **kwargs)

    return replace(make, apply=apply)
