"""When a modifier applies, and what multiplies it. A rule supplies one with `modifiers.when(...)`."""

from catalogue.rules.labelled import Labelled


class Condition(Labelled):
    CHOSEN = "chosen", "It concerns what was chosen with this entry", "Entry"

    ACTION_ROLL = "action_roll", "Any roll of an Action", "Roll"
    OPEN_ENDED = "open_ended", "The player says what the roll is for", "Roll"
    HAS_POSITION = "has_position", "The roll has a Position", "Roll"
    NO_EFFECT = "no_effect", "A roll of an Action that has no Effect", "Roll"
    FOR_A_PRINCESS = "for_a_princess", "It Sets Up, heals or shields a princess", "Roll"
    RESISTANCE = "resistance", "A resistance roll", "Roll"
    CONSEQUENCE = "consequence", "She resists a consequence", "Roll"
    GATHER = "gather", "Gather Information", "Roll"
    EXPLOSION = "explosion", "Calming an explosion", "Roll"
    PUSHED = "pushed", "She pushes", "Roll"
    BARGAIN = "bargain", "She takes a Devil's Bargain", "Roll"
    SPECIALTY = "specialty", "Her Specialty applies", "Roll"
    WEAPON = "weapon", "Her weapon helps", "Roll"
    MAGIC = "magic", "She uses magic", "Roll"
    WILD_MAGIC = "wild_magic", "She uses wild magic", "Roll"
    SOCIAL = "social", "It is social", "Roll"
    OPPOSED = "opposed", "The opposition has a Tier", "Roll"
    THREAT = "threat", "The opposition has a Tier, and is plainly a threat", "Roll"
    ENEMY = "enemy", "It is against a group at war", "Roll"
    AIDED = "aided", "She has an Assist, a Set Up or other help", "Roll"
    PROTECT = "protect", "She Protects someone", "Roll"
    LEADS_GROUP = "leads_group", "She leads a group action", "Roll"
    TRADED = "traded", "Position is traded for Effect", "Roll"
    CONTROLLED = "controlled", "The Position is Controlled", "Roll"

    FUMBLED = "fumbled", "It is a fumble", "Outcome"
    FAILED = "failed", "It is a failure or fumble", "Outcome"
    CLEAN = "clean", "It is a success or critical", "Outcome"
    CRITICAL = "critical", "It is a critical", "Outcome"
    PAINLESS = "painless", "The resistance cost no Stress", "Outcome"

    INSIGHT = "insight", "Insight", "Attribute"
    PROWESS = "prowess", "Prowess", "Attribute"
    RESOLVE = "resolve", "Resolve", "Attribute"

    LOFTY = "lofty", "Lofty", "Action"
    FLOWING = "flowing", "Flowing", "Action"
    SUPPLE = "supple", "Supple", "Action"
    SOLID = "solid", "Solid", "Action"
    FLASH = "flash", "Flash", "Action"
    SWIFT = "swift", "Swift", "Action"
    GRACE = "grace", "Grace", "Action"
    PULSE = "pulse", "Pulse", "Action"
    STYLISH = "stylish", "Stylish", "Action"
    CHATTY = "chatty", "Chatty", "Action"
    FOXY = "foxy", "Foxy", "Action"
    TENDER = "tender", "Tender", "Action"

    CASTS_SHIELD = "casts_shield", "She casts Shield", "Spell"
    CASTS_HEALING = "casts_healing", "She casts Healing", "Spell"
    CASTS_STORAGE = "casts_storage", "She casts Storage", "Spell"
    CASTS_ILLUSION = "casts_illusion", "She casts Illusion", "Spell"
    CASTS_MOVEMENT = "casts_movement", "She casts Movement", "Spell"
    CASTS_DIVINATION = "casts_divination", "She casts Divination", "Spell"
    CASTS_ELEMENTAL = "casts_elemental", "She casts Elemental", "Spell"

    SUBJECTS_ROLL = "subjects_roll", "Subjects roll for a task", "Subjects"
    COMMANDED = "commanded", "Subjects are commanded", "Subjects"
    LED = "led", "Subjects are led", "Subjects"
    ABROAD = "abroad", "Subjects leave the kingdom", "Subjects"
    FAIRY = "fairy", "The subjects are fairies", "Subjects"
    IDLE = "idle", "The subjects did nothing this game session", "Subjects"

    DIRECT_APPROACH = "direct_approach", "The Direct approach", "Approach"
    CAREFUL_APPROACH = "careful_approach", "The Careful approach", "Approach"
    TRICKY_APPROACH = "tricky_approach", "The Tricky approach", "Approach"
    STEALTHY_APPROACH = "stealthy_approach", "The Stealthy approach", "Approach"
    SOCIAL_APPROACH = "social_approach", "The Social approach", "Approach"
    NOBLE_APPROACH = "noble_approach", "The Noble approach", "Approach"

    FREE_TIME = "free_time", "Any Free Time action", "Activity"
    CALM_THE_WILDS = "calm_the_wilds", "Calm The Wilds", "Activity"
    TRAIN = "train", "Train", "Activity"
    INDULGE = "indulge", "Indulge", "Activity"
    BORROW = "borrow", "Borrow Something Special", "Activity"
    RECOVER = "recover", "Recover", "Activity"
    INVESTIGATE = "investigate", "Investigate", "Activity"
    REACH_OUT = "reach_out", "Any Reach Out", "Activity"
    IMPROVE_RELATIONS = "improve_relations", "Reach Out to improve relations", "Activity"
    PROJECT = "project", "Any project", "Activity"
    SHIELD_PROJECT = "shield_project", "Upgrading or mending the shields", "Activity"
    MENDING_SHIELDS = "mending_shields", "Mending the shields", "Activity"
    LAND_PROJECT = "land_project", "Claiming Land", "Activity"
    REPORT_PROJECT = "report_project", "Writing a report", "Activity"
    ADVANCE_TIER = "advance_tier", "Advancing a Tier", "Activity"

    USED = "used", "She uses it, by its button", "Moment"
    TAKEN = "taken", "This obsession is taken", "Moment"
    SCENE = "scene", "During a scene", "Moment"
    ENGAGEMENT = "engagement", "The engagement roll", "Moment"
    REWARDS = "rewards", "Rewards Earned", "Moment"
    COMPLICATIONS = "complications", "Complications", "Moment"
    SESSION_END = "session_end", "The game session ends", "Moment"
    MEASURE_ENDS = "measure_ends", "This measure ends", "Moment"
    SURGE = "surge", "A surge breaks out", "Moment"
    STAGE_SURGE = "stage_surge", "Chaos Sets The Stage brings a surge", "Moment"
    WILD_ROSE = "wild_rose", "Wild rises", "Moment"
    CALMED = "calmed", "She lowers Chaos", "Moment"
    PROTECTS = "protects", "She steps in to Protect", "Moment"
    SCARRED = "scarred", "A princess takes a heart scar", "Moment"
    RETIRED = "retired", "A princess retires", "Moment"

    SUCCEEDED = "succeeded", "The affair succeeded", "Kingdom"
    AT_WAR = "at_war", "The kingdom is at war", "Kingdom"
    THREE_ALLIES = "three_allies", "Three groups are at +3", "Kingdom"
    CHAOS_1 = "chaos_1", "Chaos is 1 or more", "Kingdom"
    CHAOS_2 = "chaos_2", "Chaos is 2 or more", "Kingdom"
    CHAOS_3 = "chaos_3", "Chaos is 3 or more", "Kingdom"
    CHAOS_4 = "chaos_4", "Chaos is 4 or more", "Kingdom"
    CHAOS_5 = "chaos_5", "Chaos is 5 or more", "Kingdom"
    CHAOS_6 = "chaos_6", "Chaos is 6 or more", "Kingdom"
    CHAOS_7 = "chaos_7", "Chaos is 7 or more", "Kingdom"
    CHAOS_8 = "chaos_8", "Chaos is 8 or more", "Kingdom"
    CHAOS_9 = "chaos_9", "Chaos is 9 or more", "Kingdom"

    @classmethod
    def of_action(cls, action: str) -> "Condition":
        return cls(action)

    @classmethod
    def of_attribute(cls, attribute: str) -> "Condition":
        return cls(attribute)

    @classmethod
    def of_spell(cls, school: str) -> "tuple[Condition, ...]":
        """None, for a school that is homebrew."""
        return tuple(each for each in cls if each == f"casts_{school}")

    @classmethod
    def of_approach(cls, approach: str) -> "tuple[Condition, ...]":
        """None, for an approach that is homebrew."""
        return tuple(each for each in cls if each == f"{approach}_approach")


class Count(Labelled):
    """What an amount can be multiplied by."""

    ALLIES = "allies", "group at +3"
    WARS = "wars", "group at −3"
    LAND = "land", "point of Land"
    NEXT_TIER = "next_tier", "level of Tier + 1"
    FOUR_TREASURE = "four_treasure", "4 Treasure held"
    CHAOS = "chaos", "point of Chaos"
    CHAOS_REMOVED = "chaos_removed", "point of Chaos that she removed"
    TIER_GAP = "tier_gap", "Tier that the opposition has over her"
    PUSHES = "pushes", "Push that costs Stress"
    TWO_FAILURES = "two_failures", "two failures in her group, rounded up"
    SCALE = "scale", "point of the subjects' scale"
    FAIRY_QUALITY = "fairy_quality", "point of the quality of the kingdom's fairies"
    BEST_DOTS = "best_dots", "dot in her best Action"
    LOFTY_DOTS = "lofty_dots", "dot in her Lofty"
    FLOWING_DOTS = "flowing_dots", "dot in her Flowing"
    SUPPLE_DOTS = "supple_dots", "dot in her Supple"
    SOLID_DOTS = "solid_dots", "dot in her Solid"
    FLASH_DOTS = "flash_dots", "dot in her Flash"
    SWIFT_DOTS = "swift_dots", "dot in her Swift"
    GRACE_DOTS = "grace_dots", "dot in her Grace"
    PULSE_DOTS = "pulse_dots", "dot in her Pulse"
    STYLISH_DOTS = "stylish_dots", "dot in her Stylish"
    CHATTY_DOTS = "chatty_dots", "dot in her Chatty"
    FOXY_DOTS = "foxy_dots", "dot in her Foxy"
    TENDER_DOTS = "tender_dots", "dot in her Tender"

    @classmethod
    def of_dots(cls, action: str) -> "Count":
        return cls(f"{action}_dots")


OUTCOMES = tuple(condition for condition in Condition if condition.group == "Outcome")
"""Known only after the dice."""

STATES = {
    Condition.AT_WAR: (Count.WARS, 1),
    Condition.THREE_ALLIES: (Count.ALLIES, 3),
    **{Condition(f"chaos_{least}"): (Count.CHAOS, least) for least in range(1, 10)},
}
"""Each holds while a count is at least a number, so no rule has to supply it."""
