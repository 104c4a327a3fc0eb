# Eleven points against eighteen, for docs/balance.md.
game: rev03
title: All Poise
cast:
  - name: Ann
    influences: {mastery: 1, persistence: 1, design: 1, poise: 6, sleight: 1, charm: 1}
    life: 2
  - {name: Bo, influences: 3, life: 2}
