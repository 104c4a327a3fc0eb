# A break-in that may end in a fight. Some first lines to try:
#
#   test Wren Stealth --trait Patient --tool "Grey cloak" --against Guard
#   assist Ash "Owes Wren a life" --for Wren
#   test Wren Locks --trait Patient --trait "Loyal to Ash" --against "Postern lock"
#   reveal "Captain Orrel"
#   conflict "Fight clear" --goal 6 --limit 3 --against "Captain Orrel"
#   test Ash Weaponry --trait Hot-headed --tool "Boat hook" --conflict "Fight clear"
#   test Wren Athletics --trait "Loyal to Ash" --conflict "Free the ferryman"
game: ascend
title: The Night Gate
intro: >
  The old ferryman hangs at dawn for carrying the wrong passenger. He is held in the gatehouse
  over the river, behind one bored guard and one good lock. The rain has just begun, and the
  watch changes in an hour.
notes: >-
  Captain Orrel is asleep upstairs. At the second failed Test, or at the first loud one, read out
  *Boots overhead* and reveal him.


  **If they win:** read out *Downriver*. **If they lose:** the Heroes get out, and the ferryman does not.
passages:
  - title: Boots overhead
    text: >-
      A bed creaks. Two boots go on, one and then the other, with no hurry at all, and a line of
      candlelight starts down the stair.
  - title: Downriver
    text: >-
      The current takes the boat under the arch. The old man says nothing until the gatehouse is out
      of sight, and then he tells Ash that the oars are being held all wrong.
ready_made: true
cast:
  - name: Wren
    party: true
    about: A roof-walker who counts to a hundred before she does anything.
    skills: {Stealth: 2, Weaponry: 3, Locks: 3, Athletics: 2}
    traits: {Patient: 2, Loyal to Ash: 3, Afraid of deep water: 1}
    tools: {Grey cloak: 1, Bent picks: 2}
  - name: Ash
    party: true
    about: The ferryman's apprentice, who has not slept since the arrest.
    skills: {Weaponry: 3, Athletics: 3, Boats: 4, Persuasion: 1}
    traits: {Hot-headed: 2, Owes Wren a life: 2, Raised by the ferryman: 3}
    tools: {Boat hook: 2}
  - name: Sister Maud
    party: true
    about: She hears the last words of the condemned, and has heard enough of them.
    skills: {Persuasion: 4, Healing: 3, Stealth: 1}
    traits: {Merciful: 3, Never tells a lie: 2}
    tools: {Chapel keys: 1}
  - {name: Guard, difficulty: 1, about: "Wet, cold, and more watchful than he looks."}
  - {name: Postern lock, kind: obstacle, difficulty: 2}
  - name: Captain Orrel
    difficulty: 2
    hidden: true
    notes: He doubts the sentence himself, and would take an honest way out.
conflicts:
  - name: Free the ferryman
    about: Get in, find the cell, and bring him down to the boat.
    goal: 7
    limit: 3
    difficulty: 1
    skills: [Stealth, Locks, Athletics, Persuasion]
