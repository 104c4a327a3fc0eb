"""The sums of Ascend, on bare numbers. Play, the odds and the lab all use these."""

from typing import Literal, TypeAlias

from tenfold.ascend.house import Rules

Standing: TypeAlias = Literal["open", "won", "lost"]

USUAL_NEED = 1
STAND_IN_DICE = 1
DICE_PER_HELPER = 1


def brief_traits(rules: Rules) -> int:
    """A9. Nobody is held to it, since only people can tell a brief description from a full one."""
    return rules.traits_per_test[0]


def most_traits(rules: Rules, awarded: bool) -> int:
    """A9, A10."""
    return rules.traits_per_test[2 if awarded else 1]


def pool_size(trait_dice: int, tool_dice: int = 0, helpers: int = 0) -> int:
    """A7, A8, A18. The dice of Traits and of Tools are the sums of their ratings."""
    return (trait_dice or STAND_IN_DICE) + tool_dice + helpers * DICE_PER_HELPER


def target_for(rules: Rules, skill: int, difficulty: int = 0) -> int:
    """A4, A6."""
    target = skill - difficulty
    return target if rules.lowest_target is None else max(target, rules.lowest_target)


def is_success(face: int, target: int) -> bool:
    """A5: the result of one die."""
    return face <= target


def passes(successes: int, need: int = USUAL_NEED) -> bool:
    """A11, A12."""
    return successes >= need


def degree_of(rules: Rules, successes: int, need: int = USUAL_NEED) -> str:
    """A12. Empty for a failure."""
    for degree in reversed(rules.degrees):
        if passes(successes, need + degree.over):
            return degree.name
    return ""


def compare(rules: Rules, first: int, second: int) -> tuple[int | None, str]:
    """A15, A16: which of two counts of Successes wins (0, 1 or None), and by what degree."""
    if first == second:
        return None, ""
    return int(second > first), degree_of(rules, abs(first - second))


def tally(successes: int, need: int = USUAL_NEED) -> tuple[int, int]:
    """A17: the Successes and the failures that one Test adds to a long conflict."""
    return (successes, 0) if passes(successes, need) else (0, 1)


def standing_of(successes: int, failures: int, goal: int, limit: int) -> Standing:
    """A17."""
    return "won" if successes >= goal else "lost" if failures >= limit else "open"


def group_passes(passed: int, members: int) -> bool:
    """A18."""
    return passed * 2 >= members


def votes_needed(voters: int) -> int:
    """A10. `voters` is everyone at the table but the Hero's player."""
    return voters // 2 + 1
