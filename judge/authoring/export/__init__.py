"""Write problems out: as a private copy, a pack for students, or an autograder."""
