"""Guests' orders: how they are made up, dealt to trays and served."""
