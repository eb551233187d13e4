# What commands and tools do. Lists are separated by commas.
# A command is named by its program and first words, and the longest entry that fits wins.

# Words that stand before the real program.
wrappers: >-
  sudo, doas, time, nohup, nice, env, command, exec, xargs, watch, timeout, npx, bunx, uvx, uv run, poetry run, pipenv run,
  bundle exec, pnpm exec, pnpm dlx, python -m, py -m, pdm run, hatch run, rye run, conda run, mise exec, mise x,
  cross-env, dotenv, doppler run, op run, xvfb-run, caffeinate, stdbuf, rtk, rtk test, rtk lint, rtk err, rtk proxy

# Looking around: never a step.
look: >-
  ls, ll, dir, tree, pwd, cat, bat, less, more, head, tail, grep, egrep, rg, ag, find, fd, locate, which, where, whereis,
  type, file, stat, wc, du, df, free, ps, pgrep, top, htop, lsof, ss, netstat, lsblk, blkid, lsusb, lspci, lsmod, findmnt,
  uname, whoami, id, groups, getent, hostname, uptime, date, printenv, echo, printf, man, diff, cmp, sort, uniq, cut, tr,
  awk, sed, nl, jq, yq, column, xxd, od, strings, readlink, realpath, basename, dirname, test, [, [[, true, false, sleep,
  wait, for, done, fi, history, journalctl, dmesg, ping, dig, nslookup, host, traceroute, nc, nmap, curl, http, ffprobe,
  identify, mediainfo, pdfinfo, soxi, md5sum, sha256sum, shasum, nvidia-smi, sw_vers, lsb_release, ldd, otool, lpstat,
  lpinfo, ifconfig, ipconfig, zcat, pg_isready, vmstat, iostat, sensors, mailq, lscpu, lshw, last, who, w, getfacl, whois,
  tcpdump, strace, smartctl, ncdu, cloc, tokei, vgs, lvs, pvs, open, xdg-open, clear, exit, base64, dpkg -l, ip a, ip addr,
  ip route, crontab -l, unzip -l, tar -tf, tar -tzf, tar -tvf, tar tf, tar tzf, fdisk -l, pg_restore -l, pg_restore --list,
  psql -l, ssh -T, ssh-add -l, git blame, git grep, git reflog, git shortlog, git rev-parse, git rev-list, git ls-files,
  git ls-remote, git merge-base, git cat-file, git branch -a, git branch -r, git branch -v, git branch -vv,
  git branch --show-current, git branch --merged, git remote -v, git remote get-url, git tag -l, git config --get,
  certbot certificates, docker images, docker system df, openssl s_client, openssl x509, npm why, pip freeze, go env,
  adb devices, redis-cli ping, defaults read, select-object, select-string, where-object, sort-object, measure-object,
  format-table, format-list, test-path, test-connection, write-output, write-host, out-string, findstr, tasklist,
  heroku config, heroku releases, heroku apps, fly releases, kubectl config current-context, terraform output, zgrep,
  git count-objects, git fsck, git check-ignore, git for-each-ref, git ls-tree, git name-rev, git cherry, git whatchanged,
  lsattr, lsns, lsmem, pstree, pidof, fuser, hexdump, objdump, readelf, nm, tac, comm, eza, exa, mdls, mdfind,
  system_profiler, ioreg, dmidecode, inxi, nproc, arch, locale, tracert, mtr, arp, iwconfig, getenforce, getcap, namei,
  pdffonts, fc-list, apt-cache, dpkg-query, dpkg -L, dpkg -s, rpm -q, rpm -qa, rpm -qi, rpm -ql, pacman -Q, pacman -Qi,
  pacman -Ss, iptables -L, iptables -S, nginx -T, lsinitramfs, ssh-keygen -l, ssh-keygen -lf, ssh-keygen -F, ip link, ip r,
  zipinfo, 7z l, pg_lsclusters, kubectl auth can-i, kubectl api-resources, helm template, docker port,
  docker compose config, go version, cargo metadata, gradle properties, gradlew properties, rails routes,
  test-netconnection, resolve-dnsname, gci, gc, ver, pmset -g, aplay -l, diskutil apfs list, stern, kubetail, k9s,
  multitail, lnav, iotop, iftop, nethogs, btop, glances, dstat, sar, nvtop, showmount, zdump, getconf, ulimit -a, getfattr,
  dumpe2fs, mdadm --detail, mdadm --examine, docker compose top, npm view, adb logcat, wget --spider, tshark, fping,
  netsh wlan show, get-childitem, get-content, gh api, gh run watch, gh pr checks, go doc, go tool cover
# These look around only when nothing follows them.
look_alone: >-
  git branch, git tag, git remote, mount, env, set, alembic current, alembic heads, timedatectl, hostnamectl, localectl,
  resolvectl, networkctl, xrandr, swapon, nmcli, nmcli device, nmcli connection, efibootmgr, alias, brew config,
  brew services, adb shell getprop, docker context
# As a subcommand, or its first part (`describe-instances`, `Get-Content`), these words mean looking around.
look_words: >-
  status, list, ls, ps, show, get, describe, inspect, info, log, logs, diff, view, search, history, top, stats, outdated,
  whoami, help, explain, is, cat, showmigrations, doctor, events, snapshots, iostat, audit, query, why, count, find, lookup,
  print, peek, tail, ping, probe, examine, diagnose, which, where, read, balance, whois, overview, topology, uptime, lsof,
  about, compare
# These do so only as the sole subcommand: `gradle tasks`, but not `gcloud secrets versions add`.
look_nouns: >-
  tasks, tree, dependencies, health, usage, summary, devices, targets, versions, current, report, branches, tags, nodes,
  members, peers, jobs, sessions, processes
look_flags: >-
  --help, --version, --dry-run, --dryrun, --list, --show, --status, --info, -whatif, --describe, --query-only, --what-if,
  --noop, --simulate, --list-all, -list, -showsdks, -help, -info, --tail, --no-follow
# These do so only straight after the program.
look_modes: >-
  --verify, -verify, --check, --print, --query, --test, --get, --assess, --inspect, --validate, --display, --dump, --search,
  --stat, --health, --identify, --detect, --probe, --contents, --summary, --stats, --report, --diff
# A program or subcommand that is named for looking (`vulkaninfo`, `mpstat`, `pvdisplay`, `db:migrate:status`), by regular expression.
look_names: '[a-z0-9_-]{2,}(?:info|stats?|display)|.*[:._-](?:list|ls|status|show|tree|outdated)|(?:list|show|get|describe)[_:].*|(?!mysql|mariadb|type|shell)[a-z]+(?:check|validator)|[a-z]+(?:Dump|List|Info|Status)'
# The same for a flag (`--list-keys`). It must come first, since `--show-progress` goes with anything.
look_flag_names: '--?(?:list|show|describe|print|get|dump|check)[-_](?!progress|error)\w[\w-]*'
# What a tool that writes to `-` is piped into, when its output is only read.
viewers: head, tail, less, more, grep, rg, wc
# Code given on the command line only looks when each statement imports, prints or names a value.
inline_code: python -c, node -e, node -p, ruby -e, php -r, perl -e, rscript -e, julia -e
printing: '(?:import|from|require|using|library|print|println|puts|echo|console\.log)\b|[\w.]+$'
# Flags and words that make a command of `look` change something.
changes:
  sed: -i, --in-place
  yq: -i
  find: -delete, rm, mv, chmod, chown, gzip
  sort: -o
  curl: -o, -O, -LO, -OL, -Lo, -fLo, -sLO, -fsSLO, -fsSLo, --output, -d, --data, --data-binary, --json, -F, -T, POST, PUT, PATCH, DELETE, -XPOST, -XPUT, -XDELETE
  gh: POST, PUT, PATCH, DELETE, -f, -F, --field, --raw-field, --input
  http: POST, PUT, PATCH, DELETE
  journalctl: --vacuum-size, --vacuum-time, --rotate
  ipconfig: /flushdns, /release, /renew
  openssl: -out
  ip: add, del, delete, flush, set, replace
  arp: -d, -s
  fuser: -k
  git: -d, -D, add
# Programs that only read, unless their arguments match a regular expression.
reads_unless:
  exiftool: '[=<>]|-(?i:o|tagsfromfile|geotag|overwrite_original|delete_original)\b'
  mongosh: '^(?!.*--eval)|\.(?:insert|update|delete|drop|create|remove|replace|rename|bulk|run|admin|initiate|add|step|findOneAnd)|\$(?:out|merge)'
  sysctl: '=|-p\b|--(?:system|load)'
  xattr: '-\w*[cdw]'
  wget: '^(?!.*-q?O ?-(?: |$))'
# Programs whose `get` fetches, and programs whose arguments are never subcommands.
act: >-
  go get, flutter pub get, dart pub get, mix deps.get, aws s3 cp, aws s3 sync, aws eks, az aks get-credentials,
  gcloud container clusters get-credentials, rm, cp, mv, mkdir, touch, ln, chmod, chown, tar, zip, rsync, scp, tee,
  npm install, pip install, brew install, apt install, apt-get install
# After one of these come the names of things.
acting_words: >-
  install, uninstall, add, remove, rm, create, delete, drop, start, stop, restart, reload, enable, disable, set, build,
  push, deploy, upgrade, update, import, restore, apply, scale, replace, write, sync, copy
# Git's other subcommands are followed by names, which may be anything.
git_groups: >-
  stash, remote, worktree, submodule, lfs, sparse-checkout, bisect, notes, config
databases: psql, mysql, mariadb, sqlite3, duckdb, clickhouse-client, redis-cli
reading_queries: select, show, describe, explain, pragma, with, \d, \l, .tables, .schema, get, keys, info, ttl, llen, dbsize
# A query that calls one of these changes something after all.
changing_queries: '(?i)\b(?:pg_(?:terminate|cancel|reload|drop|create|promote)\w*|setval)\(|\b(?:delete from|insert into|update \S+ set)\b'
# Programs that run the command given after a host or container.
remotes: ssh, docker exec, docker-compose exec, podman exec, kubectl exec, oc exec, lxc exec, incus exec, pct exec, docker compose exec
# These may have options before `exec`.
remotes_with_options: docker, docker-compose, podman, kubectl, oc

# Steps that make no procedure by themselves: checks, and setting the scene.
support: >-
  cd, pushd, popd, export, source, ., pytest, unittest, tox, nox, jest, vitest, mocha, rspec, phpunit, ctest, ruff, mypy, ty,
  pyright, flake8, pylint, black, isort, eslint, prettier, tsc, rubocop, shellcheck, golangci-lint, gofmt, pre-commit run,
  nginx -t, terraform plan, python -c, node -e, python -, git add, git fetch
support_words: test, tests, lint, check, typecheck, vet, clippy, fmt, format, validate, verify, configtest
# What goes with any change to code. After edits these make no procedure either.
routine: >-
  git pull, git checkout, git switch, git stash, git mv, git rm, rm, mv, chmod, kill,
  pkill, python, node, go run, go mod, cargo run, make, npm, pnpm, yarn, bun, pip install, uv add, uv sync, cargo add,
  cargo build, go build, go get, dotnet build
# Writing files and saving work make no procedure, even when no edit tool was used.
saving: git commit, git push, gh pr, mkdir, touch, sed, echo, printf, cat, set-content, add-content, new-item, apply_patch
# Clearing up after a failure does not put it right.
tidying: git stash, git checkout, git switch, git restore, rm, rmdir, kill, docker logout, docker compose down
notable_words: publish, deploy, release, migrate, version, seed, manage.py

# Programs that run a task which the project defines. The word after them is its name.
task_runners: >-
  npm run, npm run-script, npm, pnpm run, pnpm, yarn run, yarn, bun run, bun, deno task, deno, mise run, mise, make, just, task,
  rake, mix, composer run, composer, poe, invoke, nx run, nx, turbo run, turbo, cargo xtask, mage
# These take several tasks, as in `mvn clean verify`. So may any program that no list here knows.
with_goals: gradle, gradlew, mvn, mvnw, sbt, ant, xcodebuild, tox, nox, lein, zig
# Programs whose first word is a subcommand, and those whose second is one too.
with_subcommand: >-
  go, cargo, git, dotnet, swift, flutter, dart, bazel, stack, cabal, dune, uv, pip, poetry, pdm, hatch, bundle,
  gem, rails, ruff, biome, playwright, cypress, next, vite, expo, eas, ng, astro, prisma, alembic, docker, podman, docker-compose,
  kubectl, helm, terraform, pulumi, fly, flyctl, vercel, wrangler, firebase, golangci-lint, buf, mkdocs, hugo, jekyll, pre-commit,
  twine, goreleaser, changeset, meson, pod, fastlane, pio, idf.py, west, manage.py, artisan, forge, supabase, tauri
with_two_subcommands: docker compose, gh, prisma migrate, prisma db, go mod, uv pip, flutter pub, dart pub, go tool
# These run another program in a container. So may any program that no list here knows, as in `nix develop -c cargo test`.
containers: docker exec, docker run, docker compose exec, docker compose run, docker-compose exec, docker-compose run, podman run
# Programs that run the file named after them.
interpreters: python, py, node, tsx, ts-node, ruby, php, perl, bash, sh, zsh, pwsh, powershell, rscript, julia, lua
# A shell, and the option after which it takes a whole command in quotes.
shells: bash, sh, zsh, fish, pwsh, powershell, cmd, nix-shell
script_options: -c, -lc, -ic, -lic, -command, /c, --run
# What sets a shell up for the commands after it.
preludes: source, ., export, nvm use, fnm use, conda activate
# Options of a task runner or a wrapper that take a value, which is then not the task's name.
valued_options: >-
  -C, -f, -w, -F, -p, -pl, -j, -P, -u, --prefix, --workspace, --filter, --cwd, --dir, --file, --directory, --project, --env-file,
  --profile, --manifest-path, --with, --extra, --group, --package, --python, --name, -scheme, -target, -configuration, workspace
# Options that choose some of the tests.
selectors: -k, -t, -run, --run, --grep, -g, --filter, --tests, --test, --testNamePattern, --only, --lf
# What a command is for, by a word of its task or script. The first purpose that fits wins.
purposes:
  format: fmt, format, fix, autofix, spotless
  test: test, tests, spec, e2e, coverage, nextest
  typecheck: typecheck, types
  lint: lint, check, checks, vet, clippy, analyze, verify, validate, credo, detekt, ktlint
  build: build, compile, assemble, package, dist, bundle, generate, gen, codegen
  release: release, publish, deploy, tag, upload, ship, version
  setup: install, sync, setup, bootstrap, restore, migrate, seed, tidy, deps
  run: dev, start, serve, server, runserver, run, up, preview, watch
# Programs that have one purpose, unless a subcommand names another.
tools:
  format: gofmt, gofumpt, goimports, prettier, black, isort, rustfmt, swiftformat, clang-format, pint, php-cs-fixer
  test: pytest, unittest, tox, nox, jest, vitest, mocha, rspec, phpunit, pest, ctest, cypress, bats, invoke-pester
  typecheck: tsc, vue-tsc, mypy, pyright, basedpyright, ty, phpstan, dialyzer, sorbet
  lint: >-
    ruff, eslint, oxlint, biome, flake8, pylint, rubocop, shellcheck, swiftlint, ktlint, detekt, staticcheck, golangci-lint,
    pre-commit
  release: goreleaser, changeset
  build: cmake, ninja, xcodebuild, msbuild, webpack
  run: uvicorn, gunicorn, flask, streamlit
# Whole names whose words mislead.
named_purposes: {
  make: build, yarn: setup, vite: run, main.py: run, app.py: run, npm ci: setup, flutter pub get: setup,
  mvn install: build, mvnw install: build, mvn verify: test, mvnw verify: test}
# Everyday programs, which say nothing about how a project is worked on.
everyday: >-
  git, gh, rm, mv, cp, mkdir, rmdir, touch, chmod, chown, ln, kill, pkill, killall, sed, perl, echo, printf, cat, tee, curl, wget,
  cd, pushd, popd, export, unset, set, source, ., tar, unzip, zip, find, patch, apply_patch, brew, apt, apt-get, pkmwiki, trap, read,
  ssh, scp, nvm, fnm

# A later command that takes back an earlier one with the same program and target.
opposites:
  install: uninstall, remove, purge
  i: uninstall, remove
  add: remove, rm, del, delete
  create: delete, destroy, drop, rm
  apply: delete
  enable: disable
  set: unset
  link: unlink
  allow: delete
# Settings that cancel each other, when nothing was done in between.
switches: on off, true false, 0 1, yes no, enable disable, enabled disabled
# A later command that takes back the last of these.
rollbacks:
  git revert: git commit, git merge, git cherry-pick
  git reset: git commit, git merge, git rebase, git cherry-pick
  git merge --abort: git merge,
  git rebase --abort: git rebase,
  helm rollback: helm upgrade,
  kubectl rollout undo: kubectl set, kubectl apply
  alembic downgrade: alembic upgrade,
  git config --unset: git config,
  git config --global --unset: git config,
# These take back whatever last touched the file that they name.
restores: git restore, git checkout --

# Commands, and subcommands of any program, that change what later commands are aimed at.
scenes: >-
  cd, pushd, popd, export, unset, source, ., git checkout, git switch, kubectx, kubens, gcloud config set, az account set,
  aws eks, az aks get-credentials, gcloud container clusters get-credentials
scene_words: use, use-context, set-context, select, switch, activate, workon
# Values that mean nothing, or something else, on another day. The group of each regular expression is the value.
fleeting:
  pid: '(?:(?<![\w-])kill (?:-s \w+ |-\w+ )*|(?i:taskkill (?:/\w+ )*?/pid |stop-process (?:-\w+ )*?-id )|pg_(?:terminate|cancel)_backend\()(\d{2,}(?: \d{2,})*)\b'
  container: '\b(?:docker|podman) (?:container )?(?:kill|stop|start|restart|rm|exec) (?:-\S+ )*([0-9a-f]{12}(?: [0-9a-f]{12})*)\b'
  pod: '\bkubectl [^|;&]*?(?<![\w-])([a-z][a-z0-9-]*-[a-z0-9]{8,10}-[bcdfghj-np-tv-z2-9]{5})(?![\w-])'
# What people call a command that does not spell it out, by regular expression.
spoken:
  '\bpush .*(?:-f\b|\+\w)': force
  '\b(?:rm|rmdir|Remove-Item)\b': delete remove
  '--no-verify': skip bypass hooks
  '\bsudo\b': root
  '\bprod\b': production
  '\bproduction\b': prod

# Tools, by the words of their names.
command_keys: command, cmd, commandline, command_line, script, sql, query
# Any tool with one of these arguments runs commands. A terminal may also take its command in one of `typed_keys`.
plain_command_keys: command, cmd, commandline, command_line
terminals: bash, shell, sh, zsh, terminal, powershell, pwsh, console
typed_keys: input, code, text, commands, args, argv
folder_keys: workdir, cwd, working_directory, directory, dir_path
# Formats whose agent keeps one shell, so that a `cd` lasts, and the output which shows that it did not.
lasting_shells: claude-code
stayed: 'Shell cwd was reset|cd:.*(?i:no such file|not a directory)|doesn.t want to proceed'
# A command that outlives its call: the output that gives its handle, and the arguments by which later calls name it.
still_running: '^(?:Command .{0,80}background.{0,20}ID:|Process running with session ID) ([\w-]+)'
handle_keys: bash_id, shell_id, task_id, session_id
stopping_tools: kill, stop
shell_tools: >-
  bash, shell, sh, zsh, terminal, powershell, cmd, command, exec, execute, run, ssh, sql, psql, console, cli, pwsh,
  subprocess
edit_tools: edit, multiedit, write, patch, replace, editor, notebookedit
path_keys: file_path, path, filename, file, target_file, notebook_path
own_tools: todo, todowrite, plan, task, agent, memory, remember, pkmwiki, bio, artifacts, canmore, kill, killshell, stdin
acting_tools: >-
  create, add, update, set, delete, remove, send, post, publish, deploy, upload, move, copy, rename, restart, start, stop, invite,
  assign, grant, revoke, merge, close, archive, export, import, schedule, book, enable, disable, trigger, rotate, purge, scale
shell_languages: sh, bash, zsh, fish, shell, console, terminal, shell-session, powershell, ps1, pwsh, cmd, bat, batch, sql

# A line that starts with one of these is source code, settings or prose, not a command.
not_programs: >-
  import, from, def, class, return, const, let, var, function, fn, func, package, public, private, use, using, include,
  require, if, else, try, async, await, new, int, void, server, location, listen, select, the, a, an, this, error, warning,
  no, your, it, you
# Regular expressions for a line of output that tells of failure, whatever the tool's own flag says.
error_lines:
  - '^\W{0,4}(?:[\w./-]+: ){0,2}(?:error|fatal|panic|failure)\b(?!s|[.\w-]|: \(none\)|: none|:? *0\b|: *$)'
  - '^(?:E: |npm (?:ERR!|error)|make(?:\[\d+\])?: \*\*\*|Traceback \(most|execution error|usage: |FAIL\b| ! \[rejected)'
  - '^[\w.]+(?:Error|Exception): '
  - '^(?:[\w./-]+: )?(?:failed to|unable to|could not|couldn.t|cannot|can.t) '
  - 'command not found|not recognized as|no such file or directory|permission denied|access ?denied|connection refused'
  - 'operation not permitted|no space left|segmentation fault|address already in use|timed out|^killed$|^aborted'
  - '(?<!task )(?<!step )(?<!attempt )(?<!phase )(?<!job )\b[1-9]\d* (?:tests? )?(?:failed|failing|errors?\b)|(?:build|installation|upgrade|deploy\w*|job for \S+) failed'
  - '^HTTP/[\d.]+ [45]\d\d|^curl: \(\d+\)|^denied: |^unauthorized|\b40[13] (?:forbidden|unauthorized)|"(?:ok|success)": ?false|^\{\s*"error": ?["{]'
  - 'non-?zero (?:exit|status)|(?:failed|exited) with (?:\w+ ){0,2}[1-9]|(?:do not|don.t) have permission|not authori[sz]ed|authentication failed|^conflict\b|^rejected'
  - '^(?:[\w./-]+: )(?:.{0,60}: )?(?:unknown|unrecogni[sz]ed|invalid|illegal|missing|no such|refusing) |(?:not found|does not exist)\W*$'
  - '^\W{0,4}(?:insufficient|not enough|invalid|unknown (?:option|command|flag|argument)|unrecogni[sz]ed|unsupported|no such|refusing to)\b'
  - '^\W{0,4}(?:an? (?:\w+ )?error (?:has )?occurred|failed(?::|\W*$)|err\b|[✗✘✖❌])|\b(?:syntax|parse|fatal) error\b|\berror(?: \w*\d+|\[\w+\]):'
  - 'is not an? (?:\w+ )?command|no module named|unhandled exception|core dumped|out of memory|resource busy|read-only file system'
  - '^\W*(?:CategoryInfo|FullyQualifiedErrorId) *:|^\*\* \(\w[\w.]*\) |^Exception in thread|^Execution halted|^\w+ aborted!|^(?:\w+::)+\w*Error\b'
# Lines that tell a reader what went wrong, though they do not prove that the command failed.
diagnostic_lines:
  - '^(?:at |--> )?\S+\.\w{1,6}(?::\d+(?::\d+)?|\(\d+,\d+\)):? +\S+.{12}'
  - '(?-i:\b[A-Z]\w*(?:Error|Exception|Warning)\b|\bERR_[A-Z_]+|\bE[A-Z]{4,}:|\bTS\d{4})|^E {2,}\S|^\W{0,3}(?:[×⚠●]|! )'
  - '\b(?:error|warning|fatal|messages?|expected|assertion\w*|caused by|reason|went wrong):|^e: |\bpanicked at |^\s*\d+:\d+ +(?:error|warning) '
  - '\b(?:failed|cannot|could not|unable to|not found|denied|illegal|undefined|unexpected|invalid|refused|uncaught)\b'
# What a task runner or a logger puts before each line of a program's output.
line_prefix: '(?:\[[\w:./@-]{1,30}\] +|[\w-]+-\d +\| +|[\w@/-]+:[\w:-]+: +(?=\S+\.\w+[:(])|\d{4}-\d\d-\d\dT[\d:.]+Z +|#\d+ [\d.]+ +)+'
# Lines that only count failures, give a status or show passing work, and so tell one error from no other.
tallies: >-
  ^\W*(?:exit code|exit status|process exited|fail(?:ed|ure)?\W*$|fail\t|ok\b|pass|✓|✔|=== |usage:|hint:|at (?:\S+$|.*\)$)|\d+ ?[│|→])|^\W*(?:found |tests?:? +|test files +)?\d+ (?:\w+ )?(?:fail|error|warning|problem|issue|pass)|^\W*(?:\w+ )?(?:unhandled error between|some \w+ were emitted)
# Lines that name a task or test that failed, and no cause.
general_errors: >-
  exit(?:ed)?(?: with)?(?: exit)? (?:code|status)|^\W*(?:--- )?fail\b|^make(?:\[\d+\])?: \*\*\* \[|task failed|^traceback|could not compile|build fail|command failed|^npm (?:err!|error) (?:code|path|a complete)|^error trace:
# What is run on the way, and cures nothing.
no_cures: git add, git commit, git push, git stash, git fetch, gh, cd, cat, echo, printf, sed, tee, mkdir, touch, pkmwiki
# A line that shows success, whatever stands before it: a test runner's count, or a commit's hash.
all_clear: '^\W*0 fail(?:ed|ures)?\W*$|\b\d+ pass\w*\W+0 fail|^\[[^\s\]]+(?: \(root-commit\))? [0-9a-f]{7,}\] '
# The command itself is wrong, as opposed to the code that it checks.
misuse: >-
  command not found|: not found$|is not recognized as|(?:unknown|unrecogni[sz]ed|illegal|invalid|no such) (?:sub)?(?:command|option|flag|argument|task|script)|missing script|script not found|no rule to make target|does not contain recipe|task \S+ not found|no task \S+ found|command \S+ not found
# Formats whose tools run in the service's sandbox, and not on the user's machine.
sandboxed_formats: chatgpt, claude-ai
# Formats that flag each command which exits with an error.
flagging_formats: claude-code
refusals: doesn't want to, tool use was rejected, rejected by user, user denied, user declined, cancelled by, interrupted by user

# The words for a step that came with no description.
glosses:
  git pull: Pull the latest changes
  git fetch: Fetch from the remote
  git push: Push to the remote
  git add: Stage the changes
  git commit: Commit
  git tag: Tag the commit
  git clone: Clone the repository
  git config: Set the Git option
  git rebase: Rebase the branch
  git merge: Merge the branch
  docker build: Build the image
  docker push: Push the image
  docker pull: Pull the image
  docker run: Start the container
  docker compose up: Start the services
  docker compose down: Stop the services
  helm upgrade: Upgrade the Helm release
  kubectl apply: Apply the manifest
  terraform plan: Plan the change
  terraform apply: Apply the change
  npm ci: Install the dependencies
  npm install: Install the packages
  npm run build: Build
  npm test: Run the tests
  npm version: Set the version
  npm publish: Publish the package
  pip install: Install the packages
  bundle install: Install the gems
  pod install: Install the pods
  apt install: Install the packages
  apt-get install: Install the packages
  brew install: Install the packages
  pytest: Run the tests
  systemctl restart: Restart the service
  systemctl reload: Reload the service
  systemctl stop: Stop the service
  systemctl start: Start the service
  systemctl enable: Enable the service
  pg_dump: Dump the database
  pg_restore: Restore the dump
  createdb: Create the database
  dropdb: Drop the database
  rsync: Sync the files
  aws s3 sync: Sync the files with S3
  scp: Copy the files over SSH
  cp: Copy the files
  mv: Move the files
  rm: Remove the files
  mkdir: Make the folder
  chmod: Set the permissions
  chown: Set the owner
  cd: Change folder
  export: Set the variable
