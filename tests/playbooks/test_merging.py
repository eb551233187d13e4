"""Merged runs never read as a procedure that nobody ran."""

from itertools import permutations

import pytest
from playbooks.scripted import commands_of, run_of

from pkmwiki.model import Evidence, Run, Step
from pkmwiki.playbooks.assembly import assemble


def merged(*scripts):
    runs = [run_of(script, day) for day, script in enumerate(scripts, 1)]
    (playbook,) = assemble(runs, [])
    assert all(assemble(order, []) == [playbook] for order in permutations(runs))
    return playbook


def deploy(version, place, extra=""):
    return (
        f"U deploy {version} to {place}\n+ docker push shop:{version}\n{extra}+ kubectl -n {place} apply -f shop.yaml"
    )


RESET = "+ pnpm db:reset --env staging\n"


def test_a_step_of_some_runs_says_which_and_keeps_its_target():
    playbook = merged(deploy("1.4.0", "staging", RESET), deploy("1.5.0", "prod"), deploy("1.6.0", "staging", RESET))
    assert [step[:2] for step in playbook.steps[:2]] == [
        ("Push the image", "docker push shop:<version>"),
        ("Run pnpm db:reset (only in some runs: environment staging)", "pnpm db:reset --env staging"),
    ]
    assert merged(deploy("1.4.0", "staging", RESET), deploy("1.5.0", "prod")).steps[1][:2] == playbook.steps[1][:2]


def test_values_that_do_not_tell_the_runs_apart_are_not_given():
    playbook = merged(deploy("1.4.0", "staging", RESET), deploy("1.4.0", "staging"), deploy("1.5.0", "prod"))
    assert playbook.steps[1].text == "Run pnpm db:reset (only in some runs)"


def test_a_flag_of_some_runs_is_marked():
    playbook = merged(deploy("1.5.0", "prod"), deploy("1.6.0", "staging") + " --force")
    assert playbook.steps[1].text == "Run kubectl (--force only in some runs: environment staging)"


def test_a_mark_survives_an_edit_once():
    scripts = deploy("1.4.0", "staging", RESET), deploy("1.5.0", "prod")
    before = merged(*scripts)
    said = (Evidence("edit", "e", "", "user", "2026-03-05T12:00:00Z", "Ship"),)
    typed = tuple(Step(*step[:2]) for step in before.steps)
    edit = Run("edit", "Ship", typed, said, amends=tuple(run.key for run in before.runs))
    (after,) = assemble([*before.runs, edit, run_of(deploy("1.6.0", "staging", RESET), 9)], [])
    assert [step[:2] for step in after.steps] == [step[:2] for step in before.steps]


def test_values_that_swap_places_are_two_parameters():
    script = "U move traffic to {1}\n+ lb drain --pool {0}\n+ lb enable --pool {1}"
    playbook = merged(script.format("blue", "green"), script.format("green", "blue"))
    assert commands_of(playbook) == ["lb drain --pool <pool>", "lb enable --pool <pool-2>"]
    assert playbook.title == "Move traffic to <pool-2>"


UPGRADE = "U upgrade the database\n{}\n+ alembic upgrade head\n+ systemctl restart api"
WORKED, FAILED = UPGRADE.format("+ ./backup.sh"), UPGRADE.format("! ./backup.sh => Error: timed out")
EXCUSED = UPGRADE.format("! ./backup.sh => Error: timed out\nU skip it just this once, I took a snapshot by hand")


@pytest.mark.parametrize(
    ("scripts", "first"),
    [
        ([WORKED, EXCUSED, EXCUSED], "./backup.sh"),
        ([EXCUSED], "./backup.sh"),
        ([WORKED, FAILED], "./backup.sh"),
        ([WORKED, FAILED, WORKED, FAILED], "./backup.sh"),
        ([WORKED, FAILED, FAILED], "alembic upgrade head"),
        ([WORKED, UPGRADE.format("! ./backup.sh => Error: gone\n+ make backup")], "make backup"),
    ],
)
def test_one_failure_does_not_remove_a_step(scripts, first):
    assert commands_of(merged(*scripts))[0] == first


@pytest.mark.parametrize(
    ("projects", "titles"),
    [
        (("blog", "shop"), ["Deploy (blog)", "Deploy (shop)"]),
        (("", ""), ["Deploy (fly deploy)", "Deploy (rsync)"]),
    ],
)
def test_one_name_for_unrelated_commands_gives_two_playbooks(projects, titles):
    scripts = "+ hugo --minify\n+ rsync -a public/ web:/srv", "+ pnpm migrate:prod\n+ fly deploy"
    runs = [
        run_of(f"U ship it\n{script}\nU remember the deploy steps", day, project=project)
        for day, (script, project) in enumerate(zip(scripts, projects, strict=True), 1)
    ]
    assert sorted(playbook.title for playbook in assemble(runs, [])) == titles
