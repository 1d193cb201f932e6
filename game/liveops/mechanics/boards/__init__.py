"""Events with merge boards of their own."""
