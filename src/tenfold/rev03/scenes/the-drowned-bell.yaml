# An argument, with no fighting. Hits are points that land, and they fade when it ends.
# To start: begin, advance, act Odile charm --on "Alderman Pike", settle.
# To have the computer argue the other side: hand council
game: rev03
title: The Drowned Bell
intro: >-
  The town's flood bell has been dredged from the river after forty years, and the council means
  to sell it for the bronze. The vote is at noon. You have the floor, a damp ledger, and whatever
  you can make them remember.
notes: >-
  Whoever runs out of endurance has run out of things to say, and sits down. Ask for the argument
  before each roll. To have the other side argued for you, hand the council to the computer.


  The Alderman rang the bell himself as a boy, too late. Show *The ledger* to Brother Fenn alone.
  Anyone who gently brings it up has earned a set-up that banks hits.


  **If they win:** read out *Noon*. **If they lose:** ask what they save from the foundry.
passages:
  - title: The ledger
    text: >-
      *Night of the great water. Nineteen drowned. The bell was rung at ten past two by the sexton's
      boy, Tom Pike, aged nine, who had fallen asleep. He rang until the tower fell.*
  - title: Noon
    text: >-
      The Alderman looks at his hands for a long time. "It will want a new rope," he says. "And
      somebody who can stay awake."
challenge:
  stakes: Whether the bell is hung again or melted down.
  passing: true
party: petitioners
ready_made: true
cast:
  - name: Odile
    side: petitioners
    about: The lock-keeper. She has watched the river rise a finger's width every spring.
    influences: {mastery: 2, persistence: 4, design: 2, poise: 4, sleight: 1, charm: 5}
    life: 2
    endurance: 10
    specialties:
      Plain speaking: {wheel: body, influence: persistence}
  - name: Brother Fenn
    side: petitioners
    about: Keeper of the parish ledger, in which every drowned name is written.
    influences: {mastery: 3, persistence: 3, design: 5, poise: 2, sleight: 2, charm: 3}
    life: 3
    endurance: 8
    specialties:
      Chapter and verse: {wheel: body, influence: design}
      Reading the room: {wheel: mind, influence: charm}
  - name: Alderman Pike
    side: council
    about: He has a roof to mend, a bridge to pay for, and no patience for ghosts.
    notes: He yields rather than argue on alone.
    influences: {mastery: 3, persistence: 5, design: 3, poise: 3, sleight: 2, charm: 2}
    life: 2
    endurance: 12
    tactic: guard
  - name: Widow Crake
    side: council
    about: The treasurer. Her nephew owns the foundry.
    influences: {mastery: 2, persistence: 2, design: 3, poise: 3, sleight: 4, charm: 3}
    life: 1
    endurance: 6
    tactic: spender
