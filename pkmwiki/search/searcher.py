"""Answer searches from the index."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pkmwiki import days
from pkmwiki.errors import PkmwikiError, UnknownTypeError
from pkmwiki.model import ME, OWNER, RETIRED, Viewer
from pkmwiki.search.answers import Answer, answer_of
from pkmwiki.search.corpus import Corpus, View
from pkmwiki.search.hits import Hit, HitWriter
from pkmwiki.search.manifest import DamagedIndexError, discard, read_manifest
from pkmwiki.search.matching import Match, Matcher
from pkmwiki.search.question import comparable, read_question
from pkmwiki.search.ranking.answers import AnswerRanker
from pkmwiki.search.ranking.messages import MessageRanker
from pkmwiki.search.ranking.pages import PageRanker
from pkmwiki.search.rows import MESSAGES, NEVER, UNDATED, Kind, Trait, day_of, fingerprint
from pkmwiki.search.status import status_of

if TYPE_CHECKING:
    from pkmwiki.language.vectors import VectorCache
    from pkmwiki.search.meaning import Meaning

TYPES = tuple(dict.fromkeys(kind.type for kind in Kind))
_MESSAGE_SHARE = 0.7  # a claim goes before the message that it came from
_RETIRED_SHARE = 0.5
_CITED_BONUS = 0.02  # at most; enough to settle a tie and no more
_UNIQUE_ID_LENGTH = 16  # a shorter message id, like `m4`, may recur in unrelated chats
_OPEN_ATTEMPTS = 5
_LEAST_MATCH = 0.4  # for an answer that was found by its meaning or its date alone
_REPEAT = 0.4  # in log odds, as is the next
_SHOWN_ALREADY = 4.0  # for a question whose reply is listed, and shows it
_SPREAD = 6.0  # a score falls by a factor of e for each so many units of log odds

Admits = Callable[[int], bool]


class Searcher:
    """Searches the index as it was when this was made. Use it as a context manager, from one thread."""

    def __init__(self, folder: Path, vectors: "VectorCache | None" = None) -> None:
        """Without `vectors`, it goes by words alone."""
        self._folder, self._vectors, self._files = folder, vectors, ExitStack()
        self.corpus = self._open()
        self._view, self._match = lru_cache(1)(self._make_view), lru_cache(1)(self._make_match)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._files.close()

    def _open(self) -> Corpus:
        # A sync in another process may delete files while we open them, and a damaged one can raise nearly anything.
        for _ in range(_OPEN_ATTEMPTS):
            if (manifest := read_manifest(self._folder)) is None:
                raise DamagedIndexError(self._folder)
            with suppress(Exception), ExitStack() as files:
                corpus = Corpus(self._folder, manifest, files)
                self._files = files.pop_all()
                return corpus
        raise discard(self._folder)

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
        snippets: bool = True,
    ) -> list[Hit]:
        """The best hits first. Dates are YYYY-MM-DD, and `cites` counts the uses of each id."""
        entity_type = type.casefold() if type and type not in TYPES else ""
        if entity_type and entity_type not in self.corpus.entity_types:
            known = ", ".join([*TYPES, *self.corpus.entity_types])
            raise UnknownTypeError(f"{type!r} is not a type of hit or of entity; use one of {known}")
        last_day, first, last = _day(as_of, NEVER), _day(since, UNDATED), _day(until, NEVER)
        if limit <= 0 or not query.strip():
            return []
        today = self._today() if last_day == NEVER else last_day
        kinds = [Kind.ENTITY] if entity_type else [kind for kind in Kind if type in (None, kind.type)]
        asked = self._match(query, viewer, last_day, today)
        view, match = asked.view, asked.match
        admits = _admission(view, history, (max(first, 1), last) if since or until else None, entity_type)
        # Asked for messages only, a search lists where something was said, and so puts the user's own words first.
        wants_answer = type is None and not match.question.is_keywords
        in_order = _in_order(view, self._scores(asked, kinds, limit, admits, wants_answer), cites)
        ranked = _cures_first(view, in_order) if wants_answer else in_order
        writer = HitWriter(view, match, today, with_snippets=snippets)
        return [writer.hit(*found, as_answer=wants_answer) for found in islice(_once_each(view, ranked), limit)]

    def answers(
        self, query: str, *, limit: int = 12, viewer: Viewer = OWNER, allows: Callable[[str], bool] | None = None
    ) -> list[Answer]:
        """The messages and notes that best answer a query, whole, from the pages whose paths are allowed."""
        asked = self._match(query, viewer, NEVER, self._today())
        view, match = asked.view, asked.match
        if not match.concepts:
            return []
        admitted = _admission(view, False, None, "")

        def admits(number: int) -> bool:
            is_tool = self.corpus.kind[number] == Kind.TOOL
            return not is_tool and admitted(number) and (not allows or allows(view.stored(number)["path"]))

        scores = self._scores(asked, [Kind.USER, Kind.NOTE, Kind.REFERENCE], 2 * limit, admits, True)
        writer = HitWriter(view, match, self._today(), with_snippets=False)
        return [
            answer_of(view, match, number, writer.hit(number, score), _SPREAD * math.log(score))
            for number, score in islice(_once_each(view, _cures_first(view, _in_order(view, scores, {}))), limit)
        ]

    def _today(self) -> int:
        days.use_zone(self.corpus.zone)
        return days.today().toordinal()

    def _make_match(self, query: str, viewer: Viewer, as_of: int, today: int) -> "_Query":
        view, matcher, meaning = self._view(viewer, as_of)
        question = read_question(query, today, view.years, view.languages)
        return _Query(
            view, matcher.match(question, meaning.cosines(question.typed) if meaning and question.terms else {})
        )

    def _make_view(self, viewer: Viewer, as_of: int) -> "tuple[View, Matcher, Meaning | None]":
        view = View(self.corpus, viewer, as_of)
        if self._vectors is None:
            return view, Matcher(view), None
        from pkmwiki.search.meaning import Meaning

        return view, Matcher(view), Meaning(view, self._vectors)

    def _scores(
        self, asked: "_Query", kinds: list[Kind], limit: int, admits: Admits, wants_answer: bool
    ) -> dict[int, float]:
        view, match = asked.view, asked.match
        if not match.concepts:
            return _scan(view, match.question.text, kinds, limit, admits)
        pages = asked.pages
        scores: dict[int, float] = {}
        for kind in kinds:
            if kind is Kind.USER:
                messages = _message_scores(asked, limit, admits, wants_answer)
                scores |= messages
                if Kind.CLAIM in kinds:
                    # Beside claims, what the user no longer says must not come before what they say now.
                    for number in self.corpus.best(messages, 2 * limit):
                        scores[number] *= _RETIRED_SHARE if status_of(view, number) in RETIRED else 1
                        scores[number] *= pages.persons.message_factor(number)
            elif kind is Kind.CLAIM:
                scores |= pages.claims(limit, admits)
            elif kind not in MESSAGES:
                scores |= pages.pages(kind, limit, admits)
        return scores


class _Query:
    """A query's match and its rankers. `context` asks for hits and for answers, which share that work."""

    def __init__(self, view: View, match: Match) -> None:
        self.view, self.match = view, match

    @cached_property
    def pages(self) -> PageRanker:
        return PageRanker(self.view, self.match)

    @cached_property
    def claimed(self) -> dict[int, float]:
        return self.pages.claimed_messages()

    @cached_property
    def answers(self) -> AnswerRanker:
        return AnswerRanker(self.view, self.match, self.claimed)


def _message_scores(asked: _Query, limit: int, admits: Admits, wants_answer: bool) -> dict[int, float]:
    """On the scale of `Match.totals`, so that messages can be listed among other hits."""
    view, match, corpus = asked.view, asked.match, asked.view.corpus

    def is_ranked_as_said(number: int) -> bool:
        return bool(not wants_answer or corpus.traits[number] & Trait.GROUP) and admits(number)

    said = (
        MessageRanker(view, match, asked.claimed).scores(limit, is_ranked_as_said)
        if view.has_people or not wants_answer
        else {}
    )
    scores = {number: score * _MESSAGE_SHARE for number, score in said.items()}
    if not wants_answer:
        return scores
    ranker = asked.answers
    odds = ranker.scores(limit, admits)
    top, taken = max(odds.values(), default=0.0), Counter[int]()
    for number in corpus.best(odds, len(odds)):
        # Further messages of one exchange give way to other exchanges.
        exchange = number - corpus.in_exchange[number]
        lag = top - odds[number] + _REPEAT * taken[exchange]
        lag += _SHOWN_ALREADY * (corpus.kind[number] == Kind.USER and taken[exchange] > 0)
        taken[exchange] += 1
        scores[number] = max(ranker.best_match, _LEAST_MATCH) * math.exp(-min(lag, 60) / _SPREAD)
    return scores


def _day(text: str | None, otherwise: int) -> int:
    if text and not day_of(text):
        raise PkmwikiError(f"{text!r} is not a date; write it as YYYY-MM-DD")
    return day_of(text) or otherwise


def _admission(view: View, history: bool, period: tuple[int, int] | None, entity_type: str) -> Admits:
    corpus, of_type = view.corpus, set(view.keyed(f"type {entity_type}"))

    def admits(number: int) -> bool:
        kind = corpus.kind[number]
        if period and not period[0] <= corpus.day[number] <= period[1]:
            # A claim that was said again within the dates belongs to them too.
            sayings = view.stored(number)["sayings"] if kind == Kind.CLAIM else ()
            if not any(period[0] <= day_of(at) <= min(period[1], view.as_of) for at, _ in sayings):
                return False
        if kind <= Kind.TOOL:
            return True
        if entity_type and number not in of_type:
            # Django is a tool, but also a topic if chats are filed under it.
            return entity_type == "topic" and bool(view.keyed(f"filed {view.stored(number)['id']}"))
        if kind == Kind.ENTITY:
            # With no claim to show, it is known only from another scope, a proposal or a later day.
            stored = view.stored(number)
            links = (f"about {stored['id']}", f"filed {stored['id']}")
            return bool(stored["text"] or stored["id"] == ME or view.is_whole or any(map(view.keyed, links)))
        return history or status_of(view, number) not in RETIRED

    return admits


def _scan(view: View, text: str, kinds: list[Kind], limit: int, admits: Admits) -> dict[int, float]:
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


def _cures_first(view: View, ranked: Iterable[tuple[int, float]]) -> Iterator[tuple[int, float]]:
    """A first try repeats the words of the question. Where it failed, the reply that worked takes its place."""
    for number, score in ranked:
        cures = view.keyed(cure) if (cure := view.stored(number).get("cure")) else []
        yield from ((found, score) for found in cures)
        yield number, score / 2 if cures else score


def _once_each(view: View, ranked: Iterable[tuple[int, float]]) -> Iterator[tuple[int, float]]:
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
