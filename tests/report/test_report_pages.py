"""The reports on paper and in a narrow window, and their plots."""

import base64
import re
import shutil
import subprocess

import pytest
from lxml import etree, html

import dsense


@pytest.fixture(scope="module")
def reports(corpus, tmp_path_factory):
    """The widest tables: an ablation with a level 3 matrix, and counts of groups with long names."""
    folder = tmp_path_factory.mktemp("reports")
    dsense.write_report(dsense.ablate(corpus[:2], features="connective,lexicon", level=3, folds=2), folder / "scores")
    records = [
        {
            "connective": "ve",
            "arg1": "a",
            "arg2": "b",
            "sense": "Expansion",
            "genre": f"gazetelerdeki_köşe_yazıları_{at}",
        }
        for at in range(6)
    ]
    dsense.write_report(dsense.count(dsense.from_records(records), by="genre"), folder / "counts")
    return folder


@pytest.fixture(params=["chromium", "firefox"])
def browser(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["scores", "counts"])
def page(request, reports):
    return reports / request.param / "report.html"


def test_no_column_is_lost_on_a4(browser, page):
    from selenium.webdriver.common.print_page_options import PrintOptions

    if not shutil.which("pdftotext"):
        pytest.skip("install pdftotext to test printing")
    paper = PrintOptions()
    paper.page_width, paper.page_height, paper.shrink_to_fit = 21.0, 29.7, False
    browser.get(page.as_uri())
    pdf = base64.b64decode(browser.print_page(paper))
    printed = subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True).stdout
    printed, source = re.sub(r"\s", "", printed.decode()), html.parse(page)
    for row in source.xpath("//div[not(contains(@class, 'screen'))]/table/tbody/tr"):
        assert re.sub(r"\s", "", row.text_content()) in printed
    too_wide = source.getroot().find_class("screen")
    assert too_wide or page.parent.name == "counts"
    for whole in too_wide:
        parts = whole.xpath("../../div[@class='paper']//td/text()")
        assert sorted(parts) == sorted(whole.xpath(".//td/text()"))


def test_row_names_stay_in_view_in_a_narrow_window(browser, page):
    # A frame can be narrower than a browser lets its window be.
    frame = page.with_name("narrow.html")
    frame.write_text('<iframe src="report.html" width="360" height="600"></iframe>', "utf-8")
    browser.get(frame.as_uri())
    browser.switch_to.frame(0)
    width, scrolled = browser.execute_script("""
        const boxes = [...document.querySelectorAll('.scroll:has(td)')];
        boxes.forEach(box => box.scrollLeft = 9999);
        const edges = cell => [cell.getBoundingClientRect().left, cell.getBoundingClientRect().right];
        return [document.documentElement.scrollWidth, boxes.filter(box => box.scrollLeft).map(
            box => ['th', 'td:last-child'].flatMap(cell => edges(box.querySelector('tbody ' + cell))))];
    """)
    browser.switch_to.default_content()
    assert width <= 360
    assert scrolled
    for name_left, name_right, last_left, last_right in scrolled:
        assert 0 <= name_left < name_right <= last_left + 1 < last_right <= 360


def test_plots_are_legible_at_16_cm(reports):
    for path in reports.glob("*/plots/*.svg"):
        plot = etree.parse(path)
        smallest = min(map(float, plot.xpath("//@font-size")))
        assert smallest * (16 / 2.54 * 72) / float(plot.getroot().get("width")) >= 6.5, path


def test_calibration_bins_show_their_size(reports):
    sizes = html.parse(reports / "scores/report.html").xpath("//*[@id='calibration']//td[1]/text()")
    bars = etree.parse(reports / "scores/plots/calibration.svg").iterfind("{*}rect")
    assert [it.getnext().text for it in bars if it.getnext().tag.endswith("text")] == sizes
