"""Activities that add to orders, or bring orders of their own."""
