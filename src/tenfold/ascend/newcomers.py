"""For a first character: what each part of a sheet is, and sheets to start from."""

from tenfold.plugin import Help

SHEET_HELP = {
    "kind": Help(
        "Only Heroes roll. An Adversary is a someone in their way, and an Obstacle a thing."
    ),
    "skills": Help(
        "What your Hero can do. A die succeeds if it shows the Skill's rating or less.",
        ("Climbing", "Haggling", "Swordplay", "Reading people"),
    ),
    "traits": Help(
        "Who your Hero is, and who matters to them. When your telling draws on a Trait, you roll "
        "a die for each of its points.",
        ("Never backs down", "Raised by my aunt", "Afraid of the dark"),
    ),
    "tools": Help(
        "What your Hero carries and trusts. A Tool that fits the deed adds a die for each point.",
        ("Father's knife", "Forged pass", "Good boots"),
    ),
}

READY_MADE = (
    {
        "name": "Brannoch",
        "about": "A soldier who walked home from a war that is still going on.",
        "skills": {"Swordplay": 4, "Athletics": 3, "Command": 3, "Healing": 2},
        "traits": {"Leaves nobody behind": 3, "Sick of killing": 2, "Slow to trust": 2},
        "tools": {"Notched sword": 2},
    },
    {
        "name": "Linnet",
        "about": "A thief, who sends every coin to a sister who thinks that she is a clerk.",
        "skills": {"Stealth": 4, "Climbing": 3, "Locks": 3, "Persuasion": 2},
        "traits": {"Provides for her sister": 3, "Cannot resist a dare": 2, "Light sleeper": 2},
        "tools": {"Roll of picks": 2},
    },
    {
        "name": "Osric",
        "about": "A scholar, put out of his college for being right too loudly.",
        "skills": {"Lore": 4, "Insight": 3, "Healing": 3, "Mending": 2},
        "traits": {"Has to know": 3, "Wants his name cleared": 2, "Gentle with the hurt": 2},
        "tools": {"Crowded notebook": 2},
    },
    {
        "name": "Maren",
        "about": "A river trader with a friend, and a debt, at every landing.",
        "skills": {"Persuasion": 4, "Boats": 3, "Insight": 3, "Brawling": 2},
        "traits": {"Keeps her word": 3, "Mother to her crew": 2, "Hates to lose": 2},
        "tools": {"Book of favours": 2},
    },
)
