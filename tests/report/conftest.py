import os
import shutil
from pathlib import Path

import pytest

FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync"
)
# Firefox has no single switch for its background networking.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.region.update.enabled": False,
    "browser.safebrowsing.downloads.remote.enabled": False,
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session")
def chromium(tmp_path_factory, downloads):
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (program and driver):
        pytest.skip("install chromium and chromedriver to test the pages")
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = program
    as_root = ["no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in [*FLAGS.split(), *as_root, f"user-data-dir={tmp_path_factory.mktemp('chromium')}"]:
        options.add_argument(f"--{flag}")
    allowed = {"profile.default_content_setting_values.automatic_downloads": 1}
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads), **allowed})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


@pytest.fixture(scope="session")
def firefox(downloads):
    program, driver = shutil.which("firefox") or shutil.which("firefox-esr"), shutil.which("geckodriver")
    if not (program and driver):
        pytest.skip("install firefox and geckodriver to test the pages in Firefox")
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    # What conda-forge puts on the path is a script, which geckodriver refuses.
    packaged = Path(program).with_name("FirefoxApp") / "firefox"
    options.binary_location = str(packaged) if packaged.exists() else program
    options.add_argument("-headless")
    saving = {"folderList": 2, "dir": str(downloads), "alwaysOpenPanel": False}
    for name, value in (QUIET_FIREFOX | {f"browser.download.{name}": it for name, it in saving.items()}).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(driver, env=os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"})
    with webdriver.Firefox(options, service) as browser:
        browser.set_window_size(1200, 850)
        yield browser


@pytest.fixture
def show(chromium):
    """Opens a local page at a size. Any script error or blocked request fails the test."""

    def open_page(path, width=1200, height=760):
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        chromium.get(path.resolve().as_uri())
        return chromium

    yield open_page
    assert chromium.get_log("browser") == []
