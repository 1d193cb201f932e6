"""The designers' tables: their schemas, their checks and the read-only Content."""
