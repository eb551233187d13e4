"""A pasted error brings back what it meant and what ended it."""

import pytest
from projects.logs import briefing, edits, fails, log, runs, says, user
from support import take

from pkmwiki import Wiki

ERROR = "/home/kim/code/shop/db/pool.py:41: OperationalError: no such table: coupons_2024 in the main schema"
CAUSE = "The table is missing because the test database has not had the last migration."
MIGRATED = log(
    1,
    user("Add coupons."),
    fails("pytest", f"{ERROR}\n1 failed"),
    says(CAUSE),
    runs("alembic upgrade head"),
    runs("pytest"),
)


@pytest.mark.parametrize(
    "pasted",
    [
        ERROR,
        "OperationalError: no such table",
        "Traceback (most recent call last):\n  File x\nC:\\work\\shop\\db\\other.py:977: " + ERROR.partition(" ")[2],
    ],
)
def test_the_fix_comes_first_however_the_error_is_pasted(wiki, tmp_path, pasted):
    take(wiki, MIGRATED)
    for told in (briefing(wiki, tmp_path / "shop", pasted), wiki.context(pasted)["text"]):
        assert told.partition("## ")[2].startswith("This error was met before")
        assert CAUSE in told
        assert "What ended it: ran `alembic upgrade head` [" in told
    assert "alembic upgrade head" in wiki.search(pasted)[0]["snippet"]


@pytest.mark.parametrize("query", ["OperationalError: database is locked", "coupons", "how do I add a table?"])
def test_another_error_or_a_question_gets_no_fix(wiki, query):
    take(wiki, MIGRATED)
    assert "met before" not in wiki.context(query)["text"]


def test_another_projects_fix_says_so(wiki, tmp_path):
    take(wiki, MIGRATED)
    assert "in the project shop" in briefing(wiki, tmp_path / "blog", ERROR)
    assert "in the project shop" not in briefing(wiki, tmp_path / "shop", ERROR)
    assert Wiki(wiki.root, project=tmp_path / "blog").search(ERROR)[0]["project"] == "shop"


def test_a_retry_or_a_narrower_run_is_no_fix(wiki):
    flaky, broken = "Error: socket hang up while fetching fixtures", "AssertionError: totals differ by one cent"
    take(
        wiki,
        log(1, user("Check it all."), fails("make test", flaky), runs("make test 2>&1 | tail -5")),
        log(2, user("Check it all."), fails("pytest", broken), runs("pytest tests/test_pages.py")),
    )
    assert "met before" not in wiki.context(flaky)["text"] + wiki.context(broken)["text"]


def test_an_edit_is_a_fix_and_an_error_that_stayed_is_not_confirmed(wiki):
    error = "src/cart.ts(4,2): error TS2532: Object is possibly 'undefined'."
    cause = says("The issue is that `items[0]` is undefined when the cart is empty.")
    take(wiki, log(1, user("Fix the cart."), fails("tsc", error), cause, edits("src/cart.ts", "if (!first) return;")))
    assert "not confirmed" in wiki.context(error)["text"]
    take(
        wiki, log(2, user("Fix the cart."), fails("tsc", error), cause, edits("src/cart.ts", "items?.[0]"), runs("tsc"))
    )
    assert "What ended it: edited src/cart.ts, adding `items?.[0]`" in wiki.context(error)["text"]


def test_an_error_that_the_user_pasted_is_followed_past_a_wrong_guess(wiki):
    error = "api-1  | auth.rejected { reason: 'expired signing key' }"
    parts = (
        user(f"I get this error {error}"),
        edits("a.js"),
        says("I raised the timeout of the login call to ten seconds."),
    )
    parts += (
        user("still the same"),
        edits("keys.js"),
        says("The key cache never refreshed, so I now reload it each hour."),
    )
    take(wiki, log(1, *parts, user("that worked")))
    told = wiki.context("auth.rejected { reason: 'expired signing key' }")["text"].split("\n## ")[1]
    assert "The key cache never refreshed" in told
    assert "not confirmed" not in told


def test_a_bypass_is_marked_wherever_it_is_told(wiki, tmp_path):
    error = "husky - pre-commit script failed: lint found 3 errors in basket"
    parts = (user("Commit it."), fails('git commit -m "x"', error), runs('git commit --no-verify -m "x"'))
    take(wiki, log(1, *parts), log(2, *parts))
    for told in (briefing(wiki, tmp_path / "shop"), wiki.context(error)["text"], wiki.search(error)[0]["snippet"]):
        line = next(line for line in told.splitlines() if "--no-verify" in line)
        assert "CAUTION: a bypass" in line


def test_a_broken_command_or_a_huge_query_does_no_harm(wiki):
    take(wiki, MIGRATED, log(2, user("Try it."), fails('" " | (( <<EOF', "Error: unexpected end of file"), runs('" "')))
    assert "alembic upgrade head" in wiki.context(f"{ERROR}\n{'x' * 20_000}")["text"]


@pytest.mark.parametrize("is_pasted", [False, True])
def test_an_error_in_no_known_wording_is_found_in_its_log(wiki, tmp_path, is_pasted):
    line, cause = "ledger_sync: 3 rows went astray near shard 9", "The rows are dropped because the shard map is stale."
    met = user(f"Look:\n{line}") if is_pasted else [*user("Sync the ledger."), *runs("./sync.sh", line)]
    take(wiki, log(1, met, says(cause), edits("shards.toml")))
    told = briefing(wiki, tmp_path / "shop", "ledger_sync: 41 rows went astray")
    assert told.partition("## ")[2].startswith("This error was met before")
    assert cause in told


def test_a_task_that_was_given_before_is_no_error(wiki, tmp_path):
    task, cause = "Add a wish list to the basket", says("The list is empty because the basket has no owner yet.")
    take(wiki, log(1, user(task), runs(f'git commit -m "{task}"', f"[main 1a2b3c4] {task}"), cause, edits("a.py")))
    assert "met before" not in briefing(wiki, tmp_path / "shop", task)


def test_of_a_pipeline_only_the_part_that_changed_is_the_fix(wiki):
    error = "cat: illegal option -- A"
    take(wiki, log(1, user("Look."), fails("head -9 a.py | cat -A", error), runs("head -9 a.py | cat -vet")))
    assert "What ended it: ran `cat -vet` [" in wiki.context(error)["text"]
