"""A run's steps are those that were needed, in their order, and say where they ran."""

import json

import pytest
from playbooks.scripted import chat, commands_of, run_of

from pkmwiki.importers import read_exports
from pkmwiki.model import Conversation, Parameter
from pkmwiki.playbooks.assembly import assemble
from pkmwiki.playbooks.finding import find_runs


def in_folder(command, folder):
    return f"@ shell_command {json.dumps({'command': command, 'workdir': folder})}\n"


@pytest.mark.parametrize(
    ("root", "folder", "command", "shown"),
    [
        ("/home/dev/app", "/home/dev/app/.cache", "rm -rf ./*", "(cd .cache && rm -rf ./*)"),
        ("/home/dev/app", "/home/dev/app/", "rm -rf ./*", "rm -rf ./*"),
        ("/home/dev/app", "/home/dev/app/app", "rm -rf ./*", "(cd app && rm -rf ./*)"),
        ("/home/dev/app", "/backup/app", "rm -rf ./*", "(cd /backup/app && rm -rf ./*)"),
        ("/home/dev/app", "old files", "rm -rf ./*", "(cd 'old files' && rm -rf ./*)"),
        ("/home/dev/app", "tmp", "ls; rm -rf ./*", "(cd tmp || exit\nls; rm -rf ./*\n)"),
        (
            "C:\\app",
            "C:\\app\\tmp",
            "Remove-Item *",
            "Push-Location tmp -ErrorAction Stop; Remove-Item *; Pop-Location",
        ),
    ],
)
def test_a_step_in_another_folder_says_so(root, folder, command, shown):
    script = "U reset the cache\n" + in_folder("cachectl stop", root) + in_folder(command, folder)
    run = run_of(script, project="app")
    assert commands_of(run) == ["cachectl stop", shown]
    assert run.steps[1].evidence[0].quote == command


def test_a_step_in_a_folder_is_not_merged_with_the_bare_one():
    runs = [
        run_of(f"U reset the cache\n{in_folder('rm -rf ./*', folder)}+ cachectl warm", day)
        for day, folder in enumerate(["tmp", "."], 1)
    ]
    (playbook,) = assemble(runs, [])
    assert "(cd tmp && rm -rf ./*)" in commands_of(playbook)


@pytest.mark.parametrize(
    ("output", "first"),
    [("a b", "(cd tmp && rm -rf ./*)"), ("Shell cwd was reset to /app", "rm -rf ./*")],
)
def test_a_cd_lasts_into_the_next_job_where_the_shell_does(output, first):
    script = f"U what is in there?\n+ cd /app/tmp && ls => {output}\nU reset the cache\n+ rm -rf ./*\n+ cachectl warm"
    (run,) = find_runs(chat(script, project="app")._replace(source="claude-code"))
    assert commands_of(run)[0] == first


@pytest.mark.parametrize(
    "commands",
    [
        ["kubectl config use-context qa", "helm upgrade w .", "kubectl config use-context prod", "helm upgrade w ."],
        ["cd web", "npm ci", "cd ..", "cd api", "npm ci", "cd .."],
        ["export STAGE=qa", "make deploy", "export STAGE=prod", "make deploy"],
        ["make image", "./deploy.sh qa", "make image", "./deploy.sh prod"],
    ],
)
def test_a_command_that_was_needed_twice_stands_twice(commands):
    assert commands_of(run_of("U upgrade the worker\n+ " + "\n+ ".join(commands))) == commands


def test_a_second_go_after_a_failure_counts_once():
    script = "U ship the image\n+ docker build .\n! docker push x\n+ docker login\n+ docker build .\n+ docker push x"
    assert commands_of(run_of(script)) == ["docker login", "docker build .", "docker push x"]


def test_dead_ends_are_pitfalls_and_a_process_id_is_looked_up():
    failure = "! pnpm dev => Error: listen EADDRINUSE :::3000 after {}ms"
    run = run_of(f"""
        U dev server won't start, fix it
        {failure.format(12)}
        + rm -rf node_modules
        {failure.format(15)}
        + git clean -fdx
        {failure.format(11)}
        + lsof -i :3000 => node 48213
        + kill -9 48213
        + pnpm dev => ready""")
    assert commands_of(run) == ["lsof -i :3000", "kill -9 <pid>", "pnpm dev"]
    assert [pitfall.command for pitfall in run.pitfalls] == ["pnpm dev", "rm -rf node_modules", "git clean -fdx"]
    assert run.steps[1].evidence[0].quote == "kill -9 48213"
    assert assemble([run], [])[0].parameters == (Parameter("pid", ("48213",)),)


@pytest.mark.parametrize(
    "rest",
    [
        "! ./app => Error: no such table\n+ ./migrate.sh\n+ ./app",
        "! ./app => Error: no database\n+ sleep 5\n+ ./app",
    ],
    ids=["the error changed", "it took time"],
)
def test_a_step_that_helped_is_no_dead_end(rest):
    run = run_of(f"U start the app\n! ./app => Error: no database\n+ apt install postgresql\n{rest}")
    assert commands_of(run)[0] == "apt install postgresql"


@pytest.mark.parametrize(
    ("look", "command", "shown"),
    [
        ("docker ps => 3f2a9c1b7d4e db", "docker rm -f 3f2a9c1b7d4e", "docker rm -f <container>"),
        (
            "kubectl get pods => api-7d9f8b6c5-x2kqp",
            "kubectl delete pod api-7d9f8b6c5-x2kqp",
            "kubectl delete pod <pod>",
        ),
        ("pgrep node => 411\\n412", "kill -15 411 412", "kill -15 <pid>"),
    ],
)
def test_other_fleeting_values(look, command, shown):
    run = run_of(f"U restart the api\n+ {look}\n+ {command}\n+ ./start.sh")
    assert commands_of(run) == [look.partition(" => ")[0], shown, "./start.sh"]


BACKGROUND = (
    '@ Bash {"command": "npm publish", "run_in_background": true} => Command running in background with ID: b1\n'
)
SESSION = (
    '@ exec_command {"cmd": "npm publish"} => Wall time: 10 seconds\\nProcess running with session ID 7\\nOutput:\n'
)
POLL, WRITE = '@ BashOutput {"bash_id": "b1"} => ', '@ write_stdin {"session_id": 7, "chars": ""} => '
PREPARED = "U release the package\n+ npm version patch\n+ npm run build\n"


@pytest.mark.parametrize(
    "failure",
    [
        BACKGROUND + POLL + "<status>failed</status>\\n<exit_code>1</exit_code>\\n<stderr>npm ERR! 403</stderr>",
        BACKGROUND + "+ git tag v1\n" + POLL + "<status>failed</status>\\n<stderr>\\nnpm ERR! 403\\n</stderr>",
        SESSION + WRITE + "Process running with session ID 7\n" + WRITE + "Process exited with code 1\\nnpm ERR! 403",
    ],
)
def test_a_command_that_fails_later_has_failed(failure):
    assert find_runs(chat(PREPARED + failure)) == []
    run = run_of(f"{PREPARED}{failure}\n+ npm publish --access public")
    assert "npm publish" not in commands_of(run)
    assert [pitfall[:2] for pitfall in run.pitfalls] == [("npm ERR! 403", "npm publish")]


@pytest.mark.parametrize(
    ("script", "is_step"),
    [
        (BACKGROUND + POLL + "<status>completed</status>\\n<exit_code>0</exit_code>", True),
        (BACKGROUND + POLL + "<status>running</status>", True),
        (BACKGROUND + '@ BashOutput {"bash_id": "b2"} => <status>failed</status>', True),
        (SESSION + WRITE + "Process exited with code 0", True),
        (BACKGROUND + '@ KillShell {"shell_id": "b1"} => killed', False),
        (SESSION + '@ write_stdin {"session_id": 7, "chars": "\\u0003"} => Process exited with code 130', False),
    ],
)
def test_other_ends_of_a_long_command(script, is_step):
    run = run_of(PREPARED + script)
    assert ("npm publish" in commands_of(run), run.pitfalls) == (is_step, ())


@pytest.mark.parametrize(("status", "runs"), [("failed", 0), ("completed", 1)])
def test_claude_codes_notice_of_a_failure_is_read(tmp_path, status, runs):
    turns = [("user", "release the package")]
    for command, output in (("npm version patch", ""), ("npm publish", "Command running in background with ID: b1")):
        turns += [
            ("assistant", [{"type": "tool_use", "id": command, "name": "Bash", "input": {"command": command}}]),
            ("user", [{"type": "tool_result", "tool_use_id": command, "content": output}]),
        ]
    turns += [("user", f"<task-notification>\n<task-id>b1</task-id>\n<status>{status}</status>\n</task-notification>")]
    records = (
        {"sessionId": "s", "uuid": f"u{n}", "parentUuid": f"u{n - 1}", "type": role, "message": {"content": content}}
        for n, (role, content) in enumerate(turns)
    )
    (tmp_path / "s.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    (conversation,) = (item for item in read_exports([tmp_path]) if isinstance(item, Conversation))
    assert len(find_runs(conversation)) == runs


@pytest.mark.parametrize(
    "reply",
    ["try again", "ok fixed the token, try now", "renew the login first", "my bad, the vpn was off. all good now"],
)
@pytest.mark.parametrize("addition", [[], ["git push --tags"]])
def test_another_go_and_an_afterthought_are_the_same_job(reply, addition):
    script = (
        f"{PREPARED}! npm publish => npm ERR! 403\nA It failed.\nU {reply}\n+ npm login\n+ npm publish\nA Published."
    )
    run = run_of(script + "".join(f"\nU also push the tags\n+ {command}" for command in addition))
    assert run.goal == "Release the package"
    assert commands_of(run) == ["npm version patch", "npm run build", "npm login", "npm publish", *addition]


def test_an_afterthought_does_not_rename_a_job_that_had_no_title():
    script = "U the usual\n+ npm run build\n+ npm publish"
    assert run_of(script).goal == run_of(script + "\nU also push the tags\n+ git push --tags").goal
