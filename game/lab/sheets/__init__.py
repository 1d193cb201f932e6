"""The tables as a workbook, as CSV files and as JSON Schemas, all made from their models.

Both ways   `forms` has the columns of each sheet, and `shapes` the kind of value in each.
Out         `exporting` writes the `pages` by `workbook_writer` or `csv_files`, in `notation`.
In          `importing` opens the `tabs`, finds the `layout` of each `grid` and reads its cells.
            `revising` lays them over the `stored` files, and lists the `changes`.
Editors     `schemas`.
"""
