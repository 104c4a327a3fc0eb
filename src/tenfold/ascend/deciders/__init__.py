"""Turning commands into events, a module for each part of the rules."""

from collections.abc import Callable
from typing import Any

from tenfold.ascend import commands
from tenfold.ascend.deciders import awards, calls, campaign, conflicts, helping, inner, rolling
from tenfold.core import commands as common
from tenfold.core.campaign.rules import DECIDERS as COMMON_DECIDERS

DECIDERS: dict[type[common.Command], Callable[[Any, Any], None]] = {
    **COMMON_DECIDERS,
    common.Load: campaign.load,
    common.Add: campaign.add,
    common.Edit: campaign.edit,
    common.Duplicate: campaign.duplicate,
    common.Remove: campaign.remove,
    common.Bench: campaign.bench,
    common.Rest: campaign.rest,
    commands.SetCondition: campaign.set_condition,
    commands.Test: rolling.roll_test,
    commands.CallTest: calls.call_test,
    commands.Cancel: calls.cancel,
    commands.Concede: calls.concede,
    commands.InnerConflict: inner.inner_conflict,
    commands.Choose: inner.choose,
    commands.Assist: helping.assist,
    commands.Unassist: helping.unassist,
    commands.Award: awards.award,
    commands.Vote: awards.vote,
    commands.OpenConflict: conflicts.open_conflict,
    commands.RevealConflict: conflicts.reveal_conflict,
    commands.DropConflict: conflicts.drop_conflict,
}
