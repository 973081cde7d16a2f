import os
import shutil

import pytest

FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync"
)


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (program and driver):
        pytest.skip("install chromium and chromedriver to test the pages")
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = program
    as_root = ["no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in [*FLAGS.split(), *as_root, f"user-data-dir={tmp_path_factory.mktemp('chromium')}"]:
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


@pytest.fixture
def show(chromium):
    """Opens a local page at a width. Any script error or blocked request fails the test."""

    def open_page(path, width=1200):
        screen = {"width": width, "height": 760, "deviceScaleFactor": 1, "mobile": False}
        chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        chromium.get(path.resolve().as_uri())
        return chromium

    yield open_page
    assert chromium.get_log("browser") == []
