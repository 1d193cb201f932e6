"""A designer's trained model scores the candidates for a drop, and the rules hold it in bounds."""
