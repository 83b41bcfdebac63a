"""The practice page in Firefox. Playwright drives only its own build of that, so this uses Selenium."""

import shutil

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import Keys


@pytest.fixture
def firefox():
    program, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not program or not driver:
        pytest.skip("This test needs Firefox and geckodriver on PATH.")

    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    try:
        firefox = webdriver.Firefox(options, webdriver.FirefoxService(driver))
    except WebDriverException as error:
        pytest.skip(f"geckodriver cannot start {program}: {error.msg}")
    with firefox:
        firefox.implicitly_wait(15)
        yield firefox


def test_a_set_a_lesson_and_a_mock_exam(firefox, export, write, problem, tmp_path):

    own = problem("answer: 3 / 8", question="Take $\\sqrt{2}$.")
    path = tmp_path / "page.html"
    path.write_bytes(export("web", write("set.yaml", f"problems: [{own}, draw-the-roc-curve]")).content)

    def find(xpath):
        element = firefox.find_element("xpath", xpath)
        firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def press(*names):
        for name in names:
            find(f"(//a | //button)[normalize-space() = '{name}' or .//b = '{name}']").click()

    def sees(text):
        assert find(f"//main//*[contains(text(), '{text}')]").is_displayed()
        assert firefox.execute_script(f"{AXE_SCRIPT}; return axe.run().then((found) => found.violations)") == []

    firefox.get(path.as_uri())
    press("Start")
    find("//input[@name='a']").send_keys("3/(4+4)", Keys.ENTER)
    sees("Solved!")
    press("Next problem")
    find("//input[@aria-label='(0, 0)']").send_keys(" ")
    find("//input[@aria-label='(1, 1)']").click()
    press("Check answers")
    sees("there are more")
    press("Read the lesson")
    sees("ROC curves and the AUC")

    firefox.get(path.as_uri())
    sees("1 of 2 solved")
    press("New mock exam", "Start the exam")
    find("//input[@name='a']").send_keys("37.5%")
    press("Overview", "Hand in")
    find("//dialog//button[@value='yes']").click()
    sees("1 of 6 points")
