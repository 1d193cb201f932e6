"""What a merge on the main board may bring with it: a copy in a bubble, or a coin."""
