import os
from pathlib import Path

import pytest
from hypothesis import settings

from pkmwiki.language.encoder import DEFAULT, encoder_folder

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"
ENCODER = Path(os.environ.get("PKMWIKI_TEST_ENCODER") or encoder_folder(DEFAULT))


@pytest.fixture(autouse=True)
def made_up_home(tmp_path_factory, monkeypatch):
    """No test can reach the real user's wiki or settings."""
    home = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    for name in ("PKMWIKI_DIR", "XDG_CONFIG_HOME", "APPDATA", "GITHUB_ACTIONS", "XDG_CACHE_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    for name in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "XDG_DATA_HOME", "COPILOT_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name in [
        name for name in os.environ if name.startswith(("AIDER_", "CLINE_", "CURSOR_", "OPENCODE_", "VSCODE_"))
    ]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PKMWIKI_ENCODER", "off")
    monkeypatch.setenv("TZ", "UTC")  # a new wiki takes the machine's zone
    return home


@pytest.fixture(scope="session")
def shared():
    """The folder of public samples beside the checkout."""
    if not SHARED.is_dir():
        (pytest.fail if os.environ.get("PKMWIKI_FULL_TESTS") else pytest.skip)("../shared is absent")
    return SHARED


@pytest.fixture
def with_encoder(made_up_home, monkeypatch):
    """Switch the downloaded encoder on. Other tests run on words alone."""
    if not ENCODER.is_dir():
        (pytest.fail if os.environ.get("PKMWIKI_FULL_TESTS") else pytest.skip)("run `pkmwiki encoder download`")
    monkeypatch.setenv("PKMWIKI_ENCODER", str(ENCODER))
    return ENCODER
