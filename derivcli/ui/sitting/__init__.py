"""The flow of a review, drill, lesson or mock interview, on whichever terminal it is given."""
