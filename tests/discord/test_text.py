"""Plain text becomes messages that fit, lose nothing and hold no markup."""

import re

from hypothesis import given
from hypothesis import strategies as st

from tenfold.discord.text import Line, clipped, length, messages, one_message
from tests.discord.club import as_read

TRICKY = st.lists(
    st.sampled_from(
        [*"\\*_~`|<>[]#-+@:. \n1a🎲", "@everyone", "<#1>", "https://a.b", "discord.gg/a"]
    )
).map("".join)


@given(TRICKY, st.integers(40, 80))
def test_words_come_through_whole_and_as_text(words, most):
    sent = messages([Line(words * 5, "quote")], most)
    assert all(0 < length(each) <= most for each in sent)
    rows = [row for each in sent for row in each.split("\n")]
    assert all(row.startswith("> ") for row in rows)
    assert "".join(as_read(" ".join(row[2:] for row in rows)).split()) == "".join(words.split()) * 5
    for row in rows:
        unescaped = re.sub(r"\\.", "x", row[2:])
        assert not re.search(r"[\\*_~`|<\[]|^[#>+-]|^\d+\.|://|@[^\u200b]|discord\.gg", unescaped)


@given(TRICKY)
def test_one_message_and_a_label_are_cut_to_fit(words):
    assert length(one_message([Line(words * 20)], "More.", 60)) <= 60
    assert 0 < length(clipped(words, 10)) <= 10
