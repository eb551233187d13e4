"""What counts as word that a cure worked, and which commands only look."""

import pytest
from playbooks.scripted import chat, commands_of, run_of

from pkmwiki.playbooks.finding import find_runs
from pkmwiki.toolcalls.shell import Weight, weigh

TROUBLE = "U my laptop keeps throwing a popup error\n"
ADVISED = TROUBLE + "A Run:\\n```sh\\nsudo lumctl reset\\nsudo systemctl restart lumd\\n```\nU "
DONE = TROUBLE + "+ lumctl reset\n+ systemctl restart lumd\n"


@pytest.mark.parametrize(
    "reply",
    [
        "the error's gone",
        "popup hasn't come back since",
        "doesn't crash any more",
        "that got rid of it",
        "we have sound",
    ],
)
def test_good_news_confirms_advice(reply):
    assert find_runs(chat(ADVISED + reply))


@pytest.mark.parametrize(
    "reply",
    [
        "it works on my other laptop",
        "nice, downloading now",
        "cool, backing the disk up now",
        "we have 3 of these machines",
        "wish that had worked",
        "you're a legend, gonna run it after lunch",
    ],
)
def test_other_news_does_not(reply):
    assert not find_runs(chat(ADVISED + reply))


@pytest.mark.parametrize("start", [ADVISED, DONE + "A I reset it.\nU "], ids=["advised", "done"])
@pytest.mark.parametrize(
    "reply",
    [
        "ugh the popup is back",
        "ok it's crashing again",
        "worked yesterday, dead again today",
        "great, now it won't even start",
        "ok ran it, same",
        "it froze on me again",
        "oh well, worth a try",
    ],
)
def test_bad_news_leaves_no_playbook(start, reply):
    assert not find_runs(chat(start + reply))


@pytest.mark.parametrize(
    "ending",
    [
        "A Nothing I tried changed it.",
        "A It got noisier, so I switched it back.",
        "! lumctl status => no answer\nA The daemon is unreachable.",
    ],
)
def test_an_admitted_defeat_leaves_no_playbook(ending):
    assert not find_runs(chat(DONE + ending))


def test_going_back_is_a_job_when_it_was_asked_for():
    assert run_of("U roll back the shop\n+ shipit activate r41\n+ shipit warm\nA Rolled back to r41.")


def test_a_complaint_is_a_failure_only_when_a_corrected_run_follows():
    first = "U pack the maps\n+ tiler pack maps => layer name is required\n"
    assert len(run_of(first + "+ tiler upload maps").steps) == 2
    run = run_of(first + "+ tiler pack maps -l roads => 9 tiles\n+ tiler upload maps")
    assert commands_of(run) == ["tiler pack maps -l roads", "tiler upload maps"]
    assert [pitfall.text for pitfall in run.pitfalls] == ["layer name is required"]


@pytest.mark.parametrize(
    "command",
    [
        "vulkaninfo",
        "rake db:migrate:status",
        "gpg --list-keys",
        "oc -n a exec b -- ls",
        "gcloud a b c list",
        "git lfs status",
    ],
)
def test_a_look_is_told_by_its_words(command):
    assert weigh(command) is Weight.LOOK


@pytest.mark.parametrize(
    "command",
    [
        "gcloud secrets versions add key",
        "snap install tree",
        "flashrom -w rom.bin --verify",
        "fetcher --show-progress a.iso",
        "mysqlcheck --repair shop",
        "exiftool -all= a.jpg",
        "sysctl -w vm.swappiness=1",
        "python -c 'import shutil; shutil.rmtree(1)'",
    ],
)
def test_a_change_is_not_taken_for_a_look(command):
    assert weigh(command) > Weight.LOOK
