"""Built-in Hydra configs."""
