"""`tenfold play` with a script on standard input."""

import json

import pytest

from tenfold.cli.terminal.script import SCRIPT_BYTES
from tests.cli.running import as_json, tenfold

FIGHT = """\
# Mara opens.
begin
advance

act Mara mastery —on “Captain Rusk” --roll 7 --say "Ælin, 李!"  # green
settle
"""


def cast_of(view):
    return {each["name"]: each for each in view["cast"]}


def test_json_is_the_last_view_and_nothing_else():
    done = tenfold("play", "the-toll-bridge", "--json", script=FIGHT + "show\nwhy\nhelp\n")
    view = json.loads(done.stdout)
    mara = cast_of(view)["Mara"]
    assert view["tick"] == 3
    assert [mara[key] for key in ("hex", "source", "exerted", "expended")] == [6, 8, 1, 0]
    assert cast_of(view)["Captain Rusk"]["hits"] == 4
    assert "R33" in done.stderr


def test_ascend_json_has_the_tests():
    line = "test Wren Weaponry --trait Patient --against Guard --roll 2,3"
    (test,) = as_json("play", "the-night-gate", script=line)["tests"]
    wanted = {
        "hero": "Wren",
        "pool": 2,
        "target": 2,
        "dice": [2, 3],
        "successes": 1,
        "passed": True,
    }
    assert {key: test[key] for key in wanted} == wanted


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\r")]
)
def test_a_script_reads_the_same_however_it_was_saved(encoding, end):
    said = tenfold("play", "the-toll-bridge", script=FIGHT.replace("\n", end).encode(encoding))
    assert "Ælin, 李!" in said.stdout
    assert "Captain Rusk takes 4 hits" in said.stdout


def test_a_script_that_is_not_text_is_refused_with_its_line():
    done = tenfold("play", "the-toll-bridge", script=b"begin\nsay caf\xe9\n", status=1)
    assert "line 2: This is not UTF-8" in done.stderr


def test_an_endless_script_is_refused():
    done = tenfold("play", "the-toll-bridge", script=b"\n" * (SCRIPT_BYTES + 1), status=1)
    assert "at most 16,000,000 bytes" in done.stderr


def test_a_refused_line_stops_the_run_and_changes_nothing():
    script = "begin\n\n# a\fcomment\u2028here\nact Mara mastery\ntick\n"
    done = tenfold("play", "the-toll-bridge", "--json", script=script, status=1)
    assert done.stderr.startswith("line 4: ")
    assert json.loads(done.stdout)["tick"] == 0


def test_a_seed_repeats_the_dice():
    def dice(seed):
        script = "test Ash Boats --trait Hot-headed\n" * 8
        view = as_json("play", "the-night-gate", "--seed", seed, script=script)
        return [test["dice"] for test in view["tests"]]

    assert dice(0) == dice(0) != dice(1)


def test_nothing_is_stored_unless_asked(tmp_path):
    env = {"TENFOLD_DB": str(tmp_path / "t.db")}
    tenfold("play", "the-toll-bridge", script=FIGHT, env=env)
    assert not list(tmp_path.iterdir())
    played = as_json("play", "the-toll-bridge", "--save", script=FIGHT, env=env)
    assert as_json("resume", env=env) == played


def test_quit_ends_a_script():
    assert as_json("play", "the-toll-bridge", script="begin\nquit\nnonsense")["tick"] == 0


def test_the_party_stays_when_the_next_scene_is_loaded():
    cast = cast_of(as_json("play", "the-toll-bridge", script="load the-drowned-bell"))
    assert {"Mara", "Tobin", "Alderman Pike"} <= cast.keys()
    assert "Captain Rusk" not in cast
    done = tenfold("play", "the-toll-bridge", script="load the-night-gate", status=1)
    assert "This table plays Rev03" in done.stderr


def test_files_are_written_from_a_line_but_never_over_one(tmp_path):
    script = "note Hush.\nchronicle story.html --players\nexport t.json\nexport story.html"
    done = tenfold("play", "the-toll-bridge", script=script, cwd=tmp_path, status=1)
    assert "line 4: story.html already exists" in done.stderr
    story = (tmp_path / "story.html").read_text()
    assert story.startswith("<!doctype html>")
    assert "Hush." not in story
    assert "Hush." in (tmp_path / "t.json").read_text()


def test_a_chronicle_file_is_for_sharing_and_secrets_are_for_their_owner(tmp_path):
    lines = ["note The toll is #1 a ruse", "chronicle a.md", "chronicle b.md --secrets", "export c"]
    tenfold("play", "the-toll-bridge", script="\n".join(lines), cwd=tmp_path)
    assert "a ruse" not in (tmp_path / "a.md").read_text()
    for secret in (tmp_path / "b.md", tmp_path / "c"):
        assert "1 a ruse" in secret.read_text()
        assert secret.stat().st_mode & 0o777 == 0o600


def test_real_dice_are_read_as_a_number_pad_types_them(tmp_path):
    (scene := tmp_path / "a.yaml").write_text(
        "game: ascend\ncast: [{name: Wren, skills: {Locks: 2}, traits: {Calm: 3}}]"
    )
    ways = ("305", "3-0-5", "3,0,5", "3 0 5")
    script = "".join(f"test Wren Locks --trait Calm --roll {faces}\n" for faces in ways)
    tests = as_json("play", scene, script=script)["tests"]
    assert [test["dice"] for test in tests] == [[3, 0, 5]] * 4


def test_the_chronicle_on_the_screen_files_an_opening_under_the_chapter_begun_for_it():
    script = "say Dusk.\nload the-drowned-bell\nchapter Two\nchronicle"
    story = tenfold("play", "the-toll-bridge", "--json", script=script).stderr
    assert story.index("Chapter 2") < story.index("The Drowned Bell")


def test_talk_is_told_and_old_words_can_be_found_and_changed():
    script = (
        "say --as Captain Rusk Teh toll!\n/me waits\nsearch teh toll\ncorrect --id 2 The toll!\n"
    )
    said = tenfold("play", "the-toll-bridge", script=f"{script}unsay\nsay --as Mara שלום\n").stdout
    for line in ("Captain Rusk: Teh toll! #2", "Captain Rusk: The toll! (corrected)"):
        assert f"\n{line}\n" in said
    assert "Game Master (withdrawn)" in said
    assert "Mara: \u2068שלום\u2069" in said
