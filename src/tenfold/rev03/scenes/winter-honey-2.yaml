# The second of three scenes: an argument, with no fighting. Its hits fade when it ends.
game: rev03
title: "Winter Honey 2: A House in Mourning"
intro: >-
  Every mirror in Thorne House is turned to the wall, and every clock is stopped. You get as far
  as the kitchen. On the draining board stand seven of your jars, washed and empty.


  Three servants have put themselves between you and the inner door. "Her ladyship sent your
  village her only son," says the steward. "You sent back a bill for the coffin. Tell me why she
  owes you anything." Somewhere beyond him a woman is talking, in a voice that you buried in May.
notes: >-
  Nobody draws a weapon. Hits are words that land, and whoever goes out has nothing left to say. Ask
  for the argument before each roll, and let it choose the Influence: Charm pleads, Design reasons,
  Persistence insists, Sleight needles, Poise keeps its dignity, Mastery knows the facts. Each
  servant's notes give you lines to say in their voice.


  **To run it:** ask the players whose the seven empty jars were, but keep back the blue thread.
  Read out *Through the door* whenever the talk flags. Showing Dace's letter, showing the watch, or
  Hesper's confession is each worth 2 more hits on one success: have the player declare them, and
  consent. If the truth has not come out by the end, show *Nurse Ibby asks* to Hesper.


  **If they win:** read out *The key*. Begin the last scene with the household surprised.


  **If they lose:** they are put out in the snow, and have to break in through the panes after dark.
  By then three more jars are empty.


  Either way, Secretary Voss slips off to warn his lady. The next scene is Telling the Bees.


  **How hard:** starting unhurt, the party wins 84% of simulated runs if it only ever rolls attacks,
  and 94% if it plays sharply. That rests on Tenfold's house numbers.
passages:
  - title: Through the door
    text: >-
      The voice beyond the door breaks off. A spoon rings on glass. Then an old man begins to
      complain about his knees, and a woman says, very gently, "No. Not you. I am sorry."
  - title: Nurse Ibby asks
    text: >-
      The old nurse takes your sleeve, and speaks so that only you can hear. "You kept the bees.
      Just tell me which jar is my Edmund's, and I will take it in to her, and you can have all the
      rest."
  - title: The key
    text: >-
      Mr Lorrimer works a key off his ring, and it takes him three tries. "She has not come out for
      two days," he says. "It is warm in there, and there are more bees than we ever kept. Go
      softly. I am so very frightened for her."
challenge:
  stakes: Whether the household opens the glasshouse door.
  passing: true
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
  - name: Mr Lorrimer
    side: household
    about: The steward, forty years in service. He keeps the keys, and his temper.
    notes: >-
      "Not one of you wrote to her." "You had thirty-one to mourn together. She had one, alone."
    influences: {mastery: 3, persistence: 5, design: 4, poise: 4, sleight: 2, charm: 3}
    life: 3
    endurance: 16
    tactic: guard
  - name: Nurse Ibby
    side: household
    about: She taught Edmund to walk, and packed his bag for Skell.
    notes: >-
      "Was he warm enough?" "Who was with him?" "Which of you did he catch it from?"
    influences: {mastery: 2, persistence: 4, design: 1, poise: 3, sleight: 2, charm: 5}
    life: 2
    endurance: 12
  - name: Secretary Voss
    side: household
    about: He arranged the carts, and has a paper that makes it lawful.
    notes: >-
      "The hives stand on Thorne land." "It is honey. We will gladly pay you for it, by weight."
    influences: {mastery: 3, persistence: 2, design: 4, poise: 4, sleight: 4, charm: 1}
    life: 2
    endurance: 10
    tactic: spender
