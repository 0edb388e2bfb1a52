"""Each topic's parameters, with the code that reads them and writes the topic's fields."""
