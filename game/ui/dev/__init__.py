"""The designer panel and hot reload. Only --dev and smoke import it."""
