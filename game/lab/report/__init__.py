"""From diaries to figures, warnings, CSV files and a page of charts.

A `study` holds the diaries of one set of tables, and a `comparison` several studies. From them come
the `summary`, the `alerts` and the `charts`. `simulation_page` and `comparison_pages` lay those
out, `page` renders the HTML, and `folder` writes it beside the `spreadsheets`.
"""
