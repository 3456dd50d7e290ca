"""Built-in judge prompts and detectors, loaded the same way as a user's ./plugins."""
