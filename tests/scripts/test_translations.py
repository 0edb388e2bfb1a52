import re

import pytest

from inhabit.algorithms.core.translation import tr
from inhabit.scripts import translations
from inhabit.ui.language import FOLDER, use_language

SHIPPED = FOLDER / "inhabit_zh_CN.ts"
REFRESH = "Run `python -m inhabit.scripts.translations` and translate the new texts."


@pytest.fixture
def catalogue(tmp_path):
    yield tmp_path / "inhabit_zh_CN.ts"
    use_language("en")


@pytest.fixture
def chinese():
    use_language("zh-Hans")
    yield translations.read(SHIPPED)
    use_language("en")


def translate(catalogue, text):
    empty = '<translation type="unfinished" />'
    content = catalogue.read_text(encoding="utf-8").replace(empty, f"<translation>{text}</translation>", 1)
    catalogue.write_text(content, encoding="utf-8")


def test_texts_are_found_in_code_and_in_templates():
    texts = translations.extract()
    assert texts["Play the day"] == "ui/panel/player.py"
    assert texts["What was assumed"] == "ui/reports/html/templates/report.html"


@pytest.mark.parametrize("language", ["zh_CN", "zh-Hans"])
def test_a_translation_survives_an_update_and_reaches_tr(catalogue, language):
    text = "{n} m² of <homes>…\n\nMore"
    translations.update(catalogue, {text: "a.py"})
    translate(catalogue, "{n} 平方米")
    assert translations.update(catalogue, {"New": "b.py", text: "a.py"}) == 1
    use_language(language, catalogue.parent)
    assert (tr(text).format(n=3), tr("New")) == ("3 平方米", "New")
    use_language("zh-Hant", catalogue.parent)
    assert tr(text) == text


def test_a_translation_that_loses_a_slot_is_refused(catalogue):
    translations.update(catalogue, {"{n} zones": "a.py"})
    translate(catalogue, "{数} 个")
    with pytest.raises(SystemExit, match="slots"):
        translations.update(catalogue, {"{n} zones": "a.py"})


def test_the_catalogue_holds_exactly_the_texts_of_the_source(chinese):
    assert set(chinese) == set(translations.extract()), REFRESH


def test_every_text_is_translated_with_its_slots_and_paragraphs(chinese):
    assert [text for text, translated in chinese.items() if not translated] == [], REFRESH
    for text, translated in chinese.items():
        assert translations.slots(translated) == translations.slots(text), text
        assert translated.count("\n") == text.count("\n"), text


def test_the_compiled_file_matches_the_catalogue(chinese):
    assert {text: tr(text) for text in chinese} == chinese, REFRESH


def test_translations_keep_what_programs_read(chinese):
    patterns = re.compile(r"\(\*[^)]*\)|;;|inhabit:[a-z]+")
    for text, translated in chinese.items():
        assert patterns.findall(translated) == patterns.findall(text), text
    assert "人口" in tr("population,people,residents,census,buildings").split(",")
    # The report orders its sections by these headings.
    assert len({tr(name) for name in ("Hours", "Residents", "Daily patterns", "Prior", "Network")}) == 5


def test_the_catalogue_says_that_it_is_model_translated():
    assert "<!-- Model-translated" in SHIPPED.read_text(encoding="utf-8")
