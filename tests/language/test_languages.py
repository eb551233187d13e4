"""Telling languages apart, and adding one. Every chat is made up."""

import re
import shutil
import subprocess
import sys

import pytest
from support import REPOSITORY, chat, cli, export, take

from pkmwiki import Wiki
from pkmwiki.language import chat_language, guess_language, message_language

FINNISH = "Minulla on koira ja asun nykyään Helsingissä perheeni kanssa"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("I live in Turku with my dog", "en"),
        ("What does 你好 mean in this letter?", "en"),
        ("Ik woon in Gent met mijn hond", "nl"),
        ("No tengo un perro, pero mi hermana sí", "es"),
        ("帮我写一个 python script", "zh"),
        ("私は東京に住んでいます", "ja"),
        ("Я живу в Казани и работаю дома", "ru"),
        ("Wie geht das?\n```\nif a is not None and b in c: return the(value)\n```", "de"),
        ("git push --force", ""),
    ],
)
def test_script_and_function_words_tell_the_language(text, language):
    assert guess_language(text) == language


def test_the_chat_decides_for_a_short_message():
    language = chat_language(["Ik woon in Gent met mijn hond", "ok"])
    assert [message_language(text, language) for text in ("ok", "Now say it in English for me")] == ["nl", "en"]


def test_a_language_without_a_folder_is_detected():
    assert chat_language([FINNISH]) == "fi"
    assert chat_language(["python pandas merge dataframes multiple columns example"]) == "en"


def test_the_summary_counts_chats_in_other_languages(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    chats = [chat("a", "03-01", "我住在北京。"), chat("b", "03-02", "Vivo en Lima con mi hermana y un perro.")]
    output = cli(wiki, "consolidate", export(tmp_path, *chats, chat("c", "03-03", "I live in Turku."))).output
    assert "Not in English: 2 chats (Spanish 1, Chinese 1)" in output
    assert "pkmwiki enrich" in output
    assert take(wiki, chat("d", "03-04", FINNISH))["other_languages"] == {"fi": 1}


def python(code, folder):
    return subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True, check=True).stdout


def test_quick_commands_never_load_the_detector(tmp_path):
    calls = "; ".join(f"wiki.{name}({FINNISH!a})" for name in ("remember", "search", "context"))
    code = f"import sys, pkmwiki; wiki = pkmwiki.Wiki({str(tmp_path / 'wiki')!a}); {calls}; print(*sys.modules)"
    loaded = python(code, REPOSITORY).split()
    assert "pkmwiki.language.detection" in loaded
    assert "py3langid" not in loaded


def test_the_manuals_recipe_adds_a_language(tmp_path):
    shutil.copytree(REPOSITORY / "pkmwiki", tmp_path / "pkmwiki")
    recipe = re.search(r"```yaml\n(name: Danish.*?)```", (REPOSITORY / "docs/language.md").read_text("utf-8"), re.S)
    (tmp_path / "pkmwiki/language/da").mkdir()
    (tmp_path / "pkmwiki/language/da/core.yaml").write_text(recipe[1], "utf-8")
    code = """
import datetime
from pkmwiki.language import parse
doc = parse("Jeg har ikke set hundene siden 7. marts 2025")
print(doc.language, doc.content_stems[1], bool(doc.negated), doc.dates(datetime.date(2026, 5, 2))[0].first)
"""
    assert python(code, tmp_path).split() == ["da", "hund", "True", "2025-03-07"]
