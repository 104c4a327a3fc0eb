game: ascend
title: The River
cast:
  - {name: Weir, kind: obstacle, difficulty: 2}
conflicts:
  - {name: Get away, goal: 5, limit: 3, against: Weir, skills: [Boats]}
