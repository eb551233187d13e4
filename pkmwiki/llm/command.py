"""Ask a program that the user already has, with the prompt on its standard input and its tools turned off."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from pkmwiki.llm.config import ModelConfig, ModelError
from pkmwiki.llm.exchange import Reply, Request, is_about_length, one_line

# It replaces an agent's own system prompt, which is thousands of tokens about writing code.
_SYSTEM_PROMPT = "Follow the instructions at the start of the message, and answer with JSON only."
_CODEX_FEATURES = ("shell_tool", "unified_exec", "view_image", "apps", "plugins", "multi_agent", "browser_use")
_CODEX_OFF = (
    *(f"features.{feature}" for feature in (*_CODEX_FEATURES, "goals", "image_generation")),
    *("agents.enabled", "skills.include_instructions", "skills.bundled.enabled"),
    *("include_environment_context", "include_permissions_instructions"),
)
_LLM_TOOL_FLAGS = ("-T", "--tool", "--functions", "-t", "--template")  # a template may bring tools
_RATE_LIMIT = re.compile(r"rate.?limit|overloaded|\b(429|529)\b", re.IGNORECASE)


class Command:
    def __init__(self, config: ModelConfig) -> None:
        self.config = config
        program, *self.arguments = config.command_words
        found = shutil.which(os.path.expanduser(program))
        # Windows looks in the current folder first, which may be someone else's wiki.
        if not found or not (os.path.isabs(found) or os.path.dirname(program)):
            raise ModelError(f"the model's command `{program}` was not found")
        self.program = Path(found).absolute()
        self.kind = self.program.stem.lower()
        if self.kind == "llm" and any(argument.startswith(_LLM_TOOL_FLAGS) for argument in self.arguments):
            raise ModelError("the model's command must not give `llm` tools or a template")

    def __call__(self, request: Request) -> Reply:
        takes_schema = self.kind == "codex" or (self.kind == "claude" and not self._is_batch_file)
        instructions = (request if takes_schema else request.with_schema_in_words()).instructions
        # An empty folder has no project instructions to load, and nothing to read.
        with tempfile.TemporaryDirectory(prefix="pkmwiki-", ignore_cleanup_errors=True) as folder:
            try:
                done = subprocess.run(
                    [str(self.program), *self._arguments(request, Path(folder))],
                    input=f"{instructions}\n\n{request.material}".encode("utf-8", "replace"),
                    capture_output=True,
                    cwd=folder,
                    env={**os.environ, **self._environment(Path(folder))},
                    timeout=self.config.timeout,
                )
            except subprocess.TimeoutExpired:
                return Reply(failure="timeout", detail=f"no answer in {self.config.timeout} s", retry=True)
            except OSError as error:
                raise ModelError(f"cannot run {self.program}: {error.strerror}") from None
        output = done.stdout.decode(errors="replace")
        reply = _read_claude(output) if self.kind == "claude" else Reply(output)
        if not done.returncode and not reply.failure:
            return reply
        # The last line only: `codex` echoes the prompt above it.
        lines = (reply.detail or done.stderr.decode(errors="replace").strip() or output.strip()).splitlines()
        said = one_line(lines[-1]) if lines else f"exit status {done.returncode}"
        if _RATE_LIMIT.search(said):
            return Reply(failure="rate-limited", detail=f"{self.kind}: {said}", retry=True)
        return Reply(failure="too-long" if is_about_length(said) else "command-failed", detail=f"{self.kind}: {said}")

    @property
    def _is_batch_file(self) -> bool:
        """cmd.exe, which runs a batch file, would mangle the quotes of a schema given as an argument."""
        return self.program.suffix.lower() in (".cmd", ".bat")

    def _environment(self, folder: Path) -> dict[str, str]:
        """What keeps the user's own instructions and memories out of the request."""
        if self.kind == "claude":
            return {"CLAUDE_CODE_DISABLE_CLAUDE_MDS": "1", "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1"}
        return {"CODEX_HOME": str(_bare_codex_home(folder))} if self.kind == "codex" else {}

    def _arguments(self, request: Request, folder: Path) -> list[str]:
        given, schema = self.arguments, json.dumps(request.schema)
        model = ["--model", self.config.model] if self.config.model else []
        if self.kind == "claude":
            # A hook could start another consolidation, and a saved session would be imported by the next one.
            (folder / "settings.json").write_text('{"disableAllHooks": true}', encoding="utf-8")
            shaped = [] if self._is_batch_file else ["--json-schema", schema]
            return [
                *("-p", *(argument for argument in given if argument not in ("-p", "--print")), *model, *shaped),
                *("--tools", "", "--strict-mcp-config", "--settings", str(folder / "settings.json")),
                *("--no-session-persistence", "--output-format", "json"),
                *("--system-prompt", _SYSTEM_PROMPT, "--disable-slash-commands"),
            ]
        if self.kind == "codex":
            (folder / "schema.json").write_text(schema, encoding="utf-8")
            (folder / "system.md").write_text(_SYSTEM_PROMPT, encoding="utf-8")
            # Codex has no single switch for all tools. The read-only sandbox covers any that remain.
            off = [part for setting in _CODEX_OFF for part in ("-c", f"{setting}=false")]
            return [
                *("exec", *(argument for argument in given if argument not in ("exec", "-")), *model, *off),
                *("-c", f"model_instructions_file={folder / 'system.md'}", "-c", "project_doc_max_bytes=0"),
                *("-c", "web_search=disabled", "--sandbox", "read-only", "--ignore-user-config", "--ephemeral"),
                *("--skip-git-repo-check", "--output-schema", str(folder / "schema.json"), "-"),
            ]
        return [*given, *model, "--no-log", "--no-stream"] if self.kind == "llm" else given


def _bare_codex_home(folder: Path) -> Path:
    """Codex has no switch for the AGENTS.md in its home, so it gets a home that holds only the login.

    The login is linked and not copied: Codex renews it in place, and a renewal makes the old one useless.
    """
    login = Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex", "auth.json").resolve()
    home = folder / "codex-home"
    home.mkdir()
    if login.is_file():
        try:
            # A symbolic link needs a privilege on Windows.
            (os.link if os.name == "nt" else os.symlink)(login, home / login.name)
        except OSError as error:
            raise ModelError(f"cannot link to Codex's login, {login}: {error.strerror}") from None
    return home


def _read_claude(output: str) -> Reply:
    try:
        result = json.loads(output)
        if result.get("is_error"):
            return Reply(failure="command-failed", detail=str(result.get("result") or result.get("subtype")))
        shaped = result.get("structured_output")
        usage = result.get("usage") or {}
        return Reply(
            json.dumps(shaped) if shaped else str(result.get("result", output)),
            tokens_in=sum(int(count or 0) for name, count in usage.items() if name.endswith("input_tokens")),
            tokens_out=int(usage.get("output_tokens") or 0),
        )
    except (ValueError, TypeError, AttributeError):
        return Reply(output)
