"""Whole scenes through the real discord.py against simcord, with some seats outside Discord."""

from io import BytesIO

from discord import Permissions
from PIL import Image

from tenfold import SetDice
from tenfold.core import registry
from tenfold.live import channels, returns, seats
from tests.discord.club import SECRET, Person, Seated, as_read, club_for, until
from tests.examples.pearls import lagoon, pearls

GATE = f"""
game: ascend
title: The Gate
notes: {SECRET} waits upstairs.
cast:
  - name: Wren
    party: true
    skills: {{Stealth: 2, Locks: 4}}
    traits: {{Patient: 2, Loyal: 3, Proud: 1}}
    tools: {{Cloak: 1}}
  - {{name: Ash, party: true, skills: {{Brawling: 3}}, traits: {{Rash: 2, Kind: 1}}}}
  - {{name: Guard, difficulty: 1, notes: He serves {SECRET}.}}
  - {{name: {SECRET}, difficulty: 3, hidden: true}}
"""
BRIDGE = f"""
game: rev03
title: The Bridge
party: wardens
cast:
  - {{name: Mara, side: wardens, influences: 5, life: 2, will: 9, endurance: 12}}
  - {{name: Kess, side: wardens, influences: 2, life: 2}}
  - {{name: Rusk, side: bandits, influences: 1, life: 1, endurance: 2, notes: {SECRET} pays.}}
  - {{name: {SECRET}, side: bandits, influences: 3, life: 1, hidden: true}}
"""


def must_not_have_leaked(club, *people):
    """The log has every request, so this covers what was edited or deleted since."""
    to_channel = [each for each in club.env.http_requests if str(club.channel.id) in each.path]
    assert "It is your move" in repr(to_channel)
    assert SECRET not in repr(to_channel)
    for person in people:
        assert SECRET not in "".join([*person.seen, person.direct])


def test_a_scene_of_ascend(run):
    async def story(hub):
        async with club_for(hub, GATE) as club:
            gm, ann = club.gm, await club.player("Ann", "Wren")
            bo = await gm.invite("Bo", takes=2)
            await gm.play("say The gate is shut.", 'conflict "Get in" --goal 3 --limit 2')
            await club.told("> The gate is shut.")
            await club.boarded("Successes ○○○ 0 of 3")

            await gm.play("call Wren --against Guard --say Slip past him.")
            await ann.press(await ann.called(), "Choose")
            assert "> Slip past him." in ann.text
            assert "3 dice at Target 3 for Locks, Target 1 for Stealth." in await ann.pick(
                "Patient", "Cloak"
            )
            assert "Roll Stealth: 49% to pass" in ann.text
            gm.table.dice = SetDice([0, 5, 9])
            await ann.tap("Roll Stealth · 49%")
            assert ann.taps == 4
            assert gm.table.view().tests[-1].passed
            assert len(ann.mentions) == 1
            assert "(stated)" in await ann.slash("why")
            assert "3d10 at Target 1: 0, 5, 9." in ann.text

            # She describes first, and adds a third Trait once the group has awarded it.
            await ann.slash("roll")
            await ann.pick("Toward Get in")
            await ann.pick("Patient", "Loyal", "Proud")
            await ann.tap("Roll Locks")
            assert len(gm.table.view().tests) == 1
            await ann.pick("Proud")
            await ann.tap("Describe it first")
            await ann.fill(say="I hum to the lock.", skill="locks")
            described = await club.told("> I hum to the lock.")
            assert "nothing for you to answer" in await ann.press(described, "Award")
            await club.host.press(described, "Award")
            await club.host.tap("Award Wren")
            assert "you may use 3 Traits" in await ann.press(club.board, "Your choices")
            assert "6 dice at Target 4 for Locks" in await ann.pick("Proud")
            gm.table.dice = SetDice([0, 1, 2, 7, 8, 9])
            await ann.tap("Roll Locks")
            await club.boarded("Get in: won")

            await bo.play("describe Ash I kick the door.")
            await ann.press(await club.told("> I kick the door."), "Award")
            await ann.tap("Vote to award Ash")
            assert gm.table.view().cast[1].votes == 1

            await gm.play("pose Wren Patient --or Proud")
            await ann.press(await ann.called(), "Choose")
            await ann.pick("Second Skill: Stealth")
            gm.table.dice = SetDice([0, 0, 9])
            assert "that Patient prevails" in ann.text
            await ann.tap("Roll Wren's inner conflict")
            assert [each.skill for each in gm.table.view().tests[-2:]] == ["Locks", "Stealth"]

            await gm.play(f"note {SECRET} is near --to Bo", "note The key is loose --to Wren")
            await until(lambda: "> The key is loose" in ann.direct)
            await ann.slash("whisper", to="Game Master", text="I pocket it.")
            await until(lambda: "> I pocket it." in club.host.direct)
            await ann.slash("narrate", text="Done.", **{"as": "@1"})
            await club.told("Wren:\n> Done.")
            assert "key is loose" not in club.story
            assert "pocket" not in club.story

            assert list(await ann.suggested("sheet", "character")) == ["Wren", "Ash", "Guard"]
            assert SECRET in await club.host.suggested("sheet", "character")
            assert await ann.suggested("line", "text", "describe W") == {
                line: line for line in ("describe W", "describe Wren")
            }
            assert "Skills: Stealth 2, Locks 4" in await ann.slash("sheet")
            assert "closed to you" in await ann.slash("sheet", character="Guard")
            assert "Kind" not in await ann.slash("sheet", character="@4")
            assert "Only the Game Master" in await ann.slash("line", text="reveal @4")
            assert "The key is loose" in await ann.slash("recap")
            must_not_have_leaked(club, ann)

    run(story)


def test_a_scene_of_rev03(run):
    async def story(hub):
        async with club_for(hub, BRIDGE) as club:
            gm, ann = club.gm, await club.player("Ann", "Mara")
            bo = await gm.invite("Bo", takes=2)
            await gm.play("begin Mara Kess Rusk", "adjust Mara --hex top")
            call = await ann.called()
            await club.boarded("Top: Mara (hits 0/12, Will 9)")
            (picture,) = club.board.attachments
            assert Image.open(BytesIO(await picture.read())).width == 640
            assert "Track" in picture.description

            await club.stop()
            await club.restart()  # the button was posted by the bot that has gone
            assert "% to succeed" in await ann.press(call, "Choose")
            await ann.pick("Target: Rusk")
            gm.table.dice = SetDice([5])
            await ann.tap("Attack (roll for 1 Will)")
            assert "The table suggests" in ann.text
            await ann.tap("Describe and settle")
            assert ann.taps == 4
            assert "> I feint.\n> few" in await ann.fill(say="I feint.", hits="few", movement="")
            await ann.slash("play")
            await ann.tap("Describe and settle")
            await ann.fill(say="I feint, and he stumbles.", hits="0", movement="")
            await club.host.slash("play")
            await club.host.tap("Consent")
            await club.told("> I feint, and he stumbles.")
            assert "That moment has passed." in await ann.press(call, "Choose")

            await gm.play("adjust Mara --hex top", "adjust Rusk --hex top", "adjust Kess --hex top")
            await bo.play("hold Kess")
            await gm.play("act Rusk mastery --on Mara --roll 6")
            assert "unhurt" in await ann.slash("play")
            version = gm.table.version
            await gm.play("allow Mara")
            assert "That moment has passed." in await ann.tap("Defend (roll")
            assert gm.table.version == version + 1
            await gm.play("settle", "act Mara mastery --secret --roll 3", "settle")
            await gm.play("yield Rusk", "end")
            await club.boarded("No challenge")
            assert not club.board.attachments
            assert "Influences" not in await ann.slash("sheet", character="Rusk")
            must_not_have_leaked(club, ann)

    run(story)


def test_a_plug_in_needs_no_part_of_its_own(run, monkeypatch):
    monkeypatch.setattr(registry, "find_game", lambda name: pearls.GAME)

    async def story(hub):
        async with club_for(hub, lagoon()) as club:
            first = club.gm.table.state.cast[0].name
            ann = await club.player("Ann", first)
            await club.boarded(f"{first}: In hand 0, Basket 0")
            await ann.pick("Depth: 2")
            club.gm.table.dice = SetDice([0, 1])
            assert f"{first} rolls 0 1 and finds 2 pearls." in await ann.tap("Dive")
            await ann.tap("Surface")
            await club.boarded(f"{first}: In hand 0, Basket 2")

            bo = Person(club, "Bo")
            await bo.press(club.board, "Join")
            await bo.slash("play", choice="make a")
            await bo.tap("Name and make")
            assert "> eye: 70" in await bo.fill(name="Nell", about="", sheet="eye: 70")
            await bo.slash("play", choice="make a")
            await bo.tap("Name and make")
            await bo.fill(name="Nell", about="Quiet.", sheet="eye: 6\nlungs: 2")
            assert "> Quiet.\nEye: 6\nLungs: 2" in await bo.slash("sheet")

    run(story)


def test_seats_come_from_codes_and_joining_and_never_from_roles(run):
    async def story(hub):
        hub.config.address.public = "https://first.example"
        async with club_for(hub, GATE) as club:
            gm, owner = club.gm, Person(club, "Olga")
            admins = club.guild.create_role("Admins", permissions=Permissions(administrator=True))
            owner.member = club.guild.add_member(club.env.create_user("Ada"), roles=[admins])
            assert "You have no seat" in await owner.slash("line", text="award Wren")
            assert await owner.suggested("sheet", "character") == {}
            await owner.slash("join")
            assert "Only the Game Master" in await owner.slash("unlink")

            bo, cy = await gm.invite("Bo", takes=2), Person(club, "Cy")
            code = await bo.code()
            assert "You are here as Bo." in await cy.slash("link", code=f" {code.upper()} ")
            for used in (code, "nonsense", f"{gm.table_id}-0"):
                assert "has been used, or is out of date" in await owner.slash("link", code=used)

            await club.stop()
            hub.config.address.public = "https://second.example"
            await club.restart()
            link = (await cy.slash("browser")).splitlines()[0].strip("<>")
            assert link.startswith(f"https://second.example/join/{gm.table_id}#")
            assert (
                await seats.join(hub, gm.table_id, link.partition("#")[2])
            ).seat == bo.grant.seat
            assert (await bo.access()).seat.name == "Bo"

            # Whoever has lost their seat asks for it, and the Game Master says.
            await channels.untie(await gm.access(), bo.grant.seat)
            for admit in (False, True):
                assert "If that is you" in await cy.slash("join", name="bo")
                assert await cy.tap("That is me") == await cy.tap("I have been let in")
                (asker,) = returns.askers(hub.rooms[gm.table_id].roster)
                assert f"Your number is {asker.number}." in cy.text
                assert "You have no seat" in await cy.slash("play")
                await returns.answer(await gm.access(), asker.id, admit=admit)
            assert "You are here as Bo." in await cy.slash("join")
            await channels.untie(await gm.access(), bo.grant.seat)
            assert "You have no seat" in await cy.slash("play")
            await cy.slash("link", code=await bo.code())

            await seats.shut_out(await gm.access(), bo.grant.seat)
            assert "You have no seat" in await cy.slash("play")
            await cy.slash("join")

            await channels.set_open(await gm.access(), False)
            await seats.remove(await gm.access(), hub.rooms[gm.table_id].roster.players[-1].id)
            assert "You have no seat" in await cy.press(club.board, "Your choices")
            assert "closed this table" in await cy.slash("join")

            other = await Seated.at_new_table(hub, BRIDGE)
            assert "shows another table" in await cy.slash("link", code=await other.code())
            await club.host.slash("unlink")
            assert "shows no table" in await cy.slash("join")
            assert "shows The Bridge" in await cy.slash("link", code=await other.code())

    run(story)


def test_words_never_mention_or_become_markup(run):
    words = "@everyone <@1> <@&2> <#3> <t:0:R> **a** [b](https://c.example) discord.gg/d\n# e\n```"

    async def story(hub):
        async with club_for(hub, GATE) as club:
            await club.gm.play("title _Gate_ @here")
            await club.host.slash("narrate", text=words)
            message = await club.told("@everyone")
            assert as_read(message.content).endswith("> " + words.replace("\n", "\n> "))
            assert not message.mention_everyone
            assert message.raw_mentions == message.raw_role_mentions == []
            assert message.flags.suppress_embeds
            await club.boarded("_Gate_ @here")
            assert club.board.content.startswith("### \\_Gate\\_ @\u200bhere")

    run(story)
