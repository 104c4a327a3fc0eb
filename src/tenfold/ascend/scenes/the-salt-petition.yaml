# A hearing, with no fighting. Some first lines to try:
#
#   call --group --skill Etiquette --against Chamberlain
#   test Ilse Etiquette --trait Proud
#   test Tobin Etiquette --trait "Wants to be liked"
#   test Yara Etiquette
#   test Ilse Oratory --trait "Speaks for the marsh" --conflict "Sway the Margravine"
#   inner Tobin Honest Reckoning --or "His father's son" --or-skill Etiquette
#   test Yara Insight --trait Blunt --against Ilse
#   test Ilse Oratory --trait Proud
game: ascend
title: The Salt Petition
intro: >
  The sea took the salt pans in the spring, and the tax on them is due all the same. Three
  people have walked nine days from the marsh to ask the Margravine for a year's grace. She will
  hear them until the candle on her desk burns down.
notes: >-
  The ledger shows that Tobin's father, the collector, has been skimming for years. Show *The last
  page* to Tobin alone. Saying so would help the petition and ruin the man, so pose Tobin an inner
  conflict: Honest, or His father's son.


  If the petition is going badly, read out *Half a mercy*. Let Ilse and Yara argue that out as
  Hero against Hero.
passages:
  - title: The last page
    text: >-
      You have added it three times. For six years the marsh has paid **a tenth more** than ever reached
      the Margravine, and the difference is entered in your father's own neat hand.
  - title: Half a mercy
    text: >-
      The Margravine trims the candle. "I can spare one village," she says. "Yours is the largest,
      Reeve. Say yes, and we can all go in to supper."
ready_made: true
cast:
  - name: Ilse
    party: true
    about: Reeve of the largest marsh village. She has never knelt to anyone.
    skills: {Oratory: 4, Etiquette: 1, Insight: 2}
    traits: {Speaks for the marsh: 3, Proud: 2}
    tools: {Jar of spoiled salt: 1}
  - name: Tobin
    party: true
    about: A clerk, and the tax collector's son.
    skills: {Reckoning: 4, Etiquette: 3, Oratory: 1}
    traits: {Honest: 2, His father's son: 2, Wants to be liked: 1}
    tools: {The true ledger: 2}
  - name: Yara
    party: true
    about: A midwife who knows every household on the flats by name.
    skills: {Insight: 4, Oratory: 2, Healing: 3}
    traits: {Blunt: 2, Leaves nobody behind: 3}
  - {name: Chamberlain, difficulty: 1, about: He decides who is heard today.}
  - name: Margravine
    difficulty: 2
    about: Fair, tired, and short of money.
    notes: Figures move her more than tears. Lower the Difficulty to 1 for Reckoning.
conflicts:
  - name: Sway the Margravine
    about: Win a year's grace before the candle is out.
    goal: 6
    limit: 3
    against: Margravine
    skills: [Oratory, Reckoning, Insight]
