"""`consolidate --extractor model`: the rules read first, and then the model."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pkmwiki.actions.models.reading import Job, ModelRun
from pkmwiki.actions.models.snapshot import Snapshot, apply_kept_answers, snapshot_of
from pkmwiki.actions.session import Session
from pkmwiki.llm.batch import read_batch, write_batch
from pkmwiki.llm.config import ModelConfig, ModelError, choose_model
from pkmwiki.llm.dispatch import SERVICE_FAULTS, Dispatcher, connect
from pkmwiki.llm.exchange import Ask
from pkmwiki.llm.ordering import within_cap
from pkmwiki.llm.windows import chat_of, find_window
from pkmwiki.store import lock
from pkmwiki.store.settings import user_settings
from pkmwiki.text import digest

Json = dict[str, Any]


class Plan(NamedTuple):
    """What is about to be sent. If reading the chats calls for more articles, those get a plan of their own."""

    to: str
    requests: int
    tokens: int
    cap: int | None
    is_local: bool


def read_with_model(
    root: Path,
    consolidate: Callable[..., Json],
    *,
    dry_run: bool = False,
    reread: bool = False,
    leads: bool = True,
    batch_out: Path | None = None,
    batch_in: Sequence[Path] = (),
    approve: Callable[[Plan], None] | None = None,
    answered: Callable[[int, int], None] | None = None,
    **flags: Any,
) -> Json:
    """Check the model's settings, run the offline `consolidate`, and add the model's part to its result.

    `approve` is shown the plan before anything is sent, and raises to stop it. `flags` are ModelConfig's fields.
    """
    will_call = not (dry_run or batch_out or batch_in)
    config = choose_model(user_settings(), flags, will_call=will_call)
    if batch_out and not config.model:
        raise ModelError("a batch needs the model's name: pass --model NAME")
    ask = connect(config) if will_call else None
    previews: list[Snapshot] = []
    result = consolidate(preview=lambda draft: previews.append(snapshot_of(draft)))
    if result["dry_run"]:
        return _Pass(root, config, result, previews[-1], reread, leads).report()
    with lock.announced(root, "consolidate"):
        snapshot, tally = apply_kept_answers(Session(root))
        work = _Pass(root, config, _merged(result, tally.as_json()), snapshot, reread, leads)
        for path in batch_in:
            work.read_results(path)
        if batch_out:
            work.write_requests(batch_out)
        if ask:
            work.ask(ask, approve or (lambda _: None), answered or (lambda *_: None))
        return work.report()


class _Pass:
    """Chooses the jobs of one run, sends them to a service or a batch file, and reports."""

    def __init__(
        self, root: Path, config: ModelConfig, result: Json, snapshot: Snapshot, reread: bool, leads: bool
    ) -> None:
        self.config, self.result, self.snapshot, self.leads = config, result, snapshot, leads
        self.by_model = config.name if reread else ""
        self.run = ModelRun(root, config, snapshot)
        self.unread = self._unread()
        self.plan = self._plan([*self._chat_jobs(), *self._page_jobs()])
        self.traffic: Json = {"tokens_sent": 0, "tokens_received": 0, "capped": False, "stopped": None}

    def _unread(self) -> Sequence[Job]:
        windows = self.snapshot.unread(self.config.window_tokens, self.by_model)
        return within_cap(windows, self.run.known, self.config.max_tokens, self._cost)

    def _cost(self, job: Job) -> int:
        return self.run.request_for(job).tokens + self.config.overhead

    def _plan(self, jobs: Sequence[Job]) -> Plan:
        config, tokens = self.config, sum(map(self._cost, jobs))
        return Plan(config.command or config.host, len(jobs), tokens, config.max_tokens, config.is_local)

    def _unwritten(self, jobs: Iterable[Job]) -> list[Job]:
        return [job for job in jobs if self.leads and not self.snapshot.writing.answers(job.id, self.by_model)]

    def _chat_jobs(self) -> list[Job]:
        """Claims come before digests, which the rules do better on their own."""
        return [*self.unread, *self._unwritten(self.snapshot.digest_jobs(self.config.window_tokens))]

    def _page_jobs(self) -> list[Job]:
        return self._unwritten(self.snapshot.page_jobs())

    def _apply_answers(self) -> None:
        if self.run.entries:
            self.snapshot, tally = apply_kept_answers(Session(self.run.root), self.snapshot, self.run.entries)
            self.result = _merged(self.result, tally.as_json())
            self.run.entries.clear()
            self.unread = self._unread()

    def ask(self, ask: Ask, approve: Callable[[Plan], None], answered: Callable[[int, int], None]) -> None:
        if self.plan.requests:
            approve(self.plan)
        dispatcher: Dispatcher[Job] = Dispatcher(ask, self.config)
        first = self._chat_jobs()
        try:
            self.run.ask(dispatcher, first, answered)
            self._apply_answers()
            pages = [] if dispatcher.capped or dispatcher.stopped else self._page_jobs()
            if len(pages) > self.plan.requests - len(first):
                approve(self._plan(pages))
            self.run.ask(dispatcher, pages, answered)
        finally:
            self._apply_answers()  # also after Ctrl-C
        faults = [cause for cause in self.run.failed if cause in SERVICE_FAULTS]
        nothing_came = f"{faults[0]}: {self.run.details.get(faults[0], '')}" if faults and not self.run.answered else ""
        self.traffic = {
            "tokens_sent": dispatcher.tokens_sent,
            "tokens_received": dispatcher.tokens_received,
            "capped": dispatcher.capped,
            "stopped": dispatcher.stopped or nothing_came or None,
        }

    def write_requests(self, path: Path) -> None:
        """Articles wait for a batch of their own, as they are made of the claims and digests that this brings."""
        jobs = self._chat_jobs() or self._page_jobs()
        written = write_batch(path, self.run.requests(jobs), self.config)
        tokens = sum(request.tokens for request in written)
        self.traffic["batch"] = {"path": str(path), "requests": len(written), "tokens": tokens}
        self.traffic["capped"] = len(written) < len(jobs)

    def read_results(self, path: Path) -> None:
        chats = {digest(chat.key): chat for chat in self.snapshot.chats}
        digests: dict[str, Job] = {job.id: job for job in self.snapshot.digest_jobs(self.config.window_tokens)}
        # A page's answer is judged by its sources as they are now, so it serves though they have changed.
        pages = {job.id.rpartition("-")[0]: job for job in self.snapshot.page_jobs()}
        replies, windows = {}, []
        for request, reply in read_batch(path):
            if reply.failure:
                self.run.fail(reply.failure, reply.detail)
            else:
                replies[request] = reply
        for request, reply in sorted(replies.items()):
            chat, job = chats.get(chat_of(request)), digests.get(request) or pages.get(request.rpartition("-")[0])
            if chat and (window := find_window(chat, request)):
                windows.append(window)
            elif not job:
                self.run.fail("unknown-request", "it is another wiki's, or its chat has changed or is gone")
            elif not self.snapshot.writing.answers(job.id, self.by_model):
                self.run.take(job, reply)
        for window in sorted(windows, key=lambda window: (window.at or "", window.conversation.key, window.pieces)):
            if not window.is_read(self.snapshot.kept.spans_read(window.conversation.key, self.by_model)):
                self.run.take(window, replies[window.id])
        self._apply_answers()

    def report(self) -> Json:
        model = {
            "name": self.config.name,
            "requests": self.plan.requests,
            "tokens_estimated": self.plan.tokens,
            **self.traffic,
            "answered": self.run.answered,
            "accepted": dict(+self.run.accepted),
            "failed": dict(self.run.failed),
            "errors": self.run.details,
            "unread": len(self.unread),
        }
        rejected = Counter(refusal.cause for refusal in self.run.refusals)
        return {**self.result, "model": model, "rejected": dict(sorted(rejected.items()))}


def _merged(first: Json, second: Json) -> Json:
    lists = {
        key: list({claim["id"]: claim for claim in (*second[key], *first[key], *second[key])}.values())
        for key in ("learned", "changed")
    }
    counts: Counter[str] = Counter(first["counts"]) + Counter(second["counts"])
    return {**first, **lists, "counts": dict(sorted(counts.items())), "run": second["run"] or first["run"]}
