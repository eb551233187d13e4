"""Find the stretches of a sentence that may be names."""

import re

from pkmwiki.extraction.things.lexicon import Known, Lexicon
from pkmwiki.extraction.things.sentence import Sentence, Span

_MAX_TITLE_WORDS = 12
_MAX_NAME_WORDS = 6
_VERSION = re.compile(r"v?\d+(\.[\dx]+)*\+?")
_MODEL = re.compile(r"\d{1,4}[a-z]{1,2}\d*|\d{1,3}")
_MEASURE = re.compile(r"\d+(am|pm|st|nd|rd|th|k|m|h|s|x|mg|kg|km|gb|tb|mb|ms)")


def find_names(sentence: Sentence, lexicon: Lexicon, hasty: bool) -> list[Span]:
    """In order and without overlap. A well-known name has its type; the others are typed later."""
    spans: list[Span] = []
    index = 0
    while index < sentence.length:
        word, low = sentence.words[index], sentence.low[index]
        span = None
        if low in ('"', "'", "*"):
            span = _quoted(sentence, index, lexicon)
        elif low not in lexicon.grammar or not word.islower():
            span = _file(sentence, index, lexicon) if "." in low else None
            span = span or _proper(sentence, index, lexicon)
            span = span or (_lower_case(sentence, index, lexicon, hasty) if word.islower() else None)
        if span:
            spans.append(span)
        index = span.end if span else index + 1
    return spans


def _quoted(sentence: Sentence, index: int, lexicon: Lexicon) -> Span | None:
    """A title in quotation marks: capitalised throughout, or introduced as a name."""
    low, mark = sentence.low, sentence.low[index]
    window = low[index + 1 : index + _MAX_TITLE_WORDS + 2]
    if mark not in window[1:] or sentence.bounds[index][1] != sentence.bounds[index + 1][0]:
        return None
    close = index + 1 + window.index(mark, 1)
    words = [word for word in sentence.words[index + 1 : close] if word[0].isalpha()]
    is_title = all(not word.islower() or word in lexicon.grammar for word in words) and not all(map(str.islower, words))
    if not words or not (is_title or low[index - 1] in lexicon.words["naming"]):
        return None
    name = sentence.typed(index + 1, close).rstrip(",.")
    if (known := lexicon.known.starting(low, index + 1)) and known[1] == close and not known[0].ambiguous:
        return Span(index, close + 1, known[0].name, known[0].type, sure=True)
    main, _, subtitle = name.partition(": ")
    return Span(index, close + 1, main, aliases=(name,) if subtitle else (), quoted=True)


def _file(sentence: Sentence, index: int, lexicon: Lexicon) -> Span | None:
    word, low = sentence.words[index], sentence.low[index]
    stem, _, ending = low.rpartition(".")
    is_file = (stem and ending in lexicon.words["file_endings"] and "://" not in low) or low.startswith("~/")
    if not is_file or low in lexicon.known.firsts or "@" in low:
        return None
    # "Video.js" is a library.
    return Span(index, index + 1, word, "tool" if ending == "js" and word[0].isupper() else "file", sure=True)


def _is_capitalised(sentence: Sentence, index: int, lexicon: Lexicon) -> bool:
    word, low = sentence.words[index], sentence.low[index]
    if word.islower() or not word[:1].isalpha() or word == word.upper() == low or "/" in word or "_" in word:
        return False
    if low in lexicon.never_names:
        return False
    head, _, tail = word.partition("-")
    return low not in lexicon.grammar and not (tail.islower() and (head.isupper() or lexicon.is_common(tail)))


def _proper(sentence: Sentence, index: int, lexicon: Lexicon) -> Span | None:
    """A well-known name, or a run of capitalised words, whichever is longer."""
    low, words = sentence.low, sentence.words
    known, known_end = lexicon.known.starting(low, index) or (None, index)
    if known and known.ambiguous and not _is_meant(sentence, index, known_end, known, lexicon):
        known, known_end = None, index
    start = index + 1 if low[index] in lexicon.words["titles"] and low[index + 1] == "." else index
    end = _run_end(sentence, start + (start > index), lexicon)
    if words[index] == "The" and not sentence.opens_sentence(index):
        end = _run_end(sentence, index + 1, lexicon)
        end = end if end > index + 1 and not lexicon.known.starting(low, index + 1) else index
    elif low[index] in lexicon.words["titles"] and words[index][0].isupper():
        end = _run_end(sentence, start + 1, lexicon)
        if end > start + 1:
            return Span(index, end, sentence.typed(index, end), "person", sure=True)
        end = index
    elif low[index] in lexicon.given and words[index].istitle() and end == index:
        end = index + 1 if _is_namesake(sentence, index, lexicon) else index
    if known and (end <= known_end or _stands_apart(sentence, known, known_end, end, lexicon)):
        typed = sentence.typed(index, known_end)
        span = Span(
            index, known_end, known.name, known.type, sure=not (known.ambiguous and low[index] in lexicon.given)
        )
        span.aliases = () if typed.lower() == known.name.lower() else (typed,)
        span.right += bool(_VERSION.fullmatch(low[known_end]) and known.type != "place")
        return span
    if end == index or _is_ordinary_opening(sentence, index, end, lexicon):
        return None
    return Span(index, end, sentence.typed(index, end))


def _is_namesake(sentence: Sentence, index: int, lexicon: Lexicon) -> bool:
    """Whether "Will" or "April" is a person here."""
    noun = lexicon.nouns.ending(sentence.low, index)
    if sentence.low[index + 1][:1].isdigit():
        return False
    if (noun and noun[0].type in lexicon.animate) or sentence.low[index - 1] in lexicon.words["naming"]:
        return True
    after = lexicon.after.starting(sentence.low, index + 1)
    return bool(after and after[0] == "person" and sentence.low[index - 1] not in lexicon.grammar - {"and", "with"})


def _run_end(sentence: Sentence, start: int, lexicon: Lexicon) -> int:
    end, low = start, sentence.low
    while end < min(sentence.length, start + _MAX_NAME_WORDS):
        if _is_capitalised(sentence, end, lexicon):
            end += 1
        elif end > start and low[end] in lexicon.words["joiners"] and _is_capitalised(sentence, end + 1, lexicon):
            if low[end] == "of" and low[end - 1] not in lexicon.name_ends:
                break
            end += 2
        elif (
            end > start and low[end] == "'s" and low[end + 1] in lexicon.name_ends and sentence.words[end + 1].istitle()
        ):
            end += 2
        else:
            break
    is_model = end > start and _MODEL.fullmatch(low[end]) and not _MEASURE.fullmatch(low[end])
    return (
        end + 1
        if is_model and low[start] in lexicon.name_starts and low[end + 1] in (*lexicon.grammar, "", ".", ",")
        else end
    )


def _stands_apart(sentence: Sentence, known: Known, known_end: int, end: int, lexicon: Lexicon) -> bool:
    """Whether "Python Programming" is just Python, while "Toronto Public Library" and "Nike Air" are other things."""
    low = sentence.low
    if lexicon.known.starting(low, known_end) and known.type != "company":
        return True
    if known.type in ("place", "company", "school", "organization"):
        is_nameless = all(
            word in lexicon.never_names or word == "time" or len(word) == 2 for word in low[known_end:end]
        )
        return is_nameless and known.type == "place"
    return all(
        lexicon.is_common(word) or word in lexicon.name_ends or word.isdigit() or len(word) < 4
        for word in low[known_end:end]
    )


def _is_meant(sentence: Sentence, start: int, end: int, known: Known, lexicon: Lexicon) -> bool:
    """Whether a word such as "slack" or "Turkey" is the well-known thing here."""
    low, word = sentence.low, sentence.words[start]
    if low[start] in lexicon.given or known.type == "place":
        if len(word) == 2:
            return word.isupper() and low[start - 1] in ("in", "to", "from", "the") and lexicon.ends_phrase(low[end])
        phrases = (lexicon.surely_before, lexicon.before, lexicon.guess_before)
        cue = next(filter(None, (each.ending(low, start) for each in phrases)), ("", 0))[0]
        is_ordinary = word.islower() or low[start] in lexicon.given or sentence.opens_sentence(start)
        return cue == known.type or not is_ordinary
    if not word.islower() and not sentence.opens_sentence(start):
        # A lone letter is a language only after "in" or the like, not in "vitamin C" or "plan C".
        return len(word) > 1 or low[start - 1] in lexicon.grammar or bool(lexicon.tool_context.ending(low, start))
    if not word.islower():
        return len(word) > 1 and low[end] in ("is", "has", "was", "runs")
    is_pair = low[start - 1] in ("to", "and", "or", "over", "with") and lexicon.known.ending(low, start - 1)
    is_used = lexicon.tool_context.ending(low, start) and known.type not in ("company", "device")
    return bool(
        (is_used or (is_pair and low[start] not in lexicon.verbs))
        and lexicon.ends_phrase(low[end])
        and low[end] not in ("of", "the", "a", "my")
    )


def _is_ordinary_opening(sentence: Sentence, start: int, end: int, lexicon: Lexicon) -> bool:
    """Whether the first word has its capital from opening the sentence, or is a role: "Instructor Michele"."""
    low = sentence.low[start]
    noun = lexicon.nouns.starting(sentence.low, start)
    if noun and noun[0].type == "person" and low not in lexicon.given:
        return end == start + 1 or not any(word in lexicon.name_ends for word in sentence.low[start + 1 : end])
    if not sentence.opens_sentence(start) or low in lexicon.given or (low in lexicon.name_starts and end > start + 1):
        return False
    return lexicon.is_common(low) or (low.endswith(("ed", "ing", "ly")) and sentence.words[start].istitle())


def _lower_case(sentence: Sentence, index: int, lexicon: Lexicon, hasty: bool) -> Span | None:
    """A name typed without its capital, where the words before it leave little doubt."""
    low, word = sentence.low, sentence.low[index]
    before = low[index - 1]
    is_introduced = (before in lexicon.words["naming"] and _follows_noun(low, index - 1, lexicon)) or (
        before == "is" and low[index - 2] == "name"
    )
    if (
        is_introduced
        and word[0].isalpha()
        and (word in lexicon.given or word not in lexicon.verbs | lexicon.never_names)
    ):
        if lexicon.is_common(word) and not lexicon.ends_phrase(low[index + 1]):
            return None
        return _hasty_name(sentence, index, lexicon)
    if not hasty or not word.isalpha():
        return None
    if word in lexicon.plain_given and word not in lexicon.never_names and before not in lexicon.words["articles"]:
        return _hasty_name(sentence, index, lexicon)
    if (
        before in lexicon.nouns.firsts
        and (noun := lexicon.nouns.ending(low, index))
        and noun[0].type in lexicon.animate
    ):
        is_own = not lexicon.words["possessives"].isdisjoint(low[max(noun[1] - 2, 0) : noun[1]])
        is_given = word in lexicon.given and word not in lexicon.never_names
        is_unknown = not lexicon.is_common(word) and not lexicon.ends_phrase(word) and not word.endswith("ing")
        after = low[index + 1]
        has_verb = after in ("is", "has", "was", "and", "who", "will", "just", ",") or (
            after not in lexicon.grammar and after.isalpha() and lexicon.ends_phrase(after)
        )
        if (
            is_own
            and not noun[0].plural
            and (is_given or (is_unknown and has_verb and before not in lexicon.words["compounding"]))
        ):
            return _hasty_name(sentence, index, lexicon)
    if lexicon.surely_before.ending(low, index) and not lexicon.is_common(word) and lexicon.ends_phrase(low[index + 1]):
        return None if word.endswith(("ing", "ed", "ly")) else _hasty_name(sentence, index, lexicon)
    return None


def _follows_noun(low: list[str], index: int, lexicon: Lexicon) -> bool:
    """Whether "called" names something ("a dog called", "it is called") or is a verb ("I called")."""
    if low[index - 1] in ("is", "'s", "are"):
        return True
    noun = lexicon.nouns.ending(low, index)
    return bool(noun and (low[index] != "called" or noun[0].type != "person" or low[noun[1] - 1] in ("a", "an")))


def _hasty_name(sentence: Sentence, index: int, lexicon: Lexicon) -> Span:
    word = sentence.words[index]
    return Span(index, index + 1, word.capitalize() if word.isalpha() else word)
