"""Which commands a briefing lists, in any ecosystem. All logs are made up."""

import pytest
from projects.logs import briefing, fails, log, runs, says, user
from support import take

from pkmwiki.toolcalls.operations import operations


@pytest.mark.parametrize(
    ("command", "name", "purpose"),
    [
        ("uv run --frozen --group dev mypy src", "mypy", "typecheck"),
        (".venv/bin/python3.12 -m pytest -q", "pytest", "test"),
        ("poetry run black --check .", "black", "format"),
        ("cargo +nightly fmt --all", "cargo fmt", "format"),
        ("./gradlew clean assembleRelease", "gradlew assembleRelease", "build"),
        ("xcodebuild -scheme App -destination 'name=Phone' test", "xcodebuild test", "test"),
        ("nix develop -c cargo test", "cargo test", "test"),
        ("docker compose -f dev.yml run --rm app bin/rails test", "rails test", "test"),
        ('bash -lc "cd api && npm test"', "npm test", "test"),
        ('$env:CI="1"; .\\gradlew.bat test', "gradlew test", "test"),
        ("node --test", "node --test", "test"),
        ("frobnicate check --all", "frobnicate check", "lint"),
        ("scripts/refresh-fixtures", "refresh-fixtures", "task"),
        ("eslint test", "eslint", "lint"),
        ("pip install pytest", "pip install", ""),
    ],
)
def test_what_a_command_is_for(command, name, purpose):
    assert [part[:2] for part in operations(command)] == [(name, purpose)]


def commands(wiki, tmp_path, *sessions):
    take(wiki, *(log(day, user("Mend the basket."), *parts) for day, parts in enumerate(sessions, 1)))
    return briefing(wiki, tmp_path / "shop").partition("shop: commands\n")[2].partition("\n\n")[0]


def test_an_unknown_command_is_listed_once_it_recurs(wiki, tmp_path):
    told = commands(wiki, tmp_path, [runs("latexmk -pdf a.tex"), runs("zorble a")], [runs("latexmk -pdf a.tex")])
    assert told.startswith("- Also: `latexmk -pdf a.tex` [2 sessions")
    assert "zorble" not in told


def test_a_command_keeps_its_folder_and_what_set_the_shell_up(wiki, tmp_path):
    session = [runs("cd /home/kim/code/shop/api && source .venv/bin/activate && pytest"), runs("cd /srv/x && make")]
    assert commands(wiki, tmp_path, session) == "- Test: `source .venv/bin/activate && pytest` in api/ [2026-03-01]"


def test_runs_of_single_files_give_what_they_share(wiki, tmp_path):
    told = commands(wiki, tmp_path, *([runs(f"uv run pytest tests/test_{name}.py")] for name in "abc"))
    assert told.startswith("- Test: `uv run pytest …` [3 sessions")


def test_a_second_common_form_is_told(wiki, tmp_path):
    session = [runs("go test ./..."), runs("go test -v ./..."), runs("go test -tags=slow ./...")]
    assert "`go test ./...`, or `go test -tags=slow ./...` [" in commands(wiki, tmp_path, session, session)


def test_talk_of_a_command_or_a_test_of_bad_options_does_not_unlist_it(wiki, tmp_path):
    failing = [fails("cargo test", "error: unknown option '--colour'\n1 failed")]
    told = commands(wiki, tmp_path, [runs("cargo test")], failing, *[[says("Now run `cargo test`."), runs("ls")]] * 3)
    assert told == "- Test: `cargo test` [2026-03-01]"


def test_commands_that_the_user_runs_are_marked(wiki, tmp_path):
    session = [user("kim@box:~/shop$ mix test\nit hangs"), runs("ls"), says("Try:\n\n```bash\nmix format\n```")]
    told = commands(wiki, tmp_path, session)
    assert "Test: `mix test` (only spoken of)" in told
    assert "Format: `mix format` (only spoken of)" in told
