# The last of three scenes: a fight. If the party won the argument: begin --surprised swarm
game: rev03
title: "Winter Honey 3: Telling the Bees"
intro: >-
  It is summer in the glasshouse. Comb hangs from the rafters in sheets, and figures of soft wax
  stand among the lemon trees, wearing faces that you almost know. The voices that she swallowed
  have found no family to hear them, and they have swarmed.

  Lady Averil sits in the midst of it with a spoon. "None of them is him," she says. "It must be
  the next one." She reaches for a jar with a blue thread round its neck. The air begins to roar.
notes: >-
  Lady Averil is not on the track, and is no enemy. The swarm guards her because she is the only
  one who has listened to it. Have it attack in the voices of the empty jars. The Choir pays for
  Extra-Normal attacks and soon runs short of Will, so let the players notice it falter.

  To run it: hand the swarm to the computer and begin, with the swarm surprised if the party won
  the argument. She breaks the seal on the blue jar at Tick 10, unless someone has stayed her hand
  with an action at difficulty 5. Pim's message does that with no roll: let Pim's player say what
  it is. If Hesper spends an action to tell the bees Edmund's name, the Choir yields as soon as it
  has taken half its endurance.

  If they win: the swarm settles on Hesper's arm, with the lost voices still in it, and can be
  carried home. Next winter's honey will hold them all, and Edmund too if she has named him. Ask
  whether Skell sets a place for Lady Averil. Then give Garrick his hour.

  If they lose: the servants drag them clear as the swarm bursts the roof and is gone. Each has
  saved one jar. Ask whose, and what they say to the families who get none.

  How hard: the party wins 72% of simulated runs, starting unhurt and only ever attacking.
  That rests on Tenfold's house numbers. To check: tenfold simulate winter-honey-3 --runs 1000 --seed 1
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
    side: swarm
    about: Ten thousand bees, and everything that the dead did not get to say.
    influences: {mastery: 2, persistence: 4, design: 3, poise: 5, sleight: 3, charm: 6}
    life: 2
    will: 12
    endurance: 24
    specialties:
      Last words: {wheel: spirit, influence: charm}
    attacks_with: Last words
  - name: The Wax Doctor
    side: swarm
    about: She modelled it from memory. It has his coat and his stoop, and no mouth.
    notes: It goes for Pim first, with its hand held out for the watch.
    influences: {mastery: 4, persistence: 4, design: 2, poise: 3, sleight: 2, charm: 1}
    life: 2
    endurance: 14
    tactic: guard
  - name: Mourner
    count: 3
    side: swarm
    minion: true
    about: Wax, warm to the touch.
    influences: 3
    life: 1
    weapons:
      Clinging hands: {max_hits: 2}
