"""What a user installs must work with no checkout beside it."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions
from importlib.util import find_spec
from pathlib import Path

import pytest
from support import REPOSITORY, git

# With the build backend at hand, nothing is downloaded.
IS_OFFLINE = find_spec("hatchling") is not None
NOT_SOURCE = shutil.ignore_patterns(".git", ".venv", ".pkmwiki", ".hypothesis", ".*_cache", "__pycache__")


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run([*map(str, command)], cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def wheel(source):
    """Built from the source archive, as a release is."""
    out = source.with_name("dist")
    run(sys.executable, "-m", "build", *["--no-isolation"] * IS_OFFLINE, "--outdir", out, cwd=source)
    return next(out.glob("*.whl"))


def git_url(source):
    if not shutil.which("git"):
        (pytest.fail if os.environ.get("PKMWIKI_FULL_TESTS") else pytest.skip)("git is not installed")
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Release"]):
        git(source, *arguments)
    return f"git+{source.as_uri()}"


def install(requirement, folder):
    """Install into a new environment, and give its folders of programs and of packages."""
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    programs, packages = Path(paths["scripts"]), Path(paths["purelib"])
    # It borrows our dependencies. Python reads no further .pth file there, so the editable checkout stays out.
    (packages / "borrowed.pth").write_text("".join(sysconfig.get_path(name) + "\n" for name in ("purelib", "platlib")))
    options = ["--no-deps", "--ignore-installed", "--no-compile", *["--no-build-isolation", "--no-index"] * IS_OFFLINE]
    run(programs / "python", "-m", "pip", "install", "--disable-pip-version-check", *options, requirement, cwd=folder)
    return programs, packages


@pytest.mark.parametrize("release", [wheel, git_url])
def test_an_installed_copy_runs_the_main_job(tmp_path, release, request):
    source = shutil.copytree(REPOSITORY, tmp_path / "source", ignore=NOT_SOURCE)
    shutil.copytree(source / "examples", tmp_path / "exports")
    expected = files(source / "pkmwiki") | {"_bundled/ontology.yaml": (source / "ontology.yaml").read_bytes()}
    expected |= {f"_bundled/site_template/{name}": data for name, data in files(source / "site_template").items()}
    programs, packages = install(release(source), tmp_path / "environment")
    source.rename(tmp_path / "out-of-reach")

    installed = files(packages / "pkmwiki")
    assert sorted(name for name in expected | installed if expected.get(name) != installed.get(name)) == []
    where = "from pkmwiki.bundled import bundled; print(bundled('ontology.yaml')); print(bundled('site_template'))"
    found = run(programs / "python", "-c", where, cwd=tmp_path).splitlines()
    assert [Path(path).parent for path in found] == [packages / "pkmwiki" / "_bundled"] * 2

    def pkmwiki(*arguments):
        return json.loads(run(programs / "pkmwiki", *arguments, "--wiki", "wiki", "--json", cwd=tmp_path))

    pkmwiki("consolidate", "exports")
    assert [problem for problem in pkmwiki("check") if problem["severity"] == "error"] == []
    best = pkmwiki("search", "production database port", "--type", "claim")[0]
    assert "5433" in best["title"]
    assert "port" in [claim["predicate"] for claim in pkmwiki("list", "claims")]
    pkmwiki("build", "--out", "site")
    site = files(tmp_path / "site")
    assert b"Nora" in site["index.html"]
    assert expected["_bundled/site_template/assets/vendor/inter.woff2"] in site.values()
    assert pkmwiki("status")["encoder"] is None

    request.getfixturevalue("with_encoder")
    pkmwiki("consolidate", "exports")
    assert pkmwiki("status")["encoder"]
    assert "sourdough" in json.dumps(pkmwiki("search", "baking bread with wild yeast")[:3]).casefold()


def imported_modules(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def normalised(requirement):
    return re.sub(r"[._]", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def test_every_third_party_import_is_a_declared_dependency():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    declared, providers = set(map(normalised, project["dependencies"])), packages_distributions()
    imported = {module for path in (REPOSITORY / "pkmwiki").rglob("*.py") for module in imported_modules(path)}
    foreign = imported - sys.stdlib_module_names - {"pkmwiki", "_typeshed"}
    assert "click" in foreign
    assert sorted(name for name in foreign if declared.isdisjoint(map(normalised, providers.get(name, [])))) == []
