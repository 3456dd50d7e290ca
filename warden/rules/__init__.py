"""What an application must never do, and the code that proves a breach."""
