"""Drives the HTML report in headless Chromium. Run it with .ci/check-report, which writes the report first.

REPORT is the folder of the report of suite.yaml, with that of a simulation under it. Screenshots are left in it.
"""
import os
import shutil
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

FOLDER = Path(os.environ["REPORT"]).resolve()
FLAGS = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
         "disable-component-update", "disable-sync", "disable-dev-shm-usage"]
SCREENS = {"desktop": (1100, 620), "phone": (375, 720)}


def luminance(color):
    channels = [int(part) / 255 for part in color[color.index("(") + 1:-1].split(",")[:3]]
    red, green, blue = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


class ReportTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        # Chromium will not start as root with its sandbox.
        for flag in FLAGS + (["no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument("--" + flag)
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual([], self.browser.get_log("browser"))
        self.assertEqual([], self.browser.execute_script("return performance.getEntriesByType('resource')"))

    def open(self, place="", screen="desktop", scheme="light", page="index.html"):
        width, height = SCREENS[screen]
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": screen == "phone"})
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})
        self.browser.get("about:blank")
        self.browser.get((FOLDER / page).as_uri() + place)

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [each.text for each in self.browser.find_elements(By.CSS_SELECTOR, selector)]

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def shows(self, selector, text):
        WebDriverWait(self.browser, 20).until(lambda _: text in self.find(selector).text)

    def step_to(self, text):
        for _ in self.browser.find_elements(By.CSS_SELECTOR, ".remark"):
            if text in self.find("[aria-current]").text:
                return
            self.press(Keys.ARROW_RIGHT)
        self.fail("no remark says " + text)

    def test_lists_and_filters_results(self):
        self.open()
        self.assertEqual("2 scenarios: 1 passed, 1 failed", self.find("#totals").text)
        self.find("#not-passed").click()
        self.assertEqual(["FAILED"], self.texts("#suites .status"))
        self.find("#filter").send_keys("Teysa")
        self.assertEqual("No scenario matches.", self.find("#suites").text)

    def test_steps_through_a_game_by_keyboard(self):
        self.open()
        self.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER)
        self.shows("#name", "Panharmonicon")
        self.assertEqual(["20 life", "20 life"], self.texts(".life"))
        self.step_to("alice adds {G}")
        self.assertEqual(["G"], self.texts(".pool .mana"))
        self.step_to("alice casts")
        self.assertIn("Grizzly Bears", self.find(".stack").text)
        self.assertEqual([], self.texts(".pool .mana"))
        self.step_to("triggers twice")
        self.assertIn("panharmonicon.drl:", self.find("[aria-current]").text)
        self.assertEqual(2, self.find(".stack").text.count("Soul Warden"))
        self.press(Keys.END)
        self.assertEqual(["22 life", "20 life"], self.texts(".life"))
        self.press(Keys.HOME, "n")
        self.shows("#status", "FAILED")
        self.press(Keys.ESCAPE)
        self.shows("#totals", "2 scenarios")

    def test_a_failure_opens_where_it_stopped_and_markup_stays_text(self):
        self.open("#2")
        self.assertIn("expected: 17", self.find("#message").text)
        self.assertEqual(["20 life", "18 life"], self.texts(".life"))
        self.assertEqual("</script><script>document.title = 'taken'</script> <!-- & \"quoted\" @data", self.find("#name").text)
        self.assertIn("<img src=x onerror=alert(1)>", self.find("#board").text)
        self.assertEqual([], self.texts("img"))

    def test_a_simulation_has_charts_and_games_to_step_through(self):
        for screen, (width, _) in SCREENS.items():
            self.open("", screen, page="simulation/index.html")
            self.browser.save_screenshot(str(FOLDER / f"charts-{screen}.png"))
            self.assertLessEqual(self.find("html").get_property("scrollWidth"), width)
        self.assertIn("Player 2's cards, when drawn", self.texts(".chart h2"))
        self.assertIn("Lightning Bolt", self.texts(".chart th"))
        self.find("#suites a").click()
        self.shows("#name", "Game 1: player")
        self.step_to("plays Mountain")
        self.assertIn("Mountain", self.find(".battlefield").text)
        self.press(Keys.END)
        self.shows("#board h2", "has won")

    def test_fits_and_can_be_read_on_each_screen_in_light_and_dark(self):
        for screen, (width, height) in SCREENS.items():
            for scheme in ("light", "dark"):
                with self.subTest(screen=screen, scheme=scheme):
                    self.open("", screen, scheme)
                    self.browser.save_screenshot(str(FOLDER / f"results-{screen}-{scheme}.png"))
                    self.assertLessEqual(self.find("html").get_property("scrollWidth"), width)
                    self.open("#1", screen, scheme)
                    self.step_to("triggers twice")
                    self.browser.save_screenshot(str(FOLDER / f"game-{screen}-{scheme}.png"))
                    self.assertLessEqual(self.find("html").get_property("scrollWidth"), width)
                    self.assertLessEqual(self.find("html").get_property("scrollHeight"), height)
                    ground = luminance(self.find("[aria-current]").value_of_css_property("background-color"))
                    self.assertEqual(scheme == "dark", ground < 0.2)
                    for part in (".trigger", ".why-not", ".authority"):
                        ink = luminance(self.find("[aria-current] " + part).value_of_css_property("color"))
                        self.assertGreater((max(ink, ground) + 0.05) / (min(ink, ground) + 0.05), 4.5, part)


if __name__ == "__main__":
    unittest.main()
