"""The tables as a workbook, as CSV files and as JSON Schemas, all made from their models."""
