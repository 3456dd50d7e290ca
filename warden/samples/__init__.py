"""Where attacks and honest traffic come from."""
