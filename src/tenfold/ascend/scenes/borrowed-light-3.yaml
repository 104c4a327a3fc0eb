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
  To run it: let the tally tell you how high they are. Up to 4 Successes they fight the Squire's
  grooms on the stair. Up to 8 they are in the lamp room, where the wick is cut and the lens
  jammed. From there on Carrow stands on the gallery, holding Kit by the collar. With each failed
  Test, describe the boats drawing nearer to the rocks. At the second, wherever they are, bring
  them out on the gallery.

  Carrow bargains to the end: a pardon for Cal, a captaincy for Hale, a pension for Nessa. When the
  lamp is nearly lit, he lets go, and Kit is left hanging from the rail. Offer Tamsin an inner
  conflict: Born to keep the light, or Would do anything for Kit. She does what proves fundamental,
  and another Hero must do the other thing. Catching Kit is a Test against The gallery. If it
  fails he is still caught, but ask what the Hero loses in doing it.

  If they win: the beam swings out, and the sails turn one by one. Count the boats in aloud. Ask
  Hale what goes on the warrant, Jory what becomes of Cal, and Tamsin who keeps the light now.

  If they lose: Kit lives, but the lamp is lit too late, and seven boats strike. Carrow slips away.
  End on the beach, with a group Test to bring the crews out of the surf, and let Nessa roll last.

  How hard: the Heroes win 87% of simulated runs with two Traits in every Test, and 40% with one.
  That rests on Tenfold's house numbers. To check: tenfold simulate borrowed-light-3 --runs 1000 --seed 1,
  and again with --tactic heroes=brief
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
  - name: The gallery
    kind: obstacle
    difficulty: 1
    about: A yard of wet iron, a hundred and forty feet above the sea.
conflicts:
  - name: Light the lamp
    about: Take the stair, mend the lamp, and get the flame to the wick.
    goal: 12
    limit: 3
    difficulty: 2
    skills: [Brawling, Swordplay, Climbing, Lampcraft, Mending]
