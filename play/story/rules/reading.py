"""Finding the beats in the chronicle's entries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from campaigns.rules.lines import Line, meaning_of, ref_about
from campaigns.rules.markup import without_marks
from play.rolls.rules.choices import WHAT_HAPPENED
from play.story.rules import pastimes
from play.story.rules.beats import Beat, Happening, Known
from play.story.rules.prose import attempt, quoted

_ASSETS = "add_asset first_improvement second_improvement first_boon"
_WAYS = "Dealt with|Ignored, at a cost|Made a clock|Made the next affair|Bought off"

# A wording, the kinds of move that say its line, and the line.
_BY_KIND = [
    ("founded", "found_kingdom", r"(?P<kingdom>.+) is founded, a kingdom of (?P<focus>.+)"),
    ("gained", _ASSETS, r"(?P<kingdom>.+?) gains (?P<items>.+)"),
    ("settled", "add_subjects first_subjects", r"(?P<items>.+) settle in (?P<kingdom>.+)"),
    ("tier", "advance_tier", r"(?P<kingdom>.+) advances to Tier (?P<tier>\d+)"),
    ("established", "advance_tier", r"(?P<kingdom>.+) is established, and joins .+"),
    ("focus", "change_focus", r"(?P<kingdom>.+) is now a kingdom of (?P<focus>.+)"),
    ("project", "start_project", r"(?P<kingdom>.+?) begins a project: (?P<name>.+)"),
    ("abandoned", "abandon_project", r"(?P<name>.+) is abandoned"),
    ("measure", "start_measure", r"(?P<faction>.+) begins a measure in (?P<kingdom>.+?): (?P<name>.+)"),
    ("measure over", "end_measure end_game_session", r"(?P<name>.+) comes to its end"),
    ("reputation", "set_reputation", r"To (?P<faction>.+?), (?P<kingdom>.+) is (?P<name>“.+”)"),
    ("grew", "raise_action learn_ability", r"(?P<who>.+?) (?P<verb>raises|learns) (?P<items>.+)"),
    ("retired", "retire", r"(?P<who>.+) retires, and .+"),
    ("belief", "form_belief", r"(?P<who>.+?) forms a belief: (?P<words>.+)"),
    ("shattered", "shatter_belief", r"(?P<who>.+?)'s belief shatters: (?P<words>.+)"),
    ("obsession", "choose_obsession", r"(?P<who>.+?)'s obsession: (?P<name>.+)"),
    ("began", "begin_affair begin_prepared", r"(?P<name>.+) begins"),
    ("won", "end_affair", r"(?P<name>.+) ends in success"),
    ("lost", "end_affair", r"(?P<name>.+) ends in failure"),
    ("joined", "join_affair", r"(?P<items>.+?) joins .+"),
    ("discovered", "tell_secret", r"Discovered: (?P<words>.+)"),
    ("treasure", "pick_up_treasure", r"(?P<who>.+) picks up (?P<amount>\d+) Treasure.*"),
    ("reward", "reveal_prop end_affair", r"Reward: (?P<name>.+)"),
    ("spell", "cast_spell", r"(?P<who>.+?) casts (?P<name>.+)"),
    ("flashback", "flash_back", r"(?P<who>.+?) has a flashback: (?P<words>.+)"),
    ("group", "lead_group", r"(?P<who>.+?) leads (?P<others>.+?) in a group action(?P<goal>.*)"),
    ("protected", "protect protect_companion", r"(?P<who>.+?) Protects (?P<friend>.+?), and faces .+"),
    ("gem", "sacrifice_fairy", r"(?P<who>.+)'s fairy gives her all.+"),
    ("sprung", "spring_trouble", r"Trouble arrives: (?P<name>.+)"),
    ("Left to subjects", "handle_trouble", r"Left to subjects \((?P<subjects>.+?)\): (?P<name>.+)"),
    ("{way}", "handle_trouble", rf"(?P<way>{_WAYS}): (?P<name>.+)"),
    ("heard of", "reveal_entry", r"Revealed in the journal: (?P<items>.+)"),
    ("heard of", "show_entry face_cast", r"On show: (?P<items>.+)"),
    ("met", "make_contact", r".+? and (?P<items>.+): relations \S+"),
]
# Any move may say these. Each has the model that its line is about, if it is about one.
_BY_SUBJECT = [
    ("arrived", "princess", r"(?P<items>.+) comes to (?P<kingdom>.+)"),
    ("harm {level}", "princess", r"(?P<who>.+?) takes level (?P<level>\d) Harm[^:]*(?P<harm>.*)"),
    ("harm {level}", "princess", r"(?P<who>.+?) has no box left for level (?P<level>\d) Harm(?P<harm>.*)"),
    ("shrugged", "princess", r"(?P<who>.+?) avoids level \d Harm.*"),
    ("setback", "princess", r"(?P<who>.+?) takes level \d trouble: (?P<words>.+?)(?:, down to \d)?"),
    ("scar", "princess", r"(?P<who>.+?) bears a heart scar: (?P<name>.+)"),
    ("finished", "kingdom", r"(?P<name>.+) is finished"),
    ("war", "relation", r"(?P<sides>.+): relations \S+ → −3.*"),
    ("clock", "clock", r"(?P<name>.+): \d+ → \d+/\d+, full"),
    ("complication", "trouble", r"A complication for (?P<kingdom>.+?): (?P<name>.+)"),
    ("great surge", "trouble", r"A kingdom-wide surge: (?P<words>.+)"),
    ("surge", "", r"Doubles! A wild surge: (?P<words>.+)"),
    ("bargain", "", r"She takes a Devil's Bargain, which cannot be resisted(?P<price>.*)"),
    ("discussion", "", r"A \w+ discussion: (?P<words>.+)"),
]

_Patterns = dict[str, list[tuple[str, re.Pattern[str]]]]


def _indexed(rows: list[tuple[str, str, str]]) -> _Patterns:
    index: _Patterns = {}
    for wording, keys, pattern in rows:
        for key in keys.split(" "):
            index.setdefault(key, []).append((wording, re.compile(pattern, re.DOTALL)))
    return index


_OF_KIND = _indexed(_BY_KIND)
_OF_SUBJECT = _indexed(_BY_SUBJECT)
_SCENE = re.compile(
    r"The scene: (?:(?P<foe>.+?) · )??(?:Controlled|Risky|Desperate) · .*?"
    r"(?: · at (?P<place>.+?))?(?P<wilds> · in the wild lands)?"
)
_ENGAGEMENT = re.compile(r"Engagement, by the (.+) approach")
_OPENINGS = {"critical": "engaged well", "success": "engaged well", "partial": "engaged"}
# It is "roll" for a subject group.
_VERB = re.compile(r" (?:roll|[Ss]ets|[a-z]{3,}s)\b")
# For anyone whose name is not known, or has changed since: whoever stands before the first verb.
_ROLLER = re.compile(rf"(.+?){_VERB.pattern}")
_PAST = {"raises": "raised her", "learns": "learned"}
_RUMOURS = frozenset({"send_rumours", "tell_drawn_rumour"})
# These rolls are told by what came of them.
_UNTOLD_ROLLS = frozenset({"resist", "regain_spark", "roll_for_spark", "roll_fortune", "reveal_roll"})
# A sheet that is copied in from paper tells of things that happened long before.
_UNTOLD_KINDS = frozenset({"undo", "star", "move_in", "set_up", "enter_princess"})


def _goal(happening: Happening) -> str:
    texts = (line["text"] for line in happening.lines if "about" not in line)
    return next((text[1:-1] for text in texts if text.startswith("“") and text.endswith("”")), "")


def _aside(happening: Happening) -> str:
    texts = (line["text"] for line in happening.lines if "about" not in line and "speaker" not in line)
    return next((text.removeprefix(WHAT_HAPPENED) for text in texts if text.startswith(WHAT_HAPPENED)), "")


def _says_what_she_does(text: str, name: str) -> bool:
    return text.startswith(name) and _VERB.match(text, len(name)) is not None


def _roller(happening: Happening, known: Known) -> str:
    for line in happening.lines:
        # A word of her name may look like a verb, as in "Mary of the moors".
        names = [name for name in known.names if _says_what_she_does(line["text"], name)]
        if names:
            return max(names, key=len)
        found = _ROLLER.match(line["text"])
        if found:
            return found[1]
    return "Someone"


@dataclass
class Reader:
    """Reads one game session's entries in order, and remembers where the princesses are."""

    known: Known
    place: str = ""
    foe: str = ""
    is_in_the_wilds: bool = False
    is_in_affair: bool = False

    def beats(self, happening: Happening) -> list[Beat]:
        if happening.kind in _UNTOLD_KINDS and not happening.is_starred:
            return []
        found = list(self._pastime(happening))
        for line in happening.lines:
            found += self._in_line(happening, line)
        first = happening.lines[0]
        if happening.is_starred and not found:
            outcome = f": {meaning_of(first['dice'])}" if "dice" in first else ""
            found = [Beat("starred", first, {"words": first["text"] + outcome.rstrip(": ")})]
        if found:
            found[0] = replace(found[0], aside=_aside(happening))
        return found

    def _pastime(self, happening: Happening) -> Iterator[Beat]:
        if happening.kind not in pastimes.KINDS:
            return
        done = pastimes.pastime(happening.kind, happening.lines, _goal(happening))
        if done:
            wording = "flashback pastime" if self.is_in_affair else "pastime"
            yield Beat(wording, happening.lines[0], {"who": done[0], "items": done[1]})

    def _in_line(self, happening: Happening, line: Line) -> list[Beat]:
        if "speaker" in line:
            words = " ".join(without_marks(line["text"].removeprefix(f"{line['speaker']}: ")).split())
            wording = "said" if ref_about(line, "princess") else "noted"
            if happening.kind in _RUMOURS:
                wording = "rumour"
            return [Beat(wording, line, {"who": line["speaker"], "words": quoted(words)})]
        if ref_about(line, "roll") and "dice" in line:
            return list(self._roll(happening, line))
        scene = _SCENE.fullmatch(line["text"])
        if scene:
            return list(self._scene(line, scene))
        if line["text"].startswith(WHAT_HAPPENED):
            return []
        subject = line["about"][0] if "about" in line else ""
        for wording, pattern in [*_OF_KIND.get(happening.kind, ()), *_OF_SUBJECT.get(subject, ())]:
            found = pattern.fullmatch(line["text"])
            if found:
                return [self._beat(wording, happening, line, found.groupdict())]
        return []

    def _beat(self, wording: str, happening: Happening, line: Line, facts: dict[str, str]) -> Beat:
        if "level" in facts:
            facts["level"] = str(max(1, min(3, int(facts["level"]))))
        wording = wording.format_map(facts)
        if wording in ("began", "won", "lost"):
            facts["name"] = self.known.affairs.get(ref_about(line, "affair"), facts["name"])
            self.is_in_affair = wording == "began"
            self.place = ""
            self.foe = ""
            self.is_in_the_wilds = False
        elif wording == "bargain":
            facts["who"] = _roller(happening, self.known)
        elif wording == "grew":
            facts["items"] = f"{_PAST[facts.pop('verb')]} {facts['items']}"
        elif wording == "discussion":
            facts["words"] = quoted(facts["words"])
        elif wording == "heard of" and ref_about(line, "journalentry") in self.known.people:
            wording = "met"
        return Beat(wording, line, facts)

    def _scene(self, line: Line, scene: re.Match[str]) -> Iterator[Beat]:
        """The line is said again whenever the terms change, so only what is new is told."""
        if scene["wilds"] and not self.is_in_the_wilds:
            yield Beat("wilds", line)
        self.is_in_the_wilds = bool(scene["wilds"])
        if scene["place"] and scene["place"] != self.place:
            yield Beat("went on" if self.place else "went", line, {"place": scene["place"]})
            self.place = scene["place"]
        if scene["foe"] and scene["foe"] != self.foe:
            yield Beat("faced", line, {"name": scene["foe"]})
            self.foe = scene["foe"]

    def _roll(self, happening: Happening, line: Line) -> Iterator[Beat]:
        outcome = str(line["dice"].get("outcome", ""))
        engagement = _ENGAGEMENT.fullmatch(line["text"])
        if engagement:
            yield Beat(_OPENINGS.get(outcome, "engaged badly"), line, {"approach": engagement[1]})
            return
        if not outcome or happening.kind in _UNTOLD_ROLLS or happening.kind in pastimes.KINDS:
            return
        goal = _goal(happening)
        who = _roller(happening, self.known)
        if goal:
            yield Beat(outcome, line, {"who": who, "tried": attempt(who, goal)})
        elif outcome in ("critical", "fumble") or happening.is_starred:
            yield Beat(outcome, line, {"who": who, "tried": f"{who} took her chance"})
