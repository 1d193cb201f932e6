"""The store's second room. `stalls` says which of its stalls are up. No real money is taken."""
