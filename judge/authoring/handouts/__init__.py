"""What students are given to work in, without solutions or hidden tests."""
