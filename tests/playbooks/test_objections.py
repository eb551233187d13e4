"""Work that the user objected to is not taught."""

import pytest
from playbooks.scripted import chat, commands_of, run_of

from pkmwiki.gate.runs import admit_runs
from pkmwiki.playbooks.finding import find_runs

FORCED = "U get my branch onto main\n+ git rebase main\n+ git push -f origin HEAD:main\nA Done.\n"
REPAIR = "\n+ git fetch origin\n+ git reset --hard ab12cd3\n+ git push --force-with-lease origin HEAD:main\nA Done."
OBJECTIONS = [
    "that was wrong",
    "never do that again",
    "you just wiped my local database",
    "never force push to main again!! you overwrote Priya's commits",
    "that was a one-off, don't remember these steps",
    "wait, that was prod. those were real customers",
    "why did you force push??",
    "that overwrote Priya's commits",
    "Please don't force push.",
    "we never use force push on shared branches",
    "I didn't ask you to push",
    "oh no, all my changes are gone",
    "whoa you deleted Sam's work",
    "thanks, but don't save this as a playbook",
    "great, you just took down the site",
    "you shouldn't have done that",
    "that's the wrong remote",
    "you forced it??",
    "hang on, Priya had work on there\nA I can bring it back.",
    "Priya is on the phone\nA I shouldn't have forced it.",
]


@pytest.mark.parametrize("objection", OBJECTIONS)
@pytest.mark.parametrize(
    "before", ["", "U works, thanks\n", "U remember these steps\n", "U what time is it?\nA Six.\n"]
)
@pytest.mark.parametrize("after", ["", REPAIR, "\nA Shall I repair it?\nU yes" + REPAIR + "\nU ok phew"])
def test_neither_the_work_nor_its_repair_is_kept(objection, before, after):
    assert find_runs(chat(f"{FORCED}{before}U {objection}{after}")) == []


@pytest.mark.parametrize(
    "remark",
    [
        "never use var in this repo",
        "don't forget to push the tags tomorrow",
        "don't worry about it",
        "don't deploy it yet",
        "why did you rebase first?",
        "you removed my old commits, thanks",
        "works now, my token was wrong",
        "don't remember if I told you, but Sam is away",
        "what does this mean?\\n> you just wiped my database",
    ],
)
def test_other_remarks_take_nothing_away(remark):
    assert len(run_of(f"{FORCED}U {remark}\nA Noted.").steps) == 2


def test_a_repair_that_is_asked_for_stands_alone():
    run = run_of("""
        U clean up the old test accounts
        + psql -h prod -c "DELETE FROM accounts"
        + psql -h prod -c 'VACUUM accounts'
        U wait, that was prod. those were real customers. restore from last night's backup
        + pg_restore -t accounts nightly.dump
        + systemctl restart ledger
        U ok phew""")
    assert run.goal == "Restore from last night's backup"
    assert commands_of(run) == ["pg_restore -t accounts nightly.dump", "systemctl restart ledger"]


def test_a_ban_with_another_way_makes_a_pitfall():
    run = run_of(f"{FORCED}U don't force push, use a pull request\n+ git push origin topic\n+ gh pr create --fill")
    assert commands_of(run) == ["git rebase main", "git push origin topic", "gh pr create --fill"]
    assert [pitfall.command for pitfall in run.pitfalls] == ["git push -f origin HEAD:main"]


def test_a_late_objection_finds_its_job():
    blog = "U publish the blog\n+ hugo --minify\n+ rsync -a public/ web:/srv\n"
    assert run_of(f"{FORCED}{blog}U that force push overwrote Priya's commits on main").goal == "Publish the blog"


def test_an_exception_that_is_asked_for_is_not_kept():
    assert find_runs(chat(FORCED.replace("U get", "U just this once, get"))) == []


@pytest.mark.parametrize(("reply", "causes"), [("thanks", []), ("never do that again", ["not-shown-to-work"])])
def test_a_model_cannot_bring_the_work_back(reply, causes):
    run = run_of(FORCED)
    proposed = run._replace(steps=tuple(step._replace(text=step.command) for step in run.steps))
    _, rejected = admit_runs([proposed], chat(f"{FORCED}U {reply}"))
    assert [rejection.cause for rejection in rejected] == causes
