"""Score the documents that match a query: messages, answers, and the other pages."""
