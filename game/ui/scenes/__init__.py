"""The pages: each fills the window."""
