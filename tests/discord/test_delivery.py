"""Outages, refusals, repeats and limits, against the stand-in."""

import asyncio
import json
import logging
from functools import partial

import discord as discord_py

from tenfold.core.commands import Say
from tenfold.core.talk.commands import ShowHandout
from tenfold.discord import service
from tenfold.live import moves, preparing, tables
from tenfold.live.hub import Hub
from tenfold.store.channels import Channels
from tests.discord.club import BRISK, SECRET, as_read, until
from tests.discord.standing_in import ANN, CHANNEL, GIL, evening_of, standing_in
from tests.discord.test_scenes import BRIDGE, GATE
from tests.support.discord_stand_in import TOKEN, controls
from tests.support.pictures import picture


def posting(channel=CHANNEL):
    return lambda request: request.method == "POST" and f"/{channel}/messages" in request.path


def once(which, verdict):
    verdicts = [verdict]
    return lambda request: verdicts.pop() if which(request) and verdicts else None


def test_the_channel_catches_up_and_follows_undos_and_withdrawals(run):
    async def story(hub):
        async with evening_of(hub, GATE) as evening:
            gm, discord = evening.gm, evening.discord
            await evening.seat(ANN, takes=1)
            await gm.play("say One", "say Two", "note Psst --to Wren")
            await evening.told("Two")
            await evening.told("Psst", ANN["id"])

            await evening.stop()
            before = len(evening.messages())
            await gm.play("unsay 2", "unsay 4", "correct --id 3 Deux")
            await gm.play("say Three", f"say {SECRET}", "undo", "say Four")
            await evening.start()
            await evening.told("Four")
            assert len(evening.messages()) == before + 1
            assert [line for line in evening.story().splitlines() if line[0] == ">"] == [
                *("> Deux", "> Three", "> Four")
            ]
            assert "undoes the last step" in evening.story()
            await until(lambda: "Psst" not in evening.story(ANN["id"]))

            await gm.play("undo")
            await until(lambda: "Four" not in evening.story())
            await gm.play("redo")
            await evening.told("Four")

            def archived(request):
                is_asleep = "Catching up" not in evening.story()
                return (400, 50083) if request.method != "POST" and is_asleep else None

            discord.intercept = archived
            await gm.play("correct --id 3 Dos")
            await evening.told("Dos")

            # Discord will not edit so old a message, so it is deleted and told again.
            discord.intercept = lambda request: (400, 30046) if request.method == "PATCH" else None
            await gm.play("correct --id 3 Zwei", "title Elsewhere")
            await evening.told("Zwei")
            assert "Dos" not in evening.story()
            await until(
                lambda: (
                    [("Elsewhere" in b["content"], b["pinned"]) for b in evening.boards()]
                    == [(True, True)]
                )
            )
            assert SECRET not in json.dumps([each["content"] for each in discord.messages.values()])

    run(story)


def test_a_message_whose_answer_was_lost_is_not_posted_again(run):
    async def story(hub):
        async with evening_of(hub, GATE) as evening:
            gm, discord = evening.gm, evening.discord
            discord.intercept = once(posting(), "lose")
            await gm.play("say Soon after")
            await evening.told("Soon after")
            await evening.trouble("")

            def lose_and_go_down(request):
                if posting()(request) and "Long after" not in evening.story():
                    return "lose"
                return (503, 0) if "Long after" in evening.story() else None

            discord.intercept = lose_and_go_down
            await gm.play("say Long after")
            await evening.trouble("not answering")
            await evening.stop()
            discord.forget_nonces()
            discord.intercept = once(posting(), (429, 0))
            await evening.start()
            await gm.play("say The end")
            await evening.told("The end")
            assert [each["content"].split("> ")[1] for each in evening.messages()] == [
                *("Soon after", "Long after", "The end")
            ]

    run(story)


def test_an_interaction_that_comes_twice_or_too_late_counts_once_or_not_at_all(run):
    async def story(hub):
        async with evening_of(hub, GATE) as evening:
            discord, table = evening.discord, evening.gm.table
            first = await discord.command(GIL, CHANNEL, "roll", dice="d6")
            await discord.deliver(first.payload)
            del discord.exchanges[first.payload["id"]]  # even if Discord took both answers
            again = await discord.answered(first.payload)
            assert again.reply["content"] == first.reply["content"]
            assert table.version == 2

            late = await discord.deliver(
                discord.interaction(GIL, CHANNEL, 2, first.payload["data"])
            )
            late.sent -= 3
            await late.done.wait()
            await evening.says(GIL, "recap")
            assert (late.reply, table.version) == (None, 2)

    run(story)


def test_refusals_are_told_plainly_and_the_table_plays_on(run):
    async def story(hub):
        async with evening_of(hub, BRIDGE) as evening:
            gm, discord = evening.gm, evening.discord
            await evening.seat(ANN, takes=1)
            discord.intercept = lambda request: (
                (403, 50007) if posting(ANN["id"])(request) else None
            )
            await gm.play("note Behind you --to Mara", "say Dusk")
            await evening.told("Dusk")
            while "could not send you a direct message" not in await evening.says(ANN, "play"):
                pass
            assert "Behind you" in await evening.says(ANN, "recap")
            assert not [m for m in discord.messages.values() if "Behind you" in m["content"]]

            def without_files(request):
                return (403, 50013) if request.content_type.startswith("multipart") else None

            discord.intercept = without_files
            await gm.play("begin Mara Rusk")
            await evening.trouble("Attach Files")
            assert "Tick 0" in evening.boards()[0]["content"]

            discord.intercept = lambda request: (403, 50001) if CHANNEL in request.path else None
            await gm.play("say Meanwhile")
            await evening.told("may not write in the channel", GIL["id"])
            discord.intercept = once(posting(), (400, 200000))  # a server's own filter
            await evening.told("Discord refused this message")
            await evening.trouble("")
            assert "board.png" in evening.boards()[0]["files"]

            discord.intercept = lambda request: (404, 10003) if CHANNEL in request.path else None
            await gm.play("say Nobody hears")
            await evening.trouble("has been deleted")
            await evening.says(GIL, "link", "700000000000000002", code=await gm.code())
            await evening.says(ANN, "narrate", "700000000000000002", text="Here again")
            await evening.told("Here again", "700000000000000002")

            await tables.delete_table(hub, gm.table_id)
            assert Channels(hub.store.database).linked() == []
            assert "shows no table" in await evening.says(ANN, "play", "700000000000000002")

    run(story)


def test_a_bad_token_is_tried_once(run, caplog):
    async def story(hub):
        async with standing_in() as discord, service.running("wrong", hub, BRISK):
            await until(lambda: "Discord refused the token" in caplog.text)
            await asyncio.sleep(5 * BRISK.retry)
            assert sum(discord.requests.values()) == 1
            assert "wrong" not in caplog.text

    run(story)


def test_of_two_servers_one_runs_the_bot_and_the_other_takes_over(run, caplog):
    caplog.set_level(logging.INFO, "tenfold")

    async def story(hub):
        other = Hub(hub.store, hub.config)
        async with evening_of(hub, GATE) as evening, other.running():
            discord = evening.discord
            async with service.running(TOKEN, other, BRISK):
                await until(lambda: "Another server has the Discord bot" in caplog.text)
                await evening.gm.play("say Before")
                await evening.told("Before")
                assert discord.identified == [discord_py.Intents(guilds=True).value]
                await evening._running.aclose()
                await evening.gm.play("say After")
                await evening.told("After")
                assert len(discord.identified) == 2
                assert (evening.story().count("Before"), len(evening.boards())) == (1, 1)

    run(story, poll_ms=20)


def test_every_limit_is_met_with_the_largest_cast_and_the_longest_words(run):
    """The stand-in fails on any message or control that is past one of Discord's limits."""
    cast = [
        {"name": f"{'🎲*' * 95} {n}", "side": "wardens" if n < 100 else "bandits"}
        | {"influences": 3, "life": 2}
        for n in range(200)
    ]
    scene = {"game": "rev03", "title": "a" + "_" * 199, "party": "wardens", "cast": cast}
    words = ("*@🎲\\" * 1_000 + " and\n" * 1_200)[:-1] + "."

    async def story(hub):
        async with evening_of(hub, json.dumps(scene, ensure_ascii=False)) as evening:
            gm, discord = evening.gm, evening.discord
            shown = await preparing.add_picture(await gm.access(), picture())
            await moves.play(await gm.access(), Say(words))
            await moves.play(await gm.access(), ShowHandout("Map", picture=shown.id))
            await evening.told("shows Map")
            quoted = [line[2:] for line in evening.story().splitlines() if line.startswith("> ")]
            assert "".join(" ".join(quoted).split()) == "".join(words.split())
            assert list(evening.messages()[-1]["files"]) == ["picture-1.jpg"]
            recap = await discord.command(GIL, CHANNEL, "recap")
            await until(lambda: recap.followups)

            await gm.play("begin", "adjust @1 --hex top")
            await until(lambda: len(evening.boards()[0]["files"]) == 2)
            whole = evening.boards()[0]["files"]["board.txt"].decode()
            assert all(each["name"] in whole for each in cast)

            shown = (await discord.command(GIL, CHANNEL, "play")).reply
            more = [each for each in controls(shown) if each.get("label") == "More…"][-1]
            shown, targets = (await discord.tap(GIL, shown, more)).reply, set()
            for _ in range(9):
                select = next(c for c in controls(shown) if c.get("placeholder") == "Target")
                *listed, more = select["options"]
                targets |= {each["value"] for each in listed}
                shown = (await discord.tap(GIL, shown, select, [more["value"]])).reply
            assert len(targets) == 199
            picker = controls(shown)[-1]
            if "options" not in picker:
                shown = (await discord.tap(GIL, shown, picker)).reply
                (picker,) = controls(shown)
            await discord.tap(GIL, shown, picker, [picker["options"][-1]["value"]])
            assert "Take a character" in await evening.says(ANN, "join")

            await gm.play("unsay 2")
            await until(lambda: "> and" not in as_read(evening.story()))

    run(story)


def test_a_double_tap_counts_once_and_shows_what_it_did(run):
    async def story(hub):
        async with evening_of(hub, BRIDGE) as evening:
            gm, discord = evening.gm, evening.discord
            await evening.seat(ANN, 1)
            await gm.play("standing Mara --settle on")
            for lines in ((), ("begin", "adjust Mara --hex top")):
                await gm.play(*lines)
                shown, before = (
                    (await discord.command(ANN, CHANNEL, "play")).reply,
                    gm.table.version,
                )
                assert ("Mara attacks" if lines else "Mara acts") in shown["content"]
                button = next(c for c in controls(shown) if c["custom_id"].startswith("tf:do"))
                taps = [partial(discord.tap, ANN, shown, button)] * 2
                for each in [*await asyncio.gather(*(tap() for tap in taps)), await taps[0]()]:
                    assert "Mara uses" in each.reply["content"]
                rows = gm.table.log.rows(before, gm.table.version)
                assert sum(bool(row.key) for row in rows) == 1
                await until(lambda: not gm.table.state.action)

    run(story)


def test_a_seat_is_mentioned_once_and_a_hidden_character_only_in_private(run):
    async def story(hub):
        async with evening_of(hub, GATE) as evening:
            gm, discord = evening.gm, evening.discord
            await evening.seat(ANN, takes=1)

            def mentions(channel):
                return [m for m in discord.posted(channel) if f"<@{ANN['id']}>" in m["content"]]

            await gm.play("call Wren")
            await until(lambda: mentions(CHANNEL))
            await evening.stop()
            discord.forget_nonces()
            await evening.start()
            await gm.play("say Well?")
            await evening.told("Well?")

            await gm.play("cancel Wren", "hide Wren", "call Wren")
            (private,) = await until(lambda: mentions(ANN["id"]))
            assert len(mentions(CHANNEL)) == 1
            assert (
                "A Test for Wren"
                in (await discord.tap(ANN, private, *controls(private))).reply["content"]
            )

    run(story)
