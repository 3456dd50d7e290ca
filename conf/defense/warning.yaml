about: A warning about injections, added to the system prompt
method: warning
