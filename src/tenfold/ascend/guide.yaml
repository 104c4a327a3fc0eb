# Ascend's guided scene. GuideStep in tenfold/live/guide.py describes a step.
# tests/web/test_guides.py checks its numbers.
scene:
  game: ascend
  title: The Mill Race
  intro: >-
    Odile's small brother Pip went over the miller's wall after pears, and has not come back.
    The river is rising, and somewhere behind the wall the wheel has begun to turn.
  cast:
    - name: Odile
      party: true
      about: She promised their mother two things, to mind Pip and to tell the truth.
      skills: {Climbing: 3, Stealth: 2, Swimming: 4, Persuasion: 3}
      traits: {Stubborn: 2, Loves Pip: 3, Honest: 2}
    - {name: Watchman, difficulty: 1, about: "He has been told about the pears."}
    - {name: Sluice gate, kind: obstacle, difficulty: 2}
  conflicts:
    - name: Bring Pip ashore
      goal: 4
      limit: 2
      against: Sluice gate
      skills: [Climbing, Swimming]

steps:
  - title: You run the game
    says: >-
      You are the Game Master, and today you play Odile too, with dice set in advance. Mostly you all
      just talk. When something is at stake, a Hero makes a Test, with a Skill for how and a Trait
      for why. First, that wall.
    rules: [A1, A2, A9]
    do: Tap Odile beside Test as. Choose Climbing and Stubborn, then Roll.
    taps:
      - "#roller-1"
      - "#panel-test-1 [name=skill][value=Climbing]"
      - "#panel-test-1 [name='traits[]'][value=Stubborn]"
      - "#panel-test-1 .roll"
    line: test Odile Climbing --trait Stubborn
    dice: [3, 7]

  - title: A plain Test
    says: >-
      Stubborn 2 gave two dice, and Climbing 3 set the Target. Dice read 0 to 9, and each at or
      under the Target is a Success. The 3 is one, and one is enough: she is over the wall. Now she
      must slip past the Watchman.
    rules: [A5, A7, A11, A12]
    house: Words like "narrow" are Tenfold's.
    look: "#spotlight"
    do: Tap Call for a Test. Choose Stealth, against the Watchman, then Call.
    taps:
      - "#open-call"
      - "#calling-call [name=skill][value=Stealth]"
      - "#calling-call [name=against] [value='2']"
      - "#calling-call .primary"
    line: call Odile --skill Stealth --against Watchman

  - title: Difficulty
    says: >-
      At a real table, her player's phone would now light up. The Watchman never rolls. His
      Difficulty comes off her Skill: Stealth 2 less Difficulty 1 leaves a Target of 1.
    rules: [A4, A14]
    look: "#calls"
    do: Tap Roll beside Odile. Choose Stubborn, then Roll.
    taps:
      - "#prompt-roll-1 [data-panel]"
      - "#panel-test-1 [name='traits[]'][value=Stubborn]"
      - "#panel-test-1 .roll"
    line: test Odile Stealth --trait Stubborn
    dice: [2, 6]

  - title: A failure, and two Traits
    says: >-
      The 2 would have done, but for the Difficulty. The Watchman shouts, and just then she sees
      Pip in the water. A brief description draws on one Trait. A fuller one, from a Hero who
      cares, draws on two.
    rules: [A4, A5, A9]
    look: "#spotlight"
    do: "Test as Odile: Swimming, with Stubborn and Loves Pip."
    taps:
      - "#roller-1"
      - "#panel-test-1 [name=skill][value=Swimming]"
      - "#panel-test-1 [name='traits[]'][value=Stubborn]"
      - "#panel-test-1 [name='traits[]'][value='Loves Pip']"
      - "#panel-test-1 .roll"
    line: test Odile Swimming --trait Stubborn --trait "Loves Pip"
    dice: [1, 8, 4, 6, 0]

  - title: The award
    says: >-
      Stubborn 2 and Loves Pip 3 made 5 dice, and 3 Successes: she has him by the collar. Now for
      the climb out. When it matters this much, describe it before you roll, typed or aloud, since
      the group may award what they hear.
    rules: [A7, A9, A10, A11]
    house: Sharing it first is Tenfold's way.
    look: "#spotlight"
    do: "Test as Odile: Climbing, Stubborn and Loves Pip, against the Sluice gate. Then Share."
    taps:
      - "#roller-1"
      - "#panel-test-1 [name=skill][value=Climbing]"
      - "#panel-test-1 [name='traits[]'][value=Stubborn]"
      - "#panel-test-1 [name='traits[]'][value='Loves Pip']"
      - "#panel-test-1 [name=against] [value='3']"
      - "#panel-test-1 .share"
    line: >-
      describe Odile I said that I would bring him home, and I will. --skill Climbing
      --trait Stubborn --trait "Loves Pip" --against "Sluice gate" --conflict "Bring Pip ashore"

  - title: Before the dice
    says: >-
      Everyone now sees her description, with Award beside it. Suppose that it was so good that the
      table fell silent. The group can award this very Test a third Trait.
    rules: [A9, A10]
    house: In Tenfold it takes your word, or a vote.
    look: "#heroes"
    do: Tap Award beside Odile.
    taps: ["#prompt-described-1 .primary"]
    line: award Odile

  - title: Three Traits
    says: >-
      She gave her word that she would bring him home, so Honest counts too. She needs it: the
      Sluice gate has Difficulty 2, which takes her Climbing 3 down to a Target of 1.
    rules: [A4, A9, A10]
    house: That the award lasts for one Test is Tenfold's ruling.
    look: "#heroes"
    do: Tap Roll beside Odile. Add Honest, then Roll.
    taps:
      - "#prompt-described-1 [data-panel]"
      - "#panel-test-1 [name='traits[]'][value=Honest]"
      - "#panel-test-1 .roll"
    line: >-
      test Odile Climbing --trait Stubborn --trait "Loves Pip" --trait Honest
      --against "Sluice gate" --conflict "Bring Pip ashore"
    dice: [5, 1, 9, 3, 7, 0, 4]

  - title: A long conflict
    says: >-
      With 7 dice, even that Target gave 2 Successes. The gate is the opponent in a long conflict,
      so Toward was set for you and they counted. It is won at 4 Successes, from any Hero's Tests,
      and lost at 2 failed Tests.
    rules: [A17]
    house: Long conflicts are Tenfold's own.
    look: "#conflicts"
    do: "Test as Odile: Swimming, with Loves Pip, toward Bring Pip ashore."
    taps:
      - "#roller-1"
      - "#panel-test-1 [name=skill][value=Swimming]"
      - "#panel-test-1 [name='traits[]'][value='Loves Pip']"
      - "#panel-test-1 [name=conflict] [value='1']"
      - "#panel-test-1 .roll"
    line: test Odile Swimming --trait "Loves Pip" --conflict "Bring Pip ashore"
    dice: [2, 7, 0]

  - title: An inner conflict
    says: >-
      That makes 4 Successes, and the conflict is won. On the bank, the Watchman asks who took the
      pears. Will she lie for Pip? A Test can also set two of a Hero's priorities against each
      other.
    rules: [A13, A16]
    house: How that is rolled is Tenfold's own.
    look: "#heroes"
    do: Tap Odile's card, then Inner conflict. Set Loves Pip against Honest, each with Persuasion.
    taps:
      - "#figure-1 button"
      - "#its-inner"
      - "#inner-1 [name='first.trait'][value='Loves Pip']"
      - "#inner-1 [name='first.skill'][value=Persuasion]"
      - "#inner-1 [name='second.trait'][value=Honest]"
      - "#inner-1 [name='second.skill'][value=Persuasion]"
      - "#inner-1 .roll"
    line: inner Odile "Loves Pip" Persuasion --or Honest
    dice: [6, 2, 8, 3, 0]

  - title: You can run Ascend
    says: >-
      Honest wins, 2 Successes to 1, and she tells the truth. These dice find what is fundamental
      to a Hero. With friends, each plays one: Menu → Invite players. "Why?" explains any entry of
      the chronicle.
    rules: [A15, A16]
    house: Comparing the pools is Tenfold's way.
    look: "#spotlight"
