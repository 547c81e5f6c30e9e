"""Files for people to edit: starter projects and definitions, the rule tables, and schemas for editors."""
