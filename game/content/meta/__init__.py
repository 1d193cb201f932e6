"""Tables of the daily systems, one module a system. `tables` lists them, and `index` looks up."""
