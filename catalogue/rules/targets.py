"""What a modifier can change. A rule asks for one with `modifiers.sum(Target.DICE)`."""

from catalogue.rules.labelled import Labelled


class Target(Labelled):
    TREASURE_CAP = "treasure_cap", "Treasure cap", "Kingdom"
    STANDING_GAIN = "standing_gain", "Standing, whenever any is gained", "Kingdom"
    IMPROVEMENT_SLOTS = "improvement_slots", "Improvement slots", "Kingdom"
    SUBJECT_SLOTS = "subject_slots", "Room for subject groups", "Kingdom"
    TIER_STANDING_COST = "tier_standing_cost", "Standing that the next Tier costs", "Kingdom"
    TIER_TREASURE_COST = "tier_treasure_cost", "Treasure that the next Tier costs", "Kingdom"
    TIER_LAND = "tier_land", "Land that the next Tier needs", "Kingdom"
    TIER_SHIELD = "tier_shield", "Shield above Land that the next Tier needs", "Kingdom"
    LAND_STANDING = "land_standing", "Standing for claiming Land", "Kingdom"
    PROJECT_COST = "project_cost", "Treasure that a project costs", "Kingdom"
    EXPERT_QUALITY = "expert_quality", "An expert's dice, in place of the NPC die", "Kingdom"
    FAIRIES = "fairies", "Quality of the kingdom's fairies", "Kingdom"
    FREE_STRENGTH = "free_strength", "A subject strength needs no weakness", "Kingdom"
    BORDER_DEFENCES = "border_defences", "The border can roll against intruders", "Kingdom"
    BORDER_DICE = "border_dice", "Dice in a border defences roll", "Kingdom"
    BORDER_EFFECT = "border_effect", "Effect of a border defences roll", "Kingdom"

    SUBJECT_QUALITY = "subject_quality", "Subjects' quality", "Subjects"
    SUBJECT_SCALE = "subject_scale", "Subjects' scale", "Subjects"
    SUBJECT_NO_QUALITY = "subject_no_quality", "Subjects' quality is stuck at 0", "Subjects"
    SUBJECT_HEALING = "subject_healing", "Harm that subjects heal in Free Time", "Subjects"
    SUBJECT_DICE = "subject_dice", "Dice in subjects' rolls", "Subjects"
    SUBJECT_EFFECT = "subject_effect", "Effect of subjects' rolls", "Subjects"
    SUBJECT_LEAST_EFFECT = "subject_least_effect", "Subjects' Effect in place of None", "Subjects"
    SUBJECT_HARM = "subject_harm", "Harm that subjects take from a roll", "Subjects"
    SUBJECT_RETRY = "subject_retry", "Harm that subjects take to try a failed roll again", "Subjects"
    SUBJECT_RECKLESS = "subject_reckless", "Subjects trade their Position down to Desperate", "Subjects"
    SUBJECT_ABSENT = "subject_absent", "Subjects are missing on a die up to this", "Subjects"
    SUBJECT_LUCK = "subject_luck", "Dice in a fortune roll for subjects", "Subjects"
    SUBJECT_HAPPINESS = "subject_happiness", "Kingdom XP proposed for happy subjects", "Subjects"
    COMMAND_DICE = "command_dice", "Dice in a roll to command subjects", "Subjects"
    COMMAND_STRESS = "command_stress", "Stress for commanding or leading subjects", "Subjects"
    COMMAND_IGNORED = "command_ignored", "A command roll gives subjects nothing", "Subjects"
    SET_UP_DICE = "set_up_dice", "Dice for following subjects' Set Up", "Subjects"

    STRESS_LIMIT = "stress_limit", "Stress limit", "Princess"
    SCAR_LIMIT = "scar_limit", "Heart scars before she retires", "Princess"
    ACTION_CAP = "action_cap", "Most dots in an Action", "Princess"
    BONUS_DOTS = "bonus_dots", "Dots to place among the entry's Actions", "Princess"
    COMPANION_SLOTS = "companion_slots", "Companions", "Princess"
    EXTRA_COURT = "extra_court", "The chosen court's abilities open to her", "Princess"
    SPELL_COST = "spell_cost", "Spark that a spell costs (never below 1)", "Princess"
    FREE_SPELL = "free_spell", "A spell costs no Spark", "Princess"
    FREE_ITEM = "free_item", "An item costs no Spark", "Princess"
    FINE_ITEM = "fine_item", "An item is fine for no more Spark", "Princess"
    STORAGE = "storage", "Things that one Storage holds", "Princess"

    DICE = "dice", "Dice in a princess's roll", "Rolls"
    WORK_DICE = "work_dice", "Dice in a roll by a princess or by subjects", "Rolls"
    WORK_EFFECT = "work_effect", "Effect of a roll by a princess or by subjects", "Rolls"
    HELP = "help", "It counts as help from someone else", "Rolls"
    RATING = "rating", "Dice rolled in place of her rating", "Rolls"
    EFFECT = "effect", "Effect of a princess's roll", "Rolls"
    POSITION = "position", "Position of an action roll (+1 is safer)", "Rolls"
    TICKS = "ticks", "Ticks that a roll puts on a friendly clock", "Rolls"
    PUSH_COST = "push_cost", "Stress that a Push costs (only the best discount counts)", "Rolls"
    OWN_TIER = "own_tier", "The Tier of whoever rolls", "Rolls"
    THEIR_TIER = "their_tier", "The opposition's Tier", "Rolls"
    IGNORE_TIER = "ignore_tier", "Tier is left out of Effect", "Rolls"
    IGNORE_HARM = "ignore_harm", "Level 1 and 2 Harm do not hinder her", "Rolls"
    WILD_ANYWHERE = "wild_anywhere", "She can use wild magic anywhere", "Rolls"
    ASSIST_COST = "assist_cost", "Stress that her Assist costs", "Rolls"
    SET_UP_SELF = "set_up_self", "She can Set Up her own roll", "Rolls"
    GROUP_DICE = "group_dice", "Dice of the others in a group action that she leads", "Rolls"
    GROUP_STRESS = "group_stress", "Stress for leading a group action", "Rolls"
    EXPLOSION_CHAOS = "explosion_chaos", "Chaos from an elemental's explosion", "Rolls"
    RESISTANCE_DICE = "resistance_dice", "Dice in a resistance roll", "Rolls"
    RESISTANCE_COST = "resistance_cost", "Stress that resisting costs", "Rolls"
    RESISTANCE_SPARK = "resistance_spark", "Spark regained by resisting, plus the Stress paid", "Rolls"
    RESIST_WITH_HARM = "resist_with_harm", "Harm that she can take in place of a resistance roll", "Rolls"

    IGNORED_SHIELD_PROBLEMS = (
        "ignored_shield_problems",
        "Shield problems ignored in Chaos Sets The Stage",
        "Game session",
    )
    ENGAGEMENT_DICE = "engagement_dice", "Dice in the engagement roll", "Game session"
    ENGAGEMENT_REROLLS = "engagement_rerolls", "Engagement dice that can be rerolled", "Game session"
    REWARD_STANDING = "reward_standing", "Standing in Rewards Earned", "Game session"
    REWARD_TREASURE = "reward_treasure", "Treasure in Rewards Earned", "Game session"
    CHAOS_GROWS = "chaos_grows", "Chaos in Chaos Grows", "Game session"
    COMPLICATION_SHIFT = (
        "complication_shift",
        "How far the players can shift a complication roll",
        "Game session",
    )
    COMPLICATION_PRICE = "complication_price", "Standing that makes a complication harmless", "Game session"
    MONSTER_TICKS = "monster_ticks", "Ticks on the Elementals & Monsters clock", "Game session"

    FREE_TIME_ACTIONS = "free_time_actions", "Free Time actions of each princess", "Free Time"
    GIFT_ACTIONS = "gift_actions", "Free Time actions that she can hand out", "Free Time"
    TRAINING_XP = "training_xp", "XP from Train", "Free Time"
    INDULGE_SHIFT = "indulge_shift", "How far an Indulge roll can be shifted", "Free Time"
    BORROW_RESULT = "borrow_result", "Steps up for Borrow Something Special", "Free Time"
    BREAK_STRESS = "break_stress", "Stress cleared by Take A Break", "Free Time"
    FREE_TIME_CHAOS = "free_time_chaos", "Chaos when Free Time ends", "Free Time"
    FREE_TIME_TREASURE = "free_time_treasure", "Treasure when Free Time ends", "Free Time"

    TREASURE_NOW = "treasure_now", "Treasure, at once", "At once"
    STANDING_NOW = "standing_now", "Standing, at once", "At once"
    CHAOS_NOW = "chaos_now", "Chaos, at once", "At once"
    KINGDOM_XP_NOW = "kingdom_xp_now", "Kingdom XP, at once", "At once"
    COMPLICATIONS_NOW = "complications_now", "Complications rolled at once", "At once"
    STRESS_NOW = "stress_now", "Her Stress, at once", "At once"
    SPARK_NOW = "spark_now", "Her Spark, at once", "At once"
    HEART_XP_NOW = "heart_xp_now", "Her Heart XP, at once", "At once"
    ACTIONS_NOW = "actions_now", "Her Free Time actions, at once", "At once"
    LASTING_HARM_NOW = "lasting_harm_now", "Harm that lasts until after the next affair", "At once"

    BLOCKED = "blocked", "Forbids it, unless a GM overrules", "Other"
    REMINDER = "reminder", "Reminder: changes no number, shows the summary", "Other"


AT_ONCE = tuple(target for target in Target if target.group == "At once")
"""These happen at a moment or on a roll. A kingdom's entry gives a princess's share to every princess."""

UNMEASURED = (Target.REMINDER, Target.BLOCKED)
"""They take a condition, and no amount."""
