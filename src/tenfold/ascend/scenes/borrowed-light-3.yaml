# The last of three scenes: a fight up the tower. Some first lines to try:
#
#   test Hale Swordplay --trait "The law is for everyone" --conflict "Light the lamp"
#   inner Tamsin "Born to keep the light" Lampcraft --or "Would do anything for Kit"
#   test Nessa Mending --trait "Wenna's mother" --conflict "Light the lamp"
game: ascend
title: "Borrowed Light 3: Two Hundred Steps"
intro: >-
  The tower hums in the wind like a struck glass. The stair winds up into blackness, with no rail,
  and you can hear boots coming down it. Your borrowed flame has burned almost to the hand.


  Through the first window you see the fleet at last, by lightning: a scatter of brown sails, very
  close to the white water. The Kittiwake is in front. From far overhead comes a pleasant voice.
  "Is that you, Hale? Good. Send those people home."
notes: >-
  **To run it:** let the tally tell you how high they are. Up to 4 Successes they fight the Squire's
  grooms on the stair. Then read out *The lamp room*. At 8 Successes, or at the first failed Test
  wherever they are, read out *On the gallery*. A second failed Test loses the fleet, so tell the
  players that, and that they can help each other.


  Cal has followed them up, as the cliff left him. Reveal him when Jory is in trouble. Whose side he
  takes depends on how he was treated.


  Carrow bargains to the end: a pardon for Cal, a captaincy for Hale, a pension for Nessa. When the
  lamp is nearly lit, he lets go, and Kit is left hanging from the rail. Pose Tamsin an inner
  conflict: Born to keep the light, or Would do anything for Kit. She does what proves fundamental,
  and another Hero must do the other thing. Catching Kit is a Test against The gallery. If it
  fails he is still caught, but ask what the Hero loses in doing it.


  **If they win:** read out *The beam*. Ask Hale what goes on the warrant, Jory what becomes of Cal,
  and Tamsin who keeps the light now.


  **If they lose:** Kit lives, and Carrow slips away. Read out *Too late*. End on the beach, with a
  group Test to bring the crews out of the surf, and let Nessa roll last.


  **How hard:** the Heroes win 70% of the time with two Traits in every Test, and 20% with one.
  That rests on Tenfold's house numbers, and counts no help or awards.
passages:
  - title: The lamp room
    text: >-
      The great lens stands over you like a beehive made of ice. Someone has cut the wick off short
      and driven a chisel into the gears. The door to the gallery is open, and banging.
  - title: On the gallery
    text: >-
      Squire Carrow stands with his back to the rail, hatless, holding Kit by the collar as he might a
      puppy. The boy has one boot on. "Let us all be sensible," says the Squire.
  - title: The beam
    text: >-
      The flame takes, and shivers, and stands up. The beam goes out over the water like an arm. One
      brown sail turns, and then another. You count them in past the harbour wall, aloud, all
      together, and the Kittiwake is among them.
  - title: Too late
    text: >-
      The lamp is lit, and what it shows you is seven boats already in the white water. Below, doors
      are opening all through the town, and people are running for the beach with ropes.
ready_made: true
cast:
  - name: Nessa
    party: true
    about: >-
      A net-mender. The sea took your husband, and you swore that it would get nothing more from
      you. Your daughter Wenna is aboard the Kittiwake tonight. You signed her papers yourself.
    skills: {Brawling: 3, Climbing: 2, Persuasion: 3, Mending: 4, Seacraft: 2}
    traits: {Wenna's mother: 3, Holds a grudge: 2, The town relies on me: 1}
    tools: {Coil of good rope: 1}
  - name: Jory
    party: true
    about: >-
      You were a wrecker until the night you heard the singing stop on a ship that you had lured.
      Your little brother Cal is still with them. You taught him everything he knows.
    skills: {Brawling: 4, Stealth: 4, Climbing: 3, Insight: 2, Persuasion: 1}
    traits: {Never again: 2, Cal's big brother: 2, Saves his own skin: 1}
    tools: {Shuttered lantern: 1}
  - name: Hale
    party: true
    about: >-
      The excise officer, and the only law for thirty miles. Squire Carrow got you this post when
      nobody else would have you. You have been careful not to add up his accounts.
    skills: {Swordplay: 4, Command: 3, Insight: 3, Stealth: 1, Climbing: 1}
    traits: {The law is for everyone: 2, Owes the Squire: 2, Proud of the uniform: 1}
    tools: {Service sabre: 1, Blank warrant: 1}
  - name: Tamsin
    party: true
    about: >-
      The lighthouse keeper's elder child. You know every bolt of the lamp, but you fell from its
      gallery at twelve and have not climbed the stair since. Your mother has never asked you to.
    skills: {Lampcraft: 4, Insight: 4, Stealth: 3, Persuasion: 2, Climbing: 1}
    traits: {Born to keep the light: 2, Would do anything for Kit: 3, Dreads the height: 1}
    tools: {Father's tool roll: 1}
  - name: Grooms
    difficulty: 2
    about: Three big men who have the higher step, and have not been paid since spring.
  - name: Squire Carrow
    difficulty: 2
    about: Magistrate, banker, and godfather to half the town.
    notes: He really believes that he had no choice, and badly wants someone to agree.
  - name: Cal
    returning: true
    difficulty: 1
    hidden: true
    about: Seventeen, and wearing his brother's old coat.
    notes: He knows now whose boats they were.
  - name: The gallery
    kind: obstacle
    difficulty: 1
    about: A yard of wet iron, a hundred and forty feet above the sea.
conflicts:
  - name: Light the lamp
    about: Take the stair, mend the lamp, and get the flame to the wick.
    goal: 12
    limit: 2
    difficulty: 2
    skills: [Brawling, Swordplay, Climbing, Lampcraft, Mending]
