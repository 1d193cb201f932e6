"""What a generator drops. Each stage of the decision is a module; `pipeline` has their order."""
