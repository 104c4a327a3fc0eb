"""A move that a proxy could not pass on is sent again."""

from playwright.sync_api import expect


def test_a_move_outlasts_a_proxys_errors_and_counts_once(person):
    gm = person().host({"game": "ascend"})
    answers = [
        {"status": 524, "content_type": "text/html", "body": "<h1>A timeout occurred</h1>"},
        {"status": 530, "json": {"title": "No tunnel"}},
    ]

    def proxy(route):
        if not answers:
            return route.continue_()
        route.fetch()  # the server has the move, but its answer is lost
        return route.fulfill(**answers.pop(0))

    gm.page.route("**/lines", proxy)
    version = gm.page.evaluate(
        """async (url) => {
            const api = await import(new URL("api.js", document.querySelector("script").src));
            return (await api.request("POST", url, { line: "say Once." })).version;
        }""",
        f"/api/tables/{gm.table_id}/lines",
    )
    assert (version, answers) == (2, [])
    expect(gm.page.locator("#entries")).to_contain_text("Once.")
    gm.faults[:] = [each for each in gm.faults if "responded with a status of 5" not in each]
