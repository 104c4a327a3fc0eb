# The first of three scenes: a fight. Some first lines to try:
#
#   test Jory Stealth --trait "Never again" --conflict "Put out the false light"
#   assist Tamsin "Born to keep the light" --for Nessa
#   test Nessa Brawling --trait "Wenna's mother" --conflict "Put out the false light"
#   reveal Cal
#   inner Jory "Never again" Brawling --or "Cal's big brother"
game: ascend
title: "Borrowed Light 1: The False Fire"
intro: >-
  The herring fleet is running home ahead of the worst gale in years: nineteen boats, and someone
  from every house in Saint Orrin's Haven. They will steer by the lighthouse, as they always have.
  An hour ago the lighthouse went dark.


  Now another light has sprung up on Gallows Head, half a mile to the north, and a boat that
  steers for it will go straight onto the Combs. You four were the first up the cliff path. Through
  the rain you can see an iron fire-basket, and six people standing round it with cudgels.
notes: >-
  **The truth:** Squire Carrow is ruined, and has insured the fleet for twice its worth. He pays the
  wreckers. He has taken the keeper's son Kit, aged nine, so that she will leave the lamp unlit.


  **To run it:** ask each player who they have on the boats. Then go round the table. Each says what
  their Hero does and why it matters to them, and Tests toward the long conflict, with one Trait
  for a few words and two for more. Let every Test change the picture.


  At the first failure, or the fifth Success, read out *A raised cudgel* and reveal Cal. Pose Jory
  an inner conflict: Never again, or Cal's big brother.


  **If they win:** read out *The fire goes over*. Show *The coin wrapper* to whoever searches Mother
  Skerry. Cal or another prisoner blurts out that "the boy" is with the Squire.


  **If they lose:** read out *The Good Intent*, and ask who was aboard. Whoever failed last gains
  the condition "bruised".


  Either way, one of them comes off with a burning brand, the only dry flame on the coast. Ask who
  carries it. The next scene is The Keeper's Door.


  **How hard:** the Heroes win 97% of the time with two Traits in every Test, and 68% with one.
  That rests on Tenfold's house numbers, and counts no help or awards.
passages:
  - title: A raised cudgel
    text: >-
      One of the wreckers comes round the fire at a run, with a cudgel over his head. The wind takes
      the sacking off his face. He is very young, and his coat is too big for him, and one of you
      knows every patch on it.
  - title: The fire goes over
    text: >-
      The basket leans, and hangs, and goes. It falls for a long time, shedding coals, and the sea
      puts it out without a sound. Now there is no light anywhere on the coast.
  - title: The coin wrapper
    text: >-
      A roll of new sovereigns, in stiff blue paper. It is stamped **Carrow's Bank, Saint Orrin's
      Haven**, and someone has pencilled on it: *Half now.*
  - title: The Good Intent
    text: >-
      They drive you back down the path, and the fire burns until the rain drowns it. That is too
      late for the leading boat. You hear her strike, a small dry noise like a stick breaking.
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
  - name: Wreckers
    difficulty: 1
    about: Hungry people from up the coast, with sacking over their faces.
  - name: Mother Skerry
    difficulty: 2
    about: She has tended false fires for thirty years, and sleeps well.
    notes: She never fights. She tells Jory, kindly, that his place has been kept for him.
  - name: Cal
    difficulty: 1
    hidden: true
    about: Seventeen, and wearing his brother's old coat.
    notes: He was told that it would be a foreign brandy ship. Nobody mentioned the fleet.
conflicts:
  - name: Put out the false light
    about: Get through the wreckers and tip the basket over the cliff.
    goal: 10
    limit: 3
    against: Wreckers
    skills: [Brawling, Swordplay, Stealth, Climbing]
