"""Tell a text's language, as an ISO 639-1 code.

The script and the function words settle nearly every text. py3langid takes a second to load, so it is asked only
about a whole chat that they leave open.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from pkmwiki.language.wordlists import languages, listed, words
from pkmwiki.model import LEDGER_SOURCES, Conversation

# The first word of a character's Unicode name, and the main language that is written in that script.
_SCRIPTS = {
    "ARABIC": "ar", "ARMENIAN": "hy", "BENGALI": "bn", "CJK": "zh", "CYRILLIC": "ru", "DEVANAGARI": "hi",
    "GEORGIAN": "ka", "GREEK": "el", "HANGUL": "ko", "HEBREW": "he", "HIRAGANA": "ja", "KATAKANA": "ja",
    "KHMER": "km", "LAO": "lo", "MYANMAR": "my", "TAMIL": "ta", "TELUGU": "te", "THAI": "th",
}  # fmt: skip
# Languages in Latin script that have no folder, but that py3langid may name. It mistakes short English for rare ones.
_ALSO_DETECTED = {
    "ca": "Catalan", "cs": "Czech", "da": "Danish", "fi": "Finnish", "hr": "Croatian", "hu": "Hungarian",
    "no": "Norwegian", "ro": "Romanian", "sk": "Slovak", "vi": "Vietnamese",
}  # fmt: skip
_OTHER_NAMES = _ALSO_DETECTED | {code: script.title() for script, code in _SCRIPTS.items()}
_SAMPLE = 1500
_MIN_WORDS_FOR_MODEL = 6
_MIN_PROBABILITY = 0.9


@lru_cache(maxsize=1 << 13)
def script_language(character: str) -> str:
    """The main language of a letter's script; empty for Latin."""
    return _SCRIPTS.get(unicodedata.name(character, "").partition(" ")[0], "")


def guess_language(text: str) -> str:
    """The language that the script or the function words plainly show; empty for a text that is short or unclear."""
    sample = _sample(text)
    typed = _plain_words(sample)
    if not sample.isascii() and (by_script := _by_script(sample, typed)):
        return by_script
    english = _english()
    known = sum(word in english for word in typed)
    # "a", "in", "no" and "me" are words of other languages too, but seldom make up a third of a text there.
    if known >= 4 and len(english.intersection(typed)) >= 4 and known * 3 >= len(typed):
        return "en"
    counts = Counter(code for word in typed for code in _languages_by_word().get(word, ()))
    counts["en"] = known
    (best, most), (_, second) = [*counts.most_common(2), ("", 0)][:2]
    if best == "en":
        return "en" if most >= 2 and most > second and most * 8 >= len(typed) else ""
    distinct = len(words("core.stop", language=best).intersection(typed) - english)
    return best if distinct >= 2 and most > second and most >= 2 * known and most * 6 >= len(typed) else ""


def conversation_language(conversation: Conversation) -> str:
    """The language in which the user typed most of a chat. A `remember` call never waits for py3langid."""
    typed = (message.text for message in conversation.messages if message.role == "user" and not message.origin)
    return chat_language(typed, quick=conversation.source in LEDGER_SOURCES)


def chat_language(texts: Iterable[str], quick: bool = False) -> str:
    """The language of most of these texts. It is English unless something shows otherwise."""
    samples = [_sample(text) for text in texts]
    counts = Counter(filter(None, map(guess_language, samples)))
    if counts:
        return max(sorted(counts), key=lambda code: (counts[code], code == "en"))
    whole = " ".join(samples)
    if guessed := guess_language(whole):
        return guessed
    typed = _plain_words(whole[:_SAMPLE])
    is_prose = len(typed) >= _MIN_WORDS_FOR_MODEL and len(typed) * 4 >= len(whole[:_SAMPLE].split()) * 3
    if quick or not is_prose or sum(word in _english() for word in typed) * 6 >= len(typed):
        return "en"
    code, probability = _identifier().classify(" ".join(typed))
    return str(code) if probability >= _MIN_PROBABILITY else "en"


def message_language(text: str, chat: str) -> str:
    """A message's language, where `chat` is the chat's and decides for a short or unclear message."""
    return guess_language(text) or chat


def language_name(code: str) -> str:
    return " ".join(listed("core.name", code)) or _OTHER_NAMES.get(code, code)


def _sample(text: str) -> str:
    """The opening of a text, without its code. Parsing the Markdown would cost more than the rest of the guess."""
    return " ".join(text[: _SAMPLE * 20].split("```")[::2])[:_SAMPLE]


def _plain_words(text: str) -> list[str]:
    """Lower-case words, without the numbers, paths and identifiers that belong to no language."""
    runs = (run.strip(".,;:!?¿¡\"'()*«»“”।؟،") for run in text.lower().replace("’", "'").split())
    return [run for run in runs if run.replace("'", "").isalpha() or run in _any_stop_word(run)]


def _any_stop_word(run: str) -> Iterable[str]:
    # Words with Indic vowel signs are not `isalpha`.
    return () if run.isascii() else _languages_by_word()


def _by_script(sample: str, typed: list[str]) -> str:
    scripts = Counter(
        script_language(character) for character in sample if character > "\u036f" and character.isalpha()
    )
    del scripts[""]
    if not scripts:
        return ""
    main = "ja" if scripts["ja"] * 10 > scripts["zh"] > 0 else scripts.most_common(1)[0][0]
    letters_per_word = 1.5 if main in ("zh", "ja", "ko") else 5
    # Chinese is full of English terms, so English must show in its function words to outweigh another script.
    latin = [word for word in typed if word.isascii()]
    weight = sum(word in _english() for word in latin) * 2 + len(latin) / 4
    if scripts.total() < 2 or scripts.total() / letters_per_word <= weight:
        return ""
    counts = Counter(code for word in typed if not word.isascii() for code in _languages_by_word().get(word, ()))
    return max([main, *sorted(counts)], key=lambda code: counts[code])


@cache
def _english() -> frozenset[str]:
    return words("core.stop", "core.contracted")


@cache
def _languages_by_word() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for code in languages():
        for word in words("core.stop", language=code):
            index.setdefault(word, []).append(code)
    return index


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages([code for code in (*languages(), *_ALSO_DETECTED) if code in identifier.nb_classes])
    return identifier
