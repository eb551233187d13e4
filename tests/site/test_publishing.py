"""The workflow's job that sends the public site to a repository of its own."""

import os
import subprocess

import yaml

from pkmwiki.site.ci import is_unedited_workflow, workflow


def test_only_the_built_site_is_pushed_and_a_withdrawn_page_leaves_no_history(tmp_path, program):
    steps = yaml.safe_load(workflow(publish=True))["jobs"]["publish-elsewhere"]["steps"]
    build, push = (step for step in steps if "run" in step)
    assert 'build --public --out "$RUNNER_TEMP/site"' in build["run"]

    def shell(script, folder=tmp_path):
        environment = {**os.environ, "RUNNER_TEMP": str(tmp_path)}
        done = subprocess.run([program("bash"), "-ec", script], cwd=folder, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode().split()

    program("git")
    shell(
        "git init public && cd public && touch README.md && git add . && git -c user.name=a -c user.email=a commit -mx"
    )
    for page in ("withdrawn.html", "index.html"):
        shell(f"rm -rf site wiki && mkdir site wiki && touch site/{page} wiki/transcript.md")
        shell(f"git clone public wiki/{push['working-directory']}")
        shell(push["run"], tmp_path / "wiki" / push["working-directory"])
    assert shell("git -C public log --format= --name-only gh-pages") == [".nojekyll", "index.html"]


def test_a_workflow_is_replaced_only_if_unedited():
    assert is_unedited_workflow(workflow(publish=True).replace("\n", "\r\n"))
    assert not is_unedited_workflow(workflow(publish=True) + "# mine\n")
