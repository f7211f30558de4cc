"""Adds long entries to the demo's journal. It runs in a process of its own, on a site's database."""

import random
import re
import sys
from collections import Counter
from itertools import accumulate

import django

from benchmarks.checkouts import ROOT

LAST_WORD = "zeppelin"
"""It ends one entry in ten, and is nowhere else."""
_VOCABULARY = 20_000
_SYLLABLES = re.findall("..", "balecidofugahejikolumanépiqurasetivowyxezuanerilonus")
_ENDINGS = (".", ".", ".", ".", "?", "!", "…")


class _Writer:
    """Words come as often as in prose, where the nth commonest is n times rarer than the first."""

    def __init__(self) -> None:
        self.rng = random.Random(1)
        rules = " ".join(path.read_text("utf-8") for path in sorted((ROOT / "fixtures").rglob("*.yaml")))
        self.words = [word for word, _ in Counter(re.findall("[a-z]+", rules.lower())).most_common()]
        # The rare words are made-up names.
        while len(self.words) < _VOCABULARY:
            self.words.append("".join(self.rng.choices(_SYLLABLES, k=self.rng.randint(2, 4))).title())
        self.weights = list(accumulate(1 / rank for rank in range(1, len(self.words) + 1)))

    def phrase(self, least: int, most: int) -> str:
        count = self.rng.randint(least, most)
        return " ".join(self.rng.choices(self.words, cum_weights=self.weights, k=count))

    def sentence(self) -> str:
        middle = self.rng.choices([", {} ", " **{}** ", " [[{}]] ", " “{}” ", " {}’s "], [12, 1, 1, 1, 1])[0]
        words = self.phrase(3, 10) + middle.format(self.phrase(1, 2)) + self.phrase(3, 10)
        return words[0].upper() + words[1:] + self.rng.choice(_ENDINGS)

    def text(self, length: int) -> str:
        paragraphs = []
        while length > 0:
            if self.rng.random() < 0.1:
                paragraphs.append(f"## {self.phrase(2, 4)}")
            else:
                paragraphs.append(" ".join(self.sentence() for _ in range(self.rng.randint(2, 7))))
            length -= len(paragraphs[-1]) + 2
        return "\n\n".join(paragraphs)


def main() -> None:
    django.setup()
    from campaigns import limits
    from campaigns.models import Campaign, JournalEntry, Role
    from campaigns.rules.audience import EVERYONE, GMS

    campaign = Campaign.objects.get(slug="demo")
    gm = campaign.member_set.filter(role=Role.GM).earliest("pk")
    writer = _Writer()
    for number in range(int(sys.argv[1])):
        text = writer.text(limits.ENTRY - 3000)
        if number % 10 == 0:
            text += f" {LAST_WORD}"
        name = f"{writer.phrase(2, 3).title()} {number}"
        audience = GMS if number % 5 == 0 else EVERYONE
        JournalEntry.objects.create(campaign=campaign, author=gm, name=name, text=text, audience=audience)


if __name__ == "__main__":
    main()
