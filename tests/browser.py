"""Play on the practice page in a real browser. It needs Playwright, and Chromium on the PATH.

with practice_page() as page:
    page.command("game new", game="ledger", opponent="player-two")
    page.switch("player-two")
    page.press("Join")
    page.screenshot("board.png")
"""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
MESSAGES = "#channel-message-list > *"


class PracticePage:
    """Each action returns the text of the messages that it added."""

    def __init__(self, page):
        self.page = page
        self._settle()

    def _settle(self):
        self.page.wait_for_timeout(250)
        for _ in range(300):
            if self.page.evaluate("window.simcordPreview?.ready"):
                return
            self.page.wait_for_timeout(100)
        raise TimeoutError("The practice page never became ready")

    def messages(self):
        return self.page.locator(MESSAGES).all_inner_texts()

    def _acting(self, action):
        before = self.messages()
        action()
        self._settle()
        after = self.messages()
        if len(after) > len(before):
            return "\n".join(after[len(before) :])
        return "\n".join(text for text in after[-4:] if text not in before[-4:]) or after[-1]

    def switch(self, player):
        self.page.select_option("#viewer-picker", label=player)
        self._settle()

    def command(self, name, **options):
        page = self.page
        page.fill("#channel-composer-input", f"/{name}")
        entry = page.locator(".command-entry strong", has_text=re.compile(f"^/{name}$"))
        entry.click()
        for option, value in options.items():
            self._fill(option, value)
        return self._acting(lambda: page.click("#send-message"))

    def _fill(self, option, value):
        page = self.page
        pill = page.locator(f".command-pill[data-option='{option}']")
        if not pill.count():
            page.click(".command-ghost")
            page.click(f".command-suggestion[data-value='{option}']")
        if isinstance(value, Path):
            pill.locator("input[type=file]").set_input_files(value)
            return
        pill.locator("input").fill(str(value))
        self._settle()
        wanted = re.compile(rf"^{re.escape(str(value))}($| \(| ·)", re.IGNORECASE)
        suggestion = page.locator(".command-suggestion-label", has_text=wanted)
        if suggestion.count() and suggestion.first.is_visible():
            suggestion.first.click()

    def press(self, label):
        button = self.page.locator(MESSAGES).get_by_role("button", name=label, exact=True)
        return self._acting(button.last.click)

    def fill_form(self, text):
        form = self.page.locator("#modal-root")
        form.locator("input, textarea").first.fill(text)
        return self._acting(form.get_by_role("button", name="Submit").click)

    def screenshot(self, path):
        if self.page.is_visible("#new-messages"):
            self.page.click("#new-messages")
        self.page.locator(MESSAGES).last.scroll_into_view_if_needed()
        self._settle()
        self.page.locator("#preview-app").screenshot(path=path)


@contextmanager
def practice_page(width=560, height=1000):
    from playwright.sync_api import sync_playwright

    command = [sys.executable, ROOT / "bot.py", "practice", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            with sync_playwright() as playwright:
                chromium = shutil.which("chromium")
                browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
                page = browser.new_page(viewport={"width": width, "height": height})
                page.set_default_timeout(15_000)
                page.goto(address)
                yield PracticePage(page)
        finally:
            process.terminate()


if __name__ == "__main__":
    # The README's screenshot.
    with practice_page(height=940) as practice:
        practice.command("game new", game="skirmish", opponent="player-two")
        practice.command("move", who="Captain", order="E4, done")
        practice.switch("player-two")
        practice.command("move", who="Brute", order="D4 facing east")
        practice.screenshot(ROOT / "docs" / "images" / "practice.png")
