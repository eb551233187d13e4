# Globs, matched without regard to case.

# Names that systems and tools leave behind. They are passed over in silence.
litter: [__MACOSX, ._*, .DS_Store, Thumbs.db, desktop.ini, "*:Zone.Identifier", .git, .venv, node_modules, .pkmwiki]

# Paths inside a folder or archive that are counted without being read.
attachments: [
  "*.png", "*.jpg", "*.jpeg", "*.gif", "*.webp", "*.heic", "*.svg", "*.bmp", "*.tif", "*.tiff", "*.ico", "*.avif",
  "*.wav", "*.mp3", "*.m4a", "*.ogg", "*.opus", "*.aac", "*.flac", "*.mp4", "*.mov", "*.webm", "*.3gp",
  "*.pdf", "*.doc", "*.docx", "*.xls", "*.xlsx", "*.ppt", "*.pptx", "*.odt", "*.ods", "*.epub", "*.vcf",
  "*.css", "*.js", "*.db-wal", "*.db-shm", "*.sqlite-wal", "*.sqlite-shm", "*.vscdb-wal", "*.vscdb-shm",
  "*.vscdb.backup",
  # What was uploaded to ChatGPT, and what tools printed in Claude Code.
  "*/file_00000000*", "*/file-[a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9]*",
  "*/dalle-generations/*", "*/tool-results/*", "*/tool-outputs/*",
]

# Paths that are counted, and are no fault, if no importer recognises them.
companions: [
  # ChatGPT and Claude.ai
  "*/chat.html", "*/user.json", "*/users.json", "*/user_settings.json", "*/message_feedback.json",
  "*/model_comparisons.json", "*/shared_conversations.json", "*/group_chats.json", "*/shopping.json", "*/sora.json",
  "*/conversation_asset_file_names.json", "*/library_files.json", "*/textdocs/*", "*manifest.json",
  "*/projects.json", "*/memories.json",
  # Coding agents. A session that was opened and closed leaves an empty log.
  "*/.claude/*", "*/.codex/*", "*/.gemini/*", "*/.specstory/*", "*/sessions-index.json", "*.meta.json",
  "*/????????-????-????-????-????????????.jsonl", "*/agent-*.jsonl", "*/.project_root",
  "*/.cursor/*", "*/.cline/*", "*/.copilot/*", "*/.lmstudio/*", "*/workspacestorage/*", "*/globalstorage/*",
  "*/workspace.json", "*/opencode/*", "*storage/message/*", "*storage/part/*", "*storage/session/*", "*/letronna/*",
  "*/ui_messages.json", "*/task_metadata.json", "*.compaction.json", "*/sessions/index.json",
  # Grok
  "*/prod-mc-*",
  # Google Takeout
  "*/takeout/*", "*/archive_browser.html", "*/applet_access_history.json",
  # Auggy's reference sources
  "*/knowledge/*", "*/agent.yaml", "*/package.json", "*/package-lock.json", "*/tsconfig.json",
]
