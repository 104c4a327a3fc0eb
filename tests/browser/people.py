"""People at a table, each in a browser context of their own."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.server import HOST_KEY

expect.set_options(timeout=15_000)

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TV = {"viewport": {"width": 1920, "height": 1080}}

# Chromium logs each refusal and lost connection by itself, and no script can prevent it.
_NOT_FAULTS = ("the server responded with a status of 4", "net::ERR_", "WebSocket connection to")

_SPILT_LABELS = """() => [...document.querySelectorAll(".button")]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }))
  .filter((each) => each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.textContent)"""


class Person:
    """A page, with its faults, its taps and everything that it has received."""

    def __init__(self, browser, url, **options):
        self.url = url
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(15_000)
        self.page = page = self.context.new_page()
        self.faults = []
        self.taps = 0
        self.questions = []
        self.agrees = True
        self._received = []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._on_console)
        page.on("dialog", self._on_question)
        page.on("websocket", lambda ws: ws.on("framereceived", lambda f: self._received.append(f)))

    def _on_question(self, question):
        self.questions.append(question.message)
        if self.agrees:
            question.accept()
        else:
            question.dismiss()

    def _on_console(self, message):
        if message.type == "error" and not any(text in message.text for text in _NOT_FAULTS):
            self.faults.append(message.text)

    def record(self):
        """Keep every response from now on. Pushes are always kept."""

        def keep(route):
            response = route.fetch()
            self._received += [str(response.headers), response.text()]
            # Chromium lets no page that it did not fetch itself open a socket to loopback.
            if route.request.is_navigation_request():
                route.continue_()
            else:
                route.fulfill(response=response)

        self.context.route("**/*", keep)

    @property
    def received(self):
        return "\n".join(self._received)

    @property
    def table_id(self):
        return self.page.get_attribute("body", "data-table")

    def live(self):
        expect(self.page.locator("body")).to_have_attribute("data-connection", "live")
        return self

    def api(self, method, path="", **options):
        """Call the table's API as this person, and wait until their page shows the result."""
        url = f"{self.url}/api/tables/{self.table_id}{path}"
        headers = {"Origin": self.url}
        response = self.context.request.fetch(url, method=method, headers=headers, **options)
        assert response.ok, response.text()
        answer = response.json() if response.body() else None
        if isinstance(answer, dict) and "version" in answer:
            shown = f"Number(document.body.dataset.version) >= {answer['version']}"
            self.page.wait_for_function(f"() => {shown}")
        return answer

    def line(self, *lines):
        """Set something up with typed lines. Returns the last view."""
        return [self.api("POST", "/lines", data={"line": line}) for line in lines][-1]

    def catch_up(self):
        """Wait until the page shows the table's latest version, and return that view."""
        return self.api("GET")

    def button(self, name, within=None):
        dialog = self.page.locator("dialog[open]")
        scope = within or (dialog if dialog.count() else self.page)
        return scope.get_by_role("button", name=name, exact=True)

    def tap(self, target):
        """Tap a locator, or the button of this name, and wait for any answer."""
        self.taps += 1
        (self.button(target) if isinstance(target, str) else target).click()
        expect(self.page.locator("[aria-busy]")).to_have_count(0)

    def open(self, *path):
        """Tap through buttons that each open a panel, and return the dialog."""
        for name in path:
            title = self.page.evaluate_handle("document.getElementById('panel-title')")
            self.tap(name)
            is_new = "old => ![old, null].includes(document.getElementById('panel-title'))"
            self.page.wait_for_function(is_new, arg=title)
        return self.page.locator("dialog[open]")

    @property
    def latest(self):
        """The last entry that is neither bookkeeping nor a private note."""
        return self.page.locator("#entries [data-ui-latest]")

    def say(self, text, voice=None):
        """Type into the reply box, and wait for the answer."""
        if self.button("Reply").is_visible():
            self.tap("Reply")
        if voice:
            self.page.get_by_label("Speak as").select_option(label=voice)
        box = self.page.get_by_label("Narration or command")
        box.fill(text)
        box.press("Enter")
        expect(self.page.locator("[aria-busy]")).to_have_count(0)

    def show_table(self):
        """Bring up the game's own stage, if the story has a phone's screen."""
        if self.button("Table").is_visible():
            self.button("Table").click()
        return self

    def unlock(self):
        self.page.goto(f"{self.url}/#host={HOST_KEY}")
        expect(self.page.get_by_text("Upload a scene")).to_be_visible()

    def host(self, scene):
        """Open a table from an example's name or a scene's data, as its Game Master."""
        query, data = (f"?example={scene}", None) if isinstance(scene, str) else ("", scene)
        headers = {"Authorization": f"Bearer {HOST_KEY}"}
        made = self.context.request.post(
            f"{self.url}/api/tables{query}", headers=headers, data=data
        )
        assert made.ok, made.text()
        self.page.goto(f"{self.url}/t/{made.json()['id']}")
        return self.live()

    def join(self, link, name, character=None):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.button("Join the table").click()
        self.live()
        if character:
            self.button(f"Play {character}").click()
            expect(self.page.locator("#welcome")).to_be_empty()
        return self

    def check_accessibility(self):
        """Nothing that axe rates serious or critical, and nothing wider than its place."""
        self.page.evaluate("document.getAnimations().forEach((each) => each.cancel())")
        found = Axe().run(self.page).response["violations"]
        serious = [
            (each["id"], [node["html"] for node in each["nodes"]])
            for each in found
            if each["impact"] in ("serious", "critical")
        ]
        assert not serious, serious
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]
        assert not self.page.evaluate(_SPILT_LABELS)
