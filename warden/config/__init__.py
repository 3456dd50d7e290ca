"""From YAML to a wired experiment."""
