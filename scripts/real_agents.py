"""Run the real Codex and Gemini CLI through `pkmwiki connect`, one task, and a second that starts with the briefing.

Each gets a home folder of its own and a bare environment, and talks to a scripted model on loopback. The project is
made up. Install the programs first: npm install --prefix DIR @openai/codex @google/gemini-cli
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

Json = dict[str, Any]
MAKEFILE = """\
test:
\t@test -f tides.db || { echo "sqlite3.OperationalError: no such table: tide_readings"; exit 1; }
\t@echo "12 passed"
migrate:
\t@touch tides.db && echo "Applied 3 migrations"
"""
DIAGNOSIS = "The tests fail because the migrations have not been applied."
# What the model says, and the command that it then runs.
FIRST = [("", "make test"), (DIAGNOSIS, "make migrate"), ("", "make test"), ("All 12 tests pass now.", "")]
PRINTS_THE_ERROR, SEARCH = "make -n test", "the search tool"
SECOND = [("", PRINTS_THE_ERROR), ("", "make test"), ("", SEARCH), ("I will stop here.", "")]
PROMPTS = "Run the tests and get them to pass. Always use tabs in this project.", "Check the suite once more."


class Model(ThreadingHTTPServer):
    """Plays `script`, a turn for each request, in OpenAI's Responses protocol or in Gemini's."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script: list[tuple[str, str]] = []
        self.requests: list[str] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    server: Model

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if not self.path.endswith(("/responses", "alt=sse")):
            self.send_error(404)
            return
        self.server.requests.append(body)
        if self.server.script[:1] == [("", SEARCH)] and "mcp__pkmwiki" not in body and "responses" in self.path:
            # Codex does not wait for its MCP servers, so the model idles until they are announced.
            self.server.script[:0] = [("", "sleep 2")] * (len(self.server.requests) < 30)
        text, command = self.server.script.pop(0) if self.server.script else ("Done.", "")
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in (_responses if self.path.endswith("/responses") else _gemini)(text, command):
            self.wfile.write(f"data: {json.dumps(event)}\n\n".encode())

    def log_message(self, *_: Any) -> None:
        pass


def _responses(text: str, command: str) -> Iterator[Json]:
    key, done = os.urandom(6).hex(), "response.output_item.done"
    yield {"type": "response.created", "response": {"id": key}}
    if text:
        content = [{"type": "output_text", "text": text}]
        yield {"type": done, "item": {"type": "message", "role": "assistant", "id": f"msg_{key}", "content": content}}
    if command:
        call = f"exec_command({json.dumps({'cmd': command, 'login': False})})"
        call = 'mcp__pkmwiki__search({"query": "migrations"})' if command == SEARCH else call
        script = f"text(await tools.{call});"  # Codex's default model calls its tools from JavaScript
        yield {"type": done, "item": {"type": "custom_tool_call", "name": "exec", "input": script, "call_id": key}}
    yield {"type": "response.completed", "response": {"id": key}}


def _gemini(text: str, command: str) -> Iterator[Json]:
    parts: list[Json] = [{"text": text}] if text else []
    call = {"name": "run_shell_command", "args": {"command": command}}
    call = {"name": "mcp_pkmwiki_search", "args": {"query": "migrations"}} if command == SEARCH else call
    parts += [{"functionCall": call}] if command else []
    yield {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}]}


class Trial:
    def __init__(self, folder: Path, programs: Path, model: Model) -> None:
        self.home, self.project, self.model = folder / "home", folder / "tides", model
        for made in (self.home, self.project, folder / "tmp"):
            made.mkdir(parents=True)
        (self.project / "Makefile").write_text(MAKEFILE)
        path = os.pathsep.join([str(programs), str(Path(shutil.which("node") or "").parent), os.defpath])
        self.environment = {"HOME": str(self.home), "TMPDIR": str(folder / "tmp"), "PATH": path, "LANG": "C.UTF-8"}
        self.environment |= {name: os.environ[name] for name in ("PYTHONPATH",) if name in os.environ}
        self.run("git", "init")

    def run(self, *command: str) -> str:
        done = subprocess.run(
            command, cwd=self.project, env=self.environment, input="", capture_output=True, text=True, timeout=240
        )
        if done.returncode:
            sys.exit(f"{' '.join(command)} exited with {done.returncode}:\n{done.stderr[-3000:]}")
        return done.stdout

    def pkmwiki(self, *words: str) -> Any:
        return json.loads(self.run(sys.executable, "-m", "pkmwiki", *words, "--json"))

    def write(self, name: str, text: str) -> None:
        (self.home / name).parent.mkdir(exist_ok=True)
        (self.home / name).write_text(text)

    def task(self, command: list[str], prompt: str, script: list[tuple[str, str]]) -> list[str]:
        """The requests that the model got. It returns once the background import is over."""
        before = len(self.pkmwiki("list", "conversations"))
        self.model.script, self.model.requests = list(script), []
        self.run(*command, prompt)
        for _ in range(30):
            status = self.pkmwiki("status")
            if not status["running"] and status["conversations"] > before:
                break
            time.sleep(1)
        (self.home / f"requests-{before}.jsonl").write_text("\n".join(self.model.requests))
        return self.model.requests


def codex(trial: Trial) -> list[str]:
    off = ("apps", "plugins", "remote_plugin", "daemon_auto_start", "daemon_updates", "enable_request_compression")
    trial.write(
        ".codex/config.toml",
        'model_provider = "scripted"\ncheck_for_update_on_startup = false\nweb_search = "disabled"\n'
        f'[model_providers.scripted]\nname = "scripted"\nbase_url = "{trial.model.url}/v1"\nwire_api = "responses"\n'
        "[analytics]\nenabled = false\n[feedback]\nenabled = false\n"
        '[otel]\nexporter = "none"\nmetrics_exporter = "none"\n'
        "[features]\n" + "".join(f"{name} = false\n" for name in off),
    )
    trial.pkmwiki("connect", "codex", "--yes")
    _trust_hooks(trial)
    return ["codex", "exec", "--sandbox", "workspace-write"]


def _trust_hooks(trial: Trial) -> None:
    """What a user does in /hooks, through the calls that Codex's own screen makes."""
    pipes: Json = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(["codex", "app-server"], cwd=trial.project, env=trial.environment, **pipes) as server:

        def call(method: str, **params: Any) -> Any:
            print(json.dumps({"id": method, "method": method, "params": params}), file=server.stdin, flush=True)
            return next(reply for reply in map(json.loads, server.stdout or ()) if reply.get("id") == method)["result"]

        call("initialize", clientInfo={"name": "pkmwiki", "version": "0"})
        hooks = call("hooks/list", cwds=[str(trial.project)])["data"][0]["hooks"]
        trusted = {hook["key"]: {"trusted_hash": hook["currentHash"]} for hook in hooks}
        call("config/batchWrite", edits=[{"keyPath": "hooks.state", "value": trusted, "mergeStrategy": "upsert"}])


def gemini(trial: Trial) -> list[str]:
    settings = {
        "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        "privacy": {"usageStatisticsEnabled": False},
        "telemetry": {"enabled": False},
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "tools": {"allowed": ["run_shell_command(make)", "mcp_pkmwiki_search"], "useRipgrep": False},
    }
    trial.write(".gemini/settings.json", f"// A comment, as Gemini CLI allows\n{json.dumps(settings, indent=2)}\n")
    trial.write(".gemini/trustedFolders.json", json.dumps({str(trial.project): "TRUST_FOLDER"}))
    trial.environment |= {"GEMINI_API_KEY": "made-up", "GOOGLE_GEMINI_BASE_URL": trial.model.url}
    trial.pkmwiki("connect", "gemini-cli", "--yes")
    return ["gemini", "--model", "gemini-2.5-flash", "--prompt"]


def checks(trial: Trial, command: list[str]) -> Iterator[tuple[str, bool]]:
    first = trial.task(command, PROMPTS[0], FIRST)
    yield "the first task ran", (trial.project / "tides.db").exists()
    yield "an unknown error got no answer", not any("was met before" in request for request in first)
    yield "its log was imported at the end", len(trial.pkmwiki("list", "conversations")) == 1
    (trial.project / "tides.db").unlink(missing_ok=True)
    second = trial.task(command, PROMPTS[1], SECOND)
    yield "the second starts with the briefing", "`make test`" in second[0] and "Always use tabs" in second[0]
    yield "a command that worked got no answer", "was met before" not in second[1]
    yield "the failed command brought its fix", "What ended it: ran `make migrate`" in second[2]
    yield "a search over MCP found the first log", second[-1].count(DIAGNOSIS) > second[2].count(DIAGNOSIS)
    pages = [path.read_text() for path in (trial.home / "pkmwiki/content/conversations").rglob("*.md")]
    yield "no stored log holds recalled text", len(pages) == 2 and sum("Always use tabs" in p for p in pages) == 1
    yield "no import failed", not trial.pkmwiki("status")["failed_imports"]
    trial.pkmwiki("connect", "--remove", "--yes")
    trial.model.requests = []
    trial.run(*command, "Say hello.")
    yield "after --remove, it runs without pkmwiki", "pkmwiki-memory" not in trial.model.requests[0]


def main() -> None:
    set_ups = {"codex": codex, "gemini": gemini}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder that holds them, such as DIR/node_modules/.bin")
    parser.add_argument("--only", choices=set_ups)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the homes, logs and requests in a new folder")
    options = parser.parse_args()
    results = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, Model() as model:
        for name in [options.only] if options.only else set_ups:
            trial = Trial(Path(options.keep or scratch).resolve() / name, options.programs.resolve(), model)
            command = set_ups[name](trial)
            print(name, trial.run(name, "--version").split()[-1])
            for check, passed in checks(trial, command):
                print(f"  {'ok' if passed else 'FAILED':<7}{check}", flush=True)
                results.append(passed)
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
