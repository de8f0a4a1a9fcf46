"""The marks, in the files that a spreadsheet or a course system reads."""
