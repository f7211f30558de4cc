"""From beats to sentences, and from sentences to paragraphs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from zlib import crc32

from campaigns.rules.audience import EVERYONE
from campaigns.rules.lines import ref_about
from play.story.rules.beats import Beat, Happening, Known, Sentence
from play.story.rules.prose import listed, with_full_stop
from play.story.rules.reading import Reader
from play.story.rules.wordings import FREE_TIME, HOME, SEQUELS, WORDINGS

FULL_PARAGRAPH = 6
SENTENCES_IN_BRIEF = 4
STAR_WEIGHT = 6


@dataclass
class _Run:
    """Beats that share a sentence. The first names it."""

    happening: Happening
    first: Beat
    items: list[str] = field(default_factory=list)
    about: set[str] = field(default_factory=set)
    aside: str = ""

    def takes(self, happening: Happening, beat: Beat) -> bool:
        if "items" not in beat.facts or self.aside or happening.is_starred or self.happening.is_starred:
            return False
        return _likeness(beat) == _likeness(self.first)


def _likeness(beat: Beat) -> tuple[object, ...]:
    return beat.wording, beat.line["audience"], {**beat.facts, "items": ""}


def _about(happening: Happening, beat: Beat, known: Known) -> set[str]:
    named = ref_about(beat.line, "princess") or ref_about(beat.line, "affair")
    if named:
        return {named}
    # A bargain, a surge or a spell is about whoever made the move.
    rollers = {known.rollers.get(ref_about(line, "roll"), "") for line in happening.lines} - {""}
    if not rollers and beat.wording == "spell":
        return {ref_about(line, "princess") for line in happening.lines} - {""}
    return rollers


def _runs(happenings: Iterable[Happening], known: Known) -> list[_Run]:
    reader = Reader(known)
    runs: list[_Run] = []
    # A secret between two public beats does not part them, so every reader has the same public sentences.
    latest: dict[str, _Run] = {}
    for happening in happenings:
        for beat in reader.beats(happening):
            audience = beat.line["audience"]
            run = latest.get(audience)
            if run is None or not run.takes(happening, beat):
                run = _Run(happening, beat)
                runs.append(run)
                latest[audience] = run
            item = beat.facts.get("items", "")
            if item not in run.items:
                run.items.append(item)
            run.about |= _about(happening, beat, known)
            run.aside = beat.aside
    return runs


def _part(beat: Beat) -> str:
    """Not the line's place in its entry, which would count the secret lines before it."""
    source = f"{beat.wording} {beat.line['text']}"
    return str(crc32(source.encode(errors="replace")))


def _subject(run: _Run) -> tuple[str, str]:
    """A subject group or a member may be `who` too, but then the beat is about no princess."""
    facts = run.first.facts
    if "who" in facts and run.about:
        return facts["who"], "She"
    return facts.get("kingdom", ""), "It"


def tell(happenings: Iterable[Happening], number: int, known: Known) -> list[Sentence]:
    """One game session. Wordings go by turns, which its number starts and only public sentences use up."""
    turns: Counter[str] = Counter()
    chapter = HOME
    sentences = []
    for run in _runs(happenings, known):
        beat = run.first
        name = "first pastime" if beat.wording == "pastime" and chapter != FREE_TIME else beat.wording
        wording = WORDINGS[name]
        way = wording.ways[(number - 1 + turns[name]) % len(wording.ways)]
        text = with_full_stop(way.format_map({**beat.facts, "items": listed(run.items)}))
        if run.aside:
            text = f"{text} {with_full_stop(run.aside)}"
        audience = beat.line["audience"]
        if audience == EVERYONE:
            turns[name] += 1
            chapter = wording.chapter or chapter
        is_starred = run.happening.is_starred
        subject, pronoun = _subject(run)
        sentences.append(
            Sentence(
                entry=run.happening.ref,
                part=_part(beat),
                text=text,
                audience=audience,
                chapter=chapter,
                opens_paragraph=wording.opens_paragraph,
                weight=wording.weight + STAR_WEIGHT * is_starred,
                about=frozenset(run.about),
                is_starred=is_starred,
                is_sequel=name in SEQUELS,
                subject=subject,
                pronoun=pronoun,
            )
        )
    return sentences


def with_pronouns(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Call it on what will stand together, so that no dropped line leaves a "she" who is nobody."""
    told = list(sentences[:1])
    for before, sentence in pairwise(sentences):
        name = sentence.subject
        if name and name == before.subject and sentence.text.startswith(f"{name} "):
            told.append(replace(sentence, text=sentence.pronoun + sentence.text.removeprefix(name)))
        else:
            told.append(sentence)
    return told


def in_paragraphs(sentences: Sequence[Sentence]) -> list[list[Sentence]]:
    paragraphs = [[sentence] for sentence in sentences[:1]]
    for before, sentence in pairwise(sentences):
        is_full = len(paragraphs[-1]) >= FULL_PARAGRAPH and not sentence.is_sequel
        if is_full or sentence.opens_paragraph or sentence.chapter != before.chapter:
            paragraphs.append([])
        paragraphs[-1].append(sentence)
    return [with_pronouns(paragraph) for paragraph in paragraphs]


def in_brief(sentences: Sequence[Sentence]) -> list[Sentence]:
    """The weightiest, in their order. It gets read aloud, so it holds no secret."""
    public = [each for each in sentences if not each.is_secret]
    kept = sorted(public, key=lambda each: -each.weight)[:SENTENCES_IN_BRIEF]
    return [each for each in public if each in kept]
