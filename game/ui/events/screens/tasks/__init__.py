"""A task list's screen: its tasks, and the prizes for doing many."""
