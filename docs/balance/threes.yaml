# Two fighters with every Influence at 3, for docs/balance.md.
game: rev03
title: All threes
cast:
  - {name: Ann, influences: 3, life: 2}
  - {name: Bo, influences: 3, life: 2}
