# Keys, and values of `type` or `kind`, under which a record holds text that is left out on purpose: reasoning, web
# pages, an app's own instructions, and second copies. Text anywhere else that no importer reads is reported.
every format: [
  thinking, thoughts, reasoning, reasoning_content, reasoning_details, redacted_thinking, think, summary, citations,
  tools, functions, usage,
]
chatgpt: [metadata, reasoning_recap, tether_browsing_display, sonic_webpage, user_editable_context, safe_urls]
claude-ai: [display_content, knowledge, description, message, context, approval_options]
claude-code: [
  toolUseResult, progress, attachment, file-history-snapshot, queue-operation, last-prompt, normalizedMessages,
  hookInfos, hookErrors, error, planContent, todos, compactMetadata, mcpMeta,
]
codex: [
  session_meta, turn_context, compacted, world_state, event_msg, instructions, tool_search_output, additional_tools,
]
gemini-cli: [resultDisplay, description, $patch, functionCall, functionResponse]
gemini-takeout: [subtitles, details, activityControls, attachedFiles]
ai-studio: [pendingInputs, parts, grounding, runSettings]
open-webui: [sources, files, statusHistory, followUps, params, originalContent, meta]
llm: [prompt_json, response_json, system_fragments, schema_json]
copilot-chat: [
  agent, inputState, variableData, contentReferences, followups, invocationMessage, pastTenseMessage, edits, metadata,
  resultDetails, toolSpecificData, reasoningText, transformedContent, detailedContent, system.message, toolTelemetry,
  progressMessage, progressTask, progressTaskSerialized, confirmation, elicitationSerialized, warning, repoData,
  intentionSummary, session.info, session.compaction_complete, assistant.reasoning, hook.start, hook.end,
]
cline: [system_prompt, task_progress]
opencode: [system, source, snapshot, metadata, compaction]
deepseek: [THINK, SEARCH]
grok: [
  metadata, thinking_trace, agent_thinking_traces, steps, web_search_results, cited_web_search_results,
  card_attachments_json,
]
librechat: [options, files, attachments]
mistral: [tool_call, custom_element, quotes, context]
lm-studio: [genInfo, preprocessed, clientInput, lastUsedModel, perChatPredictionConfig, debugInfoBlock, style]
letronna: [paid, auto, todos, goal]
