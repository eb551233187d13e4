"""Runs, hand edits and rulings, assembled into playbooks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playbooks.scripted import read_cases, run_of

from pkmwiki.model import Evidence, Parameter, Ruling, Run, Step
from pkmwiki.playbooks.assembly import assemble
from pkmwiki.playbooks.finding import find_runs


def release(version, day, extra="", **fields):
    script = f"U release {version}\n+ npm version {version}\n+ npm run build\n{extra}+ npm publish"
    return run_of(script, day, **fields)


def at(day):
    return f"2026-03-{day:02}T12:00:00Z"


def edit(title, steps, day, amends=(), pitfalls=()):
    evidence = (Evidence("edit", f"e{day}", "", "user", at(day), title),)
    typed = tuple(Step(step.text, step.command) for step in steps)
    return Run(f"edit{day}", title, typed, evidence, pitfalls, amends=tuple(run.key for run in amends))


def only(runs, rulings=()):
    (playbook,) = assemble(runs, rulings)
    return playbook


def commands(playbook):
    return [step.command for step in playbook.steps]


def test_a_repeat_adds_evidence_and_what_varied_becomes_a_parameter():
    first = release("1.0.0", 1)
    playbook = only([first, release("1.1.0", 2, "+ git tag v1.1.0\n")])
    assert commands(playbook) == ["npm version <version>", "npm run build", "git tag v<version>", "npm publish"]
    assert playbook.parameters == (Parameter("version", ("1.0.0", "1.1.0")),)
    assert [len(step.evidence) for step in playbook.steps] == [2, 2, 1, 2]
    assert (playbook.id, playbook.title) == (only([first]).id, "Release <version>")


def test_scopes_stay_apart():
    playbooks = assemble([release("1.0.0", 1), release("1.1.0", 2, scope="project:kite")], [])
    assert sorted(playbook.scope for playbook in playbooks) == ["project:kite", "user"]


def test_a_replayed_run_counts_once_in_its_fuller_form():
    full = release("1.0.0", 1)
    assert only([full, full._replace(steps=full.steps[:2]), full]).runs == (full,)


def test_an_edit_wins_and_later_runs_only_extend_it():
    first = release("1.0.0", 1)
    version, _, publish = only([first]).steps
    change = edit("Ship IT", [version, Step("Tell the team"), publish._replace(text="Upload")], 5, [first])
    earlier, later = release("1.1.0", 3, "+ git tag early\n"), release("1.2.0", 9, "+ cosign sign dist\n")
    playbook = only([later, change, earlier, first])
    assert playbook.title == "Ship IT"
    assert commands(playbook) == ["npm version 1.0.0", "cosign sign dist", "", "npm publish"]
    assert playbook.steps[-1].text == "Upload"
    assert playbook.steps[0].evidence[0] == version.evidence[0]
    assert playbook.steps[2].evidence == change.evidence


def test_an_edit_keeps_the_parameters_of_unchanged_steps():
    runs = [release("1.0.0", 1), release("1.1.0", 2)]
    before = only(runs)
    after = only([*runs, edit("Release", before.steps, 5, runs)])
    assert (after.steps, after.parameters) == (before.steps, before.parameters)


def test_an_edit_does_not_remove_a_step_that_it_never_saw():
    first = release("1.0.0", 1)
    change = edit("Release", only([first]).steps, 5, [first])
    earlier, later = (release(f"1.{day}.0", day, "+ cosign sign dist\n") for day in (3, 9))
    assert "cosign sign dist" not in commands(only([first, earlier, change]))
    assert "cosign sign dist" in commands(only([first, earlier, change, later]))


def test_a_removed_pitfall_stays_removed():
    first, later = (release(f"1.{day}.0", day, "! yarn release => no such script\n") for day in (1, 9))
    change = edit("Release", only([first]).steps, 5, [first], (Step("Never on a Friday"),))
    assert [pitfall.text for pitfall in only([first, change, later]).pitfalls] == ["Never on a Friday"]


def test_a_hand_written_playbook_stands_alone():
    playbook = only([edit("Water the plants", [Step("Fill the can")], 1)])
    assert (playbook.title, playbook.steps[0].text, playbook.status) == ("Water the plants", "Fill the can", "current")


@pytest.mark.parametrize(
    ("actions", "run_again", "status"),
    [
        (["retract"], False, "retracted"),
        (["retract"], True, "current"),
        (["reject"], True, "rejected"),
        (["reject", "retract"], True, "rejected"),
        (["reject", "accept"], False, "current"),
    ],
)
def test_rulings(actions, run_again, status):
    runs = [release("1.0.0", 1), *([release("1.1.0", 20)] if run_again else [])]
    rulings = [Ruling(action, runs[0].key, at(day)) for day, action in enumerate(actions, 5)]
    assert only(runs, rulings[::-1]).status == status


def test_a_proposed_run_waits_until_accepted():
    run = release("1.0.0", 1)
    run = run._replace(evidence=tuple(evidence._replace(standing="proposed") for evidence in run.evidence))
    assert only([run]).status == "proposed"
    assert only([run], [Ruling("accept", run.key, at(2))]).status == "current"


RUNS = [
    run._replace(key=f"{case.name}/{run.key}")
    for case in read_cases()
    for chat in case.chats
    for run in find_runs(chat)
]


@given(st.lists(st.sampled_from(RUNS), unique=True, max_size=30))
def test_any_order_gives_the_same_playbooks_and_each_run_once(runs):
    playbooks = assemble(runs, [])
    assert playbooks == assemble(sorted(runs), [])
    assert sorted(run for playbook in playbooks for run in playbook.runs) == sorted(runs)
    assert len({playbook.id for playbook in playbooks}) == len(playbooks)
