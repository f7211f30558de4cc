"""What the demo's players type for the recap."""

# For each of `cast.AFFAIRS`, in order.
GOALS = [
    (
        "climb the tallest lantern tree before the swarm did",
        "convince the moth queen that the moon is not a lamp",
        "lure the moths away with a tray of glowing buns",
        "stitch the last sliver of moon back into the sky",
    ),
    (
        "rope the runaway reading room",
        "talk the dragon out of three centuries of fines",
        "coax the frightened atlases down from the trees",
        "lead the library home along a trail of bookmarks",
    ),
    (
        "keep the auditor away from the cellar door",
        "find the trap in the small print",
        "pour the tea without promising anything",
        "slip the true ledger out from under the cake stand",
    ),
    (
        "swing across while the bridge was thinking",
        "answer the riddle about the river's name",
        "ask the bridge a riddle of her own",
        "mend the plank that made it so cross",
    ),
    (
        "scale the shield without cracking it",
        "learn what the glass heron was guarding",
        "sing the chicks to sleep",
        "carry the nest somewhere safer",
    ),
    (
        "dam the high street with toast",
        "find the recipe that had woken it",
        "sweet-talk the jam into the biggest jar in the kingdom",
        "get the lid on",
    ),
]

REMEDIES = (
    "It took three nights, two ladders and a great deal of cocoa.",
    "The Lamplighters still tell it differently every time.",
    "An apology and a basket of lantern fruit did most of the work.",
    "Everyone agreed never to mention the goat.",
)

# By the kind of move.
PASTIMES = {
    "ask_for_support": ("She wore her most patched cloak for the occasion.",),
    "borrow": (
        "The form had to be filled in three times.",
        "The clerk had never been asked for that before.",
    ),
    "calm_the_wilds": ("She read to the brambles until dusk.", "She left a saucer of milk at the border."),
    "indulge": (
        "Nobody saw her until noon the next day.",
        "The kitchen is still short of sugar.",
        "She came home with straw in her hair, humming.",
    ),
    "investigate": ("She filled a notebook with sketches.", "She sat up all night with a spyglass."),
    "nurse_subjects": ("There was soup for everyone.",),
    "petition_for_subjects": ("She sealed the letter with lantern wax.",),
    "reach_out": ("She brought a pie.", "The visit ran to a third pot of tea."),
    "replace_weapon": ("The smith asked no questions.",),
    "sway": ("She had rehearsed her speech on the geese.", "She brought charts."),
    "take_a_break": (
        "She fell asleep in the orchard, under the lanterns.",
        "She skimmed stones from the lighthouse steps.",
        "She did nothing at all, and did it beautifully.",
    ),
    "tend_shields": ("She polished every stone along the border.", "A family of wrens had to be rehoused."),
    "train": (
        "The scarecrow may never recover.",
        "She was up before the lanterns dimmed.",
        "The Lamplighters kept score.",
    ),
    "work_on_project": ("Half the kingdom came to hold the ladder.", "She came home covered in putty."),
    "write_report": ("Most of the ink reached the paper.", "The margins filled up with moths."),
}
