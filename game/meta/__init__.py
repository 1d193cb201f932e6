"""The daily systems round the core loop. None touches the board until it is taken up."""
