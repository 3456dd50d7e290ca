"""The machine around a run: the terminal, files, the cache and keys."""
