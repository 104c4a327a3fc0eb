"""A person at a table, in one window of a browser that Selenium drives."""

from selenium.common import exceptions
from selenium.webdriver.support.expected_conditions import alert_is_present
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

# A push may redraw an element between finding it and using it.
_PASSING = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)

_WATCH = """
window.faults = [];
addEventListener("error", (event) => window.faults.push(event.message));
addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
window.probes = window.sockets = 0;
const plainFetch = window.fetch.bind(window);
window.fetch = (url, ...rest) => {
  if (url === "/healthz") window.probes++;
  return plainFetch(url, ...rest);
};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    window.sockets++;
  }
};"""

_FIND = """
const [selector, text] = arguments;
const scope = document.querySelector("dialog[open]") ?? document;
const name = (each) => each.getAttribute("aria-label") ?? each.textContent;
return [...scope.querySelectorAll(selector)].find(
  (each) => each.getClientRects().length && !each.disabled
    && name(each).trim().startsWith(text));"""


class Window:
    def __init__(self, driver, url, width):
        self._driver = driver
        driver.switch_to.new_window("window")
        self._handle = driver.current_window_handle
        driver.set_window_size(width, 900)
        driver.get(url)

    def run(self, script, *arguments):
        self._driver.switch_to.window(self._handle)
        return self._driver.execute_script(script, *arguments)

    def until(self, condition, what):
        wait = WebDriverWait(self._driver, 30, 0.05, _PASSING)
        try:
            return wait.until(lambda _: condition())
        except exceptions.TimeoutException:
            shown = self.run("return document.body.innerText")
            raise AssertionError(f"Waited for {what}. The page shows:\n{shown}") from None

    def go(self, url):
        self.run("")
        self._driver.get(url)

    def connection_is(self, state):
        self.until(lambda: self.run("return document.body?.dataset.connection") == state, state)

    def sit_down(self):
        self.connection_is("live")
        self.run(_WATCH)

    def tap(self, text, selector="button", answering=None):
        """`answering` is part of the question that the tap must bring up. It gets a yes."""

        def tapped():
            if found := self.run(_FIND, selector, text):
                self.run("arguments[0].scrollIntoView({block: 'center'})", found)
                found.click()
            return found

        self.until(tapped, text)
        if answering:
            question = self.until(lambda: alert_is_present()(self._driver), "a question")
            assert answering in question.text
            question.accept()
        self.until(
            lambda: not self.run("return document.querySelector('[aria-busy]')"), "an answer"
        )

    def type(self, selector, text):
        self.until(lambda: self.run(_FIND, selector, ""), selector).send_keys(text)

    def choose(self, selector, option):
        def chosen():
            if found := self.run(_FIND, selector, ""):
                Select(found).select_by_visible_text(option)
            return found

        self.until(chosen, selector)

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0])?.textContent ?? ''", selector)

    def shows(self, selector, text):
        self.until(lambda: text in " ".join(self.text(selector).split()), f"{text} in {selector}")

    def close(self):
        self.run("")
        self._driver.close()
        self._driver.switch_to.window(self._driver.window_handles[0])
