"""What follows what: a file for each way to spend time at the cabinet, with a route for each of its acts."""
