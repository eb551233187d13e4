format: 2
# title: Memory             # of the site
# me: [Your Name]           # which named speaker is you
# import_policy: auto       # auto, ask or when-asked: what is saved from imported chats
# agent_policy: when-asked  # the same for a live agent
# save_scope: everywhere    # everywhere, project or chat: where a chat saves
# mode: full                # or basic, for short notes only
# exclude:                  # chats that are never stored
#   titles: [therapy, "Draft *"]
#   projects: [client-work]
#   before: 2023-01-01
