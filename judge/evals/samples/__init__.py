"""The commands that work on files of tasks and samples: `samples`, `tasks` and `compare`."""
