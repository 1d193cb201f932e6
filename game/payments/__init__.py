"""Takes a purchase to a payment provider and back. The only provider is a local pretence."""
