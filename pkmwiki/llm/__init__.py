"""Let a language model propose what the evidence gate then judges. Nothing here touches a wiki."""
