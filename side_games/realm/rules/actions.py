"""The actions of the Economics phase. A check for one has its name and its front as tags."""

FRONTS = {
    "diplomacy": {
        "announce": "Announce Action",
        "marriage": "Arranged Marriage",
        "mercenaries": "Pay for Mercenaries",
        "trade-discovery": "Trade Discovery",
        "trade-land": "Trade Land",
        "trade-route": "Trade Route",
        "treaty": "Treaty",
    },
    "intrigue": {
        "spy-network": "Spy Network",
        "heist": "Heist",
        "incident": "Diplomatic Incident",
        "steal": "Steal",
        "manipulation": "Subtle Manipulation",
    },
    "military": {"conflict": "Conflict", "raid": "Raid", "siege": "Siege", "take-land": "Take Land"},
}
AT_HOME = {
    "avoid-stagnation": "Avoid Stagnation",
    "settlement": "Settlement",
    "discovery": "Discovery",
    "gather": "Gather",
    "quell": "Quell a Demand",
    "taxation": "Taxation",
}
ACTIONS = AT_HOME | {name: label for options in FRONTS.values() for name, label in options.items()}
