"""From diaries to figures, warnings, CSV files and a page of charts."""
