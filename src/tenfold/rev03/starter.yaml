# A Rev03 scene. Change what you like, then run: tenfold play THIS-FILE
# First lines to try: begin, advance, act Rook mastery --on Wolf, settle
game: rev03
title: A New Scene
intro: Read this aloud to set the scene.
notes: Only the Game Master sees this.

# House rules, shown with their defaults. `tenfold rules rev03` explains them all.
# rules:
#   hexes: 8                   # up to 16; 10 plays every hex from 0 to 9
#   roll_costs: [0, 1, 2, 3]   # Will to roll, at levels 0 to 3
#   buy_costs: [3, 4, 5, 6]    # Will to buy a 6
#   bought_result: 6
#   critical_movement: 6
#   budget: {influences: 18}   # none by default: the most on a player's sheet
#   surprise: 2
#   graze: 1

# How `begin` starts the challenge. All of this is optional.
challenge:
  stakes: Whether the flock sees the morning.
  passing: false               # true for an argument, whose hits do not last
  # surprised: shepherds       # this side starts lower on the track

# Things to read out or hand over, each shown with a tap. Optional.
passages:
  - title: The first howl
    text: It comes from above the fold, and something much nearer answers it.

# The players' side. Everyone can read its sheets, and it stays when the next scene is loaded.
party: shepherds

cast:
  - name: Rook
    side: shepherds
    about: A line that everyone can read.
    influences:                # 1 to 6: the hex that a token resets to after using it
      mastery: 5
      persistence: 3
      design: 2
      poise: 4                 # tokens start on Poise
      sleight: 3
      charm: 1
    life: 2                    # 1 to 3: the Will reclaimed on each Tick at the top
    will: 9                    # optional, 1 to 30
    endurance: 12              # optional, 1 to 99: out at this many hits
    weapons:                   # optional caps on one action's hits, and on the reset
      Crook: {max_hits: 6, max_reset: 5}
    items: {Lantern: 1}        # optional; they change no number
  - name: Linnet
    side: shepherds
    influences: {mastery: 2, persistence: 3, design: 5, poise: 3, sleight: 2, charm: 4}
    life: 3
    specialties:               # on the body, mind or spirit wheel; the last two are Extra-Normal
      Witchlight: {wheel: spirit, influence: design}

  - name: Wolf
    side: pack
    influences: 3              # one number rates all six
    life: 2
    tactic: guard              # or steady, spender, sharp, cunning; once you type: hand pack
    notes: It runs when the cubs do.
  - name: Cub
    count: 2                   # Cub 1 and Cub 2
    side: pack
    minion: true               # out at 2 hits
    influences: 2
    life: 1
    # hidden: true             # players see nothing of them until you reveal them
