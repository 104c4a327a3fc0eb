import pytest

from tenfold import Chapter, Invalid, Note, Say, SetRule, TooLarge, UnknownName, rev03
from tenfold.core.lines import split
from tenfold.rev03 import Act, Begin, Defend, Hand, Hold, Settle

parse = rev03.GAME.parse


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("hold O'Hara", ["hold", "O'Hara"]),
        ("hold Guard#2 # a comment", ["hold", "Guard#2"]),
        ('hold "Bandit #1"', ["hold", "Bandit #1"]),
        ("hold “Old Tom” ‘Red Ann’", ["hold", "Old Tom", "Red Ann"]),
        ("hold 'Mad O'Hara'", ["hold", "Mad O'Hara"]),
        ("say 'Tis  late\r\n", ["say", "'Tis", "late"]),
        ("\thold\u00a0李", ["hold", "李"]),
        ('say ""', ["say", ""]),
    ],
)
def test_quotes_count_only_at_the_start_of_a_word(line, words):
    assert [word.text for word in split(line)] == words


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("", None),
        ("  # only a comment", None),
        ("HOLD Ann --KEEP", Hold("Ann", keep=True)),
        ("\ufeffhold Ann", Hold("Ann")),
        ("act Ann poise —buy", Act("Ann", "poise", buy=True)),
        ("act --roll=7 Ann poise", Act("Ann", "poise", roll=7)),
        ("act Imp 1 poise --on Old Tom --on Bo", Act("Imp 1", "poise", ("Old Tom", "Bo"))),
        ("defend Ann poise --buy --roll 3, 10", Defend("Ann", "poise", buy=True, roll="3, 10")),
        ("settle --movement −2 --say So — it ends", Settle(movement=-2, say="So — it ends")),
        ('say "Halt," she says.', Say('"Halt," she says.')),
        ("begin --surprised them Ann Bo", Begin(("Ann", "Bo"), "them")),
        ("begin --stakes The bridge", Begin(stakes="The bridge")),
        ('begin --stakes "The bridge" Ann', Begin(("Ann",), stakes="The bridge")),
        ("hand them --on Old Tom", Hand(("them",), target="Old Tom")),
        ("rule buy_costs 2, 4, 6, 8", SetRule("buy_costs", ["2", "4", "6", "8"])),
        ("rule graze default", SetRule("graze")),
    ],
)
def test_lines_as_people_type_them(line, command):
    assert parse(line) == command


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("advnce", "Did you mean advance"),
        ("act Ann poise --byu", "Did you mean --buy?"),
        ("act Ann", "INFLUENCE is missing. Usage: act NAME"),
        ("act Ann poise --roll", "--roll needs FACE"),
        ("act Ann poise --roll 1 --roll 2", "given twice"),
        ('act Ann poise --roll ""', "not one"),
        ("settle --hits 2.5", "whole number"),
        ("effect Ann Dazed", "--ticks is missing"),
        ("tick 3", '"3" is not expected'),
        ('hold "Old Tom', "never closed"),
        ('settle --say "It ends --hits 3', "never closed"),
        ("note The key is fake --too Ann", "Did you mean --to?"),
        ("tick #later", "A comment needs a space"),
    ],
)
def test_a_wrong_line_says_what_to_do(line, message):
    with pytest.raises((Invalid, UnknownName)) as caught:
        parse(line)
    assert message in caught.value.message


def test_the_longest_line_is_read_and_a_longer_one_refused():
    assert len(split("'a " * 6_666)) == 6_666
    with pytest.raises(TooLarge, match="20,000"):
        split("a" * 20_001)


@pytest.mark.parametrize(
    "text",
    [
        "We take room #4 at the inn",
        "We take room # 4",
        "#4 is ours",
        "# 4 is ours #",
        "It is  late,\tand dark",
        '"Room" #4',
        '"Halt," she says # twice',
        '"Halt!", she says, "now"',
        'A board, 2" thick, says "Keep out',
        "So — it ends",
    ],
)
def test_unquoted_free_text_is_kept_as_typed(text):
    assert parse(f"say {text}\r\n") == Say(text)
    assert parse(f"chapter {text}") == Chapter(text)
    assert parse(f"note {text} --to Ann # a comment") == Note(text, ("Ann",))
    assert parse(f"note --to Ann {text}") == Note(text, ("Ann",))
    assert parse(f"settle --say {text} --hits 2 # a comment") == Settle(hits=2, say=text)
    assert parse(f"add Imp --notes {text}").sheet["notes"] == text


@pytest.mark.parametrize("text", ["Wait --what? --to=me", "--and then", '"Never closed', "—so"])
def test_say_takes_the_rest_of_its_line(text):
    assert parse(f"say {text}") == Say(text)


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ('say "Room # 4"', Say("Room # 4")),
        ('say “Room #4”  # a "comment --here', Say("Room #4")),
        ("note 'Room 4' # --to Ann", Note("Room 4")),
        ('settle --say "It ends" # --hits 3', Settle(say="It ends")),
        ("\ufeff#a comment", None),
        ("hold Guard #2 # a comment", Hold("Guard #2")),
        ("hold Ann #", Hold("Ann")),
        ("act Guard #2 poise --on Guard #3", Act("Guard #2", "poise", ("Guard #3",))),
        ("begin Ann Bo # both", Begin(("Ann", "Bo"))),
    ],
)
def test_a_comment_is_a_hash_that_opens_the_line_or_stands_alone(line, command):
    assert parse(line) == command
