"""Correcting a draft in the page, from a file on disk, in both browsers."""

import base64
import json
import random
import shutil
import subprocess
from dataclasses import replace

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

import dsense
from dsense.core.document import Document, Prediction, Relation, Span
from dsense.formats import review

TEXT = (
    "😀 Hava çok soğuktu ama denize girdik. Ali ve Ece 😀 erken geldi. Yoruldum çünkü bütün gün koştum.\n\n"
    "Kapı açıldı, derken ışık söndü. Herkes sustu."
)


def span(*words):
    return Span(tuple((TEXT.index(it), TEXT.index(it) + len(it)) for it in words))


def guess(connective, arg1, arg2, sense, confidence, **more):
    prediction = Prediction(sense, confidence, reasons=("a reason (+1.00)",), **more)
    return Relation("Explicit", span(connective), span(arg1), span(arg2), prediction=prediction)


AMA = guess("ama", "Hava çok soğuktu", "denize girdik", "Comparison", 0.9)
VE = guess("ve", "Ali", "Ece", "Expansion", 0.99, connective_confidence=0.5)

CUNKU = guess("çünkü", "Yoruldum", "bütün gün koştum", "Contingency", 0.7)
DRAFT = Document("story", TEXT, (AMA, VE, CUNKU))


class Reviewer:
    def __init__(self, browser, path, downloads):
        self.browser, self.path, self.downloads = browser, path, downloads

    def open(self, documents=DRAFT, first=""):
        """`first` is a script that runs before the page's own."""
        watch = "addEventListener('error', it => document.documentElement.dataset.error = it.message);"
        page = dsense.view(documents).html.replace("<head>", f"<head><script>{watch}{first}</script>", 1)
        self.path.write_text(page, "utf-8")
        self.visit("about:blank")
        self.visit(self.path.as_uri())

    def visit(self, address):
        assert not self.run("return document.documentElement.dataset.error")
        self.browser.get(address)

    def run(self, script, *values):
        return self.browser.execute_script(script, *values)

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map(it => it.textContent)", selector)

    def press(self, *keys, holding=None):
        chain = ActionChains(self.browser, duration=0)
        (chain.key_down(holding).send_keys(*keys).key_up(holding) if holding else chain.send_keys(*keys)).perform()

    def wait(self, condition):
        return WebDriverWait(self.browser, 20, 0.02).until(lambda _: condition())

    def edges(self, words):
        """The points on the screen where some words of the text begin and end."""
        script = """const pieces = [...document.querySelectorAll("#text span")];
            const piece = pieces.find(it => it.textContent.includes(arguments[0]));
            const range = new Range(), start = piece.textContent.indexOf(arguments[0]);
            range.setStart(piece.firstChild, start);
            range.setEnd(piece.firstChild, start + arguments[0].length);
            const {left, right, top, bottom} = range.getBoundingClientRect();
            return [[left + 2, (top + bottom) / 2], [right - 2, (top + bottom) / 2]];"""
        return self.run(script, words)

    def drag(self, start, end):
        chain = ActionChains(self.browser, duration=0)
        mouse = chain.w3c_actions.pointer_action
        mouse.move_to_location(*map(int, start)).pointer_down().move_to_location(*map(int, end)).pointer_up()
        chain.perform()

    def save(self):
        """The document in the downloaded file."""
        self.find("#save").click()
        (file,) = self.wait(lambda: [it for it in self.downloads.glob("*.jsonl") if it.stat().st_size])
        self.wait(lambda: len(list(self.downloads.iterdir())) == 1)
        return dsense.read(shutil.move(file, self.path.with_suffix(".jsonl")))

    @property
    def progress(self):
        return self.find("#progress").text

    @property
    def selected(self):
        return self.find("#headline strong").text


@pytest.fixture(params=["chromium", "firefox"])
def page(request, tmp_path, downloads):
    browser = request.getfixturevalue(request.param)
    if request.param == "chromium":
        browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
        browser.set_window_size(1200, 900)
    reviewer = Reviewer(browser, tmp_path / "view.html", downloads)
    yield reviewer
    # In Chromium all files on disk share one storage.
    reviewer.run("onfocus = onpageshow = onstorage = null; try { localStorage.clear() } catch {}")
    reviewer.visit("about:blank")
    if request.param == "chromium":  # it logs each question about unsaved work that it did not get to ask
        assert [it for it in browser.get_log("browser") if it["source"] != "intervention"] == []


in_one_browser = pytest.mark.parametrize("page", ["chromium"], indirect=True)


def content(documents):
    return [(it.type, *document.texts(it), it.senses) for document in documents for it in document.relations]


def test_a_review_by_keyboard_is_saved_with_its_text(page):
    page.open()
    page.press("1", Keys.RIGHT, Keys.ESCAPE, "s", "conce", Keys.ENTER, "j", "x")
    page.press("n", Keys.DOWN, Keys.RIGHT, Keys.RIGHT, "n", "preced", Keys.ENTER)
    assert page.progress == "3 of 4 reviewed"
    [saved] = page.save()
    assert (saved.id, saved.text, saved.extent) == ("story", TEXT, "whole")
    assert content([saved]) == [
        ("Explicit", "ama", "çok soğuktu", "denize girdik", ("Comparison.Concession",)),
        ("Explicit", "çünkü", "Yoruldum", "bütün gün koştum", ()),
        ("Explicit", "derken", "Kapı açıldı", "ışık söndü", ("Temporal.Asynchronous.Precedence",)),
    ]
    assert saved.relations[1].prediction == CUNKU.prediction
    assert [it.spans for it in review.rejected(saved)] == [VE.spans]

    page.open(saved)
    assert (page.progress, page.selected) == ("3 of 4 reviewed", "çünkü")
    [again] = page.save()
    assert (again.relations[:2], content([again])) == (saved.relations[:2], content([saved]))


def test_a_review_by_mouse(page):
    page.open()
    page.find("#accept").click()
    page.drag(*page.edges("erken"))
    page.wait(page.find("#markArg2").is_displayed)
    page.find("#markArg2").click()
    page.find("#pickType").click()
    page.find("#choices li:nth-child(4)").click()
    page.find("#next").click()
    handle = page.find(".edge[data-role=arg2][data-side='0']").rect
    page.drag((handle["x"], handle["y"] - 4), (page.edges("koştum")[0][0], handle["y"] - 4))
    page.drag(*page.edges("Herkes sustu"))
    page.wait(page.find("#addImplicit").is_displayed)
    page.find("#addImplicit").click()
    page.find("#choices li").click()
    assert content(page.save()) == [
        ("Explicit", "ama", "Hava çok soğuktu", "denize girdik", ("Comparison",)),
        ("EntRel", "", "Ali", "erken", ()),
        ("Explicit", "çünkü", "Yoruldum", "koştum", ("Contingency",)),
        ("Implicit", "", "Kapı açıldı, derken ışık söndü", "Herkes sustu", ("Comparison",)),
    ]


def test_words_are_cut_out_senses_added_and_all_undone(page):
    page.open()
    page.drag(*page.edges("çok"))
    page.press("1", holding=Keys.SHIFT)
    page.press("w", "s", "tempo")
    page.press(Keys.ENTER, holding=Keys.SHIFT)
    corrected = ("Explicit", "ama", "denize girdik", "Hava soğuktu", ("Comparison", "Temporal"))
    assert content(page.save())[0] == corrected
    page.press("uuu")
    assert content(page.save()) == content([DRAFT])
    page.press("uuu", holding=Keys.SHIFT)
    assert content(page.save())[0] == corrected


def test_the_least_certain_come_first_and_work_and_place_outlive_a_reload(page):
    page.open()
    page.find("#order [value=doubt]").click()
    page.press("/", Keys.ENTER, "x")
    assert page.texts("#list strong") == ["ve", "çünkü", "ama"]
    assert page.run("return !dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    page.find("#list li:last-child").click()
    page.browser.refresh()
    assert (page.progress, page.selected, page.texts("#list strong")[0]) == ("1 of 3 reviewed", "ama", "ve")
    link = page.find("#facts a").get_attribute("href")
    page.browser.back()
    page.wait(lambda: page.selected == "çünkü")
    page.visit("about:blank")
    page.visit(link)
    assert (page.progress, page.selected) == ("1 of 3 reviewed", "ama")
    page.save()
    assert page.run("return dispatchEvent(new Event('beforeunload', {cancelable: true}))")


def test_two_tabs_keep_each_others_work(page):
    page.open()
    first = page.browser.current_window_handle
    page.browser.switch_to.new_window("tab")
    page.visit(page.path.as_uri())
    page.press("jja")
    page.browser.close()
    page.browser.switch_to.window(first)
    page.wait(lambda: page.progress == "1 of 3 reviewed")
    page.press("a")
    assert [it[-1] for it in content(page.save())] == [("Comparison",), (), ("Contingency",)]


def test_work_outlives_a_newer_model(page):
    page.open()
    page.press("axa")
    other = guess("soğuktu ama", "Hava", "denize", "Temporal", 0.8)
    page.open(replace(DRAFT, relations=(other, guess("derken", "Kapı açıldı", "ışık söndü", "Temporal", 0.6))))
    [saved] = page.save()
    assert content([saved]) == [
        ("Explicit", "ama", "Hava çok soğuktu", "denize girdik", ("Comparison",)),
        ("Explicit", "çünkü", "Yoruldum", "bütün gün koştum", ("Contingency",)),
        ("Explicit", "derken", "Kapı açıldı", "ışık söndü", ()),
    ]
    assert len(review.rejected(saved)) == 1


def test_work_on_other_annotations_of_the_text_is_only_offered(page):
    page.open()
    page.press("a")
    page.open(replace(DRAFT, relations=(replace(AMA, senses=("Temporal",)),)))
    assert "Temporal" in page.find("#facts dd").text
    page.find("#adopt").click()
    page.browser.refresh()
    assert not page.find("#adopt").is_displayed()
    assert [it[-1] for it in content(page.save())] == [("Comparison",)]


@in_one_browser
def test_any_keys_give_a_file_whose_offsets_fit_and_can_all_be_undone(page):
    page.open()
    keys = [*"jkaxstw12cni0u", *[Keys.LEFT, Keys.RIGHT] * 4, Keys.UP, Keys.DOWN, Keys.ENTER, Keys.ENTER, Keys.ESCAPE]
    chance = random.Random(0)
    for _ in range(10):
        page.press(*chance.choices(keys, k=15), Keys.ENTER)
        page.press(*chance.choices(["1", "2", "c", Keys.LEFT, Keys.RIGHT], k=3), holding=Keys.SHIFT)
    page.press(Keys.ESCAPE)
    [saved] = page.save()
    written = map(json.loads, page.path.with_suffix(".jsonl").read_text("utf-8").splitlines())
    assert [
        [Span.merged(map(tuple, it[f"{role}_spans"])) for role in ("connective", "arg1", "arg2")] for it in written
    ] == [list(it.spans) for it in review.with_verdicts(saved).relations]
    assert content([saved]) != content([DRAFT])
    page.run("const undo = document.getElementById('undo'); while (!undo.disabled) undo.click()")
    assert content(page.save()) == content([DRAFT])


@in_one_browser
def test_a_corrected_page_trains_senses_and_a_parser(page):
    [draft] = dsense.load().parse(dsense.sample()).documents
    page.open(draft)
    habits = {"ve": f"stemporal{Keys.ENTER}j", "ise": "x"}
    page.press(*(habits.get(draft.texts(it)[0], "a") for it in draft.relations))
    parsed = dsense.train(page.save()).parse(draft.text)
    assert {(it["connective"], it["predicted"]) for it in parsed if it["connective"] in habits} == {("ve", "Temporal")}


BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
FULL = """for (let size = 1 << 22, n = 0; size; n++)
    try { localStorage.setItem(n, 'x'.repeat(size)) } catch { size >>= 1 }"""


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_page_warns_and_still_saves(page, fault):
    page.open(first=fault)
    page.press("aa")
    assert page.find("#unstored").is_displayed()
    assert [it[-1] for it in content(page.save())] == [("Comparison",), ("Expansion",), ()]


@in_one_browser
def test_a_full_storage_gives_up_only_what_has_been_saved(page):
    other = """for (const [scope, unsaved] of [["a:a", true], ["b:b", false]]) {
        localStorage.setItem(`dsense:${scope}/unsaved`, unsaved);
        localStorage.setItem(`dsense:${scope}/1-2`, JSON.stringify("x".repeat(2000)));
    }"""
    page.open(first=other + FULL)
    page.press("a")
    page.find("#forget").click()
    assert not page.find("#unstored").is_displayed()
    assert page.run("return ['a:a', 'b:b'].map(it => `dsense:${it}/1-2` in localStorage)") == [True, False]


@in_one_browser
def test_a_table_comes_back_with_its_own_columns_and_spelling(page):
    rows = [
        {"connective": "çünkü", "type": "Implicit", "arg1": "Yattı.", "arg2": "Yorgundu.", "sense": "CONTINGENCY"},
        {"connective": "ama", "type": "Explicit", "arg1": "</script>", "arg2": "a\u2028b", "sense": "", "n": 2**60 + 1},
    ]
    page.open(dsense.from_records(rows))
    page.press("a")
    found = dsense.formats.records(page.save())
    rows[1]["sense"] = "Comparison"
    assert [{name: record[name] for name in row} for row, record in zip(rows, found, strict=True)] == rows


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="install poppler-utils to read the printed page")
def test_the_whole_text_and_its_relations_are_printed(page):
    page.open(replace(DRAFT, text=TEXT + "\n\nBu da uzun bir dolgu cümlesi olsun." * 60 + " Sonuncusu."))
    page.press("x")
    pdf = base64.b64decode(page.browser.print_page())
    printed = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    assert printed.count("\f") > 1
    assert all(words in printed for words in ("Sonuncusu", "Rejected", "Contingency"))
    assert "Save file" not in printed
