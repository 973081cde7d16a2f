import json
import textwrap
from pathlib import Path

import pytest
from lxml import html
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

import dsense

AWKWARD = "</script><img src=x> =1+1 50% & \\x {{ 7 }}"
SENTENCE = "Hava soğuktu ama denize girdik."


def data_of(source):
    return json.loads(html.fromstring(source).get_element_by_id("data").text)


def saved(name="view.html"):
    return data_of(Path(name).read_text("utf-8"))


@pytest.fixture(scope="module")
def page(corpus, tmp_path_factory):
    path = tmp_path_factory.mktemp("view") / "view.html"
    dsense.view(corpus[:4]).save(path)
    return path, saved(path)["relations"]


def texts(browser, selector):
    return browser.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector
    )


def press(browser, *keys):
    ActionChains(browser).send_keys(*(getattr(Keys, key, key) for key in keys)).perform()


def test_raw_text_is_parsed_and_an_earlier_page_is_kept(run):
    Path("story.txt").write_text(SENTENCE, "utf-8")
    run("view", "story.txt")
    run("view", SENTENCE, "--level", "2")
    (first,), (second,) = saved()["relations"], saved("view-2.html")["relations"]
    assert (first["form"], first["sense"], second["sense"]) == ("ama", "Comparison", "Comparison.Concession")
    assert first["reasons"]


def test_predictions_in_a_file_are_kept(run):
    header = "connective,arg1,arg2,sense,predicted,confidence,unknown_connective"
    Path("rows.csv").write_text(f"{header}\nama,Aradım,bulamadım,Comparison,Temporal,0.4,False\n", "utf-8")
    (found,) = data_of(run("view", "rows.csv", "-o", "-").stdout)["relations"]
    assert (found["sense"], found["confidence"], found["disagrees"]) == ("Temporal", 0.4, True)


@pytest.mark.parametrize(("extra", "value", "confidence"), [("", "", None), (",confidence", ",0.4", 0.4)])
def test_another_systems_predictions_are_kept(run, extra, value, confidence):
    rows = f"connective,arg1,arg2,sense,predicted{extra}\nama,Aradım,bulamadım,Comparison,TEMPORAL{value}\n"
    Path("rows.csv").write_text(rows, "utf-8")
    (found,) = data_of(run("view", "rows.csv", "-o", "-").stdout)["relations"]
    assert (found["sense"], found.get("confidence"), found["disagrees"]) == ("Temporal", confidence, True)


def test_predictions_are_compared_at_their_own_level(corpus):
    predicted = dsense.load().predict(corpus[:1])
    first, second = (data_of(dsense.view(predicted, level=level).html)["relations"] for level in (1, 2))
    assert [it.get("disagrees") for it in first] == [it.get("disagrees") for it in second]


def test_another_language_shows_its_gold_senses_alone(run):
    Path("rows.csv").write_text("connective,arg1,arg2,sense\nbut,I looked,I found none,Comparison\n", "utf-8")
    run("view", "rows.csv", "--lang", "en")
    (found,) = saved()["relations"]
    assert (found["gold"], found.get("sense")) == (["Comparison"], None)


def test_masked_text_gets_no_prediction():
    masked = dsense.from_records([{"connective": "___", "arg1": "____ __", "arg2": "_____", "sense": "Temporal"}])
    assert "sense" not in data_of(dsense.view(masked).html)["relations"][0]


def test_bad_outputs_are_refused(run):
    Path("story.html").write_text(SENTENCE, "utf-8")
    assert "never replaced" in run("view", "story.html", "-o", "story.html", code=1).stderr
    assert ".html" in run("view", SENTENCE, "-o", "page.pdf", code=2).stderr


def test_a_notebook_gets_the_whole_page_in_a_frame():
    page = dsense.view(SENTENCE)
    assert html.fromstring(page._repr_html_()).get("srcdoc") == page.html


def test_spans_fall_on_their_text_and_markup_stays_text(show, tmp_path):
    text = f"😀 {AWKWARD}. {SENTENCE}"
    dsense.view(text).save(tmp_path / "view.html")
    browser = show(tmp_path / "view.html")
    assert texts(browser, "#text p") == [text]
    assert (texts(browser, "#text .connective"), texts(browser, "#text .arg2")) == (["ama"], ["denize girdik"])
    assert not browser.find_elements("tag name", "img")
    assert all(word in browser.find_element("id", "facts").text for word in ("Comparison", "Centering", "Why"))


def test_roles_and_senses_need_no_colour(show, page):
    browser = show(page[0])
    lines = {
        browser.find_element("css selector", f"#text .{it}").value_of_css_property("text-decoration-style")
        for it in ("arg1", "arg2")
    }
    labels = {it.get_attribute("data-label") for it in browser.find_elements("css selector", ".role, .current")}
    assert (lines, labels) == ({"solid", "dotted"}, {"Arg1", "Arg2", "Exp"})


def test_filters_and_order(show, page):
    path, relations = page
    browser = show(path)

    def choose(name, value, keep):
        Select(browser.find_element("id", name)).select_by_value(value)
        assert texts(browser, "#count span")[0] == f"{sum(map(keep, relations))} of {len(relations)} relations"

    choose("order", "doubt", bool)
    shares = list(map(float, texts(browser, "#list .share")))
    assert shares == pytest.approx(sorted(it["confidence"] for it in relations if "sense" in it)[:100], abs=0.006)
    choose("connective", "ve", lambda it: it.get("form") == "ve")
    choose("connective", "", bool)
    choose("sense", "Temporal", lambda it: "Temporal" in [it.get("sense"), *it.get("gold", [])])
    choose("sense", "", bool)
    browser.find_element("id", "disagrees").click()
    assert len(texts(browser, "#list .differs")) == sum("disagrees" in it for it in relations) > 0


def test_it_works_by_keyboard(show, page):
    browser = show(page[0])
    press(browser, "j", "j", "k")
    assert browser.find_elements("css selector", "#list li")[1].get_attribute("aria-selected") == "true"
    press(browser, "/", "ENTER", "END")
    assert browser.find_element("id", "name").text == saved(page[0])["documents"][-1]["id"]
    assert not browser.find_element("id", "next").is_enabled()
    press(browser, "/", "SARKITARAK", "ENTER", "HOME")
    assert "sarkıtarak" in texts(browser, "#list strong")
    assert len(texts(browser, "#list li")) < 10


def test_it_works_at_a_phones_width(show, page):
    browser = show(page[0], 360)
    browser.find_element("css selector", "button[value=list]").click()
    row = browser.find_elements("css selector", "#list li")[2]
    name = row.find_element("tag name", "strong").text
    row.click()
    assert browser.find_element("css selector", "#text .connective").text == name
    assert browser.execute_script("return document.documentElement.scrollWidth") <= 360


def test_a_long_table_draws_only_what_is_near(show, tmp_path):
    records = [{"connective": "but", "arg1": f"row {n} begins", "arg2": "it ends here"} for n in range(5000)]
    dsense.view(dsense.from_records(records, "en")).save(tmp_path / "view.html")
    browser = show(tmp_path / "view.html")
    browser.find_element("id", "list").click()
    press(browser, "END")
    assert texts(browser, "#text .arg1") == ["row 4999 begins"]
    drawn = len(texts(browser, "#text p"))
    browser.find_element("css selector", "#text > button").click()
    assert drawn < len(texts(browser, "#text p")) < 1500


@pytest.mark.parametrize(
    ("query", "hits"),
    [
        ("OLDUGU  için", ["olduğu için"]),
        ("ama", ["ama"]),
        ("zama", []),
        ("ankara'da", ["Ankara’da"]),
        ("gel*", ["gelmedi"]),
        ("(", []),
    ],
)
def test_search_finds_whole_words_in_text_order_and_shows_them(show, tmp_path, query, hits):
    dsense.view("😀 Hasta olduğu için o zaman gelmedi. Ankara’da aradık ama bulamadık.").save(tmp_path / "view.html")
    browser = show(tmp_path / "view.html")
    browser.find_element("id", "search").send_keys(query)
    assert texts(browser, "#list .hit") == hits
    assert "".join(texts(browser, "#text .hit")) == "".join(hits)


def test_wrapped_lines_are_one_paragraph_and_titles_are_not(show, tmp_path):
    wrapped = textwrap.fill(" ".join([SENTENCE] * 6), 70)
    dsense.view(f"Bir Başlık\n{wrapped}\n\nGeldi ve oturdu.\n\nKalktı ve gitti.").save(tmp_path / "view.html")
    paragraphs = [it.strip() for it in texts(show(tmp_path / "view.html"), "#text p")]
    assert paragraphs == ["Bir Başlık", wrapped, "Geldi ve oturdu.", "Kalktı ve gitti."]


def test_j_and_k_move_while_a_menu_has_the_focus(show, page):
    browser = show(page[0])
    browser.execute_script("document.getElementById('connective').focus()")
    press(browser, "k", "j")
    assert browser.find_element("id", "connective").get_attribute("value") == ""
    assert browser.find_elements("css selector", "#list li")[1].get_attribute("aria-selected") == "true"


def test_the_panel_shows_all_its_reasons_and_explains_its_terms(show, page):
    browser = show(page[0], 1024, 700)
    cut = """const panel = document.getElementById("detail");
        return Array.from({length: 60}).some(() => {
            document.getElementById("next").click();
            return panel.scrollHeight > panel.clientHeight || panel.getBoundingClientRect().bottom > 700;
        })"""
    assert not browser.execute_script(cut)
    browser = show(page[0], 360, 600)
    assert browser.execute_script("return document.getElementById('detail').scrollTop = 50")
    press(browser, "j")
    assert browser.execute_script("return document.getElementById('detail').scrollTop") == 0
    assert all(words in texts(browser, "#facts")[0] for words in ("topic", "doubles the odds"))
