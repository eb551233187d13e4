"""Ask a model a question about numbered sources, and keep the sentences that their citations bear out."""

import re
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from pkmwiki.gate.grounding import missing_detail
from pkmwiki.gate.words import find
from pkmwiki.language import ANY_LANGUAGE, norms, parse, stem, stems, stop_stems, words
from pkmwiki.language.markdown import code_spans
from pkmwiki.llm.exchange import Request, field, items, one_line
from pkmwiki.llm.prompts import TEXT, array, instructions, one_of, record
from pkmwiki.marks import defused

_MOST_SENTENCES, _MOST_CITATIONS = 5, 3
_BEFORE_A_UNIT = re.compile(r"(?<=\d)(?=[^\W\d_])")  # "6GB" is "6 GB"
_SHARED_WORDS = 0.4  # of a sentence's content words, the share that its sources must have


class Source(NamedTuple):
    id: str
    type: str  # claim, message, note or reference
    title: str
    date: str | None
    who: str
    path: str
    text: str

    @property
    def heading(self) -> str:
        # The day is spelled out too, so that an answer may name its month.
        day = f"{self.date} ({date.fromisoformat(self.date):%d %B %Y})".replace("(0", "(") if self.date else ""
        return ", ".join(filter(None, (day, self.type, self.who, one_line(self.title, 100))))


class Citation(NamedTuple):
    source: int  # its place among the sources
    quote: str


class Sentence(NamedTuple):
    text: str
    citations: list[Citation]


def question_request(question: str, sources: Sequence[Source], today: str) -> Request:
    def shown(number: int, source: Source) -> str:
        return "\n".join([f"[{number}] {source.heading}", *(f"> {line}" for line in source.text.splitlines())])

    listed = defused("\n\n".join(shown(number, source) for number, source in enumerate(sources, 1)))
    citation = record(source=one_of([str(number + 1) for number in range(len(sources))]), quote=TEXT)
    sentence = record(citations=array(citation, _MOST_CITATIONS), text=TEXT)
    material = f"Sources:\n{listed}\n\nToday is {today}.\nQuestion: {question}"
    return Request("ask", instructions("ask"), material, record(sentences=array(sentence, _MOST_SENTENCES)))


def weigh_answer(answer: dict[str, Any], sources: Sequence[Source]) -> tuple[list[Sentence], list[str]]:
    """The sentences that pass, and the cause for each that does not."""
    places = {str(place + 1): place for place in range(len(sources))}
    kept, causes = [], []
    for proposal in items(answer, "sentences")[:_MOST_SENTENCES]:
        citations = [
            Citation(places.get(field(item, "source").strip("[]"), -1), one_line(field(item, "quote"), 2000))
            for item in items(proposal, "citations")[:_MOST_CITATIONS]
        ]
        sentence = Sentence(one_line(field(proposal, "text"), 2000), citations)
        if cause := _fault(sentence, sources):
            causes.append(cause)
        else:
            kept.append(sentence)
    return kept, causes


def _fault(sentence: Sentence, sources: Sequence[Source]) -> str:
    if not (sentence.text and sentence.citations):
        return "no-evidence"
    if any(citation.source < 0 for citation in sentence.citations):
        return "source-not-shown"
    cited = [(sources[place], quote) for place, quote in sentence.citations]
    if any(find(_words(quote), _words(source.text)) < 0 for source, quote in cited):
        return "quote-not-found"
    texts = [f"{source.heading}\n{source.text}" for source, _ in cited]
    if cause := _missing_detail(sentence.text, texts, [f"{source.heading}\n{quote}" for source, quote in cited]):
        return cause
    own = set(stems(sentence.text)) - stop_stems()
    if not own or len(own.intersection(stems("\n".join(texts)))) < _SHARED_WORDS * len(own):
        return "words-not-in-quote"
    quoted = "\n\n".join(whole for source, quote in cited for whole in _sentences_around(quote, source.text))
    return "negation-changed" if _changes_negation(sentence.text, quoted) else ""


def _missing_detail(text: str, sources: list[str], quotes: list[str]) -> str:
    """A passage holds many numbers, so a number must be in the quote itself. Code must stand whole in a source."""
    if any(one_line(code.content, 2000) not in " ".join(" ".join(sources).split()) for code in code_spans(text)):
        return "code-not-in-quote"
    opener, _, rest = text.partition(" ")
    if opener.rstrip(",").lower() in words("core.stop", "ask.openers", language=ANY_LANGUAGE):
        text = f"{opener.lower()} {rest}"
    numbers = " ".join(word for word in text.split() if any(map(str.isdigit, word))).lower()
    spaced = partial(_BEFORE_A_UNIT.sub, " ")
    faults = (missing_detail(spaced(said), map(spaced, held)) for said, held in ((text, sources), (numbers, quotes)))
    return next(filter(None, faults), "")


def _words(text: str) -> list[str]:
    """Without punctuation, since a model drops Markdown's marks from what it quotes."""
    return [word for word in norms(text) if any(map(str.isalnum, word))]


def _sentences_around(quote: str, text: str) -> list[str]:
    """The whole sentences that a quote touches, so that cropping it cannot hide a "not"."""
    found = [(word, sentence.text) for sentence in parse(text).sentences for word in _words(sentence.text)]
    start = find(_words(quote), [word for word, _ in found])
    return (
        list(dict.fromkeys(whole for _, whole in found[start : start + len(_words(quote))])) if start >= 0 else [text]
    )


def _changes_negation(text: str, quoted: str) -> bool:
    """Whether the text denies what its quotes never deny, or affirms a word that they only deny."""
    affirms, denies = _polarity(text)
    affirmed, denied = _polarity(quoted)
    return bool(denies and not denied) or bool(not denies and affirms & (denied - affirmed))


def _polarity(text: str) -> tuple[set[str], set[str]]:
    """The stems of the content words outside any negation, and of all words inside one."""
    affirmed: set[str] = set()
    denied: set[str] = set()
    for sentence in parse(text).sentences:
        for index, word in enumerate(sentence.words):
            (denied if index in sentence.negated else affirmed).update([stem(word)] * word[0].isalnum())
    return affirmed - stop_stems(), denied
