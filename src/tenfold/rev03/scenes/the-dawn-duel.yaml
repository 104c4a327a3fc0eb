# Two fighters, so the odds can be solved exactly: tenfold solve the-dawn-duel
# To see best play: tenfold solve the-dawn-duel --tactic Isaude=best
# To fight it yourself: hand Corvin, begin, advance
game: rev03
title: The Dawn Duel
intro: >-
  The fencing school can have only one master, and the old one's will names two. Isaude is quick,
  Corvin is hard to tire, and they have been friends for twenty years. The blades are blunt. The
  pupils have climbed the orchard wall to watch.
notes: >-
  Isaude comes to the top sooner and more often. Corvin lasts longer, and his Will comes back
  faster. Whoever goes out lowers their blade.


  **To run it:** read out *The will*. To fence alone, hand Corvin to the computer. Ask the winner
  what they offer the loser.
passages:
  - title: The will
    text: >-
      *I leave the school to Isaude, who is better than I was, and to Corvin, who knows why. They
      will say that this cannot be done. Let them settle it in the orchard, and let the pupils
      watch.*
challenge:
  stakes: Who keeps the school.
ready_made: true
cast:
  - name: Isaude
    party: true
    about: She has never needed a second lesson in anything.
    influences: {mastery: 5, persistence: 2, design: 3, poise: 4, sleight: 4, charm: 3}
    life: 1
    endurance: 10
  - name: Corvin
    about: He has needed a hundred, and remembers them all.
    influences: {mastery: 4, persistence: 4, design: 3, poise: 3, sleight: 2, charm: 3}
    life: 3
    endurance: 14
