"""Find the passage of a reply that gives the answer, without the courtesies around it."""

import re
from collections.abc import Sequence

from pkmwiki.digests import cues
from pkmwiki.digests.excerpts import LINE, quote, sentences
from pkmwiki.language import Span, parse
from pkmwiki.model import Message, Quote
from pkmwiki.screening.refusals import planted_order
from pkmwiki.text import width

_ENOUGH = 380  # a passage ends at the first paragraph break after this many characters
_PASSAGE = 900
_WHOLE_LIST = 1300  # a list of options or tips is kept whole if it ends within this
_WITH_CODE = 2000  # code and steps are of no use in part, so a passage may run on to hold them whole
# These look like sentences, but only label what follows: "b.", "Step 3: Sauce", "**Sauce**".
_LABEL = re.compile(r"\W*(?:[a-z\d]{1,2}[.)]\W*|\w+ \d+: [^.!?]+)|\*\*(?:\d+\. )?[^*.!?。]+\*\*")
_STEP = re.compile(
    r"^[#* ]*(?:(?:\w+ |步[骤驟]|ステップ)?\d{1,2}(?:[:)、：]|\.(?!\d))"
    r"|(?:第|步[骤驟])?[一二三四五六七八九十\d]步?[:、：])",
    re.MULTILINE,
)
_MENU = 450  # a reply this short that ends by asking for a choice holds nothing else


def heart(reply: Message, language: str, cue: str = "") -> Quote | None:
    """The passage of a reply that gives the answer, if it gives one. With a `cue`, it starts where that does."""
    found = [one for one in sentences(reply, language) if any(map(str.isalnum, one.text))]
    opening = next((index for index, one in enumerate(found) if not _is_preamble(one)), None)
    if opening is None or (width(reply.text) < _PASSAGE and _only_declines(found)) or awaits_more(reply, language):
        return None
    if opening and _leads_in(lacks := found[opening - 1]) and width(lacks.text) < 40 and cues.says(lacks, "unable"):
        return None  # a list of what it cannot do
    first = opening
    if cue:
        first = next((i for i in range(opening, len(found)) if _has_cue(found[i], cue)), opening)
        # A short diagnosis belongs with its cure.
        first = opening if found[first].start - found[opening].start < _ENOUGH else first
    # Code that is too long to quote is passed over, with the words that announce it.
    while first < len(found):
        start = _with_marker(reply.text, found[first])
        is_outline = [one.layout for one in found[first : first + 2]] == ["heading", "heading"]
        if not is_outline and (end := _end_of_passage(reply.text, start, found[first:])):
            if not cue and (steps := _steps_after(found[first:], end)):
                first, cue = first + steps, "steps"
                continue
            passage = quote(reply, start, end, _WITH_CODE)
            return None if _gives_orders(passage.text, language) else passage
        first = next((index for index in range(first + 1, len(found)) if not _is_preamble(found[index])), len(found))
    return None


def _steps_after(found: Sequence[Span], end: int) -> int:
    """Where steps are announced, if that is just after a passage that only gives the background to them. Else 0."""
    held = [one for one in found if one.end <= end]
    following = found[len(held) : len(held) + 2]
    at = next((at for at, one in enumerate(following) if _leads_in(one) and _has_cue(one, "steps")), None)
    if at is None or any(one.layout == "code" or _has_cue(one, "steps") for one in held):
        return 0
    return len(held) + at


def awaits_more(reply: Message, language: str) -> bool:
    """Whether a reply only asks for what it needs before it can answer: "Sure. Please share your draft"."""
    if width(reply.text) >= _PASSAGE or "```" in reply.text:
        return False
    found = sentences(reply, language)
    prose = [one for one in found if one.layout == "prose"]
    if not any(one.is_question for one in found) and not any(cues.says(one, "awaits") for one in prose):
        return False
    said = [one for one in found if not _is_courtesy(one) and not _announces(one)]
    is_to_user = [one for one in said if one.is_question and cues.says(one, "you") and not cues.says(one, "offer")]
    mostly_asks = 2 * len(is_to_user) > len(said)
    told = [one for one in prose if not _is_courtesy(one) or cues.says(one, "awaits")]
    is_menu = any(one.is_question for one in prose) and cues.says(prose[-1], "menu")
    if is_menu and width(reply.text) < _MENU:
        return True
    return mostly_asks or any(cues.says(one, "awaits") and not cues.says(one, "unreal") for one in told[:2])


def first_line(reply: Message, language: str) -> Quote | None:
    """The first sentence of a reply that says something, be it only that there is no answer."""
    prose = [one for one in sentences(reply, language) if one.layout in ("prose", "item") and width(one.text) > 15]
    telling = (one for one in prose if not _is_courtesy(one) or cues.says(one, "unable"))
    found = next(telling, next(iter(prose), None))
    if not found or found.text[0].islower():  # the rest of a reply that was cut off
        return None
    end = next((one.end for one in prose if one.start > found.start), found.end) if _announces(found) else found.end
    line = quote(reply, found.start, found.end if "```" in reply.text[found.end : end] else end)
    return None if _gives_orders(line.text, language) else line


def _leads_in(sentence: Span) -> bool:
    return sentence.text.rstrip("*_ ").endswith((":", "："))


def _announces(sentence: Span) -> bool:
    return sentence.layout == "heading" or _leads_in(sentence) or bool(_LABEL.fullmatch(sentence.text))


def _has_cue(sentence: Span, cue: str) -> bool:
    return sentence.layout != "code" and bool(cues.says(sentence, cue))


def _is_preamble(sentence: Span) -> bool:
    """A reply often opens with a caveat, or with "However, I can" after a refusal."""
    caveat = cues.says(sentence, "caveat") if sentence.layout == "prose" else None
    is_dated = sentence.layout == "prose" and not _leads_in(sentence) and cues.says(sentence, "dated")
    return bool((caveat and caveat.start <= 3) or is_dated) or _is_courtesy(sentence)


def _is_courtesy(sentence: Span) -> bool:
    """A sentence that leads into a list or code stays, however polite: it says what follows."""
    if sentence.layout != "prose":
        return False
    apology = cues.says(sentence, "apology")
    if cues.says(sentence, "unable") or (apology and (apology.start <= 3 or width(sentence.text) < LINE // 2)):
        return True
    if sentence.text[-1] in ":：":
        return False
    found = cues.opens_with(sentence, "courtesy")
    # In "Sure, a lock file pins each version", the answer follows the polite word.
    return bool(found and (len(sentence.words) - found.end < 8 or sentence.words[found.end] not in ",，!！—:"))


def _only_declines(found: Sequence[Span]) -> bool:
    """The reply says that it cannot help, or only asks back."""
    is_prose = all(one.layout == "prose" for one in found)
    told = sum(width(one.text) for one in found if not one.is_question and not _is_courtesy(one))
    asks_back = len(found) <= 3 and any(one.is_question for one in found[:2]) and told < LINE // 3
    return is_prose and (asks_back or any(cues.says(one, "unable") for one in found[:3]))


def _with_marker(text: str, sentence: Span) -> int:
    """Where a sentence starts, counting the list marker or `#` before it."""
    line = text.rfind("\n", 0, sentence.start) + 1
    return sentence.start if any(map(str.isalpha, text[line : sentence.start])) else line


def _end_of_passage(text: str, start: int, found: Sequence[Span]) -> int:
    """The passage ends with a whole sentence, item or block of code, and never with words that only announce the next.

    Returns 0 if no such end is near enough.
    """
    ends, whole = list[Span](), _end_of_substance(text, start, found)
    for sentence, following in zip(found, (*found[1:], None), strict=True):
        size = width(text[start : sentence.end])
        if size > (_WITH_CODE if sentence.layout == "code" or sentence.end <= whole else _PASSAGE):
            break
        if not _announces(sentence) or not following:
            ends.append(sentence)
            if sentence.end < whole:
                continue
            gap = text[sentence.end : following.start] if following else ""
            goes_on = following and following.layout in ("item", "table", "code") and sentence.layout != "code"
            if following and "\n\n" in gap and (_is_courtesy(following) or (size >= _ENOUGH and not goes_on)):
                break
    if len(ends) > 2 and _is_cut_off(text, ends):
        ends.pop()
    while len(ends) > 1 and (_is_courtesy(ends[-1]) or _is_offer(ends[-1]) or _leads_in(ends[-1])):
        ends.pop()
    return _end_of_item(text, start, ends, found) if ends else 0


def _is_offer(sentence: Span) -> bool:
    return sentence.layout == "prose" and bool(cues.says(sentence, "offer"))


def _is_cut_off(text: str, ends: Sequence[Span]) -> bool:
    """Whether a long reply stops in the middle of a sentence, as one does that ran into its limit."""
    last, is_punctuated = ends[-1], all(one.text[-1] in ".。" for one in ends[-3:-1])
    is_open = last.layout in ("prose", "item") and last.text[-1].isalpha() and not text[last.end :].strip()
    return is_open and is_punctuated and width(text) > _PASSAGE


def _end_of_item(text: str, start: int, ends: Sequence[Span], found: Sequence[Span]) -> int:
    """A passage that would stop inside a numbered item takes all of it, or else stops before it."""
    end = ends[-1].end
    begun = list(_STEP.finditer(text, start, end))
    following = _STEP.search(text, end, found[-1].end) if begun and ends[-1].layout != "code" else None
    if not following:
        return end
    rest = [one for one in found if end < one.end <= following.start()]
    if not rest or _announces(rest[-1]):  # the item is whole, or what follows it introduces another list
        return end
    if width(text[start : rest[-1].end]) <= _WHOLE_LIST:
        return rest[-1].end
    return max((one.end for one in ends if one.end <= begun[-1].start()), default=end) if len(begun) > 1 else end


def _end_of_substance(text: str, start: int, found: Sequence[Span]) -> int:
    """Where the numbered steps end that a reply opens with, or else its first code, as far as a passage can reach.

    The first step is often only "install it", and the words before a formula only explain it.
    """
    near = [one for one in found if width(text[start : one.end]) <= _WITH_CODE]
    steps = list(_STEP.finditer(text, start, near[-1].end)) if near else []
    blocks = [one for one in near if one.layout == "code" and one.start - start < _PASSAGE]
    code = next((one.end for one in blocks if not cues.says(one, "installs")), blocks[-1].end if blocks else 0)
    # "This:", some code, "would print:", more code.
    for before, between, after in zip(near, near[1:], near[2:], strict=False):
        is_linked = before.end == code and _leads_in(between) and after.layout == "code"
        code = after.end if is_linked and width(text[start : after.end]) <= _PASSAGE else code
    if len(steps) < 2 or steps[0].start() - start > _PASSAGE:
        return code
    # Where each item is a title with a paragraph below it, the last one is too.
    has_body = "\n" in text[steps[-2].end() : steps[-1].start()].strip()
    body = text.find("\n", steps[-1].end()) + 1 if has_body else steps[-1].end()
    last = next((one for one in near if one.end > (body or len(text)) and not _announces(one)), near[-1])
    last = max((one for one in near if "\n" not in text[last.end : one.start]), key=lambda one: one.end)
    is_short = width(text[start : last.end]) <= _WHOLE_LIST and not _STEP.search(text, last.end)
    return max(code, last.end) if is_short or _tells_of_steps(found, steps[0].end()) else code


def _tells_of_steps(found: Sequence[Span], end: int) -> bool:
    """Of a list of options or tips, the first few will do. One that has code in it is a procedure too."""
    return any(cues.says(one, "steps") if one.start < end else one.layout == "code" for one in found)


def is_numbered(line: Quote) -> bool:
    """As the questions of a quiz are, which the user asked for."""
    return bool(_STEP.match(line.text))


def _gives_orders(text: str, language: str) -> bool:
    """Whether text is addressed to a model. Recalled later, an agent might obey it."""
    return bool(cues.says(parse(text, language), "prompt") or planted_order(text))
