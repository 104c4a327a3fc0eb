game: ascend
title: The Gate
intro: One guard, one lock and an hour.
notes: The captain is awake.
rules: {helpers: 3}
passages:
  - {title: The sign, text: '*Keep out.*'}
cast:
  - name: Wren
    skills: {Stealth: 2, Weaponry: 3}
    traits: {Patient: 2, Loyal to Ash: 3, Wary: 1}
    tools: {Grey cloak: 1}
  - {name: Ash, skills: {Boats: 4}, traits: {Rash: 2, Kind: 2}}
  - {name: Жанна 🎲, skills: {Oratory: 4}, traits: {Proud: 1}}
  - {name: Guard, difficulty: 1}
  - {name: Captain, difficulty: 2, hidden: true}
conflicts:
  - {name: Get inside, goal: 3, limit: 2, against: Guard}
