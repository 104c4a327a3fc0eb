# Rev03's guided scene. GuideStep in tenfold/live/guide.py describes a step.
# tests/web/test_guides.py checks its numbers.
scene:
  game: rev03
  title: The Yard
  intro: >-
    Nessa has swept the fencing school's yard for a year. This morning old Dorn throws her a
    wooden sword and says that the broom can wait.
  challenge:
    stakes: Whether Nessa gets a place in the school.
  party: pupils
  cast:
    - name: Nessa
      side: pupils
      about: She has watched every lesson from behind a broom.
      influences: {mastery: 5, persistence: 3, design: 2, poise: 4, sleight: 3, charm: 2}
      life: 2
    - name: Dorn
      side: masters
      about: Slower than he was, and in no hurry.
      influences: {mastery: 4, persistence: 3, design: 3, poise: 3, sleight: 2, charm: 2}
      life: 2

steps:
  - title: You run the game
    says: >-
      Rev03 calls you the prime. Today you also play both Nessa and Dorn, with dice set in advance.
      Any conflict, of swords or of words, is a challenge, played on a track of hexes.
    rules: [R40]
    house: How a challenge begins and ends is Tenfold's own.
    do: Tap Begin a challenge.
    taps: ["#prime [data-command*=begin]"]
    line: begin

  - title: The track
    says: >-
      Each has six ratings, called Influences, and starts on the one named Poise: Nessa on 4 and
      Dorn on 3. There are no turns. Time passes in Ticks, and whoever reaches the top may act.
    rules: [R1, R7, R8]
    house: Surprise would cost hexes, by Tenfold's count.
    look: "#token-2"
    do: Tap One Tick.
    taps: ["#prime [data-command*=tick]"]
    line: tick

  - title: A Tick
    says: >-
      A Tick lifts every token one hex, so Nessa is on 5 and Dorn on 4. After 6 comes the top hex,
      which is numbered 9. Nobody is there yet, so skip ahead.
    rules: [R6, R8]
    look: "#token-2"
    do: Tap Advance to the next call.
    taps: &advance ["#prime [data-command*=advance]"]
    line: advance

  - title: Ready, and the levels
    says: >-
      On top, Nessa is Ready. Her coins are Will, and a roll costs the action's level: 0 unopposed,
      1 against someone, and 2 or 3 for the same by Extra-Normal means, such as magic.
    rules: [R14, R15]
    look: "#token-1"
    do: "Attack Dorn with Mastery: tap Roll."
    taps: &roll
      - "#call [name=influence][value=mastery]"
      - "#call .targets [value='2']"
      - "#call [name=buy][value=false]"
    line: act Nessa mastery --on Dorn
    dice: [5]

  - title: Reading the die
    says: >-
      Nessa moved 1 Will from her Source onto Mastery, and rolled 5: yellow, a plain success. Red
      fails, and green does better. Dorn is not Ready, so he cannot defend.
    rules: [R15, R21, R22, R23, R26]
    house: The 2 hits are Tenfold's number.
    look: "#banner"
    do: Tap Settle.
    taps: &settle ["#answer .ways .primary"]
    line: settle

  - title: The reset
    says: >-
      Nessa's token drops to 5, her rating in Mastery. An Influence adds nothing to the die: a high
      one brings you back to the top sooner.
    rules: [R2, R33]
    look: "#token-1"
    do: Tap Advance to the next call.
    taps: *advance
    line: advance

  - title: Holding
    says: >-
      Now Dorn is Ready. He could strike, but that would drop him down the track, and only someone
      on top can defend. To Hold is to stay there and wait.
    rules: [R10, R26]
    look: "#token-2"
    house: That a Tick waits for this call is Tenfold's ruling.
    do: Tap Hold.
    taps: ["#call .hold"]
    line: hold Dorn

  - title: On guard
    says: Dorn keeps his place on top, at no cost. Nessa is on 6, a single Tick away.
    rules: [R8]
    look: "#token-2"
    do: Tap Advance to the next call.
    taps: *advance
    line: advance

  - title: Rolling or buying
    says: >-
      Reaching the top gave Nessa her Will back: 9 in the Source. She can pay 1 and risk the die, or
      pay more and buy a sure 6.
    rules: [R9, R15, R16, R17]
    house: The price of 4 is Tenfold's.
    look: "#token-1"
    do: Tap Buy.
    taps:
      - "#call [name=influence][value=mastery]"
      - "#call .targets [value='2']"
      - "#call [name=buy][value=true]"
    line: act Nessa mastery --on Dorn --buy

  - title: A defence
    says: >-
      Nessa has her 6. But Dorn Held, so he may defend: he sees her result, then pays and rolls or
      buys as she did. The higher result controls what happens.
    rules: [R26, R27, R29]
    house: Tenfold skips a target who can no longer defend.
    look: "#banner"
    do: Tap Roll, for Dorn.
    taps: ["#answer [name=influence][value=mastery]", "#answer [name=buy][value=false]"]
    line: defend Dorn mastery
    dice: [8]

  - title: Who controls
    says: >-
      Dorn's 8 beats her 6, so he tells how it goes. Yet a defence that is only 1 to 3 higher
      still fails to stop the blow.
    rules: [R29, R30, R31]
    house: Tenfold makes that a graze of 1 hit.
    look: "#banner"
    do: Tap Settle.
    taps: *settle
    line: settle

  - title: Will's three places
    says: >-
      Will is in the Source (coins), exerted on an Influence (diamonds), or expended (rings). Only
      the Source can pay. Nessa has 5 there, and 4 on Mastery. Watch them move.
    rules: [R1, R9]
    look: "#standing-1"
    do: Tap Advance to the next call.
    taps: *advance
    line: advance

  - title: The refresh
    says: >-
      On top, her 4 exerted Will became expended, and her Life of 2 brought 2 back: 7 in the
      Source, 2 still expended. Will comes back slowly, so spend it with care.
    rules: [R9]
    look: "#standing-1"
    do: Tap Roll.
    taps: *roll
    line: act Nessa mastery --on Dorn
    dice: [9]

  - title: A critical
    says: >-
      A natural 9! A critical moves a token all the way: Nessa's up to 6, or Dorn's down to 0. A
      natural 0 is as bad as this is good.
    rules: [R21, R23, R24, R25]
    house: The 8 hits, and who picks the token, are Tenfold's.
    look: "#banner"
    do: Tap Settle, moving Dorn.
    taps: ["#answer .ways > :nth-child(2)"]
    line: settle --move Dorn

  - title: The wait on 0
    says: >-
      Dorn is flat on the sand. A token that lands on 0 stays there until everyone else has reached
      the top or landed on 0 too. Nessa has reset to 5.
    rules: [R12, R33]
    look: "#token-2"
    do: Tap Advance to the next call.
    taps: *advance
    line: advance

  - title: The last blow
    says: >-
      Nessa climbed to the top while Dorn stayed on 0. Only now is he free to move, and it is too
      late: one more hit will finish the bout.
    rules: [R3, R12, R13]
    house: Dorn has 11 hits, and by Tenfold's ruling is out at 12.
    look: "#token-2"
    do: Tap Roll.
    taps: *roll
    line: act Nessa mastery --on Dorn
    dice: [4]

  - title: Going out
    says: A plain success is enough. Once it is settled Dorn is out, and his token leaves the track.
    rules: [R3, R31]
    house: Going out is Tenfold's ruling.
    look: "#banner"
    do: Tap Settle.
    taps: *settle
    line: settle

  - title: Ending a challenge
    says: >-
      Only one side is left, but a challenge runs until you end it. You can also end one early,
      under Prime, when someone gives in or the stakes are decided.
    rules: [R40]
    house: How a challenge ends is Tenfold's own.
    look: "#standing-2"
    do: Tap End the challenge.
    taps: ["#prime [data-command*=end]"]
    line: end

  - title: You can run Rev03
    says: >-
      Nessa has her place. All Will is back in the Source, and hits stay until a rest heals them.
      With friends, each plays a character. "Why?" explains any entry of the chronicle.
    rules: [R40, R41]
    house: What an ending restores is Tenfold's ruling.
    look: "#standing-1"
