"""What answers a sample."""
