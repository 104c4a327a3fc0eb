# A first fight. To start: begin, advance, act Mara mastery --on "Bandit 1", settle.
# To have the computer run the other side: hand bandits
game: rev03
title: The Toll Bridge
intro: >-
  A rope has been strung across the only bridge for twenty miles. The woman leaning on it
  names a price, and five more step out of the alders in case you think of haggling.
notes: >-
  **To run it:** let them haggle first, and read out *The price*. If someone tries to slip past or
  cut the rope, call on them at difficulty 4. When it comes to blows, hand the bandits to the
  computer and begin the challenge.


  If the captain gives up, read out *Rusk yields*.
passages:
  - title: The price
    text: >-
      "A crown a head and two for the mage," says the woman. "Mages are heavier. It is something to
      do with the books."
  - title: Rusk yields
    text: >-
      She lets her sword fall, and looks past you at the bridge. "We did mend it, you know. Nobody
      else was going to."
challenge:
  stakes: Who holds the bridge by nightfall.
party: wardens
ready_made: true
cast:
  - name: Mara
    side: wardens
    about: A road warden who has never paid a toll in her life.
    influences: {mastery: 5, persistence: 3, design: 2, poise: 4, sleight: 3, charm: 1}
    life: 2
  - name: Tobin
    side: wardens
    about: A hedge mage, along for the walk.
    influences: {mastery: 2, persistence: 3, design: 5, poise: 3, sleight: 2, charm: 4}
    life: 3
    endurance: 10
    specialties:
      Fireball: {wheel: spirit, influence: design}
      Field dressing: {wheel: body, influence: persistence}
  - name: Captain Rusk
    side: bandits
    notes: She yields if she is the last one standing.
    influences: {mastery: 4, persistence: 3, design: 2, poise: 3, sleight: 3, charm: 3}
    life: 2
    endurance: 8
    tactic: guard
  - name: Bandit
    count: 5
    side: bandits
    minion: true
    influences: 2
    life: 1
    weapons:
      Cudgel: {max_hits: 2}
