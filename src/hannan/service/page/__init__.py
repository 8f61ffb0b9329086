"""The pages for people: the status of the Deciders, and the explorer of the API."""
