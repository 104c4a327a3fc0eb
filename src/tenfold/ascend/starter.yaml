# An Ascend scene. Change what you like, then run: tenfold play THIS-FILE
# A first line to try: test Rook Climbing --trait Stubborn --tool Rope --against Cliff
game: ascend
title: A New Scene
intro: Read this aloud to set the scene.
notes: Only the Game Master sees this.
passages:                    # to read out, or to show to some of the players
  - {title: The cave, text: A lantern is burning somewhere inside.}

# House rules, shown with their defaults. `tenfold rules ascend` explains them.
# rules:
#   lowest_target: none      # 0 lets a die showing 0 always succeed
#   tools_per_test: 1
#   degrees: {narrow: 0, solid: 1, strong: 2, overwhelming: 3}
#   helpers: 2
#   highest_skill: 5
#   highest_trait: 3
#   traits_per_test: [1, 2, 3]
#   budget: none             # or the most for a player's sheet: {skills: 12, traits: 9, tools: 3}

cast:
  # Heroes roll. The party's sheets are open to all, and stay when the next scene is loaded.
  - name: Rook
    party: true
    about: A line that everyone can read.
    skills:                  # 0 to 5: a die at or under the Skill is a Success
      Climbing: 3
      Persuasion: 2
    traits:                  # 1 to 3 dice each: who the Hero is, and who matters to them
      Stubborn: 2
      Looks after Linnet: 3
    tools:                   # 1 to 3 dice each
      Rope: 1
  - name: Linnet
    party: true
    skills: {Persuasion: 4, Stealth: 2}
    traits: {Curious: 3, Trusts Rook: 1}

  # Adversaries and Obstacles never roll. Their Difficulty comes off the Hero's Skill.
  - {name: Cliff, kind: obstacle, difficulty: 1}
  - {name: Lookout, count: 2, difficulty: 1}     # Lookout 1 and Lookout 2
  - name: Smuggler chief
    difficulty: 2
    hidden: true             # players see nothing of her until you reveal her
    notes: She would rather bargain than fight.

# Long conflicts take several Tests. Count one toward it with --conflict.
conflicts:
  - name: Reach the cave
    goal: 5                  # won at this many Successes
    limit: 3                 # lost at this many failed Tests
    against: Cliff           # optional; or give it a difficulty of its own
    skills: [Climbing, Stealth]    # optional: the Skills that suit it
    hidden: false            # true keeps it from the players until you reveal it
