"""Whatever happens to a wiki, in whatever order, no hand-written text is lost and `check` stays clean."""

import shutil
import tempfile
from contextlib import suppress
from itertools import count, pairwise
from pathlib import Path
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
from support import (
    DEPLOY,
    GHENT,
    PORT,
    SISTER,
    TURKU,
    append,
    change,
    chat,
    clone,
    contents,
    errors,
    knowledge,
    statuses,
    take,
)

from pkmwiki import RefusedError, Wiki
from pkmwiki.store import files

CHATS = [
    TURKU,
    GHENT,
    SISTER,
    PORT,
    DEPLOY,
    chat("back", "09-01", "i live in Turku", "My sister is a nurse."),
    chat("nurse", "02-01", "My sister is a nurse.", "We use Slack for team chat."),
    chat("discord", "08-01", "Actually, we switched from Slack to Discord"),
    chat("new port", "08-02", "The production database now listens on port 5433"),
    chat("nurse", "02-01", "My brother Emrik is a nurse.", "We use Slack for team chat.", "thanks"),
    {"id": "undated", "messages": [{"role": "user", "content": "My favorite tea is sencha."}]},
]
CONFLICT_MARKS = [" (conflicted copy 2026-01-02)", ".sync-conflict-20260102-030405-ABCDEFG"]
picks = st.integers(0, 50)


class Crash(BaseException):
    pass


class AnyHistory(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.numbers = Path(tempfile.mkdtemp()), count()
        self.wiki = Wiki(self.folder / "wiki")
        take(self.wiki, TURKU, SISTER)
        self.prose, self.said = [], {}  # for each statement, the run that took it in

    def teardown(self):
        shutil.rmtree(self.folder)

    def pick(self, pattern, number):
        paths = sorted(self.wiki.root.glob(f"content/{pattern}"))
        return paths[number % len(paths)] if paths else None

    @rule(chats=st.lists(st.sampled_from(CHATS), min_size=1, max_size=3))
    def import_chats(self, chats):
        take(self.wiki, *chats)

    @rule(number=picks, inside=st.booleans())
    def write_prose(self, number, inside):
        path, text = self.pick("[cep]*/**/*.md", number), f"Words of my own, number {next(self.numbers)}."
        if inside:
            change(path, "\n<!-- pkmwiki:end", f"\n{text}\n\n<!-- pkmwiki:end")
        else:
            append(path, f"\n{text}\n")
        self.prose.append(text)
        self.wiki.consolidate()

    @rule(number=picks, how=st.sampled_from(["add", "reword", "delete"]))
    def edit_a_bullet(self, number, how):
        path, text = self.pick("entities/*.md", number), f"The album has the stamp Opus{next(self.numbers)}x"
        live = path.read_text().partition("<details>")[0].partition("\n## Inferred")[0]
        bullets = [line for line in live.splitlines(True) if line.startswith("- ") and "](../claims/" in line]
        if bullets:
            old = bullets[number % len(bullets)]
            new = {"add": f"{old}- {text}\n", "reword": f"- {text} {old[old.rindex('[') :]}", "delete": ""}
            change(path, old, new[how])
            run = self.wiki.consolidate()["edits"]["run"]
            self.said |= {} if how == "delete" else {text: run}

    @rule()
    def remember(self):
        text = f"I own the painting Opus{next(self.numbers)}x"
        self.wiki.remember(text)
        self.said[text] = next(run["id"] for run in self.wiki.log() if run["counts"])

    @rule(one=picks, other=picks)
    def merge(self, one, other):
        entities = self.wiki.list("entities")
        with suppress(RefusedError):
            self.wiki.merge(entities[one % len(entities)]["id"], entities[other % len(entities)]["id"])

    @rule()
    def undo(self):
        with suppress(RefusedError):
            undone = self.wiki.undo()["undone"]
            self.said = {text: run for text, run in self.said.items() if run != undone}

    @rule()
    def reset(self):
        self.unchanged_by(self.wiki.reset)

    @rule()
    def delete_the_cache(self):
        self.unchanged_by(lambda: shutil.rmtree(self.wiki.root / ".pkmwiki/cache"))

    @rule()
    def move_to_a_clone(self):
        self.unchanged_by(lambda: setattr(self, "wiki", clone(self.wiki, f"clone-{next(self.numbers)}")))

    @rule(one=st.sampled_from(CHATS), at_write=st.integers(0, 6))
    def crash(self, one, at_write):
        writes, replace = count(), files.replace

        def failing(*arguments, **options):
            if next(writes) == at_write:
                raise Crash
            replace(*arguments, **options)

        with patch.object(files, "replace", failing), suppress(Crash):
            take(self.wiki, one)

    @rule(
        chats=st.lists(st.sampled_from(CHATS), min_size=1, max_size=2),
        verdict=st.sampled_from(["", "retract", "correct"]),
        meanwhile=st.lists(st.sampled_from(["search", "check", "consolidate", "remember"]), min_size=1, max_size=3),
        random=st.randoms(use_true_random=False),
    )
    def sync_from_another_copy(self, chats, verdict, meanwhile, random):
        """Its files arrive one by one, in any order, while this copy goes on being read and written."""
        base, other = contents(self.wiki), clone(self.wiki, f"other-{next(self.numbers)}")
        take(other, *chats)
        current = [claim for claim in other.list("claims", status="current") if "Opus" not in claim["text"]]
        if verdict and current:
            getattr(other, verdict)(random.choice(current)["id"], *["I keep bees."] * (verdict == "correct"))
        sent = contents(other)
        paths = sorted(path for path in sent if sent[path] != base.get(path))
        random.shuffle(paths)
        commands = {random.randint(0, len(paths)): command for command in meanwhile}
        copies = {}
        for position, path in enumerate(paths):
            self.carry_on(commands.get(position))
            copies |= self.deliver(path, base.get(path), sent[path], random)
        for path in base.keys() - sent.keys():
            (self.wiki.root / path).unlink(missing_ok=True)
        self.wiki.consolidate()

        reported = {problem["path"] for problem in self.wiki.check() if problem["code"] == "duplicate-id"}
        for path, data in copies.items():
            assert (self.wiki.root / path).read_bytes() == data
            assert path in reported
            (self.wiki.root / path).unlink()
        if copies:
            self.wiki.reset()  # brings back evidence that only the losing side of a conflict had
        assert statuses(other).items() <= statuses(self.wiki).items()

    def carry_on(self, command):
        before = contents(self.wiki)
        if command == "remember":
            self.remember()
        elif command:
            getattr(self.wiki, command)(*["live"] * (command == "search"))
        assert command in ("consolidate", "remember") or contents(self.wiki) == before

    def deliver(self, path, base, theirs, random):
        """Returns the conflicted copy, if both sides changed the file. Either side may win."""
        file = self.wiki.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        ours = file.read_bytes() if file.exists() else base
        if ours in (base, theirs):
            file.write_bytes(theirs)
            return {}
        winner, loser = random.sample([ours, theirs], 2)
        copy = file.with_stem(file.stem + random.choice(CONFLICT_MARKS))
        file.write_bytes(winner)
        copy.write_bytes(loser)
        return {copy.relative_to(self.wiki.root).as_posix(): loser}

    def unchanged_by(self, action):
        before = knowledge(self.wiki)
        action()
        assert knowledge(self.wiki) == before

    @invariant()
    def nothing_is_lost_and_check_is_clean(self):
        assert errors(self.wiki) == []
        claims = " ".join(claim["text"] for claim in self.wiki.list("claims"))
        pages = contents(self.wiki)
        everything = b"".join(pages.values()).decode()
        assert [text for text in self.prose if text not in everything] == []
        assert [text for text in self.said if text not in claims] == []
        # Writing only the pages that changed must give what writing all of them would.
        fresh = clone(self.wiki, f"check-{next(self.numbers)}")
        fresh.consolidate()
        assert contents(fresh) == pages


TestAnyHistory = AnyHistory.TestCase
TestAnyHistory.settings = settings(max_examples=15, stateful_step_count=14)


@settings(max_examples=12)
@given(order=st.permutations(CHATS), cuts=st.sets(st.integers(1, len(CHATS) - 1), max_size=4))
def test_any_order_and_grouping_gives_the_same_claims(order, cuts):
    with tempfile.TemporaryDirectory() as folder:
        at_once, in_groups = Wiki(Path(folder, "a")), Wiki(Path(folder, "b"))
        take(at_once, *CHATS)
        bounds = [0, *sorted(cuts), len(order)]
        for start, end in pairwise(bounds):
            take(in_groups, *order[start:end])
        assert knowledge(in_groups) == knowledge(at_once)
        assert in_groups.list("playbooks") == at_once.list("playbooks")
