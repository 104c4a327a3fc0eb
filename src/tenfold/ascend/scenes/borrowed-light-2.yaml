# The second of three scenes, with no fighting. Some first lines to try:
#
#   test Tamsin Insight --trait "Born to keep the light" --conflict "Win over the keeper"
#   test Nessa Persuasion --trait "Wenna's mother" --conflict "Win over the keeper"
#   inner Hale "The law is for everyone" Command --or "Owes the Squire"
#   test Tamsin Persuasion --trait "Would do anything for Kit" --against Nessa
#   test Nessa Persuasion --trait "Wenna's mother"
game: ascend
title: "Borrowed Light 2: The Keeper's Door"
intro: >-
  Morwen Trease has lit the lamp every night for twenty-six years, and lit it on the night she was
  widowed. You find her sitting on the step of the tower, in the rain, with her back against the
  door and the key in her fist. In her lap is one small boot.


  "Go home," she says. "It is broken. There is nothing to be done." She does not look at Tamsin.
  Far out in the dark, a boat has begun to ring its bell.
notes: >-
  **The truth:** nobody fights here. The Squire is in the lamp room with Kit, and has said that if it
  shines, the boy goes over the rail. Morwen has weighed nineteen boats against one child, and
  hates her answer. She lies until the first Success. Then read out *What she was told*, and show
  *The Squire's note* to Hale alone.


  **To run it:** speak as Morwen, quietly, and answer each appeal with a question. "Would you, if it
  were Wenna?" "Who signed the Squire's papers, officer?" "Will you climb up and fetch him, Tamsin?"
  A real plan for saving Kit lowers the Difficulty to 1 for that Test. Ask the players to share
  their words before they roll: a promise that will cost something deserves the award.


  When Carrow is named, pose Hale an inner conflict: The law is for everyone, or Owes the Squire.
  If Nessa wants the lamp lit at once and Tamsin wants Kit safe first, settle it as Hero against
  Hero.


  **If they win:** read out *The key*, and have Morwen give it to one of them. Give every Hero the
  award for their first Test in the tower.


  **If they lose:** read out *The sea takes it*. They must break the door, and the Squire hears them
  coming. In the last scene, the first Test that each Hero makes needs 2 Successes.


  The next scene is Two Hundred Steps.


  **How hard:** the Heroes win 90% of the time with two Traits in every Test, and 52% with one.
  That rests on Tenfold's house numbers, and counts no help or awards.
passages:
  - title: What she was told
    text: >-
      "He came at dusk, with a present for Kit. He asked to be shown the view." She turns the boot
      over. "This came down on the end of the hoist rope. If the lamp shines, the rest of him comes
      down without the rope."
  - title: The Squire's note
    text: >-
      It is tucked into the boot, in a hand that you know from your own letter of appointment.


      *One dark night, Mrs Trease, is all that I ask. Do not trouble the excise officer. He is mine.*
  - title: The key
    text: >-
      Her fingers have to be opened one at a time. "There is a shaft for the oil hoist," she says.
      "It comes up behind the lens. He does not know about that. Bring me my son."
  - title: The sea takes it
    text: >-
      She stands up, stiff with the cold, and throws the key overarm into the dark. "There," she says.
      "Now it is nobody's fault but mine."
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
  - name: Morwen
    difficulty: 2
    about: The keeper, and mother to Tamsin and Kit. She has never told a lie before tonight.
    items: {Tower key: {note: Iron and as long as a hand.}}
    notes: She was holding Tamsin's hand on the gallery that day, and thinks that she let go.
conflicts:
  - name: Win over the keeper
    about: Learn what she is afraid of, and give her a reason to hope.
    goal: 7
    limit: 5
    against: Morwen
    skills: [Persuasion, Insight, Command]
