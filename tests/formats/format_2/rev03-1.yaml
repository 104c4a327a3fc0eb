game: rev03
title: The Ford
intro: Rain, and a river too high to wade.
notes: The heron is a spy.
party: wardens
rules: {graze: 2}
challenge: {stakes: Who crosses first., surprised: reavers}
passages:
  - {title: The sign, text: '*Keep out.*'}
cast:
  - name: Mara
    side: wardens
    influences: {mastery: 5, persistence: 3, design: 2, poise: 6, sleight: 1, charm: 1}
    life: 2
    weapons: {Sabre: {max_hits: 6, max_reset: 5}}
  - name: Ælin 李 🎲
    side: wardens
    influences: {mastery: 2, persistence: 3, design: 5, poise: 6, sleight: 2, charm: 4}
    life: 3
    specialties: {Fireball: {wheel: spirit, influence: design}}
  - {name: Rusk, side: reavers, influences: 4, life: 2, endurance: 8, tactic: guard}
  - {name: Reaver, count: 2, side: reavers, minion: true, influences: 2, life: 1}
  - {name: Heron, hidden: true, influences: 3, life: 1}
