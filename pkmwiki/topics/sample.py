"""The little of a chat that filing reads: its title, and the start of what the user and the assistant said."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from pkmwiki.days import local_day
from pkmwiki.digests import excerpts
from pkmwiki.language import ANY_LANGUAGE, guess_language, stem, words
from pkmwiki.language.segmenter import HAN, segments, simplified
from pkmwiki.language.tokenizer import UNSPACED, cut_run
from pkmwiki.model import Conversation

FEWEST_CHATS = 3  # in a topic
BREAK = ""  # the stem of whatever no phrase runs across, such as punctuation
_STOP = "~"  # starts the stem of a word that can only stand inside a phrase
# In UTF-8 bytes, which give about as many words of Chinese as of English.
_MOST_OF_A_MESSAGE = 1000  # so that one pasted document does not drown the rest
_MOST_OF_A_ROLE = {"user": 6000, "assistant": 3000}
_LONGEST_WORD = 30
_UNSPACED_RUN = re.compile(f"([{UNSPACED}]+)")
_SCRIPT_RUN = re.compile(f"(?P<han>[{HAN}]+)|(?P<katakana>[\u30a1-\u30fc]+)|(?P<hiragana>[\u3041-\u309f]+)|.+")
_PAIRED = re.compile("[\u0e00-\u17ff\uac00-\ud7a3]")  # Thai, Korean and others that we have no dictionary for
_JOINED_PART = re.compile(r"[^-/]+[-/]?")
_HOST = re.compile(r"//(?:www\.)?([^/:?#]+)")

Word = tuple[str, str]  # its stem, and its spelling
_GAP: tuple[Word] = ((BREAK, ""),)


class Part(NamedTuple):
    """Words in order. In Thai or Korean, a word here is two neighbouring characters."""

    stems: tuple[str, ...]
    words: tuple[str, ...]


class Sample(NamedTuple):
    day: str
    language: str
    parts: tuple[Part, ...]  # the title, the user's words and the assistant's


def sample_of(chat: Conversation) -> Sample:
    said: dict[str, list[str]] = {}
    for role, room in _MOST_OF_A_ROLE.items():
        said[role] = []
        for message in chat.messages:
            if message.role == role and not message.origin and room > 0:
                start = message.text[:_MOST_OF_A_MESSAGE].encode(errors="ignore")[: min(room, _MOST_OF_A_MESSAGE)]
                said[role].append(start.decode(errors="ignore"))
                room -= len(start)
    language = guess_language(" ".join(said["assistant"][:1] + said["user"])) or "en"
    titles = [chat.digest.title if chat.label != chat.title else chat.title]
    if chat.digest.asked and titles[0].isascii() and _UNSPACED_RUN.search(chat.digest.asked[0].text):
        # ChatGPT often gives a Chinese chat an English title, which shares no word with it.
        titles.append(excerpts.title(chat.digest.asked[0], language))
    # The name of a chat service's project is one that the user chose for a subject.
    texts = ([*titles, chat.project], said["user"], said["assistant"])
    return Sample(local_day(chat.started_at), language, tuple(_part(part, language) for part in texts))


def phrase_of(name: str, language: str = "en") -> tuple[str, ...]:
    """The stems by which a name is found in samples."""
    stems = _part([name], language).stems
    content = [index for index, one in enumerate(stems) if is_content(one)]
    return stems[content[0] : content[-1] + 1] if content else ()


def mentions(chat: Conversation, names: Iterable[str]) -> bool:
    text = " | ".join(" ".join(part.stems) for part in sample_of(chat).parts)
    return any(f" {' '.join(phrase)} " in f" {text} " for phrase in map(phrase_of, names) if phrase)


def is_content(word_stem: str) -> bool:
    return word_stem != BREAK and word_stem[0] != _STOP


def is_unspaced(word: str) -> bool:
    return bool(_UNSPACED_RUN.match(word))


def is_too_general(phrase: Sequence[str]) -> bool:
    """Whether a phrase says what kind of help was wanted ("Fix error") and not what it was about."""
    general = _general_stems(is_ascii=all(map(str.isascii, phrase)))
    if len(phrase) == 1 and re.match(f"[{HAN}]", phrase[0]) and not segments(phrase[0])[0].may_be_subject:
        return True
    return all(one in general or not is_content(one) for one in phrase)


def spell(parts: Sequence[str]) -> str:
    """Neighbouring words of a `Part`, as they were written."""
    text = parts[0]
    for before, word in pairwise(parts):
        if _PAIRED.match(before) and _PAIRED.match(word):
            text += word[-1]
        else:
            is_joined = before.endswith(("-", "/")) or (is_unspaced(before) and is_unspaced(word))
            text += word if is_joined else f" {word}"
    return text.rstrip("-/")


def _part(texts: Iterable[str], language: str) -> Part:
    found: list[Word] = []
    for line in chain.from_iterable(text.splitlines() for text in texts):
        found += chain.from_iterable([_words_of_run(run, language) for run in line.split()])
        found += _GAP
    return Part(*zip(*found or _GAP, strict=True))


@lru_cache(maxsize=1 << 16)
def _words_of_run(run: str, language: str) -> tuple[Word, ...]:
    """The words of some text that has no space in it."""
    found: list[Word] = []
    for index, piece in enumerate(_UNSPACED_RUN.split(run)):
        if index % 2:
            found += _unspaced_words(piece)
            continue
        for token in cut_run(piece) if piece else ():
            if token.kind == "url" and (host := _HOST.search(token.text)):
                found += (*_GAP, _word(host[1], language), *_GAP)
            elif token.kind in ("word", "code") and token.norm != "'s":
                is_written_out = token.norm != token.text.lower() and token.text.isascii()
                found += (
                    _word(part, language) for part in _JOINED_PART.findall(token.norm if is_written_out else token.text)
                )
            else:
                found += _GAP
    return tuple(found)


def _unspaced_words(text: str) -> Iterator[Word]:
    """Japanese writes its grammar in hiragana, and what it speaks of in the other scripts."""
    for run in _SCRIPT_RUN.finditer(text):
        if run["han"]:
            for one in segments(run[0]):
                is_stop = one.says_little or one.norm in _unspaced_stop_words()
                yield _STOP * is_stop + one.norm, one.text
        elif run["katakana"]:
            yield run[0], run[0]
        elif run["hiragana"]:
            yield _GAP[0]
        else:
            for stretch in _paired_stop_words().split(run[0]):
                yield from (*((one + other, one + other) for one, other in pairwise(stretch)), *_GAP)


def _word(text: str, language: str) -> Word:
    plain = text.rstrip("-/").lower()
    if len(plain) > _LONGEST_WORD or not plain.lstrip(".")[:1].isalpha():
        return _GAP[0]
    is_stop = len(plain) < 2 or plain in _stop_words(language)
    # One stemmer for all languages in Latin script, so that "Kubernetes" is the same word in each.
    return (_STOP + plain if is_stop else stem(plain), text)


@cache
def _stop_words(language: str) -> frozenset[str]:
    return words("core.stop", "topics.filler") | words("core.stop", "topics.filler", language=language)


@cache
def _unspaced_stop_words() -> frozenset[str]:
    return frozenset(simplified(word) for code in ("zh", "ja") for word in _stop_words(code))


@cache
def _paired_stop_words() -> re.Pattern[str]:
    known = filter(_PAIRED.match, words("core.stop", "topics.filler", language=ANY_LANGUAGE))
    # Korean particles are syllables of other words too, so they count only where a word ends.
    choices = (word + "$" * ("가" <= word[0] <= "힣") for word in sorted(known, key=lambda word: (-len(word), word)))
    return re.compile("|".join(choices))


@cache
def _general_stems(*, is_ascii: bool) -> frozenset[str]:
    """`is_ascii` leaves out the words that would load the converter of Chinese."""
    general = words("topics.general", language=ANY_LANGUAGE)
    spaced = {stem(word) for word in general if not is_unspaced(word)}
    return frozenset(spaced if is_ascii else spaced | {simplified(word) for word in general if is_unspaced(word)})
