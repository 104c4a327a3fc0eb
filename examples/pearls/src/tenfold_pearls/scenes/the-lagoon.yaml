game: pearls
title: The Lagoon
intro: The tide is out, the oyster beds are full, and something with a fin is circling the reef.
notes: Okko plays safe, and surfaces as soon as he has three pearls in hand.
cast:
  - {name: Nuri, party: true, eye: 6, lungs: 2, about: She misses nothing.}
  - {name: Sefa, party: true, eye: 4, lungs: 4, about: He goes deeper than is wise.}
  - {name: Okko, eye: 5, lungs: 3, about: Last year's champion.}
