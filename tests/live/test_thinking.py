"""Slow tactics, which think in a process of their own."""

import asyncio
import os

import pytest

from tenfold import Table, parse_scene
from tenfold.live import thinking
from tenfold.live.config import Limits
from tenfold.plugin import Move
from tenfold.rev03 import Hold
from tenfold.rev03.tactics import TACTICS
from tests.support.client import DUEL


def rusks_call(tactic):
    table = Table.start(parse_scene(DUEL))
    for line in ("begin", "adjust Rusk --hex top", f"hand Rusk --tactic {tactic}"):
        table.commit(table.game.parse(line))
    return table.current


@pytest.fixture
def hosted(monkeypatch):
    def elsewhere(state, me):
        return Move(Hold(me.id), str(os.getpid()))

    def endless(state, me):
        while True:
            pass

    monkeypatch.setattr(TACTICS, "added", {})
    monkeypatch.setattr(thinking, "TACTIC_SECONDS", 2)
    for tactic in (elsewhere, endless):
        TACTICS.add(tactic.__name__, tactic)


def test_an_endless_tactic_is_stopped_and_other_tables_get_their_own_moves(hosted):
    async def choose():
        thinkers = thinking.Thinkers(Limits())
        try:
            stuck = asyncio.create_task(thinkers.choose("stuck", rusks_call("endless")))
            others = [await thinkers.choose(n, rusks_call(n)) for n in ("elsewhere", "cunning")]
            return await stuck, *others
        finally:
            await thinkers.finish()

    endless, elsewhere, cunning = asyncio.run(choose())
    assert endless.command == rusks_call("steady").computer_move().command
    assert endless.reason == "The tactic endless gave no answer in time, so steady chose."
    assert int(elsewhere.reason) != os.getpid()
    assert cunning == rusks_call("cunning").computer_move()
