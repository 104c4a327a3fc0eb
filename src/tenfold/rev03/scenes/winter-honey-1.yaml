# The first of three scenes: a fight. To start: hand carters, begin, advance.
game: rev03
title: "Winter Honey 1: The Cart in the Ford"
intro: >-
  In Skell, when someone dies, you tell the bees, and that year's honey keeps their voice. At
  midwinter each family opens its jar and has one more hour with its dead. This was the year of
  the fever, and there were thirty-one jars. Last night the honey house was emptied.


  You have followed two sets of wheel tracks through the snow since dawn. One runs on toward the
  lowlands. The other ends just below you, where a cart has broken through the ice of the ford. A
  woman in a good coat is cursing the men who push it. Under the canvas, glass clinks.
notes: >-
  **The truth:** Lady Averil of Thorne House hired these carters. Her son Edmund was the doctor who
  died in Skell, and she is eating the honey, jar by jar, to find his voice. It is not there,
  because Hesper never told the bees about him. Midwinter is tomorrow night.


  **To run it:** ask each player whose voice they most want to hear, and let them hail the cart.
  When it comes to blows, hand the carters to the computer and begin the challenge. The cart holds
  twelve jars and is slowly tipping. After any critical failure, read out *A jar slides*, and call
  on whoever is nearest to catch it, at difficulty 4.


  Whoever goes out is winded and soaked, and nobody dies. The computer gangs up on the weakest, so
  if that turns sour, point Dace at Garrick. She yields once she stands alone.


  **If they win:** twelve jars are safe, but not the one with the blue thread. Read out *Dace
  talks*, and show *The letter of hire* to whoever takes it from her.


  **If they lose:** the cart gets away, and they come to the same house by its tracks, a night late
  and with no proof. Show *On the ice* to Oswin alone.


  The next scene is A House in Mourning. Give the party a healing rest on the way.


  **How hard:** starting unhurt, the party wins 92% of simulated runs if it only ever rolls attacks,
  and 100% if it plays sharply. That rests on Tenfold's house numbers.
passages:
  - title: A jar slides
    text: >-
      The cart groans and settles. One jar rolls out from under the canvas, wobbles along the
      tailboard, and you can hear it humming a tune that you know.
  - title: Dace talks
    text: >-
      Dace sits down in the shallows. "It was only honey," she says. "I licked the spoon, that's
      all, and a little girl asked me if it was morning. Take it. The other cart's at Thorne House
      by now. The lady there has not slept since autumn."
  - title: The letter of hire
    text: >-
      *To the bearer, forty crowns, on delivery of all the honey of Skell. Every jar. Do not ask
      them for it, as they would refuse. Do not let it freeze.*


      *For Lady Averil Thorne, by her secretary, J. Voss*
  - title: On the ice
    text: >-
      One jar fell as the cart pulled clear. It lies in three pieces, and the honey is already stiff
      with cold. The label is in your own handwriting, because the child's mother cannot write.
      Whose is it, and do you tell the others?
challenge:
  stakes: The twelve jars on the cart.
party: Skell
ready_made: true
cast:
  - name: Hesper
    side: Skell
    about: >-
      The beekeeper. You told the bees thirty-one names this year. There were thirty-two graves,
      but the doctor was a stranger, and you were so tired. Nobody knows that you left him out.
    influences: {mastery: 2, persistence: 4, design: 5, poise: 3, sleight: 1, charm: 3}
    life: 3
    endurance: 10
    specialties:
      Call the bees: {wheel: spirit, influence: design}
      Honey poultice: {wheel: body, influence: persistence}
  - name: Garrick
    side: Skell
    about: >-
      The smith. The last thing you said to your wife was about a gate left open, and you shouted
      it. Her jar has a blue thread round its neck. You have had your apology ready since June.
    influences: {mastery: 5, persistence: 5, design: 2, poise: 2, sleight: 1, charm: 2}
    life: 2
    endurance: 16
    specialties:
      Will not be moved: {wheel: body, influence: persistence}
    weapons:
      Forge hammer: {max_reset: 5}
  - name: Pim
    side: Skell
    about: >-
      A poacher, sixteen. The doctor nursed you through the fever and caught it from you. He gave
      you his watch and a message for his mother. You have been too ashamed to deliver either.
    influences: {mastery: 3, persistence: 2, design: 2, poise: 5, sleight: 6, charm: 2}
    life: 2
    endurance: 10
    specialties:
      Snares: {wheel: body, influence: sleight}
    weapons:
      Sling: {max_hits: 4}
    items:
      The doctor's watch: {note: It has not been wound since he died.}
  - name: Oswin
    side: Skell
    about: >-
      The schoolmaster, with six empty desks. You promised six families that you would bring the
      honey home. You were a soldier once, and have also promised never to kill again.
    influences: {mastery: 4, persistence: 3, design: 3, poise: 4, sleight: 2, charm: 5}
    life: 2
    specialties:
      Classroom voice: {wheel: body, influence: charm}
      Hear the unsaid: {wheel: mind, influence: design}
    weapons:
      Ash staff: {max_hits: 6}
  - name: Dace
    side: carters
    about: A haulier who asks no questions, and is starting to wish that she had.
    notes: She licked a spoon last night, and a dead child asked her if it was morning.
    influences: {mastery: 4, persistence: 3, design: 3, poise: 4, sleight: 4, charm: 2}
    life: 2
    endurance: 14
    tactic: guard
    items: {Letter of hire: 1}
  - name: Big Anselm
    side: carters
    about: He has been holding up the back of the cart, and is glad to put it down.
    influences: {mastery: 4, persistence: 4, design: 1, poise: 2, sleight: 1, charm: 2}
    life: 2
    endurance: 16
  - name: Carter
    count: 3
    side: carters
    minion: true
    influences: 3
    life: 1
    weapons:
      Whip: {max_hits: 4}
