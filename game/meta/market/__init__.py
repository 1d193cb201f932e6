"""The store's second room. No real money is taken."""
