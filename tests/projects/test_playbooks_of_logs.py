"""What a coding agent's log gives, and does not give, as playbooks."""

import pytest
from playbooks.scripted import chat, commands_of, run_of
from projects.logs import edits, fails, log, runs, user
from support import DEPLOY, take

from pkmwiki.importers.wrappers import user_turn
from pkmwiki.model import Message
from pkmwiki.playbooks.finding import find_runs
from pkmwiki.toolcalls import operations, shell


def steps(playbook):
    return [step["command"] or step["text"] for step in playbook["steps"]]


def release(day, version, *commit):
    return log(
        day,
        user(f"release version {version}"),
        edits("package.json", f'"version": "{version}",'),
        *commit,
        runs(f"git tag v{version}"),
        runs("git push --tags 2>&1 | head -100"),
    )


def test_a_bypass_is_never_a_step_and_its_run_waits_for_review(wiki, tmp_path):
    take(
        wiki,
        release(1, "1.2.0", fails('git commit -am "1.2.0"', "3 failed"), runs('git commit --no-verify -am "1.2.0"')),
    )
    (playbook,) = wiki.list("playbooks")
    assert playbook["status"] == "proposed"
    assert "--no-verify" not in " ".join(steps(playbook))
    assert wiki.export("skills", tmp_path / "skills")["files"] == []


def test_a_release_can_be_followed_for_the_next_version(wiki):
    take(
        wiki,
        release(1, "1.2.0", runs('git commit -am "1.2.0"', "Task 2 failed\n 14 pass\n 0 fail\n[main 1a2b3c4] 1.2.0")),
    )
    (playbook,) = wiki.list("playbooks")
    assert (playbook["title"], playbook["status"]) == ("Release version <version>", "current")
    assert steps(playbook) == [
        'Edit package.json: write `"version": "<version>",`',
        'git commit -am "<version>"',
        "git tag v<version>",
        "git push --tags",
    ]


def test_one_off_work_gives_only_the_routine_once_it_has_settled(wiki):
    def session(day, *more):
        checks = (runs("cargo test 2>&1 | tail"), runs(f"cargo test --test t{day}"), runs("cargo clippy"), *more)
        return log(
            day, user("add a page"), edits(f"src/p{day}.rs"), *checks, runs(f'git add . && git commit -m "{day}"')
        )

    take(wiki, session(1, runs("./scripts/try_it.sh"), runs("cargo build")))
    assert [playbook["status"] for playbook in wiki.list("playbooks")] == ["proposed"]
    take(wiki, session(2), session(3), session(4))
    (playbook,) = wiki.list("playbooks")
    assert (playbook["title"], playbook["status"]) == ("Check a change and commit it", "current")
    assert steps(playbook) == ["cargo clippy", "cargo test", "git add <files>", 'git commit -m "<message>"']
    assert wiki.check() == []


def test_a_remark_does_not_name_the_job():
    assert run_of("U That would be great\n+ hugo --minify\n+ rsync -a public/ web:/srv").goal == "Sync the files"


def test_a_notice_and_the_sentence_after_it_are_not_the_users():
    text = "<task-notification><status>completed</status></task-notification>\nRead the output file to get the result."
    assert [message.origin for message in user_turn(Message("m", "user", text))] == ["injected"]


def test_looking_on_another_host_is_no_procedure():
    look = 'ssh web "cd /opt/app && docker compose -f s.yml logs {}"'
    assert find_runs(chat(f"U the site is down\n+ {look.format('api')}\n+ {look.format('db')}\nU works now")) == []


@pytest.mark.parametrize("command", ["make build & make test", "make build <<EOF\nrm -rf x\nEOF\nmake test"])
def test_each_command_of_a_list_is_read(command):
    assert shell.simple_commands(command) == [["make", "build"], ["make", "test"]]


@pytest.mark.parametrize(
    ("command", "name", "purpose"),
    [
        ("uv run pytest -q", "pytest", "test"),
        ("./gradlew :app:assembleDebug", "gradlew :app:assembleDebug", "build"),
        ("pnpm --filter web type-check", "pnpm type-check", "typecheck"),
        ("python manage.py runserver 8000", "manage.py runserver", "run"),
        ("bundle exec rubocop", "rubocop", "lint"),
        ("docker compose -f dev.yml up -d", "docker compose up", "run"),
        ("pip install -r requirements.txt", "pip install", "setup"),
        ("pip install requests", "pip install", ""),
        ("just docs", "just docs", "task"),
    ],
)
def test_a_command_is_known_by_its_operation(command, name, purpose):
    assert operations.operations(command)[0][:2] == (name, purpose)


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        ("HUSKY=0 git push", "bypass"),
        ("git commit -nm wip", "bypass"),
        ('git commit -m "Explain --no-verify and rm -rf"', ""),
        ("git push --force-with-lease", ""),
        ("cd a && git reset --hard origin/main", "destructive"),
        ('psql -c "DROP TABLE carts"', "destructive"),
    ],
)
def test_a_risky_command_is_recognised(command, warning):
    assert operations.warning(command) == warning


def test_a_skill_escapes_arguments_and_goes_with_its_playbook(wiki, tmp_path):
    take(
        wiki,
        DEPLOY,
        log(
            1,
            user("rotate the logs"),
            runs("ls | awk '{print $1}' > old"),
            runs("logrotate -f r.conf"),
            runs("systemctl reload nginx"),
        ),
    )
    folder = tmp_path / "skills"
    wiki.export("skills", folder)
    assert "{print \\$1}" in (folder / "rotate-the-logs" / "SKILL.md").read_text()
    (folder / "mine").mkdir()
    (folder / "mine" / "SKILL.md").write_text("My own skill.")
    wiki.retract("Rotate the logs")
    wiki.export("skills", folder)
    assert sorted(path.name for path in folder.iterdir()) == ["deploy-the-api-to-staging", "mine"]


def test_a_step_keeps_what_its_output_is_needed_for():
    piped = "pg_dump shop 2>&1 | grep -v NOTICE | gzip > shop.gz"
    assert commands_of(run_of(f"U back up the shop\n+ {piped}\n+ scp shop.gz nas: 2>&1 | tail -1")) == [
        piped,
        "scp shop.gz nas:",
    ]


def test_one_check_on_chosen_files_and_a_commit_are_a_routine(wiki):
    def session(day):
        saving = runs(f'git commit -am "Day {day}" && git push')
        return log(day, user("Mend it."), edits("a.py"), runs(f"uv run pytest tests/test_{day}.py"), saving)

    take(wiki, session(1), session(2), session(3))
    [routine] = wiki.list("playbooks", status="current")
    assert [step["command"] for step in routine["steps"]] == [
        "uv run pytest <files>",
        'git commit -m "<message>"',
        "git push",
    ]
    assert wiki.check() == []


@pytest.mark.parametrize("bypass", ["mvn deploy -DskipTests", "cargo publish --allow-dirty", "./ship.sh --skip-tests"])
def test_publishing_without_its_checks_is_never_a_step(wiki, bypass):
    failing = fails(bypass.rpartition(" ")[0], "2 tests failed")
    take(
        wiki,
        log(1, user("Publish the package."), failing, runs(bypass), runs("git tag v1.2.0"), runs("git push --tags")),
    )
    [playbook] = wiki.list("playbooks")
    assert playbook["status"] == "proposed"
    assert bypass not in [step["command"] for step in playbook["steps"]]
