"""Each benchmark on a few made-up cases, some labelled wrongly on purpose, so that its figures are known."""

import gzip
import json
import os
import subprocess
import sys

import pytest
from support import DEPLOY, REPOSITORY, TURKU, chat, contents, export, git, take

from pkmwiki import Wiki


def benchmark(name, *arguments):
    command = [sys.executable, REPOSITORY / "benchmarks" / f"{name}.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def figures(name, folder, *arguments):
    done = benchmark(name, "--data", folder, *arguments)
    assert done.returncode == 0, done.stderr
    return {key: float(value) for key, value in (pair.split("=") for pair in done.stdout.splitlines()[-1].split())}


def said(text, **labels):
    return {"role": "user", "text": text, **labels}


def history(*questions):
    chats = [
        chat("a", "01-01", {"id": "old", "role": "user", "content": "The billing deadline is April 30."}),
        chat("b", "02-01", {"id": "new", "role": "user", "content": "The billing deadline is now May 15."}),
        chat("c", "03-01", {"id": "tea", "role": "user", "content": "My favorite tea is genmaicha."}),
    ]
    return {"conversations": chats, "questions": [{"category": "made up", **question} for question in questions]}


def test_extraction(tmp_path):
    rows = [
        {"text": "I live in Turku.", "label": "keep", "facts": ["live in Turku"], "entities": {"Turku": "place"}},
        {"text": "My name is Ada.", "label": "keep", "facts": ["owns a yacht"]},
        {"text": "What is a monad?", "label": "skip"},
        {"text": "I prefer tabs.", "label": "skip"},
        {"text": "I own a canoe.", "label": "either", "facts": ["never scored"]},
    ]
    export(tmp_path, *rows, name="messages.jsonl")
    found = figures("extraction", tmp_path)
    halves = dict.fromkeys(["recall", "false_rate", "on_target"], 0.5)
    assert found == found | halves | dict.fromkeys(["grounded", "polarity", "entity_recall", "entity_type"], 1)


def test_stories_with_their_parts_and_bars(tmp_path):
    moved = [said("I live in Turku.", outdated=["Turku"]), said("I moved to Ghent.", current=["Ghent"])]
    stories = [
        {"id": "moved", "kind": "replace", "messages": moved},
        {"id": "asked", "kind": "quiet", "messages": [said("What is a monad?", nothing=True)]},
        {"id": "wrong", "kind": "replace", "messages": [said("I live in Turku.", outdated=["Turku"])]},
    ]
    export(tmp_path, *stories, name="stories.jsonl")
    assert figures("stories", tmp_path, "--part", "tuned", "--bar", "all>=1") == {"all": 1, "replace": 1, "quiet": 1}
    short = benchmark("stories", "--data", tmp_path, "--part", "held-out", "--bar", "all>=0.5", "-v")
    assert short.stdout == "wrong: 'Turku' is current\nall=0.000 replace=0.000\n"
    assert (short.returncode, short.stderr) == (1, "all=0.000 (want >=0.5)\n")


def test_playbooks(tmp_path):
    steps = ["docker build -t api .", "docker push api", "helm upgrade api ./chart -n staging"]
    runs = [{"role": "run", "tool": "bash", "arguments": {"command": step}, "result": "", "ok": True} for step in steps]
    case = {"id": "deploy", "chats": [[said("deploy the api to staging"), *runs]], "playbooks": 1, "steps": steps}
    cases = [case | {"kind": "right"}, case | {"kind": "reversed", "steps": steps[::-1]}]
    export(tmp_path, *cases, name="playbooks.jsonl")
    assert figures("playbooks", tmp_path) == {"all": 0.5, "right": 1, "reversed": 0}


def test_retrieval(tmp_path):
    changed = {"text": "When is the billing deadline?", "evidence": ["new"], "stale": ["old"]}
    unfindable = {"text": "zzyzx", "evidence": ["tea"]}
    rows = [history(unfindable), history(changed, unfindable)]
    (tmp_path / "beam.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, rows)).encode()))
    expected = {"recall": 0.5, "plain": 0.5, "by_chat": 0.5, "newest": 1, "margin": 0}
    assert figures("retrieval", tmp_path, "beam", "--part", "held-out") == expected


@pytest.mark.skipif(not hasattr(os, "wait4"), reason="the speed benchmark is for Unix")
def test_speed(tmp_path):
    export(tmp_path, history(), name="beam.jsonl")
    found = figures("speed", tmp_path)
    assert set(found) >= {"consolidate", "again", "one_more", "check", "search", "build", "peak_mb", "site_ratio"}
    assert min(found.values()) > 0


@pytest.mark.skipif(not hasattr(os, "wait4"), reason="the scale benchmark is for Unix")
def test_scale(tmp_path):
    found = figures("scale", tmp_path, "--chats", "6", "--turns", "1")
    assert set(found) >= {"remember_growth", "old_chat_growth", "hand_edit_growth", "briefing_ratio", "peak_mb"}
    assert min(found.values()) > 0


def test_serve_leaves_the_wiki_alone(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    take(wiki, TURKU)
    before = contents(wiki)
    done = benchmark("serve", wiki.root)
    assert "edit_ratio=" in done.stdout, done.stderr
    assert contents(wiki) == before


def test_missing_data_is_named(tmp_path):
    done = benchmark("retrieval", "locomo", "--data", tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith(f"{tmp_path / 'locomo-tune.jsonl'}: no such file")


def in_a_clone(tmp_path, content):
    """The part of a label row that points at a file with this content."""
    clone = tmp_path / "clones/made+up"
    clone.mkdir(parents=True)
    git(clone, "init")
    (clone / "file").write_text(content)
    return {
        "id": "one",
        "repository": "made/up",
        "files": {"chats.json": git(clone, "hash-object", "-w", "file").stdout.strip()},
    }


def test_histories(tmp_path):
    def talk(name, question, answer):
        turns = [
            {"uuid": f"{name}-q", "sender": "human", "text": question},
            {"uuid": f"{name}-a", "sender": "assistant", "text": answer},
        ]
        return {"uuid": name, "name": f"Sourdough {name}", "created_at": "2025-03-01T09:00:00Z", "chat_messages": turns}

    chats = [
        talk("starter", "I live in Turku. How do I feed a sourdough starter?", "Feed it rye flour twice a day."),
        talk("crust", "I prefer tabs. Why is my sourdough crust pale?", "Bake it with steam at 250 degrees."),
    ]
    labels = {
        "facts": {"starter-q": [[2, 15], [17, 30]]},
        "either": [],
        "groups": [{"names": ["sailing"], "chats": ["absent"]}],
        "questions": [
            {"text": "What makes a crust brown?", "chats": ["crust"], "answer": ["with steam"]},
            {"text": "Which knot holds a boat?", "chats": ["absent"], "answer": ["bowline"]},
        ],
    }
    export(tmp_path, in_a_clone(tmp_path, json.dumps(chats)) | labels, name="histories.jsonl")
    found = figures("histories", tmp_path, "--clones", tmp_path / "clones")
    assert found == found | dict.fromkeys(["stray", "on_target", "recall", "found", "answered"], 0.5) | {"grouped": 0}


def test_projects(tmp_path):
    log = DEPLOY | {"folder": "/home/ada/tides"}
    needs = [{"kind": "recent", "all": [["deploy the api"]]}, {"kind": "recent", "all": [["paint the shed"]]}]
    labels = {
        "project": "tides",
        "needs": needs,
        "procedures": [["docker build", "helm upgrade"], ["make"]],
        "never": ["docker push"],
    }
    export(tmp_path, in_a_clone(tmp_path, json.dumps(log)) | labels, name="projects.jsonl")
    found = figures("projects", tmp_path, "--clones", tmp_path / "clones")
    assert found == found | {"recent": 0.5, "procedures": 0.5, "harmful": 1}
