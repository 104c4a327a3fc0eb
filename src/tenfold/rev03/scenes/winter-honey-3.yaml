# The last of three scenes: a fight. If the party won the argument: begin --surprised household
game: rev03
title: "Winter Honey 3: Telling the Bees"
intro: >-
  It is summer in the glasshouse. Comb hangs from the rafters in sheets, and figures of soft wax
  stand among the lemon trees, wearing faces that you almost know. The voices that she swallowed
  have found no family to hear them, and they have swarmed.


  Lady Averil sits in the midst of it with a spoon. "None of them is him," she says. "It must be
  the next one." She reaches for a jar with a blue thread round its neck. The air begins to roar.
notes: >-
  Lady Averil is not on the track, and is no enemy. The swarm has joined her household, because she
  is the only one who has listened to it. Have it attack in the voices of the empty jars. The Choir
  pays for Extra-Normal attacks and soon runs short of Will, so let the players notice it falter.
  Secretary Voss is here from the kitchen, and yields if he is shown his own letter.


  **To run it:** hand the household to the computer, and choose to settle for it yourself, so that
  each blow has a voice. Begin with the household surprised if the party won the argument.


  At Tick 8, read out *The blue thread*, and call on Garrick to stay her hand, at difficulty 5. If
  nobody has by Tick 12, she breaks the seal. Pim's message stops her with no roll: let Pim's player
  say what it is. If Hesper spends an action to tell the bees Edmund's name, the Choir yields as
  soon as it has taken half its endurance.


  **If they win:** read out *The swarm settles*. Next winter's honey will hold all the lost voices,
  and Edmund's too if Hesper has named him. Ask whether Skell sets a place for Lady Averil. Then
  show Garrick *One more hour*.


  **If they lose:** read out *The roof goes*. Each has saved one jar. Ask whose, and what they say
  to the families who get none.


  **How hard:** starting unhurt, the party wins 44% of simulated runs if it only ever rolls attacks,
  and 82% if it plays sharply. That rests on Tenfold's house numbers.
passages:
  - title: The blue thread
    text: >-
      Lady Averil has not once looked up. She turns the jar to the light, finds the end of the blue
      thread, and begins to unwind it.
  - title: The swarm settles
    text: >-
      The roar drops to a murmur. The bees come down out of the rafters like slow snow, and gather
      on Hesper's arm until she has to rest it on a chair. They are all still in there, talking
      quietly. They weigh about as much as a child.
  - title: One more hour
    text: >-
      It is midwinter, and the house is quiet. You cut the thread and lift the lid. "Well," she
      says. "Did you ever shut that gate?" What do you tell her?
  - title: The roof goes
    text: >-
      The servants drag you out by the collars as the panes begin to crack. The swarm goes up
      through the roof in one black rope, with everyone you loved calling out inside it, and the
      wind takes it south.
challenge:
  stakes: The jars that are left, and the woman who is eating them.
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
  - name: The Choir
    side: household
    about: Ten thousand bees, and everything that the dead did not get to say.
    influences: {mastery: 2, persistence: 4, design: 3, poise: 5, sleight: 3, charm: 6}
    life: 2
    will: 12
    endurance: 24
    specialties:
      Last words: {wheel: spirit, influence: charm}
    attacks_with: Last words
  - name: The Wax Doctor
    side: household
    about: She modelled it from memory. It has his coat and his stoop, and no mouth.
    notes: It goes for Pim first, with its hand held out for the watch.
    influences: {mastery: 4, persistence: 4, design: 2, poise: 3, sleight: 2, charm: 1}
    life: 2
    endurance: 14
    tactic: guard
  - name: Secretary Voss
    returning: true
    side: household
    about: He arranged the carts, and has a paper that makes it lawful.
    notes: He has found a pruning hook, and holds it like a pen.
    influences: {mastery: 3, persistence: 2, design: 4, poise: 4, sleight: 4, charm: 1}
    life: 2
    endurance: 10
    tactic: spender
  - name: Mourner
    count: 3
    side: household
    minion: true
    about: Wax, warm to the touch.
    influences: 3
    life: 1
    weapons:
      Clinging hands: {max_hits: 2}
