"""What changes the messages that a target reads."""
