"""Answer searches from the index."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, suppress
from datetime import date
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Self

from pkmwiki.errors import PkmwikiError
from pkmwiki.model import ME, OWNER, RETIRED, Viewer
from pkmwiki.search.analysis import Analyzer
from pkmwiki.search.corpus import Corpus, View
from pkmwiki.search.hits import Hit, HitWriter
from pkmwiki.search.knowledge_ranking import KnowledgeRanker
from pkmwiki.search.layout import MESSAGES, NEVER, UNDATED, Kind, day_of, fingerprint
from pkmwiki.search.manifest import DamagedIndexError, read_manifest
from pkmwiki.search.matching import Match, Matcher
from pkmwiki.search.message_ranking import MessageRanker
from pkmwiki.search.question import comparable, read_question
from pkmwiki.search.standing import status_of
from pkmwiki.search.variants import Variants

TYPES = tuple(dict.fromkeys(kind.type for kind in Kind))
_MESSAGE_SHARE = 0.7  # a claim goes before the message that it came from
_RETIRED_SHARE = 0.5
_CITED_BONUS = 0.02  # at most; enough to settle a tie and no more
_UNIQUE_ID_LENGTH = 16  # a shorter message id, like `m4`, may recur in unrelated chats
_OPEN_ATTEMPTS = 5


class Searcher:
    """Searches the index as it was when this was made. Use it as a context manager, from one thread."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._files = folder, ExitStack()
        self._corpus = self._open()
        self._analyzer = Analyzer()
        self._variants = Variants(self._analyzer)
        self._view = lru_cache(1)(self._make_view)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._files.close()

    def _open(self) -> Corpus:
        # A sync in another process may delete segments between our reading the manifest and opening them.
        for _ in range(_OPEN_ATTEMPTS):
            if (entries := read_manifest(self._folder)) is not None:
                with suppress(OSError), ExitStack() as files:
                    corpus = Corpus(self._folder, entries, files)
                    self._files = files.pop_all()
                    return corpus
        raise DamagedIndexError(self._folder)

    def search(
        self,
        query: str,
        *,
        limit: int = 10,
        type: str | None = None,
        history: bool = False,
        as_of: str | None = None,
        since: str | None = None,
        until: str | None = None,
        viewer: Viewer = OWNER,
        cites: Mapping[str, int] = {},
    ) -> list[Hit]:
        """The best hits first. Dates are YYYY-MM-DD, and `cites` counts the uses of each id."""
        if type is not None and type not in TYPES:
            raise PkmwikiError(f"{type!r} is not a type of hit; use one of {', '.join(TYPES)}")
        last_day, first, last = _day(as_of, NEVER), _day(since, UNDATED), _day(until, NEVER)
        if limit <= 0 or not query.strip():
            return []
        today = date.today().toordinal() if last_day == NEVER else last_day
        kinds = [kind for kind in Kind if type in (None, kind.type)]
        view, matcher = self._view(viewer, last_day)
        match = matcher.match(read_question(query, self._analyzer, today, view.years))
        admits = _admission(view, history, (max(first, 1), last) if since or until else None)
        scores = self._scores(view, match, kinds, limit, admits)
        writer = HitWriter(view, match, today)
        ranked = _in_order(view, scores, cites)
        return [writer.hit(number, score) for number, score in islice(_once_each(view, ranked), limit)]

    def _make_view(self, viewer: Viewer, as_of: int) -> tuple[View, Matcher]:
        view = View(self._corpus, self._analyzer, viewer, as_of)
        return view, Matcher(view, self._variants)

    def _scores(
        self, view: View, match: Match, kinds: list[Kind], limit: int, admits: Callable[[int], bool]
    ) -> dict[int, float]:
        if not match.concepts:
            return _scan(view, match.question.text, kinds, limit, admits)
        knowledge = KnowledgeRanker(view, match)
        scores: dict[int, float] = {}
        for kind in kinds:
            if kind is Kind.USER:
                messages = MessageRanker(view, match, knowledge.claimed_messages()).scores(limit, admits)
                scores |= {number: score * _MESSAGE_SHARE for number, score in messages.items()}
                if Kind.CLAIM in kinds:
                    # Beside claims, what the user no longer says must not come before what they say now.
                    for number in self._corpus.best(messages, 2 * limit):
                        scores[number] *= _RETIRED_SHARE if status_of(view, number) in RETIRED else 1
                        scores[number] *= knowledge.answers.message_factor(number)
            elif kind is Kind.CLAIM:
                scores |= knowledge.claims(limit, admits)
            elif kind not in MESSAGES:
                scores |= knowledge.pages(kind, limit, admits)
        return scores


def _day(text: str | None, otherwise: int) -> int:
    if text and not day_of(text):
        raise PkmwikiError(f"{text!r} is not a date; write it as YYYY-MM-DD")
    return day_of(text) or otherwise


def _admission(view: View, history: bool, days: tuple[int, int] | None) -> Callable[[int], bool]:
    corpus = view.corpus

    def admits(number: int) -> bool:
        kind = corpus.kind[number]
        if days and not days[0] <= corpus.day[number] <= days[1]:
            # A claim that was said again within the dates belongs to them too.
            sayings = view.stored(number)["sayings"] if kind == Kind.CLAIM else ()
            if not any(days[0] <= day_of(at) <= min(days[1], view.as_of) for at, _ in sayings):
                return False
        if kind <= Kind.MACHINE:
            return True
        if kind == Kind.ENTITY:
            # With no claim to show, it is known only from another scope, a proposal or a later day.
            stored = view.stored(number)
            return bool(stored["text"] or stored["id"] == ME or view.is_whole or view.keyed(f"about {stored['id']}"))
        return history or status_of(view, number) not in RETIRED

    return admits


def _scan(view: View, text: str, kinds: list[Kind], limit: int, admits: Callable[[int], bool]) -> dict[int, float]:
    """A query of nothing but symbols has no terms, so look for it in the texts themselves, newest first."""
    corpus = view.corpus
    numbers = sorted(
        view.numbers(*kinds),
        key=lambda n: (
            corpus.kind[n] in MESSAGES,
            corpus.kind[n] in MESSAGES[1:],
            -corpus.day[n],
            corpus.fingerprint[n],
        ),
    )
    found = (n for n in numbers if text in comparable(view.stored(n)["text"]) and admits(n))
    return {number: 1 / place for place, number in enumerate(islice(found, 2 * limit), 1)}


def _in_order(view: View, scores: dict[int, float], cites: Mapping[str, int]) -> list[tuple[int, float]]:
    corpus = view.corpus
    uses = {fingerprint(hit_id): count for hit_id, count in cites.items() if count > 0}
    for number in scores:
        count = uses.get(corpus.fingerprint[number], 0)
        scores[number] *= 1 + _CITED_BONUS * count / (count + 1)
        if corpus.kind[number] in (Kind.CLAIM, Kind.PLAYBOOK) and status_of(view, number) in RETIRED:
            scores[number] *= _RETIRED_SHARE
    return [(number, scores[number]) for number in corpus.best(scores, len(scores))]


def _once_each(view: View, ranked: list[tuple[int, float]]) -> Iterator[tuple[int, float]]:
    """Only the best passage of a note, and one copy of a message that a resumed session replayed."""
    seen = set()
    for number, score in ranked:
        stored = view.stored(number)
        identity = stored["id"]
        if (
            view.corpus.kind[number] in MESSAGES
            and len(message := stored["evidence"][0]["message"]) >= _UNIQUE_ID_LENGTH
        ):
            identity = message, stored["text"]
        if identity not in seen:
            seen.add(identity)
            yield number, score
