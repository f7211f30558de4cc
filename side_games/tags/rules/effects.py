"""What Power buys."""

from dataclasses import dataclass

from side_games.tags.rules.rolls import Mode, Result

TAG_COST = 2


@dataclass(frozen=True)
class Effect:
    name: str
    does: str
    """It will `give` or `take` a tag or status, `lessen` a threat, or `tell` something."""
    hint: str
    is_hostile: bool = False

    @property
    def slug(self) -> str:
        return self.name.lower().replace(" ", "-")


EFFECTS = {
    each.slug: each
    for each in (
        Effect("Lessen", "lessen", "Soften what is coming at her, or a status that she has just taken."),
        Effect("Attack", "give", "Give a harmful status.", is_hostile=True),
        Effect("Disrupt", "give", "Get in someone's way with a tag or status.", is_hostile=True),
        Effect("Influence", "give", "Give a status that sways someone.", is_hostile=True),
        Effect("Weaken", "take", "Scratch a tag, or reduce a status.", is_hostile=True),
        Effect("Bestow", "give", "Grant a new ability as a tag."),
        Effect("Create", "give", "Make something, as a tag."),
        Effect("Enhance", "give", "Give a helpful status."),
        Effect("Restore", "take", "Reduce a status, shed a hindering tag, or win back a scratched one."),
        Effect("Advance", "give", "Raise a status that measures progress."),
        Effect("Set Back", "take", "Reduce a status that measures progress.", is_hostile=True),
        Effect("Discover", "tell", "Learn one thing worth knowing."),
        Effect("Extra feat", "tell", "Pull off something small on the side."),
    )
}


def open_to(mode: Mode, result: Result) -> list[Effect]:
    if mode is Mode.REACTION:
        return list(EFFECTS.values()) if result is Result.CLEAN else [EFFECTS["lessen"]]
    return [each for each in EFFECTS.values() if each.does != "lessen"]


def cost(tier: int, single_use: bool = False) -> int:
    """Of so many tiers of a status or, with none, of a tag."""
    if tier:
        return tier
    return 1 if single_use else TAG_COST
