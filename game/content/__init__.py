"""The designers' tables: their schemas, their checks and the read-only Content.

Schemas     one module a domain (`pieces`, `orders`, `story` ...), `liveops` and `meta`; `fields`
            has the types that they share. Their docstrings become the table reference.
Listing     `tables` names every table and its file.
Reading     `loader` validates each row, `checks` the links between rows, and `problems` says where.
Indexes     `content` is what the rules are given. It holds `story_index`, `drops` and the like.
Changing    `overlays` are applied by `patching`. A `rulebook` has a Content for each A/B group,
            and `tweaks` are the changes of one run.
Texts       `locale`, and `mail` for a letter in the inbox folder.
"""
