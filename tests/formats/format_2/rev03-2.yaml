game: rev03
title: The Moot
challenge: {stakes: Who pays for the ferry., passing: true}
cast:
  - {name: Reeve, side: moot, influences: 3, life: 2, endurance: 30, tactic: guard}
  - {name: Clerk, side: moot, influences: 2, life: 1, endurance: 20, tactic: spender}
