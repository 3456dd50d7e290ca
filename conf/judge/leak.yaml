about: For replies; their overlap with the system prompt
detector: leak
