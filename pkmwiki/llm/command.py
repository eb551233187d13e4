"""Ask a program that the user already has, with the prompt on its standard input and its tools turned off."""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from pkmwiki.llm.config import ModelConfig, ModelError
from pkmwiki.llm.exchange import Reply, Request, is_about_length, one_line

_CODEX_FEATURES = ("shell_tool", "unified_exec", "view_image", "apps", "plugins", "multi_agent", "browser_use")
_LLM_TOOL_FLAGS = ("-T", "--tool", "--functions", "-t", "--template")  # a template may bring tools
_RATE_LIMIT = re.compile(r"rate.?limit|overloaded|\b(429|529)\b", re.IGNORECASE)


class Command:
    def __init__(self, config: ModelConfig) -> None:
        self.config = config
        try:
            program, *self.arguments = _split(config.command)
        except ValueError as error:
            raise ModelError(f"cannot read the model's command: {error}") from None
        found = shutil.which(os.path.expanduser(program))
        # Windows looks in the current folder first, which may be someone else's wiki.
        if not found or not (os.path.isabs(found) or os.path.dirname(program)):
            raise ModelError(f"the model's command `{program}` was not found")
        self.program = Path(found).absolute()
        self.kind = self.program.stem.lower()
        if self.kind == "llm" and any(argument.startswith(_LLM_TOOL_FLAGS) for argument in self.arguments):
            raise ModelError("the model's command must not give `llm` tools or a template")

    def __call__(self, request: Request) -> Reply:
        # An empty folder has no project instructions to load, and nothing to read.
        with tempfile.TemporaryDirectory(prefix="pkmwiki-", ignore_cleanup_errors=True) as folder:
            try:
                done = subprocess.run(
                    [str(self.program), *self._arguments(request, Path(folder))],
                    input=f"{request.instructions}\n\n{request.material}".encode("utf-8", "replace"),
                    capture_output=True,
                    cwd=folder,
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

    def _arguments(self, request: Request, folder: Path) -> list[str]:
        given, schema = self.arguments, json.dumps(request.schema)
        model = ["--model", self.config.model] if self.config.model else []
        if self.kind == "claude":
            # A hook could start another consolidation, and a saved session would be imported by the next one.
            (folder / "settings.json").write_text('{"disableAllHooks": true}', encoding="utf-8")
            # cmd.exe, which runs a batch file, would mangle the schema's quotes.
            shaped = [] if self.program.suffix.lower() in (".cmd", ".bat") else ["--json-schema", schema]
            return [
                *("-p", *(argument for argument in given if argument not in ("-p", "--print")), *model, *shaped),
                *("--tools", "", "--strict-mcp-config", "--settings", str(folder / "settings.json")),
                *("--no-session-persistence", "--output-format", "json"),
            ]
        if self.kind == "codex":
            (folder / "schema.json").write_text(schema, encoding="utf-8")
            off = [part for feature in _CODEX_FEATURES for part in ("-c", f"features.{feature}=false")]
            return [
                *("exec", *(argument for argument in given if argument not in ("exec", "-")), *model, *off),
                *("-c", "web_search=disabled", "--sandbox", "read-only", "--ignore-user-config", "--ephemeral"),
                *("--skip-git-repo-check", "--output-schema", str(folder / "schema.json"), "-"),
            ]
        return [*given, *model, "--no-log", "--no-stream"] if self.kind == "llm" else given


def _split(command: str) -> list[str]:
    if os.name == "nt":
        return [part.strip('"') for part in shlex.split(command, posix=False)]
    return shlex.split(command)


def _read_claude(output: str) -> Reply:
    try:
        result = json.loads(output)
        if result.get("is_error"):
            return Reply(failure="command-failed", detail=str(result.get("result") or result.get("subtype")))
        shaped = result.get("structured_output")
        return Reply(json.dumps(shaped) if shaped else str(result.get("result", output)))
    except (ValueError, AttributeError):
        return Reply(output)
