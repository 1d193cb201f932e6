"""One module a tab of the panel."""
