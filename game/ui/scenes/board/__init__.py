"""The merge board, with its orders and side panels."""
