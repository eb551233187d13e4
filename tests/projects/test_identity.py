"""A project is its repository."""

import pytest
from projects.logs import briefing, log, repository, runs, says, user, worktree
from support import take

from pkmwiki import Wiki
from pkmwiki.projects.repository import remote_name


def checked(day, folder, command, **fields):
    return log(day, user("Run the tests."), runs(command), folder=folder, **fields)


def deployed(day, folder):
    steps = (runs("pnpm db:reset --force"), runs("docker push r/shop"), runs("kubectl apply -f k8s"))
    return log(
        day,
        user("deploy to staging"),
        *steps,
        says("I deployed to staging after `pnpm db:reset --force`."),
        folder=folder,
    )


def projects(wiki):
    return sorted(entity["name"] for entity in wiki.list("entities") if entity["type"] == "project")


@pytest.mark.parametrize(
    "url",
    [
        "git@example.com:Acme/shop.git",
        "https://kim:secret@example.com/acme/shop/",
        "ssh://git@example.com:22/acme/shop",
    ],
)
def test_a_remote_has_one_name_and_no_login(url):
    assert remote_name(url) == "example.com/acme/shop"


def test_subfolders_worktrees_and_clones_are_one_project(wiki, tmp_path):
    shop = repository(tmp_path / "shop", "git@example.com:acme/shop.git")
    (shop / "api").mkdir()
    folders = [
        shop / "api",
        worktree(shop, tmp_path / "hotfix"),
        repository(tmp_path / "two", "https://example.com/acme/shop"),
    ]
    for day, folder in enumerate(folders, 1):
        take(wiki, checked(day, folder, "make test"))
    assert projects(wiki) == ["shop"]
    Wiki(wiki.root, project=folders[0]).remember("The staging host is called heron.")
    for folder in (shop, *folders):
        assert "`make test` [3 sessions" in briefing(wiki, folder)
        assert "heron" in briefing(wiki, folder)
    assert "heron" in Wiki(wiki.root, scopes="project:shop").context()["text"]


@pytest.mark.parametrize("remotes", [("git@example.com:acme/api.git", "git@example.com:kim/api.git"), ("", "")])
def test_two_repositories_with_one_name_are_two(wiki, tmp_path, remotes):
    work, home = repository(tmp_path / "acme" / "api", remotes[0]), repository(tmp_path / "kim" / "api", remotes[1])
    take(wiki, checked(1, work, "go test ./..."), deployed(2, work), checked(3, home, "cargo test"))
    assert projects(wiki) == ["acme/api", "kim/api"]
    Wiki(wiki.root, project=work).remember("The staging host is called heron.")
    told = briefing(wiki, home) + briefing(wiki, home, "deploy to staging")
    assert "cargo test" in told
    assert [word for word in ("`go test", "heron", "db:reset") if word in told] == []
    assert "heron" in briefing(wiki, work)


def test_logs_from_another_machine_are_matched_by_path_and_name(wiki, tmp_path):
    folders = ("/home/kim/code/shop/api", "/home/kim/code/shop", "/home/kim/code", "/home/kim/code/blog")
    take(wiki, *(checked(day, folder, "make test") for day, folder in enumerate(folders, 1)))
    assert projects(wiki) == ["blog", "code", "shop"]
    assert "[2 sessions" in briefing(wiki, repository(tmp_path / "shop", "git@example.com:acme/shop.git"))
    assert "[2 sessions" in Wiki(wiki.root, scopes="project:api").context()["text"]


def test_one_projects_steps_are_not_offered_in_another_unmarked(wiki, tmp_path):
    take(wiki, deployed(1, "/home/kim/code/shop"))
    assert "[CAUTION: destructive]: `pnpm db:reset --force`" in briefing(wiki, tmp_path / "shop", "deploy to staging")
    assert "db:reset" not in briefing(wiki, tmp_path / "blog", "deploy to staging")
    assert "Deploy to staging (in the project shop)" in wiki.context("deploy to staging")["text"]
    blog = Wiki(wiki.root, project=tmp_path / "blog")
    assert {hit.get("project") for hit in blog.search("deploy to staging")} == {"shop"}
    assert blog.export("skills", tmp_path / "skills")["files"] == []


def test_two_repositories_whose_paths_end_alike_get_names_of_their_own(wiki, tmp_path):
    folders = [repository(tmp_path / owner / "code" / "tides") for owner in ("kim", "lee")]
    take(wiki, *(log(n, user("Add a chart."), runs("make test"), folder=folder) for n, folder in enumerate(folders, 1)))
    assert "## kim/code/tides: commands" in briefing(wiki, folders[0])
    assert "## lee/code/tides: commands" in briefing(wiki, folders[1])
