from tenfold import SetDice
from tenfold.rev03 import Act, Allow, Hold, Settle
from tenfold.rev03.lab.duel import take_turn
from tenfold.rev03.rules.turns import next_up
from tests.rev03.lab.solver.duels import after, duel


def test_a_holder_calls_again_after_a_settled_action_and_then_time_moves_on():
    state, asked = after(duel(), "advance"), []
    attack = Act("Bo", "mastery", ("Ann",), buy=True)
    for command in (Hold("Ann"), attack, Allow("Ann"), Settle(), Hold("Ann")):
        asked.append(next_up(state).name)
        state = take_turn(state, command, SetDice(()))
    assert asked == ["Ann", "Bo", "Ann", "Bo", "Ann"]
    assert next_up(state) is None
