"""Talk through a server: nothing that a player can fetch has a secret or withdrawn words."""

from tests.support.client import pushed


def fetched(client):
    last = client.view()["version"]
    api = ["", "/chronicle", "/chronicle?after=0", "/search?q=e", "/journals"]
    api += ["/chronicle.md?secrets=1", "/chronicle.html?secrets=1"]
    pages = [""]
    for version in range(1, last + 1):
        api += [f"/versions/{version}", f"/versions/{version}/why/0"]
        pages += [f"/replay?version={version}", f"/panels/why?version={version}"]
    answers = [client.send("GET", path) for path in api]
    answers += [client.fetch(f"/t/{client.table_id}{path}") for path in pages]
    assert {each.status_code for each in answers} <= {200, 404}
    with client.socket("?format=html") as socket:
        return " ".join((*(each.text for each in answers), socket.recv(timeout=20)))


def test_planted_words_reach_only_their_readers_and_then_nobody(gm):
    ida, jo = gm.invite("Ida", takes="Mara"), gm.invite("Jo")
    gm.play("add Quorl --influences 3 --life 1 --hidden", "say --as Quorl Who goes there?")
    gm.play("handout HANDED --to Ida", "/gmroll d6 --say ROLLED", "call Mara --say CALLED")
    ida.play("/w gm WHISPERED", "say --as Mara BLURTED", "act Mara charm --say TRIED")
    assert ida.line("/ww Jo MISTYPED").status_code == 400
    words = ("Quorl", "ROLLED", "MISTYPED", "HANDED", "WHISPERED", "CALLED", "BLURTED", "TRIED")

    def known(client):
        text = fetched(client)
        return [word for word in words if word in text]

    assert (known(ida), known(jo)) == (list(words[3:]), list(words[5:]))
    ids = {each["say"]: each["words"] for each in ida.ok("GET", "/chronicle")["entries"]}
    assert jo.line(f"unsay {ids['BLURTED']}").status_code == 403
    with jo.socket() as socket:
        ida.ok("POST", "/commands", json={"command": {"type": "correct", "text": "Mended"}})
        pushed(socket, lambda view: "Mended" in str(view) and "TRIED" not in str(view))
    ida.play(f"unsay {ids['BLURTED']}", f"unsay {ids['WHISPERED']}")
    gm.play(f"unsay {ids['HANDED']}", f"correct --id {ids['CALLED']} Talk us in.", "undo")
    assert (known(ida), known(jo)) == ([], [])


def test_a_program_reads_forward_and_searches(gm):
    jo = gm.invite("Jo")
    gm.play("say One", "note Mine", "say Two")
    page = jo.ok("GET", "/chronicle?after=1")
    assert ([each["say"] for each in page["entries"]], page["upto"]) == (["One", "Two"], 4)
    gm.play("undo")
    assert jo.ok("GET", "/chronicle?after=4")["revised"] == [4]
    assert [each["version"] for each in jo.ok("GET", "/search?q=ONE")["entries"]] == [2]
    assert jo.ok("GET", f"/chronicle?after={'9' * 9}")["entries"] == []
    for path in (
        "/chronicle?after=-1",
        "/chronicle?after=x",
        "/chronicle?after=1&before=3",
        "/search",
    ):
        assert jo.send("GET", path).status_code == 400


def test_a_page_tells_a_mobs_like_lines_once(gm):
    gm.play("add Rat --count 9 --influences 2 --life 1")
    page = gm.fetch(f"/t/{gm.table_id}").text
    assert "Each of Rat 1 to 9 enters." in page
    assert "Rat 2 enters." not in page


def test_a_pause_takes_no_room_while_the_computer_has_nothing_to_do(gm):
    gm.ok("PUT", "/pace", json={"paused": True})
    assert 'id="pause"' not in gm.fetch(f"/t/{gm.table_id}").text
    gm.play("begin")
    assert 'id="pause"' in gm.fetch(f"/t/{gm.table_id}").text
